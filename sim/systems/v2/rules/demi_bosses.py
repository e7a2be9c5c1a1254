"""B10: demi-bosses."""

from sim.dice.stream import Label
from sim.lanes.arrays import Array, at_least, positive
from sim.systems.v2.fighters import DemiBoss, Hero, Roll
from sim.systems.v2.rules.damage import beats_wound_score, take_npc_damage
from sim.systems.v2.rules.defence import suffer_attack, yes_but
from sim.systems.v2.rules.melee import Melee


def roll_levels(fight: Melee) -> None:
    if fight.demi_bosses.size and fight.rules.demi_boss_dice:
        demi = fight.demi_bosses.everyone
        dice = demi.ddm * fight.rules.demi_boss_dice
        demi.level = fight.pool(dice, Label(Roll.LEVEL, demi))
        fight.note("level", demi.standing, fighter=demi, dice=dice, level=demi.level)


def attack_demi_boss(fight: Melee, hero: Hero, acting: Array, successes: Array) -> Array:
    """Returns the lanes in which he had one to attack."""
    (demi, attacks), rules = fight.deal.leader_for(fight.demi_bosses, acting), fight.rules
    if not attacks.any():
        return attacks
    level, faced = demi.level, demi.attacks_faced
    difficulty = at_least(level - faced, 1)
    margin = successes - difficulty
    hits = attacks & (margin >= (0 if rules.mode == "generic" else 1))
    facts = {"level": level, "earlier": faced, "difficulty": difficulty, "margin": margin, "hits": hits}
    fight.note("demi_boss_attacked", attacks, hero=hero, target=demi, **facts)
    demi.attacks_faced = faced + attacks
    left = _wound(fight, hero, demi, hits, margin)
    if rules.yes_but == "setback":
        yes_but(fight, hero, hits & (margin == 0), (left > 0).astype(fight.integer), demi.ddm, demi.power)
    if rules.demi_boss_exchange == "opposed" and not fight.foes_surprised:
        in_reach = fight.deal.line.holds(hero, attacks)
        demi.engaged |= in_reach
        short, label = positive(-margin) * in_reach, Label(Roll.OPPOSED_DAMAGE, hero)
        take_npc_damage(fight, hero, successes, short, difficulty, demi.power, label)
    return attacks


def _wound(fight: Melee, hero: Hero, demi: DemiBoss, hits: Array, margin: Array) -> Array:
    """Returns the wounds that it has left."""
    dealt = (hero.weapon_wounds + margin) * (hits & ~demi.has_score)
    if fight.demi_bosses.has("has_score"):
        dealt += beats_wound_score(fight, hero, demi, hits & demi.has_score, margin)
    demi.wounds = left = positive(demi.wounds - dealt)
    falls = hits & (left == 0)
    fight.note("demi_boss_wounded", dealt > 0, target=demi, dealt=dealt, wounds=left)
    fight.note("down", falls, fighter=demi)
    demi.standing &= ~falls
    return left


def attack_hero(fight: Melee, hero: Hero, lanes: Array) -> None:
    """Those dealt to him attack him, in order."""
    for demi, dealt in fight.deal.demi_bosses_of(hero):
        if (attacks := lanes & dealt & hero.standing & demi.standing).any():
            _attack(fight, demi, hero, attacks)


def attack_unopposed(fight: Melee) -> None:
    """In an opposed exchange, those that nobody in the line attacked this round attack their hero."""
    for demi in fight.demi_bosses:
        if (free := demi.standing & ~demi.engaged).any():
            hero = fight.deal.target_of(demi)
            _attack(fight, demi, hero, free & hero.standing)


def _attack(fight: Melee, demi: DemiBoss, hero: Hero, attacks: Array) -> None:
    level = demi.level
    fight.note("demi_boss_attacks", attacks, fighter=demi, hero=hero, level=level)
    suffer_attack(fight, hero, attacks, level, demi.power)
