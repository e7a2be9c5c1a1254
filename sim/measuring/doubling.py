"""Looking at figures repeatedly, at fixed and doubling trial counts under a cap."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring.intervals import z_score
from sim.measuring.results import Results
from sim.running.runner import Runner
from sim.scenario import Encounter

PRECISION_FIRST_LOOK = 1_000
PRECISION_CAP = 4_096_000


def doubling(first: int, cap: int) -> list[int]:
    looks = [min(first, cap)]
    while looks[-1] < cap:
        looks.append(min(2 * looks[-1], cap))
    return looks


def play_until_settled(
    encounters: Sequence[Encounter],
    runner: Runner,
    looks: Sequence[int],
    unsettled: Callable[[Results], Array],
) -> Results:
    """After each look, only the rows that `unsettled` marks go on to the next."""
    results = Results([[encounter] for encounter in encounters], runner)
    rows = np.arange(len(encounters))
    for trials in looks:
        if rows.size:
            rows = np.flatnonzero(unsettled(results.play(trials, rows.tolist())))
    return results


def run_to_precision(encounters: Sequence[Encounter], runner: Runner, half_width: float) -> pd.DataFrame:
    """The result table, each row run until its win rate is known that well, or to the runner's trials."""
    looks = doubling(PRECISION_FIRST_LOOK, runner.trials)

    def too_wide(results: Results) -> Array:
        return results.estimate("win_rate", z_score(len(looks))).margin > half_width

    results = play_until_settled(encounters, runner, looks, too_wide)
    return results.table().assign(precision_met=~too_wide(results), max_trials=runner.trials)
