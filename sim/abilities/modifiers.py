"""D3 to D5 and D8: what the constant abilities that reach a fighter add up to."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from sim.abilities.book import Abilities, share_a_name
from sim.abilities.conditions import Tests, hold
from sim.abilities.roster import Roll, Who
from sim.lanes.arrays import Array, Number, Subset, choose, positive

# Factors are written as decimals, which floats miss by far less than this.
_ROUNDING = 1 + 1e-12
_MOST_DAMAGE = 2.0**40


class Modifiers:
    """His, in an exchange with an `other`; or, with none, against an effect."""

    def __init__(self, fighter: Who, tests: Tests, other: Who | None = None) -> None:
        self._fighter, self._tests, self._other = fighter, tests, other
        self._roster = fighter.roster

    def _applying(self, modifier: str, where: Array, *earlier: str) -> Iterator[tuple[Abilities, Array]]:
        """Each ability with that modifier, and where it applies. An `earlier` one has counted it."""
        if not (shelf := self._roster.book[modifier]):
            return
        reached = self._fighter.read(self._roster.reached)
        for ability in shelf.each(self._fighter.program):
            if (applies := where & share_a_name(reached, ability["bit"])).any():
                applies = hold(ability, self._tests, applies)
                if self._other is None and modifier != "saves":
                    applies = applies & ability.has("if against")
                self._count(ability, applies, earlier if self._other is not None else ())
                yield ability, applies

    def _count(self, ability: Abilities, applies: Array, earlier: tuple[str, ...]) -> None:
        for modifier in filter(ability.shelf.__contains__, earlier):
            applies = applies & ~ability.has(modifier)
        some = Subset(applies)
        self._roster.count(self._fighter.within(some), some.of(np.asarray(ability["number"])))

    def _note(self, modifier: str, ability: Abilities, applies: Array, value: Any) -> None:
        if (fight := self._roster.fight).recorder:
            facts = {"ability": ability["name"], "modifier": modifier, "value": value}
            other = None if self._other is None else self._other.told
            fight.note(
                "ability_modifier",
                applies & (value != int(modifier == "taken")),
                fighter=self._fighter.told,
                other=other,
                **facts,
            )

    def _sum(self, modifier: str, where: Array, dtype: Any, *earlier: str) -> Number:
        total: Number = 0
        for ability, applies in self._applying(modifier, where, *earlier):
            value = ability[modifier].astype(dtype)
            if "grows" in ability.shelf and modifier in ("attack", "defence"):
                played = np.minimum(ability["grows"], self._roster.round - 1)
                value = value * choose(ability.has("grows"), played, 1).astype(dtype)
            self._note(modifier, ability, applies, value)
            total = total + value * applies
        return total

    def attack(self, where: Array) -> Number:
        return self._sum("attack", where, self._roster.fight.integer)

    def defence(self, where: Array) -> Number:
        return self._sum("defence", where, self._roster.fight.integer)

    def saves(self, where: Array) -> Number:
        return self._sum("saves", where, np.float64)

    def spared(self, hits: Array, salt: Array) -> Array:
        """The hits that `miss` spares. Only the highest chance counts, so all are tried on one roll."""
        for ability, applies in self._applying("miss", hits, "defence"):
            some, misses = Subset(applies), np.zeros_like(applies)
            chance = some.of(np.asarray(ability["miss"]))
            misses[applies] = self._fighter.within(some).happens(Roll.MISS, some.of(salt), chance)
            self._note("miss", ability, misses & hits, ability["miss"])
            hits = hits & ~misses
        return hits

    def bonus_damage(self, hits: Array, salt: Array) -> Number:
        total: Number = 0
        for ability, applies in self._applying("bonus_damage", hits, "attack"):
            some, rolled = Subset(applies), np.zeros(applies.shape, np.int64)
            dice, own_salt = some.of(np.asarray(ability["bonus_damage"])), some.of(salt + ability["salt"])
            rolled[applies] = self._fighter.within(some).roll(Roll.BONUS_DAMAGE, own_salt, dice)
            self._note("bonus_damage", ability, applies, rolled)
            total = total + rolled
        return total

    def lessen(self, damage: Array, hits: Array) -> Array:
        """Times his `taken`, rounded down, less his `soak`, down to 0."""
        factor = None
        for ability, applies in self._applying("taken", hits, "defence", "miss"):
            self._note("taken", ability, applies, ability["taken"])
            factor = np.where(applies, ability["taken"], 1.0) * (_ROUNDING if factor is None else factor)
        if factor is not None:
            damage = np.minimum(damage * factor, _MOST_DAMAGE).astype(np.int64)
        soak = self._sum("soak", hits, np.int64, "defence", "miss", "taken")
        return damage if isinstance(soak, int) else positive(damage - soak)
