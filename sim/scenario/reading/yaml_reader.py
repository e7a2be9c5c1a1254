"""YAML text to a tree of text values with line numbers, and what to say when it is not YAML."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import Budget, too_deep
from sim.language import _, later
from sim.language.text import shown
from sim.scenario.reading.yaml_builder import NULLS, Builder

# Text pasted from a web page has no-break spaces where YAML needs real ones.
_NO_BREAK = "\u00a0\u202f\u2007\u2009\u3000"
_ANY_NO_BREAK = re.compile(f"[{_NO_BREAK}]")
_STRUCTURAL_SPACES = re.compile(
    rf"^[ {_NO_BREAK}-]++|[:,\[{{][{_NO_BREAK}]++|(?<![{_NO_BREAK}])[{_NO_BREAK}]++(?=[#}}\]]|$)",
    re.MULTILINE,
)
# YAML refuses a tab even on a line that holds nothing, where nobody can see it.
_IDLE_TABS = re.compile(r"^ *+\t[ \t]*+(?=#|$)", re.MULTILINE)
_TAB_INDENT = re.compile(r"[ -]*\t")
# What the parser's complaints mean, by a few words of each.
_CAUSES = {
    "expected ':'": later("a colon is missing"),
    "',' or '}'": later("a brace is not closed, or a comma is missing"),
    "',' or ']'": later("a bracket is not closed, or a comma is missing"),
    "mapping values": later("a colon is out of place"),
    "end of stream": later("a quote is not closed"),
    "cannot start any token": later("a value that starts with this sign needs quotes"),
    "escape": later("a backslash needs single quotes"),
    "sequence entries": later("a dash is out of place"),
    "node content": later("a value is missing"),
    "expected key": later("a line is out of step with those around it"),
    "'-' indicator": later("a line is out of step with those around it"),
}


def read_yaml(text: str, source: str, faults: list[Fault], fixed_place: Place | None = None) -> Any:
    """The tree, or None for an empty text. Faults that stop the reading are raised, others are appended."""
    text = with_plain_spaces(text)
    builder = Builder(source, fixed_place)
    try:
        _refuse_too_many_values(text, source)
        documents = builder.documents(events_of(text))
    except (yaml.YAMLError, UnicodeError) as error:
        line, message = _explain(error, text)
        raise ScenarioError([*builder.faults, Fault(fixed_place or Place(source, line), message)]) from None
    faults += builder.faults
    if len(documents) > 1:
        faults.append(
            Fault(documents[1][1], _("a second YAML document starts here: remove the --- above it"))
        )
    return documents[0][0] if documents else None


def read_value(text: str, place: Place) -> Any:
    """An option's or a cell's value: plain text, unless it is a YAML list or block."""
    if not text.lstrip().startswith(("[", "{", '"', "'")):
        return None if text.strip() in NULLS else text.strip()
    faults: list[Fault] = []
    value = read_yaml(text, place.source, faults, place)
    if faults:
        raise ScenarioError(faults)
    return value


def events_of(text: str) -> Iterator[Any]:
    return iter(yaml.CBaseLoader(text).get_event, None)


def with_plain_spaces(text: str) -> str:
    """Each sign stays where it was, so that a position in one text is a position in the other."""
    if _ANY_NO_BREAK.search(text):
        text = _STRUCTURAL_SPACES.sub(lambda match: _ANY_NO_BREAK.sub(" ", match[0]), text)
    return _IDLE_TABS.sub(lambda match: " " * len(match[0]), text) if "\t" in text else text


def _refuse_too_many_values(text: str, source: str) -> None:
    """Counting a huge file's values takes a fraction of the time of building them, and no memory."""
    if sum(map(text.count, ",:-[{")) < limits.NODES // 2:
        return
    nodes = depth = 0
    for event in events_of(text):
        if isinstance(event, yaml.NodeEvent):
            nodes += 1
            depth += isinstance(event, yaml.CollectionStartEvent)
            if nodes > limits.NODES or depth > limits.DEPTH:
                mark: Any = event.start_mark
                Budget().spend(nodes, 0, depth, Place(source, mark.line + 1))
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1


def _explain(error: Exception, text: str) -> tuple[int, str]:
    """The line at fault, and the cause."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        stray = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, stray.start()) + 1 if stray else 0
        return line, _("there is a control character here: remove it")
    lines = text.split("\n")
    number = min(error.problem_mark.line, len(lines) - 1)
    if "nesting depth" in (error.problem or ""):  # the parser looks ahead, and may meet its own limit first
        return number + 1, too_deep()
    if _TAB_INDENT.match(lines[number]):
        return number + 1, _("this line is indented with a tab: YAML needs spaces")
    # An open bracket or quote, or a missing colon, shows only further down.
    starts_earlier = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    if error.context_mark and (starts_earlier or not lines[number].strip()):
        number = min(error.context_mark.line, number)
    return number + 1, _(
        "this is not valid YAML ({cause}), near {value}: check the indentation, colons, quotes and brackets",
        cause=_cause(error.problem or ""),
        value=shown(lines[number].strip()),
    )


def _cause(problem: str) -> str:
    found = (cause for words, cause in _CAUSES.items() if words in problem)
    return _(next(found, later("something is out of place")))
