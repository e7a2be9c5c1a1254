"""The file's own text."""

from typing import Any

from sim.language import _
from sim.web.screens.page import Page
from sim.web.screens.widgets import card, long_text, notes, text


def too_long() -> str:
    return _("This text is past 1 MB, which the page cannot send: put its creatures in a file to include.")


def draw(page: Page) -> None:
    bench, sent = page.bench, [page.bench.draft.text]

    def write(typed: str | None) -> Any:
        page.unsent = [too_long()] if typed is None else []
        if typed is None or [typed] == sent:  # it is sent again as it loses the focus
            return page.settle()
        sent[:] = [typed]
        return page.edit(lambda contents: contents.draft.with_text(typed))

    with card(bench.draft.path.name):
        text(_("The file as it will be saved. Sweeps and includes are edited here."), "hint", "p")
        page.part("", lambda: notes(page.unsent, "bad"), lambda: page.unsent)
        long_text(_("File"), bench.draft.text, write).classes("source").props("wrap=off")
