"""From a file of published stat blocks to V1 creatures, with what had to be left out of each."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import Budget
from sim.language import _
from sim.language.text import clean_name, fold, printable, shown
from sim.scenario.reading import files
from sim.scenario.reading.cells import Row, Tab, csv_rows, hidden_tabs, intact, separated_rows
from sim.scenario.reading.documents import ABILITIES
from sim.scenario.reading.published.block import (
    BlockReader,
    Published,
    is_from_another_edition,
    other_edition,
)
from sim.scenario.reading.published.labels import Entry, Field, field_of
from sim.scenario.reading.published.line import unmarked
from sim.scenario.reading.published.nested import nested_entries
from sim.scenario.reading.published.pasted import pasted_entries
from sim.scenario.reading.published.sheet import is_header, sheet_entries
from sim.scenario.reading.workbooks import WORKBOOK_SUFFIXES, workbook_tabs
from sim.scenario.reading.yaml_reader import read_yaml

_LONGEST_NAME = 120
_WIDEST_GAP = 10
_FIRST_BLOCK_WITHIN = 100_000  # characters
_NESTED = re.compile(r'\s*(?:\[\s*)?\{\s*"|(?:#.*\n|\n)*- \w+:.*\n  \w')  # JSON, or a YAML list


class Imported(NamedTuple):
    creatures: list[Published]
    skipped: list[Fault]
    renamed: list[str]
    unread_columns: list[str]


class _Listed(NamedTuple):
    entries: list[Entry]
    faults: list[Fault]
    unread_columns: list[str]


def read_published(path: Path, *, abilities: bool = True) -> Imported:
    return _imported(_from_file(path, str(path)), str(path), abilities)


def read_pasted(text: str, *, abilities: bool = True) -> Imported:
    """Blocks, the rows of a sheet, or a nested list."""
    Budget().spend(0, len(text), 0, Place())
    return _imported(_from_text(text.replace("\r\n", "\n").replace("\r", "\n"), ""), "", abilities)


def _from_file(path: Path, source: str) -> _Listed:
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return _from_tabs(workbook_tabs(path))
    files.refuse_unreadable_sheet(path)
    text = files.read_text(path)
    if path.suffix.lower() in (*files.YAML_SUFFIXES, ".json"):
        return _from_tree(text, source)
    if path.suffix.lower() == ".csv" and _sheet_rows(text, source) is None:
        # A creature in each column, or else blocks that were pasted into the first.
        text = _as_text(csv_rows(text, source, _starts_with_a_label) or separated_rows(text, "\t", source))
    return _from_text(text, source)


def _from_text(text: str, source: str) -> _Listed:
    if _NESTED.match(text):
        return _from_tree(text, source)
    if rows := _sheet_rows(text, source):
        return _from_tabs([Tab(source, "", rows)])
    return _Listed(list(pasted_entries(text, source)), [], [])


def _from_tree(text: str, source: str) -> _Listed:
    listed = _Listed([], [], [])
    tree = read_yaml(text, source, listed.faults)
    listed.entries.extend(nested_entries(tree, Place(source), listed.unread_columns))
    return listed


def _starts_with_a_label(row: Row) -> bool:
    return len(row.cells) > 1 and field_of(str(row.cells.get(1))) is Field.AC


def _sheet_rows(text: str, source: str) -> list[Row] | None:
    """Below a block, what looks like a header is prose: `a bonus to hit points, AC, damage`."""
    blocks = pasted_entries(text[:_FIRST_BLOCK_WITHIN], source)
    first = next((each.place.line for each in blocks if Field.AC in each.fields), limits.NODES)
    return csv_rows(text, source, lambda row: row.number <= first and is_header(row))


def _as_text(rows: list[Row]) -> str:
    """Blocks that were pasted into a sheet: a line for each row, and a tab for each column."""
    count = rows[-1].number if rows else 0
    Budget().spend(count, 0, 0, Place())
    lines = [""] * count
    for number, cells, _commas in rows:
        steps = pairwise([min(cells), *sorted(cells)])
        lines[number - 1] = "".join("\t" * min(at - last, _WIDEST_GAP) + str(cells[at]) for last, at in steps)
    return "\n".join(lines)


def _from_tabs(tabs: list[Tab]) -> _Listed:
    entries, skipped, unread = listed = _Listed([], hidden_tabs(tabs), [])
    for tab in tabs:
        if any(map(is_header, tab.rows)):
            entries += sheet_entries(tab.source, tab.rows, unread)
        elif blocks := list(pasted_entries(_as_text(tab.rows), tab.source)):
            entries += blocks
        elif any(len(row.cells) > 1 for row in tab.rows):
            skipped.append(Fault(Place(tab.source), _("this tab is skipped: it has no published titles")))
    return listed


def _imported(listed: _Listed, source: str, abilities: bool) -> Imported:
    library = ABILITIES.built_in if abilities else None
    entries, skipped, unread = listed
    # Some blocks of such a list would pass for ours.
    if 2 * len(foreign := list(filter(is_from_another_edition, entries))) > len(entries):
        raise ScenarioError([Fault(foreign[0].place, other_edition())])
    creatures = []
    for entry in entries:
        name = ""
        try:
            name = _name(entry)
            creatures.append(BlockReader(entry).published(name, library))
        except ValueError as cause:
            message = _("{name} is skipped: {cause}", name=shown(name), cause=cause) if name else str(cause)
            skipped.append(Fault(entry.place, message))
    if not creatures:
        message = _(
            "no stat block could be read: each needs a name, Hit Dice or HP, Armor Class or AC, "
            "and Full Attack, Attack or Melee"
        )
        raise ScenarioError([Fault(Place(source), message), *skipped])
    names = list(_numbered([each.name for each in creatures]))
    renamed = [name for name, each in zip(names, creatures, strict=True) if name != each.name]
    creatures = [each._replace(name=name) for name, each in zip(names, creatures, strict=True)]
    return Imported(creatures, skipped, renamed, list(dict.fromkeys(unread)))


def _name(entry: Entry) -> str:
    name = clean_name(printable(unmarked(str(intact((entry.fields.get(Field.NAME) or [""])[0])))))
    if not any(map(str.isalnum, name)) or len(name) > _LONGEST_NAME:
        raise ValueError(_("these figures are skipped: no name comes with them"))
    return name


def _numbered(names: list[str]) -> Iterator[str]:
    taken, seen = set(map(fold, names)), Counter[str]()
    for name in names:
        seen[key := fold(name)] += 1
        if seen[key] > 1:
            while fold(f"{name} {seen[key]}") in taken:
                seen[key] += 1
            taken.add(fold(name := f"{name} {seen[key]}"))
        yield name
