"""The file's own text."""

from typing import Any

from sim.errors import Fault, Place
from sim.language import _
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, card, long_text, notes, text


def draw(page: Page) -> None:
    bench, sent = page.bench, [page.bench.draft.text]

    def write(typed: str | int) -> Any:
        cause = _(
            "here the text goes past 1 MB, which the page cannot send: shorten it, "
            "and bring many creatures in as a file, under Creatures, Import"
        )
        page.unsent = [Fault(Place(bench.draft.path.name, typed), cause)] if isinstance(typed, int) else []
        if isinstance(typed, int) or [typed] == sent:  # it is sent again as it loses the focus
            return page.settle()
        sent[:] = [typed]
        return page.edit(lambda contents: contents.draft.with_text(typed))

    def refusal() -> None:
        notes(page.unsent, "bad")
        if page.unsent:
            button(_("Go back to the text as it was"), page.redraw, "history")

    with card(bench.draft.path.name):
        text(_("The file as it will be saved. Sweeps and includes are edited here."), "hint", "p")
        page.part("", refusal, lambda: page.unsent)
        with box("numbered"):
            numbers = text("", "line-numbers").props("aria-hidden=true")
            area = long_text(_("File"), bench.draft.text, write).classes("source").props("wrap=off")
    area.on("scroll", js_handler=f"event => getHtmlElement({numbers.id}).scrollTop = event.target.scrollTop")
    page.watch(numbers, lambda: numbers.set_text("\n".join(map(str, range(1, sent[0].count("\n") + 2)))))
