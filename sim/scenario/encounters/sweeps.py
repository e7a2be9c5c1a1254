"""Sweeps: every combination of some paths' values is an encounter of its own."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from typing import Any

from sim import limits
from sim.dice.notation import Dice
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import Block, value_under, written_keys
from sim.fields.spellings import Verbatim
from sim.fields.tree import Map, entries_of
from sim.language import _
from sim.language.text import clean_name, plain_signs, shown, unquoted
from sim.scenario.encounters.changes import Axis, Change, Changes, Target, refuse_clash
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.encounters.paths import read_path
from sim.scenario.validating.validation import Owner, collecting, fault_at

# A fault at one value comes back at many points; after this many bad points, the rest are not tried.
_MOST_BAD_POINTS = 200
# Values tried before a sweep is built, a point counting once for each of its paths.
_MOST_PROBES = 10_000
_DASHED_RANGE = re.compile(r"(\d{1,9}) ?(?:-|à|to) ?(\d{1,9})")


def read_axis(path: str, written: Any, place: Place, target: Target) -> Axis:
    """Raises ValueError."""
    if isinstance(written, str) and (ends := _DASHED_RANGE.fullmatch(plain_signs(written))):
        raise ValueError(
            _("{value} is not a range: write {fixed}", value=shown(written), fixed="..".join(ends.groups()))
        )
    runs = [(values.whole_range(value) or [value], where) for value, where in entries_of(written, place)]
    if not runs:
        raise ValueError(values.empty_list())
    return Axis(clean_name(path), target, place, runs)


def refuse_too_many(count: int, place: Place = Place()) -> None:  # noqa: B008
    """For whatever makes encounters, before it builds any."""
    if count > limits.ENCOUNTERS:
        message = _(
            "this would make {count} encounters, past the limit of {limit}: ask for fewer",
            count=unquoted(count),
            limit=limits.ENCOUNTERS,
        )
        raise ScenarioError([Fault(place, message)])


def swept_path(path: str) -> Owner:
    return ("sweep", Verbatim(path))


def read_sweep(written: Any, place: Place, template: Template, faults: list[Fault]) -> list[Axis]:
    if not isinstance(written, Map):
        faults += [] if written is None else [fault_at(None, (), "sweep", values.not_a_block(written), place)]
        return []
    axes = []
    places: dict[Target, Place] = {}
    for path, value in written.items():
        with collecting(faults, written.places[path], swept_path(path)):
            target = read_path(path, template.validator, template.steps)
            axis = read_axis(path, value, written.places[path], target)
            refuse_clash(axis.target, axis.place, path, places)
            places[axis.target] = axis.place
            axes.append(axis)
    return axes


def _choices(
    axes: Sequence[Axis], overrides: Changes, faults: list[Fault], *, ends_only: bool = False
) -> list[list[Change]]:
    """An override of a swept path leaves it that one value."""
    fixed = {change.target: change for change in overrides}
    return [
        [fixed[axis.target]] if axis.target in fixed else axis.changes(faults, ends_only=ends_only)
        for axis in axes
    ]


def _in_order(swept: Changes, overrides: Changes) -> Changes:
    """A sweep such as `hp*` comes last, to start from what the others leave."""
    changes = [change for change in swept if change not in overrides]
    last = [change for change in changes if change.target.operation]
    return (*[change for change in changes if change not in last], *overrides, *last)


def probe(template: Template, overrides: Changes, faults: list[Fault]) -> None:
    """Try each value once, so that a fault shows without building the million points before it."""
    choices = [choice for choice in _choices(template.axes, overrides, faults, ends_only=True) if choice]
    first, last = (tuple(choice[end] for choice in choices) for end in (0, -1))
    others = (
        (*first[:index], change, *first[index + 1 :])
        for index, choice in enumerate(choices)
        for change in choice[1:]
    )
    before = len(faults)
    for changes in islice(chain([first], others), _MOST_PROBES // (len(choices) or 1) + 1):
        with collecting(faults):
            template.build(_in_order(changes, overrides))
    if len(choices) > 1 and len(faults) == before:
        with collecting(faults):
            template.build(_in_order(last, overrides))


def expand(
    template: Template, axes: Sequence[Axis], overrides: Changes, faults: list[Fault]
) -> Iterator[Encounter]:
    """The last path varies fastest."""
    labels: dict[Change, object] = {}
    bad_points = 0
    for changes in product(*_choices(axes, overrides, faults)):
        point: dict[str, object] = {}  # filled in once its values are validated
        try:
            encounter = template.build(_in_order(changes, overrides), point)
            for axis, change in zip(axes, changes, strict=True):
                if change not in labels:
                    labels[change] = _label(encounter, change)
                point[axis.path] = labels[change]
        except ScenarioError as error:
            faults += error.faults
            if (bad_points := bad_points + 1) > _MOST_BAD_POINTS:
                return
        else:
            yield encounter


def _label(encounter: Encounter, change: Change) -> object:
    """The change's value once validated, so that `+3` and `3` give one cell."""
    target, template = change.target, encounter.template
    is_there = target.creature in (None, *(each.name for each in encounter.members))
    if target.part != "creature" or target.operation or is_there or not target.system:
        return plain(encounter.value_at(target))
    # The creature has a count of 0 at this point, so it is validated by itself.
    return plain(value_under(template.block_of(str(target.creature), encounter.changes), target.keys))


def plain(value: Any) -> Any:
    """A validated value as a table's cell: a number, a switch or text."""
    if value is None:
        return "none"
    if isinstance(value, Dice):
        return str(value) if value.terms or value.marked else value.bonus
    if isinstance(value, Block):
        given = written_keys(value)
        return plain(
            given[value.shorthand] if list(given) == [value.shorthand] and value.shorthand else given
        )
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_text(entry)}" for key, entry in value.items()) + "}"
    if type(value) is tuple:
        is_lone_dice = len(value) == 1 and isinstance(value[0], Dice)
        return plain(value[0]) if is_lone_dice else "[" + ", ".join(map(_text, value)) + "]"
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, bool | int | float) else str(value)


def _text(value: Any) -> str:
    cell = plain(value)
    return str(cell).lower() if isinstance(cell, bool) else str(cell)
