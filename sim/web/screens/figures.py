"""V1 and V2 side by side, narrowing as more fights are played."""

import asyncio
from collections.abc import Sequence
from itertools import starmap

from sim.asking.options import TRIALS
from sim.fields.spellings import term
from sim.grouping import grouped
from sim.language import _, listing, number, percent
from sim.measuring.verdicts import side
from sim.output import words
from sim.output.ability_words import ability_name
from sim.output.path_words import assignment
from sim.output.words import Row
from sim.scenario import INTERVALS, RestStep
from sim.systems.registry import SYSTEMS
from sim.web.analyses.controls import METRICS
from sim.web.estimates import Figures, Look, looks
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, cell, folded, meter, notes, text
from sim.web.work import Job
from sim.web.workbench import Pin

LANE = "fight"
_MOST_MEMBERS = 12


class FiguresPanel:
    """Its `data-state` is `stale` from an edit until that edit's first look, then `narrowing` and `final`."""

    def __init__(self, page: Page) -> None:
        self._page, self._bench, self._loop = page, page.bench, asyncio.get_running_loop()
        with box("figures", "aside", aria_label=_("Results")) as self._panel:
            with box("status"):
                self._status = text("").props("role=status")
                self._pin = box("pin")
            with box("meter progress"):
                self._progress = box("fill")
            self._faults = box()
            self._warnings = box()
            self._cards = box("systems")
        self.start()

    def outdate(self) -> None:
        self._bench.work.cancel(LANE)
        self._set_state("stale", _("Playing…"), 0)

    def start(self) -> None:
        self.outdate()
        bench, job = self._bench, Job()
        encounters, pinned = bench.encounters, bench.pin.encounters if bench.pin else []
        shown = bench.shown
        self._draw_notes()

        def play() -> None:
            for look in looks(encounters, pinned):
                self._loop.call_soon_threadsafe(self._show, job, look)
            bench.final = shown, look

        if final := bench.final_look:
            self._show(job, final)
        elif encounters:
            bench.work.start(LANE, job, play, then=lambda: self._loop.call_soon_threadsafe(self._end, job))
        else:
            why = (
                _("Mend the mistake to see new figures.") if bench.contents.faults else _("No encounter yet.")
            )
            self._set_state("stale", why, 0)

    def _is_current(self, job: Job) -> bool:
        return not (job.cancelled.is_set() or self._panel.is_deleted)

    def _end(self, job: Job) -> None:
        if job.faults and self._is_current(job):
            self._set_state("stale", str(job.faults[0]), 0)
        self._page.settle()

    def _set_state(self, state: str, status: str, share: float) -> None:
        self._panel.props.update({"data-state": state, "aria-busy": str(state != "final").lower()})
        self._status.text = status
        self._progress.style(f"width: {share:.0%}")

    def _draw_notes(self) -> None:
        bench = self._bench
        with self._faults.clear():
            notes(bench.contents.faults, "bad")
        with self._warnings.clear():
            notes(bench.contents.warnings, "doubt", most=2)
            if bench.encounters and bench.contents.at(*self._page.encounter, "sweep"):
                swept = _("These figures leave out this encounter's sweep: see Analyses, All encounters.")
                if point := listing(starmap(assignment, bench.encounters[0].point.items())):
                    swept = _(
                        "These figures are for {point} alone: see Analyses, All encounters.", point=point
                    )
                text(swept, "hint", "p")
        with self._pin.clear():
            if bench.pin:
                button(_("Unpin"), lambda: self._set_pin(None))
            pinning = button(_("Pin again") if bench.pin else _("Pin"), self._pin_this, "push_pin")
            pinning.props["title"] = _("Keep this result, and see what each change does to it.")
            pinning.set_enabled(bool(bench.encounters))

    def _pin_this(self) -> None:
        if encounters := self._bench.encounters:
            self._set_pin(Pin(encounters[0].name, encounters))

    def _set_pin(self, pin: Pin | None) -> None:
        self._bench.pin = pin
        self.start()

    def _show(self, job: Job, look: Look) -> None:
        if not self._is_current(job):
            return
        status = _("{trials} fights, with 95% intervals", trials=number(look.trials))
        if self._bench.screen != "fight":
            status = f"{self._bench.encounter_name} · {status}"
        self._set_state("final" if look.trials == TRIALS else "narrowing", status, look.trials / TRIALS)
        with self._cards.clear():
            for system in SYSTEMS:
                with box(f"card system {system}", "section", aria_label=system.upper()):
                    self._draw_system(system, look.systems.get(system))
            with box("wide lead"):
                notes(look.findings, "findings")
            with box("wide doubts"):
                notes(look.cautions, "doubt")
            if pin := self._bench.pin:
                caption = _(
                    "Differences are from the pinned {name}, with the same dice.", name=words.quoted(pin.name)
                )
                text(caption, "hint wide", "p")

    def _draw_system(self, system: str, figures: Figures | None) -> None:
        with box("heading"):
            text(system.upper(), tag="h2")
            if figures and figures.pinned_grade and figures.pinned_grade != figures.row["grade"]:
                text(f"{words.grade(figures.pinned_grade).text} →", "hint")
            if figures:
                cell(words.grade(figures.row["grade"]))
        if figures is None:
            contents, names = self._bench.contents, self._bench.encounters[0].template.names
            text(_("This encounter does not run in {system}.", system=system.upper()), "hint", "p")
            if lacking := [contents.label(name) for name in names if not contents.model(name, system)]:
                advice = _(
                    "Give {names} a {system} block, under Creatures.",
                    names=listing(lacking),
                    system=system.upper(),
                )
                text(advice, "hint", "p")
            return
        with box("metrics"):
            for metric in METRICS:
                _draw_metric(figures, metric)
        _draw_spread(figures)
        if figures.fights:
            _draw_wear(figures)
        if figures.abilities:
            self._draw_firings(figures.abilities)
        text(_("Who falls"), tag="h3")
        self._draw_members(figures.members[:_MOST_MEMBERS])
        if others := figures.members[_MOST_MEMBERS:]:
            with folded(_("{count} more", count=len(others))):
                self._draw_members(others)

    def _draw_firings(self, rows: Sequence[Row]) -> None:
        text(_("Abilities, times a fight"), tag="h3")
        with box("bars firings"):
            for some in grouped(rows, lambda row: (row["side"], row["ability"])):
                holders = listing((self._bench.contents.label(row["creature"]) for row in some), most=2)
                text(words.capitalised(ability_name(some[0]["ability"])), "name")
                text(holders, "hint name")
                text(number(sum(row["fired"] for row in some), 2), "value")

    def _draw_members(self, rows: Sequence[Row]) -> None:
        with box("bars members"):
            for row in rows:
                text(self._bench.contents.fighter_label(row["member"]), "name")
                meter(row["down_rate"], row["down_low"], row["down_high"])
                text(percent(row["down_rate"], 0), "value")


