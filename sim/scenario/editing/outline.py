"""Where each value of a YAML text starts and ends, and what each alias stands for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, NodeEvent, ScalarEvent, SequenceEndEvent

from sim.scenario.editing.keys import Key, Route, written_key
from sim.scenario.reading.yaml_builder import MERGE, NULLS
from sim.scenario.reading.yaml_reader import events_of, with_plain_spaces

_GAP = re.compile(r"(?:\s|#.*)*")
_ANCHOR_AND_TAG = re.compile(r"[&!][^\s,\[\]{}]*(?:\s+[&!][^\s,\[\]{}]*)?")


@dataclass(eq=False)
class Node:
    start: int
    head: int  # after its anchor and its tag
    end: int
    kind: type = str  # or dict, or list
    text: str = ""
    is_null: bool = False
    anchor: str | None = None
    target: "Node | None" = None  # of an alias
    merged_into: "Node | None" = None  # of an alias under `<<`
    in_brackets: bool = False
    entries: list["Entry"] = field(default_factory=list)

    @property
    def meant(self) -> "Node":
        return self.target or self

    @property
    def is_blank(self) -> bool:
        return self.is_null or (self.kind is not str and not self.entries)

    @property
    def children(self) -> list["Node"]:
        return [node for entry in self.entries for node in (entry.key, entry.value) if node]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Entry(NamedTuple):
    """A key and its value, or a value of a list."""

    holder: Node
    start: int  # of the key, the dash, or else the value
    key: Node | None
    value: Node

    @property
    def name(self) -> str | None:
        return self.key.meant.text if self.key else None


class Outline:
    """Of a text that the reader has accepted."""

    def __init__(self, text: str) -> None:
        self.text = with_plain_spaces(text)
        self.aliases: list[Node] = []
        self._anchors: dict[str | None, Node] = {}
        self._events: Iterator[Any] = events_of(self.text)
        roots = [self._node(event) for event in self._events if isinstance(event, NodeEvent)]
        self.root = next((root for root in roots if root.kind is dict), None)

    def next_sign(self, position: int) -> int:
        """The first position from there that is neither a space nor in a comment."""
        return _end_of(_GAP, self.text, position)

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end

    def column(self, position: int) -> int:
        return position - self.line_start(position)

    def opens_a_line(self, position: int) -> bool:
        return not self.text[self.line_start(position) : position].strip()

    def trail(self, route: Route) -> tuple[list[Entry], Route]:
        """The entries that the route goes through, those of `<<` among them, and the keys not found."""
        assert self.root
        entries: list[Entry] = []
        for depth, key in enumerate(route):
            if (way := _way(entries[-1].value if entries else self.root, key)) is None:
                return entries, route[depth:]
            entries += way
        return entries, ()

    def _node(self, event: Any) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, AliasEvent):
            self.aliases.append(Node(start, start, end, target=self._anchors[event.anchor]))
            return self.aliases[-1]
        head = _end_of(_ANCHOR_AND_TAG, self.text, start) if event.anchor or event.tag else start
        node = Node(start, head, end, anchor=event.anchor)
        if isinstance(event, ScalarEvent):
            node.text, node.is_null = event.value, event.value in NULLS and not event.style
            node.end = start + len(self.text[start:end].rstrip())  # a `|` text takes the blank lines after it
        else:
            self._fill(node, event)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _fill(self, node: Node, opening: Any) -> None:
        node.kind = dict if isinstance(opening, MappingStartEvent) else list
        node.in_brackets, node.end = bool(opening.flow_style), node.head
        while type(event := next(self._events)) not in (MappingEndEvent, SequenceEndEvent):
            first = self._node(event)
            key, value = (first, self._node(next(self._events))) if node.kind is dict else (None, first)
            start = first.start if node.in_brackets else self.next_sign(node.end)
            node.entries.append(Entry(node, start, key, value))
            node.end = value.end
            if node.entries[-1].name == MERGE:
                for source in value.children if value.kind is list else [value]:
                    source.merged_into = node
        if node.in_brackets:
            node.end = max(node.end, event.end_mark.index)


def _end_of(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def _way(node: Node, key: Key) -> list[Entry] | None:
    """The entries that lead from the node to the key. A lone value is the first of a list, and needs none."""
    node = node.meant
    if isinstance(key, int):
        if node.kind is list:
            return node.entries[key : key + 1] or None
        return None if key or node.is_null else []
    own = {entry.name: entry for entry in node.entries if entry.name not in (None, MERGE)}
    if (found := written_key(filter(None, own), key)) is not None:
        return [own[found]]
    for merge in (entry for entry in node.entries if entry.name == MERGE):
        sources = merge.value.meant
        for way in [[merge, each] for each in sources.entries] if sources.kind is list else [[merge]]:
            if inner := _way(way[-1].value, key):
                return way + inner
    return None
