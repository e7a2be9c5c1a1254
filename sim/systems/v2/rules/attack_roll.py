"""A hero's attack roll (B1, B6, D4). Its dice may depend on the foe that he finds."""

from functools import cached_property

from sim.abilities.exchanges import Exchange
from sim.dice.stream import Label
from sim.lanes.arrays import Array, Number, Subset, positive
from sim.systems.v2.fighters import Boss, DemiBoss, Hero, Roll
from sim.systems.v2.rules.melee import Melee


class AttackRoll:
    def __init__(self, fight: Melee, hero: Hero, owed: int) -> None:
        """`owed` is what B6 takes off his successes."""
        self._fight, self.hero, self.owed = fight, hero, owed

    def within(self, subset: Subset) -> "AttackRoll":
        return AttackRoll(self._fight, self.hero.within(subset), self.owed)

    @cached_property
    def _unmodified(self) -> Array:
        return self._fight.pool(self.hero.attack_pool, Label(Roll.ATTACK, self.hero))

    def successes(self, attacks: Array, edge: Number) -> Array:
        """With `edge` more dice."""
        fight, hero, dice = self._fight, self.hero, self.hero.attack_pool
        if isinstance(edge, int):
            rolled = self._unmodified
        else:
            dice = positive(dice + edge)
            rolled = fight.pool(dice, Label(Roll.ATTACK, hero))
        successes = positive(rolled - self.owed) if self.owed else rolled
        fight.note("attack", attacks, hero=hero, dice=dice, rolled=rolled, successes=successes)
        return successes

    def on_leader(self, leader: DemiBoss | Boss, attacks: Array, *, opposed: bool) -> tuple[Exchange, Array]:
        """Their exchange, and his successes. In the line, an opposed roll is his defence as well."""
        fight, hero = self._fight, self.hero
        exchange = fight.exchange(hero, leader, ganged=fight.roster and leader.attacks_faced > 0)
        edge = exchange.edge(attacks)
        if opposed and fight.roster:
            edge = edge - fight.exchange(leader, hero).edge(fight.deal.line.holds(hero, attacks))
        return exchange, self.successes(attacks, edge)
