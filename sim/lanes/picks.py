"""Fighters picked in turn, such as the targets of a volley. Anyone may be picked any number of times.

The picks of all lanes are one flat list: those of the first turn, then those of the second, and so on.
So a lane with few picks costs little beside one with many.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple

import numpy as np

from sim.lanes.arrays import Array, Subset, choose, divide, lane_numbers
from sim.lanes.views import Fighters, View

_LONG_LIST, _WIDE_SHARE = 100, 0.1


class Picks(NamedTuple, Generic[View]):
    fighter: View
    turns: Array  # where each turn starts in the list, then where the last one ends
    # Nobody is picked twice within this many turns in a row. It only saves time: 1 is always right.
    apart: int = 1

    @property
    def _are_distinct(self) -> bool:
        return self.apart >= len(self.turns) - 1

    def throughout(self, condition: Array) -> Array:
        """Whether the condition holds in every turn in which that fighter is picked."""
        if self._are_distinct:
            return condition
        failures = self.fighter.folded(np.add, (~condition).astype(np.int16), 0)
        return np.asarray(self.fighter.read(failures) == 0)

    def first_best(self, scores: Array, extra: Array) -> tuple[Array, Array]:
        """Over the turns in which that fighter is picked: the best score, and the `extra` of the first."""
        if self._are_distinct:
            return scores, extra
        merit = scores.astype(np.int64) * len(scores) - lane_numbers(len(scores))
        first = -self.fighter.read(self.fighter.folded(np.maximum, merit, merit.min())) % len(scores)
        return scores.take(first), extra.take(first)

    def waves(self, events: Subset | None = None) -> list[slice]:
        """Cut the picks, or `events` from an (event, pick) mask, into stretches that name nobody twice.

        Applied one after the other, they give a fighter his events turn by turn, and in order within a turn.
        """
        cuts = np.append(self.turns[: -1 : self.apart], self.turns[-1])[:, None]
        bounds = cuts if events is None else events.positions(cuts + events.row_starts[:-1])
        stretches = (
            each for starts, ends in pairwise(bounds.tolist()) for each in zip(starts, ends, strict=True)
        )
        return [slice(start, end) for start, end in stretches if start < end]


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
