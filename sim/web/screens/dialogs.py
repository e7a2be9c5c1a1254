"""Small dialogs. Escape closes them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nicegui import ui

from sim.errors import ScenarioError
from sim.language import _
from sim.output.words import capitalised
from sim.web.draft import Draft
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, box, button, card, icon_button, text

_MOST_ENTRIES = 500


@contextmanager
def dialog(page: Page, title: str) -> Iterator[ui.dialog]:
    with page.root, ui.dialog() as opened, card(title, "dialog"):
        icon_button(_("Close"), opened.close, "close").classes("corner")
        yield opened
    opened.props["aria-label"] = title
    opened.on("hide", opened.delete).open()


def ask_for_text(page: Page, title: str, label: str, hint: str, action: Callable[[str], object]) -> None:
    """The action runs in a thread, and what it refuses shows beside the field."""
    refusals: list[str] = []

    def act() -> None:
        try:
            action(field.value.strip())
        except ScenarioError as error:
            refusals.append(str(error))

    async def confirm() -> None:
        await page.attempt(act)
        if refusals:
            field.props.update({"error": True, "error-message": capitalised(refusals.pop())})
        else:
            page.redraw()

    with dialog(page, title):
        field = ui.input(label).props(f"{FIELD} autofocus").on("keydown.enter", confirm)
        text(hint, "hint", "p")
        with box("actions"):
            button(_("OK"), confirm, main=True)


def open_file(page: Page) -> None:
    bench = page.bench

    async def replace_with(draft: Callable[[], Draft]) -> None:
        await page.change(lambda: bench.open(draft()), redraw=True)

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
            button(path.name, lambda: replace_with(lambda: Draft.open(bench.folder, path)), "description")

    with dialog(page, _("Open a scenario")):
        if bench.draft.is_changed:
            text(
                _("{name} has unsaved changes, which will be lost.", name=bench.draft.path.name),
                "caution",
                "p",
            )
        listing = box("files")
        with box("actions"):
            button(_("Start from the example"), lambda: replace_with(lambda: Draft.example(bench.folder)))
        ui.timer(0, lambda: browse(bench.folder.path), once=True)
