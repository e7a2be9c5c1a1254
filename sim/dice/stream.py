"""Counted dice: a roll is a hash of the seed, the trial, the round and what the roll is for.

A fight therefore depends neither on its batch, nor on its worker, nor on numpy's generators. A trial's
64-bit key comes from SplitMix64 (Steele, Lea and Flood); each roll is mixed by lowbias32 (Wellons).
"""

from fractions import Fraction
from typing import NamedTuple, Protocol

import numpy as np

from sim.dice.sampler import Sampler, d6_sampler, pool_sampler
from sim.engine.arrays import Array, Number

_GOLDEN_64 = 0x9E3779B97F4A7C15
_GOLDEN_32 = 0x9E3779B9
_MASK_32 = 2**32 - 1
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
    """Mixes in place."""
    shifted = words >> 16
    words ^= shifted
    words *= np.uint32(0x7FEB352D)
    words ^= np.right_shift(words, 15, out=shifted)
    words *= np.uint32(0x846CA68B)
    words ^= np.right_shift(words, 16, out=shifted)
    return words


def _rows_for(counts: Array) -> int:
    """Few table sizes, so that tables are built once and cached."""
    return 1 << max(4, int(counts.max(initial=0)).bit_length())


class Stream:
    """The dice of `copies` encounters that each play the same `trials`, one lane a fight."""

    def __init__(self, seed: int, trials: range, copies: int = 1) -> None:
        origin = _splitmix64(np.array([(seed + _GOLDEN_64) % 2**64], np.uint64))
        steps = np.arange(trials.start + 1, trials.stop + 1, dtype=np.uint64)
        keys = _splitmix64(origin + steps * np.uint64(_GOLDEN_64))
        self._keys = np.tile(np.stack([keys.astype(np.uint32), (keys >> 32).astype(np.uint32)]), copies)
        self._round_keys = self._keys[0]

    def start_round(self, number: int) -> None:
        low, high = self._keys
        self._round_keys = _lowbias32(low + np.uint32(number * _GOLDEN_32 & _MASK_32)) ^ high

    def keep(self, lanes: Array) -> None:
        self._keys = self._keys.take(lanes, axis=1)

    def words(self, label: Label) -> Array:
        """Uniform 32-bit words, shaped like the label's arrays and lanes broadcast together."""
        purpose, who, index = label
        fixed = purpose << _PURPOSE_SHIFT | who.troop_number << _TROOP_SHIFT
        words = self._round_keys if who.lane is None else self._round_keys.take(who.lane)
        for part, shift in ((who.slot, _SLOT_SHIFT), (index, 0)):
            if np.ndim(part) == 0:
                fixed += int(part) << shift
            else:
                words = words + np.asarray(part, np.uint32) * np.uint32((_GOLDEN_32 << shift) & _MASK_32)
        return _lowbias32(words + np.uint32(fixed * _GOLDEN_32 & _MASK_32))

    def d20(self, label: Label) -> Array:
        # 27 bits leave room to multiply by 20 without leaving 32.
        words = self.words(label)
        words >>= 5
        words *= np.uint32(20)
        words >>= 27
        return words.astype(np.int16) + 1

    def roll(self, sampler: Sampler, rows: Array, label: Label) -> Array:
        return sampler.sample(rows, self.words(label))

    def d6s(self, counts: Array, label: Label) -> Array:
        """The sum of `counts` d6."""
        return self.roll(d6_sampler(_rows_for(counts)), counts, label)

    def pool(self, dice: Array, chance: Fraction, label: Label) -> Array:
        """The successes among `dice` dice."""
        return self.roll(pool_sampler(_rows_for(dice), chance), dice, label)
