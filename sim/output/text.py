"""An answer as plain text for a terminal, or as Markdown."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from sim.language.text import printable, wrapped
from sim.output.answer import Answer, Cell, Table, cell_text
from sim.output.columns import plain_table

_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]|~$#!]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)|(?<=www)\.")
_MARKDOWN_BLOCK_START = re.compile(r"^(\d*)([-+=.)])(?=\s|$|-)")


def as_text(answer: Answer) -> str:
    findings = "\n".join(wrapped(sentence, "• ") for sentence in answer.findings)
    tables = [plain_table(table) for table in answer.tables() if table.length]
    account = "\n".join(map(printable, answer.lines))
    parts = [
        wrapped(answer.title),
        *([*tables, findings, account] if answer.tables_first else [findings, account, *tables]),
        "\n".join(map(wrapped, answer.method)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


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


def as_markdown(answer: Answer) -> str:
    parts = [
        f"## {escaped(answer.title)}",
        bullets(answer.findings),
        "\n".join(_account(answer.lines)).strip(),
    ]
    parts += [markdown_table(table) for table in answer.tables() if table.length]
    parts += map(paragraph, answer.method)
    return "\n\n".join(filter(None, parts)) + "\n"
