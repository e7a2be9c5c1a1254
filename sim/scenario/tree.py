"""Mappings and lists that remember where each entry was written."""

from collections.abc import Iterable, Mapping
from typing import Any

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields.text import shown
from sim.language import _


class Map(dict[str, Any]):
    __slots__ = ("inherited", "place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}
        self.inherited: frozenset[str] = frozenset()  # keys that a YAML `<<` merge brought

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def copy(self) -> "Map":
        twin = Map(self.place)
        twin.update(self)
        twin.places.update(self.places)
        return twin


class Seq(list[Any]):
    __slots__ = ("place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []

    def put(self, value: Any, place: Place) -> None:
        self.append(value)
        self.places.append(place)


def entries_of(value: Any, place: Place) -> list[tuple[Any, Place]]:
    """A list's entries with their places; a lone value counts as a list of one."""
    if isinstance(value, Seq):
        return list(zip(value, value.places, strict=True))
    return [] if value is None else [(value, place)]


def place_of(tree: Any, keys: Iterable[object], place: Place) -> Place:
    """Where the keys lead, or as far as they go."""
    for key in keys:
        if isinstance(tree, Map) and str(key) in tree:
            tree, place = tree[str(key)], tree.places[str(key)]
        elif isinstance(tree, Seq) and isinstance(key, int) and key < len(tree):
            tree, place = tree[key], tree.places[key]
    return place


class Budget:
    """Stops a file from expanding past the limits."""

    def __init__(self) -> None:
        self.nodes = self.characters = 0

    def spend(self, nodes: int, characters: int, depth: int, place: Place) -> None:
        self.nodes += nodes
        self.characters += characters
        if self.nodes > limits.NODES:
            message = _("the file expands past the limit of {limit} values", limit=limits.NODES)
        elif self.characters > limits.FILE_BYTES:
            message = too_large()
        elif depth > limits.DEPTH:
            message = _("the file is nested past the limit of {limit} levels", limit=limits.DEPTH)
        else:
            return
        raise ScenarioError([Fault(place, message)])


def too_large() -> str:
    return _(
        "the file, or what it expands to, is past the limit of {limit} MB", limit=limits.FILE_BYTES // 10**6
    )


def from_python(value: Any, place: Place, budget: Budget | None = None, depth: int = 1) -> Any:
    """Plain Python data as a tree."""
    budget = budget or Budget()
    budget.spend(1, 0, depth, place)
    if isinstance(value, Map | Seq):
        return value
    if isinstance(value, Mapping):
        mapping = Map(place)
        for key, entry in value.items():
            text = key if isinstance(key, str) else shown(key).strip("'")
            mapping.put(text, from_python(entry, place, budget, depth + 1), place)
        return mapping
    if isinstance(value, range):
        budget.spend(min(max(0, (value.stop - value.start) // value.step), limits.NODES + 1), 0, depth, place)
    if hasattr(value, "tolist"):  # numpy and pandas values
        value = value.tolist()
    if isinstance(value, list | tuple | range):
        sequence = Seq(place)
        for entry in value:
            sequence.put(from_python(entry, place, budget, depth + 1), place)
        return sequence
    return value
