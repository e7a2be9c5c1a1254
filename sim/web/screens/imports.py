"""The dialog that takes a sheet, or published stat blocks."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from sim.errors import Fault, ScenarioError, collected_warnings
from sim.fields.tree import too_large
from sim.language import _
from sim.scenario import collecting
from sim.web import uploads
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, long_text, notes, text, upload_button

_PASTED = "pasted"


def dialog(page: Page) -> None:
    bench, pasted = page.bench, {_PASTED: page.bench.choices.get(_PASTED, "")}

    async def bring(action: Callable[..., list[str]], *arguments: object) -> None:
        if not importing.enabled:  # a second click
            return
        importing.disable()
        faults: list[Fault] = []
        told: object = None
        with outcome.clear():
            ui.linear_progress(show_value=False).props("indeterminate rounded")
        with collected_warnings() as warnings, collecting(faults):
            told = await page.run(partial(action, bench, *arguments))
        page.redraw()
        if not outcome.is_deleted:
            importing.enable()
            with outcome.clear():
                notes(faults, "bad")
                notes(told if isinstance(told, list) else [], "findings")
                notes(warnings, "doubt")

    def keep(typed: str | int) -> None:
        pasted.clear()
        if isinstance(typed, str):
            pasted[_PASTED] = bench.choices[_PASTED] = typed

    def import_pasted(_bench: object) -> list[str]:
        if not pasted:
            raise ScenarioError(_("this is too long to paste: save it as a text file, and upload that"))
        return uploads.import_text(bench, pasted[_PASTED])

    def refuse() -> None:
        with outcome.clear():
            notes([too_large()], "bad")

    with page.dialog(_("Import creatures")):
        text(_("A sheet of your own"), tag="h3")
        hint = _("CSV, Excel or LibreOffice: a creature a row, under titles such as Name, Combat, HP, CA.")
        text(hint, "hint", "p")
        with box("toolbar"):
            upload_button(_("Upload a sheet"), partial(bring, uploads.include_sheet), refuse)
        text(_("Published stat blocks"), tag="h3")
        text(_("From D&D 3, D&D 3.5 or Pathfinder, in English or French. They give V1 blocks."), "hint", "p")
        long_text(_("Paste them here"), pasted[_PASTED], keep).props.update(placeholder=_("Paste them here"))
        with box("toolbar"):
            importing = button(_("Import them"), partial(bring, import_pasted), main=True)
            upload_button(_("Upload a published file"), partial(bring, uploads.import_file), refuse)
        outcome = box("told")
