"""Profiles turned into columns: one array for each stat, whose last axis is the profile."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from sim.lanes.arrays import Array


class Columns(dict[str, Array]):
    """A column is made when it is first read. If all profiles agree, its last axis has one entry."""

    def __init__(
        self, profiles: Sequence[Any], dice: Mapping[Any, int], integer: type[np.integer[Any]]
    ) -> None:
        """A stat that is a named tuple holds dice, and is stored as its number in `dice`."""
        self._profiles, self._dice, self._integer = profiles, dice, integer

    def __missing__(self, stat: str) -> Array:
        values = [getattr(profile, stat) for profile in self._profiles]
        column = self._padded(values[:1] if values.count(values[0]) == len(values) else values)
        self[stat] = np.ascontiguousarray(column.transpose(*range(1, column.ndim), 0))
        return self[stat]

    def _padded(self, values: Sequence[Any]) -> Array:
        """Nested tuples of uneven lengths as one array, filled out with zeros."""
        if isinstance(values[0], tuple) and type(values[0]) is not tuple:
            return np.array([self._dice[value] for value in values], self._integer)
        if not isinstance(values[0], tuple):
            return np.array(values, bool if isinstance(values[0], bool) else self._integer)
        entries = self._padded([entry for value in values for entry in value])
        lengths = [len(value) for value in values]
        padded = np.zeros((len(values), max(lengths), *entries.shape[1:]), entries.dtype)
        padded[np.arange(max(lengths)) < np.array(lengths)[:, None]] = entries
        return padded
