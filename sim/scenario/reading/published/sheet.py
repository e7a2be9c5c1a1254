"""Stat blocks kept in a sheet, one to a row, under their published titles."""

import re
from collections.abc import Iterator

from sim.errors import Place
from sim.scenario.reading.cells import Row
from sim.scenario.reading.published.labels import LONGEST_LABEL, Entry, Field, field_meant, field_of

_ASIDE = re.compile(r" ?[(\[].*")


def columns_of(header: Row) -> dict[int, Field]:
    """`CA` comes before `CA (contact)`. With no column of names, they are in the first."""
    titles = {column: str(cell)[: 2 * LONGEST_LABEL] for column, cell in header.cells.items()}
    columns = {column: field for column, title in titles.items() if (field := field_of(title))}
    for column, title in titles.items():
        if (field := field_meant(_ASIDE.sub("", title))) and field not in columns.values():
            columns[column] = field
    if Field.NAME not in columns.values():
        columns.setdefault(1, Field.NAME)
    return columns


def is_header(row: Row) -> bool:
    if not any(
        field_of(_ASIDE.sub("", str(cell)[:LONGEST_LABEL])) is Field.AC for cell in row.cells.values()
    ):
        return sum(field_of(str(cell)) is not None for cell in row.cells.values()) > 3
    return len(set(columns_of(row).values())) > 2


def sheet_entries(source: str, rows: list[Row], unread: list[str]) -> Iterator[Entry]:
    """Each header rules the rows below it. The titles of the other columns are added to `unread`."""
    columns: dict[int, Field] = {}
    for row in rows:
        if is_header(row):
            columns = columns_of(row)
            unread += [str(title) for column, title in row.cells.items() if column not in columns]
        elif columns or len(row.cells) > 2:  # not a title above the header
            entry = Entry(Place(source, row.number), {})
            for column, cell in row.cells.items():
                if column in columns:
                    entry.fields.setdefault(columns[column], []).append(cell)
            yield entry
