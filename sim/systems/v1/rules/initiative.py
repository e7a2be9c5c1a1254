"""A11: who holds the initiative. Each result says, for each pairing, whether the party does."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.lanes.arrays import Array
from sim.systems.v1.fighters import NATURAL_CRITICAL, Roll
from sim.systems.v1.tactics import Pairings

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight

_UNLOCKED: Array = np.zeros((), bool)


class Initiative(NamedTuple):
    party_holds: Array
    locked: Array  # taken by a critical: this pass cannot change it


def _either(party_anchors: Array, for_party: Array, for_foes: Array) -> Array:
    """Whichever of the two is about the anchor."""
    chosen: Array = (party_anchors & for_party) | (~party_anchors & for_foes)
    return chosen


def before_pass(fight: "V1Fight", pairings: Pairings) -> Initiative:
    ours, theirs = (corner.fighter for corner in pairings.corners)
    if fight.round > fight.rules.approach_rounds + 1:
        holds = _either(pairings.party_anchors, ours.holds_initiative, ~theirs.holds_initiative)
        return Initiative(holds, _UNLOCKED)
    if fight.rules.surprised:
        return Initiative(np.full(pairings.exists.shape, fight.rules.surprised == "foes"), _UNLOCKED)
    return _roll_for_it(fight, pairings)


def _roll_for_it(fight: "V1Fight", pairings: Pairings) -> Initiative:
    ours, theirs = (corner.fighter for corner in pairings.corners)
    best, critical, rolls = [], [], []
    for fighter, opponent in ((ours, pairings.corners[1]), (theirs, pairings.corners[0])):
        natural = fight.dice.d20(Label(Roll.INITIATIVE, fighter))
        total = natural + fighter.initiative
        highest, its_natural = opponent.first_best(total, natural)
        best.append(highest)
        critical.append(its_natural == NATURAL_CRITICAL)
        rolls.append({"fighter": fighter, "d20": natural, "total": total, "best": best[-1]})
    heads = [fight.dice.d20(Label(Roll.COIN, fighter)) > NATURAL_CRITICAL // 2 for fighter in (ours, theirs)]
    holds = (best[0] > best[1]) | ((best[0] == best[1]) & _either(pairings.party_anchors, *heads))
    locked = _either(holds, *critical)
    fight.note("initiative", pairings.exists, party=rolls[0], foe=rolls[1], party_holds=holds, locked=locked)
    return Initiative(holds, locked)


def after_pass(pairings: Pairings, before: Initiative, margin: Array) -> Array:
    """Settle and remember who holds it now. `margin` is the party's best total less the foes'."""
    ours, theirs = pairings.corners
    anchor_won_all = _either(
        pairings.party_anchors,
        ours.throughout(margin > 0),
        theirs.throughout(margin < 0),
    )
    lone_tie = (margin == 0) & (ours.extra_opponents + theirs.extra_opponents == 0)
    holds = _either(before.locked | lone_tie, before.party_holds, anchor_won_all == pairings.party_anchors)
    for corner, holding in ((ours, holds), (theirs, ~holds)):
        corner.fighter.troop.everyone.holds_initiative = False
        corner.fighter.where(pairings.exists & holding).holds_initiative = True
    return holds
