"""The analyses screen: what each longer question asks for, and starting it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from nicegui import ui

from sim.engine.loop import OUTCOMES
from sim.language import _, later
from sim.output import words
from sim.questions.ca.compute import TUNABLE
from sim.scenario import GRADES, SIDES, Encounter
from sim.systems.registry import SYSTEMS
from sim.web import analyses
from sim.web.analyses import Outcome, Subject
from sim.web.screens import answers
from sim.web.screens.fight import encounter_picker
from sim.web.screens.forms import label_of
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, box, button, card, choice, notes, text

Ask = Callable[[Subject], Outcome]
_TARGETS = ("win_rate", "any_down_rate", "life_lost", "rounds_mean")


class _Controls:
    """They remember what they were left at."""

    def __init__(self, page: Page) -> None:
        self.page, self._choices = page, page.bench.choices

    def choice(self, name: str, label: str, options: Mapping[str, str]) -> ui.select:
        value = self._choices[name] if self._choices.get(name) in options else next(iter(options))
        return choice(label, dict(options), value, partial(self._choices.__setitem__, name))

    def text(self, name: str, label: str, first: str) -> ui.input:
        field = ui.input(label, value=self._choices.get(name, first)).props(f"{FIELD} stack-label")
        return field.on_value_change(lambda event: self._choices.update({name: event.value}))

    def metric(self, name: str) -> ui.select:
        names = {metric: words.capitalised(words.metric_name(metric)) for metric in _TARGETS}
        return self.choice(name, _("Figure"), names)


def _variables(page: Page, encounter: Encounter) -> dict[str, str]:
    """By path: each creature's number, then each of its stats."""
    label, system = page.contents.label, encounter.system
    members = [(side, member) for side in reversed(SIDES) for member in getattr(encounter, side)]
    counts = {
        f"fights.{fight.number}.foes.{each.name}" if encounter.is_series else f"foes.{each.name}": " · ".join(
            [fight.name or _("Fight {number}", number=place)] * encounter.is_series
            + [_("Number of {name}", name=label(each.name))]
        )
        for place, fight in enumerate(encounter.fights, 1)
        for each in sorted(fight.foes, key=lambda member: -member.copies)
    }
    counts |= {f"party.{each.name}": _("Number of {name}", name=label(each.name)) for each in encounter.party}
    return counts | {
        f"{each.name}.{system}.{key}": f"{label(each.name)} · {system.upper()} · {label_of(key)}"
        for side, each in members
        for key in SYSTEMS[system].raised_stats(each.creature, encounter.settings, side)
    }


def _solve(controls: _Controls) -> Ask:
    page = controls.page
    paths = {path: name for each in page.bench.encounters for path, name in _variables(page, each).items()}
    path, values = (
        controls.choice("vary", _("What to vary"), paths),
        controls.text("range", _("Values"), "1..12"),
    )
    metric, target = controls.metric("target"), controls.text("goal", _("Aim for"), "70%")
    return lambda subject: analyses.solve(subject, path.value, values.value, metric.value, target.value)


def _replay(controls: _Controls) -> Ask:
    systems = {each.system: each.system.upper() for each in controls.page.bench.encounters}
    endings = {each: words.capitalised(_(words.OUTCOME_NAMES[each])) for each in OUTCOMES}
    kinds = {"": _("By its number"), **endings, "longest": _("The longest"), "shortest": _("The shortest")}
    system, find = (
        controls.choice("system", _("System"), systems),
        controls.choice("find", _("Which fight"), kinds),
    )
    trial = controls.text("trial", _("Number"), "0").bind_visibility_from(find, "value", value="")
    return lambda subject: analyses.replay(subject, system.value, find.value, trial.value)


def _budget(controls: _Controls) -> Ask:
    foes = controls.choice(
        "foes", _("Foes"), {"all": _("The file's and the bestiary's"), "own": _("The file's")}
    )
    grades = {grade: words.capitalised(words.grade(grade).text) for grade in GRADES}
    suggest = controls.choice("suggest", _("Suggest encounters"), {"": _("None"), **grades})
    return lambda subject: analyses.budget(
        subject, with_bestiary=foes.value == "all", suggest=suggest.value or None
    )


