"""The creatures screen: a stat block for each system, and bringing creatures in."""

from functools import partial
from typing import Any

from sim.fields.spellings import term
from sim.language import _, later
from sim.scenario import block_shape
from sim.systems.registry import SYSTEMS
from sim.web import changes, renaming
from sim.web.bindings import Binding
from sim.web.outlines import label_of
from sim.web.screens import abilities, imports
from sim.web.screens.dialogs import ask_for_name, rename_button
from sim.web.screens.forms import Form, Special, override_mark, text_field
from sim.web.screens.page import Page
from sim.web.screens.widgets import box, button, card, choice, icon_button, picker, text

_TRAITS = {
    "tags": later("Bare names for abilities to look for, such as undead."),
    "level": later("A hero's level, for the chapter. No rule reads it."),
}


def draw(page: Page) -> None:
    contents, bench = page.contents, page.bench
    names = contents.creature_labels
    fighting = [member.name for each in bench.encounters for member in each.party]
    likely = (bench.choices.get("creature", ""), *fighting, *contents.creature_names())
    name = bench.choices["creature"] = next(each for each in likely if each in names)
    creature = Binding.creature(contents, name)
    with box("toolbar"):
        picker(_("Creature"), names, name, lambda each: page.show("creatures", creature=each)).classes("grow")
        button(_("New creature"), lambda: _create(page, name), "add")
        button(_("Import"), lambda: imports.dialog(page), "upload_file")
    with box("toolbar"):
        system = page.pick("system", _("System"), {each: each.upper() for each in SYSTEMS})
        origin = partial(_origin, page, name, creature)
        page.part("origin", origin, lambda: page.contents.written.has(*creature.block))
    with card(_("Abilities")):
        with box("field"):
            abilities.listing(page, creature.inner("abilities"), _("Give an ability"))
            override_mark(page, creature.inner("abilities"), _("Abilities"))
        with box("form"):
            for key, hint in _TRAITS.items():
                with box("field"):
                    text_field(page, creature.inner(key), label_of(key))
                    override_mark(page, creature.inner(key), label_of(key))
                    text(_(hint), "hint", "p")
    with card(f"{contents.label(name)} · {system.upper()}", system):
        block = partial(_block, page, name, creature.inner(system), system)
        page.part("stack", block, lambda: page.contents.model(name, system))


def _origin(page: Page, name: str, creature: Binding) -> None:
    bench = page.bench

    def rename(typed: str) -> None:
        new = changes.new_name(typed, (each for each in bench.contents.creature_names() if each != name))
        bench.edit_if_sound(lambda contents: renaming.rename_creature(contents, name, new))
        bench.choices["creature"] = new

    def remove() -> None:
        bench.edit_if_sound(lambda contents: renaming.remove_creature(contents, name))

    if not page.contents.written.has(*creature.block):
        text(
            _("It comes from the bestiary or an included file. Changes apply to this scenario only."), "hint"
        )
        return
    if like := page.contents.at(*creature.block, "like"):
        text(_("It is like {name}, but for the marked keys.", name=page.contents.label(str(like))), "hint")
    rename_button(page, name, rename)
    icon_button(_("Remove from the scenario"), lambda: page.change(remove, redraw=True), "delete_outline")


def _create(page: Page, model: str) -> None:
    def create(typed: str) -> None:
        page.bench.edit_if_sound(lambda contents: changes.add_creature(contents, typed, model))
        page.bench.choices["creature"] = page.contents.find(typed) or ""

    hint = _("It starts as a copy of {name}.", name=page.contents.label(model))
    ask_for_name(page, _("New creature"), hint, create)


def _block(page: Page, name: str, block: Binding, system: str) -> None:
    shape = block_shape(system)

    def kind(_bound: Binding) -> None:
        def change(chosen: str) -> Any:
            return page.edit(lambda contents: changes.change_kind(contents, name, system, chosen))

        kinds = {each: term(each).replace("_", " ") for each in shape.models}
        choice(label_of("kind"), kinds, next(each for each in kinds if shape.models[each] is model), change)

    if (model := page.contents.model(name, system)) is None:
        add = partial(
            page.edit, lambda contents: block.write(contents, changes.first_block(contents, name, system))
        )
        button(_("Give it a {system} block", system=system.upper()), add, "add")
        return
    encounter = page.bench.encounter if page.contents.encounter_names else None
    adding = _("Give an ability in {system} only", system=system.upper())
    special: Special = {"kind": kind, "abilities": partial(abilities.listing, page, adding=adding)}
    Form(page, model, block, page.contents.settings(system, encounter), special=special).draw()
