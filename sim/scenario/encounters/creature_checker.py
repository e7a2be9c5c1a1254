"""Validating a file's creatures by themselves, outside any encounter."""

from collections.abc import Container, Mapping
from functools import cached_property

from sim.errors import Fault
from sim.fields.blocks import Block
from sim.fields.tree import Map
from sim.language import _
from sim.language.text import shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.validating import schema
from sim.scenario.validating.validation import collecting, validated_kind
from sim.systems.registry import SYSTEMS


class CreatureChecker:
    def __init__(self, validator: BlockValidator, tables: Mapping[str, Map]) -> None:
        self._validator, self._creatures, self._tables = validator, validator.creatures, tables

    @cached_property
    def _bases(self) -> set[str | None]:
        """Those that others are `like`, which may leave required keys to them."""
        bases = set()
        for name, creature in self._creatures.own.items():
            if creature.get("like") is not None:
                with collecting([], creature.place):
                    bases |= {self._creatures.find(creature["like"])} - {name}
        return bases

    def blocks(
        self, name: str, faults: list[Fault], skip: Container[tuple[str, str]] = ()
    ) -> dict[str, Block]:
        """Its complete blocks, by system. `skip` holds the names and systems that need no checking."""
        blocks = {}
        for system, written in self._written(name, faults).items():
            if (name, system) not in skip:
                shape, owner = schema.block_shape(system), f"{name}.{system}"
                with collecting(faults):
                    model = validated_kind(
                        shape, written, owner, self._tables[system], partial=name in self._bases
                    )
                    self._validator.note_mistakes(model, written, owner)
                    blocks[system] = model
        return blocks

    def _written(self, name: str, faults: list[Fault]) -> dict[str, Map]:
        blocks = {}
        with collecting(faults):
            creature = self._creatures.creature(name)
            blocks = {system: creature[system] for system in SYSTEMS if creature.get(system) is not None}
            if not blocks and not creature.unread:
                message = _(
                    "{name} has no block for any system: give it {systems}",
                    name=shown(name),
                    systems=" | ".join(SYSTEMS),
                )
                faults.append(Fault(self._creatures.own.places[name], message))
        return blocks
