"""What made-up fights draw on: files that were read once, the reference creatures, and other blocks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sim.errors import Fault, Place, ScenarioError, collected_warnings
from sim.fields.blocks import Block
from sim.fields.tree import Map, entries_of, from_python, given_twice
from sim.scenario.encounters.ambiguities import idle_bestiaries
from sim.scenario.encounters.changes import Changes, by_part, on_creature
from sim.scenario.encounters.creature_checker import level_of
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.encounters.known import KnownCreatures
from sim.scenario.encounters.loading import Source, load_documents, read_documents
from sim.scenario.encounters.selection import Selection, fit, several
from sim.scenario.encounters.sides import changed_side
from sim.scenario.encounters.template_reader import TemplateReader
from sim.scenario.reading.documents import ABILITIES, Document, built_in_bestiary, identity, redefine, shipped
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import normalised
from sim.scenario.validating.validation import collecting
from sim.systems.registry import SYSTEMS

_MADE_UP = "(made up)"
_NOWHERE = Place()


@dataclass(frozen=True, eq=False)
class Scenario:
    """Files that were read and checked, with the options that choose and change their encounters."""

    documents: Sequence[Document]
    selection: Selection

    @classmethod
    def load(cls, source: Source, selection: Selection) -> tuple["Scenario", list[Encounter]]:
        """With the encounters that `load` gives."""
        faults: list[Fault] = []
        documents = read_documents(source, faults)
        return cls(documents, selection), load_documents(documents, selection, faults)

    @classmethod
    def open(cls, source: Source | None, selection: Selection) -> "Scenario":
        """For made-up fights alone, which need no encounter, nor even a file."""
        faults: list[Fault] = []
        documents = [Document.empty("")] if source is None else read_documents(source, faults)
        load_documents(documents, Selection(sweeps=False), faults, allow_none=True)
        return cls(documents, selection)

    def refuse_idle_bestiaries(self) -> None:
        """For a command that takes one encounter, and so does not pool the files' creatures."""
        if faults := list(idle_bestiaries(self.documents)):
            raise ScenarioError(faults)

    @property
    def systems(self) -> list[str]:
        return self.selection.systems

    @cached_property
    def written(self) -> list[Encounter]:
        """Every encounter as it is written: no sweep, and no option."""
        return self._as_written(None)

    @cached_property
    def chosen(self) -> list[Encounter]:
        """Those of them that `--encounter` names, or all."""
        return self._as_written(names) if (names := several(self.selection.encounter)) else self.written

    def _as_written(self, names: list[str] | None) -> list[Encounter]:
        with collected_warnings():  # they were given as the files were read
            selection = Selection(encounter=names, sweeps=False)
            return load_documents(list(self.documents), selection, [], allow_none=not names)

    @cached_property
    def creatures(self) -> list[str]:
        """Those that the files define, include or fight; or else the built-in ones with no ability."""
        defined = [name for document in self.documents for name in document.creatures]
        fought = [name for each in self.written for name in each.template.foes]
        ours = (name for name, each in built_in_bestiary().creatures.items() if "abilities" not in each)
        return list(dict.fromkeys([*defined, *fought] or ours))

    def grounds(self, encounter: Encounter | None = None) -> dict[str, Template]:
        """By system, a template under that encounter's settings, or else the first file's, whose sides are
        still to be given. It knows every file's creatures, its own file's winning, and the references."""
        home = next((each for each in self.documents if encounter and each.source == encounter.file), None)
        home, creatures = home or self.documents[0], Map(_NOWHERE)
        for document in (*sorted(self.documents, key=lambda each: each.source), home):
            creatures.take(document.creatures)
        blank = (from_python({"name": _MADE_UP}, _NOWHERE), _NOWHERE)
        pooled = replace(
            home,
            creatures=_with_references(creatures),
            abilities=self._abilities,
            encounters=[*home.encounters, blank],
        )
        name = encounter.name if encounter else _MADE_UP
        return {
            each.system: on_neutral_ground(each) for each in _in_every_system(pooled) if each.name == name
        }

    @cached_property
    def _abilities(self) -> Map:
        """Those of every file. Creatures that fight together must mean one thing by a name."""
        pooled, names = Map(_NOWHERE), dict[str, str]()
        for document in sorted(self.documents, key=lambda each: each.source):
            for name, ability in document.abilities.items():
                first, place = (
                    names.setdefault(identity(name, ABILITIES), name),
                    document.abilities.places[name],
                )
                if pooled.get(first, ability) != ability:
                    raise ScenarioError([given_twice(name, place, pooled.places[first])])
                pooled.put(first, ability, place)
        return pooled

    def own_rows(self, system: str, table: str) -> dict[str, str]:
        """Those that the files give that table, each with its name as the designer wrote it."""
        blocks = (document.settings.get(system) or {} for document in self.documents)
        return {str(row): getattr(row, "written", row) for block in blocks for row in block.get(table) or ()}

    def in_every_system(self) -> list[Template]:
        """The files' encounters, be there a creature with no block for the system."""
        return [template for document in self.documents for template in _in_every_system(document)]

    def changes(self, templates: Sequence[Template], *, strict: bool = True) -> dict[Template, Changes]:
        """What `--set` changes in each. If `strict`, a bad value or a path that fits none is an error."""
        faults: list[Fault] = []
        fitted = fit(self.selection.overrides, templates, "--set", faults)
        for template, changes in fitted.items():
            names = template.listed(changes, *schema.CAMPS)
            reached = (name for name in names for side in schema.SIDES if on_creature(changes, name, side))
            blocks_of(template, changes, reached, faults)
        if faults and strict:
            raise ScenarioError(dict.fromkeys(faults))
        return fitted


