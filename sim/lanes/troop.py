"""A troop stores the fighters of one sort, across lanes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from sim.lanes.arrays import Array, Number, integer_type, keep_lanes
from sim.lanes.columns import Columns


class Entry(NamedTuple):
    """`copies` fighters alike. The profile is a `Profile` of the troop's view."""

    name: str
    profile: Any
    copies: int = 1


Lineup = tuple[Entry, ...]


def heads(lineup: Lineup) -> int:
    return sum(entry.copies for entry in lineup)


class _View(Protocol):
    """What a troop needs of the class of its views."""

    states: ClassVar[dict[str, Any]]

    def __init__(self, troop: Any, slot: Number | None = None, lane: Array | None = None) -> None: ...


View = TypeVar("View", bound=_View)


class Troop(Generic[View]):
    """The fighters of one sort in a batch. Each of the `lineups` fills `trials` lanes in a row.

    A lineup shorter than the longest ends with absent fighters, who have its stats and take no part.
    """

    columns: Columns

    def __init__(self, view: type[View], number: int, lineups: Sequence[Lineup], trials: int) -> None:
        self.view, self.number = view, number
        known: dict[Any, int] = {}
        numbers = [known.setdefault(entry.profile, len(known)) for lineup in lineups for entry in lineup]
        copies = [entry.copies for lineup in lineups for entry in lineup]
        sizes = np.array([heads(lineup) for lineup in lineups], np.int16)
        self.profiles = list(known)
        self.size = int(sizes.max())
        listed = np.arange(self.size) < sizes[:, None]
        by_lineup = np.zeros(listed.shape, integer_type(len(known)))
        by_lineup[listed] = np.repeat(numbers, copies) if numbers else 0
        by_lineup = np.where(listed, by_lineup, by_lineup[sizes.argmax()])
        self.heads = None if listed.all() else sizes.repeat(trials)  # (lane,)
        self.width = len(lineups) * trials
        self.slots = np.arange(self.size, dtype=np.int16)[:, None]
        self._by_lineup = by_lineup
        self._lanes_each = np.full(len(lineups), trials)  # by lineup: its lanes, which stay side by side
        self._columns: dict[str, tuple[Array, bool]] = {}
        # A state's array is made when it is first used, so that rules out of play cost nothing.
        self._state: dict[str, Array] = {}
        self._most: dict[str, int] = {}
        self._views: dict[int | None, View] = {}

    def muster(self, dice: Mapping[Any, int], integer: type[np.integer[Any]]) -> None:
        """Take the batch's numbering of dice, and its integer type."""
        self.columns, self._integer = Columns(self.profiles, dice, integer), integer
        self._columns, self._views = {}, {}

    def column(self, stat: str) -> tuple[Array, bool]:
        """A stat, and whether its last axis is the slot. That is so if all lineups agree on it, and it is far
        quicker to read than one whose last axis is the profile."""
        if stat not in self._columns:
            known: dict[Any, int] = {}
            values = np.array([known.setdefault(getattr(each, stat), len(known)) for each in self.profiles])
            listed, column = values[self._by_lineup], self.columns[stat]
            by_slot = len(known) > 1 and bool((listed == listed[0]).all())
            self._columns[stat] = column.take(self._by_lineup[0], axis=-1) if by_slot else column, by_slot
        return self._columns[stat]

    @cached_property
    def profile_numbers(self) -> Array:
        """(slot, lane)"""
        return self.by_lane(np.arange(len(self.profiles), dtype=self._by_lineup.dtype), slice(None))

    def by_lane(self, by_profile: Array, slots: slice | int) -> Array:
        """The value for whoever is in those slots, in each lane."""
        return by_profile.take(self._by_lineup.T[slots]).repeat(self._lanes_each, axis=-1)

    def stored(self, name: str) -> Array:
        """A state's own (slot, lane) array, which later writes of this round change. Views give copies."""
        if name not in self._state:
            start = self.view.states[name].start
            values = getattr(self.everyone, start) if isinstance(start, str) else start
            dtype = bool if np.asarray(values).dtype == bool else self._integer
            self._state[name] = np.full((self.size, self.width), values, dtype)
        return self._state[name]

    def end_round(self) -> None:
        self._state = {name: each for name, each in self._state.items() if self.view.states[name].lasts}

    def keep(self, lanes: Array) -> None:
        """Drop all but those lanes, which are in rising order. Call it between rounds."""
        self._state = {name: keep_lanes(array, lanes) for name, array in self._state.items()}
        self.width = len(lanes)
        self.heads = None if self.heads is None else keep_lanes(self.heads, lanes)
        if len(self._by_lineup) > 1:
            self._lanes_each = np.diff(lanes.searchsorted(self._lanes_each.cumsum()), prepend=0)
            self._views = {}
            vars(self).pop("profile_numbers", None)

    def has(self, stat: str) -> bool:
        """Whether anyone in the batch has that stat other than 0: if not, its rule can be skipped."""
        return self.most(stat) > 0

    def most(self, stat: str) -> int:
        if stat not in self._most:
            self._most[stat] = int(abs(self.columns[stat]).max()) if self.size else 0
        return self._most[stat]

    @property
    def everyone(self) -> View:
        return self._fixed_view(None)

    def in_lanes(self, lanes: Array | None) -> View:
        """Everyone, in those lanes only."""
        return self.view(self, None, lanes)

    def listed(self, slot: Number, lane: Array | None) -> View:
        """A list of fighters."""
        return self.view(self, slot, lane)

    def at(self, slot: Number, lane: Array | None = None) -> View:
        """One fighter in each lane, or in each of those."""
        if lane is not None:
            return self.listed(slot, lane)
        if self.size > 1 and isinstance(slot, np.ndarray):
            return self.view(self, slot)
        return self._fixed_view(int(slot) if self.size > 1 else 0)

    def __iter__(self) -> Iterator[View]:
        return map(self._fixed_view, range(self.size))

    def _fixed_view(self, slot: int | None) -> View:
        """Kept, with the stats that it has looked up."""
        if slot not in self._views:
            self._views[slot] = self.view(self, slot)
        return self._views[slot]
