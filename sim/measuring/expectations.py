"""Checking each `expect` block, with more trials while an interval straddles an end."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring.doubling import doubling, settle
from sim.measuring.intervals import z_score
from sim.measuring.results import STALEMATE_ABOVE, Results, frame_of, identities
from sim.scenario import GRADES, INTERVALS, METRICS, STALEMATE, Encounter, Expectation

CAP_FACTOR = 64
PASS, FAIL, UNDECIDED = "pass", "fail", "undecided"
COLUMNS = ("metric", "expected", "value", "low", "high", "grade", "status", "trials", "seed")
# The end of an interval moves with the trials, so an expectation of one is judged on its metric.
_METRIC_OF = {bound: metric for metric, bounds in INTERVALS.items() for bound in bounds}


def metric_of(expected: str) -> str:
    """The metric whose figures decide an expectation."""
    return "life_lost" if expected == "grade" else _METRIC_OF.get(expected, expected)


def range_of(expectation: Expectation, encounter: Encounter) -> tuple[float, float]:
    """On that metric. A grade stands for a range of life lost, and a stalemate for any."""
    if expectation.metric != "grade":
        return expectation.low, expectation.high
    ends = (0, *encounter.cuts, 1, 1)
    return ends[int(expectation.low) % len(GRADES)], ends[int(expectation.high) + 1]


def checks(results: Results, z: float) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each row's expectations in turn, judged on the fights so far."""
    estimates, trials = {metric: results.estimate(metric, z) for metric in METRICS}, results.trials
    grade, mildest, harshest = (results.grade_places(values) for values in estimates["life_lost"])
    stalls, surely_stalls, may_stall = (values > STALEMATE_ABOVE for values in estimates["timeout_rate"])
    for row, encounter in enumerate(results.encounters):
        expect = encounter.template.expect
        # Its figures are those of fights cut short, so a stalemate meets only a block that looks for one.
        is_foreseen = any(
            each.metric == "timeout_rate" or (each.metric == "grade" and each.high == len(GRADES))
            for each in expect
        )
        for metric, least, most, text in expect:
            value, low, high = (each[row] for each in estimates[metric_of(metric)])
            if metric == "grade":
                possible = [] if surely_stalls[row] else list(range(mildest[row], harshest[row] + 1))
                fits = [least <= place <= most for place in possible + [len(GRADES)] * int(may_stall[row])]
                inside, outside = all(fits), not any(fits)
            else:
                inside, outside = least <= low and high <= most, high < least or low > most
            if not is_foreseen:
                inside, outside = inside and not may_stall[row], outside or surely_stalls[row]
            status = PASS if inside else FAIL if outside else UNDECIDED
            name = STALEMATE if stalls[row] else GRADES[grade[row]]
            cells = (metric, text, value, low, high, name, status, trials[row], results.runner.seed)
            yield row, dict(zip(COLUMNS, cells, strict=True))


def verify(results: Results, cap_factor: int = CAP_FACTOR) -> pd.DataFrame:
    """One row for each expectation, from the fights that `results` holds and as many more as it takes.

    For a grade, the figures are those of `life_lost`.
    """
    expected = [row for row, each in enumerate(results.encounters) if each.template.expect]
    if not expected:
        return frame_of([], ("file", "encounter", "system", *COLUMNS))
    looks = doubling(results.runner.trials, results.runner.trials * cap_factor)
    z = z_score(len(looks))

    def in_doubt(results: Results) -> Array:
        doubted = [row for row, check in checks(results, z) if check["status"] == UNDECIDED]
        return np.bincount(doubted, minlength=len(results.encounters))

    rows, verdicts = zip(*checks(settle(results, looks, in_doubt, expected), z), strict=True)
    return pd.concat([identities([results.encounters[row] for row in rows]), frame_of(verdicts)], axis=1)