def _in_every_system(document: Document) -> list[Template]:
    encounters = []
    for written, place in document.encounters:
        block = normalised(written, schema.encounter_shape(), place, [])
        block = block.only(key for key in block if key != "sweep")
        block.put("system", from_python(list(SYSTEMS), place), place)
        encounters.append((block, place))
    return TemplateReader(replace(document, encounters=encounters), []).templates()


def on_neutral_ground(template: Template) -> Template:
    """Without the surprise and the round limit that are written in its encounter."""
    return replace(template, situation=Map(_NOWHERE))


def _with_references(creatures: Map) -> Map:
    return redefine(shipped("references.yaml").creatures.copy(), creatures)


def _knowing(template: Template, creatures: Map) -> Template:
    return replace(template, validator=template.validator.knowing(KnownCreatures(creatures)))


def with_references(template: Template) -> Template:
    return _knowing(template, _with_references(template.validator.creatures.own))


def with_blocks(
    template: Template, blocks: Mapping[str, Mapping[str, object]], like: Mapping[str, str]
) -> Template:
    """Each name stands for the creature that it is `like`, or else itself, with that block in this system.
    An empty block leaves it the one that it has."""
    known = template.validator.creatures
    creatures = known.own.copy()
    for name, block in blocks.items():
        before = known.creature(like.get(name, name))
        creature = before.only(key for key in before if key != "like")
        if block:
            creature.put(template.system, from_python(block, _NOWHERE), _NOWHERE)
        creatures.put(name, creature, _NOWHERE)
    return _knowing(template, creatures)


def blocks_of(
    template: Template, changes: Changes, names: Iterable[str], faults: list[Fault]
) -> dict[str, Block]:
    """The validated blocks of those who have one in its system, as the changes leave them."""
    faults += template.validator.settings(
        template.system, template.settings, by_part(changes)["settings"]
    ).faults
    blocks = {}
    for name in names:
        with collecting(faults):
            if template.has_block(name, template.system):
                blocks[name] = template.block_of(name, changes)
    return blocks


def is_hero(template: Template, name: str) -> bool:
    """Whether its V2 block is a hero's."""
    block = template.validator.creatures.creature(name).get("v2")
    return block is not None and schema.block_shape("v2").model(block) is SYSTEMS["v2"].creatures["hero"]


def party_of(template: Template, changes: Changes) -> dict[str, int]:
    """Its party's counts, as the changes leave them."""
    faults: list[Fault] = []
    counts = changed_side(template.party, by_part(changes)["party"], ("party",), template.validator, faults)
    if faults:
        raise ScenarioError(faults)
    return {name: count for name, count in counts.items() if count}


def level(template: Template, name: str) -> int | None:
    return level_of(template.validator.creatures.creature(name))


def beside_blocks(template: Template, name: str) -> tuple[dict[str, object], dict[str, Block]]:
    """A creature's level, tags and abilities, and the definitions that the file gives those."""
    known, kit = template.validator.abilities, template.validator.outfit(name, template.system).kit
    creature = template.validator.creatures.creature(name)
    lists = {key: [each for each, _place in entries_of(*creature.at(key))] for key in schema.TRAITS}
    keys: dict[str, object] = {
        key: value for key, value in {"level": level_of(creature), **lists}.items() if value not in (None, [])
    }
    return keys, {each.name: each.ability for each in kit.own + kit.gifts if each.name in known.own}
