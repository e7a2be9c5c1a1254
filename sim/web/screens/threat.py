"""Threat points beside each foe, and their running total."""

from collections.abc import Mapping
from functools import partial

from sim.fields.spellings import term
from sim.language import _, listing, number
from sim.output import words
from sim.web import threat
from sim.web.analyses import ANALYSES
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, cell, notes, text


def _price(facts: Mapping[str, Mapping[str, Mapping[str, int]]] | None, creature: str) -> str:
    if not facts:
        return ""
    each = [
        f"{system.upper()} {number(of[creature])}" for system, of in facts["points"].items() if creature in of
    ]
    if deadly := [system.upper() for system, names in facts["deadly_alone"].items() if creature in names]:
        each.append("☠ " + _("deadly alone in {systems}", systems=listing(deadly)))
    return " · ".join(each)


def with_points(page: Page, labels: Mapping[str, str]) -> dict[str, str]:
    facts = threat.scales(page.bench)
    return {name: " · ".join(filter(None, (label, _price(facts, name)))) for name, label in labels.items()}


def points(page: Page, creature: str) -> None:
    label = text("", "hint points")
    label.props["title"] = _("Threat points")
    page.watch(label, lambda: label.set_text(_price(threat.scales(page.bench), creature)))


def running_total(page: Page, step: int) -> None:
    bench = page.bench

    def is_offered() -> bool:
        return not (step or threat.scales(bench) or threat.BUDGET in bench.inquiries.running())

    def draw() -> None:
        if is_offered():
            fit = partial(page.change, partial(bench.ask, threat.BUDGET, ANALYSES[threat.BUDGET]))
            button(_("Get the threat points"), fit, "functions")
            notes(bench.inquiries.refusals(threat.BUDGET), "bad")
        for system, total in threat.totals(bench, step).items():
            with box(f"total {system}"):
                text(system.upper(), "name")
                if total.points is not None:
                    text(_("{total} threat points", total=number(total.points)), "value")
                    cell(words.grade(total.grade))
                limits = (f"{term(grade)}\u00a0≤\u00a0{number(most)}" for grade, most in total.limits.items())
                text(" · ".join(limits), "hint limits")
                for doubt in total.doubts:
                    text(doubt, "caution", "p")

    page.part("threat", draw, lambda: (threat.totals(bench, step), is_offered()))
