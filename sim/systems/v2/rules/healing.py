"""Getting hit points back: healers (C7), regeneration (C8), and a rest between fights (C14, D11)."""

import numpy as np

from sim.dice.stream import Label
from sim.engine.fight import Rest
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array, Subset, anyone
from sim.lanes.ordering import neediest
from sim.systems.v2.fighters import Boss, Hero, Roll
from sim.systems.v2.rules.melee import Melee


def _regain(fighter: Hero | Boss, points: Array) -> Array:
    """Up to the starting value. Returns what he did regain."""
    regained: Array = np.minimum(points, fighter.full_life - fighter.hp)
    fighter.hp += regained
    return regained


def heal(fight: Melee, healer: Hero, acting: Array, *, resting: bool = False) -> Array:
    """Returns the lanes in which he spends his turn so."""
    able: Array = acting & (healer.heals > 0)
    if not able.any():
        return able
    everyone = fight.party.everyone
    hurt = everyone.standing & (everyone.hp < everyone.full_life)
    if fight.party.has("counts_wounds"):
        hurt &= ~everyone.counts_wounds
    able &= anyone(hurt)
    if not (few := Subset(able)):
        return able
    healer, party = healer.within(few), fight.party.in_lanes(few.lane)
    slot, share = neediest(party.read(hurt), party.hp, party.full_life)
    able[few.lane] = heals = share <= healer.heal_below / healer.heal_below_of.astype(float)
    if healing := Subset(heals):
        healer = healer.within(healing)
        _tend(fight, healer, fight.party.at(healing.of(slot), healer.lane), resting)
    return able


def _tend(fight: Melee, healer: Hero, patient: Hero, resting: bool) -> None:
    label = Label(Roll.HEAL, healer, fight.rests_taken, healer.heals) if resting else Label(Roll.HEAL, healer)
    rolled = fight.roll(healer.heal_dice, label)
    healer.heals -= 1
    facts = {"dice": Rolled(healer.heal_dice), "rolled": rolled, "regained": _regain(patient, rolled)}
    fight.note("heals", healer, healer=healer, patient=patient, hp=patient.hp, left=healer.heals, **facts)


def regenerate(fight: Melee) -> None:
    for troop in (fight.party, fight.bosses):
        if troop.has("regeneration"):
            fighter = troop.everyone
            regained = _regain(fighter, fighter.regeneration * fighter.standing)
            fight.note("regenerates", regained > 0, fighter=fighter, regained=regained, hp=fighter.hp)


def take_rest(fight: Melee, rest: Rest) -> None:
    hero = fight.party.everyone
    if rest.revive:
        revived = hero.present & ~hero.standing
        hero.hp += revived
        hero.standing |= revived
        fight.note("revived", revived, hero=hero)
    share = hero.full_life.astype(np.int64) * rest.hp.numerator // rest.hp.denominator
    if rest.dice:
        share = share + fight.roll_for_rest(rest.dice, Roll.REST) * ~hero.counts_wounds
    regained = _regain(hero, share * hero.standing)
    facts = {"regained": regained, "hp": hero.hp, "counts_wounds": hero.counts_wounds}
    fight.note("rested", regained > 0, hero=hero, **facts)
    for healer in fight.party if rest.heals else ():
        while heal(fight, healer, healer.standing, resting=True).any():
            pass
    if rest.uses:
        heals, luck = (
            (hero.full_heals - hero.heals) * hero.standing,
            (hero.full_luck - hero.luck) * hero.standing,
        )
        hero.heals += heals
        hero.luck += luck
        fight.note("heals_back", heals > 0, hero=hero, heals=hero.heals)
        fight.note("luck_back", luck > 0, hero=hero, luck=hero.luck)
