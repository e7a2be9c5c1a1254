"""Small elements in the page's one style. Text goes in as text, and never through a string of props."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from nicegui import events, ui
from nicegui.elements.mixins.text_element import TextElement

from sim import limits
from sim.language import _
from sim.output.answer import Cell, Figured, Graded

FIELD = "outlined dense hide-bottom-space no-error-icon"
MENU = f"{FIELD} options-dense transition-duration=0"
_MOST_NOTES = 500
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
    return made.props(MENU)


def notes(lines: Sequence[object], classes: str, most: int = 8) -> None:
    if not lines:
        return
    most += len(lines) == most + 1  # it takes no more room than its fold would
    with box(f"notes {classes}", "ul", role="alert" if classes == "bad" else "list"):
        for line in lines[:most]:
            text(str(line), tag="li")
        if rest := lines[most:]:
            with box(tag="li"), folded(_("{count} more", count=len(rest))):
                text("\n".join(map(str, rest[:_MOST_NOTES])), "lines", "p")


def folded(summary: str, *, is_open: bool = False) -> ui.element:
    with box("folded", "details", open=is_open) as details:
        text(summary, tag="summary")
    return details


@contextmanager
def dialog(holder: ui.element, title: str) -> Iterator[ui.dialog]:
    """Escape closes it."""
    with holder, ui.dialog().props("transition-duration=0") as opened, card(title, "dialog"):
        icon_button(_("Close"), opened.close, "close").classes("corner")
        yield opened
    opened.props["aria-label"] = title
    opened.on("hide", opened.delete).open()


def picker(
    label: str, options: Mapping[str, str], value: str | None, on_pick: Callable[[str], Any]
) -> ui.select:
    """Typing narrows it down, and Enter takes the first that is left."""
    made = ui.select(dict(options), label=label, value=value, with_input=True).props(MENU)
    return made.on_value_change(lambda event: event.value and on_pick(event.value))


def adder(label: str, options: Mapping[str, str], on_pick: Callable[[str], Any]) -> ui.select:
    """A picker that is emptied for the next."""

    def add(key: str) -> Any:
        control.set_value(None)
        return on_pick(key)

    control = picker(label, options, None, add).classes("picker").props(remove="fill-input")
    return control


def long_text(label: str, content: str, on_text: Callable[[str | int], Any]) -> ui.element:
    """For a text that is too long to be sent to the server, `on_text` gets the line where it becomes so."""
    area = box("long-text", "textarea", aria_label=label, defaultValue=content, spellcheck="false")
    send = "event => emit(textOrLine(event.target.value))"
    area.on("input", lambda event: on_text(event.args), js_handler=send, throttle=0.3, leading_events=False)
    return area.on("change", lambda event: on_text(event.args), js_handler=send)


def upload_button(label: str, take: Callable[[str, bytes], Awaitable[Any]], refuse: Handler) -> None:
    """`refuse` is called for a file past the limit."""

    async def receive(event: events.UploadEventArguments) -> None:
        data = await event.file.read()
        uploader.reset()
        await take(event.file.name, data)

    uploader = ui.upload(
        on_upload=receive, on_rejected=refuse, auto_upload=True, max_file_size=limits.FILE_BYTES
    )
    uploader.style("display: none")
    # A browser opens its file picker only within the click itself.
    pick = f"() => runMethod({uploader.id}, 'pickFiles', [])"
    button(label, lambda: None, "upload_file").on("click", js_handler=pick)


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
