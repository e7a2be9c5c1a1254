"""Small array operations over lanes, each in the form that numpy runs fastest.

Lanes are always the last axis. A value that is the same in every lane may be a numpy scalar.
"""

from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Number: TypeAlias = Array | int

# Up to this many rows, comparing with every row is quicker than building an index.
_FEW_ROWS = 16


def integer_type(magnitude: int) -> type[np.signedinteger[Any]]:
    """The narrowest type that holds plus and minus `magnitude`."""
    return np.int16 if magnitude < 2**15 else np.int32 if magnitude < 2**31 else np.int64


_LANE_NUMBERS = np.arange(2**19)


def lane_numbers(width: int) -> Array:
    return _LANE_NUMBERS[:width] if width <= len(_LANE_NUMBERS) else np.arange(width)


def keep_lanes(array: Array, lanes: Array) -> Array:
    # The lanes are in range, and "clip" is the mode that checks them at least cost.
    return array.take(lanes, axis=-1, mode="clip")


def into_first(operation: np.ufunc, spare: Array, other: Array) -> Array:
    """Writes over `spare` if the result fits there: a new large array costs more than the arithmetic."""
    fits = spare.flags.owndata and other.shape == spare.shape[spare.ndim - other.ndim :]
    result: Array = operation(spare, other, out=spare if fits else None)
    return result


def flat_index(row: Number, lane: Array, width: int) -> Array:
    """Where those entries are in a flattened (row, lane) array."""
    return into_first(np.add, np.multiply(row, width, dtype=np.intp), lane)


def anyone(mask: Array) -> Array:
    """For each lane, whether the mask is true in any slot."""
    return np.asarray(mask[0] if len(mask) == 1 else mask.any(axis=0))


def entries_of(mask: Array) -> Array:
    """`np.flatnonzero`, at a fifth of its cost on a short list."""
    return mask.ravel().nonzero()[0]


def everywhere(mask: Array) -> bool:
    """`mask.all()`, likewise."""
    return bool(np.count_nonzero(mask) == mask.size)


def choose(mask: Array, if_true: Number, if_false: Number) -> Array:
    """`np.where` for integers, at a tenth of its cost."""
    chosen: Array = if_false + (if_true - if_false) * mask
    return chosen


def positive(values: Array) -> Array:
    """The values, raised to 0."""
    raised: Array = np.maximum(values, np.zeros(values.shape, values.dtype))  # far quicker than against one 0
    return raised


def at_least(values: Array, floor: int) -> Array:
    return positive(values - floor) + floor


def at_most(values: Array, ceiling: Number) -> Array:
    return values - positive(np.subtract(values, ceiling))


def divide(dividend: Array, divisor: Array) -> tuple[Array, Array]:
    """`divmod` for a dividend of 0 or more. Floats are exact here, and far quicker than integers."""
    quotient = (dividend / divisor.astype(np.float32)).astype(np.result_type(dividend, divisor))
    return quotient, dividend - quotient * divisor


def running_total(counts: Array) -> Array:
    """`np.cumsum` down the first axis, which numpy itself does one lane at a time."""
    totals = counts.astype(np.int16 if counts.dtype == bool else counts.dtype)
    for row in range(1, len(totals)):
        totals[row] += totals[row - 1]
    return totals


class Queue:
    """Those who stand, in listed order. `counts` (slot, lane) says how many stand in each slot."""

    def __init__(self, counts: Array) -> None:
        self._counts = counts.copy()
        self.ends = running_total(counts)
        self.length: Array = self.ends[-1]

    @cached_property
    def ranks(self) -> Array:
        """The place in the queue, from 0, of the first who stands in each slot."""
        ranks: Array = self.ends - self._counts
        return ranks

    def slot_at(self, rank: Array, only: "Subset | None" = None) -> Array:
        """The slot of the one at each place, or at `only` those. Past the end it is some valid slot."""
        if only is not None:
            return only.of(self.slot_at(rank))
        if len(self.ends) > _FEW_ROWS:
            return self.slot_in(slice(None), rank)
        slot = np.zeros(np.broadcast_shapes(rank.shape, self.length.shape), np.int8)
        for end in self.ends[:-1]:
            slot += (end <= rank).view(np.int8)
        return slot.astype(np.int16)

    def slot_in(self, lanes: Array | slice, rank: Array) -> Array:
        """The same, for a place in each of those lanes."""
        slots, starts = self._spelled_out
        return slots.take(starts[lanes] + rank, mode="clip")

    @cached_property
    def _spelled_out(self) -> tuple[Array, Array]:
        """Every lane's queue end to end, and where each begins."""
        size, lanes = self._counts.shape
        slots = np.tile(np.arange(size, dtype=np.int16), lanes).repeat(self._counts.T.ravel())
        return np.append(slots, np.int16(0)), np.cumsum(self.length) - self.length


