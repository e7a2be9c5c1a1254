"""The questions about every encounter, and the pages to hand to others."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from sim.asking.options import TRIALS
from sim.errors import ScenarioError
from sim.language import _, later
from sim.measuring.revision import Revision, Version
from sim.output.answer import Answer, cell_text
from sim.questions.chapter.ask import chapter
from sim.questions.diff import ask as diff
from sim.questions.playtests.ask import playtests
from sim.questions.report.ask import report
from sim.questions.run.ask import run
from sim.questions.tune.ask import tune
from sim.running.runner import Runner
from sim.scenario import Scenario, Selection, load_documents
from sim.scenario.editing import ScenarioText
from sim.systems.registry import SYSTEMS
from sim.web import abilities, playtest_log, reads
from sim.web.analyses.controls import grade_names, page_downloads
from sim.web.bindings import Binding
from sim.web.contents import Contents
from sim.web.inquiries import Analysis, Control, Proposal, Subject

HOUSE_RULE, PLAYTESTS = "house_rule", "playtests"
_DATA_LINK = re.compile(r'href="(tables/([\w-]+\.csv))"')


def _house_rule_controls(subject: Subject) -> list[Control]:
    sides = {"party": _("The party"), "foes": _("The foes"), "party foes": _("Both sides")}
    labels = subject.contents.ability_labels()
    return [Control("ability", _("Ability"), labels, "escalation"), Control("sides", _("For"), sides)]


def _with_house_rule(text: ScenarioText, subject: Subject) -> ScenarioText:
    for side in subject.choices["sides"].split():
        contents = Contents(subject.contents.draft.with_text(text.text))
        text = abilities.give(contents, Binding.house_rules(None).inner(side), subject.choices["ability"])
    return text


def _version(contents: Contents) -> Version:
    """With its sweeps, and its files as they were when it was read."""
    if contents.faults:
        raise ScenarioError(contents.faults)
    encounters = load_documents([contents.document], Selection(), [], allow_none=True)
    return Version(Scenario([contents.document], Selection()), encounters)


def _since_the_last_save(subject: Subject) -> Answer:
    if subject.last_saved.faults:
        raise ScenarioError(_("there is no sound version to compare with: save first, then make changes"))
    revision = Revision(_version(subject.last_saved), _version(subject.contents))
    return diff.answer(revision, Runner(TRIALS, jobs=subject.jobs))


def _house_rule(subject: Subject) -> Answer:
    """The file with the very edit that adopting it would make, against the file as it is."""
    edited = replace(subject.contents.draft, written=_with_house_rule(subject.contents.written, subject))
    return _since_the_last_save(subject._replace(contents=Contents(edited), last_saved=subject.contents))


def _house_rule_kept(subject: Subject, _answer: Answer) -> list[Proposal]:
    label = subject.contents.ability_labels()[subject.choices["ability"]]
    return [Proposal(label, partial(_with_house_rule, subject=subject))]


def _tune_controls(_subject: Subject) -> list[Control]:
    return [
        Control("grade", _("Where no grade is wanted yet"), {"": _("Leave it as it is"), **grade_names()})
    ]


def _tune(subject: Subject) -> Answer:
    return subject.ask(tune, target={"grade": grade} if (grade := subject.choices["grade"]) else None)


def _tuned(_subject: Subject, answer: Answer) -> Iterator[Proposal]:
    edits: Any = answer.facts["edits"]
    for row, edit in zip(answer.tables()[0].rows if edits else (), edits, strict=True):
        yield Proposal(" · ".join(filter(None, map(cell_text, row[:2]))), edit)


def _playtests(subject: Subject) -> Answer:
    if not playtest_log.rows_of(subject.contents.draft)[1:]:
        raise ScenarioError(_("The log holds no fight of these encounters yet."))
    return subject.ask(playtests, log=playtest_log.path_of(subject.contents.draft))


def _chapter_controls(_subject: Subject) -> list[Control]:
    return [Control("systems", _("System"), {"": _("Both"), **{each: each.upper() for each in SYSTEMS}})]


def _report_controls(_subject: Subject) -> list[Control]:
    return [Control("extent", _("Sections"), {"": _("Every section"), "quick": _("The encounters only")})]


def _report(subject: Subject) -> Answer:
    """One file that can be sent, so the tables that its page links to go inside it."""

    def inside(link: re.Match[str]) -> str:
        data = b64encode(Path(page.parent, link[1]).read_bytes()).decode()
        return f'download="{link[2]}" href="data:text/csv;base64,{data}"'

    sections: Sequence[str] | None = ["encounters", "sweeps"] if subject.choices["extent"] else None
    with TemporaryDirectory() as scratch:
        page = subject.ask(report, out=Path(scratch, _("report")), sections=sections)
        whole = _DATA_LINK.sub(inside, page.read_text(encoding="utf-8"))
    return Answer(pd.DataFrame(), _("Report"), pages={".html": whole.encode})


ANALYSES = {
    "run": Analysis(
        later("All encounters"),
        "table_rows",
        later("Every encounter of the file in one table, with its sweep."),
        lambda subject: subject.ask(run),
        reads.encounters,
        needs="encounters",
    ),
    "spread": Analysis(
        later("The spread"),
        "stacked_bar_chart",
        later("A grade is a mean. See how often each fight turns out easier or harder than that."),
        lambda subject: subject.ask(run, show="spread"),
        reads.encounters,
        needs="encounters",
    ),
    "firings": Analysis(
        later("Abilities at work"),
        "bolt",
        later("How often each ability fires in each encounter, and those that never do."),
        lambda subject: subject.ask(run, show="abilities"),
        reads.encounters,
        needs="encounters",
    ),
    "diff": Analysis(
        later("Since the last save"),
        "difference",
        later("What your unsaved changes do to each encounter, and which of them is the cause."),
        _since_the_last_save,
        reads.both_versions,
        needs="encounters",
    ),
    "tune": Analysis(
        later("Tune the book"),
        "auto_fix_high",
        later("Find a few small changes to the foes that give each encounter the grade that you want."),
        _tune,
        reads.encounters,
        _tune_controls,
        proposes=_tuned,
        needs="encounters",
    ),
    HOUSE_RULE: Analysis(
        later("Try a house rule"),
        "gavel",
        later("Give an ability to a whole side, in every encounter, and see what it changes."),
        _house_rule,
        reads.encounters_and_abilities,
        _house_rule_controls,
        proposes=_house_rule_kept,
        needs="encounters",
    ),
    PLAYTESTS: Analysis(
        later("Playtests"),
        "casino",
        later("Type in the fights that your table played, and see whether they fit the simulation."),
        _playtests,
        reads.encounters_and_log,
        needs="encounters",
    ),
    "chapter": Analysis(
        later("Rulebook chapter"),
        "menu_book",
        later("The pages on building encounters, for any party at any level. It can take a few minutes."),
        lambda subject: subject.ask(chapter, system=subject.choices["systems"] or None),
        reads.heroes_and_bestiary,
        _chapter_controls,
        partial(page_downloads, later("Download the chapter ({kind})"), later("chapter")),
        needs="creatures",
    ),
    "report": Analysis(
        later("Report"),
        "description",
        later("One page about the whole file, to send to a co-author. It can take a few minutes."),
        _report,
        reads.whole_file,
        _report_controls,
        partial(page_downloads, later("Download the report"), later("report")),
        needs="encounters",
    ),
}
