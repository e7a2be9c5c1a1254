"""A file with its includes: its creatures, its settings, and its encounters as written."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.text import clean_name, nearest, shown
from sim.language import _
from sim.scenario import files, schema
from sim.scenario.shapes import merged, normalised
from sim.scenario.sheets import SHEET_SUFFIXES, read_sheet
from sim.scenario.tree import Map, entries_of
from sim.scenario.validation import collecting
from sim.scenario.yaml_reader import given_twice, read_yaml
from sim.systems.registry import SYSTEMS


@dataclass
class Document:
    """Everything here is normalised, and not yet validated."""

    source: str
    creatures: Map
    settings: Map  # `grades`, and a block for each system
    encounters: list[tuple[Any, Place]] = field(default_factory=list)
    whole: bool = True  # false if an include could not be read, so that creatures may be missing

    @classmethod
    def empty(cls, source: str) -> "Document":
        return cls(source, Map(Place(source)), Map(Place(source)))

    def take(self, creatures: Map, settings: Map) -> None:
        """Lay these over what it has. A creature replaces its namesake."""
        self.creatures.update(creatures)
        self.creatures.places.update(creatures.places)
        self.settings = merged(self.settings, settings, schema.file_shape())


class DocumentReader:
    """Reads each file once, and adds what is wrong with it to `faults`."""

    def __init__(self, faults: list[Fault]) -> None:
        self._faults = faults
        self._read: dict[Path, Document] = {}
        self._reading: list[Path] = []

    def read(self, path: Path) -> Document:
        """Raises ScenarioError if nothing can be made of the file."""
        if cause := files.missing(path):
            raise files.refuse(path, cause)
        identity = path.resolve()
        if identity not in self._read:
            self._reading.append(identity)
            try:
                self._read[identity] = self.from_tree(self._tree(path), str(path), path.parent)
            finally:
                self._reading.pop()
        return self._read[identity]

    def read_if_scenario(self, path: Path) -> Document | None:
        """For a file found in a folder, which may be empty or have nothing to do with us."""
        faults: list[Fault] = []
        tree = read_yaml(files.read_text(path), str(path), faults)
        encounters = {
            spelling: key for spelling, key in schema.file_shape().spellings.items() if key == "encounters"
        }
        if not isinstance(tree, Map) or not any(nearest(key, encounters, cutoff=0.8) for key in tree):
            return None
        self._faults += faults
        self._reading.append(path.resolve())
        try:
            return self.from_tree(tree, str(path), path.parent)
        finally:
            self._reading.pop()

    def _tree(self, path: Path) -> Any:
        if path.suffix.lower() in SHEET_SUFFIXES:
            tree = Map(Place(str(path), 1))
            tree.put("creatures", read_sheet(path, self._faults), tree.place)
            return tree
        if path.suffix.lower() in (".xls", ".ods", ".numbers"):
            raise files.refuse(path, _("this kind of sheet cannot be read: save it as .xlsx or .csv"))
        tree = read_yaml(files.read_text(path), str(path), self._faults)
        if tree is None:
            raise files.refuse(path, _("the file is empty: sim init writes one to start from"))
        return tree

    def from_tree(self, tree: Any, source: str, folder: Path) -> Document:
        if not isinstance(tree, Map):
            message = _("expected keys such as creatures and encounters, not {value}", value=shown(tree))
            raise ScenarioError([Fault(Place(source, 1), message)])
        _refuse_newer_format(tree)
        top: Map = normalised(tree, schema.file_shape(), tree.place, self._faults)
        document = Document.empty(source)
        for name, place in entries_of(top.get("include"), top.places.get("include", top.place)):
            before, document.whole = document.whole, False
            with collecting(self._faults, place, "include"):
                included = self._include(name, folder)
                document.take(included.creatures, included.settings)
                document.whole = before and included.whole
        settings = Map(top.place)
        for key in (*SYSTEMS, "grades"):
            if top.get(key) is not None:
                settings.put(key, top[key], top.places[key])
        document.take(self._creatures(top.get("creatures"), top.places.get("creatures", top.place)), settings)
        document.encounters = entries_of(top.get("encounters"), top.places.get("encounters", top.place))
        return document

    def _include(self, name: Any, folder: Path) -> Document:
        values.name(name)
        spellings = (str(name), clean_name(str(name)).replace("\\", "/"))
        path = next(
            (folder / each for each in spellings if not files.missing(folder / each)), folder / spellings[1]
        )
        if cause := files.missing(path):
            raise ValueError(cause)
        if path.resolve() in self._reading:
            cycle = [*self._reading[self._reading.index(path.resolve()) :], path]
            raise ValueError(
                _(
                    "these files include one another in a cycle: {cycle}",
                    cycle=" → ".join(each.name for each in cycle),
                )
            )
        if len(self._reading) >= limits.DEPTH:
            raise ValueError(_("the file is nested past the limit of {limit} levels", limit=limits.DEPTH))
        return self.read(path)

    def _creatures(self, written: Any, place: Place) -> Map:
        creatures = Map(place)
        if written is not None and not isinstance(written, Map):
            message = _("expected keys with their values here, not {value}", value=shown(written))
            self._faults.append(Fault(place, f"creatures: {message}"))
            return creatures
        for text, creature in (written or {}).items():
            place = written.places[text]
            with collecting(self._faults, place):
                name = values.name(text)
                if name in creatures:
                    raise ScenarioError([given_twice(name, place, creatures.places[name])])
                creatures.put(
                    name,
                    normalised(creature, schema.creature_shape(), place, self._faults) or Map(place),
                    place,
                )
        return creatures


def _refuse_newer_format(tree: Map) -> None:
    """Before anything else, since a newer file's other keys may be unknown too."""
    for key, value in tree.items():
        if key.casefold() == "format" and value is not None:
            faults: list[Fault] = []
            with collecting(faults, tree.places[key], "format"):
                if values.whole(value, 1) > schema.FORMAT:
                    raise ValueError(
                        _(
                            "this file is in format {value}, and this version reads up to {known}: update Escarmouche",
                            value=value,
                            known=schema.FORMAT,
                        )
                    )
            if faults:
                raise ScenarioError(faults)


@cache
def bestiary() -> Document:
    """The built-in creatures."""
    faults: list[Fault] = []
    document = DocumentReader(faults).from_tree(schema.data_file("bestiary.yaml"), "bestiary.yaml", Path())
    assert not faults, faults
    return document
