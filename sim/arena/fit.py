"""Fitting points, allowances and factors to the life that some fights cost.

A fight's load is its foes' summed weights, times the factor for their number, over its heroes' summed
strengths. A smooth curve in the load gives a start. All is then fitted to the grades themselves, which is
what a game master reads off, and `rounding` makes it whole.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import optimize, sparse, special
from scipy.sparse.linalg import lsqr

from sim.arena.arena import Mix
from sim.arena.grading import TELLING
from sim.arena.mixes import SLOPE, heads, load_for
from sim.lanes.arrays import Array
from sim.scenario import GRADES

# The standard deviation of one fight's life lost, at most; and a blur that keeps each fight from being law.
_SPREAD, _BLUR = 0.25, 0.01
# Over how much of a total, as a share, one grade fades into the next.
_SOFTNESS = 0.03
# Caps the cost of a fight that no sum can grade, so that it does not drag the others.
_FORGIVENESS = 0.5
_NOT_TELLING = 0.1
_HOLD_CURVE, _HOLD_GRADES = 0.01, 5.0  # how firmly each step keeps to the one before
_ORDER = 300  # how firmly a larger party is kept from a higher factor, for the same foes
_SLOPES = (1.5, 20)  # of life lost in the log of the load
_USUAL_CROWD = 4  # that many foes against that many heroes have a factor of 1


class Layout(NamedTuple):
    """What gets a number."""

    foes: Sequence[str]
    levels: Sequence[Sequence[str]]  # each level's heroes
    sizes: Sequence[int]  # of parties
    bands: Sequence[int]  # each one's least number of foes

    @property
    def heroes(self) -> list[str]:
        return [name for level in self.levels for name in level]

    @property
    def level_of_hero(self) -> Array:
        return np.repeat(np.arange(len(self.levels)), [len(level) for level in self.levels])

    def cell(self, heroes: Array | int, foes: Array | int) -> Array:
        """The place of their factor, in the flattened (size, band) table."""
        size, band = (
            np.searchsorted(*pair, "right") - 1 for pair in ((self.sizes, heroes), (self.bands, foes))
        )
        return np.asarray(size * len(self.bands) + band)

    @property
    def usual_cell(self) -> int:
        return int(self.cell(_USUAL_CROWD, _USUAL_CROWD))


def _counts(sides: Iterable[Mix], names: Sequence[str]) -> sparse.csc_array:
    """(fight, creature)"""
    columns = {name: column for column, name in enumerate(names)}
    cells = [(row, columns[name], count) for row, side in enumerate(sides) for name, count in side]
    rows, kinds, counts = zip(*cells, strict=True)
    return sparse.csc_array((counts, (rows, kinds)), (rows[-1] + 1, len(names)), float)


class Sample:
    """`played` has each fight's `party` and `mix`, its `trials`, `life_lost` and `stress`."""

    def __init__(self, played: pd.DataFrame, layout: Layout, cuts: tuple[float, ...]) -> None:
        self.layout, self.cuts = layout, cuts
        self.foes, self.heroes = _counts(played["mix"], layout.foes), _counts(played["party"], layout.heroes)
        self.cells = layout.cell(*(played[side].map(heads).to_numpy() for side in ("party", "mix")))
        self.levels = np.rint(self.heroes @ layout.level_of_hero / self.heroes.sum(axis=1)).astype(int)
        self.life_lost = played["life_lost"].to_numpy(float)
        doubt = np.hypot(_SPREAD / np.sqrt(played["trials"].to_numpy(float)), _BLUR)
        self.past_cut = special.ndtr((self.life_lost[:, None] - cuts) / doubt[:, None])  # (fight, cut)
        is_telling = played["life_lost"].between(*TELLING)
        self.importance = played["stress"].to_numpy() * np.where(is_telling, 1, _NOT_TELLING)

    def misgrading(self, excess: Array, rows: Array | slice = slice(None)) -> tuple[float, Array]:
        """The loss of those rows, and its slope. `excess` is the log of each threat over each limit."""
        promised = special.expit(excess / _SOFTNESS)
        found, importance = self.past_cut[rows], self.importance[rows, None]
        agreement = (found * promised + (1 - found) * (1 - promised) + _FORGIVENESS) / (1 + _FORGIVENESS)
        rise = (2 * found - 1) * promised * (1 - promised) / _SOFTNESS / (1 + _FORGIVENESS)
        return float(-(importance * np.log(agreement)).sum()), -importance * rise / agreement


class Curve(NamedTuple):
    """Life lost is a logistic curve in the log of the load. Each array follows the layout."""

    weights: Array
    strengths: Array
    factors: Array  # (size, band)
    slope: float

    def log_loads(self, sample: Sample) -> Array:
        threats = sample.foes @ self.weights * self.factors.ravel()[sample.cells]
        return np.asarray(np.log(threats / (sample.heroes @ self.strengths)))


