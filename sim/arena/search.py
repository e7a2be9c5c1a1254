"""The search for the candidate whose figure comes closest to a goal. It assumes no shape of the curve."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring.doubling import doubling, settle
from sim.measuring.intervals import Estimate, clearly_apart, z_score
from sim.measuring.results import Results
from sim.running.runner import Runner
from sim.scenario import Encounter

CAP_FACTOR = 32
# Candidates that are each known this closely, relative to a share or to their length, are equally good.
_NO_PRACTICAL_DIFFERENCE = 0.003


class Curve(NamedTuple):
    candidates: Sequence[Encounter]
    goal: float


class Found(NamedTuple):
    """A curve once it is measured. Places count its candidates."""

    goal: float
    estimate: Estimate  # widened for the repeated looks
    figures: pd.DataFrame
    is_monotonic: bool

    @property
    def closest(self) -> list[int]:
        """The places of those that may be the closest, the likeliest first."""
        away = distance(self.estimate, self.goal, self.goal)
        return [int(place) for place in away.value.argsort(kind="stable") if contenders(away)[place]]

    @property
    def is_reached(self) -> bool:
        return self.estimate.reaches(self.goal)


def distance(figures: Estimate, least: float, most: float) -> Estimate:
    """How far each figure lies outside that range: as measured, at best and at worst."""
    value, low, high = figures
    ends = ((value, value), (high, low), (low, high))
    return Estimate(*(np.maximum(np.maximum(least - under, over - most), 0) for under, over in ends))


def contenders(costs: Estimate) -> Array:
    """Those that could still cost the least."""
    return np.asarray(costs.low <= costs.high.min())


def search(curves: Sequence[Curve], metric: str, runner: Runner, cap_factor: int = CAP_FACTOR) -> list[Found]:
    """Every candidate is played, in one run. Those too close to call have their trials doubled."""
    looks = doubling(runner.trials, runner.trials * cap_factor)
    z = z_score(len(looks))
    results = Results([[each] for curve in curves for each in curve.candidates], runner)
    ends = np.cumsum([len(curve.candidates) for curve in curves]).tolist()
    spans = [slice(end - len(curve.candidates), end) for curve, end in zip(curves, ends, strict=True)]

    def each_curve(estimate: Estimate) -> Iterator[tuple[float, Estimate]]:
        return ((curve.goal, estimate.at(rows)) for curve, rows in zip(curves, spans, strict=True))

    def too_close_to_call(results: Results) -> Array:
        marks = []
        for goal, estimate in each_curve(results.estimate(metric, z)):
            close = contenders(distance(estimate, goal, goal))
            vague = estimate.high - estimate.low > _NO_PRACTICAL_DIFFERENCE * np.maximum(estimate.value, 1)
            marks.append(close & vague & (close.sum() > 1))
        return np.concatenate(marks)

    figures, plain = settle(results, looks, too_close_to_call).figures(), results.estimate(metric)
    return [
        Found(goal, estimate, figures[rows], _is_monotonic(plain.at(rows)))
        for (goal, estimate), rows in zip(each_curve(results.estimate(metric, z)), spans, strict=True)
    ]


def _is_monotonic(curve: Estimate) -> bool:
    """False only if it both rises and falls beyond noise, between any two candidates."""
    places = np.arange(len(curve.value))
    changes = set()
    for extreme in (np.maximum, np.minimum):
        # Each point is set against the highest, then the lowest, of those up to it.
        record = np.maximum.accumulate(places * (curve.value == extreme.accumulate(curve.value)))
        changes |= set(clearly_apart(curve, curve.at(record), len(places) ** 2))
    return not {1, -1} <= changes
