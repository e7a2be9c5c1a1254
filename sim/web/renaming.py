"""Renaming and removing a creature or a table's row, wherever the file names it."""

from collections.abc import Iterator
from typing import Any

from sim.fields.spellings import Verbatim, spelled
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
from sim.web.contents import Contents
from sim.web.outlines import outlines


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
