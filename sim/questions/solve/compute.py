"""Finding the value that brings a figure closest to a target, without assuming a monotonic curve."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring.doubling import doubling, play_until_settled
from sim.measuring.intervals import Estimate, clearly_apart, z_score
from sim.measuring.results import STALEMATE_ABOVE, Results, frame_of, identities
from sim.running.runner import Runner
from sim.scenario import INTERVALS, Encounter

CAP_FACTOR = 32
# Candidates that are each known this closely, relative to a share or to their length, are equally good.
_NO_PRACTICAL_DIFFERENCE = 0.003


class Question(NamedTuple):
    encounter: Encounter
    values: Sequence[Any]
    candidates: Sequence[Encounter]


class Solution(NamedTuple):
    answers: pd.DataFrame
    curves: list[
        pd.DataFrame
    ]  # for each question, every candidate's `value`, and its metric with its interval


def has_order(values: Iterable[Any]) -> bool:
    """Numbers make a curve; names are only a list."""
    return all(type(value) in (int, float) for value in values)


def contenders(curve: Estimate, target: float) -> Array:
    """Those that could still be the closest."""
    nearest = np.maximum(np.maximum(curve.low - target, target - curve.high), 0)
    farthest = np.maximum(np.abs(curve.low - target), np.abs(curve.high - target))
    return np.asarray(nearest <= farthest.min())


def solve(questions: Sequence[Question], metric: str, target: float, runner: Runner) -> Solution:
    looks = doubling(runner.trials, runner.trials * CAP_FACTOR)
    ends = np.cumsum([len(question.values) for question in questions]).tolist()
    spans = [slice(end - len(question.values), end) for question, end in zip(questions, ends, strict=True)]
    z = z_score(len(looks))

    def too_close_to_call(results: Results) -> Array:
        estimate, open_rows = results.estimate(metric, z), np.zeros(ends[-1], bool)
        for rows in spans:
            curve = estimate.at(rows)
            close = contenders(curve, target)
            vague = curve.high - curve.low > _NO_PRACTICAL_DIFFERENCE * np.maximum(curve.value, 1)
            open_rows[rows] = close & vague & (close.sum() > 1)
        return open_rows

    candidates = [candidate for question in questions for candidate in question.candidates]
    results = play_until_settled(candidates, runner, looks, too_close_to_call)
    estimate, plain, figures = results.estimate(metric, z), results.estimate(metric), results.figures()
    answers = [
        {"metric": metric, "target": target}
        | _answer(question.values, estimate.at(rows), target, figures[rows])
        | {"monotonic": not has_order(question.values) or _is_monotonic(plain.at(rows)), "seed": runner.seed}
        for question, rows in zip(questions, spans, strict=True)
    ]
    curves = [
        pd.DataFrame(dict(zip((metric, *INTERVALS[metric]), estimate.at(rows), strict=True))).assign(
            value=question.values
        )
        for question, rows in zip(questions, spans, strict=True)
    ]
    heading = identities([question.encounter for question in questions]).dropna(axis=1, how="all")
    return Solution(pd.concat([heading, frame_of(answers)], axis=1), curves)


def _answer(values: Sequence[Any], curve: Estimate, target: float, figures: pd.DataFrame) -> dict[str, Any]:
    distance = np.abs(curve.value - target)
    best = int(distance.argmin())
    close = contenders(curve, target)
    rivals = [int(row) for row in distance.argsort(kind="stable") if row != best and close[row]]

    def facts(row: int, prefix: str) -> dict[str, Any]:
        cells = [values[row], *(each[row] for each in curve)] if 0 <= row < len(values) else [None] * 4
        return dict(zip((prefix + name for name in ("value", "achieved", "low", "high")), cells, strict=True))

    return {
        **facts(best, ""),
        "bracketed": curve.reaches(target),
        **facts(best - 1, "previous_"),
        **facts(best + 1, "next_"),
        "decided": not rivals,
        "rival": values[rivals[0]] if rivals else None,
        "stalemate": bool(figures["timeout_rate"].iloc[best] > STALEMATE_ABOVE),
        "grade": figures["grade"].iloc[best],
        "trials": figures["trials"].iloc[best],
    }


def _is_monotonic(curve: Estimate) -> bool:
    """False only if it both rises and falls beyond noise, between any two candidates."""
    places = np.arange(len(curve.value))
    changes = set()
    for extreme in (np.maximum, np.minimum):
        # Each point is set against the highest, then the lowest, of those up to it.
        record = np.maximum.accumulate(places * (curve.value == extreme.accumulate(curve.value)))
        changes |= set(clearly_apart(curve, curve.at(record), len(places) ** 2))
    return not {1, -1} <= changes
