"""Bestiaries kept in CSV or Excel: a `name` column, and a column such as `v1.hp` for each key."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sim.errors import Fault, Place, ScenarioError, warn
from sim.fields import values
from sim.fields.spellings import spelled, spellings
from sim.fields.tree import Map, given_twice
from sim.language import _, listing
from sim.language.text import did_you_mean, fold, nearest, shown
from sim.scenario.reading.cells import Row, Unsaved, check_csv, csv_rows, workbook_sheets
from sim.scenario.reading.files import read_text, refuse
from sim.scenario.reading.yaml_reader import read_value
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import CLOSE, path_keys
from sim.scenario.validating.validation import collecting
from sim.systems.registry import SYSTEMS

CSV_SUFFIXES = (".csv", ".tsv", ".txt")
SHEET_SUFFIXES = (*CSV_SUFFIXES, ".xlsx", ".xlsm")
_KEY_COLUMN = re.compile(r"(v\d+)[\s._:-]+(\w.*)", re.IGNORECASE)
_BLANKS = ("-", "–", "—")  # how a wiki's table writes an empty cell
_LAST_HEADER_LINE = 1_000
_NAME = ("name",)

Keys = tuple[str, ...]


def read_sheet(path: Path, faults: list[Fault]) -> Map:
    """The sheet as a file's `creatures` block."""
    sheets = _csv_sheet(path) if path.suffix.lower() in CSV_SUFFIXES else workbook_sheets(path)
    creatures, found = Map(Place(str(path), 1)), False
    for source, rows in sheets:
        start = next((index for index, row in enumerate(rows) if _is_header(row)), len(rows))
        _name_unread(source, rows[:start], faults)
        if rows[start:]:
            found = True
            _Table(source, rows[start], faults).read(rows[start + 1 :], creatures)
    if not found:
        raise refuse(path, _no_header())
    return creatures


def _name_unread(source: str, rows: list[Row], faults: list[Fault]) -> None:
    """Rows with no header above them. Lone cells are titles or prose, and anything wider is data."""
    wide = [row for row in rows if len(row.cells) > 1]
    for row in wide:
        titles = [str(cell) for cell in row.cells.values()]
        if sum(bool(_KEY_COLUMN.match(title) or _is_key(title)) for title in titles) > 1:
            repeated = [title for title, count in Counter(titles).items() if count > 1]
            twice = _("these titles are given twice: {titles}", titles=listing(repeated)) if repeated else ""
            faults.append(Fault(Place(source, row.number), "; ".join(filter(None, [_no_header(), twice]))))
            return
    if wide:
        message = _("rows with no header above them are not read ({count} here)", count=len(wide))
        warn(Fault(Place(source, wide[0].number), message))


def _csv_sheet(path: Path) -> Iterator[tuple[str, list[Row]]]:
    """The separator is the one that makes a header."""
    text, source = read_text(path), str(path)
    if not text.strip():
        raise refuse(path, _("the file is empty: sim init writes one to start from"))
    for separator in ";\t,|":
        if separator in text and any(map(_is_header, csv_rows(text, separator, source, _LAST_HEADER_LINE))):
            check_csv(text, separator, source)
            yield source, list(csv_rows(text, separator, source))
            return


def _no_header() -> str:
    return _("no header row was found: it needs a name column, and columns such as v1.hp or v2.ddm")


def _is_key(title: str) -> bool:
    return any(spelled(title, ("name", *schema.block_shape(system).keys)) for system in SYSTEMS)


def _is_header(row: Row) -> bool:
    titles = [cell for cell in row.cells.values() if isinstance(cell, str)]
    return any(spelled(title, _NAME) for title in titles) and any(
        _KEY_COLUMN.match(title) or spelled(title, ("like",)) for title in titles
    )


def _column_keys(title: str) -> Keys:
    """Where a column's cells go in a creature; nowhere for the designer's own columns."""
    if match := _KEY_COLUMN.match(title):
        return tuple(path_keys([match[1], *match[2].split(".")], schema.creature_shape()))
    if key := spelled(title, ("name", *schema.creature_shape().keys)):
        return (key,)
    if meant := None if title.startswith("#") else _meant(title):
        raise ValueError(_("unknown key {key}: {hint}", key=shown(title), hint=did_you_mean(meant)))
    return ()


