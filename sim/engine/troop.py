"""Fighters across lanes, arranged so that a rule reads as if it were about one fighter.

A `Troop` stores the fighters of one sort. A `Fighters` view picks some of them, and its attributes
read and write their entries: `hero.hp = hero.hp - damage` does so in every lane of the view.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import Any, Generic, NamedTuple, Self, TypeVar

import numpy as np

from sim.dice.notation import Dice
from sim.engine.arrays import Array, Number, Subset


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


class State(_Field):
    """A number or flag that changes. It starts at `start`, or at the stat of that name.

    What is read may be the stored row itself, which a later write changes.
    """

    def __init__(self, start: str | int | bool = 0) -> None:
        self.start = start

    def __get__(self, view: "Fighters", owner: type) -> Array:
        return view.read(view.troop.state[self.name])

    def __set__(self, view: "Fighters", value: Number) -> None:
        view.write(view.troop.state[self.name], value)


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
        return array.take(self._flat) if self._rows is None else array[self._rows]

    def write(self, array: Array, value: Number) -> None:
        if self._rows is None:
            array.reshape(-1)[self._flat] = value
        else:
            array[self._rows] = value

    def within(self, subset: Subset) -> Self:
        slot = subset.of(self.slot) if isinstance(self.slot, np.ndarray) else self.slot
        return type(self)(self.troop, slot, subset.lane)

    def where(self, mask: Array) -> Self:
        return self.within(Subset(mask))

    def part(self, span: slice) -> Self:
        """A stretch of a view that `within` or `where` gave."""
        assert self.lane is not None
        slot = self.slot[span] if isinstance(self.slot, np.ndarray) else self.slot
        return type(self)(self.troop, slot, self.lane[span])

    def look_up(self, column: Array, *indices: Number) -> Array:
        """Entries of a stat's column, whose last axis is the profile unless all profiles agree."""
        if not any(isinstance(index, np.ndarray) for index in indices):
            row: Array = column[indices]
            return row[0] if len(row) == 1 else row.take(self._profile)
        flat: Number = 0 if column.shape[-1] == 1 else self._profile
        for index, stride in zip(indices, column.strides, strict=False):
            flat = flat + index * np.intp(stride // column.itemsize)
        return column.take(flat)

    @cached_property
    def _flat(self) -> Array:
        lane = self.troop.lanes if self.lane is None else self.lane
        return lane if self.troop.size == 1 else lane + self.slot * np.intp(len(self.troop.lanes))

    @cached_property
    def _profile(self) -> Array:
        profiles = self.troop.profiles
        chosen = profiles.take(self.slot) if profiles.ndim == 1 else self.read(profiles)
        return chosen.astype(np.intp)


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


@cache
def _fields(view: type[Fighters], kind: type[_Field]) -> list[Any]:
    return [field for base in view.__mro__ for field in vars(base).values() if isinstance(field, kind)]


class Troop(Generic[View]):
    """The fighters of one sort in a batch. Each of the `lineups` fills `trials` lanes in a row."""

    def __init__(
        self, view: type[View], number: int, lineups: Sequence[Lineup], trials: int, dice: dict[Dice, int]
    ) -> None:
        """`dice` numbers the dice expressions of the whole batch, and gains this troop's."""
        self.view, self.number = view, number
        known: dict[Any, int] = {}
        numbers = [known.setdefault(entry.profile, len(known)) for lineup in lineups for entry in lineup]
        copies = [entry.copies for lineup in lineups for entry in lineup]
        by_lineup = np.repeat(np.array(numbers, np.int32), copies).reshape(len(lineups), -1)
        self.size: int = by_lineup.shape[1]
        self.slots = np.arange(self.size, dtype=np.int16)[:, None]
        self.lanes = np.arange(len(lineups) * trials)
        # (slot,) if every lane has the same lineup, else (slot, lane)
        alike = (by_lineup == by_lineup[0]).all()
        self.profiles: Array = by_lineup[0] if alike else by_lineup.T.repeat(trials, axis=1)
        self.columns = {
            field.name: _column([getattr(profile, field.name) for profile in known], dice)
            for field in (_fields(view, Stat) + _fields(view, StatTable) if known else [])
        }
        self.state: dict[str, Array] = {}
        self._dtype: type[np.integer[Any]] = np.int64

    @property
    def largest_stat(self) -> int:
        return max((int(np.abs(column).max()) for column in self.columns.values()), default=0)

    def muster(self, dtype: type[np.integer[Any]]) -> None:
        """Settle on the batch's integer type, and put everyone in their starting state."""
        self._dtype = dtype
        for name, column in self.columns.items():
            self.columns[name] = column if column.dtype == bool else column.astype(dtype)
        self._reset(State)

    def start_round(self) -> None:
        self._reset(RoundState)

    def _reset(self, kind: type[State]) -> None:
        for field in _fields(self.view, kind) if self.size else []:
            start = getattr(self.everyone, field.start) if isinstance(field.start, str) else field.start
            dtype = bool if isinstance(start, bool) else self._dtype
            self.state[field.name] = np.full((self.size, len(self.lanes)), start, dtype)

    def keep(self, lanes: Array) -> None:
        """Drop all other lanes. Call it between rounds."""
        for field in _fields(self.view, State) if self.size else []:
            if not isinstance(field, RoundState):
                self.state[field.name] = self.state[field.name].take(lanes, axis=1)
        if self.profiles.ndim == 2:
            self.profiles = self.profiles.take(lanes, axis=1)
        self.lanes = self.lanes[: len(lanes)]

    def has(self, stat: str) -> bool:
        """Whether anyone in the batch has that stat other than 0: if not, its rule can be skipped."""
        return bool(self.size and self.columns[stat].any())

    def most(self, stat: str) -> int:
        return int(self.columns[stat].max())

    @property
    def everyone(self) -> View:
        return self.view(self)

    def at(self, slot: Number) -> View:
        return self.view(self, slot if self.size > 1 else 0)

    def __iter__(self) -> Iterator[View]:
        return (self.view(self, slot) for slot in range(self.size))


def _column(values: list[Any], dice: dict[Dice, int]) -> Array:
    column = _padded(values, dice)
    if (column == column[0]).all():
        column = column[:1]
    return np.ascontiguousarray(np.moveaxis(column, 0, -1))


def _padded(values: Sequence[Any], dice: dict[Dice, int]) -> Array:
    """Nested tuples of uneven lengths as one array, filled out with zeros."""
    if isinstance(values[0], Dice):
        return np.array([dice.setdefault(value, len(dice)) for value in values])
    if not isinstance(values[0], tuple):
        return np.array(values)
    entries = _padded([entry for value in values for entry in value], dice)
    lengths = np.array([len(value) for value in values])
    padded = np.zeros((len(values), lengths.max(), *entries.shape[1:]), entries.dtype)
    padded[np.arange(lengths.max()) < lengths[:, None]] = entries
    return padded
