"""Fights one by one, for what a mean cannot tell."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from sim.dice.stream import Stream
from sim.engine.loop import OUTCOMES, Endings
from sim.engine.metrics import LIFE_PARTS, METRICS
from sim.engine.series import play
from sim.engine.tallies import measure
from sim.running.batching import lanes_for
from sim.running.progress import stop_if_cancelled
from sim.scenario import Encounter


def batches(encounter: Encounter, seed: int, trials: int) -> Iterator[tuple[range, Endings]]:
    """The very fights that a run counts, in the order of their trials."""
    step = lanes_for(encounter.setup)
    for start in range(0, trials, step):
        stop_if_cancelled()
        batch = range(start, min(start + step, trials))
        yield batch, play([encounter.setup], len(batch), Stream(seed, batch))


def single_fights(encounter: Encounter, seed: int, trials: int) -> pd.DataFrame:
    """A row a fight. `down` is how many of the party went down."""
    parts = []
    for batch, endings in batches(encounter, seed, trials):
        measures = {
            name: each[0] for name, each in zip(METRICS, measure(endings, [encounter.setup]), strict=True)
        }
        columns = {"trial": np.asarray(batch), "outcome": np.array(OUTCOMES, object)[endings.outcome]}
        columns |= {"rounds": measures["rounds_mean"].astype(int), "down": measures["down_rate"].astype(int)}
        parts.append(pd.DataFrame(columns | {"life_lost": measures["life_lost"] / LIFE_PARTS}))
    return pd.concat(parts, ignore_index=True)
