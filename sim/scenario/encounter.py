"""An encounter as written (a template), and what it builds: frozen encounters, ready to run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sim import limits
from sim.engine.fight import Setup
from sim.engine.troop import Entry
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import Refusal
from sim.fields.text import shown
from sim.language import _
from sim.scenario import schema
from sim.scenario.cast import Cast
from sim.scenario.changes import Change, Changes, Target, read_path, refuse_unknown_row
from sim.scenario.tree import Map, entries_of
from sim.scenario.validation import collecting, located
from sim.scenario.workshop import Workshop
from sim.scenario.yaml_reader import given_twice
from sim.systems.registry import SYSTEMS


class Member(NamedTuple):
    name: str
    copies: int
    creature: Any  # its validated block


@dataclass(frozen=True, slots=True, eq=False)
class Encounter:
    """One row of results: an encounter in one system, at one point of its sweep."""

    template: "Template"
    changes: Changes
    party: tuple[Member, ...]
    foes: tuple[Member, ...]
    settings: Any
    situation: schema.Situation
    setup: Setup
    point: Mapping[str, object] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.template.name

    @property
    def system(self) -> str:
        return self.template.system

    @property
    def file(self) -> str:
        return self.template.workshop.source

    def changed(self, changes: Iterable[Change]) -> "Encounter":
        """Itself with those of the changes that concern it."""
        fitting = tuple(change for change in changes if self.template.concerns(change.target))
        return self.template.build(self.changes + fitting, self.point) if fitting else self

    def value_at(self, target: Target) -> Any:
        """What the target holds once validated."""
        if target.part in schema.SIDES:
            counts = {member.name: member.copies for member in getattr(self, target.part)}
            return counts.get(target.keys[0], 0) if target.keys else counts
        members = {member.name: member.creature for member in self.party + self.foes}
        value = (
            members.get(target.creature or "") if target.part == "creature" else getattr(self, target.part)
        )
        for key in target.keys:
            rows = {str(row): entry for row, entry in value.items()} if isinstance(value, dict) else None
            value = getattr(value, key, None) if rows is None else rows[values.row_of(rows, key)]
        return value


def read_side(written: Any, place: Place, side: str, cast: Cast, faults: list[Fault]) -> Map:
    """Counts by creature, from a block of counts, a list of names, or one name."""
    counts = Map(place)
    for entry, entry_place in entries_of(written, place):
        listed = entry.items() if isinstance(entry, Map) else [(entry, 1)]
        for text, count in listed:
            where = entry.places[text] if isinstance(entry, Map) else entry_place
            with collecting(faults, where, side):
                name = cast.name(text)
                with located(where, f"{side}.{name}"):
                    number = values.whole(count, 0, limits.SIDE)
                if name in counts and entry is written:
                    raise ScenarioError([given_twice(text, where, counts.places[name])])
                counts.put(name, counts.get(name, 0) + number, where)
    return counts


@dataclass(frozen=True, eq=False)
class Template:
    """An encounter in one system, before its sweep or any other change."""

    workshop: Workshop
    name: str
    system: str
    place: Place
    party: Map  # counts by creature
    foes: Map
    situation: Map
    settings: Map  # the defaults, the file's and its own, merged
    expect: tuple[schema.Expectation, ...] = ()
    swept: tuple[str, ...] = ()  # every path of its sweep, the other system's too

    def concerns(self, target: Target) -> bool:
        if target.system not in (None, self.system):
            return False
        sides = (target.part,) if target.part in schema.SIDES else schema.SIDES
        return target.creature is None or any(target.creature in getattr(self, side) for side in sides)

    def change(self, path: str, value: object, place: Place = Place()) -> Change:  # noqa: B008
        with located(place, path):
            target = read_path(path, self.workshop.cast)
            if target.system == self.system:
                refuse_unknown_row(target, self.settings)
        return Change.setting(target, value, place)

    def with_sides(self, party: Mapping[str, int], foes: Mapping[str, int]) -> "Template":
        sides = {}
        for side, counts in (("party", party), ("foes", foes)):
            sides[side] = Map(self.place)
            for name, count in counts.items():
                sides[side].put(name, count, self.place)
        return replace(self, party=sides["party"], foes=sides["foes"])

    def build(self, changes: Changes = (), point: Mapping[str, object] | None = None) -> Encounter:
        """Raises ScenarioError with everything that is wrong with it."""
        by_part: dict[str | None, Changes] = {}
        by_creature: dict[str | None, Changes] = {}
        for change in changes:
            part, _keys, _system, name = change.target
            group, key = (by_creature, name) if part == "creature" else (by_part, part)
            group[key] = (*group.get(key, ()), change)
        settings = self.workshop.settings(self.system, self.settings, by_part.get("settings", ()))
        faults = list(settings.faults)
        members: dict[str, list[Member]] = {}
        lineups: dict[str, list[Entry]] = {}
        for side in schema.SIDES:
            members[side], lineups[side] = [], []
            for name, count in self._counts(side, by_part.get(side, ()), faults).items():
                with collecting(faults):
                    creature, profile = self.workshop.fighter(
                        name, self.system, side, settings, by_creature.get(name, ())
                    )
                    members[side].append(Member(name, count, creature))
                    lineups[side].append(Entry(name, profile, count))
        with collecting(faults):
            situation = self.workshop.situation(self.situation, by_part.get("situation", ()))
        if faults:
            raise ScenarioError(faults)
        surprised = None if situation.surprised == "none" else situation.surprised
        party, foes = (tuple(lineups[side]) for side in schema.SIDES)
        try:
            setup = SYSTEMS[self.system].assemble(
                party, foes, settings.model, surprised, situation.max_rounds
            )
        except Refusal as refusal:
            raise ScenarioError([Fault(self.place, f"{self.name}: {refusal}")]) from None
        sides = (tuple(members[side]) for side in schema.SIDES)
        return Encounter(
            self, changes, next(sides), next(sides), settings.model, situation, setup, point or {}
        )

    def _counts(self, side: str, changes: Changes, faults: list[Fault]) -> dict[str, int]:
        counts: Map = getattr(self, side)
        place, cast = counts.place, self.workshop.cast
        for change in changes:
            place, before = change.patch.place, len(faults)
            if change.target.keys:
                counts = counts.copy()
                for name, count in read_side(change.patch, place, side, cast, faults).items():
                    counts.put(name, count, place)
            else:
                counts = read_side(change.patch[side], place, side, cast, faults)
            if len(faults) > before:
                return {}
        present = {name: count for name, count in counts.items() if count}
        total = sum(present.values())
        if not total:
            faults.append(
                Fault(
                    place,
                    _(
                        "{side} is empty in {name}: give it at least one creature",
                        side=side,
                        name=shown(self.name),
                    ),
                )
            )
        if total > limits.SIDE:
            message = _(
                "{side}: {count} creatures are past the limit of {limit}",
                side=side,
                count=total,
                limit=limits.SIDE,
            )
            faults.append(Fault(place, message))
        for name in list(present):
            with collecting(faults):
                if cast.creature(name).get(self.system) is None:
                    del present[name]
                    message = _(
                        "{name} has no {system} block: give it one, or leave {system} out of system",
                        name=shown(name),
                        system=self.system,
                    )
                    faults.append(Fault(counts.places[name], message))
        return present
