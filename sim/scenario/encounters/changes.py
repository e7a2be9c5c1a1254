"""Paths such as `foes.goblin` or `warrior.v1.hp`, and the changes that sweeps and `--set` make there."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import spellings
from sim.fields.tree import Map, from_python, given_twice
from sim.language import _
from sim.language.text import clean_name, did_you_mean, fold, nearest, shown
from sim.scenario.encounters.known_creatures import KnownCreatures
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import Keys, Shape, Table, both_given, merged, normalised, path_keys
from sim.scenario.validating.validation import collecting
from sim.systems.registry import SYSTEMS


class Target(NamedTuple):
    """What a path names."""

    part: str  # "party", "foes", "creature", "settings" or "situation"
    keys: tuple[str, ...]  # within it; for a side, the creature's name, or nothing for the whole side
    system: str | None = None
    creature: str | None = None

    @property
    def shape(self) -> Shape:
        """That of the block that the keys start from."""
        shape_in = schema.block_shape if self.part == "creature" else schema.settings_shape
        return shape_in(self.system) if self.system else None


@dataclass(frozen=True, eq=False)
class Change:
    """A value for a target. Changes are compared by identity, so that results can be cached by them."""

    target: Target
    patch: Map  # the value, nested under the target's keys
    replaces: bool = False  # the patch is a whole block

    @classmethod
    def setting(cls, target: Target, value: Any, place: Place) -> "Change":
        patch = from_python(value, place)
        for key in reversed(target.keys or (target.part,)):
            value, patch = patch, Map(place)
            patch.put(key, value, place)
        faults: list[Fault] = []
        patch = normalised(patch, target.shape, place, faults)
        if faults:
            raise ScenarioError(faults)
        return cls(target, patch)


Changes = tuple[Change, ...]
ByPart = defaultdict[object, Changes]


def by_part(changes: Changes) -> ByPart:
    """Under their target's part, or under `"creature", name`."""
    parts: ByPart = defaultdict(tuple)
    for change in changes:
        part = change.target.part
        parts[(part, change.target.creature) if part == "creature" else part] += (change,)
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
                    made.append(Change.setting(self.target, value, place))
        return made


def read_path(text: str, creatures: KnownCreatures) -> Target:
    """Raises ValueError. A creature's name may itself hold dots."""
    parts = clean_name(text).split(".")
    cuts = [index for index in range(1, len(parts) - 1) if fold(parts[index]) in SYSTEMS]
    for cut in cuts:
        if (written := ".".join(parts[:cut])).strip() and (name := creatures.find(written)):
            system = fold(parts[cut])
            return Target(
                "creature", tuple(path_keys(parts[cut + 1 :], schema.block_shape(system))), system, name
            )
    heads = spellings((*schema.SIDES, *SYSTEMS, *schema.Situation.model_fields))
    head = heads.get(fold(parts[0]))
    if head in schema.SIDES:
        name = creatures.name(".".join(parts[1:])) if len(parts) > 1 else None
        return Target(head, (name,) if name else (), creature=name)
    if head in SYSTEMS and len(parts) > 1:
        return Target("settings", tuple(path_keys(parts[1:], schema.settings_shape(head))), head)
    if head in schema.Situation.model_fields and len(parts) == 1:
        return Target("situation", (head,))
    if cuts:
        creatures.name(".".join(parts[: cuts[0]]))
    raise ValueError(
        _("unknown path {path}: {hint}", path=shown(text), hint=_path_hint(parts, heads, creatures))
    )


def _path_hint(parts: list[str], heads: dict[str, str], creatures: KnownCreatures) -> str:
    owner = creatures.find(".".join(parts[:-1])) if ".".join(parts[:-1]).strip() else None
    for system in SYSTEMS:
        shape = schema.block_shape(system) if owner else schema.settings_shape(system)
        if (owner or len(parts) == 1) and fold(parts[-1]) in shape.spellings:
            path = ".".join([*([owner] if owner else []), system, shape.spellings[fold(parts[-1])]])
            return did_you_mean(path)
    if not owner and (head := nearest(parts[0], heads)):
        return did_you_mean(".".join([head, *parts[1:]]))
    return _("paths look like foes.goblin, warrior.v1.hp, v2.mode or max_rounds")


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
    if isinstance(shape := target.shape, Keys):
        for other in shape.excluded.get(target.keys[0], ()):
            if target._replace(keys=(other,)) in earlier:
                raise ValueError(both_given(other, target.keys[0]))


def refuse_undoing(change: Change, earlier: Changes) -> None:
    """A new weapon drops its damage, for one, so the order of two paths can matter."""
    for other in earlier:
        if other.target._replace(keys=()) == change.target._replace(keys=()) and (
            shape := change.target.shape
        ):
            kept = merged(other.patch, change.patch, shape)
            for key in other.target.keys:
                if not isinstance(kept, Map) or key not in kept:
                    raise ValueError(_("it would undo {other}: give it first", other=other.patch.place))
                kept = kept[key]
