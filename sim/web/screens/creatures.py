"""The creatures screen: a stat block for each system, and bringing creatures in."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from nicegui import ui

from sim.errors import Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import Block
from sim.language import _
from sim.language.text import fold, shown
from sim.scenario import block_shape, located
from sim.systems.registry import SYSTEMS
from sim.web import changes
from sim.web.editing import REMOVE, Edit
from sim.web.screens import imports
from sim.web.screens.dialogs import ask_for_text
from sim.web.screens.forms import Binding, Form
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, box, button, card, text

# What a new block starts with, and what a creature needs when it becomes another kind.
_NEEDED = {"combat": 3, "hp": 10, "attribute": 2, "skill": 4, "ddm": 2}


def draw(page: Page) -> None:
    contents, bench = page.contents, page.bench
    names = contents.creature_names()
    fighting = [member.name for each in bench.encounters for member in each.party]
    name = bench.creature = next(each for each in (bench.creature, *fighting, *names) if each in names)
    options = dict(sorted(((each, contents.label(each)) for each in names), key=lambda item: fold(item[1])))
    with box("toolbar"):
        picker = ui.select(options, label=_("Creature"), value=name, with_input=True)
        picker.props(f"{FIELD} options-dense").classes("grow")
        picker.on_value_change(lambda event: event.value and page.show("creatures", creature=event.value))
        button(_("New creature"), lambda: _create(page, name), "add")
        button(_("Import"), lambda: imports.dialog(page), "upload_file")
    with box("toolbar"):
        system = page.pick("system", _("System"), {each: each.upper() for each in SYSTEMS})
        page.part("origin", lambda: _origin(page, name), lambda: _is_written_here(page, name))
    with card(f"{contents.label(name)} · {system.upper()}", system):
        page.part("stack", partial(_block, page, name, system), partial(_model, page, name, system))


def _is_written_here(page: Page, name: str) -> bool:
    return page.contents.at("creatures", page.contents.key_of(name)) is not None


def _origin(page: Page, name: str) -> None:
    if not _is_written_here(page, name):
        text(
            _("It comes from the bestiary or an included file. Changes apply to this scenario only."), "hint"
        )
        return
    removal = [Edit(("creatures", page.contents.key_of(name)), REMOVE)]
    button(
        _("Remove from the scenario"),
        lambda: page.change(lambda: page.bench.edit_if_sound(removal), redraw=True),
    )


def _create(page: Page, model: str) -> None:
    def create(typed: str) -> None:
        with located(Place()):
            name = values.name(typed)
        if page.contents.find(name):
            raise ScenarioError(_("there is already a creature called {name}", name=shown(name)))
        page.bench.edit(changes.add_creature(page.contents, name, model))
        page.bench.creature = name

    hint = _("It starts as a copy of {name}.", name=page.contents.label(model))
    ask_for_text(page, _("New creature"), _("Name"), hint, create)


def _model(page: Page, name: str, system: str) -> type[Block] | None:
    """That of its kind, or None if it has no block."""
    block = page.contents.block(name, system)
    with suppress(ValueError):
        return None if block is None else block_shape(system).model(block)
    return block_shape(system).model({})


def _needed(model: type[Block], block: Mapping[str, Any]) -> dict[str, Any]:
    fields = model.model_fields
    wanted = [key for key in fields if fields[key].is_required() or (key == "ddm" and "dice" not in block)]
    return {key: _NEEDED[key] for key in wanted if key in _NEEDED and block.get(key) is None}


def _block(page: Page, name: str, system: str) -> None:
    def read() -> Mapping[str, Any]:
        return page.contents.block(name, system) or {}

    def write(key: str, value: Any) -> list[Edit]:
        edits = changes.set_in_creature(page.contents, name, (system, key), value)
        if key == "kind":
            kind, here = block_shape(system).model({"kind": value}), edits[-1].keys[:-1]
            edits += [Edit((*here, other), REMOVE) for other in read() if other not in kind.model_fields]
            edits += [Edit((*here, other), first) for other, first in _needed(kind, read()).items()]
        return edits

    def bind(key: str) -> Binding:
        return Binding((name, system, key), lambda: read().get(key), partial(write, key))

    if (model := _model(page, name, system)) is None:
        first = _needed(block_shape(system).model({}), {})
        add = partial(page.edit, lambda: changes.set_in_creature(page.contents, name, (system,), first))
        button(_("Give it a {system} block", system=system.upper()), add, "add")
        return
    encounter = page.bench.encounter if page.contents.encounter_names else None
    Form(page, model, bind, page.contents.settings(system, encounter)).draw()
