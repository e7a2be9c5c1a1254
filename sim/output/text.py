"""An answer as plain text for a terminal, or as Markdown."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from sim.language import _
from sim.language.text import printable, wrapped
from sim.output.answer import Answer, Cell, Table, cell_text
from sim.output.columns import plain_table

_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]|~$#!]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)|(?<=www)\.")
_MARKDOWN_BLOCK_START = re.compile(r"^(\d*)([-+=.)])(?=\s|$|-)")


def as_text(answer: Answer, *, details: bool = False) -> str:
    findings = "\n".join(wrapped(sentence, "• ") for sentence in answer.sentences(details=details))
    tables = list(map(plain_table, answer.shown_tables(details=details)))
    account = "\n".join(map(printable, answer.lines))
    notes = answer.notes(details=details)
    if answer.has_details and not details:
        notes.append(_("For more, add --details."))
    foot = "\n".join(map(wrapped, notes if details else [" ".join(notes)]))
    return "\n\n".join(filter(None, [wrapped(answer.title), findings, account, *tables, foot])) + "\n"


def escaped(text: str) -> str:
    """Text that Markdown shows as it is."""
    text = _MARKDOWN_SIGNS.sub(lambda match: "\\" + match[0], printable(text))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def paragraph(text: str) -> str:
    return _MARKDOWN_BLOCK_START.sub(r"\1\\\2", escaped(text.strip()))


def bullets(sentences: Iterable[str]) -> str:
    return "\n".join(f"- {paragraph(sentence)}" for sentence in sentences)


def _markdown_cell(cell: Cell) -> str:
    return escaped(cell_text(cell))


def markdown_table(table: Table, write: Callable[[Cell], str] = _markdown_cell) -> str:
    rule = ["---:" if right else "---" for right in table.numeric]
    rows = [
        list(map(escaped, table.headers)),
        rule,
        *(list(map(write, row)) for row in table.rows),
    ]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"{paragraph(table.caption)}\n\n{lines}" if table.caption else lines


def _account(lines: Sequence[str]) -> Iterator[str]:
    """Indented lines become nested bullets, under the line that heads them."""
    for line in filter(None, lines):
        indent = len(line) - len(line.lstrip())
        yield f"{' ' * (indent - 2)}- {paragraph(line)}" if indent else f"\n**{escaped(line)}**\n"


def as_markdown(answer: Answer, *, details: bool = False) -> str:
    parts = [
        f"## {escaped(answer.title)}",
        bullets(answer.sentences(details=details)),
        "\n".join(_account(answer.lines)).strip(),
    ]
    parts += map(markdown_table, answer.shown_tables(details=details))
    parts += map(paragraph, answer.notes(details=details))
    return "\n\n".join(filter(None, parts)) + "\n"
