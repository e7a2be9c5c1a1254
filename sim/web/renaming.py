"""Renaming and removing an encounter, a creature, an ability or a table's row, wherever the file names it."""

from collections.abc import Iterator, Sequence
from typing import Any

from sim.errors import ScenarioError
from sim.fields.spellings import Verbatim, spelled
from sim.language import _, listing
from sim.language.text import fold
from sim.scenario import CAMPS
from sim.scenario.editing import (
    Keys,
    Listing,
    Route,
    ScenarioText,
    as_list,
    creature_route,
    creature_shape,
    means,
    mentions,
    settings_shape,
    with_count,
)
from sim.web import playtest_log
from sim.web.contents import Contents
from sim.web.draft import Draft
from sim.web.outlines import outlines

_GIVING = ("abilities", "party", "foes")
# A condition looks for a name among abilities, tags and types alike, so they all change together.
_NAMING = (*_GIVING, "give", "like", "only", "except", "has", "took", "against", "tags", "type")


def _entries(text: ScenarioText, *route: str | int) -> list[Route]:
    return [(*route, index) for index in range(len(as_list(text.at(*route))))]


def _keys(text: ScenarioText, *route: str | int) -> list[Route]:
    block = text.at(*route)
    return [(*route, Verbatim(key)) for key in block] if isinstance(block, dict) else []


def _fights(text: ScenarioText) -> list[Route]:
    """Each encounter, and each step of a series."""
    return [each for one in _entries(text, "encounters") for each in (one, *_entries(text, *one, "fights"))]


def _sweeps(text: ScenarioText) -> list[Route]:
    return [path for each in _entries(text, "encounters") for path in _keys(text, *each, "sweep")]


def _sides(text: ScenarioText) -> list[Route]:
    swept = [path for path in _sweeps(text) if spelled(str(path[-1]).rpartition(".")[2], CAMPS)]
    written = [(*fight, camp) for fight in _fights(text) for camp in CAMPS]
    return [*written, *(value for path in swept for value in _entries(text, *path))]


def _in_sweeps(text: ScenarioText, old: str, new: str) -> ScenarioText:
    for route in _sweeps(text):
        parts, size = str(route[-1]).split("."), old.count(".") + 1
        for start in range(len(parts)):
            if means(text, ".".join(parts[start : start + size]), old):
                text = text.rename(route, ".".join([*parts[:start], new, *parts[start + size :]]))
                break
    return text


def rename_encounter(contents: Contents, index: int, new: str) -> Draft:
    draft = contents.draft.with_text(contents.written.put(("encounters", index, "name"), new).text)
    return playtest_log.with_encounter_renamed(draft, contents.encounter_names[index], new)


def rename_creature(contents: Contents, old: str, new: str) -> ScenarioText:
    text, entry = contents.written, creature_route(contents.written, old)
    for side in _sides(text):
        for place in list(mentions(text, side, old)):
            text = text.put(place, new) if isinstance(place[-1], int) else text.rename(place, new)
    for other in _keys(text, "creatures"):
        if other != entry and means(text, text.at(*other, "like"), old):
            text = text.put((*other, "like"), new)
    return _in_sweeps(text, old, new).rename(entry, new)


def remove_creature(contents: Contents, name: str) -> ScenarioText:
    """It leaves the fights too, unless a built-in or included one then has its name."""
    text = contents.written.remove(creature_route(contents.written, name))
    if not Contents(contents.draft.with_text(text.text)).find(name):
        for side in _sides(text):
            text = with_count(text, side, name, None)
    return text


def _ability_names(tree: Any, keys: Sequence[str], route: Route = ()) -> Iterator[tuple[Route, str]]:
    """Each text that stands for abilities under one of these keys, which may end a sweep's path."""
    if isinstance(tree, dict | list):
        for key, entry in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from _ability_names(entry, keys, (*route, Verbatim(key) if isinstance(key, str) else key))
    elif isinstance(tree, str) and tree.strip():
        path = [part for key in route if isinstance(key, str) for part in key.split(".")]
        if spelled(path[-1], keys) and any(
            spelled(key, ("abilities", "house_rules", "tags")) for key in path
        ):
            yield route, tree


def _relisted(contents: Contents, keys: Sequence[str], old: str, new: str | None) -> ScenarioText:
    text = contents.written
    for route, entry in reversed(list(_ability_names(text.tree, keys))):
        names = contents.outfitter.names_in(entry)
        if fold(old) in map(fold, names):
            left = ", ".join(filter(None, (new if fold(name) == fold(old) else name for name in names)))
            text = text.put(route, left) if left else text.remove(route)
    return text


def rename_ability(contents: Contents, old: str, new: str) -> ScenarioText:
    """Refused if an included file names it, since those who have it from there would lose it."""
    text = _in_sweeps(_relisted(contents, _NAMING, old, new), old, new)
    text = text.rename(("abilities", contents.ability_key(old)), new)
    after = Contents(contents.draft.with_text(text.text)).document
    whole = {"creatures": after.creatures, "abilities": after.abilities, "": after.settings}
    if fold(old) != fold(new) and (
        holders := [
            route[1]
            for route, entry in _ability_names(whole, _NAMING)
            if fold(old) in map(fold, contents.outfitter.names_in(entry))
        ]
    ):
        message = _(
            "an included file names it, for {names}, so it has to keep its name", names=listing(holders)
        )
        raise ScenarioError(message)
    return text


def remove_ability(contents: Contents, name: str) -> ScenarioText:
    """Those who had it lose it, unless a built-in or included one then has its name."""
    entry = ("abilities", contents.ability_key(name))
    text = contents.written.remove(entry)
    if Contents(contents.draft.with_text(text.text)).abilities.find(name):
        return text
    return _relisted(contents, _GIVING, name, None).remove(entry)


def rename_row(contents: Contents, system: str, table: str, old: str, new: str) -> ScenarioText:
    text = contents.written
    settings = [(*owner, system) for owner in ((), *_fights(text))]
    blocks = [(each, creature_shape()) for each in _keys(text, "creatures")]
    for block, shape in [*blocks, *((each, settings_shape(system)) for each in settings)]:
        for place in list(_naming_a_row(text, block, shape, table)):
            if fold(text.at(*place)) == fold(old):
                text = text.put(place, new)
    for row in ((*each, table, Verbatim(old)) for each in settings):
        text = text.rename(row, new) if text.has(*row) else text
    return _in_sweeps(text, old, new)


def _naming_a_row(text: ScenarioText, block: Route, shape: Any, table: str) -> Iterator[Route]:
    if isinstance(shape, Listing):
        for entry in _entries(text, *block):
            yield from _naming_a_row(text, entry, shape.entry, table)
    elif isinstance(shape, Keys) and text.at(*block):
        naming = {
            key for model in shape.models.values() for key, of in outlines(model).items() if of.table == table
        }
        if isinstance(text.at(*block), str) and shape.shorthand in naming:
            yield block
        yield from ((*block, key) for key in naming if isinstance(text.at(*block, key), str))
        for key, inner in shape.blocks.items():
            yield from _naming_a_row(text, (*block, key), inner, table)
