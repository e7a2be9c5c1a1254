"""The party of a file, and the foes that it may meet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sim.asking.options import Names, option, read_systems
from sim.errors import Fault, Place, ScenarioError
from sim.fields.blocks import Block
from sim.fields.spellings import term
from sim.fields.tree import Map, from_python
from sim.language import _
from sim.language.text import shown
from sim.questions.shared.arena import Arena, with_random_picks
from sim.scenario import (
    SIDES,
    Changes,
    Document,
    Encounter,
    KnownCreatures,
    Selection,
    Source,
    Template,
    TemplateReader,
    block_shape,
    built_in_bestiary,
    collecting,
    counts_of,
    encounter_shape,
    fit,
    load_documents,
    load_quietly,
    normalised,
    read_documents,
    several,
)
from sim.systems.registry import SYSTEMS

BUILT_IN_PARTY = ("militiaman", "warrior", "duelist", "archer")
_MOST_HEROES = 6  # more than this in a file with no encounter are a list to choose from, not a party
_MADE_UP = "(mix)"
_NOWHERE = Place()


@dataclass(frozen=True, eq=False)
class Game:
    """What the files give, in every system."""

    documents: Sequence[Document]
    home: Document  # the party's file, with the other files' creatures under its own
    party: Mapping[str, int]
    foes: Sequence[str]
    first: Sequence[Encounter]  # the party's encounter in each of its systems; empty if there is none
    overrides: Mapping[str, object] | None = None
    final: frozenset[tuple[str, str]] = frozenset()  # creatures and systems that --set no longer reaches

    @classmethod
    def open(
        cls,
        source: Source | None,
        foes: Names = None,
        overrides: Mapping[str, object] | None = None,
        encounter: Names | Encounter = None,
    ) -> "Game":
        """With no source, the built-in party and bestiary."""
        faults: list[Fault] = []
        documents = [Document.empty("")] if source is None else read_documents(source, faults)
        written = load_documents(documents, Selection(sweeps=False), faults, allow_none=True)
        chosen = written
        if isinstance(encounter, Encounter):
            chosen = [each for each in written if (each.file, each.name) == (encounter.file, encounter.name)]
        elif several(encounter):
            if not written:
                raise ScenarioError([Fault(Place("--encounter"), _("there is no encounter here"))])
            chosen = load_quietly(documents, Selection(encounter=encounter, sweeps=False))
        first = [each for each in chosen if (each.file, each.name) == (chosen[0].file, chosen[0].name)]
        home = next((each for each in documents if first and each.source == first[0].file), documents[0])
        creatures = Map(_NOWHERE)
        for document in (*documents, home):
            creatures.take(document.creatures)
        known = KnownCreatures(creatures)
        fought = [name for each in written for name in each.template.foes]
        brought = list(dict.fromkeys([*creatures, *fought] or built_in_bestiary().creatures))
        heroes = [name for name in brought if _is_hero(known, name)]
        party = dict.fromkeys(
            heroes if 0 < len(heroes) <= _MOST_HEROES else map(known.name, BUILT_IN_PARTY), 1
        )
        party = counts_of(first[0].party) if first else party
        others = [name for name in brought if name not in party and name not in heroes]
        named = _named(foes, known) if several(foes) else others
        if not named:
            raise ScenarioError(_("there is no foe here: define some, or name built-in ones with --foes"))
        return cls(documents, replace(home, creatures=creatures), party, named, first, overrides)

    def arenas(self, system: Names = None) -> tuple[list[Arena], dict[str, str]]:
        """One for each system that can be played, and why each other cannot. It is an error if none can."""
        arenas, left_out = [], {}
        for name, (template, changes) in self._templates(read_systems(system)).items():
            try:
                arenas.append(self._arena(template, changes))
            except ScenarioError as error:
                left_out[name] = error.faults[0].message
        if not arenas:
            raise ScenarioError(Fault(_NOWHERE, f"{name.upper()}: {why}") for name, why in left_out.items())
        return arenas, left_out

    def is_built_in(self, name: str) -> bool:
        return name not in self.home.creatures

    def label(self, name: str) -> str:
        """Users' names stay as they are; the bestiary's are ours to translate."""
        return term(name) if self.is_built_in(name) else name

    def blocks(self, system: str) -> dict[str, Block]:
        """Those of the party and foes that have one in that system, as --set leaves them."""
        return _blocks(*self._templates([system])[system], (*self.party, *self.foes), [])

    def with_blocks(
        self, system: str, blocks: Mapping[str, Mapping[str, object]], *, final: bool = False
    ) -> "Game":
        """With those creatures' blocks in place of the ones that they have, or lack, in that system."""

        def changed(document: Document) -> Document:
            known, newer = KnownCreatures(self.home.creatures), Map(_NOWHERE)
            for name, block in blocks.items():
                creature = known.creature(name).only(SYSTEMS)
                creature.put(system, from_python(block, _NOWHERE), _NOWHERE)
                newer.put(name, creature, _NOWHERE)
            return replace(document, creatures=document.creatures.copy().take(newer))

        documents, settled = list(map(changed, self.documents)), {(name, system) for name in blocks if final}
        return replace(self, documents=documents, home=changed(self.home), final=self.final | settled)

    def own_encounters(self) -> list[Encounter]:
        """The files' encounters in every system that their creatures allow, without their sweeps."""
        templates = []
        for document in self.documents:
            written = [(_in_any_system(encounter, place), place) for encounter, place in document.encounters]
            templates += TemplateReader(replace(document, encounters=written), []).templates()
        encounters = []
        for template, changes in self._changes(templates, []).items():
            with collecting([]):  # it was sound as written, so this is a system that it was not meant for
                encounters.append(with_random_picks(template.build(changes)))
        return encounters

    def _changes(self, templates: Sequence[Template], faults: list[Fault]) -> dict[Template, Changes]:
        return {
            template: tuple(
                each for each in changes if (each.target.creature, each.target.system) not in self.final
            )
            for template, changes in fit(self.overrides or {}, templates, "--set", faults).items()
        }

    def _templates(self, systems: Iterable[str]) -> dict[str, tuple[Template, Changes]]:
        """The party against all the foes, on neutral ground, with what --set changes there."""
        reader = TemplateReader(replace(self.home, creatures=self.home.creatures.copy()), [])
        faults, empty = list[Fault](), Map(_NOWHERE)
        settings = reader.settings | {each.system: each.template.settings for each in self.first}
        templates = [
            Template(
                reader.validator, _MADE_UP, name, _NOWHERE, empty, empty, empty, settings[name]
            ).with_sides(self.party, dict.fromkeys(self.foes, 1))
            for name in SYSTEMS
        ]
        changes = self._changes(templates, faults)
        if any(_on("foes", each) for each in changes.values()):
            faults.append(Fault(Place("--set"), _("the foes are mixed for you: choose them with --foes")))
        for template, own in changes.items():  # so that a bad --set is an error, not a foe left out
            _blocks(template, own, [each.target.creature or "" for each in _on("creature", own)], faults)
        if faults:
            raise ScenarioError(faults)
        return {each.system: (each, changes[each]) for each in templates if each.system in systems}

    def _arena(self, template: Template, changes: Changes) -> Arena:
        system, known = template.system, template.validator.creatures
        for name in self.party:
            if known.creature(name).get(system) is None:
                raise ScenarioError(
                    _("{name}, of the party, has no {system} block", name=shown(name), system=system)
                )
        duels, unusable = {}, {}
        for name in self.foes:
            try:
                if known.creature(name).get(system) is None:
                    raise ScenarioError(_("no {system} block", system=system))
                duels[name] = template.with_sides(self.party, {name: 1}).build(changes)
            except ScenarioError as error:
                unusable[name] = error.faults[0].message
        if not duels:
            raise ScenarioError(_("no foe can be used ({reason})", reason=unusable[self.foes[0]]))
        duel = next(iter(duels.values()))
        kept = tuple(each for each in changes if each.target.part not in SIDES)
        sample = with_random_picks(
            duel.template.with_sides(counts_of(duel.party), counts_of(duel.foes)).build(kept)
        )
        return Arena(sample, {name: each.foes[0].creature for name, each in duels.items()}, unusable)


