"""The rules screen: rulings, tactics, house rules and the tables, for the file or for one encounter."""

from functools import partial
from itertools import groupby
from typing import Any

from nicegui import ui

from sim.fields.blocks import settings_of
from sim.fields.spellings import Verbatim
from sim.language import _, listing
from sim.output.words import KIND_NAMES, capitalised
from sim.scenario.editing import Keys, Table, settings_shape
from sim.systems.registry import SYSTEMS
from sim.web import changes, renaming
from sim.web.bindings import Binding
from sim.web.outlines import label_of
from sim.web.screens import abilities
from sim.web.screens.dialogs import ask_for_name, rename_button
from sim.web.screens.forms import Form, override_mark, switch_field, text_field
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, card, icon_button, text


def draw(page: Page) -> None:
    scopes = {"file": _("The whole file")}
    scopes |= {"encounter": _("This encounter only")} if page.contents.encounter_names else {}
    with box("toolbar"):
        system = page.pick("system", _("System"), {each: each.upper() for each in SYSTEMS})
        scope = page.pick("scope", _("Changes apply to"), scopes)
    encounter = page.bench.encounter if scope == "encounter" else None
    with card(_("Abilities for a whole side")):
        for side, adding in {
            "party": _("Give the party an ability"),
            "foes": _("Give the foes an ability"),
        }.items():
            with box("field"):
                abilities.listing(page, bound := Binding.house_rules(encounter).inner(side), adding)
                if encounter is not None:
                    override_mark(page, bound, label_of(side))
    _Rules(page, system, encounter).draw()


class _Rules:
    def __init__(self, page: Page, system: str, encounter: int | None) -> None:
        self._page, self._system, self._encounter = page, system, encounter
        self._block = Binding.settings(system, encounter)

    def draw(self) -> None:
        page, model = self._page, SYSTEMS[self._system].settings
        shapes = settings_shape(self._system).keys
        settled = lambda: page.contents.settled(self._system, self._encounter)  # noqa: E731
        form = Form(page, model, self._block, self._block.read(page.contents), settled)
        own = page.contents.at(*page.encounter, self._system)
        if self._encounter is None and isinstance(own, dict) and own:
            keys = listing(map(label_of, own))
            text(_("This encounter has settings of its own, which win: {keys}.", keys=keys), "caution", "p")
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

    def _rows(self, table: str) -> Any:
        return self._block.inner(table).read(self._page.contents)

    def _table(self, name: str, shape: Table) -> None:
        columns = list(shape.row.keys) if isinstance(shape.row, Keys) else []
        with box("scroll"), box("rows", "table"):
            with box(tag="tr"):
                for heading in ("", *map(label_of, columns)) if columns else ():
                    text(heading, tag="th")
            for row in (each if each in shape.defaults else Verbatim(each) for each in self._rows(name)):
                with box(tag="tr"):
                    text(label_of(row), tag="th").props("scope=row")
                    for column in columns or [""]:
                        with box(tag="td"):
                            self._cell(name, shape, row, column)
                    if isinstance(row, Verbatim) and self._block.inner(name, row).is_override(
                        self._page.contents
                    ):
                        with box("row-tools", "td"):
                            self._row_tools(name, row)
        if not shape.is_numbered:
            hint = _("It starts as a copy of the first row.")
            add = partial(ask_for_name, self._page, _("New row"), hint, partial(self._add_row, name))
            button(_("New row"), add, "add")

    def _cell(self, name: str, shape: Table, row: str, column: str) -> None:
        bound, label = (
            self._block.inner(name, row),
            " ".join(label_of(each) for each in (row, column) if each),
        )
        info = shape.row.model({}).model_fields[column] if isinstance(shape.row, Keys) else None
        bound = bound.inner(column) if info else bound
        if info and info.annotation is bool:
            switch_field(self._page, bound, "", lambda: info.default).props["aria-label"] = label
        else:
            text_field(self._page, bound, None).props["aria-label"] = label
        if row in shape.defaults or self._encounter is not None:
            override_mark(self._page, bound, label)

    def _row_tools(self, table: str, row: str) -> None:
        page, bench = self._page, self._page.bench

        def rename(typed: str) -> None:
            new = changes.new_name(typed, (each for each in self._rows(table) if each != row))
            bench.edit_if_sound(lambda contents: renaming.rename_row(contents, self._system, table, row, new))

        remove = partial(bench.edit_if_sound, self._block.inner(table, row).reverted)
        rename_button(page, row, rename)
        icon_button(_("Remove {name}", name=row), lambda: page.change(remove, redraw=True), "close")

    def _add_row(self, table: str, typed: str) -> None:
        rows = self._rows(table)
        new = self._block.inner(table, changes.new_name(typed, rows))
        self._page.bench.edit_if_sound(lambda contents: new.write(contents, next(iter(rows.values()))))
