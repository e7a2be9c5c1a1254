"""Validates a file's settings and creatures, once for each set of changes that reaches them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from sim.errors import Fault, Place, ScenarioError
from sim.fields.blocks import Block, Refusal
from sim.fields.tree import Map
from sim.lanes.troop import Entry
from sim.language import _
from sim.language.text import shown
from sim.scenario.encounters.amending import patched
from sim.scenario.encounters.changes import Changes
from sim.scenario.encounters.known import KnownAbilities, KnownCreatures
from sim.scenario.encounters.outfitter import Listed, Outfit, Outfitter
from sim.scenario.encounters.parts import Member
from sim.scenario.validating import schema
from sim.scenario.validating.validation import collecting, fault_at, mistakes_in, validated, validated_kind
from sim.systems.registry import SYSTEMS

Made = TypeVar("Made")
WHERE_NAMED = Place(line=-1)  # of a fault that belongs on the line of whichever encounter lists the creature


class Settings(NamedTuple):
    system: str
    written: Map  # held so that its id, a cache key, is not reused
    block: Map
    model: Any  # None if it has faults
    faults: list[Fault]
    usable: Any  # the model, or what is sound in it: enough to go on checking creatures


@dataclass(frozen=True, eq=False)
class Gear:
    """The abilities in force for one side."""

    outfitter: Outfitter
    house_rules: Listed | None


class Fighter(NamedTuple):
    name: str
    system: str
    block: Map
    creature: Any  # that block, validated
    profile: Any
    outfit: Outfit


class Group(NamedTuple):
    """So many of one creature."""

    member: Member
    entry: Entry
    rank: object  # what its side is sorted by (C15)


class BlockValidator:
    """A file's creatures, abilities and grades. It remembers its answers, and never changes."""

    def __init__(
        self, source: str, creatures: KnownCreatures, abilities: KnownAbilities, grades: schema.Grades
    ) -> None:
        self.source, self.creatures, self.abilities, self.grades = source, creatures, abilities, grades
        self._answers: dict[Any, Any] = {}
        self.bare = self.gear()  # with no house rule and no change

    def knowing(self, creatures: KnownCreatures) -> "BlockValidator":
        """The same file, with those creatures in place of its own."""
        return BlockValidator(self.source, creatures, self.abilities, self.grades)

    def cached(self, key: Any, make: Callable[..., Made], *arguments: Any) -> Made:
        if (found := self._answers.get(key)) is None:
            try:
                found = make(*arguments)
            except ScenarioError as error:
                found = error
            found = self._answers.setdefault(key, found)
        if isinstance(found, ScenarioError):
            raise ScenarioError(found.faults)
        return cast(Made, found)

    def settings(self, system: str, written: Map, changes: Changes = ()) -> Settings:
        return self.cached((id(written), changes), _settings, system, written, changes)

    def outfitter(self, changes: Changes = ()) -> Outfitter:
        """`changes` are to abilities. One that `replaces` has all the definitions for its value."""
        known = next((each.value for each in reversed(changes) if each.replaces), self.abilities)
        return self.cached((Outfitter, changes), Outfitter, known, changes)

    def gear(self, house_rules: Listed | None = None, changes: Changes = ()) -> Gear:
        key = (Gear, house_rules and str(house_rules.block[house_rules.key]), changes)
        return self.cached(key, lambda: Gear(self.outfitter(changes), house_rules))

    def outfit(self, name: str, system: str, gear: Gear | None = None, changes: Changes = ()) -> Outfit:
        """`changes` are to the creature."""
        gear = gear or self.bare
        return self.cached((Outfit, name, system, gear, changes), self._outfit, name, system, gear, changes)

    def fighter(self, name: str, side: str, settings: Settings, gear: Gear, changes: Changes) -> Fighter:
        key = (Fighter, name, settings.system, side, id(settings), gear, changes)
        return self.cached(key, self._fighter, name, side, settings, gear, changes)

    def group(
        self, name: str, count: int, side: str, settings: Settings, gear: Gear, changes: Changes
    ) -> Group:
        key = (name, count, side, id(settings), gear, changes)
        return self.cached(key, self._group, name, count, side, settings, gear, changes)

    def tried(self) -> set[tuple[str, str]]:
        """The names, each with a system, that `fighter` has been asked for."""
        return {key[1:3] for key in self._answers if key[0] is Fighter}

    def mistakes(self) -> Iterator[Fault]:
        """The likely ones, in all that it has validated."""
        for each in list(self._answers.values()):
            if isinstance(each, Fighter):
                yield from mistakes_in(
                    each.creature, each.block, (self.creatures.key(each.name), each.system)
                )
            elif isinstance(each, Settings) and each.model:
                yield from mistakes_in(each.model, each.block, (each.system,))
            elif isinstance(each, Outfitter):
                yield from each.mistakes()

    def _outfit(self, name: str, system: str, gear: Gear, changes: Changes) -> Outfit:
        creature, owner = self.creatures.creature(name), self.creatures.path(name)
        block = creature.get(system) or Map(creature.place)
        for change in changes:
            if change.target.system is None:
                creature = change.patch if change.replaces else creature.copy().take(change.patch)
            elif change.replaces or "abilities" in change.patch:
                block = change.patch
        lists = [Listed(creature, "abilities", owner), Listed(block, "abilities", (*owner, system))]
        return gear.outfitter.outfit(creature, owner, filter(None, [*lists, gear.house_rules]))

    def _fighter(self, name: str, side: str, settings: Settings, gear: Gear, changes: Changes) -> Fighter:
        system, faults, usable = SYSTEMS[settings.system], list[Fault](), settings.usable
        shape, owner = schema.block_shape(system.name), (self.creatures.key(name), system.name)
        if (block := self.creatures.creature(name).get(system.name)) is None:
            raise self._lacking(name, system.name)
        read = partial(validated_kind, shape, owner=owner, context=settings.block)
        # Without settings nothing can be worked out, and the cause has been given.
        own = tuple(each for each in changes if each.target.system and (usable or not each.target.operation))
        outfit = None
        with collecting(faults):
            outfit = self.outfit(name, system.name, gear, changes)
        try:
            block = patched(block, own, shape, read, owner, partial(system.amend, settings=usable))
            if outfit and not block.unread and (lack := system.lacks(block, outfit.kit)):
                faults.append(fault_at(block, lack.keys, owner, str(lack), block.place))
            creature = read(block)
            profile = usable and system.profile(creature, usable, side)
        except Refusal as refusal:
            faults.append(fault_at(block, refusal.keys, owner, str(refusal), block.place))
        except ScenarioError as error:
            raise ScenarioError([*faults, *error.faults]) from None
        if faults or outfit is None:
            raise ScenarioError(faults)
        return Fighter(name, system.name, block, creature, profile, outfit)

    def _group(
        self, name: str, count: int, side: str, settings: Settings, gear: Gear, changes: Changes
    ) -> Group:
        one = self.fighter(name, side, settings, gear, changes)
        rank = SYSTEMS[settings.system].rank(one.creature, side), name
        return Group(Member(name, count, one.creature, *one.outfit), Entry(name, one.profile, count), rank)

    def _lacking(self, name: str, system: str) -> ScenarioError:
        message = _(
            "{name} has no {system} block: give it one, or leave {system} out of system",
            name=shown(self.creatures.label(name)),
            system=system,
        )
        return ScenarioError([] if self.creatures.creature(name).unread else [Fault(WHERE_NAMED, message)])


def _settings(system: str, written: Map, changes: Changes) -> Settings:
    def read(block: Map) -> Block:
        return validated(SYSTEMS[system].settings, block, system, block)

    block, faults = written, list[Fault]()
    with collecting(faults):
        block = patched(written, changes, schema.settings_shape(system), read, (system,))
        return Settings(system, written, block, model := read(block), faults, model)
    return Settings(system, written, block, None, faults, _sound_part(system, block))


def _sound_part(system: str, block: Map) -> Block | None:
    """The settings with each bad value put back to its default. None if a table is at fault."""
    model, tables = SYSTEMS[system].settings, schema.default_settings(system)
    sound = []
    for key in block:
        with collecting([]):
            validated(model, block.only([key]), system, block)
            sound.append(key)
    return validated(model, block.only(sound), system, block) if tables.keys() <= set(sound) else None
