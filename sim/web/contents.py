"""What a draft holds, read as the command line would, and as far as its faults allow."""

from contextlib import suppress
from typing import Any

from sim.errors import Fault, Place, ScenarioError, collected_warnings
from sim.fields.blocks import Block
from sim.fields.spellings import term
from sim.fields.tree import from_python
from sim.language.text import fold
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
    merged,
    normalised,
    read_documents,
    settings_shape,
    validated,
)
from sim.systems.registry import SYSTEMS
from sim.web.draft import Draft
from sim.web.editing import Key, Name, as_list, language_of, tree_of, value_at


class Contents:
    def __init__(self, draft: Draft) -> None:
        self.faults: list[Fault] = []
        self.tree: Any = None  # None if only its text can be edited
        self._encounters: list[Encounter] = []
        self._document = Document.empty(draft.path.name)
        with suppress(ScenarioError):
            self.tree = tree if isinstance(tree := tree_of(draft.text), dict) else None
        with draft.as_source() as source, collected_warnings() as self.warnings, collecting(self.faults):
            faults: list[Fault] = []
            documents = read_documents(source, faults)
            self._document = next(iter(documents), self._document)
            self._encounters = load_documents(documents, Selection(sweeps=False), faults, allow_none=True)
        self._known = KnownCreatures(self._document.creatures)

    def at(self, *keys: Key) -> Any:
        return value_at(self.tree, *keys)

    def spelled(self, word: str) -> str:
        """One of the format's words, in the file's language."""
        return term(word, language_of(self.tree))

    @property
    def encounter_names(self) -> list[str]:
        return [str(value_at(each, "name") or "?") for each in as_list(self.at("encounters"))]

    def encounters(self, index: int) -> list[Encounter]:
        """That encounter in each system that it runs in, without its sweep. Empty if the file has faults."""
        name = list(dict.fromkeys(each.name for each in self._encounters))[index : index + 1]
        return [each for each in self._encounters if each.name in name]

    def creature_names(self) -> list[str]:
        """The file's, then the built-in ones that it does not redefine."""
        built_in = (self.find(name) or name for name in built_in_bestiary().creatures)
        return list(dict.fromkeys([*self._document.creatures, *built_in]))

    def possible_foes(self, encounter: int) -> list[str]:
        party = {member.name for each in self.encounters(encounter) for member in each.party}
        return [name for name in self.creature_names() if name not in party and not self._is_hero(name)]

    def _is_hero(self, name: str) -> bool:
        block = self.block(name, "v2")
        return block is not None and block_shape("v2").model(block) is SYSTEMS["v2"].creatures["hero"]

    def party_and_rules(self, encounter: int) -> object:
        """All that threat points depend on: they hold for as long as this stays equal."""
        encounters = self.encounters(encounter)
        return self._document.creatures, self._document.settings, [(e.party, e.settings) for e in encounters]

    def find(self, text: Any) -> str | None:
        with suppress(ValueError):
            return self._known.find(text)
        return None

    def is_built_in(self, name: str) -> bool:
        return name not in self._document.creatures

    def label(self, name: str) -> str:
        """Users' names stay as they are; the bestiary's are ours to translate."""
        ours = (each for each in built_in_bestiary().creatures if name in (each, term(each, "fr")))
        return next((capitalised(term(each).replace("_", " ")) for each in ours), name)

    def fighter_label(self, name: str) -> str:
        """Copies of a creature have a number after its name."""
        creature, _space, number = name.rpartition(" ")
        return f"{self.label(creature)} {number}" if number.isdigit() else self.label(name)

    def key_of(self, name: str) -> Name:
        return Name(self.spelled(name) if self.is_built_in(name) else name)

    def free_name(self, name: str, taken: list[str]) -> str:
        folded = set(map(fold, taken))
        numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
        return next(each for each in (name, *numbered) if fold(each) not in folded)

    def block(self, name: str, system: str) -> Any:
        """A creature's keys in one system with `like` worked out, or None."""
        with suppress(ScenarioError, KeyError):
            return self._known.creature(name).get(system)
        return None

    def settings(self, system: str, encounter: int | None) -> Any:
        """The keys in force for the whole file, or for one encounter."""
        shape, block = settings_shape(system), default_settings(system)
        own = None if encounter is None else self.at("encounters", encounter, system)
        layers = (
            self._document.settings.get(system),
            normalised(from_python(own, Place()), shape, Place(), []),
        )
        for layer in filter(None, layers):
            block = merged(block, layer, shape)
        return block

    def settled(self, system: str, encounter: int | None) -> Block | None:
        """Those settings validated, since some defaults depend on other keys."""
        block = self.settings(system, encounter)
        with suppress(ScenarioError):
            return validated(SYSTEMS[system].settings, block, system, block)
        return None
