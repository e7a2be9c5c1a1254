"""B15: flight."""

import numpy as np

from sim.lanes.arrays import Array, anyone
from sim.systems.v2.rules.extras import attack_his_back
from sim.systems.v2.rules.melee import Melee


def flee(fight: Melee) -> None:
    heroes, extras = fight.party.everyone, fight.extras.everyone
    demi, boss = fight.demi_bosses.everyone, fight.bosses.everyone
    both_stand = anyone(heroes.standing) & fight.foes_stand()
    routed = both_stand & _routed(fight) if fight.rules.rout_at else np.zeros_like(both_stand)
    leaves = heroes.standing & (heroes.hp <= heroes.flee_at) & both_stand
    if fight.rules.opportunity:
        for hero in fight.party:
            attack_his_back(fight, hero, hero.read(leaves))
        leaves &= heroes.standing
    fight.note("flight", leaves, fighter=heroes)
    heroes.fled |= leaves
    heroes.standing &= ~leaves
    fight.note("rout", routed)
    if fight.bosses.size:
        leaves = boss.standing & (boss.hp <= boss.flee_at) & both_stand
        fight.note("flight", leaves, fighter=boss)
        boss.standing &= ~(leaves | routed)
    if fight.demi_bosses.size:
        demi.standing &= ~routed
    if fight.extras.size:
        extras.left *= ~routed


def _routed(fight: Melee) -> Array:
    """Whether the share of foes who are down, by head count, has reached `rout_at`."""
    extras, demi, boss = fight.extras.everyone, fight.demi_bosses.everyone, fight.bosses.everyone
    # (slot, lane): how many there were, and how many are not down.
    troops = [(extras.listed, extras.left + extras.fled)] if fight.extras.size else []
    troops += [(demi.present, demi.present & (demi.wounds > 0))] if fight.demi_bosses.size else []
    troops += [(boss.present, boss.present & (boss.hp > 0))] if fight.bosses.size else []
    heads = sum(np.broadcast_to(listed, up.shape).sum(axis=0, dtype=np.int64) for listed, up in troops)
    down = heads - sum(up.sum(axis=0) for _listed, up in troops)
    share = fight.rules.rout_at
    return np.asarray(down * share.denominator >= heads * share.numerator)
