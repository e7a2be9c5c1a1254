"""Damage: what a hero takes (B9, B11, B13, B16) and what he deals (B7, B10, B11)."""

from functools import cache

import numpy as np

from sim.abilities.exchanges import PLAIN, Exchange
from sim.dice.notation import Dice
from sim.dice.sampler import Sampler, expression_sampler
from sim.dice.stream import Label
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array, Number, Subset, at_least, at_most, choose, positive
from sim.systems.v2.fighters import CRITICAL_MARGIN, Boss, DemiBoss, Extras, Hero, Roll
from sim.systems.v2.rules.melee import Melee

CRAN_FACES = (6, 8, 10, 12)
RAW_DODGE_BASE = 2
NO_AND_FROM = 2


@cache
def _cran_sampler() -> Sampler:
    return expression_sampler([Dice(), *(Dice(((1, faces),)) for faces in CRAN_FACES)])


def _cran(fight: Melee, margin: Array, label: Label) -> Array:
    """The stepped die: one size up for each point of margin, then +1 for each."""
    step = at_most(margin, len(CRAN_FACES))
    total: Array = fight.dice.roll(_cran_sampler(), step, label) + (margin - step)
    return total


def hurt(
    fight: Melee, hero: Hero, struck: Array, damage: Array, margin: Array, exchange: Exchange = PLAIN
) -> None:
    """Armour and soak come off. An ally who counts wounds loses the margin instead, at least 1."""
    damage = exchange.dealt(damage, struck)
    loss = positive(damage - hero.protection)
    if fight.party.has("counts_wounds"):
        loss = choose(hero.counts_wounds, at_least(margin, 1), loss)
    hp = hero.hp
    hp -= np.minimum(hp, loss * struck)
    falls = struck & (hp == 0)
    facts = {"damage": damage, "protection": hero.protection, "counts_wounds": hero.counts_wounds}
    fight.note("hurt", struck, hero=hero, loss=loss, hp=hp, **facts)
    fight.note("down", falls, fighter=hero)
    if exchange.records:
        dealt = np.where(hero.counts_wounds, np.int32(fight.rules.wound_size), loss)
        exchange.record(struck, dealt, falls, margin >= CRITICAL_MARGIN)
    hero.hp = hp
    hero.standing &= ~falls
    if fight.extras.has("pack"):
        fight.pack_lead[hero.lanes] += falls


def take_npc_damage(
    fight: Melee,
    hero: Hero,
    successes: Array,
    short: Array,
    difficulty: Array,
    power: Array,
    label: Label,
    exchange: Exchange,
) -> None:
    """B9, for a hero who is `short` successes short of parrying."""
    struck, rule = exchange.lands(short > 0), fight.rules.npc_damage
    if not struck.any():
        return
    dice = {"power": power, "threat": difficulty}.get(rule, short)
    rolled = _cran(fight, dice, label) if rule == "cran" else fight.d6s(dice, label)
    doubled = (successes == 0) & (short >= NO_AND_FROM) if fight.rules.no_and == "double" else False
    fight.note("npc_damage", struck, cran=rule == "cran", dice=dice, rolled=rolled, doubled=doubled)
    damage = exchange.with_bonus(rolled, struck)
    hurt(fight, hero, struck, damage if doubled is False else damage + damage * doubled, short, exchange)


def hero_blow(
    fight: Melee, hero: Hero, strikes: Array, margin: Array, exchange: Exchange, index: Number = 0
) -> Array:
    """His `damage`, and a d6 for each point of a margin that is nowhere below 0; then D5's modifiers."""
    weapon = fight.roll(hero.damage, Label(Roll.HERO_DAMAGE, hero, index))
    bonus = fight.d6s(margin, Label(Roll.HERO_MARGIN, hero, index))
    facts = {"dice": Rolled(hero.damage), "weapon": weapon, "margin": margin, "bonus": bonus}
    fight.note("blow", strikes, fighter=hero, cran=False, **facts)
    return exchange.dealt(exchange.with_bonus(weapon + bonus, strikes, index), strikes)


def beats_wound_score(
    fight: Melee,
    hero: Hero,
    target: Extras | DemiBoss,
    strikes: Array,
    margin: Array,
    exchange: Exchange,
    index: Number = 0,
) -> Array:
    damage = hero_blow(fight, hero, strikes, margin * strikes, exchange, index)
    wounds: Array = strikes & (damage > target.wound_score)
    fight.note("wound_score", strikes, target=target, damage=damage, score=target.wound_score, wounds=wounds)
    return wounds


def boss_blow(
    fight: Melee, boss: Boss, hero: Hero, strikes: Array, margin: Array, attack: int, index: Number
) -> None:
    """B11, with the damage of that `attack`. `index` tells this blow from the boss's others this round."""
    if not strikes.any():
        return
    if fight.rules.raw_dodge:
        dodge = fight.pool(hero.dodge_pool, Label(Roll.RAW_DODGE, boss, index))
        needed = margin + RAW_DODGE_BASE
        fight.note("raw_dodge", strikes, hero=hero, dice=hero.dodge_pool, successes=dodge, to_beat=needed)
        strikes = strikes & (dodge <= needed)
    strikes = fight.exchange(boss, hero).numbered(index).lands(strikes)
    # A blow takes two rolls, so it pays to play it only where it lands.
    few, cran = Subset(strikes), fight.rules.npc_damage == "cran"
    boss, hero, margin, strikes = boss.within(few), hero.within(few), few.of(margin), np.ones(len(few), bool)
    dice, label = boss.damage(attack), Label(Roll.BOSS_MARGIN, boss, index)
    weapon = fight.roll(dice, Label(Roll.BOSS_DAMAGE, boss, index))
    bonus = _cran(fight, margin, label) if cran else fight.d6s(margin, label)
    facts = {"dice": Rolled(dice), "weapon": weapon, "margin": margin, "bonus": bonus}
    fight.note("blow", strikes, fighter=boss, cran=cran, **facts)
    exchange = fight.exchange(boss, hero).numbered(index)
    hurt(fight, hero, strikes, exchange.with_bonus(weapon + bonus, strikes), margin, exchange)
