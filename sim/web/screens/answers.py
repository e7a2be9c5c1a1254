"""An analysis's answer: its sentences, chart and tables, and what can be done with it."""

import asyncio
from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from textwrap import dedent

from nicegui import ui

from sim.language import _, number, speaking
from sim.output.answer import MOST_CAUTIONS, Table
from sim.output.exports import as_workbook
from sim.web.inquiries import Download, Outcome, Proposal
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, cell, folded, notes, text
from sim.web.work import Job

_MOST_ROWS = 120


def draw(page: Page, name: str) -> None:
    bench = page.bench

    def basis() -> tuple[Outcome | None, bool]:
        outcome = bench.inquiries.outcomes.get(name)
        return outcome, bool(outcome and outcome.holds_for(bench.contents, bench.last_saved))

    def draw_it() -> None:
        outcome, holds = basis()
        if outcome and not holds:
            text(_("The scenario has changed since this was worked out."), "caution", "p")
        if outcome:
            with box(
                "card answer", "section", aria_label=_("Answer"), data_state="final" if holds else "stale"
            ):
                _answer(page, outcome, holds=holds)

    page.part("stack", draw_it, basis)


def _answer(page: Page, outcome: Outcome, *, holds: bool) -> None:
    answer, subject = outcome.answer, outcome.subject
    is_unnamed = outcome.analysis.needs == "encounter" and str(subject.name) not in answer.title
    text(f"{answer.title} · {subject.name}" if is_unnamed else answer.title, tag="h2")
    notes(answer.findings, "findings", most=len(answer.findings))
    warnings = (each for each in dict.fromkeys(outcome.warnings) if each not in subject.contents.warnings)
    notes([*answer.cautions, *warnings], "doubt", most=MOST_CAUTIONS)
    _downloads(page, outcome)
    for line in filter(None, answer.lines if outcome.analysis.is_an_account else ()):
        text(line.strip(), "line" if line.startswith(" ") else "", "p" if line.startswith(" ") else "h3")
    for table in outcome.tables:
        draw_table(table)
    if outcome.proposals and holds:
        page.part("proposals", partial(_proposals, page, outcome), lambda: page.contents)
    if outcome.picture:
        picture, alt = outcome.picture
        box(tag="img", src=f"data:image/png;base64,{b64encode(picture).decode()}", alt=alt)
    for sentence in answer.basis:
        text(sentence, "hint", "p")
    if answer.more or outcome.more_tables or answer.method:
        with folded(_("Details")), box("stack"):
            notes(answer.more, "findings", most=len(answer.more))
            for table in outcome.more_tables:
                draw_table(table)
            for sentence in answer.method:
                text(sentence, "hint", "p")


def _downloads(page: Page, outcome: Outcome) -> None:
    async def download(what: Download) -> None:
        job, data = Job(), list[bytes]()
        with speaking(outcome.lang):
            await asyncio.to_thread(job.run, lambda: data.append(what.data()))
        if told := [*job.faults, *job.warnings]:
            page.tell("\n".join(map(str, told)), is_bad=not data)
        if data and not page.root.is_deleted:
            with page.root:
                ui.download.content(data[0], what.name)

    answer = outcome.answer
    workbook = partial(as_workbook, answer.frame, answer.sentences(details=True) + answer.notes(details=True))
    table = [Download(_("Download the table"), _("results.xlsx"), workbook)] if outcome.tables else []
    foremost = [] if outcome.proposals else outcome.downloads[:1]
    with box("toolbar"):
        for place, each in enumerate((*outcome.downloads, *table)):
            label, is_main = (place and each.brief) or each.label, [each] == foremost
            button(label, partial(download, each), "download", main=is_main).props["aria-label"] = each.label


def _proposals(page: Page, outcome: Outcome) -> None:
    """Each shows the very lines that it changes in the file."""

    def adopt(proposals: Sequence[Proposal]) -> object:
        return page.change(partial(page.bench.adopt, outcome, proposals))

    left = outcome.left_in(page.contents)
    text(_("What it would change in the file"), tag="h3")
    for proposal, lines in outcome.proposals.items():
        with box("proposal"):
            text(proposal.label, "name")
            if proposal in left:
                accept = button(
                    _("Adopt"), partial(adopt, [proposal]), "check", main=len(outcome.proposals) == 1
                )
                accept.props["aria-label"] = _("Adopt: {name}", name=proposal.label)
            else:
                text(_("Adopted"), "grade easy")
            for sign, some in groupby(lines, lambda line: line[0]):
                text(dedent("\n".join(line[1:] for line in some)), tag="del" if sign == "-" else "ins")
    if left and len(outcome.proposals) > 1:
        with box("toolbar"):
            button(_("Adopt them all"), partial(adopt, left), "done_all", main=True)


def draw_table(table: Table) -> None:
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
