"""Effective DdM: the DdM of the plain V2 extra that costs the same hero as much life."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.analysis.results import simulate
from sim.engine.arrays import Array
from sim.engine.runner import Runner
from sim.scenario.encounter import Encounter

SCALE = range(1, 13)


class Rating(NamedTuple):
    creatures: pd.DataFrame
    scale: pd.DataFrame  # by `file` and `ddm`, up to where a higher DdM stops costing more


def rate(duels: Sequence[Encounter], scale: Sequence[Encounter], runner: Runner) -> Rating:
    """Each duel is the hero against one foe. `scale` has him against each DdM of SCALE, for each file."""
    table = simulate([*duels, *scale], runner).table()
    creatures = table[: len(duels)].drop(columns="encounter")
    creatures.insert(1, "creature", [duel.foes[0].name for duel in duels])
    steps = table[len(duels) :].assign(ddm=[each.foes[0].creature.ddm for each in scale])
    rising = steps.groupby("file")["life_lost"].diff().fillna(steps["life_lost"] + 1) > 0
    steps = steps[rising.groupby(steps["file"]).cummin()]
    rated = pd.concat(
        [_place(rows, steps[steps["file"] == file]) for file, rows in creatures.groupby("file", sort=False)]
    )
    return Rating(pd.concat([creatures.iloc[:, :3], rated, creatures.iloc[:, 3:]], axis=1), steps)


def _place(creatures: pd.DataFrame, steps: pd.DataFrame) -> pd.DataFrame:
    def ddm_at(lost: str, on_scale: str) -> Array:
        # Under DdM 1, the scale runs straight down to a foe of DdM 0 who costs nothing.
        costs = np.maximum.accumulate(steps[on_scale].to_numpy())
        return np.asarray(np.interp(creatures[lost].to_numpy(), [0, *costs], [0, *steps["ddm"]]))

    lost, costs = creatures["life_lost"].to_numpy(), steps["life_lost"].to_numpy()
    # The top of the scale fells the hero nearly always, and a foe who does as much may be anywhere above.
    above = creatures["life_lost_high"].to_numpy() >= steps["life_lost_low"].iloc[-1]
    return pd.DataFrame(
        {
            "effective_ddm": ddm_at("life_lost", "life_lost"),
            "low": ddm_at("life_lost_low", "life_lost_high"),
            "high": ddm_at("life_lost_high", "life_lost_low"),
            "off_scale": np.select([lost < costs[0], above], ["below", "above"], None),  # type: ignore[call-overload]
        },
        index=creatures.index,
    )