def _armour(controls: _Controls) -> Ask:
    page = controls.page
    tables = page.contents.settings("v1", page.bench.encounter)
    rows = {
        f"{table}.{row}": f"{label_of(table)} · {label_of(row)}" for table in TUNABLE for row in tables[table]
    }
    row = controls.choice("row", _("What to tune"), {"": _("Every row, to even steps"), **rows})
    rate = controls.text("rate", _("Win rate to aim for"), "55%").bind_visibility_from(row, "value", bool)
    return lambda subject: analyses.armour(subject, row.value, rate.value)


def _sensitivity(controls: _Controls) -> Ask:
    metric = controls.metric("watched")
    return lambda subject: analyses.sensitivity(subject, metric.value)


def _report(controls: _Controls) -> Ask:
    extents = {"all": _("Every section"), "quick": _("The encounters only")}
    extent = controls.choice("extent", _("Sections"), extents)
    return lambda subject: analyses.report(
        subject, None if extent.value == "all" else ["encounters", "sweeps"]
    )


class Analysis(NamedTuple):
    title: str
    icon: str
    purpose: str
    controls: Callable[[_Controls], Ask]
    is_of_the_file: bool = False  # and not of one encounter


ANALYSES = {
    "budget": Analysis(
        later("Threat points"),
        "functions",
        later("Points for each foe, which add up to a grade against this party, and a screen to print."),
        _budget,
    ),
    "solve": Analysis(
        later("Solve for a target"),
        "my_location",
        later("Find the number of foes, or the stat, that brings a figure closest to a target."),
        _solve,
    ),
    "replay": Analysis(
        later("Read one fight"),
        "auto_stories",
        later("One of the fights that were counted, roll by roll."),
        _replay,
    ),
    "sensitivity": Analysis(
        later("What matters"),
        "tune",
        later("Rank this encounter's stats, rulings and tactics by how much they move a figure."),
        _sensitivity,
    ),
    "convert": Analysis(
        later("Convert to V2"),
        "swap_horiz",
        later("Find for each of the file's foes the V2 block that costs this party what its V1 block does."),
        lambda _controls: analyses.convert,
    ),
    "armour": Analysis(
        later("Armour table"),
        "shield",
        later("Measure V1's armours and shields on the first of the party, and propose new values."),
        _armour,
    ),
    "run": Analysis(
        later("All encounters"),
        "table_rows",
        later("Every encounter of the file in one table, with its sweep."),
        lambda _controls: analyses.every_encounter,
        is_of_the_file=True,
    ),
    "report": Analysis(
        later("Report"),
        "description",
        later("One page about the whole file, to send to a co-author. It can take a few minutes."),
        _report,
        is_of_the_file=True,
    ),
}


def draw(page: Page) -> None:
    bench = page.bench
    name, analysis = bench.analysis, ANALYSES[bench.analysis]
    with box("menu", "nav", aria_label=_("Analyses")):
        for key, each in ANALYSES.items():
            entry = button(_(each.title), partial(page.show, "analyses", analysis=key), each.icon)
            entry.props["aria-current"] = str(key == name).lower()
    with box("stack"):
        with card(_(analysis.title)):
            text(_(analysis.purpose), tag="p")
            notes(bench.contents.faults, "bad")
            with box("form"):
                if not analysis.is_of_the_file:
                    encounter_picker(page)
                ask = analysis.controls(_Controls(page)) if bench.encounters else None
            if ask:
                with box("toolbar"):
                    button(_("Run"), lambda: page.ask(name, _(analysis.title), ask), "play_arrow", main=True)
        page.part(
            "stack",
            lambda: _outcome(page, name),
            lambda: (id(bench.outcomes.get(name)), bench.refusals(name)),
        )


def _outcome(page: Page, name: str) -> None:
    if faults := page.bench.refusals(name):
        notes(faults, "bad")
    elif outcome := page.bench.outcomes.get(name):
        answers.draw(page, outcome)
