"""A11: who holds the initiative. Each result says, for each pairing, whether the party does."""

from typing import Any, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.lanes.arrays import Array
from sim.systems.v1.fighters import NATURAL_CRITICAL, Fighter, Roll
from sim.systems.v1.melee import Melee
from sim.systems.v1.tactics import Corner, Pairings


class Initiative(NamedTuple):
    party_holds: Array
    locked: Array = np.zeros((), bool)  # taken by a critical: this pass cannot change it


def _either(mask: Array, if_true: Array, if_false: Array) -> Array:
    chosen: Array = (mask & if_true) | (~mask & if_false)
    return chosen


def before_pass(fight: Melee, pairings: Pairings) -> Initiative:
    ours, theirs = pairings.party.fighter, pairings.foes.fighter
    if fight.has_initiative and fight.round > fight.rules.approach_rounds + 1:
        return Initiative(_either(pairings.party_anchors, ours.holds_initiative, ~theirs.holds_initiative))
    if not fight.has_initiative or fight.rules.surprised:
        return Initiative(np.array(fight.rules.surprised == "foes"))
    party, foe = _roll(fight, ours, pairings.foes), _roll(fight, theirs, pairings.party)
    heads = [fight.dice.d20(Label(Roll.COIN, fighter)) > NATURAL_CRITICAL // 2 for fighter in (ours, theirs)]
    tied = party["best"] == foe["best"]
    holds = _either(tied, _either(pairings.party_anchors, *heads), party["best"] > foe["best"])
    locked = _either(holds, party["critical"], foe["critical"])
    fight.note("initiative", ours, party=party, foe=foe, party_holds=holds, locked=locked)
    return Initiative(holds, locked)


def _roll(fight: Melee, fighter: Fighter, other: Corner) -> dict[str, Any]:
    """His own roll, and the best of all who face his opponent."""
    natural = fight.dice.d20(Label(Roll.INITIATIVE, fighter))
    total = natural + fighter.initiative
    best, its_natural = other.picks.first_best(total, natural)
    critical = its_natural == NATURAL_CRITICAL
    return {"fighter": fighter, "d20": natural, "total": total, "best": best, "critical": critical}


def after_pass(pairings: Pairings, before: Initiative, margin: Array) -> Array:
    """Settle and remember who holds it now. `margin` is the party's best total less the foes'."""
    ours, theirs, party_anchors = pairings
    won_all = _either(party_anchors, ours.picks.throughout(margin > 0), theirs.picks.throughout(margin < 0))
    lone_tie = (margin == 0) & (ours.extra_opponents + theirs.extra_opponents == 0)
    holds = _either(before.locked | lone_tie, before.party_holds, won_all == party_anchors)
    for corner, holding in ((ours, holds), (theirs, ~holds)):
        corner.fighter.troop.everyone.holds_initiative = False
        corner.fighter.holds_initiative = holding
    return holds
