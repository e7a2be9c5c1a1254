"""Views of a troop's fighters, so that a rule reads as if it were about one fighter.

A view picks some of them, and its attributes read and write their entries: `hero.hp -= damage` does so
in every lane of the view.
"""

from collections import namedtuple
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, TypeVarTuple, cast

import numpy as np

from sim.lanes.arrays import Array, Number, Subset, flat_index, integer_type, keep_lanes, lane_numbers
from sim.lanes.troop import Troop

# What happens in less than this share of the lanes is played in those alone.
_RARE = 0.5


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

    lasts = True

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

    lasts = False


class Fighters:
    """A view of a troop: everyone, one slot, a slot for each lane, or a list of (slot, lane).

    A view is good for one round. Where it names a fighter twice, both writes must agree.
    """

    # A named tuple of the view's stats, for one creature.
    Profile: ClassVar[Any]
    states: ClassVar[dict[str, Any]] = {}

    troop: Troop[Any]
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

    def __init__(self, troop: Troop[Any], slot: Number | None = None, lane: Array | None = None) -> None:
        rows = slice(None) if slot is None else None if isinstance(slot, np.ndarray) else int(slot)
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

    @property
    def lanes(self) -> Array | slice:
        """What picks its entries from an array by lane."""
        return slice(None) if self.lane is None else self.lane

    def read(self, array: Array) -> Array:
        """A copy of this view's entries of a (slot, lane) array."""
        if self._rows is None:
            return array.take(self._flat, mode="clip")
        return array[self._rows].copy() if self.lane is None else keep_lanes(array[self._rows], self.lane)

    def write(self, array: Array, value: Number) -> None:
        if self._rows is None:
            array.reshape(-1)[self._flat] = value
        elif isinstance(self._rows, int):
            array[self._rows][self.lanes] = value
        else:
            array[:, self.lanes] = value

    def folded(self, operation: np.ufunc, values: Array, start: int) -> Array:
        """(slot, lane): for a list, the values of each fighter's entries, folded into `start`."""
        folded = np.full((self.troop.size, self.troop.width), start, values.dtype)
        operation.at(folded.reshape(-1), self._flat, values)
        return folded

    def times_listed(self) -> Array:
        """(slot, lane)"""
        return self.folded(np.add, np.ones(self.shape, np.int16), 0)

    @property
    def shape(self) -> tuple[int, ...]:
        """That of the arrays that it reads."""
        lanes = self.troop.width if self.lane is None else len(self.lane)
        return (*np.shape(self.slot)[:-1], lanes)

    def within(self, subset: Subset) -> Self:
        slot = subset.of(self.slot) if isinstance(self.slot, np.ndarray) else self.slot
        return type(self)(self.troop, slot, subset.lane if self.lane is None else subset.lanes_of(self.lane))

    def where(self, mask: Array) -> Self:
        return self.within(Subset(mask))

    def part(self, span: slice) -> Self:
        """A stretch of a view that `within` or `where` gave."""
        assert self.lane is not None
        slot = self.slot[span] if isinstance(self.slot, np.ndarray) else self.slot
        part = type(self)(self.troop, slot, self.lane[span])
        vars(part)["_flat"] = self._flat[span]
        return part

    def look_up(self, stat: str, *indices: Number) -> Array:
        column, by_slot = self.troop.column(stat)
        if column.size == 1:
            only: Array = column.flat[0]
            return only
        if np.ndarray not in map(type, indices):
            row: Array = column[indices]
            if len(row) > 1 and not by_slot and self._rows is not None and self.lane is None:
                return self.troop.by_lane(row, self._rows)
            return row[0] if len(row) == 1 else row.take(self.slot if by_slot else self._profile, mode="clip")
        narrow = integer_type(column.size)
        flat: Number = (
            0 if column.shape[-1] == 1 else np.asarray(self.slot if by_slot else self._profile, narrow)
        )
        for index, stride in zip(indices, column.strides, strict=False):
            flat = flat + index * narrow(stride // column.itemsize)
        return column.take(flat, mode="clip")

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
Facts = TypeVarTuple("Facts")


def narrowed(mask: Array, *facts: *Facts) -> tuple[Array, *Facts]:
    """A mask by lane, with arrays and views of those lanes. If few are true, all become lists of those."""
    if not 0 < np.count_nonzero(mask) < _RARE * len(mask):
        return mask, *facts
    few, each_fact = Subset(mask), cast(tuple[Any, ...], facts)
    lists = (each.within(few) if hasattr(each, "within") else few.of(each) for each in each_fact)
    return cast("tuple[Array, *Facts]", (np.ones(len(few), bool), *lists))
