"""Stat blocks kept in a sheet, one to a row, under their published titles."""

import re
from collections.abc import Iterator

from sim.errors import Place
from sim.scenario.reading.cells import Row
from sim.scenario.reading.published.labels import (
    ATTACK_LINES,
    LONGEST_LABEL,
    TRAITS,
    Entry,
    Field,
    field_meant,
    field_titled,
)

_ASIDE = re.compile(r" ?[(\[].*")
_SAY_NOTHING = {
    None,
    Field.OTHER,
    Field.KIND,
    Field.SPELLS,
    Field.DESCRIPTIONS,
    *TRAITS,
}  # any sheet may have them


def _titles(header: Row) -> dict[int, str]:
    return {column: str(cell)[: 2 * LONGEST_LABEL] for column, cell in header.cells.items()}


def columns_of(header: Row) -> dict[int, Field]:
    """`CA` comes before `CA (contact)`. With no column of names, they are in the first."""
    titles = _titles(header)
    columns = {column: field for column, title in titles.items() if (field := field_titled(title))}
    for column, title in titles.items():
        if (field := field_meant(_ASIDE.sub("", title))) and field not in columns.values():
            columns[column] = field
    if Field.NAME not in columns.values():
        columns.setdefault(1, Field.NAME)
    return {column: field for column, field in columns.items() if field is not Field.OTHER}


def is_header(row: Row) -> bool:
    fields = {field_titled(_ASIDE.sub("", title)) for title in _titles(row).values()} - _SAY_NOTHING
    return len(fields | {Field.NAME}) > 2 if Field.AC in fields else len(fields) > 3


def sheet_entries(source: str, rows: list[Row], unread: list[str]) -> Iterator[Entry]:
    """Each header rules the rows below it. The titles of the other columns are added to `unread`."""
    header, columns = Row(0, {}), dict[int, Field]()
    for row in rows:
        if is_header(row):
            header, columns = row, columns_of(row)
            unread += [str(title) for column, title in row.cells.items() if column not in columns]
        elif (columns or len(row.cells) > 2) and set("".join(map(str, row.cells.values()))) - set("-:"):
            yield _entry(Place(source, row.number), row, header, columns)


def _entry(place: Place, row: Row, header: Row, columns: dict[int, Field]) -> Entry:
    """Cells past the last title go on with its list, if it has one."""
    cells, last = dict(row.cells), max(header.cells, default=0)
    beyond = [column for column in cells if column > last]
    if beyond and columns.get(last) in (*ATTACK_LINES, Field.DAMAGE, Field.ABILITIES, *TRAITS):
        cells[last] = ", ".join(str(cells.pop(column, "")) for column in (last, *beyond))
        beyond = []
    fields: dict[Field, list[object]] = {field: [] for field in columns.values()}
    for column, cell in cells.items():
        if column in columns:
            fields[columns[column]].append(cell)
    first = min(columns, default=0)  # before it, a column with no title only numbers the rows
    untitled = (str(cell) for column, cell in cells.items() if column > first and column not in header.cells)
    return Entry(place, fields, tuple(untitled), bool(beyond and row.commas))
