"""Forms made from the declarations of the keys, each with its help and its faults beside it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from nicegui import ui
from pydantic.fields import FieldInfo

from sim.errors import Place
from sim.fields import values
from sim.fields.blocks import Block
from sim.fields.spellings import spelled, term
from sim.language import _
from sim.output.words import capitalised, setting_value
from sim.scenario import Keys as KeysShape
from sim.scenario import Listing, collecting, model_shape, plain, read_value
from sim.web.editing import Edit, Keys, as_list, as_written
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, box, button, icon_button, text

_PAUSE_MS = 120


@dataclass(frozen=True)
class Binding:
    """A value in the file: how to read it, and the edits that write it."""

    path: Keys
    read: Callable[[], Any]
    write: Callable[[Any], Sequence[Edit]]

    def inner(self, key: str | int) -> "Binding":
        """A part of it. The value is written whole, since `like` and includes replace lists whole."""

        def read() -> Any:
            whole = self.read()
            if isinstance(key, int):
                return next(iter(as_list(whole)[key:]), None)
            return whole.get(key) if isinstance(whole, Mapping) else None

        def write(value: Any) -> Sequence[Edit]:
            if isinstance(key, int):
                entries = as_list(self.read())
                return self.write(
                    [*entries[:key], *([] if value is None else [value]), *entries[key + 1 :]] or None
                )
            return self.write({**(self.read() or {}), key: value})

        return Binding((*self.path, key), read, write)


def label_of(key: str) -> str:
    words = term(key).replace("_d_", " d'").replace("_l_", " l'").replace("_", " ")
    return capitalised(" ".join(_CAPITALS.get(word, word) for word in words.split()))


_CAPITALS = {
    word.lower(): word for word in ("HP", "PV", "STR", "FOR", "DEX", "CA", "AC", "DdM", "PNJ", "NPC", "DnD")
}


def _as_text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_as_text, value))
    return "" if value is None else value if isinstance(value, str) else setting_value(plain(value))


def _as_value(typed: str) -> Any:
    """Brackets make a list, as they do in a file."""
    with collecting([]):
        return as_written(read_value(typed, Place()))
    return typed


def _attach(page: Page, control: ui.input | ui.select, bound: Binding, shown: Callable[[], Any]) -> None:
    """Keep it in step with the file, unless the user is typing in it, and show the faults that it brought."""
    last = [shown()]

    def update() -> None:
        if last != [shown()] and bound.path not in page.typed_in:
            control.value = shown()
        last[:] = [shown()]
        faults = " ".join(map(capitalised, page.bench.faults_of(bound.path)))
        control.props.update({"error": bool(faults), "error-message": faults})

    page.watch(control, update)


def text_field(page: Page, bound: Binding, label: str | None, *, verbatim: bool = False) -> ui.input:
    def changed(typed: str) -> Any:
        value = (typed.strip() or None) if verbatim else _as_value(typed)
        return page.edit(lambda: bound.write(value), bound.path)

    control = ui.input(label, value=_as_text(bound.read()), on_change=lambda event: changed(event.value))
    control.props(f"{FIELD} stack-label debounce={_PAUSE_MS} autocomplete=off spellcheck=false")
    _attach(page, control, bound, lambda: _as_text(bound.read()))
    return control


def choice_field(
    page: Page, bound: Binding, label: str, names: Iterable[Any], default: Callable[[], Any], *, free: bool
) -> ui.select:
    """A `free` one takes any text too, such as a number in place of a table's row."""
    options = {str(name): term(str(name)).replace("_", " ") for name in names}

    def shown() -> str | None:
        written = _as_text(bound.read()) or ("" if default() is None else str(default()))
        return spelled(written, options) or written or None

    def changed(name: str | None) -> Any:
        return page.edit(lambda: bound.write(name and page.contents.spelled(name)), bound.path)

    def admit() -> None:
        if (name := shown()) and name not in control.options:
            control.set_options(options | {name: name})

    control = ui.select(
        dict(options), label=label, new_value_mode="add-unique" if free else None, clearable=default() is None
    )
    page.watch(control.props(f"{FIELD} stack-label options-dense"), admit)
    control.set_value(shown())
    control.on_value_change(lambda event: changed(event.value))
    _attach(page, control, bound, shown)
    return control


