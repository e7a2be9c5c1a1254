"""Bestiaries kept in CSV or Excel: a `name` column, and a column such as `v1.hp` for each key."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import spellings
from sim.fields.text import clean_name, fold, shown
from sim.language import _
from sim.scenario.files import read_bytes, read_text, refuse
from sim.scenario.tree import Budget, Map, too_large
from sim.scenario.yaml_reader import given_twice, read_value

CSV_SUFFIXES = (".csv", ".tsv", ".txt")
SHEET_SUFFIXES = (*CSV_SUFFIXES, ".xlsx", ".xlsm")
# What starts a formula. Our CSV files put an apostrophe before such text, which reading takes off.
FORMULA_START = r"\s*[=+\-@]"

Rows = list[tuple[int, list[Any]]]  # those that are not empty, with their numbers


class _Unsaved:
    """A formula whose result the workbook does not hold."""


def read_sheet(path: Path, faults: list[Fault]) -> Map:
    """The sheet as a file's `creatures` block."""
    tables = _csv_tables(path) if path.suffix.lower() in CSV_SUFFIXES else _workbook_tables(path)
    creatures, found = Map(Place(str(path), 1)), False
    for source, rows in tables:
        header = next((index for index, (_number, cells) in enumerate(rows) if _is_header(cells)), None)
        if header is not None:
            found = True
            _read_rows(source, rows[header:], creatures, faults)
        elif any(_is_key_column(cell) for _number, cells in rows for cell in cells):
            faults.append(Fault(Place(source), _no_header()))
    if not found:
        raise refuse(path, _no_header())
    return creatures


def _no_header() -> str:
    return _("no header row was found: it needs a name column, and columns such as v1.hp or v2.ddm")


def _is_name(cell: object) -> bool:
    return isinstance(cell, str) and fold(cell) in spellings(["name"])


def _is_key_column(cell: object) -> bool:
    return isinstance(cell, str) and re.match(r"\s*v\d+\s*\.\s*\w", cell, re.IGNORECASE) is not None


def _is_header(cells: list[Any]) -> bool:
    others = (
        _is_key_column(cell) or fold(cell) in spellings(["like"]) for cell in cells if isinstance(cell, str)
    )
    return any(map(_is_name, cells)) and any(others)


def _numbered(source: str, rows: Iterable[Iterable[Any]], budget: Budget) -> Rows:
    kept = []
    for number, row in enumerate(rows, start=1):
        cells = [(clean_name(cell) or None) if isinstance(cell, str) else cell for cell in row]
        size = sum(len(cell) for cell in cells if isinstance(cell, str))
        budget.spend(len(cells) or 1, size, 0, Place(source, number))
        if any(cell is not None for cell in cells):
            kept.append((number, cells))
    return kept


def _csv_tables(path: Path) -> Iterator[tuple[str, Rows]]:
    text = read_text(path)
    for separator in ";\t,|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            rows = _numbered(str(path), reader, Budget()) if separator in text else []
        except csv.Error as error:
            message = _("this is not valid CSV ({cause}): check its quotes", cause=error)
            raise ScenarioError([Fault(Place(str(path), reader.line_num), message)]) from None
        if any(_is_header(cells) for _number, cells in rows):
            unguard = re.compile(f"^'(?='*{FORMULA_START})")
            yield (
                str(path),
                [(number, [cell and unguard.sub("", cell) for cell in cells]) for number, cells in rows],
            )
            return


def _workbook_tables(path: Path) -> list[tuple[str, Rows]]:
    import openpyxl

    data, budget, tables = read_bytes(path), Budget(), []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
                raise refuse(path, too_large())
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it skips
            results, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only)
                for only in (True, False)
            )
            for sheet, written in zip(results.worksheets, formulas.worksheets, strict=True):
                source = str(path) if len(results.worksheets) == 1 else f"{path} [{sheet.title}]"
                tables.append((source, _numbered(source, _cells(sheet, written), budget)))
    except ScenarioError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the zip, XML or cell readers
        raise refuse(
            path, _("this is not a readable Excel workbook ({cause}): save it again as .xlsx", cause=error)
        ) from None
    return tables


def _cells(results: Any, formulas: Any) -> Iterator[list[Any]]:
    results.reset_dimensions()
    formulas.reset_dimensions()
    for row, written in zip(results.iter_rows(), formulas.iter_rows(), strict=True):
        yield [
            _Unsaved
            if cell.value is None and source.data_type == "f" and cell.data_type != "str"
            else cell.value
            for cell, source in zip(row, written, strict=True)
        ]


def _read_rows(source: str, rows: Rows, creatures: Map, faults: list[Fault]) -> None:
    (header_row, header), *body = rows
    titles = ["" if cell is None else str(cell) for cell in header]
    name_column = next(index for index, cell in enumerate(header) if _is_name(cell))
    for index, title in enumerate(titles):
        if title and title in titles[:index]:
            place = Place(source, header_row, title)
            faults.append(given_twice(title, place, place._replace(column=str(titles.index(title) + 1))))
    for number, cells in body:
        if cells == header:
            continue
        place = Place(source, number, titles[name_column])
        creature, name = Map(place), None
        for index, cell in enumerate(cells):
            title = titles[index] if index < len(titles) else ""
            cell_place = Place(source, number, title or str(index + 1))
            try:
                if index == name_column and cell is not _Unsaved:
                    name = None if cell is None else values.name(cell)
                elif cell is not None:
                    _put(creature, title, _value(cell, title, cell_place), cell_place)
            except ScenarioError as error:
                faults += error.faults
            except ValueError as error:
                faults.append(Fault(cell_place, str(error)))
        if name is None:
            faults.append(Fault(place, _("this row has no name: give it one, or empty it")))
        elif name in creatures:
            faults.append(given_twice(name, place, creatures.places[name]))
        else:
            creatures.put(name, creature, place)


def _value(cell: Any, title: str, place: Place) -> Any:
    if cell is _Unsaved:
        raise ValueError(_("this formula has no saved result: open the workbook and save it again"))
    if not title:
        raise ValueError(
            _("{value} is in a column with no title: name the column, or empty it", value=shown(cell))
        )
    if isinstance(cell, str):
        return read_value(cell, place) if cell.startswith(("[", "{")) else cell
    return cell if isinstance(cell, int | float) else str(cell)


def _put(creature: Map, title: str, value: Any, place: Place) -> None:
    *parents, last = (part.strip() for part in title.split("."))
    block = creature
    for parent in parents:
        # Titles may spell one block in several ways.
        parent = next((key for key in block if fold(key) == fold(parent)), parent)
        if parent not in block:
            block.put(parent, Map(place), place)
        if not isinstance(block[parent], Map):
            raise ScenarioError([given_twice(parent, place, block.places[parent])])
        block = block[parent]
    if last in block:
        raise ScenarioError([given_twice(title, place, block.places[last])])
    block.put(last, value, place)
