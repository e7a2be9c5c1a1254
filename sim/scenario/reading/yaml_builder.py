"""Building a tree from the YAML parser's events.

PyYAML's own composer crashes on deep nesting, and would read a creature called `no` as a boolean.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from yaml import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import Budget, Map, Seq, entries_of, given_twice
from sim.fields.values import CommaSplit, decimal_comma
from sim.language import _
from sim.language.text import shown

NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TAG_PREFIX = "tag:yaml.org,2002:"
_PLAIN_TAGS = {"!", *(_TAG_PREFIX + name for name in ("str", "int", "float", "bool", "null", "map", "seq"))}
MERGE = "<<"
_DECIMALS = re.compile(r"\d+ ?[%m]?")


class _Anchored(NamedTuple):
    """A value, and what each alias to it adds to the file."""

    value: Any
    nodes: int
    characters: int
    depth: int


class Builder:
    """It recurses, which the limit on nesting makes safe."""

    def __init__(self, source: str, fixed_place: Place | None) -> None:
        self.faults: list[Fault] = []
        self._source, self._fixed_place = source, fixed_place
        self._last_place = Place(source, 1)
        self._anchors: dict[str, _Anchored] = {}
        self._budget = Budget()
        self._deepest = 0
        self._events: Iterator[Any] = iter(())

    def documents(self, events: Iterator[Any]) -> list[tuple[Any, Place]]:
        self._events, found = events, []
        for event in events:
            if type(event) is DocumentStartEvent:
                root = next(events)
                found.append((self._node(root, 0), self._place(root)))
        return [(tree, place) for tree, place in found if tree is not None]

    def _place(self, event: Any) -> Place:
        line = event.start_mark.line + 1
        if line != self._last_place[1]:
            self._last_place = Place(self._source, line)
        return self._fixed_place or self._last_place

    def _node(self, event: Any, depth: int) -> Any:
        """`depth` counts the blocks and lists around it."""
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event, depth)
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            tag = shown(event.tag.replace(_TAG_PREFIX, "!!"))
            self._fault(event, _("the YAML tag {tag} is not allowed: write a plain value", tag=tag))
        if kind is not ScalarEvent:
            return self._branch(event, depth + 1)
        # Values are many, so they are only counted here: the next block or alias checks the count.
        text, budget = event.value, self._budget
        budget.nodes += 1
        budget.characters += len(text)
        value = None if text in NULLS and not event.style else text
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(value, 1, len(text), 0)
        return value

    def _branch(self, event: Any, depth: int) -> Map | Seq:
        budget, place = self._budget, self._place(event)
        nodes, characters, deepest = budget.nodes, budget.characters, self._deepest
        budget.spend(1, 0, depth, place)
        self._deepest = depth
        read = self._mapping if type(event) is MappingStartEvent else self._sequence
        node = read(place, depth, bool(event.flow_style))
        if event.anchor:
            size = (budget.nodes - nodes, budget.characters - characters, self._deepest - depth + 1)
            self._anchors[event.anchor] = _Anchored(node, *size)
        self._deepest = max(self._deepest, deepest)
        return node

    def _alias(self, event: Any, depth: int) -> Any:
        place = self._place(event)
        if event.anchor not in self._anchors:
            self._fault(
                event, _("the alias *{name} has no finished anchor &{name} above it", name=event.anchor)
            )
            raise ScenarioError(self.faults)
        anchored = self._anchors[event.anchor]
        self._deepest = max(self._deepest, depth + anchored.depth)
        self._budget.spend(anchored.nodes, anchored.characters, depth + anchored.depth, place)
        return anchored.value

    def _sequence(self, place: Place, depth: int, in_brackets: bool) -> Seq:
        node, last, splits = Seq(place), None, []
        while type(event := next(self._events)) is not SequenceEndEvent:
            entry_place = self._place(event)
            node.put(self._node(event, depth), entry_place)
            if in_brackets and _is_cut(last, event) and node[-2].isdigit() and _DECIMALS.fullmatch(node[-1]):
                splits.append(len(node) - 1)
            last = event
        _mark_splits(node, splits)
        return node

    def _mapping(self, place: Place, depth: int, in_brackets: bool) -> Map:
        node, events, read = Map(place), self._events, self._node
        last, last_key, mended = None, "", set()
        while type(key_event := next(events)) is not MappingEndEvent:
            place = self._place(key_event)
            key = read(key_event, depth)
            value = read(event := next(events), depth)
            if value is None and in_brackets and last_key in node and _is_cut(last, key_event):
                node[last_key] = f"{node[last_key]},{key}"
                mended.add(last_key)
                last = key_event
                continue
            if type(key_event) is ScalarEvent:
                key = key_event.value  # `null` is a name like any other
            if type(key) is not str:
                self._fault(key_event, _("{value} is not a name: write some text", value=shown(key)))
                continue
            if key == MERGE:
                self._merge(node, value, place)
            elif key in node and key not in node.inherited:
                self.faults.append(given_twice(key, place, node.places[key]))
            else:
                node.put(key, value, place)
                if node.inherited:
                    node.inherited -= {key}
            last, last_key = event, key
        for key in mended:
            self.faults.append(Fault(node.places[key], decimal_comma(node[key])))
        return node

    def _merge(self, node: Map, value: Any, place: Place) -> None:
        inherited = set(node.inherited)
        for source, _place in entries_of(value, place):
            if isinstance(source, Map):
                node.take(new := source.only(key for key in source if key not in node))
                inherited.update(new)
            else:
                message = _("<< merges blocks of keys, not {value}", value=shown(source))
                self.faults.append(Fault(place, message))
        node.inherited = inherited

    def _fault(self, event: Any, message: str) -> None:
        self.faults.append(Fault(self._place(event), message))


def _is_cut(first: Any, second: Any) -> bool:
    """Whether two values have a comma between two digits, and nothing else, between them."""
    return bool(
        {type(first), type(second)} == {ScalarEvent}
        and not (first.style or second.style)
        and first.value[-1:].isdigit()
        and second.value[:1].isdigit()
        and second.start_mark.index == first.end_mark.index + 1
    )


def _mark_splits(node: Seq, splits: list[int]) -> None:
    """`[1,5]` may well be two numbers, so it is for each value's reader to decide."""
    spaced = len(splits) < len(node) - 1
    for second in splits:
        whole_text = f"{node[second - 1]},{node[second]}"
        for index in (second - 1, second):
            if not isinstance(node[index], CommaSplit):
                half = node[index] = CommaSplit(node[index])
                half.whole_text, half.list_is_spaced = whole_text, spaced
