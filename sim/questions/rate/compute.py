"""Effective DdM: the DdM of the plain V2 extra that costs the same hero as much life."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring.results import simulate
from sim.running.runner import Runner
from sim.scenario import Encounter

SCALE = range(1, 13)


class Rating(NamedTuple):
    creatures: pd.DataFrame
    scale: pd.DataFrame  # by `file` and `ddm`, where a higher DdM costs more


def rate(duels: Sequence[Encounter], scale: Sequence[Encounter], runner: Runner) -> Rating:
    """Each duel is the hero against one foe. `scale` has him against each DdM of SCALE, for each file."""
    table = simulate([*duels, *scale], runner).table()
    creatures = table[: len(duels)].drop(columns="encounter")
    creatures.insert(1, "creature", [duel.foes[0].name for duel in duels])
    steps = table[len(duels) :].assign(ddm=[each.foes[0].creature.ddm for each in scale])
    steps = pd.concat([_telling_steps(rows) for _file, rows in steps.groupby("file", sort=False)])
    rated = pd.concat(
        [_place(rows, steps[steps["file"] == file]) for file, rows in creatures.groupby("file", sort=False)]
    )
    return Rating(pd.concat([creatures.iloc[:, :3], rated, creatures.iloc[:, 3:]], axis=1), steps)


def _telling_steps(steps: pd.DataFrame) -> pd.DataFrame:
    """From the last DdM that costs the hero nothing, each that costs more than all below it."""
    lost = steps["life_lost"]
    return steps[(lost > lost.cummax().shift(fill_value=0)) | ((lost.cummax() == 0) & (lost.shift(-1) != 0))]


def _place(creatures: pd.DataFrame, steps: pd.DataFrame) -> pd.DataFrame:
    lost, lowest = creatures["life_lost"].to_numpy(), steps["life_lost"].iloc[0]

    def ddm_at(figure: str, on_scale: str) -> Array:
        costs, ddms = list(np.maximum.accumulate(steps[on_scale].to_numpy())), list(steps["ddm"])
        # Under DdM 1, the scale runs straight down to a foe of DdM 0 who costs nothing.
        origin = [0] if costs[0] > 0 else []
        return np.asarray(np.interp(creatures[figure].to_numpy(), [*origin, *costs], [*origin, *ddms]))

    # The top of the scale fells the hero nearly always, and a foe who does as much may be anywhere above.
    above = creatures["life_lost_high"].to_numpy() >= steps["life_lost_low"].iloc[-1]
    below = (lost < lowest) | (lost == 0)
    above &= ~below
    off_scale = np.full(len(lost), None, object)
    off_scale[above], off_scale[below] = "above", "below"
    # Off the scale, only the bound on the scale's side was measured.
    ratings = {
        "effective_ddm": np.where(above | below, np.nan, ddm_at("life_lost", "life_lost")),
        "low": np.where(below, np.nan, ddm_at("life_lost_low", "life_lost_high")),
        "high": np.where(above, np.nan, ddm_at("life_lost_high", "life_lost_low")),
    }
    return pd.DataFrame(ratings | {"off_scale": off_scale}, index=creatures.index)


def nearest_on_scale(creatures: pd.DataFrame) -> "pd.Series[float]":
    """To sort and draw by: the rating, or else the one bound that is known."""
    return creatures["effective_ddm"].fillna(creatures["low"]).fillna(creatures["high"])
