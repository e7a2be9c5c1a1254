"""Fitting weights that add up, and limits on their sum, to the life that some mixes cost.

A smooth curve gives a start. Weights and limits are then fitted to the grades themselves, which is what a
game master reads off, and last made whole.
"""

from collections.abc import Callable, Collection, Mapping

import numpy as np
import pandas as pd
from scipy import optimize, sparse, special

from sim.arena.grading import TELLING
from sim.arena.mixes import SLOPE, load_for
from sim.lanes.arrays import Array
from sim.questions.budget.scale import Scale
from sim.scenario import GRADES

# The standard deviation of one fight's life lost, at most; and a blur that keeps each mix from being law.
_SPREAD, _BLUR = 0.25, 0.01
# Over how much of a total, as a share, one grade fades into the next.
_SOFTNESS = 0.02
# Caps the cost of a mix that no sum can grade, so that it does not drag the others.
_FORGIVENESS = 0.5
# Groups of one kind are few, so each is drawn once at most, yet they are a large part of real encounters.
_ONE_FOE, _ONE_KIND, _NOT_TELLING = 8, 2, 0.3
_HOLD_CURVE, _HOLD_GRADES = 0.01, 5.0  # how firmly each step keeps to the one before
_HARD_LIMITS, _SIZES_TRIED = (40, 150), 100
_COST_OF_SIZE = 0.004  # in loss for each mix, of numbers that are e times as large
_SLOPES = (1.5, 20)  # of life lost in the log of the total
_SWEEPS = 4


class Sample:
    """Mixes that were played: `played` has each `mix`, its `trials` and its `life_lost`."""

    def __init__(self, played: pd.DataFrame, foes: Collection[str], cuts: tuple[float, ...]) -> None:
        self.foes, self.cuts = list(foes), cuts
        columns = {name: column for column, name in enumerate(foes)}
        cells = [(row, columns[name], count) for row, mix in enumerate(played["mix"]) for name, count in mix]
        rows, kinds, counts = zip(*cells, strict=True)
        self.counts = sparse.csc_array((counts, (rows, kinds)), (len(played), len(foes)), float)  # (mix, foe)
        self.life_lost = played["life_lost"].to_numpy(float)
        doubt = np.hypot(_SPREAD / np.sqrt(played["trials"].to_numpy(float)), _BLUR)
        self.past_cut = special.ndtr(
            (self.life_lost[:, None] - cuts) / doubt[:, None]
        )  # (mix, cut): a chance
        is_simple = [np.bincount(rows, counts) == 1, np.bincount(rows) == 1]
        is_telling = played["life_lost"].between(*TELLING)
        self.importance = np.select(is_simple, [_ONE_FOE, _ONE_KIND], 1) * np.where(
            is_telling, 1, _NOT_TELLING
        )

    def misgrading(
        self, totals: Array, limits: Array, rows: Array | slice = slice(None)
    ) -> tuple[float, Array]:
        """The loss of those rows, and its slope in the log of each total over each limit."""
        promised = special.expit(np.log(totals[:, None] / limits) / _SOFTNESS)
        found, importance = self.past_cut[rows], self.importance[rows, None]
        agreement = (found * promised + (1 - found) * (1 - promised) + _FORGIVENESS) / (1 + _FORGIVENESS)
        rise = (2 * found - 1) * promised * (1 - promised) / _SOFTNESS / (1 + _FORGIVENESS)
        return float(-(importance * np.log(agreement)).sum()), -importance * rise / agreement

    def in_log_weights(self, slopes: Array, weights: Array, totals: Array) -> Array:
        """From a slope in the log of each mix's total, that in the log of each foe's weight."""
        return np.asarray(self.counts.T @ (slopes / totals) * weights)


def _minimum(loss: Callable[[Array], tuple[float, Array]], start: Array, hold: float) -> Array:
    """Held near the start, which decides whatever the sample does not."""

    def held(values: Array) -> tuple[float, Array]:
        (value, slopes), drift = loss(values), values - start
        return value + hold * float(drift @ drift), slopes + 2 * hold * drift

    return np.asarray(optimize.minimize(held, start, jac=True, method="L-BFGS-B").x)


def fit_curve(sample: Sample, start: Mapping[str, float]) -> tuple[dict[str, float], float]:
    """Weights and a slope such that life lost is a logistic curve in the log of the summed weights."""

    def loss(values: Array) -> tuple[float, Array]:
        weights, slope = np.exp(values[:-1]), np.exp(values[-1])
        totals = sample.counts @ weights
        curve = special.expit(slope * np.log(totals))
        error = curve - sample.life_lost
        rise = 2 * error * curve * (1 - curve) * slope
        return error @ error, np.append(sample.in_log_weights(rise, weights, totals), rise @ np.log(totals))

    *weights, slope = np.exp(
        _minimum(loss, np.log([*(start[name] for name in sample.foes), SLOPE]), _HOLD_CURVE)
    ).tolist()
    return dict(zip(sample.foes, weights, strict=True)), float(np.clip(slope, *_SLOPES))


