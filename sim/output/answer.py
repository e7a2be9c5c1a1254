"""What a command gives back, in a form that any format can show."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Figured(NamedTuple):
    """A cell that holds a figure: its text, the value that it sorts by, and its interval."""

    text: str
    value: float
    interval: str = ""


class Graded(NamedTuple):
    text: str
    value: float
    grade: str


Cell = str | Figured | Graded
Columns = list[tuple[str, Sequence[Cell]]]  # each a header, and its cells


def rows_of(frame: pd.DataFrame) -> list[dict[Hashable, Any]]:
    """Plain Python values, with None for an empty cell."""
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def cell_text(cell: Cell) -> str:
    if isinstance(cell, Figured) and cell.interval:
        return f"{cell.text} {cell.interval}"
    return cell if isinstance(cell, str) else cell.text


class Table(NamedTuple):
    """Cells are plain text in the reader's language: each format does its own escaping."""

    columns: Sequence[tuple[str, Sequence[Cell]]]
    caption: str = ""

    @property
    def headers(self) -> list[str]:
        return [header for header, _cells in self.columns]

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        return list(zip(*(cells for _header, cells in self.columns), strict=True))

    @property
    def length(self) -> int:
        return len(self.columns[0][1]) if self.columns else 0

    @property
    def numeric(self) -> list[bool]:
        return [any(isinstance(cell, Figured) for cell in cells) for _header, cells in self.columns]

    def head(self, rows: int) -> "Table":
        return Table([(header, cells[:rows]) for header, cells in self.columns], self.caption)


class Chart(NamedTuple):
    figure: "Figure"
    alt: str


@dataclass
class Answer:
    """The tables and the chart are made only when they are shown."""

    frame: pd.DataFrame
    title: str
    tables: Callable[[], Sequence[Table]] = list
    findings: Sequence[str] = ()  # sentences computed from the run
    method: Sequence[str] = ()  # what was run, and under which rulings
    chart: Callable[[], Chart] | None = None
    lines: Sequence[str] = ()  # an account, shown as it is
    document: object = None  # the JSON, where that is not the frame's rows
    tables_first: bool = False  # they are the answer, and the findings only qualify it
    failed: bool = False  # a check did not pass
    facts: dict[str, object] = field(default_factory=dict)  # for the frame's `attrs`
    files: dict[Path, bytes] = field(default_factory=dict)  # to be written along with --out and --plot
    pages: dict[str, Callable[[], bytes]] = field(default_factory=dict)  # for --out to print, by file ending
