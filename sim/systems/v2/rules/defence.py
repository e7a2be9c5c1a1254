"""A hero's defence rolls (B9, B12), his luck (C9), and the price of a "yes, but" (B8)."""

from typing import NamedTuple

import numpy as np

from sim.abilities.exchanges import Exchange
from sim.dice.stream import Label
from sim.lanes.arrays import Array, choose, positive
from sim.lanes.views import narrowed
from sim.systems.v2.fighters import DemiBoss, Hero, Roll
from sim.systems.v2.rules.damage import take_npc_damage
from sim.systems.v2.rules.melee import Melee


class Defence(NamedTuple):
    successes: Array
    short: Array  # successes missing: 0 where he parried, or did not roll
    earlier: Array  # defence rolls that he had already made this round


class PartingBlow(NamedTuple):
    ddm: Array
    power: Array
    exchange: Exchange
    leader: DemiBoss | None = None


def _one_if_zero(values: Array) -> Array:
    """A single 0 for all lanes is the usual case, and costs nothing to add or to label a roll with."""
    return values if np.count_nonzero(values) else np.zeros((), values.dtype)


def defend(
    fight: Melee, hero: Hero, rolls: Array, difficulty: Array, exchange: Exchange, *, loses_dice: bool
) -> Defence:
    """Each earlier roll this round costs him a die, or else adds to the difficulty."""
    earlier, setback = _one_if_zero(hero.defences), _one_if_zero(hero.setback)
    lost = exchange.edge(rolls) + (earlier if loses_dice else 0)
    pool = hero.parry_pool if isinstance(lost, int) else positive(hero.parry_pool - lost)
    repeats = 0 if loses_dice else earlier
    successes = fight.pool(pool, Label(Roll.DEFENCE, hero, earlier))
    short = positive(difficulty + (setback + repeats) - successes) * rolls
    facts = {"difficulty": difficulty, "setback": setback, "repeats": repeats, "short": short}
    fight.note("defence", rolls, hero=hero, dice=pool, successes=successes, **facts)
    if fight.party.has("full_luck"):
        saved = _spend_luck(fight, hero, short)
        successes, short = successes + saved, short - saved
    if setback.ndim:
        hero.setback = setback * ~rolls
    hero.defences = earlier + rolls
    return Defence(successes, short, earlier)


def _spend_luck(fight: Melee, hero: Hero, short: Array) -> Array:
    """The successes that it adds. As many dice as he is short would all be rolled, so they go together."""
    luck, saved = hero.luck, np.zeros_like(short)
    while (dice := np.minimum(luck, short - saved)).any():
        saved += fight.pool(dice, Label(Roll.LUCK, hero, hero.full_luck - luck), plain=True)
        luck = luck - dice
    spent = hero.luck - luck
    fight.note("luck", spent > 0, hero=hero, spent=spent, saved=saved, short=short - saved, left=luck)
    hero.luck = luck
    return saved


def suffer_attack(
    fight: Melee, hero: Hero, attacked: Array, difficulty: Array, power: Array, exchange: Exchange
) -> None:
    """An attack by extras or by a demi-boss."""
    attacked, hero, difficulty, power, exchange = narrowed(attacked, hero, difficulty, power, exchange)
    defence = defend(
        fight, hero, attacked, difficulty, exchange, loses_dice=fight.rules.repeat_defense == "dice"
    )
    label = Label(Roll.NPC_DAMAGE, hero, defence.earlier)
    take_npc_damage(
        fight,
        hero,
        defence.successes,
        defence.short,
        difficulty,
        power,
        label,
        exchange.numbered(defence.earlier),
    )


def yes_but(fight: Melee, hero: Hero, where: Array, left: Array, blow: PartingBlow) -> None:
    """Those `left` standing set him back; if there are none, the first of the fallen strikes."""
    where = fight.deal.line.holds(hero, where)
    set_back = where & (left > 0)
    fight.note("setback", set_back, hero=hero, setback=left)
    hero.setback = choose(set_back, left, hero.setback)
    parting = where & ~set_back
    parting = fight.not_idle(blow.leader, parting) if blow.leader else parting
    if parting.any() and not fight.foes_surprised:
        fight.note("parting_blow", parting, hero=hero)
        suffer_attack(fight, hero, parting, blow.ddm, blow.power, blow.exchange)
