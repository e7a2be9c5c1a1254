"""The rows of a sheet that someone keeps by hand, under the titles that are looked for."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sim.errors import Fault, Place, ScenarioError, warn
from sim.fields.tree import given_twice
from sim.language import _, listing
from sim.language.text import fold
from sim.scenario.reading.cells import CSV_SUFFIXES, Row, Tab, csv_rows, hidden_tabs
from sim.scenario.reading.files import read_text, refuse, refuse_unreadable_sheet
from sim.scenario.reading.workbooks import workbook_tabs

_BLANKS = ("-", "–", "—", "?")


class Entry(NamedTuple):
    """A row. Both are by key, and `cells` has none that is empty."""

    cells: dict[str, Any]
    places: dict[str, Place]


class Log(NamedTuple):
    entries: list[Entry]
    unread: list[str]  # the titles of its other columns


def read_log(path: Path, titles: Mapping[str, str], needed: Mapping[str, str]) -> Log:
    """`titles` gives the key of each folded title. A header has the `needed` keys, given with their names."""

    def keys(row: Row) -> dict[int, str]:
        return {
            column: titles[fold(str(cell))] for column, cell in row.cells.items() if fold(str(cell)) in titles
        }

    def is_header(row: Row) -> bool:
        return needed.keys() <= set(keys(row).values())

    refuse_unreadable_sheet(path)
    if path.suffix.lower() in CSV_SUFFIXES:
        tabs = [Tab(str(path), "", csv_rows(read_text(path), str(path), is_header) or [])]
    else:
        tabs = workbook_tabs(path)
    if not any(is_header(row) for tab in tabs for row in tab.rows):
        raise refuse(
            path, _("no header row was found: it needs the columns {titles}", titles=listing(needed.values()))
        )
    log = Log([], [])
    for tab in (tab for tab in tabs if tab.rows and not tab.title.startswith("#")):
        header = None
        for row in tab.rows:
            if is_header(row):
                header = row
                log.unread.extend(str(cell) for column, cell in row.cells.items() if column not in keys(row))
            elif header and not _is_a_remark(row):
                log.entries.append(_entry(tab, header, keys(header), row))
        if header is None:
            warn(Fault(Place(tab.source), _("this tab has no such header, and is not read")))
    for fault in hidden_tabs(tabs):
        warn(fault)
    return log


def _is_a_remark(row: Row) -> bool:
    return not row.cells or str(row.cells[min(row.cells)]).startswith("#")


def _entry(tab: Tab, header: Row, keys: Mapping[int, str], row: Row) -> Entry:
    places: dict[str, Place] = {}
    for column, key in keys.items():
        place = Place(tab.source, row.number, str(header.cells[column]))
        if key in places:
            raise ScenarioError([given_twice(place.column, place._replace(line=header.number), places[key])])
        places[key] = place
    if row.commas and max(row.cells) > max(header.cells):
        message = _(
            "this row has more cells than there are titles: put a decimal comma in quotes, or write a point"
        )
        raise ScenarioError([Fault(Place(tab.source, row.number), message)])
    cells = {
        key: row.cells[column] for column, key in keys.items() if row.cells.get(column, "-") not in _BLANKS
    }
    return Entry(cells, places)