def _blocks(
    template: Template, changes: Changes, names: Iterable[str], faults: list[Fault]
) -> dict[str, Block]:
    validator, system, blocks = template.validator, template.system, {}
    settings = validator.settings(system, template.settings, _on("settings", changes))
    faults += settings.faults
    for name in names:
        if validator.creatures.creature(name).get(system) is not None:
            own = tuple(each for each in _on("creature", changes) if each.target.creature == name)
            with collecting(faults):
                blocks[name] = validator.fighter(name, system, "party", settings, own)[0]
    return blocks


def _on(part: str, changes: Changes) -> Changes:
    return tuple(change for change in changes if change.target.part == part)


def _in_any_system(written: Any, place: Place) -> Map:
    block: Map = normalised(written, encounter_shape(), place, [])
    return block.only(key for key in block if key not in ("system", "sweep"))


def _is_hero(known: KnownCreatures, name: str) -> bool:
    block = known.creature(name).get("v2")
    return block is not None and block_shape("v2").model(block) is SYSTEMS["v2"].creatures["hero"]


def _named(foes: Names, known: KnownCreatures) -> list[str]:
    """From `A,B` or a list. A name that itself holds a comma is found whole."""
    names = []
    for text in several(foes):
        parts = [text] if option("foes", known.find, text) else filter(str.strip, str(text).split(","))
        names += [option("foes", known.name, part) for part in parts]
    return list(dict.fromkeys(names))
