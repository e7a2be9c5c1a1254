"""A sheet or a workbook as a scenario's tree: its tables of creatures, abilities and gear."""

from collections.abc import Iterator
from pathlib import Path

from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import Map
from sim.language import _, listing
from sim.language.text import fold, shown
from sim.scenario.reading import titles
from sim.scenario.reading.cells import CSV_SUFFIXES, Row, Tab, csv_rows, hidden_tabs
from sim.scenario.reading.creature_table import CreatureTable
from sim.scenario.reading.files import read_text, refuse
from sim.scenario.reading.other_tables import other_table
from sim.scenario.reading.published import pasted, sheet
from sim.scenario.reading.published.labels import Field
from sim.scenario.reading.sheet_tables import AbilityRows, GearRows, Section
from sim.scenario.reading.workbooks import WORKBOOK_SUFFIXES, workbook_tabs

SHEET_SUFFIXES = (*CSV_SUFFIXES, *WORKBOOK_SUFFIXES)
_PUBLISHED_ONLY = {
    Field.HIT_DICE,
    Field.FULL_ATTACK,
    Field.MELEE,
    Field.ATTACK,
    Field.ABILITIES,
    Field.RATING,
}


def read_sheet(path: Path, faults: list[Fault], warnings: list[Fault]) -> Map:
    tabs = _csv_tabs(path) if path.suffix.lower() in CSV_SUFFIXES else workbook_tabs(path)
    before, tree = len(faults), Map(Place(str(path), 1))
    sections = [each for tab in tabs for each in _sections(tab, path, faults, warnings)]
    warnings += hidden_tabs(tabs)
    if not sections and len(faults) == before:
        raise ScenarioError([Fault(Place(str(path)), _no_header()), *hidden_tabs(tabs)])
    tree.put("creatures", Map(tree.place), tree.place)
    tree["creatures"].unread = len(faults) > before
    creature_tables = []
    for section in sections:
        if header := other_table(titles.texts(section.header), section.title):
            rows = AbilityRows if header.table == "abilities" else GearRows
            rows(section, header, faults).read(tree, warnings)
        else:
            creature_tables.append(CreatureTable(section, faults))
    sure = {keys for table in creature_tables for keys in table.columns.values()}
    for table in creature_tables:
        table.settle_bare_titles(sure, warnings)
        table.read(tree, warnings)
    return tree


def _csv_tabs(path: Path) -> list[Tab]:
    text, source = read_text(path), str(path)
    if not text.strip():
        raise refuse(path, _("the file is empty: sim init writes one to start from"))
    rows = csv_rows(text, source, lambda row: _is_header(row, path.stem) or _is_published(row))
    if rows is None and any(
        {Field.AC, Field.NAME} < each.fields.keys() for each in pasted.pasted_entries(text, "")
    ):
        raise refuse(path, _use_import())
    return [Tab(source, "", rows or [])]


def _sections(tab: Tab, path: Path, faults: list[Fault], warnings: list[Fault]) -> Iterator[Section]:
    """Each header rules the rows below it, up to the next."""
    title = f"{tab.title} {path.stem}".strip() if tab.source == str(path) else tab.title
    starts: list[int] = []
    for index, row in enumerate(tab.rows):
        is_data = starts and _has_figures(row) and row.cells != tab.rows[starts[-1]].cells
        if not is_data and (_is_header(row, title) or _is_published(row)):
            starts.append(index)
    if tab.title.startswith("#"):  # the designer's own, unless its titles say otherwise
        starts = [at for at in starts if any(map(titles.names_a_system, titles.texts(tab.rows[at]).values()))]
    if starts or not tab.title.startswith("#"):
        _name_unread(tab.source, tab.rows[: min(starts, default=None)], faults, warnings)
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        header, rows = tab.rows[start], tab.rows[start + 1 : end]
        if _is_published(header):
            faults.append(Fault(Place(tab.source, header.number), _use_import()))
        else:
            has_caption = end is not None and rows and not _is_wide(rows[-1])  # that of the next table
            if start and titles.are_systems(above := tab.rows[start - 1]):
                header = _with_systems(header, above, tab.source)
            yield Section(tab.source, title, header, rows[:-1] if has_caption else rows)


def _has_figures(row: Row) -> bool:
    return any(text.lstrip("+-").isdigit() for text in titles.texts(row).values())


def _is_header(row: Row, tab: str) -> bool:
    written = titles.texts(row)
    if titles.name_column(written) is not None and any(map(titles.makes_a_creature, written.values())):
        return True
    return other_table(written, tab) is not None


def _is_published(row: Row) -> bool:
    """Titles that only published blocks have, and none that gives a fighter his skill."""
    if not sheet.is_header(row) or _PUBLISHED_ONLY.isdisjoint(sheet.columns_of(row).values()):
        return False
    return not any(map(titles.is_ours_alone, titles.texts(row).values()))


def _with_systems(header: Row, above: Row, source: str) -> Row:
    """`V1` and `V2` in the row above, each merged over its own columns or at the first of them."""
    first, is_merged = min(above.cells), len(set(above.cells.values())) < len(above.cells)
    for column, title in titles.texts(header).items():
        is_astray = column < first and not is_merged and not titles.shared_key(title)
        if is_astray and fold(above.cells[first]) in titles.systems_with(title):
            message = _(
                "it is not clear which columns are under {system}: put it above the first of them, "
                "or title each like {title}",
                system=above.cells[first],
                title=shown(f"{title} ({above.cells[first]})"),
            )
            raise ScenarioError([Fault(Place(source, header.number, title), message)])
    cells, system = {}, ""
    for column in sorted({*above.cells, *header.cells}):
        system = above.cells.get(column, system)
        if column in header.cells:
            title = header.cells[column]
            is_its_key = titles.systems_with(str(title)) and (
                column in above.cells or not titles.shared_key(str(title))
            )
            cells[column] = f"{system} {title}" if system and is_its_key else title
    return header._replace(cells=cells)


def _is_wide(row: Row) -> bool:
    """Unlike a caption, merged over several columns or not."""
    return len(set(row.cells.values())) > 1 and not titles.are_systems(row)


def _name_unread(source: str, rows: list[Row], faults: list[Fault], warnings: list[Fault]) -> None:
    """Rows with no header above them. Lone cells are titles or prose, and anything wider is data."""
    wide = list(filter(_is_wide, rows))
    for row in wide:
        written = titles.texts(row).values()
        if sum(map(titles.is_key, written)) > 1 and any(map(titles.makes_a_creature, written)):
            faults.append(Fault(Place(source, row.number), _no_header()))
            return
    if wide:
        message = _(
            "these rows have no header above them, and are not read: {rows}",
            rows=listing(row.number for row in wide),
        )
        warnings.append(Fault(Place(source, wide[0].number), message))


def _no_header() -> str:
    return _("no header row was found: it needs a name column, and columns such as v1.hp or v2.ddm")


def _use_import() -> str:
    return _(
        "these look like published stat blocks: turn them into creatures with sim import. "
        "If they are your own, title the column of their skill Combat"
    )
