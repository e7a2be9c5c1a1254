"""A table of creatures: which key each of its columns gives, and those that may hide a stat."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from sim import limits
from sim.errors import Fault
from sim.fields.spellings import spelled, term
from sim.fields.tree import Map
from sim.language import _, later, listing
from sim.language.text import plain_signs, shown
from sim.scenario.reading import shorthands, titles
from sim.scenario.reading.cells import Row
from sim.scenario.reading.sheet_tables import BLANKS, Section, SheetTable, put_value
from sim.scenario.reading.titles import Keys
from sim.scenario.validating import schema
from sim.systems.registry import SYSTEMS

_DICE = re.compile(r"(?<![^\W\d])d\d.*", re.IGNORECASE)
_SPECIAL = re.compile(r"(?!.*\b(when|quand|like|comme)\b)\[? ?{", re.IGNORECASE)
_LEAST_TOP_SCORE = 8  # a column of scores goes at least this high, and one of bonuses seldom does
_ARMOUR = {("v1", key) for key in ("ca", "ac", "armor", "natural_armor")}
_ARMS = {"v1": {("v1", key) for key in ("damage", "weapon", "attacks")}, "v2": {("v2", "damage")}}
_GEAR = {"weapon": ("weapons", _ARMS["v1"]), "armor": ("armors", _ARMOUR)}
_MAY_BE_GEAR = later(
    "this column is not read, and seems to give the {key}: title it {key}, or start its title with #"
)
_MAY_BE_DAMAGE = later(
    "this column of dice is not read, and none gives the damage: title it damage, or start its title with #"
)
_MAY_BE_V2_STAT = later(
    "this column of numbers is not read, and none gives {key} in V2: "
    "title it {title}, or start its title with #"
)
_MAY_BE_ARMOUR = later(
    "this column of numbers is not read, and none gives the armour: "
    "title it CA, or AC for D&D's, or start its title with #"
)


class CreatureTable(SheetTable):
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
        if (column := self._taken.get(("v1", "health"), 0)) and _are_bonuses(self._cells(column)):
            self._refuse(column, _("these look like bonuses: write the scores, such as 14 for +2"))
        if ("v2", "ddm") in self._taken and self._taken.keys().isdisjoint([("v2", "kind"), titles.LIKE]):
            self._refuse_kindless()

    def _rows(self, warnings: list[Fault]) -> Iterator[Row]:
        """A column `Niveau` may hold a challenge rating or a rank, which is no level, and no error."""
        column, others = self._taken.get(("level",), 0), []
        for row in super()._rows(warnings):
            level = shorthands.figure(cell := row.cells.get(column, "-"))
            if cell in BLANKS or (level is not None and level % 1 == 0 and 0 <= level <= limits.STAT):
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
        bonus, title = ("v1", f"{key}_bonus"), str(self._header.cells[column]).rstrip(".")
        in_v1 = any(keys in self._taken for keys in (titles.LIKE, ("v1", "combat")))
        if (bonus in self._taken and "." not in title) or not (in_v1 or titles.names_a_system(title)):
            return
        cells = self._cells(column)
        if _are_bonuses(cells):
            self._take(column, bonus)
        elif _are_low(cells) and cells and "." not in title:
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
                    is_in_use = any(each[0] == other[0] for each in sure)
                    if kind_column and is_in_use and titles.some_kind_has(other, kinds):
                        warnings.append(self._read_as_one(columns[0], keys, other))
            else:
                message = _("both systems have {title}: {advice}", title=shown(title), advice=advice)
                self._refuse(columns[0], message)
        if not self._refused:  # or the stat that seems to be missing may be among those
            self._refuse_likely_stats(kinds)

    def _refuse_likely_stats(self, kinds: set[str]) -> None:
        """An unread column probably holds a stat that has none, whose default would fight instead."""
        given = {keys[:2] for keys, column in self._taken.items() if self._cells(column)}
        systems = {keys[0] for keys in given} & _ARMS.keys()
        unarmed = any(
            given.isdisjoint(_ARMS[system]) and titles.some_kind_has((system, "damage"), kinds)
            for system in systems
        )
        lacked_in_v2 = [
            term(key)
            for key in ("hp", "armor")
            if "v2" in systems and ("v2", key) not in given and titles.some_kind_has(("v2", key), kinds)
        ]
        for column, title in self._unread_columns().items():
            cells = [] if titles.is_key(title) else self._cells(column)
            are_numbers = _mostly(shorthands.figure(_lead(cell)) is not None for cell in cells)
            if unarmed and _mostly(_DICE.search(str(cell)) for cell in cells):
                self._refuse(column, _(_MAY_BE_DAMAGE))
            elif "v1" in systems and given.isdisjoint(_ARMOUR) and are_numbers:
                self._refuse(column, _(_MAY_BE_ARMOUR))
            elif lacked_in_v2 and are_numbers:
                advice = " | ".join(f"{key} (V2)" for key in lacked_in_v2)
                self._refuse(column, _(_MAY_BE_V2_STAT, key=listing(lacked_in_v2, either=True), title=advice))
            for key, (table, keys) in _GEAR.items() if "v1" in systems else ():
                names = schema.default_settings("v1")[table]
                if given.isdisjoint(keys) and _mostly(spelled(_lead(cell), names) for cell in cells):
                    self._refuse(column, _(_MAY_BE_GEAR, key=term(key)))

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
        put_value(tree, ("creatures", name), block, block.place)


def _mostly(answers: Iterable[object]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0


def _lead(cell: Any) -> str:
    """Without what follows it, as in `3 (leather)` or `longsword, shield`."""
    return re.split(r" ?\(|, ", str(cell))[0]


def _are_low(cells: list[Any]) -> bool:
    return all((shorthands.figure(cell) or 0) < _LEAST_TOP_SCORE for cell in cells)


def _are_bonuses(cells: list[Any]) -> bool:
    return _are_low(cells) and any(plain_signs(str(cell)).startswith(("+", "-")) for cell in cells)
