"""The one comparison: pairs of encounters, a and b, that play the same fights with the same dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring.lethality import lethality_frame
from sim.measuring.results import HEADLINE_METRICS, Results, identities
from sim.running.runner import Runner
from sim.scenario import Encounter


class Pair(NamedTuple):
    a: Encounter
    b: Encounter

    @property
    def both(self) -> Encounter:
        """Under its later name, with the sweep's values on both sides."""
        return replace(self.b, point={**self.a.point, **self.b.point})


@dataclass(frozen=True)
class Comparison:
    frame: pd.DataFrame  # for each pair, a row for each of HEADLINE_METRICS
    pairs: Sequence[Pair]
    results: Results
    rows: Array  # (pair, 2): where a and b are in the results, as the two baselines of a family

    @property
    def encounters(self) -> list[Encounter]:
        return [each for pair in self.pairs for each in pair]

    @property
    def stalemates(self) -> Array:
        """For each pair, whether either side is one."""
        return np.asarray(self.results.stalls[self.rows].any(axis=1))

    @property
    def life_lost(self) -> pd.DataFrame:
        """One row for each pair, with `grade_a` and `grade_b`."""
        a, b = self.results.figures()["grade"].to_numpy()[self.rows].T
        return self.metric("life_lost").assign(grade_a=a, grade_b=b)

    def metric(self, name: str) -> pd.DataFrame:
        """One row for each pair."""
        return self.frame[self.frame["metric"] == name].reset_index(drop=True)

    def lethality(self, view: str, pairs: Sequence[int] | None = None) -> pd.DataFrame:
        """`side` is a or b, and `pair` numbers the comparison that a row belongs to."""
        numbers = np.arange(len(self.pairs)) if pairs is None else np.array(pairs)
        labels = {"side": ["a", "b"] * len(numbers), "pair": numbers.repeat(2).tolist()}
        return lethality_frame(self.results, self.rows[numbers].ravel().tolist(), view, **labels)


def pair_identities(pairs: Sequence[Pair]) -> pd.DataFrame:
    """The columns that say which pair a row is about. V1 against V2 has no `system`."""
    heading = identities([pair.both for pair in pairs]).dropna(axis=1, how="all")
    return heading if all(a.system == b.system for a, b in pairs) else heading.drop(columns="system")


def compare_pairs(
    pairs: Sequence[Pair], runner: Runner, other_as: Mapping[str, Sequence[Encounter]] | None = None
) -> Comparison:
    """`other_as` has, under a name for their columns, one more encounter for each b to be set against."""
    others = other_as or {}
    families = [[*pair, *more] for pair, *more in zip(pairs, *others.values(), strict=True)]
    results = Results(families, runner, lethality=True, baselines=2).play(runner.trials)
    rows = results.first_rows[:, None] + np.arange(2)
    (a, b), heading, parts = rows.T, pair_identities(pairs), []
    for metric in HEADLINE_METRICS:
        (value, low, high), gap = results.estimate(metric), results.difference(metric)
        columns: dict[str, Any] = {"metric": metric, "a": value[a], "b": value[b]}
        columns |= {"difference": gap.value[b], "low": gap.low[b], "high": gap.high[b]}
        columns |= {"a_low": low[a], "a_high": high[a], "b_low": low[b], "b_high": high[b]}
        for place, name in enumerate(others, 2):
            gap = results.difference(metric, baseline=1).at(a + place).times(-1)
            columns |= {f"a_{name}": value[a + place], f"difference_{name}": gap.value}
            columns |= {f"low_{name}": gap.low, f"high_{name}": gap.high}
        parts.append(heading.assign(**columns, trials=runner.trials, seed=runner.seed))
    return Comparison(pd.concat(parts).sort_index(kind="stable").reset_index(drop=True), pairs, results, rows)
