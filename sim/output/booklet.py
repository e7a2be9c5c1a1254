"""Pages to print, in a form that any format can lay out."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from sim.output import words
from sim.output.answer import Cell, Graded, Table
from sim.scenario import GRADES

GRADE_COLOURS = dict(zip(GRADES, ("#e8f1f8", "#d3ebdd", "#fbf0c4", "#f8d5b0", "#eeb4ae"), strict=True))
# For a list in so many columns: the rows that a page holds of each, and the size of the type in points.
COLUMNS = {1: (25, 9), 2: (30, 9), 3: (40, 7.5), 4: (60, 6)}


class Heading(NamedTuple):
    text: str


class Note(NamedTuple):
    """Small print."""

    text: str


class Steps(NamedTuple):
    steps: Sequence[str]


class Listing(NamedTuple):
    """A narrow table, which runs down several columns of the page."""

    table: Table
    columns: int = 1

    def parts(self) -> Iterator[list[Table]]:
        """By page, then by column."""
        rows = min(ceil(self.table.length / self.columns), COLUMNS[self.columns][0])
        if self.columns == 1:
            rows = self.table.length
        parts = [
            Table([(header, cells[first : first + rows]) for header, cells in self.table.columns])
            for first in range(0, self.table.length, rows)
        ]
        return (parts[first : first + self.columns] for first in range(0, len(parts), self.columns))


Block = str | Heading | Note | Steps | Listing


class Page(NamedTuple):
    title: str
    blocks: Sequence[Block]
    is_single: bool = False  # it shrinks if need be, where others run on


class Booklet(NamedTuple):
    title: str
    pages: Sequence[Page]
    names: Sequence[str]  # the designer's own words in it, which may be in any script


def grade_title(grade: str) -> str:
    return words.capitalised(words.grade(grade).text)


def colour_of(cell: Cell) -> str:
    """That of a cell's grade, or of the grade that a header names."""
    grade = (
        cell.grade
        if isinstance(cell, Graded)
        else {grade_title(each): each for each in GRADES}.get(str(cell))
    )
    return GRADE_COLOURS.get(grade or "", "")
