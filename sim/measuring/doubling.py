"""Looking at figures repeatedly, at fixed and doubling trial counts under a cap."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring.intervals import z_score
from sim.measuring.results import Results

# Fewer fights take nearly as long, since a batch has a cost of its own.
FIRST_LOOK = 1_000
PRECISION_CAP = 4_096_000


def doubling(first: int, cap: int) -> list[int]:
    looks = [min(first, cap)]
    while looks[-1] < cap:
        looks.append(min(2 * looks[-1], cap))
    return looks


def settle(
    results: Results,
    looks: Sequence[int],
    unsettled: Callable[[Results], Array],
    rows: Sequence[int] | None = None,
) -> Results:
    """Those rows, or all, take the first look. Only the rows that `unsettled` marks go on to the next."""
    for trials in looks[:-1]:
        rows = np.flatnonzero(unsettled(results.play(trials, rows))).tolist()
        if not rows:
            break
    return results.play(looks[-1], rows)


def run_to_precision(results: Results, half_width: float) -> pd.DataFrame:
    """The result table, each row run until its win rate is known that well, or to the runner's trials."""
    looks = doubling(FIRST_LOOK, results.runner.trials)

    def too_wide(results: Results) -> Array:
        return results.estimate("win_rate", z_score(len(looks))).margin > half_width

    table = settle(results, looks, too_wide).table()
    return table.assign(precision_met=~too_wide(results), max_trials=results.runner.trials)
