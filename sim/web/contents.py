"""What a draft holds, read as the command line would, and as far as its faults allow."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from sim.errors import Fault, Place, ScenarioError, collected_warnings
from sim.fields.blocks import Block
from sim.fields.spellings import Verbatim, term
from sim.language.text import clean_name, fold
from sim.output.ability_words import ability_name
from sim.output.words import capitalised
from sim.scenario import (
    Document,
    Encounter,
    KnownCreatures,
    Selection,
    block_shape,
    built_in_bestiary,
    collecting,
    default_settings,
    load_documents,
    read_documents,
    validated,
)
from sim.scenario.editing import (
    Key,
    KnownAbilities,
    Outfitter,
    as_list,
    merged,
    normalised,
    settings_shape,
    value_at,
)
from sim.systems.registry import SYSTEMS
from sim.web.draft import Draft


class Contents:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.written = draft, draft.written
        self.faults: list[Fault] = []
        self.tree: Any = None  # None if only its text can be edited
        self.all_encounters: list[Encounter] = []  # without their sweeps; none if the file has faults
        self.document = Document.empty(draft.path.name)
        with suppress(ScenarioError):
            self.tree = draft.written.tree if isinstance(draft.written.tree, dict) else None
        with draft.readable() as sought, collected_warnings() as self.warnings, collecting(self.faults):
            faults: list[Fault] = []
            documents = read_documents(draft.source, faults)
            self.document = next(iter(documents), self.document)
            self.all_encounters = load_documents(documents, Selection(sweeps=False), faults, allow_none=True)
        self._stamps = {path: _stamp(path) for path in sought}
        self._known = KnownCreatures(self.document.creatures)
        self.abilities = KnownAbilities(self.document.abilities, self.document.awaited)
        self.outfitter = Outfitter(self.abilities)

    @property
    def is_outdated(self) -> bool:
        """Whether one of its files has been touched since."""
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())

    def at(self, *route: Key) -> Any:
        return value_at(self.tree, *route)

    @property
    def encounter_names(self) -> list[str]:
        return [clean_name(str(value_at(each, "name") or "?")) for each in as_list(self.at("encounters"))]

    def encounters(self, name: str | None) -> list[Encounter]:
        """That encounter, in each system that it runs in."""
        return [each for each in self.all_encounters if each.name == name]

    def creature_names(self) -> list[str]:
        """The file's, then the built-in ones that it does not redefine."""
        built_in = (self.find(name) or name for name in built_in_bestiary().creatures)
        return list(dict.fromkeys([*self.document.creatures, *built_in]))

    @cached_property
    def creature_labels(self) -> dict[str, str]:
        """In the order of the alphabet."""
        labels = ((name, self.label(name)) for name in self.creature_names())
        return dict(sorted(labels, key=lambda item: fold(item[1])))

    @cached_property
    def possible_foes(self) -> list[str]:
        """All but the heroes, and the members of any party."""
        heroes = {name for each in self.all_encounters for name in each.template.party}
        return [name for name in self.creature_names() if name not in heroes and not self.is_hero(name)]

    def own_foes(self) -> list[str]:
        """Those of them that the file defines, includes or fights."""
        fought = {name for each in self.all_encounters for name in each.template.foes}
        return [name for name in self.possible_foes if name in fought or not self.is_built_in(name)]

    def is_hero(self, name: str) -> bool:
        return self.model(name, "v2") is SYSTEMS["v2"].creatures["hero"]

    def game(self, creatures: Iterable[str]) -> object:
        """Equal for two drafts that have the same rules, and the same blocks for these creatures."""
        rules = self.document.settings, self.document.abilities
        return rules, {name: self.creature(name) for name in creatures}

    def find(self, text: Any) -> str | None:
        with suppress(ValueError):
            return self._known.find(text)
        return None

    def is_built_in(self, name: str) -> bool:
        return name not in self.document.creatures

    def label(self, name: str) -> str:
        """Users' names stay as they are; the bestiary's are ours to translate."""
        ours = (each for each in built_in_bestiary().creatures if name in (each, term(each, "fr")))
        return next((capitalised(term(each).replace("_", " ")) for each in ours), name)

    def fighter_label(self, name: str) -> str:
        """Copies of a creature have a number after its name."""
        creature, _space, number = name.rpartition(" ")
        return f"{self.label(creature)} {number}" if number.isdigit() else self.label(name)

    def creature(self, name: str) -> Any:
        """Its keys, with `like` worked out."""
        with suppress(ScenarioError):
            return self._known.creature(found) if (found := self.find(name)) else {}
        return {}

    def ability_labels(self) -> dict[str, str]:
        """The file's first."""
        labels = {name: capitalised(ability_name(name)) for name in self.abilities.order}
        return dict(
            sorted(labels.items(), key=lambda item: (item[0] not in self.abilities.own, fold(item[1])))
        )

    def ability(self, name: str) -> Any:
        """Its keys, with `like` worked out."""
        with suppress(ScenarioError):
            return self.abilities.resolved(found) if (found := self.abilities.find(name)) else {}
        return {}

    def ability_key(self, name: str) -> Verbatim:
        """As it is written under `abilities`, or would be."""
        written = (each for each in self.at("abilities") or () if self.abilities.find(each) == name)
        return Verbatim(next(written, term(self.abilities.key(name), self.written.language)))

    def is_written_in_place(self, name: str) -> bool:
        is_here = self.abilities.own.at(name)[1].source == self.document.source and name in self.abilities.own
        return is_here and not self.written.has("abilities", self.ability_key(name))

    def model(self, name: str, system: str) -> type[Block] | None:
        """That of its kind, or None if it has no block."""
        block = self.creature(name).get(system)
        with suppress(ValueError):
            return None if block is None else block_shape(system).model(block)
        return block_shape(system).model({})

    def settings(self, system: str, encounter: int | None) -> Any:
        """The keys in force for the whole file, or for one encounter."""
        shape, block = settings_shape(system), default_settings(system)
        own = None if encounter is None else self.at("encounters", encounter, system)
        for layer in filter(None, (self.document.settings.get(system), normalised(own, shape, Place(), []))):
            block = merged(block, layer, shape)
        return block

    def settled(self, system: str, encounter: int | None) -> Block | None:
        """Those settings validated, since some defaults depend on other keys."""
        block = self.settings(system, encounter)
        with suppress(ScenarioError):
            return validated(SYSTEMS[system].settings, block, system, block)
        return None


def _stamp(path: Path) -> object:
    with suppress(OSError):
        return (status := path.stat()).st_mtime_ns, status.st_size
    return None
