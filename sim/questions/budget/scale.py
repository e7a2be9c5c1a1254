"""Threat points, and the grade that their sum promises."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.arena.arena import Arena, Mix
from sim.arena.grading import Accuracy, grade_gaps
from sim.arena.mixes import Mixer
from sim.scenario import GRADES


def grade_of(total: float, limits: Mapping[str, float]) -> str:
    """`limits` has the most points of each grade, from trivial to hard."""
    return next((grade for grade in GRADES[:-1] if total <= limits[grade]), GRADES[-1])


class Scale(NamedTuple):
    points: dict[str, int]
    limits: dict[str, int]

    def total(self, mix: Mix) -> int:
        return sum(self.points[name] * count for name, count in mix)

    def promise(self, mix: Mix) -> str:
        return grade_of(self.total(mix), self.limits)

    def band(self, grade: str) -> tuple[int, int | None]:
        """The fewest and the most points of that grade. Deadly has no most."""
        place = GRADES.index(grade)
        return self.limits[GRADES[place - 1]] + 1 if place else 0, self.limits.get(grade)


class Budget(NamedTuple):
    arena: Arena
    scale: Scale
    alone: dict[str, float]  # the life that one of each foe costs
    deadly_alone: Collection[str]
    fitted: pd.DataFrame  # the mixes of the fit: `mix`, `trials`, `life_lost`
    check: pd.DataFrame  # fresh ones, as `graded` gives them, with their `points` and what these `promised`
    ddm_accuracy: Accuracy | None  # of the plain sum of DdM on the same, where every foe has one
    ganged_up: dict[str, int] | None  # the limits if the foes gang up, unless they already do
    mixer: Mixer  # by points

    @property
    def accuracy(self) -> Accuracy:
        return Accuracy.of(grade_gaps(self.check["promised"], self.check["grade"]))


def with_promises(rows: pd.DataFrame, scale: Scale) -> pd.DataFrame:
    return rows.assign(
        points=np.array([scale.total(mix) for mix in rows["mix"]], int),
        promised=pd.Series([scale.promise(mix) for mix in rows["mix"]], rows.index, object),
    )
