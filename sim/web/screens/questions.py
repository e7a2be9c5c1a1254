"""The analyses screen: what each longer question asks for, and starting it."""

from functools import partial
from itertools import groupby

from nicegui import ui

from sim.language import _
from sim.web.analyses import ANALYSES
from sim.web.analyses.whole_file import PLAYTESTS
from sim.web.inquiries import Analysis, Control
from sim.web.screens import answers, playtests
from sim.web.screens.fight import encounter_picker
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, box, button, card, choice, notes, text


def draw(page: Page) -> None:
    bench = page.bench
    usual = next(key for key, each in ANALYSES.items() if bench.encounter_name or each.needs == "creatures")
    name = bench.choices.setdefault("analysis", usual)
    with box("menu", "nav", aria_label=_("Analyses")):
        for is_of_one, some in groupby(ANALYSES.items(), lambda item: item[1].needs == "encounter"):
            text(_("One encounter") if is_of_one else _("The whole file"), "hint", "h3")
            for key, each in some:
                entry = button(_(each.title), partial(page.show, "analyses", analysis=key), each.icon)
                entry.props["aria-current"] = str(key == name).lower()
    with box("stack"):
        with card(_(ANALYSES[name].title)):
            text(_(ANALYSES[name].purpose), tag="p")
            page.part(
                "stack",
                partial(_question, page, name),
                lambda: (page.contents.faults, page.contents.warnings),
            )
        page.part(
            "", lambda: notes(bench.inquiries.refusals(name), "bad"), lambda: bench.inquiries.refusals(name)
        )
        answers.draw(page, name)


def _question(page: Page, name: str) -> None:
    bench, analysis = page.bench, ANALYSES[name]
    notes(page.contents.faults, "bad")
    notes(page.contents.warnings, "doubt", most=3)
    if page.contents.faults:
        return
    if analysis.needs != "creatures" and not bench.encounters:
        text(_("No encounter yet."), "caution", "p")
        return
    with box("form"):
        if analysis.needs == "encounter":
            encounter_picker(page)
        for control in analysis.controls(bench.subject(analysis)):
            _control(page, analysis, control)
    if name == PLAYTESTS:
        playtests.draw(page)
    with box("toolbar"):
        button(_("Run"), lambda: page.change(partial(bench.ask, name, analysis)), "play_arrow", main=True)


def _control(page: Page, analysis: Analysis, control: Control) -> None:
    """It remembers what it was left at."""
    bench = page.bench

    def keep(value: str) -> None:
        bench.choices[f"{analysis.title} {control.name}"] = value
        page.settle()

    value = bench.subject(analysis).choices[control.name]
    field: ui.input | ui.select
    if control.options is None:
        field = ui.input(control.label, value=value, on_change=lambda event: keep(event.value))
        field.props(f"{FIELD} stack-label")
    else:
        field = choice(control.label, dict(control.options), value, keep)
    page.watch(field, lambda: field.set_visibility(bool(control.is_shown(bench.subject(analysis).choices))))
