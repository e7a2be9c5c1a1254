"""The least text to cut out and put in, to change one entry of a block or a list."""

from collections.abc import Iterable
from typing import NamedTuple

from sim.scenario.editing.notation import INDENT
from sim.scenario.editing.outline import Entry, Node, Outline


class Splice(NamedTuple):
    start: int
    end: int
    text: str = ""


def _at(position: int, text: str) -> Splice:
    return Splice(position, position, text)


def spliced(text: str, splices: Iterable[Splice]) -> str:
    parts, position = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        parts += [text[position:start], new]
        position = end
    return "".join([*parts, text[position:]])


def replacing(outline: Outline, entry: Entry, line: str, lines: Iterable[str] = ()) -> list[Splice]:
    """Its value becomes `line`, or those `lines` under its key. Its anchor and its own comment stay."""
    node, text = entry.value, outline.text
    start = outline.next_sign(node.head) if node.end > node.head else node.head
    if lines := list(lines):
        indent = " " * outline.column(entry.start) + INDENT
        under = _at(outline.line_end(node.end), "".join(f"\n{indent}{each}" for each in lines))
        return [Splice(len(text[:start].rstrip(" ")), node.end), under]
    if node.entries and not node.in_brackets and outline.opens_a_line(start):
        lead = node.head if node.head > node.start else _after_lead(outline, entry)
        return [_at(lead, f" {line}"), _cutting_lines(outline, start, node.end)]
    if entry.key and text[outline.next_sign(entry.key.end) :][:1] != ":":  # as in `{a, b}`
        return [_at(entry.key.end, f": {line}")]
    return [Splice(start, node.end, line if start < node.end or text[start - 1] == " " else f" {line}")]


def _after_lead(outline: Outline, entry: Entry) -> int:
    """After its colon or its dash."""
    return (outline.next_sign(entry.key.end) if entry.key else entry.start) + 1


def adding(outline: Outline, node: Node, index: int, lines: list[str]) -> list[Splice]:
    """An entry that will have that index. Between brackets it is one line, with no dash."""
    entries = node.entries
    if node.in_brackets:
        if not entries:
            return [_at(outline.next_sign(node.head) + 1, lines[0])]
        at, text = (entries[index - 1].value.end, ", {}") if index else (entries[0].start, "{}, ")
        return [_at(at, text.format(lines[0])), *_braces(outline, node)]
    indent = " " * outline.column(entries[0].start)
    if not index:
        return [_at(entries[0].start, "".join(f"{line}\n{indent}" for line in lines))]
    end = outline.line_end(entries[index - 1].value.end)
    return [_at(end, "".join(f"\n{indent}{line}" for line in lines))]


def _braces(outline: Outline, node: Node) -> list[Splice]:
    """The pair in `[goblin: 3]` has none."""
    if node.kind is list or node.start != node.entries[0].start:
        return []
    return [_at(node.start, "{"), _at(node.entries[0].value.end, "}")]


def removing(outline: Outline, entry: Entry, above: Entry | None) -> list[Splice]:
    """With the comments on its own lines, and no other. `above` is the entry whose value holds it."""
    node, end = entry.holder, entry.value.end
    index = node.entries.index(entry)
    if node.in_brackets and not _braces(outline, node):
        return _removing_between_brackets(outline, entry, node.entries[index - 1] if index else None)
    if len(node.entries) == 1 and above:
        return replacing(outline, above, "{}" if node.kind is dict else "[]")
    if outline.opens_a_line(entry.start):
        return [_cutting_lines(outline, entry.start, end)]
    # It follows a dash, which the next entry takes, unless there are comments between them.
    end, following = outline.line_end(end), node.entries[index + 1].start
    return [Splice(entry.start, end if outline.text[end:following].strip() else following)]


def _removing_between_brackets(outline: Outline, entry: Entry, previous: Entry | None) -> list[Splice]:
    text, start, end = outline.text, entry.start, entry.value.end
    commas = [outline.next_sign(each.value.end) for each in (entry, previous) if each]
    comma = next((place for place in commas if text[place] == ","), None)
    if comma is None:
        return [Splice(start, end)]
    if comma >= end and not text[end:comma].strip():
        after = len(text) - len(text[comma + 1 :].lstrip(" "))
        is_whole_line = outline.opens_a_line(start) and text[after] == "\n"
        return [_cutting_lines(outline, start, comma) if is_whole_line else Splice(start, after)]
    if comma < start and not text[comma + 1 : start].strip():
        return [Splice(comma, end)]
    return [Splice(start, end), Splice(comma, comma + 1)]


def _cutting_lines(outline: Outline, start: int, end: int) -> Splice:
    start, end = outline.line_start(start), outline.line_end(end)
    return Splice(start - 1, end) if start else Splice(0, end + 1)


def listing(outline: Outline, node: Node) -> list[Splice]:
    """A lone value becomes a list of one."""
    if node.in_brackets or not node.entries:
        return [_at(node.start, "["), _at(node.end, "]")]
    start = node.entries[0].start
    return [Splice(start, node.end, "- " + outline.text[start : node.end].replace("\n", "\n" + INDENT))]
