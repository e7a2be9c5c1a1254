"""A table as text that fits a line. Rich takes seconds on thousands of rows, and cuts cells to fit."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, zip_longest
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from sim.language.text import LINE_WIDTH, printable, wrapped
from sim.output.answer import Cell, Figured, Table, cell_text

_GAP = "  "
# How narrow text may be folded: at ease, and then at a pinch.
_ROOMY, _TIGHT = 32, 16
_SHORT_HEADER = 8
# A path such as `cave_troll.v1.combat` may be broken too.
_WORD_END = re.compile(r"(?<= )|(?<=[._])(?=[^\W\d])")


class _Column(NamedTuple):
    header: str
    cells: list[tuple[str, ...]]  # each one's lines
    numeric: bool
    widest: int

    def width(self, most: int) -> int:
        """With its header on several lines, and its text folded at `most`. Figures are never folded."""
        longest_word, whole = max(map(cell_len, _WORD_END.split(self.header))), cell_len(self.header)
        header = min(whole, max(longest_word, _SHORT_HEADER, whole // 3), most)
        return max(header, self.widest if self.numeric and self.widest <= _ROOMY else min(self.widest, most))


_Part = tuple[list[_Column], list[int]]  # with their widths


def plain_table(table: Table) -> str:
    """Nothing is ever cut. As need be, in this order: headers are folded, then text; intervals go under
    their figures; rows that leave the same naming columns empty get a table without them; and a table is
    split, each part repeating the names."""
    parts = _parts(table)
    if len(parts) > 1 and 1 < len(runs := _runs_of_rows(table)) <= table.length / 2:
        parts = [part for run in runs for part in _parts(run)]
    text = "\n\n".join("\n".join(_lines(*part)) for part in parts)
    return f"{wrapped(table.caption)}\n{text}" if table.caption else text


def _parts(table: Table) -> list[_Part]:
    columns, names = _columns(table, stacked=False), _naming_columns(table)
    natural = [max(cell_len(each.header), each.widest) for each in columns]
    if widths := natural if _span(natural) <= LINE_WIDTH else _fitted(columns, _ROOMY):
        return [(columns, widths)]
    return min(_split(columns, names), _split(_columns(table, stacked=True), names), key=len)


def _naming_columns(table: Table) -> int:
    """How many tell the rows apart: those before the first interval, or else before the first figure."""
    estimated = [any(getattr(cell, "interval", "") for cell in cells) for _header, cells in table.columns]
    return max([*(estimated if any(estimated) else table.numeric), True].index(True), 1)


def _runs_of_rows(table: Table) -> list[Table]:
    names, runs = _naming_columns(table), []
    for empty, rows in groupby(table.rows, lambda row: {at for at in range(names) if row[at] == ""}):
        columns = zip(table.headers, zip(*rows, strict=True), strict=True)
        runs.append(Table([column for at, column in enumerate(columns) if at not in empty]))
    return runs


def _columns(table: Table, *, stacked: bool) -> list[_Column]:
    columns = []
    for (header, cells), numeric in zip(table.columns, table.numeric, strict=True):
        texts = _texts(cells, stacked=stacked)
        widest = max((cell_len(line) for lines in set(texts) for line in lines), default=0)
        columns.append(_Column(printable(header), texts, numeric, widest))
    return columns


def _texts(cells: Sequence[Cell], *, stacked: bool) -> list[tuple[str, ...]]:
    """Figures line up with one another, and so do their intervals."""
    width = max((len(cell.interval) for cell in cells if isinstance(cell, Figured)), default=0)

    def lines(cell: Cell) -> tuple[str, ...]:
        if not (width and isinstance(cell, Figured)):
            return (printable(cell_text(cell)),)
        text = printable(cell.text)
        if stacked:
            return (text, cell.interval) if cell.interval else (text,)
        return (f"{text} {cell.interval:<{width}}",)

    return list(map(lines, cells))


def _span(widths: Sequence[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def _fitted(columns: Sequence[_Column], narrowest: int) -> list[int]:
    """The widest that fit, if any do."""
    tried = ([each.width(most) for each in columns] for most in range(LINE_WIDTH, narrowest - 1, -1))
    widths = next((widths for widths in tried if _span(widths) <= LINE_WIDTH), [])
    for at, width in enumerate(widths):  # the room that is left unfolds headers
        widths[at] += min(max(cell_len(columns[at].header) - width, 0), LINE_WIDTH - _span(widths))
    return widths


def _split(columns: list[_Column], naming: int) -> list[_Part]:
    """Into as few parts as can be, of like widths."""

    def span(part: Sequence[_Column]) -> int:
        return _span([each.width(_TIGHT) for each in part])

    def parts_within(line: int) -> list[list[_Column]]:
        parts = [list(names)]
        for column in columns[len(names) :]:
            if span([*parts[-1], column]) > line and len(parts[-1]) > len(names):
                parts.append(list(names))
            parts[-1].append(column)
        return parts

    names = columns[:naming]
    while span(names) > LINE_WIDTH - max(span([each]) for each in columns) - len(_GAP):
        names.pop()
    parts = min(map(parts_within, range(LINE_WIDTH // 2, LINE_WIDTH + 1)), key=len)
    return [(part, _fitted(part, _TIGHT)) for part in parts]


def _lines(columns: Sequence[_Column], widths: Sequence[int]) -> Iterator[str]:
    @cache
    def block(lines: tuple[str, ...], width: int, right: bool) -> list[str]:
        folded = [piece for line in lines for piece in _folded(line, width)]
        paddings = ((line, " " * (width - cell_len(line))) for line in folded)
        return [padding + line if right else line + padding for line, padding in paddings]

    def row(cells: Sequence[tuple[str, ...]]) -> Iterator[str]:
        blocks = map(block, cells, widths, (each.numeric for each in columns))
        for pieces in zip_longest(*blocks):
            yield _GAP.join(
                piece or " " * width for piece, width in zip(pieces, widths, strict=True)
            ).rstrip()

    yield from row([(each.header,) for each in columns])
    yield _GAP.join("─" * width for width in widths)
    for cells in zip(*(each.cells for each in columns), strict=True):
        yield from row(cells)


def _folded(text: str, width: int) -> list[str]:
    if cell_len(text) <= width:
        return [text]
    lines = [""]
    for word in _WORD_END.split(text):
        if cell_len(lines[-1] + word.rstrip()) > width:
            lines.append("")
        lines[-1] += word
    return [piece for line in lines if line.strip() for piece in chop_cells(line.rstrip(), width)]
