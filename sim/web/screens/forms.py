"""Forms made from the declarations of the keys, each with its help and its faults beside it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from nicegui import ui

from sim.errors import Place
from sim.fields import values
from sim.fields.blocks import Block
from sim.fields.spellings import spelled, term
from sim.language import _
from sim.output.ability_words import ability_name
from sim.output.words import capitalised, setting_value
from sim.scenario import collecting, plain, read_value
from sim.scenario.editing import Keys, Listing, as_list, as_written, model_shape
from sim.web.bindings import Binding, Count
from sim.web.outlines import label_of, outlines
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, MENU, box, button, icon_button, text

_PAUSE_MS = 120
# Enough for a new block to be sound.
_STARTS = {"damage": "1d6", "dice": "1d8", "on_successes": 4}
Default = Callable[[], Any]
Special = Mapping[str, Callable[[Binding], object]]  # what draws the keys that have a control of their own


def _as_text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_as_text, value))
    if isinstance(value, str):
        return ability_name(value)  # the library's own names are in English
    return "" if value is None else setting_value(plain(value))


def _as_value(typed: str) -> Any:
    """Brackets make a list, as they do in a file."""
    with collecting([]):
        return as_written(read_value(typed, Place()))
    return typed


def _write(page: Page, bound: Binding | Count, value: Any, typed: str | None = None) -> Any:
    return page.edit(lambda contents: bound.write(contents, value), bound.path, typed)


def _attach(
    page: Page, control: ui.input | ui.select, bound: Binding | Count, shown: Callable[[], Any]
) -> None:
    """Keep it in step with the file, unless the user is typing in it, and show the faults that it brought."""
    last = [shown()]

    def update() -> None:
        if last != [shown()] and bound.path not in page.typed_in:
            control.value = shown()
        last[:] = [shown()]
        faults = "\n".join(map(capitalised, page.bench.faults_of(bound.path)))
        control.props.update({"error": bool(faults), "error-message": faults})

    def leave() -> None:
        """One that was emptied shows the value that is then in force."""
        if not control.value:
            last.clear()
            page.typed_in.discard(bound.path)
            page.settle()

    page.watch(control.on("blur", leave, []), update)


def text_field(
    page: Page,
    bound: Binding | Count,
    label: str | None,
    default: Default = lambda: None,
    *,
    verbatim: bool = False,
) -> ui.input:
    def shown() -> str:
        return _as_text(bound.read(page.contents))

    def changed(typed: str) -> Any:
        return _write(page, bound, (typed.strip() or None) if verbatim else _as_value(typed), typed)

    control = ui.input(label, value=shown(), on_change=lambda event: changed(event.value))
    control.props(f"{FIELD} stack-label debounce={_PAUSE_MS} autocomplete=off spellcheck=false")
    page.watch(control, lambda: control.props.update(placeholder=shown() or _as_text(default())))
    _attach(page, control, bound, shown)
    return control


def choice_field(
    page: Page, bound: Binding, label: str, names: Iterable[Any], default: Default, *, free: bool
) -> ui.select:
    """A `free` one takes any text too, such as a number in place of a table's row."""
    options = {str(name): term(str(name)).replace("_", " ") for name in names}

    def shown() -> str | None:
        written = _as_text(bound.read(page.contents)) or ("" if default() is None else str(default()))
        return spelled(written, options) or written or None

    def changed(name: str | None) -> Any:
        if name is None:  # it then shows what is in force, unlike a text that is being typed
            return page.edit(lambda contents: bound.write(contents, None))
        return _write(page, bound, page.contents.written.word(name))

    def admit() -> None:
        if (name := shown()) and name not in control.options:
            control.set_options(options | {name: name})

    control = ui.select(
        dict(options), label=label, new_value_mode="add-unique" if free else None, clearable=default() is None
    )
    page.watch(control.props(f"{MENU} stack-label").classes("free" * free), admit)
    control.set_value(shown())
    control.on_value_change(lambda event: changed(event.value))
    control.on("focusout", lambda event: changed(event.args), js_handler="event => leftTyped(event, emit)")
    _attach(page, control, bound, shown)
    return control


