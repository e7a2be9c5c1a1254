"""What some files hold, worked out: their creatures, and the abilities and gear that those need."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sim.abilities.kits import COMMON_NAMES, Kit
from sim.abilities.library import HELP
from sim.abilities.schema import Ability
from sim.errors import Fault, ScenarioError, warn
from sim.fields import values
from sim.fields.blocks import Block, written_keys
from sim.fields.spellings import spelled
from sim.language import _
from sim.language.text import shown
from sim.output.bestiary_file import GEAR, as_written
from sim.output.method import usual_settings
from sim.scenario import Document, TemplateReader, validated
from sim.systems.registry import SYSTEMS


@dataclass
class Creature:
    blocks: dict[str, Block]  # by system
    kits: dict[str, Kit]
    unplayed: tuple[str, ...]  # what its sheet lists, and nothing defines
    level: int | None

    def written(self) -> dict[str, Any]:
        """Its abilities stand outside its blocks, unless they differ from one system to the other."""
        lists = {system: [each.name for each in kit.own] for system, kit in self.kits.items()}
        system, kit = next(iter(self.kits.items()))
        shared = lists[system] if all(each == lists[system] for each in lists.values()) else []
        blocks = {
            system: as_written(
                {**written_keys(block), "abilities": None if shared else lists[system] or None}
            )
            for system, block in self.blocks.items()
        }
        tags = [spelled(tag, COMMON_NAMES) or tag for tag in kit.tags]
        keys = {"level": self.level, "tags": tags, "abilities": shared}
        return {key: value for key, value in keys.items() if value not in (None, [])} | blocks


@dataclass
class Contents:
    is_built_in: bool
    creatures: dict[str, Creature] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)  # the files' own
    help: dict[str, str] = field(default_factory=dict)  # for those that have one
    gear: dict[str, dict[str, Any]] = field(default_factory=dict)  # V1's rows that they change or add

    def take(self, document: Document) -> None:
        """With `like` worked out. What is only a base for others, and cannot be played, is left out."""
        reader = TemplateReader(document, [])
        checker = reader.checker(reader.templates())
        for name, place in document.creatures.places.items():
            if blocks := checker.blocks(name, []):
                outfits = {system: reader.outfit(name, system) for system in blocks}
                unplayed = dict.fromkeys(each for outfit in outfits.values() for each in outfit.unplayed)
                level = reader.creature(name).get("level")
                kits = {system: outfit.kit for system, outfit in outfits.items()}
                creature = Creature(
                    blocks, kits, tuple(unplayed), None if level is None else values.whole(level)
                )
                if self.creatures.setdefault(name, creature) != creature:
                    message = _(
                        "another file has a different {name}, which is the one listed", name=shown(name)
                    )
                    warn(Fault(place, message))
        for name, written in document.abilities.items():
            try:
                self.abilities.setdefault(name, reader.ability(name))
            except ScenarioError:
                continue
            if written.get("help"):
                self.help.setdefault(name, str(written["help"]))
        settings = reader.settings["v1"]
        for table, name, row in _changed_gear(validated(SYSTEMS["v1"].settings, settings, "v1", settings)):
            self.gear.setdefault(table, {}).setdefault(name, row)

    def in_use(self) -> dict[str, Ability]:
        """Those that its creatures have or give, built in or not."""
        kits = (kit for creature in self.creatures.values() for kit in creature.kits.values())
        return {each.name: each.ability for kit in kits for each in (*kit.own, *kit.gifts)}

    def help_of(self, name: str) -> str:
        return _(HELP[name]) if self.is_built_in or name not in self.abilities else self.help.get(name, "")


def _changed_gear(settings: Block) -> Iterator[tuple[str, str, Any]]:
    for table in GEAR:
        usual = getattr(usual_settings("v1"), table)
        for name, row in getattr(settings, table).items():
            if row != usual.get(name):
                keys = written_keys(row) if isinstance(row, Block) else None
                # A row is laid over the built-in one, so it must say what it takes away.
                yield (
                    table,
                    name,
                    row if keys is None else {k: "none" if v is None else v for k, v in keys.items()},
                )
