"""The fights that a table played, as a sheet beside the scenario, which is saved with it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import pandas as pd

from sim.language import _, french
from sim.language.text import fold
from sim.output.exports import csv_file
from sim.questions.playtests.ask import TITLES, read
from sim.scenario import csv_rows, read_text, refuse
from sim.web.contents import Contents
from sim.web.draft import Draft

Rows = list[list[str]]  # the titles first


def path_of(draft: Draft) -> Path:
    return draft.source.with_name(f"{draft.path.stem}-playtests.csv")


def rows_of(draft: Draft) -> Rows:
    """With any columns that a spreadsheet has added."""
    path = path_of(draft)
    if path.name not in draft.uploads and not draft.path.with_name(path.name).exists():
        return [[_(title) for title in TITLES.values()]]
    with draft.readable():
        rows = csv_rows(read_text(path), str(path), lambda row: len(row.cells) > 1)
    if not rows:
        raise refuse(path, _("this is no table of fights: move it elsewhere"))
    width = max(column for row in rows for column in row.cells)
    return [[str(row.cells.get(column + 1, "")) for column in range(width)] for row in rows]


def _holding(draft: Draft, rows: Rows) -> Draft:
    data = csv_file(pd.DataFrame(rows[1:], columns=rows[0]))
    return draft.holding(path_of(draft).name, data)


def _keys(titles: list[str]) -> list[str]:
    keys = {fold(word): key for key, title in TITLES.items() for word in (key, title, french()[title])}
    return [keys.get(fold(title), "") for title in titles]


def with_fight(contents: Contents, fight: Mapping[str, str]) -> Draft:
    """Raises ScenarioError if the log then has a fault."""
    titles, *rows = rows_of(contents.draft)
    found = _keys(titles)
    added = [key for key in fight if fight[key] and key not in found]
    others = [[*row, *[""] * len(added)] for row in rows]
    titles += [_(TITLES[key]) for key in added]
    draft = _holding(contents.draft, [titles, *others, [fight.get(key, "") for key in (*found, *added)]])
    with draft.readable():
        read(path_of(draft), contents.all_encounters, contents.all_encounters)
    return draft


def without_fight(contents: Contents, row: int) -> Draft:
    rows = rows_of(contents.draft)
    return _holding(contents.draft, [*rows[:row], *rows[row + 1 :]])


def with_encounter_renamed(draft: Draft, old: str, new: str) -> Draft:
    titles, *rows = rows_of(draft)
    keys = _keys(titles)
    renamed = [
        [
            new if (key, fold(cell)) == ("encounter", fold(old)) else cell
            for key, cell in zip(keys, row, strict=True)
        ]
        for row in rows
    ]
    return draft if renamed == rows else _holding(draft, [titles, *renamed])


def copied_for(draft: Draft, path: Path) -> Draft:
    """For when it is saved there, since the log is named after its scenario."""
    old, new = path_of(draft).name, path_of(replace(draft, path=path)).name
    data = draft.uploads.get(old) or draft.folder.holds(draft.path.with_name(old))
    if old == new or not data:
        return draft
    return replace(draft, uploads={**draft.without([old]).uploads, new: data})
