"""Small dialogs: asking for a name, and opening a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from nicegui import ui

from sim.errors import ScenarioError
from sim.fields.tree import too_large
from sim.language import _
from sim.output.words import capitalised
from sim.web import uploads
from sim.web.draft import Draft
from sim.web.folder import is_sheet
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, box, button, icon_button, notes, text, upload_button

_MOST_ENTRIES = 500


def ask_for_name(page: Page, title: str, hint: str, action: Callable[[str], object], first: str = "") -> None:
    """What the action refuses shows beside the field."""

    async def confirm() -> None:
        if not field.enabled:
            return
        field.disable()
        try:
            if await page.run(partial(action, field.value.strip())) is not False:
                opened.close()
                page.redraw()
                return
        except ScenarioError as error:
            faults = "\n".join(capitalised(str(fault)) for fault in error.faults)
            field.props.update({"error": True, "error-message": faults})
        field.enable()
        field.run_method("focus")

    with page.dialog(title) as opened:
        field = ui.input(_("Name"), value=first).props(f"{FIELD} autofocus").on("keydown.enter", confirm)
        text(hint, "hint", "p")
        with box("actions"):
            button(_("OK"), confirm, main=True)


def rename_button(page: Page, name: str, rename: Callable[[str], object]) -> None:
    title, hint = _("Rename {name}", name=name), _("Its name changes wherever the file has it.")
    icon_button(title, lambda: ask_for_name(page, title, hint, rename, name), "edit")


def open_file(page: Page) -> None:
    bench = page.bench

    async def start(action: Callable[[], object]) -> None:
        try:
            await page.run(action)
        except ScenarioError as error:
            refuse(error.faults)
        else:
            opened.close()
            page.redraw()

    def refuse(faults: Sequence[object]) -> None:
        with told.clear():
            notes(faults, "bad")

    async def browse(folder: Path) -> None:
        found: list[Path] = []
        await page.attempt(lambda: found.extend(bench.folder.entries(folder)))
        with listing.clear():
            if folder != bench.folder.path:
                button("..", lambda: browse(folder.parent), "arrow_upward")
            for each in found[:_MOST_ENTRIES]:
                entry(each)
            if not found:
                text(_("No scenario in this folder."), "hint", "p")

    def entry(path: Path) -> None:
        if path.is_dir():
            button(path.name, lambda: browse(path), "folder")
        else:
            icon = "table_view" if is_sheet(path) else "description"
            button(path.name, lambda: start(lambda: bench.open(path)), icon)

    with page.dialog(_("Open a scenario")) as opened:
        if bench.draft.is_changed:
            text(
                _(
                    "Your unsaved work on {name} is kept for when you open it again.",
                    name=bench.draft.path.name,
                )
            )
        listing = box("files")
        with box("actions"):
            upload_button(
                _("Start from a workbook"),
                lambda name, data: start(lambda: uploads.start_from_sheet(bench, name, data)),
                lambda: refuse([too_large()]),
            )
            button(
                _("Start from the example"), lambda: start(lambda: bench.start(Draft.example(bench.folder)))
            )
        told = box("told")
        ui.timer(0, lambda: browse(bench.folder.path), once=True)
