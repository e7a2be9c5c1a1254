"""Sweeps: every combination of some paths' values is an encounter of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product
from math import prod
from typing import Any

from sim.dice.notation import Dice
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import Block
from sim.fields.text import clean_name, shown
from sim.language import _
from sim.scenario.cast import Cast
from sim.scenario.changes import Change, Changes, Target, read_path
from sim.scenario.encounter import Encounter, Template
from sim.scenario.tree import Map, entries_of
from sim.scenario.validation import collecting
from sim.scenario.yaml_reader import given_twice

# A fault at one value comes back at many points; after this many bad points, the rest are not tried.
_MOST_BAD_POINTS = 200


@dataclass(frozen=True)
class Axis:
    path: str
    target: Target
    place: Place
    runs: Sequence[tuple[Sequence[Any], Place]]  # ranges stay unexpanded until they are counted

    def __len__(self) -> int:
        return sum(len(run) for run, _place in self.runs)

    def changes(self, faults: list[Fault]) -> list[Change]:
        made = []
        for value, place in chain.from_iterable(
            ((value, place) for value in run) for run, place in self.runs
        ):
            with collecting(faults):
                made.append(Change.setting(self.target, value, place))
        return made


def read_axis(path: str, written: Any, place: Place, cast: Cast) -> Axis:
    """Raises ValueError."""
    target = read_path(path, cast)
    runs = [(values.whole_range(value) or [value], where) for value, where in entries_of(written, place)]
    if not runs:
        raise ValueError(_("the list is empty: give at least one value"))
    return Axis(clean_name(path), target, place, runs)


def read_sweep(written: Any, place: Place, cast: Cast, faults: list[Fault]) -> list[Axis]:
    if written is not None and not isinstance(written, Map):
        faults.append(
            Fault(
                place,
                "sweep: " + _("expected keys with their values here, not {value}", value=shown(written)),
            )
        )
        return []
    axes: dict[Target, Axis] = {}
    for path, value in (written or {}).items():
        with collecting(faults, written.places[path], f"sweep: {path}"):
            axis = read_axis(path, value, written.places[path], cast)
            if axis.target in axes:
                raise ScenarioError([given_twice(path, axis.place, axes[axis.target].place)])
            axes[axis.target] = axis
    return list(axes.values())


def count_points(axes: Sequence[Axis]) -> int:
    return prod(len(axis) for axis in axes)


def expand(
    template: Template, axes: Sequence[Axis], overrides: Changes, faults: list[Fault]
) -> Iterator[Encounter]:
    """The last path varies fastest. An override of a swept path leaves it that one value."""
    fixed = {change.target: change for change in overrides}
    choices = [[fixed[axis.target]] if axis.target in fixed else axis.changes(faults) for axis in axes]
    labels: dict[Change, object] = {}
    bad_points = 0
    for changes in product(*choices):
        try:
            encounter = template.build(changes + overrides)
        except ScenarioError as error:
            faults += error.faults
            if (bad_points := bad_points + 1) > _MOST_BAD_POINTS:
                return
            continue
        for change in changes:
            if change not in labels:
                labels[change] = _label(encounter, change)
        yield (
            replace(
                encounter,
                point={axis.path: labels[change] for axis, change in zip(axes, changes, strict=True)},
            )
            if axes
            else encounter
        )


def _label(encounter: Encounter, change: Change) -> object:
    target = change.target
    if target.part == "creature" and all(
        target.creature != each.name for each in encounter.party + encounter.foes
    ):
        # The creature has a count of 0 at this point, so its value is read on a point that has it.
        template = encounter.template
        sides = [
            {name: 1 for name in side if side[name] or name == target.creature} or dict.fromkeys(side, 1)
            for side in (template.party, template.foes)
        ]
        encounter = template.with_sides(*sides).build((change,))
    return plain(encounter.value_at(target))


def plain(value: Any) -> Any:
    """A validated value as a table's cell: a number, a switch or text."""
    if value is None:
        return "none"
    if isinstance(value, Dice):
        return str(value) if value.terms else value.bonus
    if isinstance(value, Block):
        given = {
            key: getattr(value, key) for key in type(value).model_fields if key in value.model_fields_set
        }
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
