"""The keys of a scenario file and of its encounters."""

import re
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Annotated, Any, NamedTuple, Self

import yaml
from pydantic import model_validator

from sim import limits
from sim.abilities.schema import Ability, SomeDice
from sim.engine import metrics
from sim.engine.loop import OUTCOMES
from sim.errors import Place
from sim.fields import values
from sim.fields.blocks import Block, Name, Refusal, Share, Switch, choice, key, listed, whole
from sim.fields.spellings import term
from sim.fields.tree import Map, from_python
from sim.language import _, later
from sim.language.text import plain_signs, shown, unquoted
from sim.scenario.validating.shapes import Keys, model_shape, normalised, shape_of
from sim.systems.registry import SYSTEMS

FORMAT = 1
SIDES = ("party", "foes")
CAMPS = ("party", "allies", "foes")  # the keys that list creatures
TRAITS = ("tags", "abilities")  # the keys of a creature that hold in every system
SAME_IN_EVERY_FIGHT = ("down_at",)
GRADES = ("trivial", "easy", "medium", "hard", "deadly")
STALEMATE = "stalemate"
RATES, METRICS = tuple(f"{outcome}_rate" for outcome in OUTCOMES), tuple(metrics.METRICS)
# The columns that hold each metric's interval.
INTERVALS = {
    metric: (f"{stem}_low", f"{stem}_high")
    for metric in METRICS
    for stem in [metric.removesuffix("_rate").removesuffix("_mean")]
}
EXPECTED = (
    *METRICS,
    "grade",
    *(bound for metric in METRICS if metric not in RATES[1:] for bound in INTERVALS[metric]),
)
_DASHED_RANGE = re.compile(r"[\d%] ?(-|à|to) ?[\d.]|^[<>]")


class Grades(Block):
    """The life lost under which an encounter has each grade."""

    trivial: Share = key(0.10, later("The life lost under which an encounter has this grade."))
    easy: Share = key(0.25, later("The life lost under which an encounter has this grade."))
    medium: Share = key(0.45, later("The life lost under which an encounter has this grade."))
    hard: Share = key(0.70, later("The life lost under which an encounter has this grade."))

    @property
    def cuts(self) -> tuple[float, ...]:
        return (self.trivial, self.easy, self.medium, self.hard)

    @model_validator(mode="after")
    def _rise(self) -> Self:
        for (lower, low), (upper, high) in pairwise(zip(GRADES, self.cuts, strict=False)):
            if low > high:
                message = _(
                    "{lower} ends at {low}, after {upper} at {high}: "
                    "each grade must end above the one before",
                    lower=term(lower),
                    low=low,
                    upper=term(upper),
                    high=high,
                )
                raise Refusal(message, lower if lower in self.model_fields_set else upper)
        return self


class Situation(Block):
    """The keys of an encounter that a sweep can vary, besides its sides and settings."""

    surprised: Annotated[str, *choice("none", *SIDES)] = key(
        "none", later("The side that is caught off guard.")
    )
    max_rounds: Annotated[int, *whole(1, limits.ROUNDS)] = key(
        100, later("A fight still going then is a timeout.")
    )


class Rest(Block):
    """What the party's side regains between two fights, in this order."""

    shorthand = "hp"
    revive: Switch = key(False, later("Whoever is down gets up, with at least 1 hit point and 1 Santé."))
    hp: Share = key(0.0, later("The share of his starting hit points that each regains."))
    health: Share = key(0.0, later("The share of his starting Santé that each regains."))
    dice: SomeDice = key(None, later("Dice of hit points that each regains."))
    heals: Switch = key(False, later("Each healer heals for as long as he has a use and a patient."))
    uses: Switch = key(False, later("Specials, heals and luck come back."))


class Step(Situation):
    """The keys of a fight or a rest of a series that hold numbers."""

    rest: Rest | None = None


class Heading(Block):
    name: Name | None = key(None, later("What results call the encounter."))
    system: Annotated[tuple[Annotated[str, *choice(*SYSTEMS)], ...], listed()] = key(
        (), later("The systems to run; by default, each that all its creatures have a block for.")
    )


