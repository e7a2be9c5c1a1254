"""Counted dice: a roll is a hash of the seed, the trial, the round and what the roll is for.

A fight therefore depends neither on its batch, nor on its worker, nor on numpy's generators. SplitMix64
(Steele, Lea and Flood) gives each trial a 63-bit key: a start, and an odd step to add for each round.
A roll adds its own label to that, and mixes the sum with lowbias32 (Wellons).
"""

from fractions import Fraction
from typing import NamedTuple, Protocol

import numpy as np

from sim.dice.sampler import Sampler, d6_sampler, pool_sampler
from sim.engine.arrays import CACHE_BLOCK, Array, Number, keep_lanes

_GOLDEN_64 = 0x9E3779B97F4A7C15
_GOLDEN_32 = 0x9E3779B9
_MASK_32 = 2**32 - 1
# As arrays, which numpy does not have to convert at each use.
_15, _16, _FIRST_FACTOR, _SECOND_FACTOR, _WORDS_A_FACE = (
    np.array(constant, np.uint32) for constant in (15, 16, 0x7FEB352D, 0x846CA68B, 2**32 // 20 + 1)
)
# A roll's label packs its purpose (5 bits), the roller's troop (3) and position (9), and an index (15).
_PURPOSE_SHIFT, _TROOP_SHIFT, _SLOT_SHIFT = 27, 24, 15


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


def _splitmix64(state: Array) -> Array:
    state = (state ^ (state >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> 27)) * np.uint64(0x94D049BB133111EB)
    return np.asarray(state ^ (state >> 31))


def _lowbias32(words: Array) -> Array:
    """Mixes in place, a block at a time so that all its steps work within the processor's cache."""
    flat = words.reshape(-1)
    spare = np.empty(min(flat.size, CACHE_BLOCK), np.uint32)
    for start in range(0, flat.size, CACHE_BLOCK):
        block = flat[start : start + CACHE_BLOCK]
        shifted = spare[: block.size]
        block ^= np.right_shift(block, _16, shifted)
        block *= _FIRST_FACTOR
        block ^= np.right_shift(block, _15, shifted)
        block *= _SECOND_FACTOR
        block ^= np.right_shift(block, _16, shifted)
    return flat.reshape(words.shape)


def _rows_for(counts: Array) -> int:
    """Few table sizes, so that tables are built once and cached."""
    return 1 << max(4, int(counts.max(initial=0) if counts.ndim else counts).bit_length())


class Stream:
    """The dice of `copies` encounters that each play the same `trials`, one lane a fight."""

    def __init__(self, seed: int, trials: range, copies: int = 1) -> None:
        origin = _splitmix64(np.array([(seed + _GOLDEN_64) % 2**64], np.uint64))
        steps = np.arange(trials.start + 1, trials.stop + 1, dtype=np.uint64)
        keys = _splitmix64(origin + steps * np.uint64(_GOLDEN_64))
        self._keys = np.tile(np.stack([keys.astype(np.uint32), (keys >> 32).astype(np.uint32) | 1]), copies)
        self._round_keys = self._keys[0]

    def start_round(self, number: int) -> None:
        start, step = self._keys
        self._round_keys = step * np.uint32(number)
        self._round_keys += start

    def keep(self, lanes: Array) -> None:
        self._keys = keep_lanes(self._keys, lanes)

    def words(self, label: Label) -> Array:
        """Uniform 32-bit words, shaped like the label's arrays and lanes broadcast together."""
        purpose, who, index = label
        fixed = purpose << _PURPOSE_SHIFT | who.troop_number << _TROOP_SHIFT
        varying = []
        for part, shift in ((who.slot, _SLOT_SHIFT), (index, 0)):
            if isinstance(part, np.ndarray) and part.ndim:
                varying.append(part.astype(np.uint32) * np.uint32((_GOLDEN_32 << shift) & _MASK_32))
            else:
                fixed += int(part) << shift
        keys = self._round_keys if who.lane is None else keep_lanes(self._round_keys, who.lane)
        return _lowbias32(keys + sum(varying, np.uint32(fixed * _GOLDEN_32 & _MASK_32)))

    def d20(self, label: Label) -> Array:
        words = self.words(label)
        words //= _WORDS_A_FACE
        faces = words.astype(np.int16)
        faces += 1
        return faces

    def roll(self, sampler: Sampler, rows: Array, label: Label) -> Array:
        return sampler.sample(rows, self.words(label))

    def d6s(self, counts: Array, label: Label) -> Array:
        """The sum of `counts` d6."""
        return self.roll(d6_sampler(_rows_for(counts)), counts, label)

    def pool(self, dice: Array, chance: Fraction, label: Label) -> Array:
        """The successes among `dice` dice."""
        return self.roll(pool_sampler(_rows_for(dice), chance), dice, label)
