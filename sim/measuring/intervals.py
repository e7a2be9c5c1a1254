"""Confidence intervals, computed from the tallies' sums."""

from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from sim.lanes.arrays import Array

_RISK = 0.05


class Estimate(NamedTuple):
    value: Array
    low: Array
    high: Array

    def at(self, rows: Array | slice) -> "Estimate":
        return Estimate(*(values[rows] for values in self))

    def times(self, factor: Any) -> "Estimate":
        """Seen from the other side where the factor is -1."""
        value, *ends = (factor * each + 0 for each in self)  # adding 0 turns -0.0 into 0.0
        return Estimate(value, np.minimum(*ends), np.maximum(*ends))

    @property
    def margin(self) -> Array:
        """How far the interval reaches on its wider side."""
        return np.asarray(np.maximum(self.value - self.low, self.high - self.value))

    def reaches(self, target: float) -> bool:
        """False only if the target is above all the intervals, or below them all."""
        return bool(self.low.min() <= target <= self.high.max())


def z_score(comparisons: int = 1) -> float:
    """For 95% confidence that all of that many intervals hold at once (Bonferroni)."""
    return NormalDist().inv_cdf(1 - _RISK / (2 * max(comparisons, 1)))


def mean_and_variance(total: Any, squares: Any, trials: Any, scale: Any = 1) -> tuple[Array, Array]:
    """Of values counted in parts of 1/`scale`. Python integers keep the subtraction exact."""
    total, squares, trials, scale = (
        np.asarray(each).astype(object) for each in (total, squares, trials, scale)
    )
    variance = (trials * squares - total * total) / (trials * scale) ** 2
    return np.asarray(total / (trials * scale), float), np.asarray(variance, float)


def wilson(share: Array, trials: Any, z: float) -> Estimate:
    pull = z * z / trials
    centre = (share + pull / 2) / (1 + pull)
    half = z * np.sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
    return Estimate(share, np.where(share == 0, 0, centre - half), np.where(share == 1, 1, centre + half))


def mean_share(mean: Array, variance: Array, trials: Any, z: float) -> Estimate:
    """For a mean of values from 0 to 1: Wilson's interval, at the number of yes-or-no trials that would
    give the same variance. It stays within 0 and 1, and is not empty when nothing ever happened."""
    gain = np.divide(mean * (1 - mean), variance, out=np.ones_like(mean), where=variance > 0)
    return wilson(mean, trials * np.maximum(gain, 1), z)


def normal(mean: Array, variance: Array, trials: Any, z: float, unseen: Any) -> Estimate:
    """Fights that all agree show no variance, and must not pass for certainty. So the normal interval also
    allows, as Wilson's does, for z² fights of a kind that did not come up, each `unseen` from the others."""
    half = z * np.sqrt(variance / np.maximum(trials - 1, 1) + (z * unseen / trials) ** 2)
    return Estimate(mean, mean - half, mean + half)


def jackknife(whole: Array, partial: Array, doubt: Array) -> Estimate:
    """For any figure of a few independent sets, from its values with each in turn left out, on axis 0.

    `doubt` is an error that no number of sets would remove.
    """
    from scipy.special import stdtrit  # it is slow to import

    freedom = len(partial) - 1
    half = np.hypot(stdtrit(freedom, 1 - _RISK / 2) * np.sqrt(freedom * partial.var(axis=0)), doubt)
    return Estimate(whole, whole - half, whole + half)


def clearly_apart(first: Estimate, second: Estimate, comparisons: int = 1) -> Array:
    """1 where the first is above the second beyond noise, -1 where it is below, else 0.

    Both have 95% intervals. Shared dice make two rows err the same way, so this is on the safe side.
    """
    noise = np.hypot(first.high - first.low, second.high - second.low) / (2 * z_score())
    gap = first.value - second.value
    return np.asarray(np.sign(gap) * (np.abs(gap) > z_score(comparisons) * noise))