def first_true(mask: Array) -> Array:
    """For each lane, the first true slot, or else the last slot. `argmax` goes one lane at a time."""
    if not (last := len(mask) - 1):
        return np.zeros(mask.shape[1], np.int16)
    ahead = np.arange(last, -1, -1, dtype=np.min_scalar_type(last))[:, None]
    return np.asarray(last - (mask.view(np.uint8) * ahead).max(axis=0).astype(np.int16))


class Frontier:
    """Follows the first true slot of each lane in a (slot, lane) mask whose entries only turn false."""

    def __init__(self, occupied: Array) -> None:
        self._occupied, self._width = occupied, occupied.shape[1]
        if len(occupied) > _FEW_ROWS:
            self._last = len(occupied) - 1 - first_true(occupied[::-1])
            self._first = np.minimum(first_true(occupied), self._last)

    def first(self, wanted: Array) -> tuple[Array, Array]:
        """The first true slot, and the `wanted` lanes that have one."""
        if len(self._occupied) <= _FEW_ROWS:
            return first_true(self._occupied), wanted & anyone(self._occupied)
        found = np.zeros_like(wanted)
        lanes = entries_of(wanted)
        while lanes.size:
            slots = self._first.take(lanes)
            here = self._occupied.take(slots.astype(np.intp) * self._width + lanes)
            found[lanes] = here
            lanes = lanes.compress(~here & (slots < self._last.take(lanes)))
            self._first[lanes] += 1
        return self._first.copy(), found


class Subset:
    """The true entries of a (lane,) or (row, lane) mask, so that a rare event costs only where it happens."""

    def __init__(self, mask: Array) -> None:
        self._size, self._index = mask.size, entries_of(mask)
        self._rows, self._width = len(mask) if mask.ndim > 1 else 1, int(mask.shape[-1])
        self.lane = self._index
        if mask.size > mask.shape[-1]:
            self.lane = self._by_row(self.row_starts[:-1])
            np.subtract(self._index, self.lane, out=self.lane)
        self._lanes: tuple[Array | None, Array] = None, self.lane

    def __len__(self) -> int:
        return len(self._index)

    @property
    def row_starts(self) -> Array:
        """Where each row starts in the flattened mask, and where the last one ends."""
        return np.arange(self._rows + 1) * self._width

    @cached_property
    def bounds(self) -> Array:
        """Entries bounds[r] to bounds[r + 1] are those of row r."""
        return self.positions(self.row_starts)

    def of(self, values: Array) -> Array:
        """Those entries of any array that broadcasts to the mask."""
        if values.ndim == 0 or values.size == 1 < self._size:
            only: Array = values.flat[0]
            return only
        if values.size == self._size:
            return values.take(self._index, mode="clip")
        if values.size == values.shape[-1]:
            return keep_lanes(values.ravel(), self.lane)
        return self._by_row(values)

    def lanes_of(self, lanes: Array) -> Array:
        """Where the mask's columns are those lanes. The result is kept: strikers and targets share theirs."""
        if self._lanes[0] is not lanes:
            self._lanes = lanes, keep_lanes(lanes, self.lane)
        return self._lanes[1]

    def positions(self, entries: Array) -> Array:
        """Where the subset reaches each of those entries of the flattened mask."""
        return self._index.searchsorted(entries)

    def _by_row(self, values: Array) -> Array:
        return values.ravel().repeat(self.bounds[1:] - self.bounds[:-1])
