"""The tabs of an Excel or OpenDocument workbook, with each cell as the spreadsheet shows it."""

import datetime
import io
import math
import re
import shutil
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from sim import limits
from sim.errors import Place, ScenarioError
from sim.fields.tree import Budget, too_large
from sim.language import _
from sim.scenario.reading.cells import Cells, Loss, Lost, Row, Tab
from sim.scenario.reading.files import read_bytes, refuse

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
_GAPS_A_VALUE = 32  # so many empty cells take as long to pass as one value to read
_NO_DECIMALS = re.compile(r"\+?[#, ]*0(;.*)?")  # an Excel format
_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)


class _Grid(NamedTuple):
    title: str
    rows: dict[int, Cells]
    merged: list[tuple[range, int]]  # the rows and the column of each merged cell


def workbook_tabs(path: Path) -> list[Tab]:
    if not (data := read_bytes(path)):
        raise refuse(path, _("the file is empty: sim init writes one to start from"))
    read = _open_document_grids if path.suffix.lower() == ".ods" else _excel_grids
    budget, place = Budget(), Place(str(path))
    try:
        with warnings.catch_warnings(
            action="ignore"
        ):  # openpyxl's, about styles and extensions that it skips
            grids = list(read(_unpacked(data, path), budget, place))
    except ScenarioError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the zip, XML or cell readers
        message = _("this is not a readable Excel workbook ({cause}): save it again as .xlsx", cause=error)
        raise refuse(path, message) from None
    budget.spend(sum(len(numbers) for grid in grids for numbers, _column in grid.merged), 0, 0, place)
    return [
        Tab(f"{path} [{grid.title}]" if len(grids) > 1 else str(path), grid.title, _rows(grid))
        for grid in grids
    ]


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


def _rows(grid: _Grid) -> list[Row]:
    """A cell merged over several rows gives its value to each, though only the first holds it."""
    for numbers, column in grid.merged:
        for number in numbers if column in grid.rows.get(numbers[0], ()) else ():
            grid.rows.get(number, {}).setdefault(column, grid.rows[numbers[0]][column])
    return [row for number, cells in grid.rows.items() if (row := Row.of(number, cells.items())).cells]


def _as_shown(number: float, *, without_decimals: bool) -> int | float:
    """Without the noise that binary arithmetic leaves past a spreadsheet's 15 digits."""
    if not math.isfinite(number):
        return number
    number = float(f"{round(number, 13):.15g}")
    if number.is_integer() or (without_decimals and abs(number) > 1):
        return int(number + math.copysign(0.5, number))
    return number


def _characters(cells: Cells) -> int:
    return sum(len(cell) for cell in cells.values() if isinstance(cell, str))


def _excel_grids(data: bytes, budget: Budget, place: Place) -> Iterator[_Grid]:
    """openpyxl streams cells, errors and formulas too, but no merged range: calamine gives those."""
    from openpyxl import load_workbook
    from python_calamine import CalamineWorkbook

    results, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=saved, keep_links=False).worksheets
        for saved in (True, False)
    )
    book = CalamineWorkbook.from_filelike(io.BytesIO(data)) if b"mergeCell" in data else None
    for sheet, written in zip(results, formulas, strict=True):
        rows, merged = dict(_excel_rows(sheet, written, budget, place)), []
        if rows and book:
            # calamine lays out the whole rectangle that holds the cells.
            budget.spend(max(rows) * max(map(max, rows.values())), 0, 0, place)
            ranges = book.get_sheet_by_name(sheet.title).merged_cell_ranges or ()
            merged = [(range(top + 1, end[0] + 2), left + 1) for (top, left), end in ranges if end[0] > top]
        yield _Grid(sheet.title, rows, merged)


def _excel_rows(sheet: Any, written: Any, budget: Budget, place: Place) -> Iterator[tuple[int, Cells]]:
    for each in (sheet, written):
        each.reset_dimensions()  # the size that a sheet declares may be wrong
    for number, (results, entries) in enumerate(zip(sheet.rows, written.values, strict=True), start=1):
        if entries or number > limits.NODES:
            cells = {
                at + 1: _excel_cell(results[at]) for at, entry in enumerate(entries) if entry is not None
            }
            budget.spend(max(1, len(cells), len(entries) // _GAPS_A_VALUE), _characters(cells), 0, place)
            if cells:
                yield number, cells


def _excel_cell(cell: Any) -> Any:
    value = cell.value
    if value is None:
        return "" if cell.data_type == "str" else Lost(Loss.UNSAVED)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Lost(Loss.DATE, str(value).removesuffix(" 00:00:00"))
    if isinstance(value, float):
        return _as_shown(value, without_decimals=bool(_NO_DECIMALS.fullmatch(cell.number_format)))
    return value


def _open_document_grids(data: bytes, budget: Budget, place: Place) -> Iterator[_Grid]:
    """From its XML, since calamine gives neither the errors nor the merged cells of this format."""
    content = ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read("content.xml"))
    for table in content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        grid, number = _Grid(table.get(f"{_TABLE}name", ""), {}, []), 1
        for row in table.iter(f"{_TABLE}table-row"):
            cells, column, height = Cells(), 1, _count(row, "rows-repeated")
            for cell in row:
                value, width = _open_document_cell(cell), _count(cell, "columns-repeated")
                if value != "":
                    budget.spend(width * height, width * height * len(str(value)), 0, place)
                    cells |= dict.fromkeys(range(column, column + width), value)
                    grid.merged.append((range(number, number + _count(cell, "rows-spanned")), column))
                column += width
            grid.rows.update((number + each, dict(cells)) for each in range(height if cells else 0))
            number += height
        yield grid


def _count(element: ElementTree.Element, what: str) -> int:
    return min(max(int(element.get(f"{_TABLE}number-{what}", 1)), 1), limits.FILE_BYTES)


def _open_document_cell(cell: ElementTree.Element) -> Any:
    for gap in cell.iter():
        if gap.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
            gap.text = " "
    paragraphs = cell.findall(f"{_TEXT}p")
    text, kind = " ".join("".join(each.itertext()) for each in paragraphs), cell.get(f"{_OFFICE}value-type")
    if kind in ("date", "time"):
        return Lost(Loss.DATE, cell.get(f"{_OFFICE}date-value", text))
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value") == "true"
    if kind in ("float", "percentage", "currency") and not text.startswith(("#", "Err:")):
        return _as_shown(float(cell.attrib[f"{_OFFICE}value"]), without_decimals=text.lstrip("+-").isdigit())
    return Lost(Loss.UNSAVED) if cell.get(f"{_TABLE}formula") and not (kind or paragraphs) else text
