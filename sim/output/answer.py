"""What a command gives back, in a form that any format can show."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_CAUTIONS = 3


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
    return [
        {
            column: None if is_empty else value
            for (column, value), is_empty in zip(row.items(), empty, strict=True)
        }
        for row, empty in zip(frame.to_dict("records"), frame.isna().to_numpy().tolist(), strict=True)
    ]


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
    """Short by default: the findings, the tables, a few cautions and the basis. `--details` adds the rest.

    The tables and the chart are made only when they are shown.
    """

    frame: pd.DataFrame
    title: str
    tables: Callable[[], Sequence[Table]] = list
    findings: Sequence[str] = ()  # the answer in sentences computed from the run, the headline first
    method: Sequence[str] = ()  # a detail: how the figures were obtained
    chart: Callable[[], Chart] | None = None
    _: KW_ONLY
    cautions: Sequence[str] = ()  # what to know before acting on it, the gravest first
    basis: Sequence[str] = ()  # a line or two on what was played
    more: Sequence[str] = ()  # a detail: further findings
    more_tables: Callable[[], Sequence[Table]] = list  # a detail
    more_charts: Sequence[Callable[[], Chart]] = ()  # for a page that has room for them
    lines: Sequence[str] = ()  # an account, shown as it is
    document: object = None  # the JSON, where that is not the frame's rows
    failed: bool = False  # a check did not pass
    facts: dict[str, object] = field(default_factory=dict)  # for the frame's `attrs`
    frames: dict[str, pd.DataFrame] = field(default_factory=dict)  # others, by `--show` name
    files: dict[Path, bytes] = field(default_factory=dict)  # to be written along with --out and --plot
    pages: dict[str, Callable[[], bytes]] = field(default_factory=dict)  # for --out to print, by file ending

    @property
    def headline(self) -> str:
        return self.findings[0] if self.findings else ""

    def sentences(self, *, details: bool = False) -> list[str]:
        if details:
            return [*self.findings, *self.cautions, *self.more]
        return [*self.findings, *self.cautions[:MOST_CAUTIONS]]

    def shown_tables(self, *, details: bool = False) -> list[Table]:
        return [each for each in (*self.tables(), *(self.more_tables() if details else ())) if each.length]

    def notes(self, *, details: bool = False) -> list[str]:
        return [*self.basis, *(self.method if details else ())]

    @property
    def has_details(self) -> bool:
        return bool(self.more or self.method or self.cautions[MOST_CAUTIONS:] or self.more_tables is not list)
