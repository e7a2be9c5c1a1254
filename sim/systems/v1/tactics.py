"""Who faces whom (A6, A7, C2), and who shoots at whom (A14, C3).

The pairings of all lanes are one flat list, and so are the shots.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Listed
from sim.lanes.arrays import (
    Array,
    Queue,
    Subset,
    anyone,
    choose,
    divide,
    entries_of,
    keep_lanes,
    running_total,
)
from sim.lanes.ordering import Order, Sorted, falling, shuffled
from sim.lanes.picks import Picks, going_round, lap, times_round
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import Fighter, Roll
from sim.systems.v1.melee import Melee, Tactic

# Under focus, this many join an anchor's first opponent before the next anchor gets any.
JOINERS = 5
_PARTY: Array = np.ones((), bool)


class Corner(NamedTuple):
    """One side of every pairing."""

    picks: Picks[Fighter]
    extra_opponents: Array | int = 0  # those he faces beyond the first: only an anchor has any

    @property
    def fighter(self) -> Fighter:
        return self.picks.fighter


class Pairings(NamedTuple):
    party: Corner
    foes: Corner
    party_anchors: Array  # worked out only where initiative is followed


def line_of(side: Fighter) -> Array:
    """A6: the standing front fighters or, if there are none, all who stand."""
    if not side.troop.has("back"):
        return side.standing
    front = side.standing & ~side.back
    line: Array = front | (side.standing & ~anyone(front))
    return line


def pair_lines(fight: Melee, lines: Sequence[Array], contested: Array) -> Pairings:
    """A7: pairing i sets fighter i of the longer line against anchor i mod m, of the m in the shorter."""
    if fight.party.size == fight.foes.size == 1:
        ours, theirs = (Corner(Picks(side.at(0), np.array([0, side.width]))) for side in fight.sides)
        return Pairings(ours, theirs, _PARTY)
    party, foes = (line.sum(axis=0, dtype=np.int16) for line in lines)
    pairings, party_anchors = np.maximum(party, foes) * contested, party <= foes
    listed = Subset(np.arange(max(int(pairings.max()), 1), dtype=np.int16)[:, None] < pairings)
    ours, theirs = (
        _corner(fight, side, _line_up(fight, side, line, anchors), pairings, listed)
        for side, line, anchors in zip(fight.sides, lines, (party_anchors, ~party_anchors), strict=True)
    )
    return Pairings(ours, theirs, listed.of(party_anchors) if fight.has_initiative else _PARTY)


def _line_up(fight: Melee, side: Troop[Fighter], line: Array, anchors: Array) -> Order:
    """C2: anchors stand as their enemies pick them; the others shuffle if they pick at random."""
    as_anchors = _tactic_against(fight, side).pick
    otherwise = "random" if fight.tactics[side.number].pick == "random" else "listed"
    order: Order
    if side.size == 1 or as_anchors == otherwise == "listed":
        order = Queue(line)
    else:
        keys = _keys(fight, side.everyone, as_anchors, Roll.PICK)
        if otherwise != as_anchors:
            keys = np.where(anchors, keys, _keys(fight, side.everyone, otherwise, Roll.PICK))
        order = Sorted(line, keys)
    _note_pick(fight, side, order, anchors, "melee")
    return order


def _corner(fight: Melee, side: Troop[Fighter], line: Order, pairings: Array, listed: Subset) -> Corner:
    """`listed` has the pairings that there are, of (pairing, lane)."""
    turns, focus = len(listed.bounds) - 1, _tactic_against(fight, side).focus
    place, outnumbered = going_round(turns, line.length), line.length < pairings
    slots = line.slot_at(_ganging_up(place, line.length) if focus else place, listed)
    fighter = side.listed(slots, listed.lane)
    if not outnumbered.any():
        return Corner(Picks(fighter, listed.bounds, turns))
    if focus:
        return Corner(Picks(fighter, listed.bounds), fighter.read(fighter.times_listed()) - 1)
    picks = Picks(fighter, listed.bounds, lap(outnumbered, line.length, turns))
    return Corner(picks, listed.of(times_round(place, pairings, line.length)) - 1)


def _ganging_up(place: Array, anchors: Array) -> Array:
    """C2: one for each anchor, then five more on the first, five on the second..., then round again."""
    spare = np.arange(len(place), dtype=np.int16)[:, None] - anchors
    return choose((spare >= 0) & (spare < JOINERS * anchors), spare // JOINERS, place)


def pick_targets(fight: Melee, side: Troop[Fighter], shoots: Array) -> tuple[Fighter, Picks[Fighter]]:
    """A14, C3: the k-th who shoots takes the (k mod n)-th of the n standing enemies, or all the first.

    Returns those who shoot, and their targets.
    """
    lanes = entries_of(anyone(shoots))
    tactic, enemies = fight.tactics[side.number], fight.sides[1 - side.number].in_lanes(lanes)
    order: Order = (
        Queue(enemies.standing)
        if tactic.pick == "listed"
        else Sorted(enemies.standing, _keys(fight, enemies, tactic.pick, Roll.SHOT_PICK))
    )
    _note_pick(fight, enemies.troop, order, np.ones(len(lanes), bool), "shots")
    shoots = keep_lanes(shoots, lanes)
    shots = Subset(shoots)
    shooter = side.in_lanes(lanes).within(shots)
    place, apart = np.zeros(shoots.shape, np.int16), 1
    if not tactic.focus:
        place, apart = divide(running_total(shoots) - shoots, order.length)[1], int(order.length.min())
    target = enemies.troop.listed(order.slot_at(place, shots), shooter.lane)
    return shooter, Picks(target, shots.bounds, apart)


def _tactic_against(fight: Melee, side: Troop[Fighter]) -> Tactic:
    return fight.tactics[1 - side.number]


def _keys(fight: Melee, side: Fighter, pick: str, purpose: Roll) -> Array:
    """C1: what a pick sorts by."""
    if pick == "random":
        return shuffled(fight.dice.words(Label(purpose, side)))
    if pick == "listed":
        return np.zeros((), np.int16)
    life = side.hp + side.health
    return falling(life) if pick == "strongest" else life


def _note_pick(fight: Melee, picked: Troop[Fighter], order: Order, where: Array, purpose: str) -> None:
    tactic = _tactic_against(fight, picked)
    if fight.recorder and (tactic.focus or tactic.pick != "listed"):
        fighters = Listed([picked.at(slots) for slots in order.slot_at(picked.slots)], order.length)
        fight.note("pick", where & (order.length > 1), **tactic._asdict(), purpose=purpose, order=fighters)
