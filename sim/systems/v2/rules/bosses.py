"""B11 and B12: attacks on bosses, and by them."""

import numpy as np

from sim import limits
from sim.abilities.exchanges import Exchange
from sim.dice.stream import Label
from sim.lanes.arrays import Array, Subset, choose, positive
from sim.lanes.views import narrowed
from sim.systems.v2.fighters import CRITICAL_MARGIN, Boss, Hero, Roll
from sim.systems.v2.rules.attack_roll import AttackRoll
from sim.systems.v2.rules.damage import boss_blow, hero_blow
from sim.systems.v2.rules.defence import defend
from sim.systems.v2.rules.melee import Melee
from sim.systems.v2.rules.specials import count_faces, use_special


def _roll_attack(fight: Melee, boss: Boss, number: int, where: Array) -> Array:
    # Specials look at the faces of the first roll, so its sixes are counted before they explode.
    successes = fight.pool(boss.dice, Label(Roll.BOSS_ATTACK, boss, number), plain=number == 0)
    if number == 0 and fight.rules.explode:
        boss.unexploded, sixes = successes, count_faces(fight, boss, successes)[-1]
        successes = successes + fight.pool(sixes, Label(Roll.EXPLOSION, boss))
    fight.note("boss_roll", where, fighter=boss, dice=boss.dice, successes=successes)
    return successes


def roll_for_the_round(fight: Melee) -> None:
    if fight.bosses.size and fight.rules.boss_exchange == "opposed":
        boss = fight.bosses.everyone
        boss.round_roll = _roll_attack(fight, boss, 0, boss.standing)


def attack_boss(fight: Melee, roll: AttackRoll, acting: Array) -> Array:
    """Returns the lanes in which he had one to attack."""
    boss, found = fight.deal.leader_for(fight.bosses, acting)
    if not found.any():
        return found
    attacks, roll, boss = narrowed(found, roll, boss)
    opposed = fight.rules.boss_exchange == "opposed"
    exchange, successes = roll.on_leader(boss, attacks, opposed=opposed)
    (_opposed if opposed else _parried)(fight, roll.hero, boss, attacks, successes, exchange)
    if fight.roster or not opposed:
        boss.attacks_faced += attacks
    return found


def _opposed(
    fight: Melee, hero: Hero, boss: Boss, attacks: Array, successes: Array, exchange: Exchange
) -> None:
    against = boss.round_roll
    margin = successes - against
    fight.note("boss_opposed", attacks, hero=hero, target=boss, successes=successes, against=against)
    if fight.bosses.most("attacks") > 1:
        hero.boss_attacked = choose(attacks, boss.slot, hero.boss_attacked)
        hero.successes = successes
    strikes = attacks & (margin >= 0) & (successes > 0)
    _strike(fight, hero, boss, strikes, margin, exchange)
    if not fight.foes_surprised:
        struck = attacks & (margin < 0)
        if fight.rules.yes_but == "setback":
            struck |= strikes & (margin == 0)
        in_reach = fight.deal.line.holds(hero, attacks)
        struck = fight.not_idle(boss, struck & in_reach)
        boss_blow(fight, boss, hero, struck, -margin, attack=0, index=limits.ATTACKS + hero.slot)
        boss.engaged |= in_reach


def _parried(
    fight: Melee, hero: Hero, boss: Boss, attacks: Array, successes: Array, exchange: Exchange
) -> None:
    pool = positive(boss.parry_pool - boss.attacks_faced)
    parry = fight.pool(pool, Label(Roll.BOSS_PARRY, boss, hero.slot))
    margin = successes - parry
    fight.note("boss_parries", attacks, hero=hero, target=boss, dice=pool, successes=parry, margin=margin)
    _strike(fight, hero, boss, attacks & (margin >= 1), margin, exchange)


def _strike(fight: Melee, hero: Hero, boss: Boss, strikes: Array, margin: Array, exchange: Exchange) -> None:
    if not (few := Subset(exchange.lands(strikes))):
        return
    margin, exchange = few.of(margin), exchange.within(few)
    hero, boss, strikes = hero.within(few), boss.within(few), np.ones(len(few), bool)
    damage = hero_blow(fight, hero, strikes, margin, exchange)
    loss = positive(damage - boss.armor)
    boss.hp = hp = positive(boss.hp - loss)
    falls = hp == 0
    fight.note("boss_hurt", strikes, target=boss, damage=damage, armor=boss.armor, loss=loss, hp=hp)
    fight.note("down", falls, fighter=boss)
    boss.where(falls).standing = False
    if exchange.records:
        exchange.record(strikes, loss, falls, margin >= CRITICAL_MARGIN)


def attack(fight: Melee, lanes: Array) -> None:
    """Each standing boss makes its attacks, then uses a special."""
    deal, opposed = fight.deal, fight.rules.boss_exchange == "opposed"
    for boss in fight.bosses:
        if not (acts := fight.not_idle(boss, lanes & boss.standing)).any():
            continue
        first_roll = boss.round_roll if opposed else _roll_attack(fight, boss, 0, acts)
        for number in range(fight.bosses.most("attacks")):
            attacks = acts & (number < boss.attacks)
            if opposed and number == 0:
                attacks &= ~boss.engaged
            if attacks.any():
                _attack_hero(
                    fight, *narrowed(attacks, boss, deal.target_of(boss, number), first_roll), number
                )
        if fight.bosses.has("specials"):
            use_special(fight, boss, deal.target_of(boss), acts, first_roll)


def _attack_hero(
    fight: Melee, attacks: Array, boss: Boss, hero: Hero, first_roll: Array, number: int
) -> None:
    attacks = attacks & hero.standing
    if not attacks.any():
        return
    successes = _roll_attack(fight, boss, number, attacks) if number else first_roll
    # A hero who opposed this boss this round does not roll: his attack stands as his defence.
    engaged, standing_defence = attacks & (hero.boss_attacked == boss.slot), hero.successes
    facts = {"successes": successes, "engaged": engaged, "defence": standing_defence}
    fight.note("boss_attacks", attacks, fighter=boss, hero=hero, number=number + 1, **facts)
    short = positive(successes - standing_defence) * engaged
    if (rolls := attacks & ~engaged).any():
        defence = defend(fight, hero, rolls, successes, fight.exchange(boss, hero), loses_dice=True)
        short = choose(rolls, defence.short, short)
    boss_blow(fight, boss, hero, short > 0, short, attack=number, index=number)
