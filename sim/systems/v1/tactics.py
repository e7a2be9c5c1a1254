"""Who faces whom (A6, A7), and who shoots at whom (A14). Arrays by pairing are shaped (pairing, lane)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.lanes.arrays import Array, Queue, anyone, at_least, divide, running_total
from sim.lanes.picks import Picks, going_round, lap, times_round
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import Fighter


class Corner(NamedTuple):
    """One side of every pairing."""

    picks: Picks[Fighter]
    extra_opponents: Array | int = 0  # those he faces beyond the first: only an anchor has any

    @property
    def fighter(self) -> Fighter:
        return self.picks.fighter


class Pairings(NamedTuple):
    exists: Array
    party: Corner
    foes: Corner
    party_anchors: Array


def line_of(side: Fighter) -> Array:
    """A6: the standing front fighters or, if there are none, all who stand."""
    if not side.troop.has("back"):
        return side.standing
    front = side.standing & ~side.back
    line: Array = front | (side.standing & ~front.any(axis=0))
    return line


def pair_lines(sides: Sequence[Troop[Fighter]], lines: Sequence[Array], contested: Array) -> Pairings:
    """A7: pairing i sets fighter i of the longer line against anchor i mod m, of the m in the shorter."""
    if sides[0].size == sides[1].size == 1:
        ours, theirs = (Corner(Picks(side.at(0), contested[None])) for side in sides)
        return Pairings(contested[None], ours, theirs, np.ones((), bool))
    party, foes = map(Queue, lines)
    pairings = np.maximum(party.length, foes.length) * contested
    exists = np.arange(max(int(pairings.max()), 1), dtype=np.int16)[:, None] < pairings
    ours, theirs = _corner(sides[0], party, pairings, exists), _corner(sides[1], foes, pairings, exists)
    return Pairings(exists, ours, theirs, party.length <= foes.length)


def _corner(side: Troop[Fighter], line: Queue, pairings: Array, exists: Array) -> Corner:
    place = going_round(len(exists), line.length)
    fighter, outnumbered = side.at(line.slot_at(place)), line.length < pairings
    if not outnumbered.any():
        return Corner(Picks(fighter, exists, len(exists)))
    picks = Picks(fighter, exists, lap(outnumbered, line.length, len(exists)))
    return Corner(picks, (times_round(place, pairings, line.length) - 1) * exists)


def pick_targets(enemies: Troop[Fighter], shoots: Array) -> Picks[Fighter]:
    """A14: the k-th who shoots takes the (k mod n)-th of the n standing enemies."""
    standing = Queue(enemies.everyone.standing)
    _laps, place = divide(running_total(shoots) - shoots, at_least(standing.length, 1))
    apart = lap(anyone(shoots), standing.length, len(shoots))
    return Picks(enemies.at(standing.slot_at(place)), shoots, apart)