def _fit_grades(sample: Sample, start: Mapping[str, float], slope: float) -> tuple[Array, Array]:
    foes = len(sample.foes)

    def loss(values: Array) -> tuple[float, Array]:
        weights, limits = np.exp(values[:foes]), np.exp(values[foes:])
        totals = sample.counts @ weights
        value, slopes = sample.misgrading(totals, limits)
        return value, np.append(
            sample.in_log_weights(slopes.sum(axis=1), weights, totals), -slopes.sum(axis=0)
        )

    first = np.log([*(start[name] for name in sample.foes), *(load_for(cut, slope) for cut in sample.cuts)])
    values = np.exp(_minimum(loss, first, _HOLD_GRADES))
    return values[:foes], np.maximum.accumulate(values[foes:])


def fit_scale(sample: Sample, start: Mapping[str, float], deadly_alone: Collection[str], crowd: int) -> Scale:
    """The smallest whole numbers that grade about as well as any. `crowd` is the most foes in a mix."""
    weights, limits = _fit_grades(sample, *fit_curve(sample, start))
    above = np.array([name in deadly_alone for name in sample.foes])

    def rounded(hard: float) -> tuple[Array, Array]:
        unit = limits[-1] / (round(hard) + 0.5)
        most = np.floor(limits / unit)
        return np.rint(weights / unit).clip(*_allowed(above, most[-1])), most

    def cost(hard: float) -> float:
        points, most = rounded(hard)
        loss = sample.misgrading(sample.counts @ points, most + 0.5)[0]
        return float(loss / sample.importance.sum() + _COST_OF_SIZE * np.log(hard))

    # A crowd of harmless foes, at a point each, must still be able to pass for trivial.
    sizes = np.geomspace(_HARD_LIMITS[0], max(_HARD_LIMITS[1], 4 * crowd), _SIZES_TRIED)
    points, most = rounded(min(sizes, key=cost))
    for _sweep in range(_SWEEPS):
        _nudge_points(sample, points, most, above)
        _nudge_limits(sample, points, most)
    return Scale(
        dict(zip(sample.foes, map(int, points), strict=True)), dict(zip(GRADES, map(int, most), strict=False))
    )


def _allowed(above: Array, hard: float) -> tuple[Array, Array]:
    """A foe is past the hard limit if, and only if, it is deadly alone."""
    return np.where(above, hard + 1, 1), np.where(above, 2 * hard, hard)


def _nudge_points(sample: Sample, points: Array, most: Array, above: Array) -> None:
    totals, (fewest, highest) = sample.counts @ points, _allowed(above, most[-1])
    for foe in range(len(points)):
        cells = slice(*sample.counts.indptr[foe : foe + 2])
        rows, counts = sample.counts.indices[cells], sample.counts.data[cells]
        steps = [step for step in (0, -1, 1) if fewest[foe] <= points[foe] + step <= highest[foe]]
        losses = [sample.misgrading(totals[rows] + step * counts, most + 0.5, rows)[0] for step in steps]
        step = steps[int(np.argmin(np.round(losses, 2)))]
        points[foe] += step
        totals[rows] += step * counts


def _nudge_limits(sample: Sample, points: Array, most: Array) -> None:
    """All but the hard limit, which sets the scale."""
    totals = sample.counts @ points
    for step in np.eye(len(most))[:-1]:
        tried = [each for each in (most, most - step, most + step) if (np.diff(each, prepend=0) >= 0).all()]
        most[:] = tried[
            int(np.argmin([round(sample.misgrading(totals, each + 0.5)[0], 2) for each in tried]))
        ]


def best_limits(totals: Array, life_lost: Array, cuts: tuple[float, ...]) -> dict[str, float]:
    """For totals that are given: the limit of each grade that puts the fewest mixes on the wrong side."""
    values, places = np.unique(np.append(totals, 0), return_inverse=True)
    gains = [np.bincount(places[:-1], np.where(life_lost < cut, 1, -1), len(values)).cumsum() for cut in cuts]
    return dict(zip(GRADES, np.maximum.accumulate(values[np.argmax(gains, axis=1)]).tolist(), strict=False))


def totals_at_cuts(totals: Array, life_lost: Array, cuts: tuple[float, ...]) -> Array:
    """The totals at which a logistic curve through those mixes reaches each cut."""

    def errors(curve: Array) -> Array:
        return np.asarray(special.expit(np.exp(curve[1]) * (np.log(totals) - curve[0])) - life_lost)

    # Bounded, for mixes whose cost hardly follows their total.
    lowest, highest = np.log([[totals.min() / 2, _SLOPES[0]], [2 * totals.max(), _SLOPES[1]]])
    start = [np.log(totals).mean(), np.log(SLOPE)]
    middle, log_slope = optimize.least_squares(errors, start, bounds=(lowest, highest)).x
    return np.array([np.exp(middle) * load_for(cut, np.exp(log_slope)) for cut in cuts])
