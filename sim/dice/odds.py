"""Exact distributions of dice sums and of success pools."""

from fractions import Fraction
from functools import lru_cache
from math import comb

import numpy as np

from sim.lanes.arrays import Array


def add_die(chances: Array, faces: int) -> Array:
    """The chances of each total, from the lowest, once one more die is added."""
    running = np.cumsum(np.concatenate([np.zeros(faces), chances, np.zeros(faces - 1)]))
    return np.asarray((running[faces:] - running[:-faces]) / faces)


@lru_cache(maxsize=64)
def sum_chances(terms: tuple[tuple[int, int], ...]) -> Array:
    """The chances of each total of `Dice.terms`, from the lowest."""
    chances = np.ones(1)
    for count, faces in terms:
        for _die in range(abs(count)):
            chances = add_die(chances, faces)
    return chances


@lru_cache(maxsize=4096)
def success_chances(dice: int, chance: Fraction) -> Array:
    """The chances of 0, 1, ... `dice` successes, each die succeeding with `chance`."""
    good, bad, total = chance.numerator, chance.denominator - chance.numerator, chance.denominator**dice
    return np.array([comb(dice, k) * good**k * bad ** (dice - k) / total for k in range(dice + 1)])
