"""An encounter as written (a template), and what it builds: frozen encounters, ready to run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sim import limits
from sim.engine.fight import Setup
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import Refusal
from sim.fields.spellings import spelled
from sim.fields.tree import Map, entries_of, from_python, given_twice
from sim.lanes.troop import Entry, Lineup
from sim.language import _
from sim.language.text import shown, unquoted
from sim.scenario.encounters.block_validator import BlockValidator, Settings
from sim.scenario.encounters.changes import Axis, ByPart, Change, Changes, Target, by_part
from sim.scenario.encounters.known_creatures import KnownCreatures
from sim.scenario.validating import schema
from sim.scenario.validating.validation import collecting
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
        return self.template.validator.source

    def changed(self, changes: Iterable[Change]) -> "Encounter":
        """Itself with those of the changes that concern it."""
        fitting = tuple(change for change in changes if self.template.concerns(change.target))
        return self.template.build(self.changes + fitting, self.point) if fitting else self

    def value_at(self, target: Target) -> Any:
        """What the target holds once validated."""
        if target.part in schema.SIDES:
            counts = {member.name: member.copies for member in getattr(self, target.part)}
            return counts.get(target.keys[0], 0) if target.keys else counts
        if target.part != "creature":
            return value_under(getattr(self, target.part), target.keys)
        members = {member.name: member.creature for member in self.party + self.foes}
        return value_under(members.get(target.creature or ""), target.keys)


def value_under(value: Any, keys: Iterable[str]) -> Any:
    """What the keys lead to in a validated block, or None."""
    for key in keys:
        if isinstance(value, dict):
            rows = {str(row): entry for row, entry in value.items()}
            value = rows.get(spelled(key, rows) or key)
        else:
            value = getattr(value, key, None)
    return value


def read_side(written: Any, place: Place, side: str, creatures: KnownCreatures, faults: list[Fault]) -> Map:
    """Counts by creature, from a block of counts, a list of names, or one name."""
    counts = Map(place)
    for entry, entry_place in entries_of(written, place):
        for text, count in entry.items() if isinstance(entry, Map) else [(entry, 1)]:
            where = entry.places[text] if isinstance(entry, Map) else entry_place
            name = number = None
            with collecting(faults, where, side):
                name = creatures.name(text)
            with collecting(faults if name or count is not None else [], where, f"{side}.{unquoted(text)}"):
                number = values.whole(count, 0, limits.SIDE)
            counts.unread |= name is None or number is None
            if name and name in counts and entry is written:
                faults.append(given_twice(text, where, counts.places[name]))
            elif name:
                # With a bad count, one is enough to have the creature checked.
                counts.put(name, counts.get(name, 0) + (1 if number is None else number), where)
    return counts


@dataclass(frozen=True, eq=False)
class Template:
    """An encounter in one system, before its sweep or any other change."""

    validator: BlockValidator
    name: str
    system: str
    place: Place
    party: Map  # counts by creature
    foes: Map
    situation: Map
    settings: Map  # the defaults, the file's and its own, merged
    expect: tuple[schema.Expectation, ...] = ()
    swept: tuple[str, ...] = ()  # every path of its sweep, the other system's too
    axes: Sequence[Axis] = ()  # those that concern its system

    def concerns(self, target: Target) -> bool:
        if target.system not in (None, self.system):
            return False
        sides = (target.part,) if target.part in schema.SIDES else schema.SIDES
        return target.creature is None or any(target.creature in getattr(self, side) for side in sides)

    def could_join(self, target: Target) -> bool:
        """Whether it is the count of a creature that can fight in this system."""
        return (
            target.part in schema.SIDES
            and self.validator.creatures.creature(target.keys[0]).get(self.system) is not None
        )

    def enlist(self, change: Change) -> None:
        """List, with a count of 0, those whom the change brings, so that other changes reach them."""
        if (side := change.target.part) in schema.SIDES:
            counts, place = getattr(self, side), change.patch.place
            names = change.target.keys or read_side(
                change.patch[side], place, side, self.validator.creatures, []
            )
            for name in names:
                if name not in counts:
                    counts.put(name, 0, place)

    def with_sides(self, party: Mapping[str, int], foes: Mapping[str, int]) -> "Template":
        return replace(self, party=from_python(party, self.place), foes=from_python(foes, self.place))

    def build(self, changes: Changes = (), point: Mapping[str, object] | None = None) -> Encounter:
        """Raises ScenarioError with everything that is wrong with it."""
        on = by_part(changes)
        settings = self.validator.settings(self.system, self.settings, on["settings"])
        faults = list(settings.faults)
        party, party_lineup = self._side("party", on, settings, faults)
        foes, foes_lineup = self._side("foes", on, settings, faults)
        situation = None
        with collecting(faults):
            situation = self.validator.situation(self.situation, on["situation"])
        if not (party and foes and situation and settings.model) or faults:
            raise ScenarioError(faults)
        surprised = None if situation.surprised == "none" else situation.surprised
        try:
            setup = SYSTEMS[self.system].assemble(
                party_lineup, foes_lineup, settings.model, surprised, situation.max_rounds
            )
        except Refusal as refusal:
            raise ScenarioError([Fault(self.place, f"{self.name}: {refusal}")]) from None
        return Encounter(
            self, changes, party, foes, settings.model, situation, setup, {} if point is None else point
        )

    def _side(
        self, side: str, on: ByPart, settings: Settings, faults: list[Fault]
    ) -> tuple[tuple[Member, ...], Lineup]:
        """Empty if it cannot be built. The cause may have been reported when the file was read."""
        counts = self._counts(side, on[side], faults)
        present = {name: count for name, count in counts.items() if count}
        total = sum(present.values())
        if not 0 < total <= limits.SIDE and not counts.unread:
            faults.append(Fault(counts.place, self._wrong_size(side, total)))
        members, lineup = [], []
        for name, count in present.items():
            with collecting(faults):
                self._refuse_without_block(name, counts.places[name])
                creature, profile = self.validator.fighter(
                    name, self.system, side, settings, on["creature", name]
                )
                members.append(Member(name, count, creature))
                lineup.append(Entry(name, profile, count))
        return (
            (tuple(members), tuple(lineup))
            if len(members) == len(present) and not counts.unread
            else ((), ())
        )

    def _counts(self, side: str, changes: Changes, faults: list[Fault]) -> Map:
        counts: Map = getattr(self, side)
        for change in changes:
            place, is_one_count = change.patch.place, bool(change.target.keys)
            written = change.patch if is_one_count else change.patch[side]
            read = read_side(written, place, side, self.validator.creatures, faults)
            counts = Map(place).take(counts).take(read) if is_one_count else read
        return counts

    def _wrong_size(self, side: str, total: int) -> str:
        if not total:
            return _(
                "{side} is empty in {name}: give it at least one creature", side=side, name=shown(self.name)
            )
        return _(
            "{side}: {count} creatures are past the limit of {limit}",
            side=side,
            count=total,
            limit=limits.SIDE,
        )

    def _refuse_without_block(self, name: str, place: Place) -> None:
        creature = self.validator.creatures.creature(name)
        if creature.get(self.system) is None:
            message = _(
                "{name} has no {system} block: give it one, or leave {system} out of system",
                name=shown(name),
                system=self.system,
            )
            raise ScenarioError([] if creature.unread else [Fault(place, message)])
