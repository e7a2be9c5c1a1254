"""Exact distributions of dice sums and of success pools."""

from fractions import Fraction
from functools import lru_cache
from math import comb

import numpy as np

from sim.dice.notation import Marked, explosion_chances
from sim.lanes.arrays import Array

_NEGLIGIBLE = 1e-14


def add_die(chances: Array, faces: int) -> Array:
    """The chances of each total, from the lowest, once one more die is added."""
    running = np.cumsum(np.concatenate([np.zeros(faces), chances, np.zeros(faces - 1)]))
    return np.asarray((running[faces:] - running[:-faces]) / faces)


@lru_cache(maxsize=64)
def sum_chances(terms: tuple[tuple[int, int], ...], marked: tuple[Marked, ...] = ()) -> Array:
    """The chances of each total of a `Dice`'s terms, from the lowest."""
    chances = np.ones(1)
    for term in marked:
        own = _exploding(term) if term.mark == "!" else _keeping_highest(term)
        # The lowest dice are the highest ones upside down, and so is a term that is subtracted.
        chances = np.convolve(chances, own[:: -term.sign if term.mark == "kl" else term.sign])
    for count, faces in terms:
        for _die in range(abs(count)):
            chances = add_die(chances, faces)
    return chances


def _exploding(term: Marked) -> Array:
    """Each explosion adds the highest face, and each die ends on one of the others."""
    explosions = explosion_chances(term.dice, term.faces)
    chances = np.zeros((len(explosions) - 1) * term.faces + 1)
    chances[:: term.faces] = explosions
    for _die in range(term.dice):
        chances = add_die(chances, term.faces - 1)
    return chances


def _keeping_highest(term: Marked) -> Array:
    """By the value of the lowest die kept, and by how many dice are above it."""
    dice, faces, kept = term.dice, term.faces, term.kept
    above, equal = np.arange(kept)[:, None], np.arange(dice + 1)
    ways = np.array(
        [
            [float(comb(dice, a) * comb(dice - a, e)) * (a + e >= kept) for e in range(dice + 1)]
            for a in range(kept)
        ]
    )
    chances = np.zeros(kept * (faces - 1) + 1)
    for lowest in range(1, faces + 1):
        below = ((lowest - 1) / faces) ** np.maximum(dice - above - equal, 0)
        weights = (ways * (1 / faces) ** equal * ((faces - lowest) / faces) ** above * below).sum(axis=1)
        if weights.sum() > _NEGLIGIBLE:
            excess = weights[-1:] if lowest < faces else weights[:1]
            for weight in weights[-2::-1] if lowest < faces else ():
                excess = np.append(weight, add_die(excess, faces - lowest))
            chances[kept * (lowest - 1) :][: len(excess)] += excess
    return chances


@lru_cache(maxsize=4096)
def success_chances(dice: int, chance: Fraction, explode: bool = False) -> Array:
    """The chances of 0, 1, 2... successes, each die succeeding with `chance`.

    C11: if they `explode`, they are d6, and each 6 adds a die. Every die then leads to some sixes, and to
    one last die that shows another face.
    """
    if explode and chance:
        return np.convolve(explosion_chances(dice, 6), success_chances(dice, (6 * chance - 1) / 5))
    good, bad, total = chance.numerator, chance.denominator - chance.numerator, chance.denominator**dice
    return np.array([comb(dice, k) * good**k * bad ** (dice - k) / total for k in range(dice + 1)])
