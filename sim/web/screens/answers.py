"""An analysis's outcome: its sentences, chart and tables, and what can be done with it."""

import asyncio
from base64 import b64encode
from functools import partial

from nicegui import ui

from sim.language import _, number
from sim.output.answer import Table
from sim.web.analyses import Download, Outcome
from sim.web.editing import Edit
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, cell, notes, text

_MOST_ROWS = 120


def draw(page: Page, outcome: Outcome) -> None:
    bench, answer = page.bench, outcome.answer
    is_stale = (outcome.subject.draft.text, outcome.subject.place) != (bench.draft.text, bench.encounter)
    if is_stale:
        text(_("The scenario has changed since this was worked out."), "caution", "p")
    with box("card answer", "section", aria_label=_("Answer"), data_state="stale" if is_stale else "final"):
        if answer:
            text(answer.title, tag="h2")
            for table in outcome.tables if answer.tables_first else ():
                _table(table)
            notes(answer.findings, "findings", most=len(answer.findings))
        with box("toolbar"):
            if outcome.proposal and not is_stale:
                button(
                    _("Adopt the proposal"), partial(_adopt, page, list(outcome.proposal)), "check", main=True
                )
            for each in outcome.downloads:
                button(each.label, partial(_download, page, each), "download", main=not answer)
        notes(outcome.warnings, "doubt")
        for line in filter(None, answer.lines if answer else ()):
            text(line.strip(), "line" if line.startswith(" ") else "", "p" if line.startswith(" ") else "h3")
        if outcome.picture:
            picture, alt = outcome.picture
            box(tag="img", src=f"data:image/png;base64,{b64encode(picture).decode()}", alt=alt)
        for table in outcome.tables if answer and not answer.tables_first else ():
            _table(table)
        for sentence in answer.method if answer else ():
            text(sentence, "hint", "p")


async def _download(page: Page, download: Download) -> None:
    data = await asyncio.to_thread(download.data)
    with page.root:
        ui.download.content(data, download.name)


async def _adopt(page: Page, edits: list[Edit]) -> None:
    if await page.change(lambda: page.bench.edit_if_sound(edits), redraw=True):
        page.tell(_("The scenario now has these values. Undo takes them back."))


def _table(table: Table) -> None:
    if table.caption:
        text(table.caption, tag="h3")
    aligned = ["number" if is_numeric else "" for is_numeric in table.numeric]
    with box("scroll", tabindex=0), box("results", "table"):
        with box(tag="tr"):
            for header, classes in zip(table.headers, aligned, strict=True):
                text(header, classes, "th")
        for row in table.head(_MOST_ROWS).rows:
            with box(tag="tr"):
                for value, classes in zip(row, aligned, strict=True):
                    with box(classes, "td"):
                        cell(value)
    if table.length > _MOST_ROWS:
        text(_("The download has all {count} rows.", count=number(table.length)), "hint", "p")
