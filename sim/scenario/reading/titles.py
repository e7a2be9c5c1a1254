"""What the titles of a sheet's columns mean: `v1.hp`, `PV (V2)`, or a bare `Combat`."""

import re
import typing
from collections.abc import Collection, Iterable
from typing import Any

from sim.fields.spellings import spelled, spellings, spoken_path
from sim.language import _
from sim.language.text import did_you_mean, fold, nearest, shown
from sim.scenario.reading.cells import Row
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import CLOSE, Shape, path_keys
from sim.systems.registry import SYSTEMS

Keys = tuple[str, ...]  # where a column's cells go
NAME, LIKE = ("name",), ("like",)

_LONGEST_TITLE = 100
_SYSTEM_FIRST = re.compile(r"[(\[]?(?P<system>v\d+)[)\]]?[\s._:-]+(?P<key>\w.*)", re.IGNORECASE)
_SYSTEM_LAST = re.compile(r"(?P<key>\w.*?)(?:[\s._:-]+| ?[(\[])(?P<system>v\d+)[)\]]?", re.IGNORECASE)
_NUMBERED = re.compile(r"(.+?)[ _]?\d")
_ATTACK_KEYS = ("damage", "weapon", "attacks", "attack")
# Keys that came after the first release, whose sheets may have columns of notes with these titles.
_OFTEN_NOTES = ("heals", "luck", "regeneration")
ABILITY_TITLES = ("abilities", "ability", "aptitude", "don", "capacités", "capacité", "feats", "feat")
_OTHER_NAMES = ("creature", "monster", "monstre", "character", "personnage")


def texts(row: Row) -> dict[int, str]:
    return {column: str(cell)[:_LONGEST_TITLE] for column, cell in row.cells.items()}


def split(title: str) -> tuple[str, str]:
    """The system that it names, if any, and the rest."""
    match = _SYSTEM_FIRST.fullmatch(title)
    if not match and (last := _SYSTEM_LAST.fullmatch(title)) and systems_with(last["key"]):
        match = last
    return (fold(match["system"]), match["key"]) if match else ("", title)


def names_a_system(title: str) -> bool:
    return bool(split(title)[0])


def systems_with(title: str) -> list[str]:
    """Those that have a key of that bare title."""
    key = fold(title.partition(".")[0])
    return [system for system in SYSTEMS if key in schema.block_shape(system).spellings]


def shared_key(title: str) -> str | None:
    """The key of that title that a creature has outside its blocks."""
    return "abilities" if spelled(title, ABILITY_TITLES) else spelled(title, schema.creature_shape().keys)


def is_key(title: str) -> bool:
    return not title.startswith("#") and bool(
        names_a_system(title) or systems_with(title) or spelled(title, LIKE)
    )


def makes_a_creature(title: str) -> bool:
    """A table of places or of loot may well have a `Type`, and has none of these."""
    return names_a_system(title) or spelled(title, (*LIKE, "combat", "hp", "ddm", "attribute")) is not None


def own_columns(titles: dict[int, str]) -> set[int]:
    """Where every other key names its system, a bare `Soins` or `Chance` is the designer's own."""
    bare = {column: title for column, title in titles.items() if not names_a_system(title)}
    own = {column for column, title in bare.items() if nearest(title, spellings(_OFTEN_NOTES), CLOSE)}
    has_plain_titles = any(systems_with(bare[at]) and not shared_key(bare[at]) for at in bare.keys() - own)
    return set() if has_plain_titles or len(bare) == len(titles) else own


def is_ours_alone(title: str) -> bool:
    """No published block has such a column."""
    return names_a_system(title) or spelled(title, (*LIKE, "combat", "ddm", "attribute")) is not None


def are_systems(row: Row) -> bool:
    return all(fold(text) in SYSTEMS for text in texts(row).values())


def name_column(titles: dict[int, str]) -> int | None:
    for names in (NAME, _OTHER_NAMES):
        for column, title in titles.items():
            if spelled(title, names):
                return column
    return None


def meanings(title: str) -> list[Keys]:
    """All that a title may mean; nothing for the designer's own columns. Raises ValueError for a slip."""
    if title.startswith("#"):
        return []
    if key := spelled(title, NAME) or shared_key(title):
        return [(key,)]
    system, key = split(title)
    systems = [system] if system else systems_with(title)
    if not systems and (further := _NUMBERED.fullmatch(title)) and spelled(further[1], _ATTACK_KEYS):
        raise ValueError(_("several attacks go in one column of damage, as in 1d8+2/1d6"))
    if not systems and (meant := _meant(title)):
        hint = did_you_mean(spoken_path(meant.split(".")))
        raise ValueError(_("unknown key {key}: {hint}", key=shown(title), hint=hint))
    return [
        tuple(path_keys([each, *key.rstrip(".").split(".")], schema.creature_shape())) for each in systems
    ]


def _meant(title: str) -> str | None:
    """The column that a title was probably meant to be, which skipping it would silently lose."""
    last = re.sub(r"^.*\.|^v\d|v\d\W*$", "", title.lower())
    for system in sorted(SYSTEMS, key=lambda system: system not in fold(title)):
        if key := nearest(last, schema.block_shape(system).spellings, CLOSE):
            return f"{system}.{key}"
    return nearest(title, spellings(LIKE), CLOSE)


def stand_in(title: str) -> Keys | None:
    """What a refused title can be read as, so that no row is said to lack it."""
    system, key = split(title)
    if system not in SYSTEMS:
        meant = None if system or _NUMBERED.fullmatch(title) else _meant(title)
        return tuple(meant.split(".")) if meant else None
    meant = schema.block_shape(system).meant(key)
    return (system, meant) if meant else None


def takes_decimals(shape: Shape, keys: Keys) -> bool:
    for key in keys[:-1]:
        shape = getattr(shape, "keys", {}).get(key)
    fields = (model.model_fields.get(keys[-1]) for model in getattr(shape, "models", {}).values())
    return any(field and _holds_float(field.annotation) for field in fields)


def _holds_float(annotation: Any) -> bool:
    return annotation is float or any(map(_holds_float, typing.get_args(annotation)))


def chosen(
    choices: list[Keys], own: Collection[Keys], elsewhere: Collection[Keys], kinds: Iterable[str]
) -> Keys | None:
    """Which system a bare title belongs to, given the sure columns of its table and of the other tabs."""
    used = {keys[0] for keys in own}
    for left in (
        [keys for keys in choices if keys not in own],
        [keys for keys in choices if keys[0] in used],
        [keys for keys in choices if keys not in elsewhere],
        [keys for keys in choices if some_kind_has(keys, kinds)],
    ):
        if len(left) == 1:
            return left[0]
    return None


def some_kind_has(keys: Keys, kinds: Iterable[str]) -> bool:
    """V2's extras have no hit points, so those of a table of extras are V1's."""
    models = schema.block_shape(keys[0]).models
    known = [models[kind] for written in kinds if (kind := spelled(written, models)) is not None]
    return any(keys[1] in model.model_fields for model in known or models.values())
