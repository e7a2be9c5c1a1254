"""The fights and rests of a series, as written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sim import limits
from sim.errors import Fault, Place
from sim.fields import values
from sim.fields.spellings import term
from sim.fields.tree import Map, entries_of
from sim.language import _, listing
from sim.language.text import clean_name, did_you_mean, fold, nearest, shown
from sim.scenario.encounters.changes import Change, Changes, Target
from sim.scenario.encounters.known import KnownCreatures
from sim.scenario.encounters.sides import read_side
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import normalised
from sim.scenario.validating.validation import Owner, collecting, fault_at
from sim.systems.registry import SYSTEMS


class UnknownStep(ValueError):
    """This encounter has no such fight or rest, though another may."""


@dataclass(frozen=True, eq=False)
class WrittenStep:
    number: int
    name: str
    keys: Map  # a rest's `rest`, or a fight's own situation
    foes: Map | None  # None for a rest
    settings: Mapping[str, Changes] = field(default_factory=dict)  # a fight's own, by system


def step_path(number: int) -> Owner:
    return ("fights", str(number))


def read_steps(
    written: Any, place: Place, creatures: KnownCreatures, faults: list[Fault]
) -> tuple[WrittenStep, ...]:
    """Empty if the list itself cannot be used."""
    entries = entries_of(written, place)
    if not 0 < len(entries) <= limits.STEPS:
        cause = values.too_many_entries(len(entries), limits.STEPS) if entries else values.empty_list()
        faults.append(fault_at(None, (), "fights", cause, place))
        return ()
    steps, named = [], dict[str, Place]()
    for number, (entry, where) in enumerate(entries, start=1):
        block = normalised(entry, schema.step_shape(), where, faults)
        block = Map(where) if block is None else block
        name = _name(block, step_path(number), named, faults)
        if "rest" not in block:
            steps.append(_fight(block, number, name, creatures, faults))
            continue
        steps.append(WrittenStep(number, name, block.only(["rest"]), None))
        with collecting(faults, where, step_path(number)):
            _check_rest(block, is_between_fights=1 < number < len(entries))
    return tuple(steps)


def _name(block: Map, path: Owner, named: dict[str, Place], faults: list[Fault]) -> str:
    written, place = block.at("name")
    name = ""
    with collecting(faults, place, (*path, "name")):
        name = "" if written is None else values.name(written)
        if name and fold(name) in named:
            message = _(
                "two steps of this series are named {name}, the first at {first}: rename one",
                name=shown(name),
                first=named[fold(name)],
            )
            raise ValueError(message)
        named[fold(name)] = place
    return name


def _check_rest(block: Map, *, is_between_fights: bool) -> None:
    if others := [term(key) for key in block if key not in ("name", "rest")]:
        raise ValueError(
            _("a rest is a step of its own: put {keys} in a fight, on its own line", keys=listing(others))
        )
    if not is_between_fights:
        raise ValueError(_("a series starts and ends with a fight: put this rest between two, or remove it"))
    if block["rest"] is None:
        raise ValueError(_("this rest is empty: write the share of hit points regained, as in rest: 0.5"))


def _fight(block: Map, number: int, name: str, creatures: KnownCreatures, faults: list[Fault]) -> WrittenStep:
    path = step_path(number)
    foes = read_side(*block.at("foes"), (*path, "foes"), creatures, faults)
    if "foes" not in block:
        foes.unread = True
        with collecting([] if block.unread else faults, block.place, path):
            raise ValueError(_("a step is a fight or a rest: give it foes, or rest"))
    own = {system: block[system] for system in SYSTEMS if block.get(system)}
    for system, keys in own.items():
        for key in keys:
            with collecting(faults, keys.places[key], (*path, system, key)):
                refuse_in_one_fight(key)
    settings = {
        system: (Change(Target("settings", (), system, step=number), keys),) for system, keys in own.items()
    }
    return WrittenStep(number, name, block.only(schema.Situation.model_fields), foes, settings)


def refuse_in_one_fight(setting: str) -> None:
    if setting in schema.SAME_IN_EVERY_FIGHT:
        raise ValueError(
            _("this setting holds for a whole series, where who is down stays down: give it to the encounter")
        )


def find_step(text: str, steps: Sequence[WrittenStep]) -> WrittenStep | None:
    """By its name, which may itself be a number, or else by its place in the list."""
    by_name = (step for step in steps if step.name and fold(step.name) == fold(text))
    return next(by_name, None) or next((step for step in steps if str(step.number) == clean_name(text)), None)


def unknown_step(text: str, steps: Sequence[WrittenStep]) -> UnknownStep:
    if not steps:
        return UnknownStep(_("this path is for a series, and there is none here"))
    near = nearest(text, {fold(step.name): step.name for step in steps if step.name})
    hint = did_you_mean(near) if near else _("the fights are {names}", names=listed_steps(steps, rests=False))
    return UnknownStep(_("the series has no step {name}: {hint}", name=shown(text), hint=hint))


def listed_steps(steps: Sequence[WrittenStep], *, rests: bool) -> str:
    chosen = (step for step in steps if (step.foes is None) == rests)
    return listing((f"{step.number} ({step.name})" if step.name else step.number for step in chosen), most=12)
