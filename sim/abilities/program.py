"""One fight's abilities, worked out into numbers.

Each name that matters is a bit, so that all that a fighter has is one integer. Bits are numbered afresh for
each fight: a batch of many different fights then costs what its richest one does.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import Any
from zlib import crc32

from sim import limits
from sim.abilities.kits import Kit, name_key
from sim.abilities.schema import DEALT, EFFECTS, FIGHT, MODIFIERS, ON_A_HIT, TRIGGERS, Ability, given
from sim.dice.notation import Dice

# An ability's keys, with its conditions as "if has", "unless took" and so on. What it lacks is left out.
Keys = dict[str, Any]

CLAUSES = ("if", "unless")
AURAS = ("allies", "side", "enemies")
_ABOUT_THE_HOLDER = ("life_below", "side_below", "from_round", "until_round", "has")
_ABOUT_NAMES = ("has", "took", "against")
TESTED_NAMES = ("only", "except", *(f"{clause} {test}" for clause in CLAUSES for test in _ABOUT_NAMES))
_FOR_GOOD = Dice(bonus=limits.ROUNDS)


@lru_cache(maxsize=4096)
def _written(name: str, ability: Ability) -> Keys:
    """What does not depend on the others in the fight."""
    keys: Keys = given(ability) | {"name": name, "salt": crc32(name.encode()), "to": ability.to}
    for clause in keys.keys() & CLAUSES:
        keys |= {f"{clause} {test}": value for test, value in given(keys.pop(clause)).items()}
    for effect in ("damage", "heal"):
        if keys.get(effect) == DEALT:
            keys |= {effect: Dice(), f"{effect} dealt": True}
    if keys.get("recharge") == FIGHT:
        keys["recharge"] = _FOR_GOOD
    if ability.give:
        keys.setdefault("rounds", _FOR_GOOD)
    rises = (ability.when, ability.to) == ("down", "self")
    flags = {
        f"to {ability.to}": True,
        "to one": ability.to in ("self", "other"),
        "rises": rises,
        "only heals": keys.keys() & EFFECTS == {"heal"} and not rises,
        "private": _is_private(keys),
    }
    keys |= {flag: True for flag, holds in flags.items() if holds}
    tested = {key: {name_key(each) for each in keys[key]} for key in TESTED_NAMES if key in keys}
    return keys | {"tested": tested, "shelves": tuple(_shelves_of(keys))}


def _is_private(keys: Keys) -> bool:
    """Whether it neither changes nor looks at anyone but its one target."""
    of_others = {"self": ("side_below", "against"), "other": ("side_below", "life_below", "has")}.get(
        keys["to"]
    )
    if of_others is None or (keys["to"] == "other" and keys.keys() & ("uses", "recharge")):
        return False
    return not any(f"{clause} {test}" in keys for clause in CLAUSES for test in of_others)


def _shelves_of(keys: Keys) -> Iterator[str]:
    when = keys.get("when")
    if when == "action" or keys.keys() & ("uses", "recharge", "rises"):
        yield "not for extras"  # D10
    if when:
        yield when
    if when in ON_A_HIT:
        yield "on a hit"
    if "if took" in keys or "unless took" in keys:
        yield "took"
    if modifiers := keys.keys() & MODIFIERS:
        yield from (*modifiers, keys["to"])
        if any(f"{clause} {test}" in keys for clause in CLAUSES for test in _ABOUT_THE_HOLDER):
            yield "conditional"
        if "only" in keys or "except" in keys:
            yield "choosy"


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


class Program:
    def __init__(self, kits: frozenset[Kit]) -> None:
        gifts = dict(sorted((each.name, each.place) for kit in kits for each in kit.gifts))
        self._written = {each.name: _written(*each[:2]) for kit in kits for each in kit.own + kit.gifts}
        self.gifts = len(gifts)
        # Its abilities by number, which is that of their bit. Gifts come first, as they are defined.
        self.names = [*sorted(gifts, key=gifts.__getitem__), *sorted(self._written.keys() - gifts.keys())]
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self.limited = [name for name in self.names if self._written[name].keys() & ("uses", "recharge")]
        self._tags = self._tag_bits(kits)
        self.bits = len(self.names) + len(self._tags)
        self._meanings = defaultdict(int, self._tags)
        for name, number in self._numbers.items():
            self._meanings[name_key(name)] |= 1 << number
        # Its abilities, sorted by what each step of a round asks for.
        self.shelves: dict[str, list[Keys]] = {}
        for keys in map(self._worked_out, self.names):
            for shelf in keys["shelves"]:
                self.shelves.setdefault(shelf, []).append(keys)
        self.most_alike = max(len(self.shelves.get(sort, ())) for sort in MODIFIERS + TRIGGERS)
        self.auras: dict[str, str] = {keys["name"]: to for to in AURAS for keys in self.shelves.get(to, ())}
        self.largest_bonus: int = sum(
            max(keys["bonus_damage"].highest, -keys["bonus_damage"].lowest)
            for keys in self.shelves.get("bonus_damage", ())
        )
        self.has = {kit: self._has(kit) for kit in kits}
        self.order = {kit: self._order(kit) for kit in kits}

    def swing(self, rounds: int) -> int:
        """The most that `attack` and `defence` can add up to, either way."""
        return sum(
            abs(keys[modifier]) * min(keys.get("grows", 1), rounds)
            for modifier in ("attack", "defence")
            for keys in self.shelves.get(modifier, ())
        )

    def _tag_bits(self, kits: Iterable[Kit]) -> dict[str, int]:
        """A tag or type has a bit of its own, since it brings no ability; or none, if nothing asks for it."""
        abilities = self._written.values()
        borne = [tag for kit in kits for tag in kit.tags] + [keys.get("type", "") for keys in abilities]
        tested = {name for keys in abilities for names in keys["tested"].values() for name in names}
        needed = sorted(tested.intersection(map(name_key, borne)))
        return {tag: 1 << bit for bit, tag in enumerate(needed, len(self.names))}

    def _bits_of(self, abilities: Iterable[str]) -> int:
        return _union(1 << self._numbers[name] for name in abilities)

    def _worked_out(self, name: str) -> Keys:
        keys: Keys = self._written[name] | {"number": self._numbers[name], "bit": self._bits_of([name])}
        keys |= {key: _union(map(self._meanings.__getitem__, names)) for key, names in keys["tested"].items()}
        if "type" in keys:
            keys["type"] = self._tags.get(name_key(keys["type"]), 0)
        if "give" in keys:
            keys["stuns"] = any("stunned" in self._written[gift] for gift in keys["give"])
            keys["give"] = self._bits_of(keys["give"])
        if name in self.limited:
            keys["limit"] = self.limited.index(name)
        return keys

    def _has(self, kit: Kit) -> int:
        tags = _union(self._tags.get(name_key(tag), 0) for tag in kit.tags)
        return tags | self._bits_of(each.name for each in kit.own)

    def _order(self, kit: Kit) -> list[int]:
        """By ability: his own come first, then gifts (D1). For one hit, `hit` comes before `kill` (D9)."""
        own = {each.name: place - len(kit.own) for place, each in enumerate(kit.own)}
        whens = (self._written[name].get("when") for name in self.names)
        phases = (ON_A_HIT.index(when) if when in ON_A_HIT else 0 for when in whens)
        return [
            (2 * phase + 1) * len(self.names) + own.get(name, number)
            for number, (name, phase) in enumerate(zip(self.names, phases, strict=True))
        ]


program_of = lru_cache(maxsize=4096)(Program)