class Expectation(NamedTuple):
    metric: str  # a result column, or "grade"
    low: float  # for a grade, places in GRADES; a stalemate comes after them
    high: float
    text: str


def read_expectation(metric: str, value: Any) -> Expectation:
    if metric == "grade":
        return _expected_grades(value)
    written = value if isinstance(value, list) else values.range_ends(value) or [value]
    if len(written) not in (1, 2) or _DASHED_RANGE.search(plain_signs(unquoted(value))) or value is None:
        raise ValueError(_("{value} is not a range: write one, such as 0.6..0.9", value=shown(value)))
    read = values.decimal if metric.startswith("rounds") else values.share
    ends = [read(end) for end in written]
    values.refuse_backward(value, ends[0], ends[-1])
    return Expectation(metric, ends[0], ends[-1], "..".join(f"{end:g}" for end in ends))


def _expected_grades(value: Any) -> Expectation:
    names = (*GRADES, STALEMATE)
    ends = values.range_ends(value) or (value if isinstance(value, list) and value else [value])
    places = [names.index(values.one_of(*names)(end)) for end in ends]
    low, high = min(places), max(places)
    if not isinstance(value, list):
        values.refuse_backward(value, places[0], places[-1])
    elif len(set(places)) != high - low + 1:
        raise ValueError(_("these grades do not follow one another: write a range, such as easy..hard"))
    return Expectation("grade", low, high, "..".join(dict.fromkeys((names[low], names[high]))))


def data_text(name: str) -> str:
    return (files("sim.data") / name).read_text(encoding="utf-8")


@cache
def _tables(system: str) -> Map:
    name = SYSTEMS[system].tables_file
    written = yaml.load(data_text(name), yaml.CBaseLoader) if name else {}
    tables: Map = from_python(written, Place(name or ""))
    return tables


@cache
def settings_shape(system: str) -> Keys:
    return shape_of({"": SYSTEMS[system].settings}, _tables(system))


@cache
def default_settings(system: str) -> Map:
    tables: Map = normalised(_tables(system), settings_shape(system), Place(), [])
    return tables


@cache
def block_shape(system: str) -> Keys:
    return shape_of(SYSTEMS[system].creatures)


@cache
def ability_shape() -> Keys:
    """That of a definition."""
    own = model_shape(Ability)
    return Keys({**own.keys, **dict.fromkeys(("like", "name", "help"))}, own.models)


@cache
def house_rules_shape() -> Keys:
    return Keys(dict.fromkeys(SIDES))


@cache
def creature_shape() -> Keys:
    blocks = {system: block_shape(system) for system in SYSTEMS}
    return Keys(dict.fromkeys(("like", "level", *TRAITS)) | blocks, needed=frozenset(("like", *SYSTEMS)))


@cache
def encounter_shape() -> Keys:
    plain = dict.fromkeys((*Heading.model_fields, *CAMPS, "fights", *Situation.model_fields, "sweep"))
    expect = Keys(dict.fromkeys(EXPECTED))
    settings = {system: settings_shape(system) for system in SYSTEMS}
    return Keys(
        {**plain, **settings, "expect": expect, "house_rules": house_rules_shape()},
        needed=frozenset(("name", "fights", *SIDES)),
    )


@cache
def step_shape() -> Keys:
    plain = dict.fromkeys(("name", "foes", *Situation.model_fields))
    settings = {system: settings_shape(system) for system in SYSTEMS}
    return Keys({**plain, **settings, "rest": shape_of({"": Rest})}, needed=frozenset(("foes", "rest")))


@cache
def file_shape() -> Keys:
    plain = dict.fromkeys(("format", "include", "abilities", "creatures", "encounters"))
    grades = shape_of({"": Grades})
    settings = {system: settings_shape(system) for system in SYSTEMS}
    return Keys(
        {**plain, **settings, "grades": grades, "house_rules": house_rules_shape()},
        needed=frozenset(plain) - {"format"},
    )
