"""Validating a file's creatures by themselves, outside any encounter."""

from collections.abc import Container, Mapping

from sim.errors import Fault
from sim.fields import values
from sim.fields.blocks import Block
from sim.fields.tree import Map
from sim.language import _
from sim.language.text import shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.validating import schema
from sim.scenario.validating.validation import collecting, mistakes_in, validated_kind
from sim.systems.registry import SYSTEMS


def level_of(creature: Map) -> int | None:
    return None if creature.get("level") is None else values.whole(creature["level"], 0)


class CreatureChecker:
    def __init__(self, validator: BlockValidator, tables: Mapping[str, Map]) -> None:
        self._validator, self._creatures, self._tables = validator, validator.creatures, tables
        self.mistakes: list[Fault] = []

    def blocks(
        self, name: str, faults: list[Fault], skip: Container[tuple[str, str]] = ()
    ) -> dict[str, Block]:
        """Its complete blocks, by system. `skip` holds the names and systems that need no checking."""
        blocks = {}
        with collecting(faults):
            creature = self._creatures.creature(name)
            with collecting(faults, creature.at("level")[1], (self._creatures.key(name), "level")):
                level_of(creature)
            systems = [system for system in SYSTEMS if creature.get(system) is not None]
            if not systems and not creature.unread:
                message = _(
                    "{name} has no block for any system: give it {systems}",
                    name=shown(name),
                    systems=" | ".join(SYSTEMS),
                )
                faults.append(Fault(self._creatures.own.places[name], message))
            for system in (system for system in systems if (name, system) not in skip):
                with collecting(faults):
                    self._validator.outfit(name, system)
                with collecting(faults):
                    block, owner = creature[system], (self._creatures.key(name), system)
                    shape, is_base = schema.block_shape(system), name in self._creatures.bases
                    blocks[system] = validated_kind(
                        shape, block, owner, self._tables[system], partial=is_base
                    )
                    self.mistakes += mistakes_in(blocks[system], block, owner)
        return blocks
