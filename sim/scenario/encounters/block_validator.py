"""Validates a file's settings and creatures, once for each set of changes that reaches them."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from sim.errors import Fault, ScenarioError
from sim.fields.blocks import Block, Refusal
from sim.fields.tree import Map
from sim.scenario.encounters.amending import patched
from sim.scenario.encounters.changes import Changes
from sim.scenario.encounters.known import KnownAbilities, KnownCreatures
from sim.scenario.encounters.outfitter import Listed, Outfit, Outfitter
from sim.scenario.validating import schema
from sim.scenario.validating.validation import Owner, collecting, fault_at, validated, validated_kind
from sim.systems.registry import SYSTEMS

Made = TypeVar("Made")


class BlockValidator:
    """A file's creatures, abilities and grades, and what has been built from them so far."""

    def __init__(
        self, source: str, creatures: KnownCreatures, abilities: KnownAbilities, grades: schema.Grades
    ) -> None:
        self.source, self.creatures, self.abilities, self.grades = source, creatures, abilities, grades
        self.mistakes: dict[object, Fault] = {}  # by what each is about, so that a sweep warns once
        self.built: set[tuple[str, str]] = set()  # creatures' names, with a system
        self._cache: dict[Any, Any] = {}

    def knowing(self, creatures: KnownCreatures) -> "BlockValidator":
        """The same file, with those creatures in place of its own."""
        return BlockValidator(self.source, creatures, self.abilities, self.grades)

    def cached(self, key: Any, make: Callable[[], Made]) -> Made:
        if key not in self._cache:
            try:
                self._cache[key] = make()
            except ScenarioError as error:
                self._cache[key] = error
        if isinstance(found := self._cache[key], ScenarioError):
            raise ScenarioError(found.faults)
        return cast(Made, found)

    def settings(self, system: str, written: Map, changes: Changes) -> "Settings":
        def read(block: Map) -> Block:
            return validated(SYSTEMS[system].settings, block, system, block)

        def make() -> Settings:
            block, faults = written, list[Fault]()
            with collecting(faults):
                block = patched(written, changes, schema.settings_shape(system), read, (system,))
                self._note_mistakes(model := read(block), block, (system,))
                return Settings(written, block, model, faults, model)
            return Settings(written, block, None, faults, _sound_part(system, block))

        return self.cached((id(written), changes), make)

    def fighter(
        self, name: str, system: str, side: str, settings: "Settings", changes: Changes
    ) -> tuple[Any, Any]:
        """The creature's validated block, and its profile."""

        def make() -> tuple[Any, Any]:
            self.built.add((name, system))
            block, shape = self.creatures.creature(name)[system], schema.block_shape(system)
            owner = (self.creatures.key(name), system)
            read = partial(validated_kind, shape, owner=owner, context=settings.block)
            own = tuple(each for each in changes if each.target.system)
            if settings.usable is None:  # nothing can be worked out, and the cause has been given
                block = patched(block, tuple(c for c in own if not c.target.operation), shape, read, owner)
                return read(block), None
            amend = partial(SYSTEMS[system].amend, settings=settings.usable)
            block = patched(block, own, shape, read, owner, amend)
            creature = self.creature(name, system, block, settings.block)
            try:
                return creature, SYSTEMS[system].profile(creature, settings.usable, side)
            except Refusal as refusal:
                raise ScenarioError(
                    [fault_at(block, refusal.keys, owner, str(refusal), block.place)]
                ) from None

        return self.cached((name, side, id(settings), changes), make)

    def outfitter(self, changes: Changes = ()) -> Outfitter:
        """`changes` are to abilities. One that `replaces` has all the definitions for its value."""
        known = next((each.value for each in reversed(changes) if each.replaces), self.abilities)
        return self.cached((Outfitter, changes), partial(Outfitter, known, changes))

    def outfit(
        self,
        name: str,
        system: str,
        house_rules: Listed | None = None,
        own: Changes = (),
        changes: Changes = (),
    ) -> Outfit:
        """`own` are the changes to the creature, and `changes` those to abilities."""

        def make() -> Outfit:
            creature, owner = self.creatures.creature(name), self.creatures.path(name)
            block = creature.get(system) or Map(creature.place)
            for change in own:
                if change.target.system is None:
                    creature = change.patch if change.replaces else creature.copy().take(change.patch)
                elif change.replaces or "abilities" in change.patch:
                    block = change.patch
            lists = [Listed(creature, "abilities", owner), Listed(block, "abilities", (*owner, system))]
            return self.outfitter(changes).outfit(creature, owner, filter(None, [*lists, house_rules]))

        rules = house_rules and str(house_rules.block[house_rules.key])
        return self.cached((name, system, rules, own, changes), make)

    def creature(self, name: str, system: str, block: Map, tables: Map, *, partial: bool = False) -> Block:
        owner = (self.creatures.key(name), system)
        model = validated_kind(schema.block_shape(system), block, owner, tables, partial=partial)
        self._note_mistakes(model, block, owner)
        return model

    def _note_mistakes(self, model: Block, block: Map, owner: Owner) -> None:
        for key, message in model.likely_mistakes():
            self.mistakes.setdefault((*owner, key), fault_at(block, [key], owner, message, block.place))


class Settings(NamedTuple):
    written: Map  # held so that its id, a cache key, is not reused
    block: Map
    model: Any  # None if it has faults
    faults: list[Fault]
    usable: Any = None  # the model, or what is sound in it: enough to go on checking creatures


def _sound_part(system: str, block: Map) -> Block | None:
    """The settings with each bad value put back to its default. None if a table is at fault."""
    model, tables = SYSTEMS[system].settings, schema.default_settings(system)
    sound = []
    for key in block:
        with collecting([]):
            validated(model, block.only([key]), system, block)
            sound.append(key)
    return validated(model, block.only(sound), system, block) if tables.keys() <= set(sound) else None