@cache
def _outlines(model: type[Block]) -> dict[str, dict[str, Any]]:
    """What the JSON Schema says of each key's values."""
    properties = model.model_json_schema()["properties"]
    return {key: next(iter(part.get("anyOf", ())), part) for key, part in properties.items()}


@dataclass(frozen=True)
class Form:
    page: Page
    model: type[Block]
    bind: Callable[[str], Binding]
    tables: Mapping[str, Any] = field(default_factory=dict)
    settled: Callable[[], Block | None] = lambda: None

    def draw(self, keys: Iterable[str] | None = None) -> None:
        with box("form"):
            for key in self.model.model_fields if keys is None else keys:
                self.field(key)

    def field(self, key: str) -> None:
        info, shape = self.model.model_fields[key], model_shape(self.model).keys[key]
        is_group = isinstance(shape, KeysShape | Listing)
        with box("group" if is_group else "field", role="group", data_key=key):
            if is_group:
                text(label_of(key), tag="h3")
            else:
                self._control(key, info)
            text(_(info.description or ""), "hint", "p")
            if isinstance(shape, KeysShape | Listing):
                self._group(self.bind(key), shape, label_of(key))

    def _default(self, key: str, info: FieldInfo) -> Any:
        settled = self.settled() if self.bind(key).read() is None else None
        return getattr(settled, key) if settled else None if info.is_required() else info.default

    def _control(self, key: str, info: FieldInfo) -> None:
        bound, outline, label = self.bind(key), _outlines(self.model)[key], label_of(key)
        default = partial(self._default, key, info)
        if "boolean" in as_list(outline.get("type")):
            switch_field(self.page, bound, label, default)
        elif names := outline.get("enum"):
            choice_field(self.page, bound, label, names, default, free=False)
        elif names := self.tables.get(outline.get("table", "")) or outline.get("examples"):
            choice_field(self.page, bound, label, names, default, free=True)
        else:
            control = text_field(self.page, bound, label, verbatim=key == "name")
            control.props["placeholder"] = "" if info.is_required() else _as_text(info.default)

    def _group(self, bound: Binding, shape: KeysShape | Listing, label: str) -> None:
        """The blocks under a key, which may be added and removed: one at most, unless it holds a list."""
        is_list = isinstance(shape, Listing)
        model = (shape.entry if isinstance(shape, Listing) else shape).model({})

        def size() -> int:
            return len(as_list(bound.read()))

        def draw() -> None:
            for entry in [bound.inner(place) for place in range(size())] if is_list else [bound] * size():
                with box("entry"):
                    Form(self.page, model, entry.inner, self.tables).draw()
                    remove = partial(self.page.edit, partial(entry.write, None))
                    icon_button(_("Remove {name}", name=label), remove, "close")
            if is_list or not size():
                new = bound.inner(size()) if is_list else bound
                add = partial(self.page.edit, partial(new.write, _first_values(model)))
                button(_("Add"), add, "add").props["aria-label"] = _("Add {name}", name=label)

        self.page.part("entries", draw, size)


def _first_values(model: type[Block]) -> dict[str, Any]:
    """Enough for a new block to be sound."""
    return {key: value for key, value in _STARTS.items() if key in model.model_fields}


_STARTS = {"damage": "1d6", "dice": "1d8", "on_successes": 4}


def switch_field(page: Page, bound: Binding, label: str, default: Callable[[], Any]) -> ui.switch:
    def is_on() -> bool:
        with collecting([], Place()):
            return values.switch(bound.read())
        return bool(default())

    control = ui.switch(label, value=is_on())
    control.on_value_change(lambda event: page.edit(lambda: bound.write(event.value), bound.path))
    page.watch(control, lambda: control.set_value(is_on()))
    return control
