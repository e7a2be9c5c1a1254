"""The one table of metrics: what each measures in a fight. Every measure is a whole number."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from sim.engine.fight import Setup
from sim.engine.loop import OUTCOMES, Endings
from sim.lanes.arrays import Array, anyone

# Life lost is counted in these parts. Every whole number to 16 divides it, so that common shares are
# exact, and the squares of a batch still fit in 64 bits.
LIFE_PARTS = 5_765_760


class Metric(NamedTuple):
    kind: Literal["rate", "share", "count"]  # a fight gives yes or no, a share from 0 to 1, or any number
    # Of the endings and of who counts, shaped (member, fight): the measure of each fight.
    measure: Callable[[Endings, Array], Array]
    parts: Callable[[Setup], int] = lambda _setup: 1  # the measure that stands for 1


def life_lost(life: Array, full_life: Array, counted: Array) -> Array:
    """The mean over those who count, in LIFE_PARTS."""
    lost = np.zeros(life.shape[1])
    for left, full, counts in zip(life, np.broadcast_to(full_life, life.shape), counted, strict=True):
        share = (full - left) * (counts * LIFE_PARTS / full)
        lost += np.rint(share, out=share)
    lost /= counted.sum(axis=0)
    return np.rint(lost, out=lost).astype(np.int64)


def _outcome(code: int) -> Metric:
    return Metric("rate", lambda endings, _counted: endings.outcome == code)


METRICS = {
    **{f"{outcome}_rate": _outcome(code) for code, outcome in enumerate(OUTCOMES)},
    "rounds_mean": Metric("count", lambda endings, _counted: endings.rounds),
    "down_rate": Metric(
        "share",
        lambda endings, counted: (endings.went_down & counted).sum(axis=0, dtype=np.int16),
        lambda setup: setup.counted,
    ),
    "any_down_rate": Metric("rate", lambda endings, counted: anyone(endings.went_down & counted)),
    "life_lost": Metric(
        "share",
        lambda endings, counted: life_lost(endings.life, endings.full_life, counted),
        lambda _setup: LIFE_PARTS,
    ),
}
