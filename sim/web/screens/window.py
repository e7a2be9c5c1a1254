"""The frame around every screen: the file's controls, the tabs, and the progress of long work."""

import asyncio
from functools import partial

from nicegui import ui

from sim.language import LANGUAGES, _, later, speaking
from sim.web.screens import creatures, dialogs, fight, questions, rules
from sim.web.screens.figures import FiguresPanel
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, card, icon_button, text
from sim.web.workbench import ANALYSIS, Workbench

_SCREENS = {
    "fight": later("Fight"),
    "creatures": later("Creatures"),
    "rules": later("Rules"),
    "analyses": later("Analyses"),
    "text": later("File"),
}
_LANGUAGE_NAMES = {"en": "English", "fr": "Français"}
_POLL_SECONDS = 0.2


class Window:
    """Only the page that was opened last is live, so that no control edits a file that it no longer shows."""

    def __init__(self, bench: Workbench) -> None:
        self._bench, self._lock = bench, asyncio.Lock()
        self._live: Page | None = None

    async def open(self) -> None:
        if self._live and not self._live.root.is_deleted:
            with (
                self._live.root.parent_slot or self._live.root,
                card(_("The workbench is open in another tab.")),
            ):
                button(_("Continue here"), ui.navigate.reload, main=True)
            self._live.root.delete()
        ui.colors(primary="#28527a", negative="#b3261e")
        ui.run_javascript(f"document.documentElement.lang = '{self._bench.lang}'")
        page = self._live = Page(self._bench, self._lock, _draw)
        await ui.context.client.connected(timeout=60)
        await page.change(self._bench.read_again, redraw=True)


def _draw(page: Page) -> None:
    bench = page.bench
    _header(page)
    _progress(page)
    screen = bench.screen if page.contents.tree is not None else "text"
    with box(f"screen {screen}"):
        if screen == "analyses":
            questions.draw(page)
            return
        with box("stack editor"):
            {"fight": fight.draw, "creatures": creatures.draw, "rules": rules.draw, "text": _source}[screen](
                page
            )
        page.figures = FiguresPanel(bench)


def _header(page: Page) -> None:
    bench = page.bench

    def update() -> None:
        is_unsaved = bench.draft.is_changed or bench.draft.saved_bytes is None
        name.text, state.text = bench.draft.path.name, _("unsaved") if is_unsaved else ""
        undo.set_enabled(bool(bench.history))

    with box("top", "header"):
        text("Escarmouche", tag="h1")
        with box("tabs", "nav", aria_label=_("Screens")):
            for screen, title in _SCREENS.items():
                tab = button(_(title), partial(page.show, screen))
                tab.props["aria-current"] = str(screen == bench.screen).lower()
        with box("file"):
            name, state = text("", "file-name"), text("", "file-state")
            undo = icon_button(_("Undo"), lambda: page.change(bench.undo, redraw=True), "undo")
            icon_button(_("Open a scenario"), lambda: dialogs.open_file(page), "folder_open")
            icon_button(_("Save under another name"), lambda: _save_as(page), "save_as")
            button(_("Save"), lambda: _save(page)).classes("save")
            for lang in (each for each in LANGUAGES if each != bench.lang):
                button(_LANGUAGE_NAMES[lang], partial(_speak, page, lang)).props(f"lang={lang}")
    page.watch(name, update)


def _speak(page: Page, lang: str) -> None:
    with speaking(lang):
        page.bench.speak()
    ui.navigate.reload()


async def _save(page: Page) -> None:
    told: list[str] = []
    if await page.attempt(lambda: told.append(page.bench.save())):
        page.tell(told[0])
        page.sync()


def _save_as(page: Page) -> None:
    hint = _("It goes beside this file, and never replaces another.")
    dialogs.ask_for_text(page, _("Save under another name"), _("Name"), hint, page.bench.save)


def _progress(page: Page) -> None:
    work = page.bench.work
    seen: list[object] = [None, False]

    def update() -> None:
        job = work.jobs.get(ANALYSIS)
        is_running = bool(job and job.is_running)
        if job and is_running:
            title.text = " · ".join(filter(None, (job.title, job.step)))
            bar.value = round(job.share, 2)
        strip.set_visibility(is_running)
        if seen != [job, is_running]:
            seen[:] = job, is_running
            page.settle()

    with box("working", role="status") as strip:
        title = text("")
        bar = ui.linear_progress(0, show_value=False).props("rounded instant-feedback")
        button(_("Cancel"), lambda: work.cancel(ANALYSIS))
    page.watch(strip, update)
    ui.timer(_POLL_SECONDS, update)


def _source(page: Page) -> None:
    bench = page.bench
    with card(bench.draft.path.name):
        text(
            _("The file as it will be saved. Sweeps, expectations and includes are edited here."), "hint", "p"
        )
        source = ui.textarea(value=bench.draft.text).classes("source")
        source.props("outlined autogrow debounce=300 spellcheck=false").props["aria-label"] = _("File")
        source.on_value_change(lambda event: page.change(lambda: bench.write(event.value, "text")))
