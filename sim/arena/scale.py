"""Points for foes, allowances for heroes and factors for crowds, and the grade that they promise."""

from collections.abc import Mapping
from typing import NamedTuple

import pandas as pd

from sim.arena.arena import Mix
from sim.arena.mixes import ONE_PARTY, heads, total
from sim.scenario import GRADES

PARTS = 20  # factors are whole twentieths


def grade_of(threat: float, limits: Mapping[str, float]) -> str:
    """The first grade whose limit is not exceeded. `limits` may lack those that could not be measured."""
    within = (grade for grade, most in limits.items() if threat <= most)
    return next(within, GRADES[GRADES.index([*limits][-1]) + 1])


def in_band(by_least: Mapping[int, float], count: int) -> float:
    return by_least[max(least for least in by_least if least <= count)]


class Scale(NamedTuple):
    points: dict[str, int]
    allowances: dict[str, dict[str, int]]  # by hero, then by grade
    factors: dict[int, dict[int, float]]  # by the number of heroes, then by a band's least number of foes

    def total(self, mix: Mix) -> int:
        return int(total(mix, self.points))

    def factor(self, mix: Mix, party: Mix = ONE_PARTY) -> float:
        return in_band(self.factors[heads(party)], heads(mix))

    def threat(self, mix: Mix, party: Mix = ONE_PARTY) -> float:
        return self.total(mix) * round(self.factor(mix, party) * PARTS) / PARTS

    def limits(self, party: Mix = ONE_PARTY) -> dict[str, int]:
        grades = self.allowances[party[0][0]]
        return {grade: sum(self.allowances[name][grade] * count for name, count in party) for grade in grades}

    def with_promises(self, rows: pd.DataFrame) -> pd.DataFrame:
        """Each `party` and `mix`, with its `points` and the grade that they `promised`."""
        promised = pd.Series(list(map(self.promise, rows["mix"], rows["party"])), rows.index, object)
        return rows.assign(points=rows["mix"].map(self.total).astype(int), promised=promised)

    def promise(self, mix: Mix, party: Mix = ONE_PARTY) -> str:
        return grade_of(self.threat(mix, party), self.limits(party))
