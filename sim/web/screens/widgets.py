"""Small elements in the page's one style. Text goes in as text, and never through a string of props."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from sim.language import _
from sim.output.answer import Cell, Figured, Graded

FIELD = "outlined dense hide-bottom-space no-error-icon"
Handler = Callable[[], Any]


def box(classes: str = "", tag: str = "div", **attributes: Any) -> ui.element:
    element = ui.element(tag).classes(classes)
    element.props.update({name.replace("_", "-"): value for name, value in attributes.items()})
    return element


def text(content: str, classes: str = "", tag: str = "span") -> TextElement:
    return TextElement(tag=tag, text=content).classes(classes)


def card(title: str, classes: str = "") -> ui.element:
    with box(f"card {classes}", "section", aria_label=title) as section:
        text(title, tag="h2")
    return section


def button(label: str, on_click: Handler, icon: str | None = None, *, main: bool = False) -> ui.button:
    made = ui.button(label, on_click=lambda: on_click(), icon=icon, color="primary" if main else None)
    return made.props("no-caps unelevated" if main else "no-caps flat")


def icon_button(label: str, on_click: Handler, icon: str) -> ui.button:
    made = ui.button(on_click=lambda: on_click(), icon=icon, color=None).props("flat round dense")
    made.props.update({"aria-label": label, "title": label})
    return made


def choice(label: str, options: dict[Any, str], value: Any, on_change: Callable[[Any], Any]) -> ui.select:
    chosen = value if value in options else None
    made = ui.select(options, label=label, value=chosen, on_change=lambda event: on_change(event.value))
    return made.props(f"{FIELD} options-dense")


def notes(lines: Sequence[object], classes: str, most: int = 8) -> None:
    if not lines:
        return
    with box(f"notes {classes}", "ul", role="alert" if classes == "bad" else "list"):
        for line in lines[:most]:
            text(str(line), tag="li")
        if len(lines) > most:
            text(_("{count} more", count=len(lines) - most), tag="li")


def cell(value: Cell) -> None:
    if isinstance(value, Graded):
        text(value.text, f"grade {value.grade}")
    elif isinstance(value, Figured):
        text(value.text, "value")
        text(value.interval, "interval")
    else:
        text(value)


def meter(share: float, low: float = 0, high: float = 0) -> ui.element:
    """A share as a bar, with its interval over it."""
    with box("meter", aria_hidden="true") as bar:
        box("fill").style(f"width: {share:.2%}")
        if high > low:
            box("spread").style(f"left: {low:.2%}; width: {high - low:.2%}")
    return bar


def segments(label: str, options: Mapping[str, str], value: str, on_click: Callable[[str], Any]) -> None:
    """A choice among a few, all in sight."""
    with box("segments", role="group", aria_label=label):
        for key, name in options.items():
            button(name, partial(on_click, key)).props["aria-pressed"] = str(key == value).lower()
