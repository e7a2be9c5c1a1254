"""Many lanes, few cases: what is slow to work out is worked out once for each distinct case."""

from collections.abc import Callable

import numpy as np

from sim.lanes.arrays import Array, integer_type, lane_numbers

# A table with a cell for every possible case is quick up to this size.
_MOST_CELLS = 2**15 - 1


def tabulated(function: Callable[..., int], *arguments: Array) -> Array:
    """`function` of each lane's arguments, which it is given as plain numbers. Its results fit 16 bits."""
    case, cells = np.zeros((), np.int16), 1
    for argument in (each for each in arguments if each.ndim):
        lowest = int(argument.min())
        if (span := int(argument.max()) - lowest + 1) > 1:
            if cells * span > _MOST_CELLS:
                case, cells = _renumbered(case, cells)
            cells *= span
            case = case * integer_type(cells)(span) + (argument - lowest if lowest else argument)
    if cells == 1:
        return np.asarray(function(*(argument.flat[0].item() for argument in arguments)), np.int16)
    case, cells = _renumbered(case, cells)
    lanes = np.empty(cells, np.intp)  # one of each case
    lanes[case] = lane_numbers(len(case))
    examples = (argument.take(lanes, mode="clip").tolist() for argument in arguments)
    return np.fromiter(map(function, *examples), np.int16, cells).take(case)


def _renumbered(case: Array, cells: int) -> tuple[Array, int]:
    """The cases that occur, numbered from 0, and how many they are."""
    if cells > max(_MOST_CELLS, case.size):
        found, numbers = np.unique(case, return_inverse=True)
        return numbers, len(found)
    occurs = np.bincount(case.ravel(), minlength=cells) > 0
    numbers = occurs.cumsum(dtype=integer_type(cells)) - 1
    return numbers.take(case), int(numbers[-1]) + 1
