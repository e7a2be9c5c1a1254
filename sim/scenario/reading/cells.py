"""The cells of a CSV file or an Excel workbook. Only those that hold something are kept."""

import csv
import io
import re
import shutil
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import Budget, too_large
from sim.language import _
from sim.language.text import clean_name
from sim.scenario.reading.files import read_bytes, refuse

# What starts a formula. Our CSV files put an apostrophe before such text, which reading takes off.
FORMULA_START = r"\s*[=+\-@]"
_GUARD = re.compile(f"^'(?='*{FORMULA_START})")
_GAPS_A_VALUE = 32  # so many empty cells take as long to pass as one value to read

Cells = dict[int, Any]  # by column, from 1


class Row(NamedTuple):
    number: int
    cells: Cells
    commas: int = 0  # how many separate its cells, in a file that uses commas


class Unsaved:
    """A formula whose result the workbook does not hold."""


def _row(number: int, written: Iterable[tuple[int, Any]], commas: int = 0) -> Row:
    cleaned = ((column, clean_name(cell) if isinstance(cell, str) else cell) for column, cell in written)
    return Row(number, {column: cell for column, cell in cleaned if cell != ""}, commas)


def csv_rows(text: str, separator: str, source: str, most: int | None = None) -> Iterator[Row]:
    """With `most`, among that many first lines only."""
    for number, written in enumerate(islice(_csv_lines(text, separator, source), most), start=1):
        texts = ((column, _GUARD.sub("", cell)) for column, cell in enumerate(written, start=1) if cell)
        if (row := _row(number, texts, len(written) - 1 if separator == "," else 0)).cells:
            yield row


def check_csv(text: str, separator: str, source: str) -> None:
    """Refuse too many cells, before the time is spent to keep them, and a quote that swallows rows."""
    lines = io.StringIO(f"{text}\n").readlines()
    start = 0
    for number, row in enumerate(_csv_lines(f"{text}\n", separator, source), start=1):
        end = start + 1 + "".join(row).count("\n")
        if end > start + 1 and _has_stray_quote(lines[start:end], separator):
            message = _("a quote opens in this row and takes in those below: close it, or remove it")
            raise ScenarioError([Fault(Place(source, number), message)])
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


def _csv_lines(text: str, separator: str, source: str) -> Iterator[list[str]]:
    reader, budget = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), Budget()
    try:
        for line in reader:
            budget.spend(len(line) or 1, 0, 0, Place(source, reader.line_num))
            yield line
    except csv.Error as error:
        message = _("this is not valid CSV ({cause}): check its quotes", cause=error)
        raise ScenarioError([Fault(Place(source, reader.line_num), message)]) from None


def workbook_sheets(path: Path) -> list[tuple[str, list[Row]]]:
    """Each sheet's name in messages, and its rows."""
    if not (data := read_bytes(path)):
        raise refuse(path, _("the file is empty: sim init writes one to start from"))
    try:
        with warnings.catch_warnings(
            action="ignore"
        ):  # openpyxl's, about styles and extensions that it skips
            return list(_excel_sheets(_unpacked(data, path), path))
    except ScenarioError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the zip, XML or cell readers
        message = _("this is not a readable Excel workbook ({cause}): save it again as .xlsx", cause=error)
        raise refuse(path, message) from None


def _unpacked(data: bytes, path: Path) -> bytes:
    """The archive, uncompressed. Copied piece by piece, no part can grow past the size that it declares."""
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(unpacked, "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise refuse(path, too_large())
        for member in archive.infolist():
            with archive.open(member) as source, copy.open(member.filename, "w") as target:
                shutil.copyfileobj(source, target)
    return unpacked.getvalue()


def _excel_sheets(data: bytes, path: Path) -> Iterator[tuple[str, list[Row]]]:
    """openpyxl streams cells, errors and formulas too, but no merged range: calamine gives those."""
    from openpyxl import load_workbook
    from python_calamine import CalamineWorkbook

    results, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=saved, keep_links=False).worksheets
        for saved in (True, False)
    )
    book, budget = CalamineWorkbook.from_filelike(io.BytesIO(data)), Budget()
    for sheet, written in zip(results, formulas, strict=True):
        source = f"{path} [{sheet.title}]" if len(results) > 1 else str(path)
        rows = dict(_sheet_rows(sheet, written, source, budget))
        if rows and b"mergeCell" in data:
            # calamine lays out the whole rectangle that holds the cells.
            budget.spend(max(rows) * max(map(max, rows.values())), 0, 0, Place(source))
            for (top, left), (bottom, _right) in book.get_sheet_by_name(sheet.title).merged_cell_ranges or ():
                budget.spend(bottom - top, 0, 0, Place(source, top + 1))
                _fill_down(rows, range(top + 1, bottom + 2), left + 1)
        yield source, [row for number, cells in rows.items() if (row := _row(number, cells.items())).cells]


def _sheet_rows(sheet: Any, written: Any, source: str, budget: Budget) -> Iterator[tuple[int, Cells]]:
    for each in (sheet, written):
        each.reset_dimensions()  # the size that a sheet declares may be wrong
    for number, (results, entries) in enumerate(zip(sheet.rows, written.values, strict=True), start=1):
        if entries or number > limits.NODES:
            cells = {at + 1: _result(results[at]) for at, entry in enumerate(entries) if entry is not None}
            size = sum(len(cell) for cell in cells.values() if isinstance(cell, str))
            budget.spend(max(1, len(cells), len(entries) // _GAPS_A_VALUE), size, 0, Place(source, number))
            if cells:
                yield number, cells


def _result(cell: Any) -> Any:
    return cell.value if cell.value is not None else "" if cell.data_type == "str" else Unsaved


def _fill_down(rows: dict[int, Cells], numbers: range, column: int) -> None:
    """A cell merged over several rows gives its value to each, though only the first holds it."""
    for number in numbers if column in rows.get(numbers[0], ()) else ():
        rows.get(number, {}).setdefault(column, rows[numbers[0]][column])
