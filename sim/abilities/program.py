"""One fight's abilities, worked out into numbers.

Each name that matters is a bit, so that all that a fighter has is one integer. Bits are numbered afresh for
each fight: a batch of many different fights then costs what its richest one does.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from sim import limits
from sim.abilities.kits import Defined, Kit, name_key
from sim.abilities.schema import DEALT, EFFECTS, FIGHT, MODIFIERS, ON_A_HIT, Ability, given
from sim.dice.notation import Dice

# An ability's keys, with its conditions as "if has", "unless took" and so on. What it lacks is left out.
Keys = dict[str, Any]

CLAUSES = ("if", "unless")
ABOUT_THE_HOLDER = ("life_below", "side_below", "from_round", "until_round", "has", "took")
ABOUT_AN_EXCHANGE = ("against", "ganged", "critical")
TESTED_NAMES = (
    "only",
    "except",
    *(f"{each} {test}" for each in CLAUSES for test in ("has", "took", "against")),
)
_FOR_GOOD = Dice(bonus=limits.ROUNDS)


class Program(NamedTuple):
    names: list[str]  # of its abilities, by number. Gifts come first.
    bits: int
    gifts: int
    limited: list[str]  # those with uses or a recharge
    auras: dict[str, str]  # the `to` of each constant one that reaches others
    shelves: dict[str, list[Keys]]  # its abilities, sorted by what each step of a round asks for
    has: dict[Kit, int]
    order: dict[Kit, list[int]]  # by ability: where it comes for that creature (D1, D9)


@lru_cache(maxsize=4096)
def _written(ability: Ability) -> Keys:
    keys = given(ability) | {"to": ability.to}
    for clause in CLAUSES:
        keys |= (
            {f"{clause} {test}": value for test, value in given(keys.pop(clause)).items()}
            if clause in keys
            else {}
        )
    for effect in ("damage", "heal"):
        if keys.get(effect) == DEALT:
            keys |= {effect: Dice(), f"{effect} dealt": True}
    if keys.get("recharge") == FIGHT:
        keys["recharge"] = _FOR_GOOD
    if "give" in keys:
        keys.setdefault("rounds", _FOR_GOOD)
    flags = {
        f"to {ability.to}": True,
        "to one": ability.to in ("self", "other"),
        "rises": (ability.when, ability.to) == ("down", "self"),
        "only heals": [effect for effect in EFFECTS if effect in keys] == ["heal"],
    }
    return keys | {flag: True for flag, holds in flags.items() if holds}


def _shelves_of(keys: Keys) -> Iterator[str]:
    when = keys.get("when")
    if when == "action" or not keys.keys().isdisjoint(("uses", "recharge", "rises")):
        yield "not for extras"  # D10
    if when:
        yield when
        yield from ["on a hit"] * (when in ON_A_HIT)
        yield from ["took"] * ("if took" in keys or "unless took" in keys)
    elif modifiers := [name for name in MODIFIERS if name in keys]:
        yield from (*modifiers, keys["to"])
        if any(f"{clause} {test}" in keys for clause in CLAUSES for test in ABOUT_THE_HOLDER):
            yield "conditional"
        if "only" in keys or "except" in keys:
            yield "choosy"


@lru_cache(maxsize=4096)
def program_of(kits: frozenset[Kit]) -> Program:
    gifts = [each.name for each in sorted({each for kit in kits for each in kit.gifts}, key=_by_place)]
    written = {each.name: _written(each.ability) for kit in kits for each in kit.own + kit.gifts}
    names = list(dict.fromkeys([*gifts, *sorted(written)]))
    numbers = {name: number for number, name in enumerate(names)}
    limited = [name for name in names if "uses" in written[name] or "recharge" in written[name]]
    # A tag has a bit of its own, since it brings no ability. One that nothing asks about has none.
    tested = {
        name_key(name) for keys in written.values() for key in TESTED_NAMES for name in keys.get(key, ())
    }
    borne = {tag for kit in kits for tag in kit.tags} | {
        each["type"] for each in written.values() if "type" in each
    }
    tags = {key: 1 << bit for bit, key in enumerate(sorted(tested & set(map(name_key, borne))), len(names))}
    meanings = defaultdict(int, tags)
    for name, number in numbers.items():
        meanings[name_key(name)] |= 1 << number

    shelves = defaultdict(list)
    for name, number in numbers.items():
        keys = written[name] | {
            "name": name,
            "number": number,
            "bit": 1 << number,
            "salt": crc32(name.encode()),
        }
        keys |= {
            key: _union(meanings[name_key(each)] for each in keys[key]) for key in TESTED_NAMES if key in keys
        }
        if "type" in keys:
            keys["type"] = tags.get(name_key(keys["type"]), 0)
        if "give" in keys:
            keys["stuns"] = any("stunned" in written[gift] for gift in keys["give"])
            keys["gifts"], keys["give"] = (
                "\n".join(keys["give"]),
                _union(1 << numbers[each] for each in keys["give"]),
            )
        if name in limited:
            keys["limit"] = limited.index(name)
        for shelf in _shelves_of(keys):
            shelves[shelf].append(keys)

    has = {
        kit: _union(
            [
                *(1 << numbers[each.name] for each in kit.own),
                *(tags.get(name_key(tag), 0) for tag in kit.tags),
            ]
        )
        for kit in kits
    }
    phases = [
        ON_A_HIT.index(when) if (when := written[name].get("when")) in ON_A_HIT else 0 for name in names
    ]
    auras = {keys["name"]: to for to in ("allies", "side", "enemies") for keys in shelves.get(to, ())}
    order = {kit: _order(kit, names, phases) for kit in kits}
    return Program(names, len(names) + len(tags), len(gifts), limited, auras, dict(shelves), has, order)


def _by_place(gift: Defined) -> tuple[int, str]:
    return gift.place, gift.name


def _union(masks: Iterable[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union


def _order(kit: Kit, names: list[str], phases: list[int]) -> list[int]:
    """His own, then gifts as they are defined; but for one hit, `hit` comes before `kill` and `hurt`."""
    places = {
        name: place for place, name in enumerate(dict.fromkeys([*(each.name for each in kit.own), *names]))
    }
    return [phase * len(names) + places[name] for name, phase in zip(names, phases, strict=True)]
