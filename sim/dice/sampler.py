"""Turning one random 32-bit word into a whole roll, by inverting its cumulative odds.

One word serves however many dice are rolled, and a higher word never gives a lower result, so two
variants of an encounter that roll different dice still share their luck.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sim.dice.notation import Dice
from sim.dice.odds import add_die, success_chances, sum_chances
from sim.lanes.arrays import Array, entries_of, integer_type

WORDS = 2**32
_GUIDE_BITS = 11
_CELL_BITS = 32 - _GUIDE_BITS
_UNSETTLED = -1
# As arrays, which numpy does not have to convert at each use.
_TO_CELL, _TO_ROW = np.array(_CELL_BITS, np.uint32), np.array(_GUIDE_BITS, np.uint32)


class _Row(NamedTuple):
    starts: Array  # the first word that gives each value
    values: Array
    guide: Array  # the value for each run of words with the same top bits, if they all agree


def _row(lowest: int, chances: Array) -> _Row:
    ends = np.maximum.accumulate(np.rint(np.cumsum(chances) * WORDS).astype(np.int64)).clip(0, WORDS)
    ends[-1] = WORDS
    starts = np.concatenate([[0], ends[:-1]])
    possible = ends > starts
    starts, values = starts[possible], np.maximum(lowest + np.flatnonzero(possible), 0)
    cells = np.arange(2**_GUIDE_BITS, dtype=np.int64) << _CELL_BITS
    first = values[np.searchsorted(starts, cells, "right") - 1]
    last = values[np.searchsorted(starts, cells + 2**_CELL_BITS) - 1]
    return _Row(starts, values, np.where(first == last, first, _UNSETTLED).astype(np.int32))


class Sampler:
    """A numbered list of distributions. No result is below 0."""

    def __init__(self, rows: Sequence[_Row]) -> None:
        values = np.concatenate([row.values for row in rows])
        dtype = integer_type(int(values.max()))
        self._values = values.astype(dtype)
        self._starts = np.concatenate([row.starts + number * WORDS for number, row in enumerate(rows)])
        self._guide = np.concatenate([row.guide for row in rows], dtype=dtype)

    def sample(self, rows: Array, words: Array) -> Array:
        """The result that each word gives under the distribution numbered in `rows`."""
        if rows.ndim and rows.shape != words.shape:
            rows, words = np.broadcast_arrays(rows, words)
        cells = words >> _TO_CELL
        if rows.ndim:
            cells += rows.astype(np.uint32) << _TO_ROW
        guide = self._guide if rows.ndim else self._guide[int(rows) << _GUIDE_BITS :]
        results: Array = guide.take(cells, mode="clip")
        unsettled = entries_of(results == _UNSETTLED)
        if unsettled.size:
            keys = (rows.take(unsettled) if rows.ndim else rows) * np.int64(WORDS) + words.take(unsettled)
            results.put(unsettled, self._values.take(self._starts.searchsorted(keys, "right") - 1))
        return results


@lru_cache(maxsize=256)
def _expression_row(dice: Dice) -> _Row:
    return _row(dice.lowest, sum_chances(dice.terms, dice.marked))


def expression_sampler(expressions: Sequence[Dice]) -> Sampler:
    """Row i is expression i."""
    return Sampler([_expression_row(dice) for dice in expressions])


class SignedSampler(Sampler):
    """Row i is expression i, whose results may be below 0."""

    def __init__(self, expressions: Sequence[Dice]) -> None:
        floors = [min(dice.lowest, 0) for dice in expressions]
        super().__init__(
            [_expression_row(dice.plus(-low)) for dice, low in zip(expressions, floors, strict=True)]
        )
        self._floors = np.array(floors, np.int32) if any(floors) else None

    def sample(self, rows: Array, words: Array) -> Array:
        results = super().sample(rows, words).astype(np.int32)
        return results if self._floors is None else np.asarray(results + self._floors.take(rows))


@lru_cache(maxsize=16)
def d6_sampler(rows: int) -> Sampler:
    """Row n is the sum of n d6."""
    sums = [np.ones(1)]
    while len(sums) < rows:
        sums.append(add_die(sums[-1], 6))
    return Sampler([_row(count, chances) for count, chances in enumerate(sums)])


@lru_cache(maxsize=64)
def pool_sampler(rows: int, chance: tuple[int, int], explode: bool = False) -> Sampler:
    """Row n is the number of successes among n dice. The chance is a ratio, as a Fraction is slow to hash."""
    return Sampler([_row(0, success_chances(dice, Fraction(*chance), explode)) for dice in range(rows)])
