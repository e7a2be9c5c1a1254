"""Fighters across lanes, arranged so that a rule reads as if it were about one fighter.

A `Troop` stores the fighters of one sort. A `Fighters` view picks some of them, and its attributes
read and write their entries: `hero.hp = hero.hp - damage` does so in every lane of the view.
"""

from collections import namedtuple
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import numpy as np

from sim.lanes.arrays import Array, Number, Subset, flat_index, integer_type, keep_lanes, lane_numbers
from sim.lanes.columns import Columns


class Entry(NamedTuple):
    """`copies` fighters alike. The profile is a `Profile` of the troop's view."""

    name: str
    profile: Any
    copies: int = 1


Lineup = tuple[Entry, ...]


def heads(lineup: Lineup) -> int:
    return sum(entry.copies for entry in lineup)


class _Field:
    def __init__(self, default: object = None) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


class Stat(_Field):
    """A number that never changes in a fight. Dice are read as their row in the fight's sampler."""

    def __get__(self, view: "Fighters", owner: type) -> Array:
        value = view.__dict__[self.name] = view.look_up(self.name)
        return value


class StatTable(_Field):
    """A stat with indices, such as one for each attack. Entries that a fighter lacks are 0."""

    def __get__(self, view: "Fighters", owner: type) -> Callable[..., Array]:
        return partial(view.look_up, self.name)


class State:
    """A number or flag that changes. It starts at `start`, or at the view's attribute of that name.

    What is `carried` goes with a party member from one fight to the next.
    """

    def __init__(self, start: str | int | bool = 0, *, carried: bool = False) -> None:
        self.start, self.carried = start, carried

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, view: "Fighters", owner: type) -> Array:
        return view.read(view.troop.stored(self.name))

    def __set__(self, view: "Fighters", value: Number) -> None:
        view.write(view.troop.stored(self.name), value)


class RoundState(State):
    """State that goes back to its start as each round begins."""


class Fighters:
    """A view of a troop: everyone, one slot, a slot for each lane, or a list of (slot, lane).

    A view is good for one round. Where it names a fighter twice, both writes must agree.
    """

    # A named tuple of the view's stats, for one creature.
    Profile: ClassVar[Any]
    states: ClassVar[dict[str, State]] = {}

    troop: "Troop[Any]"
    troop_number: int
    slot: Number
    lane: Array | None
    _rows: slice | int | None

    def __init_subclass__(cls) -> None:
        declared = {name: field for base in reversed(cls.__mro__) for name, field in vars(base).items()}
        stats = {name: field.default for name, field in declared.items() if isinstance(field, _Field)}
        optional = {name: default for name, default in stats.items() if default is not None}
        names = [*(name for name in stats if name not in optional), *optional]
        make: Any = namedtuple
        cls.Profile = make("Profile", names, defaults=optional.values(), module=cls.__module__)
        cls.Profile.__qualname__ = f"{cls.__qualname__}.Profile"  # where pickle finds it
        cls.states = {name: field for name, field in declared.items() if isinstance(field, State)}

    def __init__(self, troop: "Troop[Any]", slot: Number | None = None, lane: Array | None = None) -> None:
        rows = (
            slice(None)
            if slot is None
            else None
            if lane is not None or isinstance(slot, np.ndarray)
            else int(slot)
        )
        slots = troop.slots if slot is None else slot
        vars(self).update(troop=troop, troop_number=troop.number, slot=slots, lane=lane, _rows=rows)

    if not TYPE_CHECKING:  # mypy would take it that any attribute may be set

        def __setattr__(self, name, value):
            if name not in self.states:
                raise AttributeError(f"{name} is not a state of {type(self).__name__}")
            self.states[name].__set__(self, value)

    @property
    def present(self) -> Array:
        """False for the absent fighters who fill out a short lineup."""
        listed = self.troop.heads
        if listed is None:
            return np.ones((), bool)
        return self.slot < (listed if self.lane is None else keep_lanes(listed, self.lane))

    def read(self, array: Array) -> Array:
        """A copy of this view's entries of a (slot, lane) array."""
        if self._rows is None:
            return array.take(self._flat, mode="wrap")
        return array[self._rows].copy() if self.lane is None else keep_lanes(array, self.lane)

    def write(self, array: Array, value: Number) -> None:
        if self._rows is None:
            array.reshape(-1)[self._flat] = value
        else:
            array[self._rows, slice(None) if self.lane is None else self.lane] = value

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

    def look_up(self, stat: str, *indices: Number) -> Array:
        column, by_slot = self.troop.column(stat)
        if column.size == 1:
            only: Array = column.flat[0]
            return only
        if np.ndarray not in map(type, indices):
            row: Array = column[indices]
            return row[0] if len(row) == 1 else row.take(self.slot if by_slot else self._profile, mode="wrap")
        narrow = integer_type(column.size)
        flat: Number = (
            0 if column.shape[-1] == 1 else np.asarray(self.slot if by_slot else self._profile, narrow)
        )
        for index, stride in zip(indices, column.strides, strict=False):
            flat = flat + index * narrow(stride // column.itemsize)
        return column.take(flat, mode="wrap")

    @cached_property
    def _flat(self) -> Array:
        lane = lane_numbers(self.troop.width) if self.lane is None else self.lane
        return lane if self.troop.size == 1 else flat_index(self.slot, lane, self.troop.width)

    @cached_property
    def _profile(self) -> Array:
        return self.read(self.troop.profile_numbers).astype(np.intp)


class Combatant(Fighters):
    """What the engine needs to know of a party member."""

    full_life = Stat()
    standing = State("present")
    fled = State(False)

    @property
    def life(self) -> Array:
        """What is left of `full_life`: 0 exactly when he is down."""
        raise NotImplementedError


View = TypeVar("View", bound=Fighters)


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
        self._by_lineup, self._lineups = by_lineup, np.arange(len(lineups), dtype=np.int16).repeat(trials)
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
        return keep_lanes(self._by_lineup.T, self._lineups)

    def stored(self, name: str) -> Array:
        """A state's own (slot, lane) array, which later writes of this round change. Views give copies."""
        if name not in self._state:
            start = self.view.states[name].start
            values = getattr(self.everyone, start) if isinstance(start, str) else start
            dtype = bool if np.asarray(values).dtype == bool else self._integer
            self._state[name] = np.full((self.size, self.width), values, dtype)
        return self._state[name]

    def end_round(self) -> None:
        self._state = {
            name: each for name, each in self._state.items() if type(self.view.states[name]) is State
        }

    def keep(self, lanes: Array) -> None:
        """Drop all other lanes. Call it between rounds."""
        self._state = {name: keep_lanes(array, lanes) for name, array in self._state.items()}
        self.width = len(lanes)
        self.heads = None if self.heads is None else keep_lanes(self.heads, lanes)
        if len(self._by_lineup) > 1:
            self._lineups, self._views = keep_lanes(self._lineups, lanes), {}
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

    def in_lanes(self, lanes: Array) -> View:
        """Everyone, in those lanes only."""
        return self.view(self, None, lanes)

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