def _meant(title: str) -> str | None:
    """The column that a title was probably meant to be, which skipping it would silently lose."""
    last = re.sub(r"^.*\.|^v\d|v\d\W*$", "", title.lower())
    for system in sorted(SYSTEMS, key=lambda system: system not in fold(title)):
        if key := nearest(last, schema.block_shape(system).spellings, CLOSE):
            return f"{system}.{key}"
    return nearest(title, spellings(["like"]), CLOSE)


class _Table:
    """A fault in a title is given once, not for each row under it."""

    def __init__(self, source: str, header: Row, faults: list[Fault]) -> None:
        self._source, self._header, self._faults = source, header, faults
        self._keys: dict[int, Keys] = {}
        for column, title in header.cells.items():
            with collecting(faults, self._place(header, column)):
                self._read_title(column, str(title))
        for column, title in header.cells.items():
            if column not in self._keys:
                self._stand_in(column, str(title))
        self._name_column = next(column for column, keys in self._keys.items() if keys == _NAME)

    def _read_title(self, column: int, title: str) -> None:
        keys, place = _column_keys(title), self._place(self._header, column)
        if first := [other for other, taken in self._keys.items() if taken == keys]:
            raise ScenarioError([given_twice(title, place, place._replace(column=str(first[0])))])
        if keys:
            self._keys[column] = keys
        elif not title.startswith("#"):
            message = _("this column is not read: if that is right, start its title with #")
            warn(Fault(place, message))

    def _stand_in(self, column: int, title: str) -> None:
        """Read a mistyped column as the one that was meant, so that no row is said to lack it."""
        match = _KEY_COLUMN.match(title)
        if match and (system := fold(match[1])) in SYSTEMS:
            key = schema.block_shape(system).meant(match[2])
            if key and (system, key) not in self._keys.values():
                self._keys[column] = (system, key)

    def _place(self, row: Row, column: int) -> Place:
        return Place(self._source, row.number, str(self._header.cells.get(column, column)))

    def read(self, rows: list[Row], creatures: Map) -> None:
        for row in rows:
            if row.cells != self._header.cells:  # a long table repeats its header
                place = self._place(row, self._name_column)
                with collecting(self._faults, place):
                    self._add(row, place, creatures)

    def _add(self, row: Row, place: Place, creatures: Map) -> None:
        self._refuse_split_decimal(row)
        creature = Map(place)
        for column, cell in row.cells.items():
            is_read = column in self._keys or column not in self._header.cells
            if is_read and column != self._name_column and cell not in _BLANKS:
                cell_place = self._place(row, column)
                with collecting(self._faults, cell_place):
                    _put(creature, self._keys.get(column, ()), _value(cell, cell_place), cell_place)
        if self._name_column not in row.cells:
            if creature:
                raise ValueError(_("this row has no name: give it one, or empty it"))
            return
        name = values.name(_saved(row.cells[self._name_column]))
        if name in creatures:
            raise ScenarioError([given_twice(name, place, creatures.places[name])])
        creatures.put(name, creature, place)

    def _refuse_split_decimal(self, row: Row) -> None:
        """An unquoted `0,25` pushes the rest of its row one column along."""
        for column, cell in row.cells.items() if row.commas > self._header.commas else ():
            is_decimal = self._keys.get(column, ("",))[-1] in ("flee_below", "increment")
            if is_decimal and cell.isdigit() and (decimals := row.cells.get(column + 1, "")).isdigit():
                message = _(
                    "a comma splits {value} into two cells: write {fixed}",
                    value=shown(f"{cell},{decimals}"),
                    fixed=f"{cell}.{decimals}",
                )
                self._faults.append(Fault(self._place(row, column), message))


def _saved(cell: Any) -> Any:
    if cell is Unsaved:
        raise ValueError(_("this formula has no saved result: open the workbook and save it again"))
    return cell


def _value(cell: Any, place: Place) -> Any:
    if isinstance(_saved(cell), str) and cell.startswith(("[", "{")):
        return read_value(cell, place)
    return cell if isinstance(cell, int | float) else str(cell)


def _put(creature: Map, keys: Keys, value: Any, place: Place) -> None:
    if not keys:
        message = _("{value} is in a column with no title: name the column, or empty it", value=shown(value))
        raise ValueError(message)
    block = creature
    for key in keys[:-1]:
        if key not in block:
            block.put(key, Map(place), place)
        if not isinstance(block[key], Map):
            raise ScenarioError([given_twice(key, place, block.places[key])])
        block = block[key]
    if keys[-1] in block:
        raise ScenarioError([given_twice(keys[-1], place, block.places[keys[-1]])])
    block.put(keys[-1], value, place)
