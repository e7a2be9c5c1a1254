"""A7: who faces whom.

The pairings of a batch are one flat list: pairing 0 of every lane that has one, then pairing 1, and so
on. Arrays by pairing are shaped (1, pairing), or broadcast to that.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim.lanes.arrays import Array, Queue, Subset, anyone, at_least, choose, divide
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import Fighter

_NONE: Array = np.zeros((), np.int16)


class Corner(NamedTuple):
    """One side of every pairing."""

    fighter: Fighter
    extra_opponents: Array  # those he faces beyond the first: only an anchor has any
    turns: Array  # cuts the list into stretches in which none of this side appears twice

    def throughout(self, condition: Array) -> Array:
        """Whether the condition holds in every pairing that the fighter is in."""
        fighter = self.fighter
        if len(self.turns) == 2:
            return condition
        failed = np.zeros((fighter.troop.size, fighter.troop.width), bool)
        fighter.where(~condition).write(failed, True)
        return ~fighter.read(failed)

    def first_best(self, scores: Array, extra: Array) -> tuple[Array, Array]:
        """Among the pairings that the fighter is in: the highest score, and the `extra` of the first to
        have it."""
        fighter = self.fighter
        if len(self.turns) == 2:
            return scores, extra
        shape = (fighter.troop.size, fighter.troop.width)
        best, best_extra = np.full(shape, scores.min() - 1), np.zeros(shape, extra.dtype)
        for start, stop in pairwise(self.turns):
            span = slice(start, stop)
            some = fighter.part(span)
            better = Subset(scores[span] > some.read(best))
            some.within(better).write(best, better.of(scores[span]))
            some.within(better).write(best_extra, better.of(extra[span]))
        return fighter.read(best), fighter.read(best_extra)


class Pairings(NamedTuple):
    exists: Array  # false for the stand-in pairing of a lane whose fight is over
    corners: tuple[Corner, Corner]  # the party's, then the foes'
    party_anchors: Array


def pair_lines(sides: Sequence[Troop[Fighter]], lines: Sequence[Array]) -> Pairings:
    """Pairing i sets fighter i of the longer line against fighter i mod m of the m in the shorter."""
    contested = anyone(lines[0]) & anyone(lines[1])
    if all(side.size == 1 for side in sides):
        return _one_each(contested, [side.at(0) for side in sides])
    party, foes = queues = [Queue(line) for line in lines]
    longer = np.maximum(party.length, foes.length) * contested
    if (most := int(longer.max())) <= 1:
        firsts = [side.at(queue.slot_at(_NONE)) for side, queue in zip(sides, queues, strict=True)]
        return _one_each(contested, firsts)
    listed = Subset(np.arange(most, dtype=np.int16)[:, None] < longer)
    ours, theirs = (
        _corner(side, queue, longer, most, listed) for side, queue in zip(sides, queues, strict=True)
    )
    party_anchors = listed.of(party.length <= foes.length)
    return Pairings(np.ones((1, len(listed)), bool), (ours, theirs), party_anchors)


def _one_each(contested: Array, fighters: Sequence[Fighter]) -> Pairings:
    """Where no lane has two pairings, the list is the lanes themselves."""
    ours, theirs = (Corner(fighter, _NONE, np.array([0, len(contested)])) for fighter in fighters)
    return Pairings(contested[None], (ours, theirs), np.ones((), bool))


def _corner(side: Troop[Fighter], line: Queue, longer: Array, most: int, listed: Subset) -> Corner:
    length = at_least(line.length, 1)
    rank = np.zeros((most, len(length)), np.int16)
    for pairing in range(1, most):
        following = rank[pairing - 1] + 1
        np.multiply(following, following < length, out=rank[pairing])
    each, remainder = divide(longer, length)
    # An anchor comes round again only after his whole line.
    apart = int(choose(length < longer, length, most).min())
    turns = np.append(listed.bounds[:-1:apart], len(listed))
    return Corner(side.at(line.slot_at(rank)).within(listed), listed.of(each - 1 + (rank < remainder)), turns)
