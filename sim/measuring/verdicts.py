"""Which side of a comparison is deadlier: in one pair, in an encounter with its sweep, and overall."""

from typing import Any

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring.intervals import Estimate, z_score

# A gap that is surely smaller is not worth more trials.
_NEGLIGIBLE = 0.01
_WRITTEN = ["file", "encounter"]
_GAP = ["difference", "low", "high"]


def side(low: Any, high: Any) -> Array:
    """1 where b is higher beyond noise, -1 where a is, else 0."""
    return np.asarray(np.greater(low, 0).astype(int) - np.less(high, 0))


def in_doubt(gap: Estimate) -> Array:
    """Where a gap has no side yet, and may be large enough to matter."""
    return np.asarray((side(gap.low, gap.high) == 0) & (np.maximum(-gap.low, gap.high) > _NEGLIGIBLE))


def system_names(sides: Array) -> Array:
    return np.array(["undecided", "v2", "v1"], object)[sides]


def sides_of(pairs: pd.DataFrame, suffix: str = "") -> "pd.Series[int]":
    return pd.Series(side(pairs[f"low{suffix}"], pairs[f"high{suffix}"]), pairs.index, dtype=int)


def votes(pairs: pd.DataFrame, suffix: str = "") -> Array:
    """For each encounter as written, the side that is deadlier at more of its points.

    The intervals of a sweep are first widened for its number of points, so that luck at one decides nothing.
    """
    written = [pairs[name] for name in _WRITTEN]
    gap, low, high = (pairs[name + suffix] for name in _GAP)
    points = gap.groupby(written).transform("size")
    widening = points.map({count: z_score(count) / z_score() - 1 for count in points.unique()})
    sides = pd.Series(side(low - (gap - low) * widening, high + (high - gap) * widening), pairs.index)
    return np.asarray(np.sign(sides.groupby(written, sort=False).sum()))


def overall(pairs: pd.DataFrame) -> int:
    return int(np.sign(votes(pairs).sum()))


def under_rulings(pairs: pd.DataFrame, rulings: pd.DataFrame) -> tuple[int, dict[str, int]]:
    """On the pairs that were tried: the overall side as it stands, and under each change."""
    tried, by_change = pairs.loc[rulings["pair"].unique(), [*_WRITTEN, *_GAP]], {}
    for change, rows in rulings.groupby("change", sort=False):
        changed = tried.copy()
        changed.loc[rows["pair"].to_numpy(), _GAP] = rows[_GAP].to_numpy()
        by_change[str(change)] = overall(changed)
    return overall(tried), by_change
