"""How often a table's grades come true."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.arena.arena import Arena, Mix
from sim.arena.mixes import encounters_of, rows_for
from sim.lanes.arrays import Array
from sim.measuring.intervals import wilson, z_score
from sim.measuring.results import Results
from sim.running.runner import Runner
from sim.scenario import GRADES, INTERVALS, STALEMATE

# Tables are judged on fights that cost this much life: outside it, any table is right.
TELLING = (0.05, 0.90)
_FIRST_LOOK = 250
# An encounter's grade is in doubt while a cut point is within this many standard errors.
_DOUBT = 2.6
_FEWEST = 10
_POOR_EXACT, _POOR_NEAR = 0.6, 0.95


def graded(arena: Arena, mixes: Sequence[Mix], runner: Runner, parties: Sequence[Mix] = ()) -> pd.DataFrame:
    """Each `party` and `mix` with its `grade` and `life_lost`. Only a grade in doubt gets all the trials."""
    results = Results([[each] for each in encounters_of(arena, mixes, parties)], runner)
    columns = ["grade", "life_lost", *INTERVALS["life_lost"], "win_rate", "trials"]
    if not mixes:
        return pd.DataFrame(columns=["party", "mix", *columns]).astype({"life_lost": float})
    _value, low, high = results.play(min(_FIRST_LOOK, runner.trials)).estimate("life_lost", _DOUBT)
    results.play(runner.trials, np.flatnonzero(results.grade_places(low) != results.grade_places(high)))
    return rows_for(mixes, parties).join(results.figures()[columns])


def telling(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[rows["life_lost"].between(*TELLING)].reset_index(drop=True)


def grade_gaps(promised: "pd.Series[str]", found: "pd.Series[str]") -> Array:
    """By how many grades each was harder than promised. A stalemate is far from every grade."""
    places = {grade: place for place, grade in enumerate(GRADES)} | {STALEMATE: 2 * len(GRADES)}
    return np.array(
        [places[ours] - places[theirs] for ours, theirs in zip(found, promised, strict=True)], int
    )


class Accuracy(NamedTuple):
    encounters: int
    exact: float
    within_one: float

    @classmethod
    def of(cls, gaps: Array) -> "Accuracy":
        exact, near = (np.count_nonzero(np.abs(gaps) <= most) / max(len(gaps), 1) for most in (0, 1))
        return cls(len(gaps), float(exact), float(near))

    @classmethod
    def of_promises(cls, rows: pd.DataFrame) -> "Accuracy":
        return cls.of(grade_gaps(rows["promised"], rows["grade"]))

    @property
    def is_known(self) -> bool:
        return self.encounters >= _FEWEST

    @property
    def is_poor(self) -> bool:
        return self.is_known and (self.exact < _POOR_EXACT or self.within_one < _POOR_NEAR)

    @property
    def interval(self) -> tuple[float, float]:
        """Of the exact share."""
        _share, low, high = wilson(np.array(self.exact), max(self.encounters, 1), z_score())
        return float(low), float(high)
