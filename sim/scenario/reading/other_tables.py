"""The headers of the tables that are not of creatures: abilities, weapons, armours and shields."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from sim.fields.spellings import spelled, spellings
from sim.language.text import fold
from sim.scenario.reading.titles import (
    ABILITY_TITLES,
    LIKE,
    Keys,
    is_key,
    makes_a_creature,
    name_column,
    split,
)
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import path_keys

# An ability's keys that no table of spells or of feats in prose is likely to have.
_TELLING = (
    "when",
    "if",
    "unless",
    "attack",
    "defence",
    "bonus_damage",
    "taken",
    "soak",
    "miss",
    "give",
    "like",
)
_CONDITION = re.compile(r"(if|si|unless|sauf[ _]si)[ .:]+(.+)", re.IGNORECASE)


class Header(NamedTuple):
    """That of a table of abilities, or of one of V1's tables of gear."""

    table: str
    name_column: int
    columns: dict[int, Keys]


def other_table(titles: dict[int, str], tab: str) -> Header | None:
    return _ability_table(titles, tab) or _gear_table(titles, tab)


def _ability_table(titles: dict[int, str], tab: str) -> Header | None:
    """It is known by the title of its names, as `Aptitude`, or else by its tab's, or else by `when`."""
    first = name_column(titles) or next(
        (at for at, each in titles.items() if spelled(each, ABILITY_TITLES)), 0
    )
    if not first or any(makes_a_creature(title) and not spelled(title, LIKE) for title in titles.values()):
        return None
    columns = {at: keys for at, title in titles.items() if at != first and (keys := _ability_keys(title))}
    is_hinted = any(spelled(hint, ABILITY_TITLES) for hint in (titles[first], *re.split(r"[\W_]+", tab)))
    heads = {keys[0] for keys in columns.values()}
    is_told = not heads.isdisjoint(_TELLING) if is_hinted else {"when", "to"} <= heads
    return Header("abilities", first, columns) if is_told else None


def _ability_keys(title: str) -> Keys:
    """`Quand`, `if.against` or `Si contre`. Nothing for any other title."""
    condition = _CONDITION.fullmatch(title)
    try:
        return tuple(path_keys(condition.groups() if condition else [title], schema.ability_shape()))
    except ValueError:
        return ()


_GEAR_TITLES = {
    "ranged_weapons": ("ranged", "ranged weapon", "arme de jet", "armes de jet"),
    "weapons": ("weapon", "melee weapon", "arme de mêlée", "armes de mêlée"),
    "armors": ("armor",),
    "shields": ("shield",),
}
_BONUS = ("bonus", "ca", "ca_bonus", "ac", "ac bonus", "armor bonus", "shield bonus", "bonus d'armure")
_WEAPON_COLUMNS = {
    "damage": ("damage", "dmg", "dmg (m)", "dégâts (m)"),
    "runequest": ("runequest",),
    "increment": ("increment", "range", "range increment"),
    "thrown": ("thrown",),
}
# The first of each is the one that it cannot lack.
_GEAR_COLUMNS: dict[str, Mapping[str, tuple[str, ...]]] = {
    "weapons": {**_WEAPON_COLUMNS, "one_handed_sword": ("one_handed_sword",)},
    "ranged_weapons": _WEAPON_COLUMNS,
    "armors": {
        "bonus": _BONUS,
        "max_dex": ("max_dex", "max dex bonus", "maximum dex bonus", "bonus de dex max", "bonus dex max"),
    },
    "shields": {"bonus": _BONUS},
}


@cache
def _gear_spellings() -> dict[str, str]:
    return {
        spelling: table for table, titles in _GEAR_TITLES.items() for spelling in spellings((table, *titles))
    }


def _gear_table(titles: dict[int, str], tab: str) -> Header | None:
    """It is known by the title of its names, as `Arme`, or else by its tab's, or else by its columns."""
    named = name_column(titles)
    first = named or next(
        (at for at, title in titles.items() if fold(split(title)[1]) in _gear_spellings()), None
    )
    if first is None:
        return None
    hints = [split(titles[first])[1], tab, *re.split(r"[\W_]+", tab)]
    hinted = [table for hint in hints if (table := _gear_spellings().get(fold(hint)))]
    for table in hinted[:1] or ("weapons", "armors"):
        columns: dict[int, Keys] = {
            column: (key,)
            for column, title in titles.items()
            for key, names in _GEAR_COLUMNS[table].items()
            if spelled(split(title)[1] if hinted else title, names)
        }
        needed = {
            next(iter(_GEAR_COLUMNS[table])),
            *(["max_dex"] if table == "armors" and not hinted else []),
        }
        others = [title for column, title in titles.items() if column != first and column not in columns]
        # A weapon has a type, as a creature has.
        if needed <= {keys[0] for keys in columns.values()} and not any(
            is_key(each) and not spelled(each, ["kind"]) for each in others
        ):
            return Header(table, first, columns)
    return None
