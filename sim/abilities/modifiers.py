"""D3 to D6 and D8: what the constant abilities that reach a fighter add up to."""

from typing import Any, NamedTuple

import numpy as np

from sim.abilities.book import Abilities, pick
from sim.abilities.conditions import about_an_exchange, hold
from sim.abilities.program import CLAUSES
from sim.abilities.roster import Roll, Who
from sim.lanes.arrays import Array, Number, choose, entries_of, everywhere, positive

EVERY: Array = np.ones((), bool)  # a mask that has every entry
# Factors are written as decimals, which floats miss by far less than this.
_ROUNDING = 1 + 1e-12
_MOST_DAMAGE = 2.0**40


class _Applied(NamedTuple):
    """Abilities, each with an entry of the list. An entry is there once for each that applies to it."""

    ability: Abilities
    fighter: Who
    entries: Array


class Modifiers:
    """Those of a list of fighters: in an exchange with an `other`, or else against an effect of a `type`.

    Each method is about the entries of its mask. It gives the int 0 where no ability applies to any.
    """

    def __init__(
        self, fighter: Who, other: Who | None = None, *, ganged: Any = False, type_: Any = 0
    ) -> None:
        self._roster, self._fighter, self._other = fighter.roster, fighter, other
        self._ganged, self._type = ganged, type_

    def _applying(self, modifier: str, where: Array, *earlier: str) -> _Applied | None:
        """An ability with one of the `earlier` modifiers has already been counted for this exchange."""
        roster, other = self._roster, self._other
        if not (entries := self._fighter.concerned(where, modifier)).size:
            return None
        fighter = self._fighter[entries]
        some, ability = roster.book[modifier].among(fighter.read(roster.reached), fighter.program)
        entries = entries.take(some)
        tests = about_an_exchange(
            lambda: pick(self._type, entries) if other is None else other[entries].read(roster.has),
            lambda: pick(self._ganged, entries),
        )
        applies = hold(ability, tests, np.ones(len(entries), bool))
        if other is None and modifier in ("taken", "soak"):  # D8
            applies = ability.having("if against", applies)
        if not everywhere(applies):
            if not (some := entries_of(applies)).size:
                return None
            ability, entries = ability.at(some), entries.take(some)
        found = _Applied(ability, self._fighter[entries], entries)
        self._count(found, () if other is None else earlier)
        return found

    def _count(self, found: _Applied, earlier: tuple[str, ...]) -> None:
        ability, fighter, number = found.ability, found.fighter, found.ability["number"]
        if counted := [ability.has(modifier) for modifier in earlier if modifier in ability.shelf]:
            new = entries_of(np.full(len(fighter), ~sum(counted[1:], counted[0])))
            fighter, number = fighter[new], pick(number, new)
        self._roster.count(fighter, number)

    def _note(self, modifier: str, found: _Applied, value: Any, worth_telling: Any) -> None:
        if not (fight := self._roster.fight).recorder:
            return
        tests = [f"{clause} {test}" for clause in CLAUSES for test in ("against", "ganged")]
        told, entries = self._roster.told, np.arange(len(found.entries))
        facts = {"fighter": found.fighter.told, "modifier": modifier, "value": value}
        others = None if self._other is None else self._other[found.entries].told
        for entry in entries[np.full(len(entries), worth_telling)]:
            ability, other = found.ability.at(entry), others
            if modifier in ("attack", "defence") and not any(map(ability.has, tests)):
                # It is the same in all his exchanges, so once a round will do.
                steady, other = (int(found.fighter.row[entry]), ability["name"], modifier), None
                if steady in told:
                    continue
                told.add(steady)
            fight.note("ability_modifier", entries == entry, ability=ability["name"], other=other, **facts)

    def _salt(self, found: _Applied, index: Number) -> Array:
        assert self._other is not None
        return self._other[found.entries].salt(pick(index, found.entries))

    def _sum(self, modifier: str, where: Array, dtype: Any, *earlier: str, index: Number = 0) -> Number:
        if not (found := self._applying(modifier, where, *earlier)):
            return 0
        ability, value = found.ability, found.ability[modifier]
        if modifier == "bonus_damage":
            value = found.fighter.roll(Roll.BONUS_DAMAGE, self._salt(found, index) + ability["salt"], value)
        elif "grows" in ability.shelf and modifier in ("attack", "defence"):
            played = np.minimum(ability["grows"], np.int32(self._roster.round - 1))
            value = value * choose(ability.has("grows"), played, 1)
        self._note(modifier, found, value, value != 0)
        total = np.zeros(len(self._fighter), dtype)
        np.add.at(total, found.entries, value.astype(dtype))
        return total

    def attack(self, where: Array) -> Number:
        return self._sum("attack", where, self._roster.fight.integer)

    def defence(self, where: Array) -> Number:
        return self._sum("defence", where, self._roster.fight.integer)

    def bonus_damage(self, hits: Array, index: Number) -> Number:
        return self._sum("bonus_damage", hits, self._roster.fight.integer, "attack", index=index)

    def saves(self, where: Array) -> Number:
        return self._sum("saves", where, np.float64)

    def stunned(self, where: Array) -> Number:
        return self._sum("stunned", where, bool)

    def spared(self, hits: Array, index: Number) -> Array:
        """The hits that `miss` spares. Only the highest chance counts, so all are tried on one roll."""
        if found := self._applying("miss", hits, "defence"):
            chance, highest = found.ability["miss"], np.zeros(len(self._fighter))
            np.maximum.at(highest, found.entries, chance)
            misses = found.fighter.happens(Roll.MISS, self._salt(found, index), chance)
            self._note("miss", found, chance, misses & (chance == highest.take(found.entries)))
            hits = np.full(len(self._fighter), hits)
            hits[found.entries.compress(misses)] = False
        return hits

    def lessen(self, damage: Array, hits: Array) -> Array:
        """Times his `taken`, rounded down, less his `soak`, down to 0."""
        if found := self._applying("taken", hits, "defence", "miss"):
            factor, product = found.ability["taken"], damage * _ROUNDING
            self._note("taken", found, factor, factor != 1)
            np.multiply.at(product, found.entries, factor)
            damage = np.minimum(product, _MOST_DAMAGE).astype(np.int64)
        soak = self._sum("soak", hits, np.int32, "defence", "miss", "taken")
        return damage if isinstance(soak, int) else positive(damage - soak)
