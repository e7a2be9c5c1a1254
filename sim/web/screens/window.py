"""The frame around every screen: the file's controls, the tabs, and the progress of long work."""

import asyncio
from functools import partial

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from sim.language import LANGUAGES, _, later, listing, speaking
from sim.web.screens import abilities, creatures, dialogs, fight, questions, rules, source
from sim.web.screens.figures import FiguresPanel
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, card, icon_button, notes, text
from sim.web.work import Job
from sim.web.workbench import Workbench

_SCREENS = {
    "fight": (later("Fight"), fight.draw),
    "creatures": (later("Creatures"), creatures.draw),
    "abilities": (later("Abilities"), abilities.draw),
    "rules": (later("Rules"), rules.draw),
    "analyses": (later("Analyses"), questions.draw),
    "text": (later("File"), source.draw),
}
_LANGUAGE_NAMES = {"en": "English", "fr": "Français"}
_POLL_SECONDS, _DISK_SECONDS = 0.2, 1


class Window:
    """Only the page that was opened last is live, so that no control edits a file that it no longer shows."""

    def __init__(self, bench: Workbench) -> None:
        self._bench, self._lock = bench, asyncio.Lock()
        self._live: Page | None = None

    async def open(self) -> None:
        ui.colors(primary="#28527a", negative="#b3261e")
        ui.run_javascript(f"document.documentElement.lang = '{self._bench.lang}'")
        page = Page(self._bench, self._lock, _draw)
        await ui.context.client.connected(timeout=60)  # what only fetches the address takes nothing over
        if self._live and not self._live.root.is_deleted:
            with self._live.root.parent_slot or self._live.root:
                self._live.close()
                with card(_("The workbench is open in another tab.")):
                    button(_("Continue here"), ui.navigate.reload, main=True)
        self._live = page
        await page.change(self._bench.read_again, redraw=True)


def _draw(page: Page) -> None:
    bench = page.bench
    screen = bench.screen = bench.screen if page.contents.tree is not None else "text"
    _header(page, screen)
    _notices(page)
    _progress(page)
    with box(f"screen {screen}"):
        if screen == "analyses":
            questions.draw(page)
            return
        with box("stack editor"):
            _SCREENS[screen][1](page)
        page.figures = FiguresPanel(page)


def _header(page: Page, shown: str) -> None:
    bench = page.bench

    def update() -> None:
        is_unsaved = bench.draft.is_changed or bench.draft.is_new or page.unsent
        name.text, state.text = bench.draft.path.name, _("unsaved") if is_unsaved else ""
        undo.set_enabled(bool(bench.past))
        redo.set_enabled(bool(bench.future))
        for screen, tab in tabs.items():  # only the text can be edited, until it is YAML and is sent
            tab.set_enabled(screen == "text" or not (page.contents.tree is None or page.unsent))

    with box("top", "header"):
        text("Escarmouche", tag="h1")
        with box("tabs", "nav", aria_label=_("Screens")):
            tabs = {key: button(_(title), partial(page.show, key)) for key, (title, _it) in _SCREENS.items()}
            for screen, tab in tabs.items():
                tab.props["aria-current"] = str(screen == shown).lower()
        with box("file"):
            name, state = text("", "file-name"), text("", "file-state")
            undo = icon_button(_("Undo"), lambda: page.change(bench.undo, redraw=True), "undo").classes(
                "undo"
            )
            redo = icon_button(_("Redo"), lambda: page.change(bench.redo, redraw=True), "redo").classes(
                "redo"
            )
            icon_button(_("Open a scenario"), lambda: dialogs.open_file(page), "folder_open")
            icon_button(_("Save under another name"), lambda: _save_as(page), "save_as")
            button(_("Save"), lambda: _save(page)).classes("save")
            for lang in (each for each in LANGUAGES if each != bench.lang):
                button(_LANGUAGE_NAMES[lang], partial(_speak, page, lang)).props(f"lang={lang}")
    page.watch(name, update)


async def _speak(page: Page, lang: str) -> None:
    with speaking(lang):
        if await page.attempt(page.bench.speak):
            ui.navigate.reload()


async def _save(page: Page) -> None:
    if await page.change(page.bench.save):
        page.tell(_("Saved as {name}.", name=page.bench.draft.path.name))


def _save_as(page: Page) -> None:
    hint = _("It goes in the same folder as this file.")
    dialogs.ask_for_name(page, _("Save under another name"), hint, page.bench.save)


def _notices(page: Page) -> None:
    """What has happened to the file outside the page."""
    bench = page.bench

    def draw() -> None:
        name, reload = bench.draft.path.name, partial(page.change, bench.reload, redraw=True)
        if changed := listing(bench.changed_on_disk):
            with box("notice", role="alert"):
                text(_("{name} has changed on disk. Undo can take a reload back.", name=changed))
                button(_("Reload it"), reload, "refresh")
        elif bench.is_recovered:
            with box("notice", role="status"):
                text(_("Your unsaved work on {name} is back.", name=name))
                if not bench.draft.is_new:
                    button(_("Go back to the saved file"), reload, "history")
        notes(
            bench.unkept and [_("Unsaved work will be lost when the workbench stops."), *bench.unkept], "bad"
        )

    async def follow_the_disk() -> None:
        if page.is_idle and bench.contents.is_outdated and not page.unsent:
            await page.change(bench.read_again)

    page.part("notices", draw, lambda: (bench.changed_on_disk, bench.is_recovered, bench.unkept))
    ui.timer(_DISK_SECONDS, follow_the_disk, immediate=False)


def _progress(page: Page) -> None:
    inquiries = page.bench.inquiries
    bars: dict[Job, tuple[TextElement, ui.linear_progress]] = {}

    def draw() -> None:
        bars.clear()
        for job in inquiries.running().values():
            with box("working", role="status"):
                title = text("")
                bars[job] = title, ui.linear_progress(0, show_value=False).props("rounded instant-feedback")
                button(_("Cancel"), job.cancelled.set)
        advance()

    def advance() -> None:
        for job, (title, bar) in bars.items():
            title.text = " · ".join(filter(None, (_(job.title), job.step)))
            bar.value = round(job.progress, 3)

    def poll() -> None:
        advance()
        if list(bars) != list(inquiries.running().values()):
            page.settle()

    page.part("works", draw, inquiries.running)
    ui.timer(_POLL_SECONDS, poll)
