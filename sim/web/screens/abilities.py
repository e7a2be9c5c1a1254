"""The abilities screen: the library, and a form that reads an ability back in words."""

from functools import partial
from typing import Any

from sim.abilities.schema import Ability
from sim.fields.spellings import spelled
from sim.language import _, later
from sim.scenario import built_in_abilities
from sim.systems.registry import SYSTEMS
from sim.web import abilities, changes, renaming
from sim.web.analyses import ANALYSES
from sim.web.analyses.whole_file import HOUSE_RULE
from sim.web.bindings import Binding
from sim.web.outlines import label_of
from sim.web.screens.dialogs import ask_for_name, rename_button
from sim.web.screens.forms import Form, Special
from sim.web.screens.page import Page
from sim.web.screens.widgets import adder, box, button, card, choice, icon_button, picker, text

_PLAINEST = "blessed"
_TRIGGERS = {
    "": later("Always"),
    "start": later("As the fight starts"),
    "action": later("In place of attacking"),
    "hit": later("On hitting"),
    "kill": later("On felling an enemy"),
    "hurt": later("On being hit"),
    "end": later("As each round ends"),
    "down": later("On going down"),
}


def draw(page: Page) -> None:
    contents, bench = page.contents, page.bench
    names = contents.ability_labels()
    likely = (bench.choices.get("ability", ""), *contents.abilities.own, "venom", *names)
    name = bench.choices["ability"] = next(each for each in likely if each in names)
    bound = Binding.ability(contents, name)
    with box("toolbar"):
        picker(_("Ability"), names, name, lambda each: page.show("abilities", ability=each)).classes("grow")
        button(_("New ability"), lambda: _create(page, name), "add")
    with card(names[name], "reading-back"):
        page.part(
            "stack",
            partial(_in_words, page, name, bound),
            lambda: (page.contents.ability(name), page.contents.at(*bound.block)),
        )
    if contents.is_written_in_place(name):
        text(_("It is written inside a creature: change it under File."), "caution", "p")
        return
    with card(_("How it works")):
        page.part("stack", partial(_form, page, name, bound), lambda: page.contents.ability(name).get("when"))


def _create(page: Page, model: str, first: str = "") -> None:
    bench = page.bench

    def create(typed: str) -> None:
        bench.edit_if_sound(lambda now: abilities.invent(now, typed, model))
        bench.screen, bench.choices["ability"] = "abilities", bench.contents.abilities.find(typed) or ""

    hint = _("It starts as a copy of {name}.", name=page.contents.ability_labels()[model])
    ask_for_name(page, _("New ability"), hint, create, first)


def _in_words(page: Page, name: str, bound: Binding) -> None:
    text(abilities.help_of(page.contents, name), "hint", "p")
    sentences = {system: abilities.sentence(page.contents, name, system) for system in SYSTEMS}
    for sentence in dict.fromkeys(sentences.values()):
        with box("sentence", "p"):
            text(", ".join(each.upper() for each in SYSTEMS if sentences[each] == sentence), tag="b")
            text(sentence)
    with box("toolbar"):
        chosen = {f"{ANALYSES[HOUSE_RULE].title} ability": name}
        try_it = partial(page.show, "analyses", analysis=HOUSE_RULE, **chosen)
        button(_("Try it as a house rule"), try_it, ANALYSES[HOUSE_RULE].icon)
        if page.contents.written.has(*bound.block):
            _tools(page, name)


def _tools(page: Page, name: str) -> None:
    bench = page.bench

    def rename(typed: str) -> None:
        new = changes.new_name(typed, (each for each in bench.contents.abilities.order if each != name))
        bench.edit_if_sound(lambda now: renaming.rename_ability(now, name, new))
        bench.choices["ability"] = new

    if not spelled(name, built_in_abilities().abilities):
        rename_button(page, name, rename)
    remove = partial(bench.edit_if_sound, lambda now: renaming.remove_ability(now, name))
    icon_button(_("Remove from the scenario"), lambda: page.change(remove, redraw=True), "delete_outline")


def _form(page: Page, name: str, bound: Binding) -> None:
    when = spelled(str(page.contents.ability(name).get("when") or ""), _TRIGGERS) or ""

    def trigger(_bound: Binding) -> None:
        def change(chosen: str) -> Any:
            return page.edit(lambda now: abilities.change_trigger(now, name, chosen or None))

        choice(label_of("when"), {key: _(title) for key, title in _TRIGGERS.items()}, when, change)

    special: Special = {"when": trigger, "give": partial(listing, page, adding=_("Give an ability"))}
    Form(page, Ability, bound, special=special).draw(abilities.keys_of(when))


def listing(page: Page, bound: Binding, adding: str) -> None:
    """The abilities under a key, each in words, with the means to add and remove them."""
    system = page.bench.choices.get("system", next(iter(SYSTEMS)))

    def entries() -> dict[str, str]:
        return {
            each: abilities.sentence(page.contents, each, system)
            for each in abilities.listed(page.contents, bound)
        }

    def rows() -> None:
        for name, sentence in entries().items():
            label = labels.get(name, name)
            with box("member ability"):
                show = partial(page.show, "abilities", ability=name)
                button(label, show if name in labels else partial(_create, page, _PLAINEST, name)).classes(
                    "name"
                )
                remove = partial(
                    page.bench.edit_if_sound, partial(abilities.take_away, bound=bound, name=name)
                )
                icon_button(_("Remove {name}", name=label), partial(page.change, remove), "close")
                text(sentence, "hint", "p")

    def add(name: str) -> Any:
        return page.change(partial(page.bench.edit_if_sound, partial(abilities.give, bound=bound, name=name)))

    labels = page.contents.ability_labels()
    with box("listing"):
        page.part("members", rows, entries)
        adder(adding, labels, add)
