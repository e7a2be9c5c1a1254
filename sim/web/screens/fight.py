"""The fight screen: who fights whom, alone or room after room."""

from functools import partial
from typing import Any

from nicegui import ui

from sim.errors import Place
from sim.fields.tree import from_python
from sim.language import _
from sim.language.text import fold
from sim.scenario import Rest, Situation, model_shape, normalised
from sim.web import changes
from sim.web.editing import REMOVE, Edit, Keys, as_list
from sim.web.screens import threat
from sim.web.screens.forms import Binding, Form, text_field
from sim.web.screens.page import Page
from sim.web.screens.widgets import FIELD, box, button, card, choice, icon_button, text


def bind(page: Page, *keys: str | int) -> Binding:
    return Binding(keys, lambda: page.contents.at(*keys), partial(changes.put, keys))


def encounter_picker(page: Page) -> None:
    bench = page.bench

    def pick(index: int) -> Any:
        return None if page.is_syncing else page.show(bench.screen, encounter=index)

    def update() -> None:
        options = dict(enumerate(page.contents.encounter_names))
        if options != picker.options:
            picker.set_options(options, value=bench.encounter)

    names = dict(enumerate(page.contents.encounter_names))
    picker = choice(_("Encounter"), names, bench.encounter, pick).classes("grow")
    page.watch(picker, update)


def draw(page: Page) -> None:
    bench, here = page.bench, page.encounter

    def add() -> None:
        bench.edit(changes.add_encounter(bench.contents, bench.encounter))
        bench.encounter = len(bench.contents.encounter_names) - 1

    with box("toolbar"):
        encounter_picker(page)
        button(_("New encounter"), lambda: page.change(add, redraw=True), "add")
        if len(page.contents.encounter_names) > 1:
            remove = partial(page.change, lambda: bench.edit([Edit(here, REMOVE)]), redraw=True)
            icon_button(_("Delete this encounter"), remove, "delete_outline")
    if not isinstance(page.contents.at(*here), dict):
        return
    with card(_("Party")):
        _side(page, (*here, "party"), _("Add to the party"))
    page.part("stack", lambda: _opposition(page), lambda: list(map(changes.is_rest, _steps(page))))
    with card(_("Situation")):
        text_field(page, bind(page, *here, "name"), _("Name"), verbatim=True)
        Form(page, Situation, partial(bind, page, *here)).draw()
        text(_("Allies"), tag="h3")
        text(_("They fight beside the party, and do not count in its losses."), "hint", "p")
        _side(page, (*here, "allies"), _("Add an ally"))
        if page.contents.at(*here, "sweep"):
            text(
                _("These figures leave out this encounter's sweep: see Analyses, All encounters."),
                "hint",
                "p",
            )


def _steps(page: Page) -> list[Any]:
    return as_list(page.contents.at(*page.encounter, "fights"))


def _opposition(page: Page) -> None:
    here, steps = page.encounter, _steps(page)
    if not steps:
        with card(_("Foes")):
            _foes(page, (*here, "foes"))
    fights = [place for place, step in enumerate(steps) if not changes.is_rest(step)]
    for place in range(len(steps)):
        step: Keys = (*here, "fights", place)
        if place in fights and place - 1 in fights:
            rest = partial(page.edit, partial(list, [Edit(step, {"rest": "0.5"}, insert=True)]))
            button(_("Rest here"), rest, "local_fire_department").classes("between")
        title = _("Fight {number}", number=fights.index(place) + 1) if place in fights else _("Rest")
        with card(title, "step" if place in fights else "step rest"):
            if len(fights) > 1 or place not in fights:
                remove = partial(page.edit, partial(_without_step, page, place))
                icon_button(_("Remove {name}", name=title), remove, "close").classes("corner")
            (_fight if place in fights else _rest)(page, step)
    chain = partial(page.edit, lambda: changes.add_fight(page.contents, here))
    button(_("Chain another fight"), chain, "playlist_add").classes("between")


def _without_step(page: Page, place: int) -> list[Edit]:
    return changes.remove_step(page.contents, (*page.encounter, "fights"), place)


def _fight(page: Page, step: Keys) -> None:
    text_field(page, bind(page, *step, "name"), _("Name"), verbatim=True).classes("title")
    _foes(page, (*step, "foes"))


def _foes(page: Page, side: Keys) -> None:
    _side(page, side, _("Add a foe"))
    threat.running_total(page, side)


def _rest(page: Page, step: Keys) -> None:
    def read() -> Any:
        return normalised(
            from_python(page.contents.at(*step, "rest"), Place()), model_shape(Rest), Place(), []
        )

    whole = Binding((*step, "rest"), read, partial(changes.put, (*step, "rest")))
    Form(page, Rest, whole.inner).draw()


def _side(page: Page, side: Keys, adding: str) -> None:
    def names() -> list[str]:
        return list(changes.counts(page.contents.at(*side)))

    def rows() -> None:
        for name in names():
            _member(page, side, name)

    def add(creature: str | None) -> Any:
        if creature is None:
            return None
        picker.set_value(None)
        return page.edit(lambda: changes.add_to_side(page.contents, side, creature))

    page.part("members", rows, names)
    labels = {name: page.contents.label(name) for name in page.contents.creature_names()}
    options = dict(sorted(labels.items(), key=lambda item: fold(item[1])))
    picker = ui.select(options, label=adding, with_input=True, on_change=lambda event: add(event.value))
    picker.props(f"{FIELD} options-dense").classes("picker")


def _member(page: Page, side: Keys, written: str) -> None:
    def count() -> Any:
        return changes.counts(page.contents.at(*side)).get(written)

    def write(value: Any) -> list[Edit]:
        return changes.set_count(page.contents, side, written, value)

    def step(by: int) -> Any:
        return page.edit(lambda: write(max(changes.whole(count()) + by, 0) or None))

    creature = page.contents.find(written)
    label = page.contents.label(creature) if creature else written
    with box("member"):
        name = button(label, lambda: page.show("creatures", creature=creature)).classes("name")
        name.props["title"] = _("Edit {name}", name=label)
        if side[-1] == "foes" and creature:
            threat.points(page, creature)
        icon_button(_("One {name} fewer", name=label), partial(step, -1), "remove")
        bound = Binding((*side, written), count, lambda value: write(value or 0))
        control = text_field(page, bound, None).classes("count").props("inputmode=numeric")
        control.props["aria-label"] = _("Number of {name}", name=label)
        icon_button(_("One more {name}", name=label), partial(step, 1), "add")
        icon_button(_("Remove {name}", name=label), lambda: page.edit(lambda: write(None)), "close")
