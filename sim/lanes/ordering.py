"""Putting the fighters of each lane in an order: as listed, by a key, or at random."""

from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from sim.lanes.arrays import Array, Queue, Subset, entries_of, first_true, flat_index, lane_numbers

# A fighter is sorted as one word: whether he is left out, then his key, then his slot.
_SLOT_BITS, _KEY_BITS = 9, 22
_LEFT_OUT = np.uint32(1 << (_SLOT_BITS + _KEY_BITS))
HIGHEST_KEY = 2**_KEY_BITS - 1
# Comparing whole rows is quicker than sorting each lane, up to this many rows and with this many lanes a row.
_FEW_ROWS, _LANES_A_ROW = 32, 150


class Sorted:
    """The `members` (slot, lane) by rising key, as listed among equals. Keys run from 0 to HIGHEST_KEY."""

    def __init__(self, members: Array, keys: Array) -> None:
        self._words = ~members * _LEFT_OUT
        self._words |= keys.astype(np.uint32, copy=False) << _SLOT_BITS
        self._words |= np.arange(len(members), dtype=np.uint32)[:, None]
        self.length: Array = members.sum(axis=0, dtype=np.int16)

    @cached_property
    def slots(self) -> Array:
        """(place, lane): the members' slots, then everyone else's."""
        return np.asarray(_sort_lanes(self._words).astype(np.int16) & (2**_SLOT_BITS - 1))

    @cached_property
    def ranks(self) -> Array:
        """The place in the order, from 0, of whoever is in each slot."""
        if len(self._words) <= _FEW_ROWS:
            return np.array(
                [(self._words < row).view(np.int8).sum(axis=0, dtype=np.int8) for row in self._words],
                np.int16,
            )
        ranks = np.empty_like(self.slots)
        np.put_along_axis(ranks, self.slots, np.arange(len(ranks), dtype=np.int16)[:, None], axis=0)
        return ranks

    def slot_at(self, rank: Array, only: Subset | None = None) -> Array:
        """The slot of the one at each place, or at `only` those. Past the end it is some valid slot."""
        width = self.slots.shape[1]
        rank, lane = (rank, lane_numbers(width)) if only is None else (only.of(rank), only.lane)
        return self.slots.take(flat_index(rank, lane, width), mode="clip")


Order = Queue | Sorted


def falling(values: Array) -> Array:
    """Keys that put the highest value first."""
    return np.asarray(HIGHEST_KEY - values.astype(np.int32))


def shuffled(words: Array) -> Array:
    """Keys for a shuffle, from a random 32-bit word for each fighter. Two tie once in four million."""
    return np.asarray(words >> (32 - _KEY_BITS))


def neediest(hurt: Array, life: Array, full_life: Array) -> tuple[Array, Array]:
    """For each lane, the first of the `hurt` with the lowest share of life, and that share, or 2 and more.

    Equal fractions give equal floats, and within the limits on stats unequal ones never do.
    """
    shares = (life + 2 * full_life * ~hurt) / full_life.astype(np.float64)
    lowest = shares.min(axis=0)
    return first_true(shares == lowest), lowest


def _sort_lanes(words: Array) -> Array:
    if len(words) > _FEW_ROWS or words.shape[1] < _LANES_A_ROW * len(words):
        return np.sort(words, axis=0)
    rows = list(words)
    for low, high in _exchanges(len(rows)):
        rows[low], rows[high] = np.minimum(rows[low], rows[high]), np.maximum(rows[low], rows[high])
    return np.array(rows)


@cache
def _exchanges(rows: int) -> list[tuple[int, int]]:
    """The pairs of rows that Batcher's odd-even merge sort compares."""
    return [
        (low, low + gap)
        for run in (2**power for power in range((rows - 1).bit_length()))
        for gap in (run >> halvings for halvings in range(run.bit_length()))
        for first in range(gap % run, rows - gap, 2 * gap)
        for low in range(first, min(first + gap, rows - gap))
        if low // (2 * run) == (low + gap) // (2 * run)
    ]


def in_turns(groups: Array) -> Iterator[Array]:
    """Of a list in which each group's entries are side by side: the first of each, then the second..."""
    follows = np.zeros(len(groups) + 1, bool)  # whether it is of the same group as the one before
    np.equal(groups[1:], groups[:-1], out=follows[1:-1])
    goes_on, entries = follows[1:], entries_of(~follows[:-1])
    while entries.size:
        yield entries
        entries = entries.compress(goes_on.take(entries)) + 1


def places_in_groups(groups: Array, keys: Array) -> Array:
    """Each entry's place in its group, from 0, by rising key. Keys fit 32 bits, and none is below 0."""
    order = np.argsort(groups.astype(np.int64) << 32 | keys, kind="stable")
    sizes = np.bincount(groups)
    places = np.empty_like(order)
    places[order] = lane_numbers(len(order)) - (sizes.cumsum() - sizes).repeat(sizes)
    return places
