"""Counted dice: a roll is a hash of the seed, the trial, the round and what the roll is for.

A fight therefore depends neither on its batch, nor on its worker, nor on numpy's generators. SplitMix64
(Steele, Lea and Flood) gives each trial a 63-bit key: a start, and an odd step to add for each round.
A roll multiplies that by an odd factor drawn from its label, and mixes the product with lowbias32 (Wellons).
Adding the label would keep two rolls a fixed distance apart in every trial, which one mixing pass lets show.
"""

from fractions import Fraction
from typing import NamedTuple, Protocol

import numpy as np

from sim.dice.sampler import Sampler, d6_sampler, pool_sampler
from sim.lanes.arrays import Array, Number, into_first, keep_lanes

_GOLDEN_64 = 0x9E3779B97F4A7C15
_MASK_32 = 2**32 - 1
# As arrays, which numpy does not have to convert at each use.
_1, _15, _16, _FIRST_FACTOR, _SECOND_FACTOR, _WORDS_A_FACE = (
    np.array(constant, np.uint32) for constant in (1, 15, 16, 0x7FEB352D, 0x846CA68B, 2**32 // 20 + 1)
)
_PURPOSES, _TROOPS, _SLOTS, _INDICES = 32, 8, 512, 2**15
_FIELDS = ("purpose", _PURPOSES), ("troop", _TROOPS), ("slot", _SLOTS), ("index", _INDICES)
# What a slot, an index and a salt add to a label's factor: even, and no two slots and indices add the same.
_STEPS = [np.array(step, np.uint32) for step in (0xD8F16ADE, 0xCD613E32, 0xB5297A4E)]


class Roller(Protocol):
    """Who rolls: positions in a troop, in every lane or only in those of `lane`."""

    @property
    def troop_number(self) -> int: ...
    @property
    def slot(self) -> Number: ...
    @property
    def lane(self) -> Array | None: ...


class Label(NamedTuple):
    """What a roll is for. `index` tells apart the rolls of one fighter for one purpose in a round."""

    purpose: int
    who: Roller
    index_: Number = 0
    salt: Number = 0  # 31 bits for what has no small number, such as an ability's name


def _splitmix64(state: Array) -> Array:
    """Mixes in place."""
    spare = np.empty_like(state)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state ^= np.right_shift(state, shift, spare)
        state *= np.uint64(factor)
    state ^= np.right_shift(state, 31, spare)
    return state


_FIRST_FACTORS: list[list[int]] = (
    (_splitmix64(np.arange(1, _PURPOSES * _TROOPS + 1, dtype=np.uint64) * np.uint64(_GOLDEN_64)) >> 32 | 1)
    .reshape(_PURPOSES, _TROOPS)
    .tolist()
)


def _highest(values: Array) -> int:
    """Or 0. On a short array, `argmax` is far quicker than `max`."""
    return int(values.item(values.argmax())) if values.size else 0


def _check(label: Label) -> None:
    """Past its field, a part would give one roll the dice of another."""
    parts = label.purpose, label.who.troop_number, label.who.slot, label.index_
    for part, (name, size) in zip(parts, _FIELDS, strict=True):
        if isinstance(part, np.ndarray):  # read as unsigned, a negative part is the highest
            part = _highest(part.view(f"u{part.itemsize}"))
        if not 0 <= part < size:
            raise OverflowError(f"a roll's {name} must be from 0 to {size - 1}")


def _lowbias32(words: Array) -> Array:
    """Mixes in place."""
    spare = words >> _16
    words ^= spare
    words *= _FIRST_FACTOR
    words ^= np.right_shift(words, _15, spare)
    words *= _SECOND_FACTOR
    words ^= np.right_shift(words, _16, spare)
    return words


def _faces(words: Array) -> Array:
    words //= _WORDS_A_FACE
    faces = words.astype(np.int16)
    faces += 1
    return faces


def _rows_for(counts: Array) -> int:
    """Few table sizes, so that tables are built once and cached."""
    return 1 << max(4, (_highest(counts) if counts.ndim else int(counts)).bit_length())


class Stream:
    """The dice of `copies` encounters that each play the same `trials`, one lane a fight."""

    def __init__(self, seed: int, trials: range, copies: int = 1, fight: int = 0) -> None:
        self._runs = seed, trials, copies
        origin = _splitmix64(np.array([(seed + (fight + 1) * _GOLDEN_64) % 2**64], np.uint64))
        keys = np.arange(trials.start + 1, trials.stop + 1, dtype=np.uint64)
        keys *= np.uint64(_GOLDEN_64)
        keys += origin
        halves = _splitmix64(keys).astype("<u8", copy=False).view("<u4")
        self._round_keys, self._steps = np.tile(halves[::2], copies), np.tile(halves[1::2], copies)
        self._steps |= _1
        self._round = 0
        self._latest: tuple[Array, Array] | None = None

    def for_fight(self, number: int) -> "Stream":
        """The dice of a later fight of the same series."""
        return Stream(*self._runs, number)

    def start_round(self, number: int) -> None:
        rounds, self._round = (number - self._round) & _MASK_32, number
        self._round_keys += self._steps if rounds == 1 else self._steps * np.uint32(rounds)
        self._latest = None

    def keep(self, lanes: Array) -> None:
        self._round_keys, self._steps = keep_lanes(self._round_keys, lanes), keep_lanes(self._steps, lanes)
        self._latest = None

    def _keys_in(self, lanes: Array | None) -> Array:
        """The latest are kept, since one list of lanes often serves several rolls in a row."""
        if lanes is None:
            return self._round_keys
        if self._latest is None or self._latest[0] is not lanes:
            self._latest = lanes, keep_lanes(self._round_keys, lanes)
        return self._latest[1]

    def words(self, label: Label) -> Array:
        """Uniform 32-bit words, shaped like the label's arrays and lanes broadcast together."""
        _check(label)
        purpose, who, index, salt = label
        fixed, varying = _FIRST_FACTORS[purpose][who.troop_number], []
        for part, step in zip((who.slot, index, salt), _STEPS, strict=True):
            if isinstance(part, np.ndarray) and part.ndim:
                varying.append(into_first(np.multiply, part.astype(np.uint32), step))
            elif part:
                fixed += int(part) * int(step)
        factors = np.array(fixed & _MASK_32, np.uint32)
        for term in varying:
            factors = into_first(np.add, term, factors)
        keys = self._keys_in(who.lane)
        return _lowbias32(into_first(np.multiply, factors, keys) if varying else keys * factors)

    def d20(self, label: Label) -> Array:
        return _faces(self.words(label))

    def roll(self, sampler: Sampler, rows: Array, label: Label) -> Array:
        return sampler.sample(rows, self.words(label))

    def d6s(self, counts: Array, label: Label) -> Array:
        """The sum of `counts` d6."""
        return self.roll(d6_sampler(_rows_for(counts)), counts, label)

    def pool(self, dice: Array, chance: Fraction, label: Label, explode: bool = False) -> Array:
        """The successes among `dice` dice."""
        return self.roll(pool_sampler(_rows_for(dice), chance.as_integer_ratio(), explode), dice, label)
