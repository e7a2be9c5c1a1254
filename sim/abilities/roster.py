"""Everyone in a batch, of whatever troop, with what he has. Arrays are shaped (row, lane)."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from sim import limits
from sim.abilities.book import Book, share_a_name
from sim.abilities.cast import Cast, Corps
from sim.abilities.kits import Kit, Kits
from sim.abilities.program import program_of
from sim.abilities.schema import MODIFIERS
from sim.abilities.seams import Seams
from sim.abilities.uses import Uses
from sim.dice.sampler import WORDS
from sim.dice.stream import Label, Roller
from sim.engine.recorder import OneOf
from sim.lanes.arrays import Array, Number, Subset, entries_of, flat_index, keep_lanes, lane_numbers

SLOTS_A_TROOP = 512
# Abilities roll as a troop of their own, so that their purposes are apart from any system's.
ROLLING_TROOP = 7
_NUMBERS, _SCATTER = np.array(SLOTS_A_TROOP * ROLLING_TROOP, np.uint32), np.array(0x9E3779B1, np.uint32)
_NONE = lane_numbers(0)


class Roll(IntEnum):
    """What a roll is for."""

    CHANCE = 0
    RECHARGE = 1
    DRAW = 2
    SAVE = 3
    DAMAGE = 4
    HEAL = 5
    ROUNDS = 6
    MISS = 7
    BONUS_DAMAGE = 8


class _Roller(NamedTuple):
    lane: Array | None
    troop_number: int = ROLLING_TROOP
    slot: int = 0


class Who:
    """Fighters of a roster: as a view picks them, or as a flat list of rows and lanes."""

    def __init__(self, roster: "Roster", row: Any, lane: Any, rows: slice = slice(None)) -> None:
        """They are all among those `rows`."""
        self.roster, self.row, self.lane, self._rows = roster, row, lane, rows
        self._in_one_row = not isinstance(row, np.ndarray)

    def __len__(self) -> int:
        return self.roster.width if self.lane is None else len(self.lane)

    def __getitem__(self, entries: Array) -> "Who":
        """As a flat list."""
        row = np.full(len(entries), self.row, np.int16) if self._in_one_row else self.row.take(entries)
        return Who(self.roster, row, entries if self.lane is None else self.lane.take(entries))

    def may_be_concerned(self, shelf: str) -> bool:
        """A quick test, by row alone."""
        return any(self.roster.concerned(shelf).rows[self._rows])

    def is_concerned(self, shelf: str) -> Array:
        return self.read(self.roster.concerned(shelf).mask)

    def concerned(self, where: Any, shelf: str) -> Array:
        """Of the entries of `where`, those on whom that shelf bears this round."""
        if not self.may_be_concerned(shelf):
            return _NONE
        concerned = self.is_concerned(shelf)
        return entries_of(concerned & where if where.ndim or not where else concerned)

    @cached_property
    def flat(self) -> Array:
        width = self.roster.width
        return flat_index(self.row, lane_numbers(width) if self.lane is None else self.lane, width)

    def read(self, array: Array) -> Array:
        """A copy, if it is a list."""
        if self._in_one_row:
            return np.asarray(array[self.row]) if self.lane is None else array[self.row].take(self.lane)
        return array.take(self.flat, mode="clip")

    def write(self, array: Array, values: Any) -> None:
        array.reshape(-1)[self.flat] = values

    def of_lane(self, values: Any) -> Any:
        is_by_lane = self.lane is not None and isinstance(values, np.ndarray)
        return keep_lanes(values, self.lane) if is_by_lane else values

    def of_cast(self, table: Array) -> Array:
        """From a table by (setup, row)."""
        entries: Array = self.of_lane(self.roster.setup) * table.shape[1] + self.row
        return table.take(entries, mode="clip")

    @property
    def program(self) -> Any:
        return self.of_lane(self.roster.program)

    @property
    def number(self) -> Array:
        """What labels his dice, whatever the batch."""
        return np.asarray(self.roster.numbers.take(self.row))

    def salt(self, index: Number = 0) -> Array:
        """What tells apart the dice that others roll because of him."""
        words = np.array(index, np.uint32, ndmin=1) * _NUMBERS + self.number
        return np.asarray(words * _SCATTER)

    @property
    def side(self) -> Array:
        return np.asarray(self.row >= self.roster.sides[1].start)

    @property
    def is_extra(self) -> Array:
        return np.asarray(self.roster.extras.take(self.row))

    @cached_property
    def by_troop(self) -> list[tuple[Array, Any]]:
        """A flat list's entries in each troop, with that troop's view of them."""
        found, numbers = [], self.roster.troop_of.take(self.row)
        for number in entries_of(np.bincount(numbers)).tolist():
            (troop, rows), entries = self.roster.troops[number], entries_of(numbers == number)
            found.append(
                (entries, troop.listed(self.row.take(entries) - rows.start, self.lane.take(entries)))
            )
        return found

    def ask(self, attribute: str) -> Array:
        values = np.empty(len(self), np.int64)
        for entries, view in self.by_troop:
            values[entries] = getattr(view, attribute)
        return values

    @property
    def told(self) -> OneOf:
        """As a fact for the recorder."""
        fight = self.roster.fight
        return OneOf([fight.told_as(each) for troop, _rows in self.roster.troops for each in troop], self.row)

    def words(self, purpose: Roll, salt: Number) -> Array:
        return self.roster.fight.dice.words(Label(purpose, _Roller(self.lane), self.number, salt))

    def happens(self, purpose: Roll, salt: Number, chance: Any) -> Array:
        return np.asarray(self.words(purpose, salt) < chance * float(WORDS))

    def roll(self, purpose: Roll, salt: Number, dice: Any) -> Array:
        """It may give less than 0."""
        label = Label(purpose, _Roller(self.lane), self.number, salt)
        return self.roster.fight.dice.roll(self.roster.book.sampler, dice, label)


def rows_of(subset: Subset) -> Array:
    return np.arange(len(subset.bounds) - 1, dtype=np.int16).repeat(subset.bounds[1:] - subset.bounds[:-1])


class Concerned(NamedTuple):
    mask: Array
    rows: list[bool]  # whether it is true in any lane


class Roster:
    """The troops' slots end to end, the party's first."""

    works: Array  # D3: what he had as the round started
    reached: Array  # the constant abilities that reach him this round
    took: Array
    stands: Array  # as of the last `look`, and of the effects since

    def __init__(self, fight: Seams, corps: Sequence[Corps], kits: Sequence[Kits], trials: int) -> None:
        self.fight, self.round, self.width = fight, 0, len(kits) * trials
        corps = [each for each in corps if each.troop.size]
        ends = list(accumulate((each.troop.size for each in corps), initial=0))
        self.troops = [(each.troop, slice(*rows)) for each, rows in zip(corps, pairwise(ends), strict=True)]
        self.sides = slice(0, ends[1]), slice(ends[1], ends[-1])
        self._rows_of = {troop.number: rows for troop, rows in self.troops}
        self._bits: dict[str, Any] = {}
        self.extras = np.concatenate([np.full(each.troop.size, each.extras) for each in corps])
        self.troop_of = np.arange(len(corps)).repeat(np.diff(ends))  # by row
        numbers = [each.troop.number * SLOTS_A_TROOP + np.arange(each.troop.size) for each in corps]
        self.numbers = np.concatenate(numbers).astype(np.uint32)

        known: dict[frozenset[Kit], int] = {}
        programs = [known.setdefault(each.distinct, len(known)) for each in kits]
        self.book = Book([program_of(each) for each in known])
        self.cast = Cast(corps, kits, [self.book.programs[number] for number in programs])
        # By lane. Where there is only one, it is not looked up.
        self.setup: Number = lane_numbers(len(kits)).repeat(trials) if len(kits) > 1 else 0
        self.program: Number = np.repeat(programs, trials) if len(known) > 1 else 0
        self.has = self.cast.has(self.book.mask_type).repeat(trials, axis=1)
        self.uses = Uses(
            self.book.programs, np.broadcast_to(self.program, self.width), ends[-1], self.sides[0]
        )
        # By gift: the last round in which he has it.
        gifts = range(max(program.gifts for program in self.book.programs))
        self.until = [share_a_name(self.has, 1 << gift) * np.int16(limits.ROUNDS + 1) - 1 for gift in gifts]

    def who(self, view: Roller) -> Who:
        """Of a view that has one fighter in each lane, or is a list."""
        rows = self._rows_of[view.troop_number]
        row = view.slot + rows.start
        return Who(self, row, view.lane, rows if isinstance(row, np.ndarray) else slice(row, row + 1))

    def where(self, mask: Array) -> Who:
        some = Subset(mask)
        return Who(self, rows_of(some), some.lane)

    def bits(self, shelf: str) -> Any:
        """By lane: those of all the abilities on that shelf."""
        if shelf not in self._bits:
            self._bits[shelf] = self.book[shelf].bits.take(self.program)
        return self._bits[shelf]

    def start_round(self, works: Array, reached: Array) -> None:
        self.works, self.reached, self.took = works, reached, np.zeros_like(works)
        self.told: set[tuple[int, str, str]] = set()  # in a replay: row, ability and modifier
        self._concerned: dict[str, Concerned] = {}

    def concerned(self, shelf: str) -> Concerned:
        """Whom such a modifier reaches this round, or for whom such a triggered ability works."""
        if not self.book[shelf]:
            return Concerned(_NONE, [])
        if shelf not in self._concerned:
            mask = share_a_name(self.reached if shelf in MODIFIERS else self.works, self.bits(shelf))
            self._concerned[shelf] = Concerned(mask, np.asarray(mask.any(axis=1)).tolist())
        return self._concerned[shelf]

    def count(self, who: Who, number: Number) -> None:
        """Those abilities, by their number in the program, have fired for them or applied to them."""
        self.cast.count(who.of_cast(self.cast.first_cells) + number)

    def look(self) -> None:
        """See who stands, after the system's own rules have played."""
        self.stands = np.concatenate([troop.stored("standing") for troop, _rows in self.troops])
        self._standing_heads: Array | None = None  # (side, lane), flattened

    def look_at(self, who: Who) -> None:
        stands = who.ask("standing")
        if self._standing_heads is not None:
            change = (stands - who.read(self.stands)).astype(np.int16)
            np.add.at(self._standing_heads, who.side * self.width + who.lane, change)
        who.write(self.stands, stands)

    def side_share(self, who: Who) -> Array:
        if self._standing_heads is None:
            by_side = [self.stands[rows].sum(axis=0, dtype=np.int16) for rows in self.sides]
            self._standing_heads = np.concatenate(by_side)
        standing = self._standing_heads.take(who.side * self.width + who.lane)
        return np.asarray(standing / who.of_cast(self.cast.side_sizes))

    def keep(self, lanes: Array) -> None:
        self.width, self._bits = len(lanes), {}
        self.setup, self.program = map(Who(self, 0, lanes).of_lane, (self.setup, self.program))
        self.has, *self.until = (keep_lanes(each, lanes) for each in (self.has, *self.until))
        self.uses.keep(lanes)
