"""Stat blocks kept as YAML or JSON, which read like a sheet whose titles are their paths."""

import re
from collections.abc import Iterator
from typing import Any

from sim.errors import Place
from sim.fields.tree import Map, entries_of
from sim.language.text import fold
from sim.scenario.reading.published.labels import ATTACK_LINES, TRAITS, Entry, Field, field_titled

# The keys of an attack or a trait that is given in parts.
_PARTS = {
    "text": "text|texte|raw",
    "count": "count|number|quantity|nombre",
    "name": "name|attack|weapon|nom|attaque|arme",
    "bonus": "bonus|bonuses|attackbonus|tohit|toucher|bonusdattaque",
    "mode": "type|mode",
    "damage": "damage|dmg|dommages|degats|description|desc",
    "effect": "special|effects?|effets?",
}


def nested_entries(tree: Any, place: Place, unread: list[str], name: str = "") -> Iterator[Entry]:
    """Creatures may be listed, or be under their names, at any depth. Other paths are added to `unread`."""
    if not isinstance(tree, Map):
        for each, each_place in entries_of(tree, place) if isinstance(tree, list) else ():
            yield from nested_entries(each, each_place, unread)
        return
    titled = list(_titled(tree))
    found = {field for _title, field, _value in titled}
    holds_a_list = any(isinstance(value, list) and any(map(_has_figures, value)) for value in tree.values())
    if holds_a_list or found.isdisjoint({Field.NAME, Field.HP, Field.HIT_DICE, Field.AC}):
        for key, each in tree.items():
            yield from nested_entries(each, tree.places[key], unread, key)
        return
    fields: dict[Field, list[Any]] = {}
    for title, field, value in titled:
        if field in (None, Field.OTHER):
            unread.append(title)
        elif field and value:
            fields.setdefault(field, []).append(_text(value, field))
    yield Entry(place, {Field.NAME: [name]} | fields)


def _has_figures(value: Any) -> bool:
    return isinstance(value, Map) and any(field is Field.AC for _title, field, _value in _titled(value))


def _titled(block: Map, path: str = "") -> Iterator[tuple[str, Field | None, Any]]:
    for key, value in block.items():
        field = field_titled(title := f"{path}{key}")
        if isinstance(value, Map) and not (field in TRAITS or (field in ATTACK_LINES and _parts(value)[0])):
            yield from _titled(value, f"{title}.")
        else:
            yield title, field, value


def _parts(block: Map) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that are known, and the others."""
    parts, others = {}, {}
    for key, value in block.items():
        part = next((part for part, keys in _PARTS.items() if re.fullmatch(keys, fold(key))), None)
        if part and part not in parts:
            parts[part] = value
        elif value:
            others[key] = value
    return parts, others


def _text(value: Any, field: Field) -> str:
    """As a book would print it. A list of lists of attacks is a list of options."""
    if isinstance(value, list):
        are_options = field in ATTACK_LINES and any(isinstance(each, list) for each in value)
        return (" or " if are_options else ", ").join(_text(each, field) for each in value)
    if not isinstance(value, Map):
        return str(value or "")
    if field is Field.SOAK:
        return "/".join(_text(each, field) for each in value.values())
    known, others = _parts(value)
    parts = {part: _text(known.get(part), field) for part in _PARTS}
    details = ", ".join(f"{key} {_text(each, field)}" for key, each in others.items())
    if parts["text"] or not known:
        return parts["text"] or details
    if field is Field.DESCRIPTIONS:
        return f"{parts['name']} (Ex) {parts['damage']} {details}".rstrip(" .") + "."
    bonus = re.sub(r"^(?=\d)", "+", parts["bonus"].replace(", ", "/"))
    details = ", ".join(filter(None, [parts["damage"], parts["effect"], details]))
    return f"{parts['count']} {parts['name']} {bonus} {parts['mode']} {details and f'({details})'}"
