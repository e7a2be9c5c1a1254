"""The tabs of an Excel or OpenDocument workbook, with each cell as the spreadsheet shows it."""

import datetime
import io
import math
import re
import shutil
import zipfile
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import IO, Any, NamedTuple
from xml.etree import ElementTree

from sim import limits
from sim.errors import Place, ScenarioError
from sim.fields.tree import Budget, too_large
from sim.language import _
from sim.language.text import fold
from sim.scenario.reading.cells import Cells, Loss, Lost, Row, Tab
from sim.scenario.reading.files import read_bytes, refuse
from sim.systems.registry import SYSTEMS

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
_GAPS_A_VALUE = 32  # so many empty cells take as long to pass as one value to read
_DICE = re.compile(r"(?<![^\W\d])d ?\d", re.IGNORECASE)
# The pieces of an Excel number format: text, what shows nothing, and the figure with its decimals.
_FORMAT = re.compile(
    r'"(?P<text>[^"]*)"|\\(?P<sign>.)|[_*].|\[.*?]|;.*|(?P<figure>General|[#0?][#0?,]*(?:\.(?P<decimals>[#0?]*))?)'
)
_STRICT = b"//purl.oclc.org/ooxml/spreadsheetml/main"
_AWAITS_CALCULATION = re.compile(rb'fullCalcOnLoad="(1|true)"')


class _Grid(NamedTuple):
    title: str
    rows: dict[int, Cells]
    merged: list[tuple[range, range]]  # the rows and the columns of each merged cell
    hidden: bool


