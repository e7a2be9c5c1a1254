"""The changes that sweeps and `--set` make, and where."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple

from sim.abilities.schema import Ability
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.tree import Map, from_python, given_twice
from sim.language import _
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import Keys, Shape, Table, both_given, merged, model_shape, normalised
from sim.scenario.validating.validation import collecting, located


class Target(NamedTuple):
    """What a path names."""

    part: str  # one of the CAMPS, "creature", "ability", "house_rules", "settings", "situation" or "rest"
    keys: tuple[str, ...]  # within it; for a side, the creature's name, or nothing for the whole side
    system: str | None = None
    creature: str | None = None
    step: int | None = None  # the number of one fight or rest of a series
    side: str | None = None  # in place of one creature, every one of that side
    spared: frozenset[str] = frozenset()  # all but these
    ability: str | None = None
    operation: str = ""  # "+", "-" or "*", for a change to the value that is in force

    @property
    def lists_abilities(self) -> bool:
        return self.part == "house_rules" or self.keys[-1:] in (("abilities",), ("give",))

    def reaches(self, creature: str, side: str) -> bool:
        return self.creature == creature or (self.side == side and creature not in self.spared)

    @property
    def path(self) -> str:
        """As it would be typed, in English."""
        who = self.creature or {"party": "every_hero", "foes": "every_foe"}.get(self.side or "")
        heads = {
            "creature": (who, self.system),
            "ability": ("abilities", self.ability),
            "settings": (self.system,),
            "situation": (),
            "rest": (),
        }
        head = heads.get(self.part, (self.part, None if self.keys else who))
        step = ("fights", str(self.step)) if self.step else ()
        return ".".join(filter(None, (*step, *head, *self.keys))) + self.operation

    @property
    def shape(self) -> Shape:
        """That of the block that the keys start from."""
        if self.part == "rest":
            return schema.step_shape()
        if self.part == "ability":
            return model_shape(Ability)
        shape_in = schema.block_shape if self.part == "creature" else schema.settings_shape
        return shape_in(self.system) if self.system else None


@dataclass(frozen=True, eq=False)
class Change:
    """A value for a target. Changes are compared by identity, so that results can be cached by them."""

    target: Target
    patch: Map  # the value, nested under the target's keys
    replaces: bool = False  # the patch is a whole block
    value: Any = None  # as written
    swept: str = ""  # the path, if it is one value of a sweep

    @classmethod
    def setting(cls, target: Target, value: Any, place: Place, swept: str = "") -> "Change":
        patch, faults = nested(target.keys or (target.part,), value, place), list[Fault]()
        if not target.operation:
            patch = normalised(patch, target.shape, place, faults)
        elif value is not None:
            with located(place):
                values.decimal(value)
        if faults:
            raise ScenarioError(faults)
        return cls(target, patch, value=value, swept=swept)

    @staticmethod
    @lru_cache(maxsize=16_384, typed=True)
    def made_up(target: Target, value: Hashable) -> "Change":
        """One that an analysis tries. Encounters that get the same object share what is built from it."""
        return Change.setting(target, value, Place())


def nested(keys: Sequence[str], value: Any, place: Place) -> Map:
    patch = Map(place)
    patch.put(keys[0], nested(keys[1:], value, place) if keys[1:] else from_python(value, place), place)
    return patch


Changes = tuple[Change, ...]
ByPart = defaultdict[object, Changes]


def misfit_of(target: Target) -> str:
    """What to say of a path that concerns no encounter."""
    if target.ability:
        return _("no creature here has this ability")
    if target.side:
        return _("no creature of that side has this key")
    return _("it fits no encounter: none has that creature in that place, or runs in that system")


def on_creature(changes: Changes, name: str, side: str) -> Changes:
    return tuple(
        [each for each in changes if each.target.part == "creature" and each.target.reaches(name, side)]
    )


def by_part(changes: Changes) -> ByPart:
    """Under their target's part; under `part, number` for a step."""
    parts: ByPart = defaultdict(tuple)
    for change in changes:
        part, step = change.target.part, change.target.step
        parts[(part, step) if step else part] += (change,)
    return parts


@dataclass(frozen=True)
class Axis:
    path: str
    target: Target
    place: Place
    runs: Sequence[tuple[Sequence[Any], Place]]  # ranges stay unexpanded until they are counted

    def __len__(self) -> int:
        return sum(len(run) for run, _place in self.runs)

    def first(self) -> "Axis":
        """With its first value alone."""
        run, place = self.runs[0]
        return Axis(self.path, self.target, self.place, [(run[:1], place)])

    def changes(self, faults: list[Fault], *, ends_only: bool = False) -> list[Change]:
        """With `ends_only`, a range gives just its first and last values."""
        made = []
        for run, place in self.runs:
            for value in (run[0], run[-1]) if ends_only and len(run) > 1 else run:
                with collecting(faults):
                    made.append(Change.setting(self.target, value, place, self.path))
        return made


def refuse_unknown_row(target: Target, settings: Map) -> None:
    """A path changes a table's row, and cannot add one: a mistyped name would change nothing."""
    shape = target.shape
    if target.part == "settings" and isinstance(shape, Keys) and len(target.keys) > 1:
        table, row = target.keys[:2]
        if isinstance(inner := shape.keys[table], Table) and not inner.is_numbered:
            values.row_of(settings.get(table) or {}, row)


def refuse_clash(target: Target, place: Place, path: str, earlier: Mapping[Target, Place]) -> None:
    """Of two paths to one key, or to keys that exclude each other, the later would undo the earlier."""
    if target in earlier:
        raise ScenarioError([given_twice(path, place, earlier[target])])
    if isinstance(shape := target.shape, Keys) and not target.operation:
        for other in shape.excluded.get(target.keys[0], ()):
            if target._replace(keys=(other,)) in earlier:
                raise ValueError(both_given(other, target.keys[0]))


def refuse_undoing(change: Change, earlier: Changes) -> None:
    """A new weapon drops its damage, for one, so the order of two paths can matter."""
    if not change.target.operation and (other := next(filter(partial(_undoes, change), earlier), None)):
        raise ValueError(_("it would undo {other}: give it first", other=other.patch.place))


def _undoes(change: Change, other: Change) -> bool:
    target = other.target._replace(operation="")
    if target == change.target:
        return True
    if target._replace(keys=()) != change.target._replace(keys=()) or not target.shape:
        return False
    kept = merged(other.patch, change.patch, target.shape)
    for key in target.keys:
        if not isinstance(kept, Map) or key not in kept:
            return True
        kept = kept[key]
    return False