def switch_field(page: Page, bound: Binding, label: str, default: Default) -> ui.switch:
    def is_on() -> bool:
        with collecting([], Place()):
            return values.switch(bound.read(page.contents))
        return bool(default())

    control = ui.switch(label, value=is_on())
    control.on_value_change(lambda event: _write(page, bound, event.value))
    page.watch(control, lambda: control.set_value(is_on()))
    return control


def override_mark(page: Page, bound: Binding, label: str) -> None:
    """Where the value is written over another, a button that takes it out."""

    def draw() -> None:
        if bound.is_override(page.contents):
            remove = partial(page.edit, bound.reverted)
            icon_button(_("Changed here. Reset {name}", name=label), remove, "settings_backup_restore")

    page.part("override", draw, lambda: bound.is_override(page.contents))


@dataclass(frozen=True)
class Form:
    page: Page
    model: type[Block]
    block: Binding
    tables: Mapping[str, Any] = field(default_factory=dict)
    settled: Callable[[], Block | None] = lambda: None
    special: Special = field(default_factory=dict)

    def draw(self, keys: Iterable[str] | None = None) -> None:
        with box("form"):
            for key in self.model.model_fields if keys is None else keys:
                self.field(key)

    def field(self, key: str) -> None:
        shape, bound = model_shape(self.model).keys[key], self.block.inner(key)
        hint = _(self.model.model_fields[key].description or "")
        if isinstance(shape, Keys | Listing):
            with box("group", role="group", data_key=key):
                text(label_of(key), tag="h3")
                text(hint, "hint", "p")
                self._group(bound, shape, label_of(key))
            return
        with box("field", role="group", data_key=key):
            self.special.get(key, partial(self._control, key))(bound)
            override_mark(self.page, bound, label_of(key))
            text(hint, "hint", "p")

    def _default(self, key: str) -> Any:
        info = self.model.model_fields[key]
        settled = self.settled() if self.block.inner(key).read(self.page.contents) is None else None
        return getattr(settled, key) if settled else None if info.is_required() else info.default

    def _control(self, key: str, bound: Binding) -> None:
        outline, label, default = outlines(self.model)[key], label_of(key), partial(self._default, key)
        if outline.is_switch and self.model.model_fields[key].default is None:  # yes, no, or left unsaid
            choice_field(self.page, bound, label, map(setting_value, (True, False)), default, free=False)
        elif outline.is_switch:
            switch_field(self.page, bound, label, default)
        elif names := outline.choices or self.tables.get(outline.table) or outline.examples:
            choice_field(self.page, bound, label, names, default, free=not outline.choices)
        else:
            text_field(self.page, bound, label, default, verbatim=key == "name")

    def _group(self, bound: Binding, shape: Keys | Listing, label: str) -> None:
        """The blocks under a key, which may be added and removed: one at most, unless it holds a list."""
        page, is_list = self.page, isinstance(shape, Listing)
        model = (shape.entry if isinstance(shape, Listing) else shape).model({})
        first = {key: value for key, value in _STARTS.items() if key in model.model_fields}

        def size() -> int:
            return len(as_list(bound.read(page.contents)))

        def draw() -> None:
            for entry in [bound.inner(place) for place in range(size())] if is_list else [bound] * size():
                with box("entry"):
                    replace(self, model=model, block=entry, settled=lambda: None).draw()
                    icon_button(_("Remove {name}", name=label), partial(_write, page, entry, None), "close")
            if is_list or not size():
                add = partial(_write, page, bound.inner(size()) if is_list else bound, first)
                button(_("Add"), add, "add").props["aria-label"] = _("Add {name}", name=label)

        page.part("entries", draw, size)