def workbook_tabs(path: Path) -> list[Tab]:
    if not (data := read_bytes(path)):
        raise refuse(path, _("the file is empty: sim init writes one to start from"))
    read = _open_document_grids if path.suffix.lower() == ".ods" else _excel_grids
    budget, place = Budget(), Place(str(path))
    try:
        grids = list(read(_unpacked(data, path), budget, place))
    except ScenarioError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the zip, XML or cell readers
        message = _("this is not a readable Excel workbook ({cause}): save it again as .xlsx", cause=error)
        raise refuse(path, message) from None
    return [
        Tab(
            f"{path} [{grid.title}]" if len(grids) > 1 else str(path),
            grid.title,
            [] if grid.hidden else _rows(grid, budget, place),
            grid.hidden,
        )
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


def _rows(grid: _Grid, budget: Budget, place: Place) -> list[Row]:
    """A merged cell hides what lies under it, and counts for each row and column that is in use."""
    shown = [grid.rows.get(numbers[0], {}).get(columns[0]) for numbers, columns in grid.merged]
    for numbers, columns in grid.merged:
        for number in numbers:
            cells = grid.rows.get(number, {})
            budget.spend(1 + len(cells) // _GAPS_A_VALUE, 0, 0, place)
            for column in [each for each in cells if each in columns]:
                del cells[column]
    used = {column for cells in grid.rows.values() for column in cells}
    leftmost = min(used, default=1)
    for value, (numbers, columns) in zip(shown, grid.merged, strict=True):
        is_caption = columns[0] <= leftmost and fold(str(value)) not in SYSTEMS
        reached = {columns[0], *(() if is_caption else (each for each in used if each in columns))}
        for number in numbers if value is not None else ():
            if number in grid.rows:
                budget.spend(len(reached), 0, 0, place)
                grid.rows[number] |= dict.fromkeys(reached, value)
    rows = (Row.of(number, sorted(cells.items())) for number, cells in grid.rows.items())
    return [row for row in rows if row.cells]


def _as_shown(number: float, text: str) -> Any:
    """A number that the cell shows as `text`, without the noise past a spreadsheet's 15 digits."""
    if _DICE.search(text):
        return Lost(Loss.DICE, text)
    if not math.isfinite(number):
        return number
    number = float(f"{round(number, 13):.15g}")
    whole = int(number + math.copysign(0.5, number))
    looks_whole = "%" not in text and re.sub(r"\D", "", text).rstrip("0") == str(abs(whole)).rstrip("0")
    if not (number.is_integer() or (looks_whole and abs(number) > 1)):
        return number
    return f"{whole:+}" if text.startswith("+") else whole  # a sign tells a bonus from a score


def _excel_grids(data: bytes, budget: Budget, place: Place) -> Iterator[_Grid]:
    from openpyxl.reader.excel import ExcelReader

    if _STRICT in data:
        message = _("this workbook is in Strict Open XML: save it as an ordinary Excel workbook (.xlsx)")
        raise refuse(Path(place.source), message)
    # Only this mode passes over a far cell without laying out every cell before it.
    reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    _refuse_bad_styles(reader.archive, place)
    reader.read()
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    # A program that cannot work a formula out saves 0 for it, and leaves the work to the spreadsheet.
    unsaved = ("", "0") if _AWAITS_CALCULATION.search(data) else ("",)
    for sheet in reader.wb.worksheets:
        grid = _Grid(sheet.title, {}, [], sheet.sheet_state != "visible")
        if not grid.hidden:
            grid.rows.update(_excel_rows(sheet, budget, place))
            _add_merges_and_formulas(grid, reader.archive.open(parts[sheet.title]), unsaved)
        yield grid


def _refuse_bad_styles(archive: zipfile.ZipFile, place: Place) -> None:
    """openpyxl's own error would not say where it lies."""
    from openpyxl.styles.stylesheet import Stylesheet
    from openpyxl.xml.constants import ARC_STYLE

    try:
        if ARC_STYLE in archive.namelist():
            styles: Any = ElementTree.fromstring(archive.read(ARC_STYLE))
            Stylesheet.from_tree(styles)
    except (TypeError, ValueError):
        message = _("a style of this workbook cannot be read: save it again from a spreadsheet, or as CSV")
        raise refuse(Path(place.source), message) from None


def _excel_rows(sheet: Any, budget: Budget, place: Place) -> Iterator[tuple[int, Cells]]:
    sheet.reset_dimensions()  # the size that a sheet declares may be wrong
    for number, row in enumerate(sheet.rows, start=1):
        if row or number > limits.NODES:
            cells = {cell.column: _excel_cell(cell) for cell in row if cell.value is not None}
            characters = sum(len(cell) for cell in cells.values() if isinstance(cell, str))
            budget.spend(max(1, len(cells), len(row) // _GAPS_A_VALUE), characters, 0, place)
            yield number, cells


def _add_merges_and_formulas(grid: _Grid, part: IO[bytes], unsaved: tuple[str, ...]) -> None:
    """The two things that openpyxl leaves out as it streams a sheet's results."""
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.worksheet.cell_range import CellRange

    for _event, element in ElementTree.iterparse(part):
        tag = element.tag.rpartition("}")[2]
        if tag == "mergeCell":
            left, top, right, bottom = CellRange(element.attrib["ref"]).bounds
            grid.merged.append((range(top, bottom + 1), range(left, right + 1)))
        elif tag == "c" and element.get("t", "n") == "n" and element.find("{*}f") is not None:
            if element.findtext("{*}v", "") in unsaved:
                number, column = coordinate_to_tuple(element.attrib["r"])
                grid.rows[number][column] = Lost(Loss.UNSAVED)
        elif tag == "row":
            element.clear()


def _excel_cell(cell: Any) -> Any:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if cell.data_type == "e":
        return Lost(Loss.ERROR, value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Lost(Loss.DATE, str(value).removesuffix(" 00:00:00"))
    if type(value) in (int, float):
        return _as_shown(value, _FORMAT.sub(lambda piece: _piece_shown(piece, value), cell.number_format))
    return unescape(value) if isinstance(value, str) else value


def _piece_shown(piece: re.Match[str], number: float) -> str:
    if piece["figure"] in (None, "General"):
        return str(number) if piece["figure"] else piece["text"] or piece["sign"] or ""
    # Python would round a half to the even side, and a spreadsheet rounds it up.
    return f"{number * (1 + 1e-14):.{len(piece['decimals'] or '')}f}"


def _open_document_grids(data: bytes, budget: Budget, place: Place) -> Iterator[_Grid]:
    from odfdo import Document

    document: Any = Document(io.BytesIO(data))
    for index, table in enumerate(document.body.tables):
        is_hidden = bool(table.style) and not document.get_table_displayed(index)
        grid, number = _Grid(table.name or "", {}, [], is_hidden), 1
        # As they are stored: odfdo's own iterators would copy a million repeated empty rows.
        for row in () if grid.hidden else table.get_elements("descendant::table:table-row"):
            cells, column, height = Cells(), 1, _count(row.repeated)
            for cell in row.children:
                value, width = _open_document_cell(cell), _count(cell.repeated)
                if value != "":
                    budget.spend(width * height, width * height * len(str(value)), 0, place)
                    cells |= dict.fromkeys(range(column, column + width), value)
                if cell.is_spanned(covered=False):
                    across, down = map(_count, cell.span_area())
                    grid.merged.append((range(number, number + down), range(column, column + across)))
                column += width
            grid.rows.update((number + each, dict(cells)) for each in range(height if cells else 0))
            number += height
        yield grid


def _count(stored: int | None) -> int:
    return min(max(stored or 1, 1), limits.FILE_BYTES)


def _open_document_cell(cell: Any) -> Any:
    paragraphs = cell.get_elements("text:p")  # not those of its comment
    text = " ".join(each.inner_text for each in paragraphs)
    if cell.formula and text.startswith(("#", "Err:")):
        return Lost(Loss.ERROR, text)
    if cell.type in ("date", "time"):
        return Lost(Loss.DATE, text)
    if isinstance(value := cell.value, bool):
        return value
    if isinstance(value, int | Decimal):
        return _as_shown(float(value), text)
    return Lost(Loss.UNSAVED) if cell.formula and not (cell.type or paragraphs) else text
