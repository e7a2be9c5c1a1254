"""The cells of a CSV file, and the rows that any sheet gives. Only cells that hold something are kept."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from typing import Any, NamedTuple

from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import Budget
from sim.language import _, later
from sim.language.text import clean_name, shown

CSV_SUFFIXES = (".csv", ".tsv", ".txt")
# What starts a formula. Our CSV files put an apostrophe before such text, which reading takes off.
FORMULA_START = r"\s*[=+\-@]"
_GUARD = re.compile(f"^'(?='*{FORMULA_START})")
# How a CSV file holds a spreadsheet's errors, in English and in French.
_ERROR = re.compile(r"#(N/A|(REF|DIV/0|VALUE|VALEUR|NUM|NOMBRE|NULL?|ERROR)!|(NAME|NOM) ?\?)|Err ?:\d{3}")
_HEADER_WITHIN = 100_000  # characters

Cells = dict[int, Any]  # by column, from 1


class Lines(str):
    """A cell of several lines. It reads as one, except where each line is an entry of a list."""

    lines: list[str]


def _cleaned(text: str) -> str:
    if "\n" not in text:
        return clean_name(text)
    cell = Lines(clean_name(text))
    cell.lines = text.split("\n")
    return cell


class Row(NamedTuple):
    number: int
    cells: Cells
    commas: int = 0  # how many separate its cells, in a file that uses commas

    @classmethod
    def of(cls, number: int, written: Iterable[tuple[int, Any]], commas: int = 0) -> "Row":
        cleaned = ((column, _cleaned(cell) if isinstance(cell, str) else cell) for column, cell in written)
        return cls(number, {column: cell for column, cell in cleaned if cell != ""}, commas)


class Tab(NamedTuple):
    source: str  # its name in messages
    title: str
    rows: list[Row]  # none, if it is hidden
    hidden: bool = False


def hidden_tabs(tabs: Iterable[Tab]) -> list[Fault]:
    """A warning for each, unless its designer has marked it as his own."""
    message = _("this tab is hidden, and is not read: show it, or start its name with #")
    return [Fault(Place(tab.source), message) for tab in tabs if tab.hidden and not tab.title.startswith("#")]


class Loss(Enum):
    """How a spreadsheet can lose what was typed."""

    UNSAVED = later("no spreadsheet has worked this formula out: open the workbook, recalculate and save it")
    ERROR = later("the spreadsheet shows an error here, {value}: mend its formula")
    DICE = later("the cell shows {value}, but holds a plain number: format it as text, and type the dice")
    DATE = later(
        "the spreadsheet turned this into a date, {value}: format the cell as text, and type it again"
    )


class Lost(NamedTuple):
    loss: Loss
    shown_as: str = ""

    def __str__(self) -> str:
        return self.shown_as


def intact(cell: Any) -> Any:
    if isinstance(cell, Lost):
        raise ValueError(_(cell.loss.value, value=shown(cell.shown_as)))
    return cell


def csv_rows(text: str, source: str, is_header: Callable[[Row], bool]) -> list[Row] | None:
    """With the separator that makes a header, if one does."""
    for separator in ";\t,|":
        if separator in text and any(map(is_header, _rows(text[:_HEADER_WITHIN], separator, source))):
            return separated_rows(text, separator, source)
    return None


def separated_rows(text: str, separator: str, source: str) -> list[Row]:
    _check(f"{text}\n", separator, source)
    return list(_rows(text, separator, source))


def _rows(text: str, separator: str, source: str) -> Iterator[Row]:
    for number, written in enumerate(_records(text, separator, source), start=1):
        texts = ((column, _csv_cell(cell)) for column, cell in enumerate(written, start=1) if cell)
        if (row := Row.of(number, texts, len(written) - 1 if separator == "," else 0)).cells:
            yield row


def _csv_cell(text: str) -> str | Lost:
    return Lost(Loss.ERROR, text) if _ERROR.fullmatch(text) else _GUARD.sub("", text)


def _records(text: str, separator: str, source: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    read = 0
    try:
        for record in reader:
            read += 1
            yield record
    except csv.Error as error:
        message = _("this is not valid CSV ({cause}): check its quotes", cause=error)
        raise ScenarioError([Fault(Place(source, read + 1), message)]) from None


def _check(text: str, separator: str, source: str) -> None:
    """Refuse too many cells, before the time is spent to keep them, and a quote that swallows rows."""
    lines, start, budget = io.StringIO(text).readlines(), 0, Budget()
    for number, record in enumerate(_records(text, separator, source), start=1):
        budget.spend(len(record) or 1, 0, 0, place := Place(source, number))
        end = start + 1 + "".join(record).count("\n")
        if end > start + 1 and _has_stray_quote(lines[start:end], separator):
            message = _("a quote opens in this row and takes in those below: close it, or remove it")
            raise ScenarioError([Fault(place, message)])
        start = end


def _has_stray_quote(lines: list[str], separator: str) -> bool:
    """Of a row that spans lines. A later stray quote may close the first, around whole rows with figures."""
    try:
        [row] = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    except csv.Error:
        return True
    return any(
        cell.count(separator) == cell.count("\n") * (len(row) - 1)
        and any(piece.strip().isdigit() for piece in cell.split(separator)[1:])
        for cell in row
    )
