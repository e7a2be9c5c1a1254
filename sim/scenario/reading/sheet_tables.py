"""The rows under one header of a sheet. A fault in a title is given once, not for each row under it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import spoken
from sim.fields.tree import Map, Seq, entries_of, from_python, given_twice
from sim.language import _, listing
from sim.language.text import did_you_mean, nearest, shown
from sim.scenario.reading import files, shorthands, titles
from sim.scenario.reading.cells import Loss, Lost, Row, intact
from sim.scenario.reading.other_tables import Header
from sim.scenario.reading.titles import NAME, Keys
from sim.scenario.reading.yaml_reader import read_value
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import CLOSE, Shape, model_shape
from sim.scenario.validating.validation import collecting
from sim.systems.v1.schema import RangedWeapon

BLANKS = ("-", "–", "—")  # how a wiki's table writes an empty cell
# How a CSV file holds what a spreadsheet took for a date: 01/02/2026, 2026-02-01, 01-févr.
_MONTH = r"(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|a[ou]|sep|o[ck]t|nov|d[eé]c)[a-zû]{0,4}\.?"
_DATE = re.compile(rf"\d\d?/\d\d?/\d\d(\d\d)?|\d{{4}}-\d\d-\d\d|\d\d?-{_MONTH}|{_MONTH}-\d\d", re.IGNORECASE)
_LISTS = (("abilities",), ("tags",))  # which several columns may add to
_MOST_TOTALS = 5  # at the foot of a table


class Section(NamedTuple):
    source: str
    title: str  # its tab's, or its file's
    header: Row
    rows: list[Row]


class SheetTable:
    shape: Shape = None  # of what a row gives

    def __init__(self, section: Section, name_column: int, faults: list[Fault]) -> None:
        self._section, self._header, self._faults = section, section.header, faults
        self._name_column = name_column
        self.columns: dict[int, Keys] = {name_column: NAME}
        self._taken: dict[Keys, int] = {NAME: name_column}
        self._refused: set[int] = set()
        for column, title in self._header.cells.items():
            if isinstance(title, Lost):
                self._refuse(column, _(title.loss.value, value=shown(title.shown_as)))

    def _cells(self, column: int) -> list[Any]:
        cells = (row.cells.get(column, "-") for row in self._section.rows)
        return [cell for cell in cells if cell not in BLANKS]

    def _place(self, row: Row, column: int) -> Place:
        return Place(self._section.source, row.number, str(self._header.cells.get(column, column)))

    def _take(self, column: int, keys: Keys) -> None:
        if self._taken.setdefault(keys, column) == column or keys in _LISTS:
            self.columns[column] = keys
        else:
            place, first = self._place(self._header, column), str(self._taken[keys])
            self._refuse(column, given_twice(place.column, place, place._replace(column=first)).message)

    def _refuse(self, column: int, message: str) -> None:
        self._refused.add(column)
        self._faults.append(Fault(self._place(self._header, column), message))

    def read(self, tree: Map, warnings: list[Fault]) -> None:
        self._name_unread_columns(warnings)
        for row in self._rows(warnings):
            place = self._place(row, self._name_column)
            with collecting(self._faults, place):
                block = self._block(row, place)
                if self._name_column in row.cells:
                    self._add(_name(row.cells[self._name_column]), block, tree)
                elif block:
                    raise ValueError(_("this row has no name: give it one, or empty it"))

    def _rows(self, warnings: list[Fault]) -> Iterator[Row]:
        """Without those of totals. One that might be a creature is named."""
        above: list[Row] = []
        for place, row in enumerate(self._section.rows, start=1):
            name = str(row.cells.get(self._name_column, ""))
            by_name = shorthands.names_totals(name, wholly=True)
            may_be = place > len(self._section.rows) - _MOST_TOTALS and shorthands.names_totals(
                name, wholly=False
            )
            by_figures = may_be and shorthands.sums_up(row, above)
            if by_name != by_figures:
                message = _("{name} is taken for a row of totals, and is not read", name=shown(name))
                warnings.append(Fault(self._place(row, self._name_column), message))
            elif not by_name:
                above.append(row)
                yield row

    def _add(self, name: str, block: Map, tree: Map) -> None:
        raise NotImplementedError

    def _unread_columns(self) -> dict[int, str]:
        return {
            column: title
            for column, title in titles.texts(self._header).items()
            if not (column in self.columns or column in self._refused or title.startswith("#"))
        }

    def _name_unread_columns(self, warnings: list[Fault]) -> None:
        unread = self._unread_columns()
        if len(unread) == 1:
            message = _("this column is not read: if that is right, start its title with #")
            warnings.append(Fault(self._place(self._header, *unread), message))
        elif unread:
            message = _(
                "the columns {titles} are not read: if that is right, start their titles with #",
                titles=listing(map(shown, unread.values()), most=30),
            )
            warnings.append(Fault(Place(self._section.source, self._header.number), message))

    def _block(self, row: Row, place: Place) -> Map:
        self._refuse_split_decimal(row)
        block = Map(place)
        for column, cell in row.cells.items():
            if column == self._name_column or cell in BLANKS:
                continue
            cell_place = self._place(row, column)
            with collecting(self._faults, cell_place):
                if column in self.columns:
                    for keys, value in shorthands.spelled_out(self.columns[column], cell):
                        _put(block, keys, value, cell_place)
                elif column not in self._header.cells:
                    message = _(
                        "{value} is in a column with no title: name the column, or empty it",
                        value=shown(str(cell)),
                    )
                    raise ValueError(message)
        for inner in [block, *block.values()] if self._refused - self.columns.keys() else ():
            if isinstance(inner, Map):
                inner.unread = True
        return block

    def _refuse_split_decimal(self, row: Row) -> None:
        """An unquoted `0,25` pushes the rest of its row one column along."""
        for column, cell in row.cells.items() if row.commas > self._header.commas else ():
            decimals, keys = str(row.cells.get(column + 1, "")), self.columns.get(column, NAME)
            if str(cell).isdigit() and decimals.isdigit() and titles.takes_decimals(self.shape, keys):
                message = _(
                    "a comma splits {value} into two cells: write {fixed}",
                    value=shown(f"{cell},{decimals}"),
                    fixed=f"{cell}.{decimals}",
                )
                self._faults.append(Fault(self._place(row, column), message))


class AbilityRows(SheetTable):
    def __init__(self, section: Section, header: Header, faults: list[Fault]) -> None:
        super().__init__(section, header.name_column, faults)
        self.shape = schema.ability_shape()
        for column, keys in header.columns.items():
            self._take(column, keys)
        for column, title in self._unread_columns().items():
            if meant := nearest(title, spoken(self.shape.keys), CLOSE):
                self._refuse(
                    column, _("unknown key {key}: {hint}", key=shown(title), hint=did_you_mean(meant))
                )

    def _add(self, name: str, block: Map, tree: Map) -> None:
        put_value(tree, ("abilities", name), block, block.place)


class GearRows(SheetTable):
    def __init__(self, section: Section, header: Header, faults: list[Fault]) -> None:
        super().__init__(section, header.name_column, faults)
        self.shape, self._table = model_shape(RangedWeapon), header.table
        for column, keys in header.columns.items():
            self._take(column, keys)

    def _add(self, name: str, block: Map, tree: Map) -> None:
        """A weapon with a range can be shot or thrown too."""
        rows = {self._table: block.get("bonus", "") if self._table == "shields" else block}
        if self._table == "weapons":
            rows["weapons"] = block.only(key for key in block if key not in ("increment", "thrown"))
            if "increment" in block or values.switch(block.get("thrown", False)):
                rows["ranged_weapons"] = block.only(key for key in block if key != "one_handed_sword")
        for table, row in rows.items():
            put_value(tree, ("v1", table, name), row, block.place)


def _name(cell: Any) -> str:
    if re.search(files.TWICE_ENCODED, name := values.name(intact(cell))):
        raise ValueError(files.garbled(name))
    return name


def _put(block: Map, keys: Keys, cell: Any, place: Place) -> None:
    if isinstance(cell, list):
        cell = from_python(cell, place)
    if isinstance(cell, str) and _DATE.fullmatch(cell):
        cell = Lost(Loss.DATE, cell)
    if isinstance(cell, Lost):  # so that it is not said to be missing too
        _inner(block, keys[:-1], place).unread = True
    is_yaml = isinstance(intact(cell), str) and cell.startswith(("[", "{"))
    put_value(block, keys, read_value(cell, place) if is_yaml else cell, place)


def put_value(block: Map, keys: Keys, value: Any, place: Place) -> None:
    block = _inner(block, keys[:-1], place)
    if keys in _LISTS and keys[0] in block:
        both = [*entries_of(*block.at(keys[0])), *entries_of(value, place)]
        value = Seq(place)
        for entry in both:
            value.put(*entry)
    elif keys[-1] in block:
        raise ScenarioError([given_twice(keys[-1], place, block.places[keys[-1]])])
    block.put(keys[-1], value, place)


def _inner(block: Map, keys: Keys, place: Place) -> Map:
    for key in keys:
        if key not in block:
            block.put(key, Map(place), place)
        if not isinstance(block[key], Map):
            raise ScenarioError([given_twice(key, place, block.places[key])])
        block = block[key]
    return block
