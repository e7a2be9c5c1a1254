"""The rules screen: rulings, tactics, house rules and the tables, for the file or for one encounter."""

from functools import partial
from itertools import groupby
from typing import Any

from nicegui import ui

from sim.errors import Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import settings_of
from sim.fields.spellings import spelled, term
from sim.language import _
from sim.language.text import shown
from sim.output.words import capitalised
from sim.questions.rules.tell import KIND_NAMES
from sim.scenario import Keys as KeysShape
from sim.scenario import Table, located, settings_shape
from sim.systems.registry import SYSTEMS
from sim.web import changes
from sim.web.editing import Edit, Keys, Name
from sim.web.screens.dialogs import ask_for_text
from sim.web.screens.forms import Binding, Form, label_of, switch_field, text_field
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, card, text


def draw(page: Page) -> None:
    scopes = {"file": _("The whole file")}
    scopes |= {"encounter": _("This encounter only")} if page.contents.encounter_names else {}
    with box("toolbar"):
        system = page.pick("system", _("System"), {each: each.upper() for each in SYSTEMS})
        scope = page.pick("scope", _("Changes apply to"), scopes)
    _Rules(page, system, page.bench.encounter if scope == "encounter" else None).draw()


class _Rules:
    def __init__(self, page: Page, system: str, encounter: int | None) -> None:
        self._page, self._system, self._encounter = page, system, encounter
        self._here: Keys = (system,) if encounter is None else ("encounters", encounter, system)

    def _in_force(self) -> Any:
        return self._page.contents.settings(self._system, self._encounter)

    def _bind(self, key: str) -> Binding:
        keys = (*self._here, key)
        return Binding(keys, lambda: self._in_force().get(key), partial(changes.put, keys))

    def draw(self) -> None:
        page, model = self._page, SYSTEMS[self._system].settings
        shapes = settings_shape(self._system).keys
        form = Form(
            page,
            model,
            self._bind,
            self._in_force(),
            lambda: page.contents.settled(self._system, self._encounter),
        )
        own = page.contents.at(*page.encounter, self._system)
        if self._encounter is None and isinstance(own, dict) and own:
            text(
                _("This encounter has settings of its own, which win: {keys}.", keys=", ".join(own)),
                "caution",
                "p",
            )
        kinds = list(dict.fromkeys(each.kind for each in settings_of(model)))
        by_kind = sorted(settings_of(model), key=lambda each: kinds.index(each.kind))
        for kind, settings in groupby(by_kind, key=lambda each: each.kind):
            with card(capitalised(_(KIND_NAMES[kind])), self._system):
                names = [each.name for each in settings]
                form.draw(name for name in names if not isinstance(shapes[name], Table))
                for name in names:
                    if isinstance(shape := shapes[name], Table):
                        self._folded_table(name, shape)

    def _folded_table(self, name: str, shape: Table) -> None:
        """Its rows are drawn when it is first opened."""
        choices, key = self._page.bench.choices, f"{self._system}.{name}"

        def toggle(is_open: bool) -> None:
            choices[key] = "open" if is_open else ""
            if is_open and not list(folded):
                with folded:
                    self._table(name, shape)

        caption = _(SYSTEMS[self._system].settings.model_fields[name].description or "")
        folded = ui.expansion(label_of(name), caption=caption, value=bool(choices.get(key))).props("dense")
        folded.on_value_change(lambda event: toggle(event.value))
        toggle(folded.value)

    def _table(self, name: str, shape: Table) -> None:
        columns = list(shape.row.keys) if isinstance(shape.row, KeysShape) else []
        with box("rows", "table"):
            with box(tag="tr"):
                for heading in ("", *map(label_of, columns)) if columns else ():
                    text(heading, tag="th")
            for row in self._in_force()[name]:
                with box(tag="tr"):
                    text(capitalised(term(row).replace("_", " ")), tag="th").props("scope=row")
                    for column in columns or [""]:
                        with box(tag="td"):
                            self._cell(name, shape, row, column)
        if not shape.is_numbered:
            hint = _("It starts as a copy of the first row.")
            add = partial(
                ask_for_text, self._page, _("New row"), _("Name"), hint, partial(self._add_row, name)
            )
            button(_("New row"), add, "add")

    def _cell(self, name: str, shape: Table, row: str, column: str) -> None:
        keys = (*self._here, name, row if row in shape.defaults else Name(row))
        bound = Binding(keys, lambda: self._in_force()[name].get(row), partial(changes.put, keys))
        label = " ".join(label_of(each) for each in (row, column) if each)
        if column and isinstance(shape.row, KeysShape):
            bound, info = bound.inner(column), shape.row.model({}).model_fields[column]
            if info.annotation is bool:
                switch_field(self._page, bound, "", lambda: info.default).props["aria-label"] = label
                return
        text_field(self._page, bound, None).props["aria-label"] = label

    def _add_row(self, table: str, typed: str) -> None:
        rows = self._in_force()[table]
        with located(Place()):
            name = values.name(typed)
        if spelled(name, rows):
            raise ScenarioError(_("there is already a row called {name}", name=shown(name)))
        self._page.bench.edit([Edit((*self._here, table, Name(name)), next(iter(rows.values())))])
