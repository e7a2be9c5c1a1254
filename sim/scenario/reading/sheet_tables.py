"""The rows under one header of a sheet. A fault in a title is given once, not for each row under it."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import spelled, spoken, term
from sim.fields.tree import Map, Seq, entries_of, from_python, given_twice
from sim.language import _, later, listing
from sim.language.text import did_you_mean, nearest, plain_signs, shown
from sim.scenario.reading import files, shorthands, titles
from sim.scenario.reading.cells import Loss, Lost, Row, intact
from sim.scenario.reading.titles import NAME, Header, Keys
from sim.scenario.reading.yaml_reader import read_value
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import CLOSE, Shape, model_shape
from sim.scenario.validating.validation import collecting
from sim.systems.registry import SYSTEMS
from sim.systems.v1.schema import RangedWeapon

_BLANKS = ("-", "–", "—")  # how a wiki's table writes an empty cell
# How a CSV file holds what a spreadsheet took for a date: 01/02/2026, 2026-02-01, 01-févr.
_MONTH = r"(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|a[ou]|sep|o[ck]t|nov|d[eé]c)[a-zû]{0,4}\.?"
_DATE = re.compile(rf"\d\d?/\d\d?/\d\d(\d\d)?|\d{{4}}-\d\d-\d\d|\d\d?-{_MONTH}|{_MONTH}-\d\d", re.IGNORECASE)
_DICE = re.compile(r"(?<![^\W\d])d\d.*", re.IGNORECASE)
_SPECIAL = re.compile(r"(?!.*\b(when|quand|like|comme)\b)\[? ?{", re.IGNORECASE)
_LISTS = (("abilities",), ("tags",))  # which several columns may add to
_MOST_TOTALS = 5  # at the foot of a table
_LEAST_TOP_SCORE = 8  # a column of scores goes at least this high, and one of bonuses seldom does
_ARMOUR = {("v1", key) for key in ("ca", "ac", "armor", "natural_armor")}
_ARMS = {"v1": {("v1", key) for key in ("damage", "weapon", "attacks")}, "v2": {("v2", "damage")}}
_MAY_BE_DAMAGE = later(
    "this column of dice is not read, and none gives the damage: title it damage, or start its title with #"
)
_MAY_BE_ARMOUR = later(
    "this column of numbers is not read, and none gives the armour: "
    "title it CA, or AC for D&D's, or start its title with #"
)


class Section(NamedTuple):
    source: str
    title: str  # its tab's, or its file's
    header: Row
    rows: list[Row]


class _Table:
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
        return [cell for cell in cells if cell not in _BLANKS]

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
            if column == self._name_column or cell in _BLANKS:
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


class CreatureTable(_Table):
    """Its `columns` are at first those whose titles can mean one thing only."""

    def __init__(self, section: Section, faults: list[Fault]) -> None:
        written = titles.texts(section.header)
        super().__init__(section, titles.name_column(written) or 1, faults)
        self.shape = schema.creature_shape()
        self._bare: dict[tuple[Keys, ...], list[int]] = {}  # the columns that may mean each of several things
        unread, slips = {self._name_column, *titles.own_columns(written)}, {}
        for column, title in written.items():
            try:
                choices = titles.meanings(title) if column not in unread else []
            except ValueError as error:
                slips[column] = str(error)
                continue
            if (
                choices
                and spelled(title, ["specials"])
                and any(_SPECIAL.match(str(cell)) for cell in self._cells(column))
            ):
                choices = [(system, "specials") for system in SYSTEMS]  # as « capacités » means in a block
            if len(choices) > 1:
                self._bare.setdefault(tuple(choices), []).append(column)
            elif choices:
                self._take(column, choices[0])
        present = {*self._taken, *(keys for choices in self._bare for keys in choices)}
        for column, message in slips.items():
            meant = titles.stand_in(written[column])
            # A bare title is no slip for a column that the sheet has.
            if meant not in present or re.search(r"[vV]\d|\.", written[column]):
                self._refuse(column, message)
            if meant and meant not in present:
                self._take(column, meant)
        for key in ("str", "dex"):
            self._settle_score(key)
        if ("v2", "ddm") in self._taken and self._taken.keys().isdisjoint([("v2", "kind"), titles.LIKE]):
            self._refuse_kindless()

    def _rows(self, warnings: list[Fault]) -> Iterator[Row]:
        """A column `Niveau` may hold a challenge rating or a rank, which is no level, and no error."""
        column, others = self._taken.get(("level",), 0), []
        for row in super()._rows(warnings):
            level = shorthands.figure(cell := row.cells.get(column, "-"))
            if cell in _BLANKS or (level is not None and level % 1 == 0 and 0 <= level <= limits.STAT):
                yield row
            else:
                others.append(row)
                yield row._replace(cells={at: cell for at, cell in row.cells.items() if at != column})
        if others:
            message = _(
                "a level is a whole number, so it is not read in these rows: {rows}",
                rows=listing(row.number for row in others),
            )
            warnings.append(Fault(self._place(others[0], column), message))

    def _settle_score(self, key: str) -> None:
        """`FOR` heads scores in some sheets, and bonuses in others."""
        if (column := self._taken.pop(("v1", key), None)) is None:
            return
        del self.columns[column]
        bonus, title = ("v1", f"{key}_bonus"), str(self._header.cells[column])
        in_v1 = any(keys in self._taken for keys in (titles.LIKE, ("v1", "combat")))
        if (bonus in self._taken and "." not in title) or not (in_v1 or titles.names_a_system(title)):
            return
        cells = self._cells(column)
        is_low = all((shorthands.figure(cell) or 0) < _LEAST_TOP_SCORE for cell in cells)
        if is_low and any(plain_signs(str(cell)).startswith(("+", "-")) for cell in cells):
            self._take(column, bonus)
        elif is_low and cells and "." not in title:
            message = _(
                "these may be bonuses or scores: title the column {bonus} or {score}",
                bonus=shown(term(bonus[1])),
                score=shown(f"v1.{term(key)}"),
            )
            self._refuse(column, message)
        else:
            self._take(column, ("v1", key))

    def _refuse_kindless(self) -> None:
        """Without a kind, each row would be a hero who has keys that no hero has."""
        column = self._taken["v2", "ddm"]
        if self._cells(column):
            self._refuse(column, _("a DdM needs a kind: add a column kind, with extra, demi_boss or boss"))
            del self.columns[column]

    def settle_bare_titles(self, elsewhere: Collection[Keys], warnings: list[Fault]) -> None:
        sure, kind_column = set(self._taken), self._taken.get(("v2", "kind"), 0)
        usual = "hero" if ("v2", "attribute") in sure else ""
        kinds = {str(row.cells.get(kind_column, usual)) for row in self._section.rows}
        for choices, columns in self._bare.items():
            title = str(self._header.cells[columns[0]])
            advice = _(
                "title it {titles}", titles=" | ".join(f"{title} ({keys[0].upper()})" for keys in choices)
            )
            if len(columns) > 1:
                self._refuse(
                    columns[0], _("{title} is given twice: {advice}", title=shown(title), advice=advice)
                )
                self._refused.update(columns)
            elif keys := titles.chosen(list(choices), sure, elsewhere, kinds):
                self._take(columns[0], keys)
                for other in set(choices) - {keys} - sure:
                    if kind_column and titles.some_kind_has(other, kinds):
                        warnings.append(self._read_as_one(columns[0], keys, other))
            else:
                message = _("both systems have {title}: {advice}", title=shown(title), advice=advice)
                self._refuse(columns[0], message)
        if not self._refused:  # or the stat that seems to be missing may be among those
            self._refuse_likely_stats(kinds)

    def _refuse_likely_stats(self, kinds: set[str]) -> None:
        """An unread column probably holds a stat that has none, whose default would fight instead."""
        given = {keys[:2] for keys in self._taken}
        systems = {keys[0] for keys in given} & _ARMS.keys()
        unarmed = any(
            given.isdisjoint(_ARMS[system]) and titles.some_kind_has((system, "damage"), kinds)
            for system in systems
        )
        for column, title in self._unread_columns().items():
            cells = [] if titles.is_key(title) else self._cells(column)
            if unarmed and 2 * sum(bool(_DICE.search(str(cell))) for cell in cells) > len(cells):
                self._refuse(column, _(_MAY_BE_DAMAGE))
            elif "v1" in systems and given.isdisjoint(_ARMOUR) and _are_numbers(cells):
                self._refuse(column, _(_MAY_BE_ARMOUR))

    def _read_as_one(self, column: int, taken: Keys, other: Keys) -> Fault:
        place = self._place(self._header, column)
        message = _(
            "this column is read for {system} alone: for those who have it in {other} too, add {title}",
            system=taken[0].upper(),
            other=other[0].upper(),
            title=shown(f"{place.column} ({other[0].upper()})"),
        )
        return Fault(place, message)

    def _add(self, name: str, block: Map, tree: Map) -> None:
        _put_value(tree, ("creatures", name), block, block.place)


class AbilityRows(_Table):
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
        _put_value(tree, ("abilities", name), block, block.place)


class GearRows(_Table):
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
            _put_value(tree, ("v1", table, name), row, block.place)


def _are_numbers(cells: list[Any]) -> bool:
    return 2 * sum(str(cell).lstrip("+-").isdigit() for cell in cells) > len(cells)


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
    _put_value(block, keys, read_value(cell, place) if is_yaml else cell, place)


def _put_value(block: Map, keys: Keys, value: Any, place: Place) -> None:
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
