"""The smallest whole numbers that grade about as well as a fit's own."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from sim.arena.fit import Curve, Sample, fit_grades
from sim.arena.scale import PARTS, Scale
from sim.lanes.arrays import Array
from sim.scenario import GRADES

_SIZES_TRIED = 100
_COST_OF_SIZE = 0.004  # in loss for each fight, of numbers that are e times as large
_SWEEPS = 4


class _Numbers(NamedTuple):
    points: Array
    allowances: Array  # (hero, cut)
    factors: Array  # (size, band), in PARTS


def whole_scale(sample: Sample, start: Curve, hard: tuple[float, float]) -> Scale:
    """`hard` bounds the hard allowance of the weakest level's mean hero."""
    layout = sample.layout
    curve, allowances = fit_grades(sample, start)
    least = min(allowances[layout.level_of_hero == level, -1].mean() for level in range(len(layout.levels)))
    # With no factor a threat is whole, so the true limit lies half a point above the printed one.
    slack = 0.5 if curve.factors.size == 1 else 0.0
    factors = np.rint(curve.factors * PARTS).clip(min=1)

    def rounded(size: float) -> _Numbers:
        unit, ranks = least / (size + slack), np.arange(len(sample.cuts))
        rising = np.maximum.accumulate(np.rint(allowances / unit - slack).clip(min=1) - ranks, axis=1) + ranks
        return _Numbers(np.rint(curve.weights / unit).clip(min=1), rising, factors)

    def cost(size: float) -> float:
        loss = _Sums(sample, rounded(size), slack).loss()
        return float(loss / sample.importance.sum() + _COST_OF_SIZE * np.log(size))

    numbers = rounded(min(np.unique(np.geomspace(*hard, _SIZES_TRIED).round()), key=cost))
    sums = _Sums(sample, numbers, slack)
    for _sweep in range(_SWEEPS):
        sums.nudge_all()
    points, whole, parts = (each.astype(int).tolist() for each in numbers)
    return Scale(
        dict(zip(layout.foes, points, strict=True)),
        {name: dict(zip(GRADES, row, strict=False)) for name, row in zip(layout.heroes, whole, strict=True)},
        {
            size: {band: part / PARTS for band, part in zip(layout.bands, row, strict=True)}
            for size, row in zip(layout.sizes, parts, strict=True)
        },
    )


class _Sums:
    """What a game master would add up in each fight, kept in step with the numbers as they move."""

    def __init__(self, sample: Sample, numbers: _Numbers, slack: float) -> None:
        self._sample, self._numbers = sample, numbers
        self._totals = sample.foes @ numbers.points
        self._limits = sample.heroes @ numbers.allowances + slack
        self._factors = numbers.factors.ravel()[sample.cells]

    def loss(self, rows: Array | slice = slice(None)) -> float:
        threats = self._totals[rows] * self._factors[rows] / PARTS
        return self._sample.misgrading(np.log(threats[:, None] / self._limits[rows]), rows)[0]

    def nudge_all(self) -> None:
        """Each number moves by 1 if that helps, and keeps its order."""
        sample, (points, allowances, factors) = self._sample, self._numbers
        for foe in range(len(points)):
            self._nudge(points[foe : foe + 1], 0, self._totals, *_column(sample.foes, foe))
        for hero, cut in np.ndindex(allowances.shape):
            self._nudge(allowances[hero], cut, self._limits[:, cut], *_column(sample.heroes, hero), rise=1)
        for cell, (size, band) in enumerate(np.ndindex(factors.shape)):
            if cell != sample.layout.usual_cell:
                self._nudge(factors[size], band, self._factors, np.flatnonzero(sample.cells == cell), 1)

    def _nudge(
        self, row: Array, place: int, sums: Array, rows: Array, counts: Array | int, rise: int = 0
    ) -> None:
        losses = {0: self.loss(rows)}
        for step in (-1, 1):
            moved = row + step * (np.arange(len(row)) == place)
            if moved[0] >= 1 and (np.diff(moved) >= rise).all():
                sums[rows] += step * counts
                losses[step] = self.loss(rows)
                sums[rows] -= step * counts
        step = min(losses, key=lambda step: round(losses[step], 2))
        row[place] += step
        sums[rows] += step * counts


def _column(counts: sparse.csc_array, column: int) -> tuple[Array, Array]:
    """The fights that have that creature, and how many of it."""
    cells = slice(*counts.indptr[column : column + 2])
    return counts.indices[cells], counts.data[cells]
