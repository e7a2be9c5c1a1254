"""The programs of a batch as tables, so that each lane reads the numbers of its own abilities."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from sim.abilities.program import CLAUSES, TESTED_NAMES, Keys, Program
from sim.dice.notation import Dice
from sim.dice.sampler import SignedSampler
from sim.lanes.arrays import Array, Number, Subset, integer_type, keep_lanes, lane_numbers

_MASKS = ("bit", "give", "type", *TESTED_NAMES)
_DICE = ("bonus_damage", "recharge", "damage", "heal", "rounds")


def share_a_name(names: Any, others: Any) -> Array:
    return np.asarray(names & others, bool)


def pick(values: Any, entries: Array) -> Any:
    """Those entries of a list, unless it is one number for all."""
    if not isinstance(values, np.ndarray):
        return values
    return values.flat[0] if values.size == 1 else values.take(entries)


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


class Shelf(set[str]):
    """Each program's abilities of one sort. Entry n × programs + p is the n-th of program p, if any.

    As a set, it has the keys of them all: if no ability here has a key, its rule can be skipped.
    """

    def __init__(self, book: Book, by_program: list[list[Keys]]) -> None:
        self._book, self._by_program = book, by_program
        self._depth = max(map(len, by_program))
        self._entries = [each[n] if n < len(each) else {} for n in range(self._depth) for each in by_program]
        self.update(*self._entries)
        self.conditions = [(key, *key.split()) for key in sorted(self) if key.startswith(CLAUSES)]
        self._columns: dict[str, Array] = {}

    def column(self, key: str) -> Array:
        """A key's values, 0 where it is lacking; with a "?", whether it is there. One entry, if all agree."""
        if key not in self._columns:
            name = key.removesuffix("?")
            values = [keys.get(key, False) if key == name else name in keys for keys in self._entries]
            real = [value for value, keys in zip(values, self._entries, strict=True) if keys or key == "bit"]
            values = real[:1] if real.count(real[0]) == len(real) else values
            self._columns[key] = self._book.array(key, values)
        return self._columns[key]

    @cached_property
    def bits(self) -> Array:
        """By program: all of them."""
        return self._book.array("bit", [sum(keys["bit"] for keys in each) for each in self._by_program])

    def each(self, program: Number) -> Iterator["Abilities"]:
        """The first of each of those programs, then the second... Where there is none, its bit is 0."""
        return (Abilities(self, program + n * len(self._by_program)) for n in range(self._depth))

    @cached_property
    def _bit_table(self) -> Array:
        """(n, program)"""
        bits = self._book.array("bit", [keys.get("bit", 0) for keys in self._entries])
        return bits.reshape(self._depth, -1)

    def among(self, names: Array, program: Number) -> tuple[Array, "Abilities"]:
        """For a list: each entry once for every ability here that is among its names, and that ability."""
        bits = keep_lanes(self._bit_table, program) if isinstance(program, np.ndarray) else self._bit_table
        found = Subset(share_a_name(bits, names))
        firsts = found.of(lane_numbers(self._depth)[:, None] * len(self._by_program))
        return found.lane, Abilities(self, firsts + pick(program, found.lane))


class Abilities(dict[str, Any]):
    """A view of a shelf: one ability, or one for each lane or each entry of a list."""

    def __init__(self, shelf: Shelf, index: Number) -> None:
        self.shelf, self.index = shelf, index

    def __missing__(self, key: str) -> Any:
        column = self.shelf.column(key)
        self[key] = value = column[0] if len(column) == 1 else column.take(self.index, mode="clip")
        return value

    def at(self, entries: Any) -> "Abilities":
        return Abilities(self.shelf, pick(self.index, entries))

    def has(self, key: str) -> Any:
        return self[key + "?"]

    def having(self, key: str, mask: Any) -> Any:
        """The mask, less the entries whose ability lacks that key."""
        has = self.has(key)
        return mask if has is np.True_ else mask & has
