"""Fighters across lanes, arranged so that a rule reads as if it were about one fighter.

A `Troop` stores the fighters of one sort. A `Fighters` view picks some of them, and its attributes
read and write their entries: `hero.hp = hero.hp - damage` does so in every lane of the view.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple, Self, TypeVar

import numpy as np

from sim.dice.notation import Dice
from sim.lanes.arrays import Array, Number, Subset, integer_type, keep_lanes, lane_numbers
from sim.lanes.columns import Columns


class Entry(NamedTuple):
    """`copies` fighters alike. The profile has an attribute for each `Stat` of the troop's view."""

    name: str
    profile: Any
    copies: int = 1


Lineup = tuple[Entry, ...]


class _Field:
    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


class Stat(_Field):
    """A number that never changes in a fight. Dice are read as their row in the fight's sampler."""

    def __get__(self, view: "Fighters", owner: type) -> Array:
        value = view.__dict__[self.name] = view.look_up(view.troop.columns[self.name])
        return value


class StatTable(_Field):
    """A stat with indices, such as one for each attack. Entries that a fighter lacks are 0."""

    def __get__(self, view: "Fighters", owner: type) -> Callable[..., Array]:
        return partial(view.look_up, view.troop.columns[self.name])


class State:
    """A number or flag that changes. It starts at `start`, or at the stat of that name.

    What is read may be the stored row itself, which a later write changes.
    """

    def __init__(self, start: str | int | bool = 0) -> None:
        self.start = start

    def __get__(self, view: "Fighters", owner: type) -> Array:
        troop = view.troop
        return view.read(troop.state[self] if self in troop.state else troop.begin(self))

    def __set__(self, view: "Fighters", value: Number) -> None:
        troop = view.troop
        view.write(troop.state[self] if self in troop.state else troop.begin(self), value)


class RoundState(State):
    """State that goes back to its start as each round begins."""


class Fighters:
    """A view of a troop: everyone, one slot, a slot for each lane, or a list of (slot, lane).

    A view is good for one round. Where it names a fighter twice, both writes must agree.
    """

    def __init__(self, troop: "Troop[Any]", slot: Number | None = None, lane: Array | None = None) -> None:
        self.troop = troop
        self.troop_number = troop.number
        self.slot: Number = troop.slots if slot is None else slot
        self.lane = lane
        self._rows: slice | int | None = None
        if lane is None and not isinstance(slot, np.ndarray):
            self._rows = slice(None) if slot is None else int(slot)

    def read(self, array: Array) -> Array:
        """This view's entries of a (slot, lane) array."""
        return array.take(self._flat, mode="wrap") if self._rows is None else array[self._rows]

    def write(self, array: Array, value: Number) -> None:
        if self._rows is None:
            array.reshape(-1)[self._flat] = value
        else:
            array[self._rows] = value

    def within(self, subset: Subset) -> Self:
        slot = subset.of(self.slot) if isinstance(self.slot, np.ndarray) else self.slot
        return type(self)(
            self.troop, slot, subset.lane if self.lane is None else keep_lanes(self.lane, subset.lane)
        )

    def where(self, mask: Array) -> Self:
        return self.within(Subset(mask))

    def part(self, span: slice) -> Self:
        """A stretch of a view that `within` or `where` gave."""
        assert self.lane is not None
        slot = self.slot[span] if isinstance(self.slot, np.ndarray) else self.slot
        return type(self)(self.troop, slot, self.lane[span])

    def look_up(self, column: Array, *indices: Number) -> Array:
        """Entries of a stat's column, whose last axis is the profile unless all profiles agree."""
        if column.size == 1:
            only: Array = column.flat[0]
            return only
        if np.ndarray not in map(type, indices):
            row: Array = column[indices]
            return row[0] if len(row) == 1 else row.take(self._profile, mode="wrap")
        narrow = integer_type(column.size)
        flat: Number = 0 if column.shape[-1] == 1 else self._profile.astype(narrow)
        for index, stride in zip(indices, column.strides, strict=False):
            flat = flat + index * narrow(stride // column.itemsize)
        return column.take(flat, mode="wrap")

    @cached_property
    def _flat(self) -> Array:
        lane = lane_numbers(self.troop.width) if self.lane is None else self.lane
        return lane if self.troop.size == 1 else lane + self.slot * np.intp(self.troop.width)

    @cached_property
    def _profile(self) -> Array:
        numbers = self.troop.profile_numbers
        return (
            numbers.take(self.slot, mode="wrap") if numbers.ndim == 1 else self.read(numbers).astype(np.intp)
        )


class Combatant(Fighters):
    """What the engine needs to know of a party member."""

    full_life = Stat()
    standing = State(True)
    fled = State(False)

    @property
    def life(self) -> Array:
        """What is left of `full_life`: 0 exactly when he is down."""
        raise NotImplementedError


View = TypeVar("View", bound=Fighters)


class Troop(Generic[View]):
    """The fighters of one sort in a batch. Each of the `lineups` fills `trials` lanes in a row."""

    columns: Columns

    def __init__(self, view: type[View], number: int, lineups: Sequence[Lineup], trials: int) -> None:
        self.view, self.number = view, number
        known: dict[Any, int] = {}
        numbers = [known.setdefault(entry.profile, len(known)) for lineup in lineups for entry in lineup]
        copies = [entry.copies for lineup in lineups for entry in lineup]
        by_lineup = np.repeat(np.array(numbers, integer_type(len(known))), copies).reshape(len(lineups), -1)
        self.profiles = list(known)
        self.size: int = by_lineup.shape[1]
        self.width = len(lineups) * trials
        self.slots = np.arange(self.size, dtype=np.int16)[:, None]
        # (slot,) if every lane has the same lineup, else (slot, lane)
        alike = (by_lineup == by_lineup[0]).all()
        self.profile_numbers: Array = (
            by_lineup[0].astype(np.intp) if alike else by_lineup.T.repeat(trials, axis=1)
        )
        # A state's array is made when it is first used, so that rules out of play cost nothing.
        self.state: dict[State, Array] = {}
        self._most: dict[str, int] = {}
        self._views: dict[int | None, View] = {}

    def muster(self, dice: Mapping[Dice, int], integer: type[np.integer[Any]]) -> None:
        """Take the batch's numbering of dice, and its integer type."""
        self.columns, self._integer = Columns(self.profiles, dice, integer), integer

    def begin(self, state: State) -> Array:
        start = getattr(self.everyone, state.start) if isinstance(state.start, str) else state.start
        dtype = bool if isinstance(start, bool) else self._integer
        self.state[state] = np.full((self.size, self.width), start, dtype)
        return self.state[state]

    def end_round(self) -> None:
        self.state = {state: array for state, array in self.state.items() if type(state) is State}

    def keep(self, lanes: Array) -> None:
        """Drop all other lanes. Call it between rounds."""
        self.state = {state: keep_lanes(array, lanes) for state, array in self.state.items()}
        self.width = len(lanes)
        if self.profile_numbers.ndim == 2:
            self.profile_numbers = keep_lanes(self.profile_numbers, lanes)
            self._views = {}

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

    def at(self, slot: Number) -> View:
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
