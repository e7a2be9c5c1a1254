"""Typing in the fights that a table played."""

from functools import partial

from nicegui import ui

from sim.engine.loop import OUTCOMES
from sim.errors import Fault
from sim.language import _
from sim.output import words
from sim.questions.playtests.ask import TITLES
from sim.scenario import collecting
from sim.web import playtest_log
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, box, button, choice, icon_button, notes, text


def draw(page: Page) -> None:
    contents, choices = page.contents, page.bench.choices
    options = {
        "encounter": contents.encounter_names,
        "system": sorted({each.system.upper() for each in contents.all_encounters}),
        "outcome": [words.capitalised(_(words.OUTCOME_NAMES[each])) for each in OUTCOMES],
    }

    def control(key: str, label: str) -> ui.input | ui.select:
        keep, left = partial(choices.__setitem__, f"played {key}"), choices.get(f"played {key}", "")
        if names := options.get(key):
            return choice(label, {each: each for each in names}, left if left in names else names[0], keep)
        field = ui.input(label, value=left, placeholder="40%" if key == "life_lost" else "")
        return field.props(f"{FIELD} stack-label").on_value_change(lambda event: keep(event.value))

    def add() -> object:
        fight = {key: each.value for key, each in controls.items()}
        return page.edit(partial(playtest_log.with_fight, fight=fight))

    with box("form narrow"):
        controls = {key: control(key, _(title)) for key, title in TITLES.items()}
    with box("toolbar"):
        button(_("Add this fight"), add, "add")
        text(
            _("They are saved with the scenario, in {name}.", name=playtest_log.path_of(contents.draft).name),
            "hint",
        )
    page.part("scroll", partial(_log, page), lambda: page.contents)


def _log(page: Page) -> None:
    faults: list[Fault] = []
    with collecting(faults), box("results log", "table"):
        titles, *rows = playtest_log.rows_of(page.bench.draft)
        with box(tag="tr"):
            for title in titles if rows else ():
                text(title, tag="th")
        for number, row in enumerate(rows, 1):
            with box(tag="tr"):
                for value in row:
                    text(value, tag="td")
                with box(tag="td"):
                    remove = partial(page.edit, partial(playtest_log.without_fight, row=number))
                    icon_button(_("Remove {name}", name=_("Fight {number}", number=number)), remove, "close")
    notes(faults, "bad")
