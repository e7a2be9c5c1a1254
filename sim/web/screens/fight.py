"""The fight screen: who fights whom, alone or room after room."""

from functools import partial
from typing import Any

from sim.language import _
from sim.scenario import GRADES
from sim.scenario.editing import Rest, Route, Situation, as_list, with_count
from sim.web import changes, renaming
from sim.web.bindings import Binding, Count
from sim.web.screens import threat
from sim.web.screens.dialogs import rename_button
from sim.web.screens.forms import Form, choice_field, text_field
from sim.web.screens.page import Page
from sim.web.screens.widgets import adder, box, button, card, choice, icon_button, text


def encounter_picker(page: Page) -> None:
    bench = page.bench

    def pick(index: int) -> Any:
        return page.change(lambda: setattr(bench, "encounter", index), redraw=True)

    names = dict(enumerate(page.contents.encounter_names))
    choice(_("Encounter"), names, bench.encounter, pick).classes("grow")


def draw(page: Page) -> None:
    bench, here = page.bench, page.encounter

    def add() -> None:
        bench.edit(lambda contents: changes.add_encounter(contents, bench.encounter))
        bench.encounter = len(bench.contents.encounter_names) - 1

    def rename(typed: str) -> None:
        new = changes.new_name(typed, (each for each in bench.contents.encounter_names if each != name))
        bench.edit(lambda contents: renaming.rename_encounter(contents, bench.encounter, new))

    with box("toolbar"):
        if name := bench.encounter_name:
            encounter_picker(page)
            rename_button(page, name, rename)
            remove = partial(bench.edit, lambda contents: contents.written.remove(here))
            icon_button(
                _("Delete this encounter"), lambda: page.change(remove, redraw=True), "delete_outline"
            )
        button(_("New encounter"), lambda: page.change(add, redraw=True), "add")
    if not isinstance(page.contents.at(*here), dict):
        return
    encounter = Binding.encounter(here)
    with card(_("Party")):
        _side(page, (*here, "party"), _("Add to the party"))
    page.part("stack", lambda: _opposition(page), lambda: list(map(changes.is_rest, _steps(page))))
    with card(_("Situation")):
        with box("form"):
            with box("field"):
                wanted = encounter.inner("expect", "grade")
                choice_field(page, wanted, _("Grade wanted"), GRADES, lambda: None, free=True)
                text(_("What Tune the book aims for."), "hint", "p")
            for key in Situation.model_fields:
                Form(page, Situation, encounter).field(key)
        text(_("Allies"), tag="h3")
        text(_("They fight beside the party, and do not count in its losses."), "hint", "p")
        _side(page, (*here, "allies"), _("Add an ally"))


def _steps(page: Page) -> list[Any]:
    return as_list(page.contents.at(*page.encounter, "fights"))


def _opposition(page: Page) -> None:
    here, steps = page.encounter, _steps(page)
    if not steps:
        with card(_("Foes")):
            _foes(page, here, 0)
    fights = [place for place, step in enumerate(steps) if not changes.is_rest(step)]
    for place in range(len(steps)):
        step: Route = (*here, "fights", place)
        if place in fights and place - 1 in fights:
            rest = partial(page.edit, partial(changes.add_rest, step=step))
            button(_("Rest here"), rest, "local_fire_department").classes("between")
        title = _("Fight {number}", number=fights.index(place) + 1) if place in fights else _("Rest")
        with card(title, "step" if place in fights else "step rest"):
            if len(fights) > 1 or place not in fights:
                remove = partial(page.edit, partial(changes.remove_step, fights=step[:-1], index=place))
                icon_button(_("Remove {name}", name=title), remove, "close").classes("corner")
            if place in fights:
                text_field(page, Binding.encounter(step).inner("name"), _("Name"), verbatim=True).classes(
                    "title"
                )
                _foes(page, step, place)
            else:
                Form(page, Rest, Binding.encounter(step).inner("rest")).draw()
    chain = partial(page.edit, partial(changes.add_fight, encounter=here))
    button(_("Chain another fight"), chain, "playlist_add").classes("between")


def _foes(page: Page, fight: Route, step: int) -> None:
    _side(page, (*fight, "foes"), _("Add a foe"))
    threat.running_total(page, step)


def _side(page: Page, side: Route, adding: str) -> None:
    def names() -> list[str]:
        return list(changes.counts(page.contents, side))

    def rows() -> None:
        for name in names():
            _member(page, side, name)

    def add(creature: str) -> Any:
        return page.edit(lambda contents: changes.add_to_side(contents, side, creature))

    def offer() -> None:
        options = page.contents.creature_labels
        options = threat.with_points(page, options) if side[-1] == "foes" else options
        if options != control.options:
            control.set_options(options)

    page.part("members", rows, names)
    control = adder(adding, {}, add)
    page.watch(control, offer)


def _member(page: Page, side: Route, name: str) -> None:
    def step(more: int) -> Any:
        return page.edit(lambda contents: changes.add_to_side(contents, side, name, more))

    label = page.contents.label(name)
    with box("member"):
        title = button(label, lambda: page.show("creatures", creature=name)).classes("name")
        title.props["title"] = _("Edit {name}", name=label)
        if side[-1] == "foes":
            threat.points(page, name)
        icon_button(_("One {name} fewer", name=label), partial(step, -1), "remove")
        control = text_field(page, Count(side, name), None).classes("count").props("inputmode=numeric")
        control.props["aria-label"] = _("Number of {name}", name=label)
        icon_button(_("One more {name}", name=label), partial(step, 1), "add")
        remove = partial(page.edit, lambda contents: with_count(contents.written, side, name, None))
        icon_button(_("Remove {name}", name=label), remove, "close")
