"""Where the fights of a log fall among the simulated ones."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from sim.grouping import by_key
from sim.lanes.arrays import Array
from sim.measuring.results import frame_of
from sim.questions.playtests.log import Played
from sim.scenario import Encounter

METRICS = ("win_rate", "rounds", "down", "life_lost")
COLUMNS = ("system", "metric", "played", "observed", "expected", "low", "high", "surprising")
_RISK, _LOGS_DRAWN = 0.05, 4_000
Simulated = Mapping[Encounter, pd.DataFrame]  # a row a fight


def figures(fights: pd.DataFrame) -> Array:
    """By (fight, metric), with NaN where a log has none."""
    table = fights.assign(win_rate=fights["outcome"] == "win")[list(METRICS)]
    return np.asarray(table.astype("Float64").to_numpy(float, na_value=np.nan))


def by_encounter(played: Played) -> dict[Encounter, Array]:
    """The `figures` of each one's rows."""
    logged = by_key(zip(played.encounters, figures(played.frame), strict=True))
    return {encounter: np.array(rows) for encounter, rows in logged.items()}


def summary(played: Played, simulated: Simulated, seed: int) -> pd.DataFrame:
    """Logs of those very fights are drawn from the simulated ones, and the table's is set among them."""
    random, logs, rows, draws = np.random.default_rng(abs(seed)), by_encounter(played), [], []
    for system in sorted({each.system for each in logs}):
        own = {each: logged for each, logged in logs.items() if each.system == system}
        drawn, expected = np.zeros((_LOGS_DRAWN, len(METRICS))), np.zeros(len(METRICS))
        for encounter, logged in own.items():
            fights, known = figures(simulated[encounter]), ~np.isnan(logged)
            picks = random.integers(len(fights), size=(_LOGS_DRAWN, len(logged)))
            drawn += np.stack(
                [each[picks[:, noted]].sum(axis=1) for each, noted in zip(fights.T, known.T, strict=True)], 1
            )
            expected += fights.mean(axis=0) * known.sum(axis=0)
        every = np.concatenate(list(own.values()))
        for at, count in enumerate((~np.isnan(every)).sum(axis=0)):
            if count:
                means = {"observed": np.nansum(every[:, at]) / count, "expected": expected[at] / count}
                rows.append({"system": system, "metric": METRICS[at], "played": count} | means)
                draws.append(drawn[:, at] / count)
    frame = frame_of(rows, COLUMNS)
    if not rows:
        return frame
    low, high = _usual_range(np.array(draws))
    is_inside = frame["observed"].between(low - 1e-9, high + 1e-9)
    return frame.assign(low=low, high=high, surprising=~is_inside)


def _usual_range(draws: Array) -> tuple[Array, Array]:
    """For each row of the table, a range such that 19 drawn logs in 20 are within them all."""
    ranked = pd.DataFrame(draws.T)
    # How deep in either tail each log goes, in the row where it goes deepest.
    depths = np.minimum(ranked.rank(method="max"), ranked.rank(method="max", ascending=False)).min(axis=1)
    depth, rising = int(np.quantile(depths, _RISK, method="lower")), np.sort(draws, axis=1)
    return rising[:, depth - 1], rising[:, -depth]


def percentiles(played: Played, simulated: Simulated) -> Array:
    """From 0 for the mildest to 100 for the worst: by life lost, or else by outcome, then heroes down."""
    found = np.zeros(len(played.frame))
    logged = figures(played.frame)
    for encounter, fights in simulated.items():
        rows, theirs = np.array([each is encounter for each in played.encounters]), figures(fights)
        has_down, has_life = (~np.isnan(logged[:, METRICS.index(name)]) for name in ("down", "life_lost"))
        for alike, weights in (
            (has_life, (0, 0, 0, 1)),
            (~has_life & has_down, (-1_000, 0, 1, 0)),
            (~has_life & ~has_down, (-1, 0, 0, 0)),
        ):
            scale, own = np.sort(theirs @ weights), np.nan_to_num(logged[rows & alike]) @ weights
            ranks = np.searchsorted(scale, own - 1e-9) + np.searchsorted(scale, own + 1e-9)
            found[rows & alike] = 50 * ranks / len(scale)
    return found
