"""An answer as plain text for a terminal, or as Markdown."""

import re
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from sim.language.text import printable
from sim.output.answer import Answer, Cell, Figured, Table, cell_text

_WIDEST_PARAGRAPH = 110
_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]|~$#!]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)|(?<=www)\.")
_MARKDOWN_BLOCK_START = re.compile(r"^(\d*)([-+=.)])(?=\s|$|-)")


def _padded(text: str, width: int, right: bool) -> str:
    padding = " " * (width - cell_len(text))
    return padding + text if right else text + padding


def _aligned(cells: Sequence[Cell]) -> list[str]:
    """Figures line up with one another, and so do their intervals."""
    width = max((len(cell.interval) for cell in cells if isinstance(cell, Figured)), default=0)
    return [
        f"{cell.text} {cell.interval:<{width}}"
        if width and isinstance(cell, Figured)
        else printable(cell_text(cell))
        for cell in cells
    ]


def plain_table(table: Table) -> str:
    """Laid out by hand: Rich takes seconds on thousands of rows, and cuts cells to fit the terminal."""
    columns = []
    for (header, cells), right in zip(table.columns, table.numeric, strict=True):
        texts = [printable(header), *_aligned(cells)]
        width = max(map(cell_len, set(texts)))
        padded = {text: _padded(text, width, right) for text in set(texts)}
        columns.append([padded[texts[0]], "─" * width, *(padded[text] for text in texts[1:])])
    lines = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]
    return "\n".join([wrapped(table.caption), *lines] if table.caption else lines)


def wrapped(sentence: str, bullet: str = "") -> str:
    width = min(shutil.get_terminal_size((_WIDEST_PARAGRAPH, 0)).columns, _WIDEST_PARAGRAPH)
    wrapper = textwrap.TextWrapper(
        width, bullet, " " * len(bullet), break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(printable(sentence))


def as_text(answer: Answer) -> str:
    parts = [printable(answer.title), "\n".join(map(printable, answer.lines))]
    parts += [plain_table(table) for table in answer.tables() if table.length]
    parts += [
        "\n".join(wrapped(sentence, "• ") for sentence in answer.findings),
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


def markdown_table(table: Table) -> str:
    rule = ["---:" if right else "---" for right in table.numeric]
    rows = [
        list(map(escaped, table.headers)),
        rule,
        *([escaped(cell_text(cell)) for cell in row] for row in table.rows),
    ]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"{paragraph(table.caption)}\n\n{lines}" if table.caption else lines


def _account(lines: Sequence[str]) -> Iterator[str]:
    """Indented lines become nested bullets, under the line that heads them."""
    for line in filter(None, lines):
        indent = len(line) - len(line.lstrip())
        yield f"{' ' * (indent - 2)}- {paragraph(line)}" if indent else f"\n**{escaped(line)}**\n"


def as_markdown(answer: Answer) -> str:
    parts = [f"## {escaped(answer.title)}", "\n".join(_account(answer.lines)).strip()]
    parts += [markdown_table(table) for table in answer.tables() if table.length]
    parts += [bullets(answer.findings), *map(paragraph, answer.method)]
    return "\n\n".join(filter(None, parts)) + "\n"
