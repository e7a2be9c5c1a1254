"""The programs of a batch as tables, so that each lane reads the numbers of its own abilities."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from sim.abilities.program import TESTED_NAMES, Keys, Program
from sim.dice.notation import Dice
from sim.dice.sampler import SignedSampler
from sim.lanes.arrays import Array, Number, integer_type

_MASKS = ("bit", "give", "type", *TESTED_NAMES)
_DICE = ("bonus_damage", "recharge", "damage", "heal", "rounds")


def share_a_name(names: Any, others: Any) -> Array:
    return np.asarray(np.not_equal(names & others, 0))


class Book(dict[str, "Shelf"]):
    def __init__(self, programs: Sequence[Program]) -> None:
        self.programs = programs
        # Past 64 names this is Python's own integer: slow, and still right.
        self.mask_type = np.min_scalar_type((1 << max(program.bits for program in programs)) - 1)
        self._dice = {Dice(): 0}
        for keys in (keys for program in programs for shelf in program.shelves.values() for keys in shelf):
            for key in keys.keys() & _DICE:
                self._dice.setdefault(keys[key], len(self._dice))

    def __missing__(self, name: str) -> "Shelf":
        self[name] = Shelf(self, [program.shelves.get(name, []) for program in self.programs])
        return self[name]

    @cached_property
    def sampler(self) -> SignedSampler:
        return SignedSampler(list(self._dice))

    def array(self, key: str, values: list[Any]) -> Array:
        if key in _MASKS:
            return np.array(values, self.mask_type)
        if key == "salt":
            return np.array(values, np.uint32)
        array = np.array([self._dice[value or Dice()] for value in values] if key in _DICE else values)
        return array.astype(integer_type(abs(array).max())) if array.dtype.kind == "i" else array


class Shelf:
    """Each program's abilities of one sort. Entry n × programs + p is the n-th of program p, if any."""

    def __init__(self, book: Book, by_program: list[list[Keys]]) -> None:
        self._book, self._by_program = book, by_program
        self.depth = max(map(len, by_program))
        self._entries = [each[n] if n < len(each) else {} for n in range(self.depth) for each in by_program]
        self._keys = set[str]().union(*self._entries)
        self._columns: dict[tuple[str, bool], Array] = {}

    def __bool__(self) -> bool:
        return self.depth > 0

    def __contains__(self, key: str) -> bool:
        """If no ability here has a key, its rule can be skipped."""
        return key in self._keys

    def column(self, key: str, presence: bool) -> Array:
        """A key's values, 0 where it is lacking; or whether it is there. One entry, if they all agree."""
        if (key, presence) not in self._columns:
            values = [key in keys if presence else keys.get(key, False) for keys in self._entries]
            real = [value for value, keys in zip(values, self._entries, strict=True) if keys or key == "bit"]
            values = real[:1] if real.count(real[0]) == len(real) else values
            self._columns[key, presence] = np.array(values) if presence else self._book.array(key, values)
        return self._columns[key, presence]

    @cached_property
    def bits(self) -> Array:
        """By program: all of them."""
        return self._book.array("bit", [sum(keys["bit"] for keys in each) for each in self._by_program])

    def nth(self, n: Number, program: Number) -> "Abilities":
        """Of each of those programs. Where there is none, its bit is 0."""
        return Abilities(self, program + n * len(self._by_program))

    def each(self, program: Number) -> Iterator["Abilities"]:
        return (self.nth(n, program) for n in range(self.depth))


class Abilities:
    """A view of a shelf: one ability, or one for each lane or each entry of a list."""

    def __init__(self, shelf: Shelf, index: Number) -> None:
        self.shelf, self.index = shelf, index
        self._read: dict[tuple[str, bool], Any] = {}

    def __getitem__(self, key: str) -> Any:
        return self._look_up(key, False)

    def has(self, key: str) -> Any:
        return self._look_up(key, True)

    def having(self, key: str, mask: Any) -> Any:
        """The mask, less the entries whose ability lacks that key."""
        return mask if self.has(key) is np.True_ else mask & self.has(key)

    def _look_up(self, key: str, presence: bool) -> Any:
        if (key, presence) not in self._read:
            column = self.shelf.column(key, presence)
            self._read[key, presence] = (
                column[0] if len(column) == 1 else column.take(self.index, mode="wrap")
            )
        return self._read[key, presence]
