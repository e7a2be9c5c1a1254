"""Threat points beside each foe, and their running total."""

from functools import partial

from sim.arena.scale import grade_of
from sim.language import _, listing, number
from sim.output import words
from sim.web import analyses, changes
from sim.web.editing import Keys
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, cell, notes, text


def points(page: Page, creature: str) -> None:
    def update() -> None:
        scales = (page.bench.threat() or {}).get("points", {})
        each = [f"{system.upper()} {number(of[creature])}" for system, of in scales.items() if creature in of]
        label.text = " · ".join(each)

    label = text("", "hint points")
    label.props["title"] = _("Threat points")
    page.watch(label, update)


def running_total(page: Page, side: Keys) -> None:
    bench = page.bench

    def draw() -> None:
        if not (threat := bench.threat()):
            fit = partial(
                page.ask, "budget", _("Threat points"), partial(analyses.budget, with_bestiary=True)
            )
            button(_("Get the threat points"), fit, "functions")
            notes(bench.refusals("budget"), "bad")
            return
        written = changes.counts(page.contents.at(*side))
        foes = [(page.contents.find(name) or name, changes.whole(count)) for name, count in written.items()]
        for system, scale in threat["points"].items():
            with box(f"total {system}"):
                text(system.upper(), "name")
                if unpriced := [
                    page.contents.label(name) for name, count in foes if count and name not in scale
                ]:
                    text(_("no points for {names}", names=listing(unpriced)), "hint")
                    continue
                total = sum(scale[name] * count for name, count in foes if count)
                text(_("{total} threat points", total=number(total)), "value")
                cell(words.grade(grade_of(total, threat["limits"][system])))

    page.part("threat", draw, lambda: (bench.threat(), page.contents.at(*side), bench.refusals("budget")))
