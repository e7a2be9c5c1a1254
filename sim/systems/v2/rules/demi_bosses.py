"""B10: demi-bosses."""

from sim.abilities.exchanges import Exchange
from sim.dice.stream import Label
from sim.lanes.arrays import Array, at_least, positive
from sim.lanes.views import narrowed
from sim.systems.v2.fighters import CRITICAL_MARGIN, DemiBoss, Hero, Roll
from sim.systems.v2.rules.attack_roll import AttackRoll
from sim.systems.v2.rules.damage import beats_wound_score, take_npc_damage
from sim.systems.v2.rules.defence import PartingBlow, suffer_attack, yes_but
from sim.systems.v2.rules.melee import Melee


def roll_levels(fight: Melee) -> None:
    if fight.demi_bosses.size and fight.rules.demi_boss_dice:
        demi = fight.demi_bosses.everyone
        dice = demi.ddm * fight.rules.demi_boss_dice
        demi.level = fight.pool(dice, Label(Roll.LEVEL, demi))
        fight.note("level", demi.standing, fighter=demi, dice=dice, level=demi.level)


def attack_demi_boss(fight: Melee, roll: AttackRoll, acting: Array) -> Array:
    """Returns the lanes in which he had one to attack."""
    (demi, found), rules = fight.deal.leader_for(fight.demi_bosses, acting), fight.rules
    if not found.any():
        return found
    attacks, roll, demi = narrowed(found, roll, demi)
    hero, opposed = roll.hero, rules.demi_boss_exchange == "opposed"
    exchange, successes = roll.on_leader(demi, attacks, opposed=opposed)
    level, faced = demi.level, demi.attacks_faced
    difficulty = at_least(level - faced, 1)
    margin = successes - difficulty
    hits = attacks & (margin >= (0 if rules.mode == "generic" else 1))
    facts = {"level": level, "earlier": faced, "difficulty": difficulty, "margin": margin, "hits": hits}
    fight.note("demi_boss_attacked", attacks, hero=hero, target=demi, **facts)
    demi.attacks_faced = faced + attacks
    hits, its_blows = exchange.lands(hits), fight.exchange(demi, hero)
    left = _wound(fight, hero, demi, hits, margin, exchange)
    if rules.yes_but == "setback":
        blow = PartingBlow(demi.ddm, demi.power, its_blows, demi)
        yes_but(fight, hero, hits & (margin == 0), (left > 0).astype(fight.integer), blow)
    if opposed and not fight.foes_surprised:
        in_reach = fight.deal.line.holds(hero, attacks)
        demi.engaged |= in_reach
        short, label = positive(-margin) * fight.not_idle(demi, in_reach), Label(Roll.OPPOSED_DAMAGE, hero)
        take_npc_damage(fight, hero, successes, short, difficulty, demi.power, label, its_blows)
    return found


def _wound(fight: Melee, hero: Hero, demi: DemiBoss, hits: Array, margin: Array, exchange: Exchange) -> Array:
    """Returns the wounds that it has left."""
    dealt = (hero.weapon_wounds + margin) * (hits & ~demi.has_score)
    if fight.demi_bosses.has("has_score"):
        dealt += beats_wound_score(fight, hero, demi, hits & demi.has_score, margin, exchange)
    demi.wounds = left = positive(demi.wounds - dealt)
    falls = hits & (left == 0)
    fight.note("demi_boss_wounded", dealt > 0, target=demi, dealt=dealt, wounds=left)
    fight.note("down", falls, fighter=demi)
    demi.standing &= ~falls
    if exchange.records:
        exchange.record(hits, fight.rules.wound_size, falls, margin >= CRITICAL_MARGIN)
    return left


def attack_hero(fight: Melee, hero: Hero, lanes: Array) -> None:
    """Those dealt to him attack him, in order."""
    for demi in fight.deal.demi_bosses_of(hero, lanes & hero.standing):
        target = fight.party.at(hero.slot, demi.lane)
        if (attacks := fight.not_idle(demi, target.standing & demi.standing)).any():
            _attack(fight, demi, target, attacks)


def attack_unopposed(fight: Melee) -> None:
    """In an opposed exchange, those that nobody in the line attacked this round attack their hero."""
    for demi in fight.demi_bosses:
        if (free := fight.not_idle(demi, demi.standing & ~demi.engaged)).any():
            hero = fight.deal.target_of(demi)
            _attack(fight, demi, hero, free & hero.standing)


def _attack(fight: Melee, demi: DemiBoss, hero: Hero, attacks: Array) -> None:
    level = demi.level
    fight.note("demi_boss_attacks", attacks, fighter=demi, hero=hero, level=level)
    suffer_attack(fight, hero, attacks, level, demi.power, fight.exchange(demi, hero))
