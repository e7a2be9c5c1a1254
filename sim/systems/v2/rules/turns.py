"""The heroes' turn (B5, B6) and the foes' turn (B9)."""

from sim.dice.stream import Label
from sim.lanes.arrays import Array, positive
from sim.systems.v2.fighters import Hero, Roll
from sim.systems.v2.rules import bosses, demi_bosses, extras
from sim.systems.v2.rules.melee import Melee


def heroes_turn(fight: Melee) -> None:
    """Each hero attacks a section if he can, else a demi-boss, else a boss."""
    rules = fight.rules
    moving = fight.round == 1 and rules.movement > 0
    owed = rules.handicap + rules.movement * (moving and rules.mode == "generic")
    for hero in fight.party:
        acting = hero.standing
        if moving and rules.mode == "detailed":
            acting = _reaches_the_foe(fight, hero, acting)
        if not acting.any():
            continue
        rolled = fight.pool(hero.attack_pool, Label(Roll.ATTACK, hero))
        successes = positive(rolled - owed) if owed else rolled
        if fight.recorder:
            attacks = acting & fight.foes_stand()
            fight.note(
                "attack", attacks, hero=hero, dice=hero.attack_pool, rolled=rolled, successes=successes
            )
        if fight.extras.size:
            acting &= ~extras.attack_section(fight, hero, acting, successes, owed)
        if fight.demi_bosses.size and acting.any():
            acting &= ~demi_bosses.attack_demi_boss(fight, hero, acting, successes)
        if fight.bosses.size and acting.any():
            bosses.attack_boss(fight, hero, acting, successes)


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
    demi_bosses_act = fight.demi_bosses.size and fight.rules.demi_boss_exchange == "separate"
    for hero in fight.party if fight.extras.size or demi_bosses_act else ():
        if fight.extras.size:
            extras.attack_hero(fight, hero, lanes)
        if demi_bosses_act:
            demi_bosses.attack_hero(fight, hero, lanes)
    if fight.rules.boss_exchange == "attack_parry":
        bosses.attack(fight, lanes)
