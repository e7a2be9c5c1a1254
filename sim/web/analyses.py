"""Asking the longer questions about a draft. Each runs in a job's thread, and gives what the page shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sim.language import _
from sim.output.answer import Answer, Table
from sim.output.exports import as_workbook
from sim.output.style import draw
from sim.questions.budget.ask import budget as ask_budget
from sim.questions.ca.ask import calibrate_ca
from sim.questions.convert.ask import convert as ask_convert
from sim.questions.replay.ask import replay as ask_replay
from sim.questions.report.ask import report as ask_report
from sim.questions.run.ask import run
from sim.questions.sensitivity.ask import sensitivity as ask_sensitivity
from sim.questions.solve.ask import solve as ask_solve
from sim.scenario import Encounter
from sim.web import changes
from sim.web.contents import Contents
from sim.web.draft import Draft
from sim.web.editing import REMOVE, Edit, edited, tree_of
from sim.web.folder import as_typed


class Subject(NamedTuple):
    """The file as it stood when the question was asked, and the chosen encounter."""

    draft: Draft
    contents: Contents
    place: int  # among the file's

    @property
    def encounters(self) -> list[Encounter]:
        return self.contents.encounters(self.place)

    @property
    def name(self) -> str:
        return self.encounters[0].name

    @property
    def without_sweep(self) -> Draft:
        """As the fight screen shows it."""
        if not any(each.template.swept for each in self.encounters) or self.encounters[0].point:
            return self.draft
        text = edited(self.draft.text, [Edit(("encounters", self.place, "sweep"), REMOVE)])
        return replace(self.draft, text=text)


class Download(NamedTuple):
    label: str
    name: str
    data: Callable[[], bytes]


@dataclass
class Outcome:
    subject: Subject
    answer: Answer | None = None
    tables: Sequence[Table] = ()
    picture: tuple[bytes, str] | None = None  # a PNG, and its alt text
    downloads: Sequence[Download] = ()
    proposal: Sequence[Edit] = ()
    warnings: Sequence[str] = ()


def _shown(subject: Subject, answer: Answer, *downloads: Download, adopt: Sequence[Edit] = ()) -> Outcome:
    picture = draw(answer.chart) if answer.chart and not answer.frame.empty else None
    tables = [table for table in answer.tables() if table.length]
    workbook = partial(as_workbook, answer.frame, [*answer.findings, *answer.method])
    sheet = [Download(_("Download the table"), _("results.xlsx"), workbook)] if tables else []
    return Outcome(subject, answer, tables, picture, [*downloads, *sheet], adopt)


def solve(subject: Subject, path: str, values: str, metric: str, target: str) -> Outcome:
    with subject.without_sweep.as_source() as source:
        answer = ask_solve(source, vary={path: values}, target={metric: target}, encounter=subject.name)
    return _shown(subject, answer)


def replay(subject: Subject, system: str, find: str, trial: Any) -> Outcome:
    which: dict[str, Any] = {"find": find} if find else {"trial": trial}
    point = next(each.point for each in subject.encounters if each.system == system)
    with subject.without_sweep.as_source() as source:
        answer = ask_replay(source, encounter=subject.name, system=system, overrides=point, **which)
    return _shown(subject, answer)


def every_encounter(subject: Subject) -> Outcome:
    with subject.draft.as_source() as source:
        return _shown(subject, run(source))


def sensitivity(subject: Subject, metric: str) -> Outcome:
    with subject.without_sweep.as_source() as source:
        return _shown(subject, ask_sensitivity(source, metric=metric, encounter=subject.name))


def budget(subject: Subject, *, with_bestiary: bool, suggest: str | None = None) -> Outcome:
    foes = subject.contents.possible_foes(subject.place) if with_bestiary else None
    with subject.draft.as_source() as source:
        answer = ask_budget(source, foes=foes, suggest=suggest, encounter=subject.name)
    screens = [
        Download(_("Download the screen ({kind})", kind=ending[1:].upper()), _("screen") + ending, page)
        for ending, page in answer.pages.items()
    ]
    return _shown(subject, answer, *screens)


def convert(subject: Subject) -> Outcome:
    with subject.draft.as_source() as source, subject.draft.folder.scratch() as scratch:
        proposal = scratch / _("converted.yaml")
        return _proposing(subject, ask_convert(source, propose=proposal, encounter=subject.name), proposal)


def armour(subject: Subject, row: str, win_rate: str) -> Outcome:
    """With no row, it aims for even steps."""
    target = {row: win_rate} if row else "even"
    with subject.without_sweep.as_source() as source, subject.draft.folder.scratch() as scratch:
        proposal = scratch / _("armour.yaml")
        answer = calibrate_ca(source, target=target, propose=proposal, encounter=subject.name)
    return _proposing(subject, answer, proposal)


def _proposing(subject: Subject, answer: Answer, proposal: Path) -> Outcome:
    data = answer.files.get(proposal, b"")
    edits = changes.adopt(subject.contents, tree_of(data.decode()))
    download = [Download(_("Download the proposal"), proposal.name, lambda: data)] if edits else []
    return _shown(subject, answer, *download, adopt=edits)


def report(subject: Subject, sections: Sequence[str] | None) -> Outcome:
    with subject.draft.as_source() as source, subject.draft.folder.scratch() as scratch:
        page = ask_report(source, out=as_typed(scratch), sections=sections).read_bytes()
    return Outcome(subject, downloads=[Download(_("Download the report"), _("report.html"), lambda: page)])
