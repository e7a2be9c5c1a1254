"""The dialog that takes a sheet, or published stat blocks."""

from collections.abc import Callable

from nicegui import events, ui

from sim import limits
from sim.errors import Fault, collected_warnings
from sim.fields.tree import too_large
from sim.language import _
from sim.scenario import collecting
from sim.web import uploads
from sim.web.screens import dialogs
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, notes, text
from sim.web.workbench import Workbench

_MOST_NOTES = 500


def dialog(page: Page) -> None:
    async def bring(action: Callable[[], list[str]]) -> None:
        faults: list[Fault] = []
        told: list[object] = []

        def act() -> None:
            with collected_warnings() as warnings, collecting(faults):
                told.extend([*action(), *warnings])

        with outcome.clear():
            ui.linear_progress(show_value=False).props("indeterminate rounded")
        await page.change(act)
        if not outcome.is_deleted:
            with outcome.clear():
                notes(faults, "bad", _MOST_NOTES)
                notes(told, "findings", _MOST_NOTES)

    def reject() -> None:
        with outcome.clear():
            notes([too_large()], "bad")

    def upload_button(label: str, take: Callable[[Workbench, str, bytes], list[str]]) -> None:
        async def receive(event: events.UploadEventArguments) -> None:
            data = await event.file.read()
            uploader.reset()
            await bring(lambda: take(page.bench, event.file.name, data))

        uploader = ui.upload(
            on_upload=receive, on_rejected=reject, auto_upload=True, max_file_size=limits.FILE_BYTES
        ).style("display: none")
        # A browser opens its file picker only within the click itself.
        pick = f"() => runMethod({uploader.id}, 'pickFiles', [])"
        button(label, lambda: None, "upload_file").on("click", js_handler=pick)

    with dialogs.dialog(page, _("Import creatures")) as opened:
        text(_("A sheet of your own"), tag="h3")
        text(
            _("CSV, Excel or LibreOffice: a creature a row, under titles such as Name, Combat, HP, CA."),
            "hint",
            "p",
        )
        with box("toolbar"):
            upload_button(_("Upload a sheet"), uploads.include_sheet)
        text(_("Published stat blocks"), tag="h3")
        text(_("From D&D 3, D&D 3.5 or Pathfinder, in English or French. They give V1 blocks."), "hint", "p")
        pasted = ui.textarea(_("Paste them here")).props("outlined rows=6 spellcheck=false")
        with box("toolbar"):
            button(
                _("Import them"),
                lambda: bring(lambda: uploads.import_text(page.bench, pasted.value)),
                main=True,
            )
            upload_button(_("Upload a published file"), uploads.import_file)
        outcome = box("told")
        opened.on("before-hide", page.redraw)
