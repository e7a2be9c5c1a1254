"""The cells of a CSV file or an Excel workbook. Only those that hold something are kept."""

import csv
import io
import re
import shutil
import warnings
import zipfile
from collections.abc import Iterator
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

Cells = dict[int, Any]  # by column, from 1


class Row(NamedTuple):
    number: int
    cells: Cells
    commas: int = 0  # how many separate its cells, in a file that uses commas


class Unsaved:
    """A formula whose result the workbook does not hold."""


def csv_rows(text: str, separator: str, source: str, most: int | None = None) -> Iterator[Row]:
    """With `most`, among that many first lines only."""
    for number, written in enumerate(islice(_csv_lines(text, separator, source), most), start=1):
        if any(written):
            texts = ((column, clean_name(cell)) for column, cell in enumerate(written, start=1) if cell)
            if cells := {column: _GUARD.sub("", cell) for column, cell in texts if cell}:
                yield Row(number, cells, len(written) - 1 if separator == "," else 0)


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
    reader, cells = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 0
    try:
        for line in reader:
            cells += len(line) or 1
            if cells > limits.NODES:
                Budget().spend(cells, 0, 0, Place(source, reader.line_num))
            yield line
    except csv.Error as error:
        message = _("this is not valid CSV ({cause}): check its quotes", cause=error)
        raise ScenarioError([Fault(Place(source, reader.line_num), message)]) from None


def workbook_sheets(path: Path) -> list[tuple[str, list[Row]]]:
    """Each sheet's name in messages, and its rows."""
    import openpyxl

    data, budget = read_bytes(path), Budget()
    if not data:
        raise refuse(path, _("the file is empty: sim init writes one to start from"))
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it skips
            sheets = openpyxl.load_workbook(
                _unpacked(data, path), read_only=True, keep_links=False
            ).worksheets
            sources = [f"{path} [{sheet.title}]" if len(sheets) > 1 else str(path) for sheet in sheets]
            return [
                (source, _sheet_rows(sheet, source, budget))
                for sheet, source in zip(sheets, sources, strict=True)
            ]
    except ScenarioError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the zip, XML or cell readers
        message = _("this is not a readable Excel workbook ({cause}): save it again as .xlsx", cause=error)
        raise refuse(path, message) from None


def _unpacked(data: bytes, path: Path) -> io.BytesIO:
    """The archive, uncompressed. Copied piece by piece, no part can grow past the size that it declares."""
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(unpacked, "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise refuse(path, too_large())
        for member in archive.infolist():
            with archive.open(member) as source, copy.open(member.filename, "w") as target:
                shutil.copyfileobj(source, target)
    return unpacked


def _parser(sheet: Any) -> Any:
    """openpyxl's own parser. Its public readers fill a sparse sheet's gaps, or do not see merged cells."""
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    class Parser(WorkSheetParser):
        def parse_cell(self, element: Any) -> Any:
            cell = super().parse_cell(element)
            if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
                return {**cell, "value": Unsaved}
            return cell

    book = sheet.parent
    return Parser(sheet._get_source(), sheet._shared_strings, True, book.epoch, book._date_formats)


def _sheet_rows(sheet: Any, source: str, budget: Budget) -> list[Row]:
    parser = _parser(sheet)
    rows: dict[int, Cells] = {}
    for number, written in parser.parse():
        cells = {cell["column"]: cell["value"] for cell in written if cell["value"] is not None}
        size = sum(len(cell) for cell in cells.values() if isinstance(cell, str))
        budget.spend(len(written) or 1, size, 0, Place(source, number))
        cells = {
            column: clean_name(cell) if isinstance(cell, str) else cell for column, cell in cells.items()
        }
        if cells := {column: cell for column, cell in cells.items() if cell != ""}:
            rows[number] = cells
    for span in parser.merged_cells.mergeCell if parser.merged_cells else ():
        _fill_down(rows, span, budget, source)
    return [Row(number, rows[number]) for number in sorted(rows)]


def _fill_down(rows: dict[int, Cells], span: Any, budget: Budget, source: str) -> None:
    """A cell merged over several rows gives its value to each, though only the first holds it."""
    value = rows.get(span.min_row, {}).get(span.min_col)
    if value is not None:
        budget.spend(span.max_row - span.min_row, 0, 0, Place(source, span.min_row))
        for number in range(span.min_row + 1, span.max_row + 1):
            if number in rows:
                rows[number].setdefault(span.min_col, value)
