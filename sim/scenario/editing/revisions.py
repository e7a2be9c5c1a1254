"""The edits that take the format's meaning into account: stats, head counts and includes."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any

from sim.fields import values
from sim.fields.spellings import Verbatim
from sim.fields.tree import Map
from sim.language.text import clean_name
from sim.scenario.editing.keys import Route, as_list, as_written
from sim.scenario.editing.scenario_text import ScenarioText
from sim.scenario.reading.documents import built_in_bestiary, identity
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import Keys, Listing, Shape


def means(text: ScenarioText, written: Any, creature: str) -> bool:
    """Whether it is a spelling of that creature's name, and not the very name of another."""
    if not isinstance(written, str) or identity(written) != identity(creature):
        return False
    defined = set(map(clean_name, _creatures(text)))
    return clean_name(written) == creature or not {clean_name(written), creature} <= defined


def _creatures(text: ScenarioText) -> list[str]:
    return list(creatures) if isinstance(creatures := text.at("creatures"), Map) else []


def _new_name(text: ScenarioText, creature: str) -> Verbatim:
    return Verbatim(text.word(creature) if creature in built_in_bestiary().creatures else creature)


def creature_route(text: ScenarioText, name: str) -> Route:
    """Where its entry is or, if it is built in or included, where one would go."""
    written = (Verbatim(each) for each in _creatures(text) if means(text, each, name))
    return ("creatures", next(written, _new_name(text, name)))


def encounter_route(text: ScenarioText, name: str) -> Route:
    names = (text.at("encounters", index, "name") for index in range(len(as_list(text.at("encounters")))))
    return ("encounters", [clean_name(str(each)) for each in names].index(name))


def with_value(text: ScenarioText, block: Route, shape: Shape, route: Route, value: Any) -> ScenarioText:
    """In a block of that shape, where `ranged: longbow` stands for a block, and `armor` takes out `ca`."""
    key, *inner = route
    if isinstance(shape, Keys):
        if shape.shorthand and isinstance(short := text.at(*block), str):
            if route == (shape.shorthand,):
                return text.put(block, value)
            text = text.put(block, {shape.shorthand: short})
        for other in shape.excluded.get(str(key), ()) if value is not None else ():
            text = text.remove((*block, other))
    if not inner:
        return text.put((*block, key), value)
    if isinstance(shape, Listing):
        return with_value(text, (*block, key), shape.entry, tuple(inner), value)
    return with_value(text, (*block, key), shape and shape.inner(str(key)), tuple(inner), value)


def with_stat(text: ScenarioText, creature: str, route: Route, value: Any) -> ScenarioText:
    """The route starts with the system. One that is built in or included gets an entry, `like` itself."""
    if not text.has(*(entry := creature_route(text, creature))):
        text = text.put(entry, {"like": entry[-1]})
    return with_value(text, entry, schema.creature_shape(), route, value)


def with_count(text: ScenarioText, side: Route, creature: str, count: Any) -> ScenarioText:
    """None takes it out. The side may be one name, a list of names and counts, or a block of counts."""
    places = list(mentions(text, side, creature))
    for place in reversed(places if count is None else places[1:]):
        is_alone = (
            isinstance(place[-2], int) and len(place) > len(side) + 1 and len(text.at(*place[:-1])) == 1
        )
        text = text.remove(place[:-1] if is_alone else place)
    if count is None:
        return text
    if places and isinstance(places[0][-1], str):
        return text.put(places[0], count)
    name = Verbatim(text.at(*places[0])) if places else _new_name(text, creature)
    if isinstance(written := text.at(*side), list) and written:
        return text.put(places[0] if places else (*side, len(written)), name if count == 1 else {name: count})
    if isinstance(written, str) and not (places or values.is_none(written)):
        return text.put(side, as_written({written: 1}) | {name: count})
    return text.put((*side, name), count)


def mentions(text: ScenarioText, side: Route, creature: str) -> Iterator[Route]:
    """Where the side names it: as a key, or as an entry of a list."""
    written = text.at(*side)
    places: list[tuple[Any, Route]] = []
    for index, entry in enumerate(as_list(written)):
        outer = side if entry is written else (*side, index)
        if isinstance(entry, Map):
            places += [(name, (*outer, Verbatim(name))) for name in entry]
        else:
            places.append((entry, (*side, index)))
    return (place for name, place in places if means(text, name, creature))


def moved(text: ScenarioText, old_folder: Path, new_folder: Path) -> ScenarioText:
    """With includes that lead to the same files from the new folder."""
    if old_folder.resolve() == new_folder.resolve():
        return text
    for index, written in enumerate(as_list(text.at("include"))):
        if not PurePath(path := written.replace("\\", "/")).is_absolute():
            included = old_folder / path
            way = os.path.relpath(included.parent.resolve() / included.name, new_folder.resolve())
            text = text.put(("include", index), PurePath(way).as_posix())
    return text
