"""The heroes' turn (B5, B6, C5, C6) and the foes' turn (B9)."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from sim.dice.stream import Label
from sim.lanes.arrays import Array
from sim.lanes.troop import Troop
from sim.systems.v2.fighters import Hero, Roll
from sim.systems.v2.rules import bosses, demi_bosses, extras
from sim.systems.v2.rules.attack_roll import AttackRoll
from sim.systems.v2.rules.healing import heal
from sim.systems.v2.rules.melee import Melee

# Given the lanes in which he acts, it returns those in which he found such a foe.
_Attack = Callable[[Melee, AttackRoll, Array], Array]


def heroes_turn(fight: Melee) -> None:
    """Each hero heals, or fires an action, or else attacks the first sort of foe that he finds."""
    rules = fight.rules
    moving = fight.round == 1 and rules.movement > 0
    owed = rules.handicap + rules.movement * (moving and rules.mode == "generic")
    sections = [(fight.extras.size, extras.attack_section)]
    leaders = [
        (fight.demi_bosses.size, demi_bosses.attack_demi_boss),
        (fight.bosses.size, bosses.attack_boss),
    ]
    in_order: list[tuple[int, _Attack]] = (
        [*leaders, *sections] if rules.leaders_first else [*sections, *leaders]
    )
    attacks = [attack for listed, attack in in_order if listed]
    for hero in fight.party:
        acting = fight.not_idle(hero, hero.standing)
        if fight.party.has("full_heals"):
            acting &= ~heal(fight, hero, acting)
        if fight.in_play("action"):
            acting &= ~fight.take_actions(hero, acting)
            fight.land_actions(0)
        if moving and rules.mode == "detailed":
            acting = _reaches_the_foe(fight, hero, acting)
        if rules.opportunity and rules.leaders_first:
            extras.attack_his_back(fight, hero, _goes_for_a_leader(fight, acting))
            acting &= hero.standing
        roll = AttackRoll(fight, hero, owed)
        for attack in attacks if acting.any() else ():
            acting &= ~attack(fight, roll, acting)


def _goes_for_a_leader(fight: Melee, acting: Array) -> Array:
    troops: tuple[Troop[Any], ...] = (fight.demi_bosses, fight.bosses)
    found = [fight.deal.leader_for(leaders, acting)[1] for leaders in troops if leaders.size]
    return reduce(np.logical_or, found, np.zeros_like(acting))


def _reaches_the_foe(fight: Melee, hero: Hero, acting: Array) -> Array:
    needed = fight.rules.movement
    successes = fight.pool(hero.acrobatics_pool, Label(Roll.ACROBATICS, hero))
    fight.note("movement", acting, hero=hero, dice=hero.acrobatics_pool, successes=successes, needed=needed)
    reaches: Array = acting & (successes >= needed)
    return reaches


def foes_turn(fight: Melee, lanes: Array) -> None:
    """Each hero faces his section, then his demi-bosses; then bosses that are parried attack."""
    if fight.foes_surprised or not lanes.any():
        return
    fight.land_actions(1, lanes, if_standing=True)
    demi_bosses_act = fight.demi_bosses.size and fight.rules.demi_boss_exchange == "separate"
    for hero in fight.party if fight.extras.size or demi_bosses_act else ():
        if fight.extras.size:
            extras.attack_hero(fight, hero, lanes)
        if demi_bosses_act:
            demi_bosses.attack_hero(fight, hero, lanes)
    if fight.rules.boss_exchange == "attack_parry":
        bosses.attack(fight, lanes)
