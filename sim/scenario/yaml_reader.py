"""YAML text to a tree of text values with line numbers.

The tree is built from the parser's events: PyYAML's own composer crashes on deep nesting, and would
read a creature called `no` as a boolean.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from sim.errors import Fault, Place, ScenarioError
from sim.fields.text import shown
from sim.fields.values import CommaSplit, decimal_comma
from sim.language import _
from sim.scenario.tree import Budget, Map, Seq, entries_of

_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = {
    None,
    "!",
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")),
}
# Text pasted from a web page has no-break spaces where YAML needs real ones.
_NO_BREAK = "\u00a0\u202f\u2007"
_STRUCTURAL_SPACES = re.compile(
    rf"^[ {_NO_BREAK}-]+|[:,\[{{][{_NO_BREAK}]+|[{_NO_BREAK}]+(?=#|$)", re.MULTILINE
)
_MERGE = "<<"


@dataclass(slots=True)
class _Open:
    """A mapping or list that is being read."""

    node: Map | Seq
    anchor: str | None
    in_brackets: bool
    nodes_before: int
    characters_before: int
    depth: int = 0  # of its deepest entry
    key: tuple[str, Place] | None = None
    last_scalar: Any = None  # the event just before, if it was a plain scalar
    split_before_key: str | None = None
    splits: list[int] = field(default_factory=list)


class _Builder:
    def __init__(self, source: str, faults: list[Fault], fixed_place: Place | None) -> None:
        self._source, self._faults, self._fixed_place = source, faults, fixed_place
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int, int, int]] = {}
        self._budget = Budget()
        self._place = Place(source, 1)
        self.documents: list[tuple[Any, Place]] = []

    def place(self, mark: Any) -> Place:
        if self._place.line != mark.line + 1:
            self._place = Place(self._source, mark.line + 1)
        return self._fixed_place or self._place

    def feed(self, event: Any) -> None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            self._scalar(event)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            place = self._checked_place(event)
            node = Map(place) if kind is yaml.MappingStartEvent else Seq(place)
            budget = self._budget
            self._open.append(
                _Open(node, event.anchor, bool(event.flow_style), budget.nodes, budget.characters)
            )
            budget.spend(1, 0, len(self._open), place)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            self._close()
        elif kind is yaml.AliasEvent:
            self._alias(event)

    def _checked_place(self, event: Any) -> Place:
        place = self.place(event.start_mark)
        if event.tag not in _PLAIN_TAGS:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            self._faults.append(
                Fault(place, _("the YAML tag {tag} is not allowed: write a plain value", tag=shown(tag)))
            )
        return place

    def _scalar(self, event: Any) -> None:
        place, text, plain = self._checked_place(event), event.value, not event.style
        self._budget.spend(1, len(text), 0, place)
        top = self._open[-1] if self._open else None
        is_key = top is not None and type(top.node) is Map and top.key is None
        value = None if plain and not is_key and text in _NULLS else text
        if event.anchor:
            self._anchors[event.anchor] = (value, 1, len(text), 0)
        if top and top.in_brackets and plain:
            self._watch_for_decimal_comma(top, event, is_key)
        self._add(value, place, 0)
        if top and plain:
            top.last_scalar = event

    def _watch_for_decimal_comma(self, top: _Open, event: Any, is_key: bool) -> None:
        last = top.last_scalar
        if not (last and last.value[-1:].isdigit() and event.value[:1].isdigit()):
            return
        if event.start_mark.index != last.end_mark.index + 1:
            return
        if is_key:
            top.split_before_key = f"{last.value},{event.value}"
        elif isinstance(top.node, Seq) and last.value.isdigit() and re.fullmatch(r"\d+ ?[%m]?", event.value):
            top.splits.append(len(top.node))

    def _close(self) -> None:
        top, budget = self._open.pop(), self._budget
        if isinstance(top.node, Seq):
            spaced = len(top.splits) < len(top.node) - 1
            for second in top.splits:
                whole_text = f"{top.node[second - 1]},{top.node[second]}"
                for index in (second - 1, second):
                    half = top.node[index] = CommaSplit(top.node[index])
                    half.whole_text, half.list_is_spaced = whole_text, spaced
        if top.anchor:
            size = (budget.nodes - top.nodes_before, budget.characters - top.characters_before)
            self._anchors[top.anchor] = (top.node, *size, top.depth + 1)
        self._add(top.node, top.node.place, top.depth + 1)

    def _alias(self, event: Any) -> None:
        place = self.place(event.start_mark)
        if event.anchor not in self._anchors:
            message = _("the alias *{name} has no finished anchor &{name} above it", name=event.anchor)
            raise ScenarioError([*self._faults, Fault(place, message)])
        value, nodes, characters, depth = self._anchors[event.anchor]
        self._budget.spend(nodes, characters, len(self._open) + depth, place)
        self._add(value, place, depth)

    def _add(self, value: Any, place: Place, depth: int) -> None:
        if not self._open:
            self.documents += [] if value is None else [(value, place)]
            return
        top = self._open[-1]
        top.last_scalar = None
        if depth > top.depth:
            top.depth = depth
        if isinstance(top.node, Seq):
            top.node.put(value, place)
        elif top.key is None:
            if not isinstance(value, str):
                self._faults.append(
                    Fault(place, _("{value} is not a name: write some text", value=shown(value)))
                )
            top.key = (value if isinstance(value, str) else _MERGE * 2, place)
        else:
            (key, place), top.key = top.key, None
            split, top.split_before_key = top.split_before_key, None
            if split and value is None:
                self._faults.append(Fault(place, decimal_comma(split)))
            elif key == _MERGE:
                self._merge(top.node, value, place)
            elif key in top.node and key not in top.node.inherited:
                self._faults.append(given_twice(key, place, top.node.places[key]))
            elif key != _MERGE * 2:
                top.node.put(key, value, place)
                if top.node.inherited:
                    top.node.inherited -= {key}

    def _merge(self, node: Map, value: Any, place: Place) -> None:
        for source, _place in entries_of(value, place):
            if not isinstance(source, Map):
                self._faults.append(
                    Fault(place, _("<< merges blocks of keys, not {value}", value=shown(source)))
                )
                continue
            new = [key for key in source if key not in node]
            for key in new:
                node.put(key, source[key], source.places[key])
            node.inherited |= frozenset(new)


def given_twice(key: str, place: Place, first: Place) -> Fault:
    return Fault(place, _("{key} is given twice, first at {first}: keep one", key=shown(key), first=first))


def read_yaml(text: str, source: str, faults: list[Fault], fixed_place: Place | None = None) -> Any:
    """The tree, or None for an empty text. Faults that stop the reading are raised, others are appended."""
    text = (
        _STRUCTURAL_SPACES.sub(lambda match: re.sub(f"[{_NO_BREAK}]", " ", match[0]), text)
        if not text.isascii()
        else text
    )
    found: list[Fault] = []
    builder = _Builder(source, found, fixed_place)
    try:
        for event in yaml.parse(text, _Loader):
            builder.feed(event)
    except (yaml.YAMLError, UnicodeError) as error:
        line, message = _explain(error, text)
        raise ScenarioError([*found, Fault(fixed_place or Place(source, line), message)]) from None
    if len(builder.documents) > 1:
        found.append(
            Fault(builder.documents[1][1], _("a second YAML document starts here: remove the --- above it"))
        )
    faults += found
    return builder.documents[0][0] if builder.documents else None


def _explain(error: Exception, text: str) -> tuple[int, str]:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        stray = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, stray.start()) + 1 if stray else 0
        return line, _("there is a control character here: remove it")
    lines = text.split("\n")
    number = min(error.problem_mark.line, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[number]):
        return number + 1, _("this line is indented with a tab: YAML needs spaces")
    if error.context_mark and ("flow" in (error.context or "") or not lines[number].strip()):
        number = error.context_mark.line
    return number + 1, _(
        "this is not valid YAML ({cause}), near {value}: check the indentation, colons, quotes and brackets",
        cause=error.problem,
        value=shown(lines[min(number, len(lines) - 1)].strip()),
    )


def read_value(text: str, place: Place) -> Any:
    """An option's or a cell's value: plain text, unless it is a YAML list or block."""
    if not text.lstrip().startswith(("[", "{", '"', "'")):
        return None if text.strip() in _NULLS else text.strip()
    faults: list[Fault] = []
    value = read_yaml(text, place.source, faults, place)
    if faults:
        raise ScenarioError(faults)
    return value
