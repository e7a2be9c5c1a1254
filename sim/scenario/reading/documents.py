"""A file with its includes: its creatures, its settings, and its encounters as written."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import spelled, spellings
from sim.fields.tree import Map, entries_of, given_twice, too_deep
from sim.language import _, listing
from sim.language.text import cycle_of, fold, nearest, shown
from sim.scenario.reading import files
from sim.scenario.reading.dnd_figures import check_figures
from sim.scenario.reading.in_place import Definitions
from sim.scenario.reading.published.earlier import mend_earlier_import
from sim.scenario.reading.sheets import SHEET_SUFFIXES, read_sheet
from sim.scenario.reading.yaml_reader import read_yaml
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import CLOSE, Keys, merged, normalised
from sim.scenario.validating.validation import collecting, fault_at
from sim.systems.registry import SYSTEMS

# A file that has one of these was written for us.
_TELLING_KEYS = ("creatures", "abilities", "house_rules", "grades", *SYSTEMS, *schema.SIDES)


@dataclass
class Document:
    """Everything here is normalised, and not yet validated."""

    source: str
    creatures: Map
    abilities: Map  # those that were written in place too
    settings: Map  # `grades`, `house_rules`, and a block for each system
    encounters: list[tuple[Any, Place]] = field(default_factory=list)
    unread: set[Fault] = field(default_factory=set)  # warnings, of what was passed over or looks wrong
    included: set[Path] = field(default_factory=set)  # at any depth
    awaited: frozenset[str] = frozenset()  # its sheets' cells of abilities, which may name undefined ones

    @classmethod
    def empty(cls, source: str) -> "Document":
        return cls(source, Map(Place(source)), Map(Place(source)), Map(Place(source)))

    def take(self, other: "Document") -> None:
        """Lay that one over what it has."""
        redefine(self.creatures, other.creatures)
        redefine(self.abilities, other.abilities, ABILITIES)
        self.settings = merged(self.settings, other.settings, schema.file_shape())
        self.awaited |= other.awaited


class Family(NamedTuple):
    """Things that a file defines by name, over the built-in ones, and that may be `like` one another."""

    key: str
    file: str
    shape: Callable[[], Keys]

    def of(self, document: Document) -> Map:
        defined: Map = getattr(document, self.key)
        return defined

    @property
    def built_in(self) -> Map:
        return self.of(shipped(self.file))


CREATURES = Family("creatures", "bestiary.yaml", schema.creature_shape)
ABILITIES = Family("abilities", "abilities.yaml", schema.ability_shape)


@lru_cache(maxsize=65_536)
def identity(name: str, family: Family = CREATURES) -> str:
    """What all the spellings of a name share. A built-in one has a French name too."""
    return spelled(name, family.built_in) or fold(name)


def is_like_itself(name: str, defined: Map, family: Family = CREATURES) -> bool:
    like = defined[name].get("like")
    return isinstance(like, str) and (
        like == name or (like not in defined and identity(like, family) == identity(name, family))
    )


def redefine(older: Map, newer: Map, family: Family = CREATURES) -> Map:
    """Each newer one replaces its namesake in any spelling, or is laid over it if it is `like` it."""
    namesakes = {identity(name, family): name for name in older if name not in newer} if newer else {}
    for written, block in newer.items():
        is_new = namesakes and written not in older
        name = namesakes.pop(identity(written, family), written) if is_new else written
        if name in older and is_like_itself(written, newer, family):
            block = merged(older[name], block.only(key for key in block if key != "like"), family.shape())
        older.put(name, block, newer.places[written])
    older.unread |= newer.unread
    return older


class DocumentReader:
    """Reads each file once, and adds what is wrong with it to `faults`."""

    def __init__(self, faults: list[Fault]) -> None:
        self._faults = faults
        self._read: dict[Path, Document] = {}
        self._reading: list[Path] = []
        self.unused: dict[Path, Fault] = {}  # a warning for each file that holds more than was taken from it

    def read(self, path: Path) -> Document:
        """Raises ScenarioError if nothing can be made of the file."""
        if cause := files.missing(path):
            raise files.refuse(path, cause)
        if (file := path.resolve()) not in self._read:
            unread: list[Fault] = []
            self._read[file] = self._from_file(self._tree(path, unread), path)
            self._read[file].unread.update(unread)
        return self._read[file]

    def read_if_scenario(self, path: Path) -> Document | None:
        """For a file found in a folder, which may be empty or have nothing to do with us."""
        faults: list[Fault] = []
        tree = read_yaml(files.read_text(path), str(path), faults)
        encounters = spellings(["encounters"])
        if isinstance(tree, Map) and any(nearest(key, encounters, CLOSE) for key in tree):
            self._faults += faults
            if (document := self._from_file(tree, path)).encounters:
                return document
        keys = (key for block, _place in entries_of(tree, Place()) if isinstance(block, Map) for key in block)
        if path.resolve() not in self._read and any(spelled(key, _TELLING_KEYS) for key in keys):
            message = _("this file is passed over: it has no list of encounters, and no scenario includes it")
            self.unused[path.resolve()] = Fault(Place(str(path)), message)
        return None

    def _from_file(self, tree: Any, path: Path) -> Document:
        self._reading.append(path.resolve())
        try:
            return self.from_tree(tree, str(path), path.parent)
        finally:
            self._reading.pop()

    def _tree(self, path: Path, unread: list[Fault]) -> Any:
        # Notepad saves `fight.yaml` as `fight.yaml.txt`.
        is_yaml = path.name.lower().removesuffix(".txt").endswith(files.YAML_SUFFIXES)
        if path.suffix.lower() in SHEET_SUFFIXES and not is_yaml:
            return read_sheet(path, self._faults, unread)
        files.refuse_unreadable_sheet(path)
        tree = read_yaml(text := files.read_text(path), str(path), self._faults)
        unread += mend_earlier_import(text, tree)
        if tree is None:
            raise files.refuse(path, _("the file is empty: sim init writes one to start from"))
        return tree

    def from_tree(self, tree: Any, source: str, folder: Path) -> Document:
        if not isinstance(tree, Map):
            message = _("expected keys such as creatures and encounters, not {value}", value=shown(tree))
            raise ScenarioError([Fault(Place(source, 1), message)])
        _check_format(tree, self._faults)
        top: Map = normalised(tree, schema.file_shape(), tree.place, self._faults)
        document = Document.empty(source)
        for name, place in entries_of(*top.at("include")):
            included = None
            with collecting(self._faults, place, "include"):
                included = self._include(name, folder)
                for family in (CREATURES, ABILITIES):
                    self._note_namesakes(family, document, included, place)
                document.take(included)
                document.unread |= included.unread
                document.included |= {Path(included.source).resolve(), *included.included}
            document.creatures.unread |= included is None
            document.abilities.unread |= included is None
        abilities = Definitions(*top.at("abilities"), self._faults)
        included_names = {identity(name, ABILITIES) for name in document.abilities}
        document.take(own := self._own(top, source, abilities))
        self._faults += _taken_over(document, abilities, included_names)
        check_figures(own.creatures, self._faults, document.unread)
        document.encounters = own.encounters
        return document

    def _own(self, top: Map, source: str, abilities: Definitions) -> Document:
        """What a file holds itself."""
        settings = top.only(key for key in (*SYSTEMS, "grades", "house_rules") if top.get(key) is not None)
        creatures = self._creatures(*top.at("creatures"))
        abilities.take_from_house_rules(settings.get("house_rules"), "")
        for name, creature in creatures.items():
            abilities.take_from_creature(name, creature)
        written = self._encounters(*top.at("encounters"))
        encounters = [(abilities.take_from_encounter(each), place) for each, place in written]
        cells = frozenset(str(entry) for entry, place in _listed(creatures) if place.column)
        return Document(source, creatures, abilities.found, settings, encounters, awaited=cells)

    def _include(self, name: Any, folder: Path) -> Document:
        path = _included_path(name, folder)
        if (file := path.resolve()) in self._reading:
            cycle = [each.name for each in (*self._reading[self._reading.index(file) :], path)]
            raise ValueError(_("these files include one another in a cycle: {cycle}", cycle=cycle_of(cycle)))
        if len(self._reading) >= limits.DEPTH:
            raise ValueError(too_deep())
        document = self.read(path)
        self.unused.pop(file, None)
        if document.encounters:
            message = _("its encounters are not run: an included file gives only its creatures and settings")
            self.unused[file] = Fault(Place(str(path)), message)
        return document

    def _note_namesakes(self, family: Family, document: Document, included: Document, place: Place) -> None:
        """Those that an earlier include has too."""
        earlier, later = family.of(document), family.of(included)
        others = {identity(name, family): name for name in earlier if name not in later}
        replaced = []
        for name, block in later.items():
            other = name if name in earlier else others.get(identity(name, family))
            if other is None or block == earlier[other] or is_like_itself(name, later, family):
                continue
            if other == name:
                replaced.append(name)
                continue
            message = _(
                "{name} could be the {other} of {first}, or another one: "
                "to replace it, spell both alike; to keep both, rename one",
                name=shown(name),
                other=shown(other),
                first=earlier.places[other],
            )
            self._faults.append(Fault(later.places[name], message))
        if replaced:
            message = _(
                "{file} is included later, so it replaces {names}",
                file=shown(Path(included.source).name),
                names=listing(map(shown, replaced)),
            )
            document.unread.add(Fault(place, message))

    def _creatures(self, written: Any, place: Place) -> Map:
        creatures = Map(place)
        creatures.unread = getattr(written, "unread", False)
        if not isinstance(written, Map):
            creatures.unread = not (written is None or (isinstance(written, list) and not written))
            if creatures.unread:
                self._faults.append(fault_at(None, (), "creatures", values.not_a_block(written), place))
            return creatures
        for text, creature in written.items():
            place = written.places[text]
            with collecting(self._faults, place):
                name = values.name(text)
                if name in creatures:
                    raise ScenarioError([given_twice(name, place, creatures.places[name])])
                creatures.put(name, self._creature(creature, place), place)
        return creatures

    def _creature(self, written: Any, place: Place) -> Map:
        before = len(self._faults)
        creature: Map | None = normalised(written, schema.creature_shape(), place, self._faults)
        if creature is None:
            return Map(place)
        # If all its keys were refused, that it has no block is no news.
        creature.unread |= len(self._faults) > before and not any(creature.values())
        return creature

    def _encounters(self, written: Any, place: Place) -> list[tuple[Any, Place]]:
        spelled_keys = schema.encounter_shape().spellings
        if isinstance(written, Map) and written and not any(fold(key) in spelled_keys for key in written):
            message = _(
                "encounters is a list: start each with '- name:', not {value}",
                value=shown(next(iter(written))),
            )
            self._faults.append(Fault(place, message))
            return []
        return entries_of(written, place)


def _listed(creatures: Map) -> list[tuple[Any, Place]]:
    """The entries of their lists of abilities."""
    blocks = list(creatures.values())
    blocks += [each[system] for each in blocks for system in SYSTEMS if each.get(system)]
    return [each for block in blocks for each in entries_of(*block.at("abilities"))]


def _taken_over(document: Document, own: Definitions, included: set[str]) -> Iterator[Fault]:
    """An ability written in place, under a name that others list, would change theirs too."""
    taken = {
        key: name
        for name in own.left.values()
        if (key := identity(name, ABILITIES)) in included or key in ABILITIES.built_in
    }
    if not taken:
        return
    entries = _listed(document.creatures)
    if rules := document.settings.get("house_rules"):
        entries += (each for side in rules for each in entries_of(*rules.at(side)))
    for entry, place in entries:
        if id(entry) not in own.left and (name := taken.pop(identity(str(entry), ABILITIES), None)):
            message = _(
                "{name} would also replace the ability listed at {other}: "
                "for that, define it under abilities; otherwise give it another name",
                name=shown(name),
                other=place,
            )
            yield Fault(own.found.places[name], message)


def _included_path(name: Any, folder: Path) -> Path:
    """As written, or as another system would have: with its other slashes, or its accents apart."""
    portable = values.name(name).replace("\\", "/")
    for spelling in (str(name), portable, unicodedata.normalize("NFD", portable)):
        if not files.missing(folder / spelling):
            return folder / spelling
    raise ValueError(files.missing(folder / portable))


def _check_format(tree: Map, faults: list[Fault]) -> None:
    """A newer file is refused before anything else, since its other keys may be unknown too."""
    for key in (key for key in tree if fold(key) == "format" and tree[key] is not None):
        version = schema.FORMAT
        with collecting(faults, tree.places[key], "format"):
            version = values.whole(tree[key], 1)
        if version > schema.FORMAT:
            message = _(
                "this file is in format {value}, and this version reads up to {known}: update Escarmouche",
                value=version,
                known=schema.FORMAT,
            )
            raise ScenarioError([Fault(tree.places[key], message)])


def built_in_bestiary() -> Document:
    """The built-in creatures."""
    return shipped(CREATURES.file)


def built_in_abilities() -> Document:
    return shipped(ABILITIES.file)


@cache
def shipped(name: str) -> Document:
    """A file of `sim.data`."""
    faults: list[Fault] = []
    tree = read_yaml(schema.data_text(name), name, faults)
    document = DocumentReader(faults).from_tree(tree, name, Path())
    assert not faults, faults
    return document