def _draw_metric(figures: Figures, metric: str) -> None:
    with box(f"metric {metric}"):
        text(words.capitalised(words.metric_name(metric)), "name")
        with box("reading"):
            cell(words.measured(figures.row, metric))
        if metric != "rounds_mean":
            meter(*(figures.row[column] for column in (metric, *INTERVALS[metric])))
        if change := figures.changes.get(metric):
            gap = words.gap_in_words(metric, change["difference"], change["low"], change["high"])
            text(gap, "change clear" if side(change["low"], change["high"]) else "change")


def _draw_spread(figures: Figures) -> None:
    text(_("Single fights, by grade"), tag="h3")
    shares = {row["grade"]: f"{term(row['grade'])}\u00a0{percent(row['share'], 0)}" for row in figures.spread}
    with box("grades", role="img", aria_label=", ".join(shares.values())):
        for row in figures.spread:
            part = box(f"grade {row['grade']}").style(f"flex: {row['share']:.4f}")
            part.props["title"] = shares[row["grade"]]
    likely = sorted(figures.spread, key=lambda row: -row["share"])[:3]
    text(
        " · ".join(shares[row["grade"]] for row in figures.spread if row in likely and row["share"]),
        "hint",
        "p",
    )


def _draw_wear(figures: Figures) -> None:
    """Each bar is pale for the life already lost as the fight starts, and full for what it then costs."""
    text(_("Life lost so far"), tag="h3")
    rows = iter(figures.fights)
    with box("bars wear"):
        for step in figures.encounter.steps:
            if isinstance(step, RestStep):
                text(step.name or _("Rest"), "hint wide pause")
                continue
            row = next(rows)
            text(step.name or _("Fight {number}", number=row["fight"]), "name")
            if row["life_lost"] is None:
                text(_("never reached"), "hint reach")
                continue
            with meter(row["life_lost"], row["life_lost_low"], row["life_lost_high"]):
                box("before").style(f"width: {min(row['life_lost_before'], row['life_lost']):.2%}")
            text(percent(row["life_lost"], 0), "value")
            if row["reach_rate"] < 1:
                text(_("reached by {share}", share=percent(row["reach_rate"], 0)), "hint reach")
