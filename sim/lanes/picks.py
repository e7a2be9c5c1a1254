"""Fighters picked in turn, such as the targets of a volley. Anyone may be picked any number of times.

Arrays by pick are shaped (turn, lane), or broadcast to that.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple

import numpy as np

from sim.lanes.arrays import Array, Number, Subset, choose, divide, flat_index, lane_numbers
from sim.lanes.views import Fighters, View

_LONG_LIST, _WIDE_SHARE = 100, 0.1


class Picks(NamedTuple, Generic[View]):
    fighter: View
    made: Array  # false in the turns that a lane does not use
    # Nobody is picked twice within this many turns in a row. It only saves time: 1 is always right.
    apart: int = 1

    def _combined(self, operation: np.ufunc, values: Number, start: int) -> Array:
        """(slot, lane): the values of each fighter's turns, folded into `start`."""
        troop, made = self.fighter.troop, Subset(self.made)
        entries = flat_index(self.fighter.slot, lane_numbers(troop.width), troop.width)
        combined = np.full(troop.size * troop.width, start, np.int64)
        operation.at(combined, np.broadcast_to(made.of(entries), len(made)), made.of(np.asarray(values)))
        return combined.reshape(troop.size, troop.width)

    def times_picked(self) -> Array:
        return self._combined(np.add, 1, 0)

    def throughout(self, condition: Array) -> Array:
        """Whether the condition holds in every turn in which that fighter is picked."""
        fighter = self.fighter
        if self.apart >= len(self.made):
            return condition
        failed = np.zeros((fighter.troop.size, fighter.troop.width), bool)
        fighter.where(self.made & ~condition).write(failed, True)
        return ~fighter.read(failed)

    def first_best(self, scores: Array, extra: Array) -> tuple[Array, Array]:
        """Over the turns in which that fighter is picked: the best score, and the `extra` of the first."""
        if self.apart >= len(self.made):
            return scores, extra
        turns, kinds = len(self.made), int(extra.max()) + 1
        merit = (scores.astype(np.int64) * turns + np.arange(turns)[::-1, None]) * kinds + extra
        best = self.fighter.read(self._combined(np.maximum, merit, merit.min()))
        return best // (turns * kinds), best % kinds

    def waves(self, events: Subset, each_turn: int = 1) -> list[slice]:
        """Cut `events`, from an (each_turn, turn, lane) mask, into stretches that name no fighter twice.

        Applied one after the other, they give a fighter his events turn by turn, and in order within a turn.
        """
        turns = len(self.made)
        bounds = events.bounds.tolist()
        cuts = pairwise([*range(0, turns, self.apart), turns])
        waves = (
            slice(bounds[event * turns + first], bounds[event * turns + last])
            for first, last in cuts
            for event in range(each_turn)
        )
        return [wave for wave in waves if wave.start < wave.stop]


def inflict(rule: Callable[..., Array], some: Fighters, states: Sequence[str], *amounts: Array) -> Array:
    """Call `rule(*states, *amounts)`, which changes the states in place, on a list of distinct fighters.

    Whole arrays are far quicker than their entries, so a long list is filled out with amounts of 0, which
    must change nothing.
    """
    troop = some.troop
    if len(amounts[0]) < max(_LONG_LIST, _WIDE_SHARE * troop.size * troop.width):
        values = [getattr(some, state) for state in states]
        result = rule(*values, *amounts)
        for state, value in zip(states, values, strict=True):
            setattr(some, state, value)
        return result
    spread = [np.zeros((troop.size, troop.width), each.dtype) for each in amounts]
    for whole, each in zip(spread, amounts, strict=True):
        some.write(whole, each)
    return rule(*map(troop.stored, states), *spread)


def going_round(turns: int, length: Array) -> Array:
    """`turn % length` for each of the turns, without the cost of a division. A length of 0 counts as 1."""
    place = np.zeros((turns, len(length)), np.int16)
    for turn in range(1, turns):
        following = place[turn - 1] + 1
        np.multiply(following, following < length, out=place[turn])
    return place


def times_round(place: Array, turns: Array, length: Array) -> Array:
    """How many of `turns` come to that place, going round a line of `length`."""
    laps, remainder = divide(turns, length + (length == 0))
    times: Array = laps + (place < remainder)
    return times


def lap(goes_round: Array, length: Array, turns: int) -> int:
    """`apart`, where some lanes go round a line: nobody comes up again before the whole line has."""
    return int(choose(goes_round, length, turns).min())
