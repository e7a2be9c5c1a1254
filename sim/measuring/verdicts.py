"""Whether a gap between two sides is real."""

from typing import Any

import numpy as np

from sim.lanes.arrays import Array
from sim.measuring.intervals import Estimate

# A smaller gap would not be felt at the table, and is not worth more trials.
NEGLIGIBLE = 0.01


def side(low: Any, high: Any) -> Array:
    """1 where b is higher beyond noise, -1 where a is, else 0."""
    return np.asarray(np.greater(low, 0).astype(int) - np.less(high, 0))


def in_doubt(gap: Estimate) -> Array:
    """Where a gap has no side yet, and may be large enough to matter."""
    return np.asarray((side(gap.low, gap.high) == 0) & (np.maximum(-gap.low, gap.high) > NEGLIGIBLE))
