"""Mappings and lists that remember where each entry was written."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.language import _
from sim.language.text import shown, unquoted

_NO_KEYS: Set[str] = frozenset()


class Map(dict[str, Any]):
    __slots__ = ("inherited", "place", "places", "unread")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.unread = False  # it stands for something that was refused, so what it lacks is no news
        self.places: dict[str, Place] = {}
        self.inherited = _NO_KEYS  # keys that a YAML `<<` merge brought

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def copy(self) -> "Map":
        return Map(self.place).take(self)

    def take(self, other: "Map") -> "Map":
        self.update(other)
        self.places.update(other.places)
        self.unread |= other.unread
        return self

    def only(self, keys: Iterable[str]) -> "Map":
        part = Map(self.place)
        for key in keys:
            if key in self:
                part.put(key, self[key], self.places[key])
        return part

    def at(self, key: str) -> tuple[Any, Place]:
        """A key's value and place, or None and the block's own place."""
        return self.get(key), self.places.get(key, self.place)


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
            raise ScenarioError([Fault(place, message)])
        if self.characters > limits.FILE_BYTES or depth > limits.DEPTH:
            raise ScenarioError([Fault(place, too_deep() if depth > limits.DEPTH else too_large())])


def too_deep() -> str:
    return _("the file is nested past the limit of {limit} levels", limit=limits.DEPTH)


def too_large() -> str:
    return _(
        "the file, or what it expands to, is past the limit of {limit} MB", limit=limits.FILE_BYTES // 10**6
    )


def unwrapped(value: Any) -> Any:
    """A numpy or pandas value as plain Python. A Series with names for labels is a mapping."""
    if not hasattr(value, "tolist"):
        return value
    labels = list(value.keys()) if hasattr(value, "keys") else []
    if not any(isinstance(label, str) for label in labels):
        return value.tolist()
    if twice := [label for label, count in Counter(labels).items() if count > 1]:
        raise ScenarioError([given_twice(twice[0], Place(), Place("Series"))])
    return dict(zip(labels, value.tolist(), strict=True))


def from_python(value: Any, place: Place, budget: Budget | None = None, depth: int = 1) -> Any:
    """Plain Python data as a tree."""
    if isinstance(value, str | Map | Seq) and budget is None:
        return value
    budget = budget or Budget()
    if type(value) is int:  # most values of a large dict
        budget.spend(1, 0, 0, place)
        return value
    value = unwrapped(value)
    is_branch = isinstance(value, Mapping | list | tuple | range)
    budget.spend(1, len(value) if isinstance(value, str) else 0, depth * is_branch, place)
    if not is_branch or isinstance(value, Map | Seq):
        return os.fspath(value) if isinstance(value, os.PathLike) else value
    if isinstance(value, Mapping):
        return _from_mapping(value, place, budget, depth)
    if isinstance(value, range) and value[limits.NODES :]:
        budget.spend(limits.NODES, 0, depth, place)
    sequence = Seq(place)
    for entry in value:
        sequence.put(from_python(entry, place, budget, depth + 1), place)
    return sequence


def _from_mapping(value: Mapping[object, Any], place: Place, budget: Budget, depth: int) -> Map:
    mapping = Map(place)
    for key, entry in value.items():
        text = key if isinstance(key, str) else unquoted(key)
        if text in mapping:
            raise ScenarioError([given_twice(text, place, place)])
        mapping.put(text, from_python(entry, place, budget, depth + 1), place)
    return mapping


def given_twice(key: str, place: Place, first: Place) -> Fault:
    return Fault(place, _("{key} is given twice, first at {first}: keep one", key=shown(key), first=first))
