"""Encounters that an analysis makes up, from the reference creatures or a designer's own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from sim.errors import Fault, Place, ScenarioError, collected_warnings
from sim.fields.tree import Map, from_python
from sim.language import _
from sim.language.text import fold, shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.changes import Change, Target
from sim.scenario.encounters.encounter import Encounter, counts_of
from sim.scenario.encounters.known_creatures import KnownCreatures
from sim.scenario.encounters.loading import Source, load_documents, read_documents
from sim.scenario.encounters.selection import Selection, several
from sim.scenario.reading.documents import Document, redefine, shipped
from sim.scenario.validating import schema

HERO, FIGHTER = "reference_hero", "reference_fighter"
OPPONENT, BOSS = "reference_opponent", "reference_boss"
_MADE_UP = "(reference)"
_REFERENCES = "references.yaml"
_NOWHERE = Place()

Counts = Mapping[str, int]


def with_references(document: Document, encounters: Sequence[Mapping[str, Any]]) -> Document:
    """The document with more encounters, which may name the reference creatures."""
    creatures = redefine(shipped(_REFERENCES).creatures.copy(), document.creatures)
    place = Place(document.source)
    added = [(from_python(encounter, place), place) for encounter in encounters]
    return replace(document, creatures=creatures, encounters=[*document.encounters, *added])


def load_quietly(documents: list[Document], selection: Selection) -> list[Encounter]:
    """For made-up encounters, in which a harmless side is no slip of the designer's."""
    with collected_warnings():
        return load_documents(documents, selection, [])


class EncounterMaker:
    """A fight whose sides, creatures and settings an analysis varies: a series' first, and without allies."""

    def __init__(self, encounter: Encounter, more: Sequence[Change] = ()) -> None:
        self.system, self.is_reference = encounter.system, encounter.name == _MADE_UP
        self.party, self.foes = counts_of(encounter.party), counts_of(encounter.fights[0].foes)
        changes = dict.fromkeys([*encounter.changes, *more])
        self._kept = tuple(
            each for each in changes if each.target.part not in schema.CAMPS and not each.target.step
        )
        self.written = self.encounter = encounter
        if encounter.is_series or encounter.allies:
            self.encounter = self.build()
        self._change = cache(Change.setting)  # the same object each time, so that what it builds is cached

    @classmethod
    def open(
        cls, source: Source | None, selection: Selection, system: str, party: Counts, foes: Counts
    ) -> "EncounterMaker":
        """The source's first encounter in that system, or else those reference sides under its settings."""
        if others := [each for each in several(selection.system) if fold(str(each)) not in ("", system)]:
            message = _("this command is about {system}, not {value}", system=system, value=shown(others[0]))
            raise ScenarioError([Fault(Place("--system"), message)])
        faults: list[Fault] = []
        documents = [Document.empty("")] if source is None else read_documents(source, faults)
        made_up = {"name": _MADE_UP, "system": system, "party": party, "foes": foes}
        names = several(selection.encounter)
        chosen = Selection(selection.overrides, names and [*names, _MADE_UP], system, sweeps=False)
        encounters = load_documents([with_references(each, [made_up]) for each in documents], chosen, faults)
        first = next((each for each in encounters if each.name != _MADE_UP), encounters[0])
        reference = next(each for each in encounters if each.name == _MADE_UP and each.file == first.file)
        return cls(first, [change for change in reference.changes if change.target.part == "creature"])

    @classmethod
    def with_reference_foes(cls, encounter: Encounter) -> "EncounterMaker":
        """That encounter, whose party may then meet the reference creatures."""
        own = encounter.template.validator
        creatures = KnownCreatures(redefine(shipped(_REFERENCES).creatures.copy(), own.creatures.own))
        template = replace(encounter.template, validator=BlockValidator(own.source, creatures, own.grades))
        return cls(template.build(encounter.changes))

    def on_neutral_ground(self) -> "EncounterMaker":
        """Without the surprise and the round limit that are written in its encounter."""
        template = replace(self.encounter.template, situation=Map(_NOWHERE))
        return EncounterMaker(template.build(self.encounter.changes), self._kept)

    def stat(self, creature: str, key: str, value: object) -> Change:
        return self._change(Target("creature", (key,), self.system, creature), value, _NOWHERE)

    def setting(self, *keys: str, value: object) -> Change:
        return self._change(Target("settings", keys, self.system), value, _NOWHERE)

    def build(self, *changes: Change, party: Counts | None = None, foes: Counts | None = None) -> Encounter:
        template = self.encounter.template.with_sides(party or self.party, foes or self.foes)
        return template.build(self._kept + changes)

    def tell_apart(self, name: str) -> None:
        """If that creature is among the foes too, put a twin in its place, whom changes to it leave alone."""
        if name in self.foes:
            creatures, twin = self.encounter.template.validator.creatures, f"{name} ({_('foe')})"
            creatures.own.put(twin, creatures.creature(name), _NOWHERE)
            self.foes = {twin if foe == name else foe: count for foe, count in self.foes.items()}
            self._kept += tuple(
                replace(change, target=change.target._replace(creature=twin))
                for change in self._kept
                if change.target.creature == name
            )