Loss = Callable[[Array, Array], tuple[float, Array, Array]]


def _minimum(sample: Sample, start: Curve, own: Array, loss: Loss, hold: float) -> tuple[Curve, Array]:
    """`loss` takes the log loads and its `own` values, and gives its slopes in both. The search is held near
    the start, which decides whatever the sample does not."""
    steps = np.diff(np.log(start.factors), prepend=0)
    parts = [np.log(start.weights), np.log(start.strengths), steps.ravel(), own]
    first, ends = np.concatenate(parts), np.cumsum([len(part) for part in parts[:-1]])

    def unpacked(values: Array) -> tuple[Curve, Array]:
        weights, strengths, rises, rest = np.split(values, ends)
        factors = np.exp(rises.reshape(steps.shape).cumsum(axis=1))
        return Curve(np.exp(weights), np.exp(strengths), factors, start.slope), rest

    def held(values: Array) -> tuple[float, Array]:
        curve, rest = unpacked(values)
        value, in_loads, in_own = loss(curve.log_loads(sample), rest)
        in_weights, in_strengths = (
            side.T @ (in_loads / (side @ worth)) * worth
            for side, worth in ((sample.foes, curve.weights), (sample.heroes, curve.strengths))
        )
        in_factors = np.bincount(sample.cells, in_loads, steps.size).reshape(steps.shape)
        excess = np.diff(np.log(curve.factors), axis=0).clip(min=0)
        value += _ORDER * float((excess**2).sum())
        in_factors -= 2 * _ORDER * np.diff(excess, axis=0, prepend=0, append=0)
        in_rises = in_factors[:, ::-1].cumsum(axis=1)[:, ::-1].ravel()
        drift = values - first
        slopes = np.concatenate([in_weights, -in_strengths, in_rises, in_own])
        return value + hold * float(drift @ drift), slopes + 2 * hold * drift

    # A factor never falls as foes are added, or one more could make a fight easier.
    lowest = np.full(len(first), -np.inf)
    lowest[ends[1] : ends[2]].reshape(steps.shape)[:, 1:] = 0
    bounds = optimize.Bounds(lowest, np.inf)
    curve, rest = unpacked(optimize.minimize(held, first, jac=True, method="L-BFGS-B", bounds=bounds).x)
    usual = curve.factors.ravel()[sample.layout.usual_cell]
    return curve._replace(weights=curve.weights * usual, factors=curve.factors / usual), rest


def first_curve(sample: Sample) -> Curve:
    """From groups of one kind: a weight for each foe and a strength for each level, by least squares."""
    layout, lost = sample.layout, sample.life_lost
    loads = np.array([load_for(each) for each in lost]) * sample.heroes.sum(axis=1) / sample.foes.sum(axis=1)
    levels = sparse.csc_array(np.eye(len(layout.levels))[sample.levels])
    trust = lost * (1 - lost) + 0.001
    design = sparse.diags_array(trust) @ sparse.hstack([sample.foes.sign(), -levels])
    weights, strengths = np.split(np.exp(lsqr(design, trust * np.log(loads))[0]), [len(layout.foes)])
    factors = np.ones((len(layout.sizes), len(layout.bands)))
    return Curve(weights, strengths[layout.level_of_hero], factors, SLOPE)


def fit_curve(sample: Sample, start: Curve) -> Curve:
    def loss(log_loads: Array, own: Array) -> tuple[float, Array, Array]:
        slope = np.exp(own[0])
        expected = special.expit(slope * log_loads)
        error = expected - sample.life_lost
        rise = 2 * error * expected * (1 - expected) * slope
        return error @ error, rise, np.array([rise @ log_loads])

    curve, own = _minimum(sample, start, np.log([start.slope]), loss, _HOLD_CURVE)
    return curve._replace(slope=float(np.clip(np.exp(own[0]), *_SLOPES)))


def fit_grades(sample: Sample, start: Curve) -> tuple[Curve, Array]:
    """With each hero's allowances: (hero, cut)."""
    layout = sample.layout
    shape, of_level = (len(layout.levels), len(sample.cuts)), np.eye(len(layout.levels))[sample.levels]

    def loss(log_loads: Array, own: Array) -> tuple[float, Array, Array]:
        value, slopes = sample.misgrading(log_loads[:, None] - own.reshape(shape)[sample.levels])
        return value, slopes.sum(axis=1), -(of_level.T @ slopes).ravel()

    first = np.tile(np.log([load_for(cut, start.slope) for cut in sample.cuts]), shape[0])
    curve, own = _minimum(sample, start, first, loss, _HOLD_GRADES)
    limits = np.maximum.accumulate(np.exp(own.reshape(shape)), axis=1)
    return curve, curve.strengths[:, None] * limits[layout.level_of_hero]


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
