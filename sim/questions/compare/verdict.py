"""The one verdict on V1 against V2. A gap is V2 less V1, in the chance that someone goes down."""

from math import fsum
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.language import _, later, number
from sim.measuring.intervals import Estimate
from sim.measuring.results import frame_of
from sim.measuring.verdicts import NEGLIGIBLE, side
from sim.output import words

DEADLIER_BY = "any_down_rate"
GAP = ["difference", "low", "high"]
WRITTEN = ["file", "encounter"]
SYSTEM = {-1: "V1", 1: "V2"}


def mean_gap(pairs: pd.DataFrame) -> Estimate:
    """A sweep counts once. Encounters share their dice, so their errors are taken to add up."""
    means = pairs.groupby(WRITTEN)[GAP].mean()
    return Estimate(*(np.array(fsum(means[name]) / len(means)) for name in GAP))


def deadlier(gap: Estimate) -> int:
    """-1 for V1, 1 for V2, and 0 for neither."""
    return int(side(gap.low, gap.high)) if abs(gap.value) >= NEGLIGIBLE else 0


def system_names(sides: Array, neither: str = "undecided") -> Array:
    return np.asarray(np.array([neither, "v2", "v1"], object)[sides])


def lead(gap: Estimate, metric: str = DEADLIER_BY) -> str:
    """By how much the higher side is higher."""
    return words.gap_in_words(metric, *map(float, gap.times(-1 if gap.value < 0 else 1)), signed=False)


def gap_in_words(gap: Estimate) -> str:
    if ahead := deadlier(gap):
        return _("{system} is deadlier by {lead}", system=SYSTEM[ahead], lead=lead(gap))
    reach = np.ceil(1000 * max(-gap.low, gap.high)) / 10
    return _("V1 and V2 are about as deadly (within {points} points)", points=number(reach, 1))


class Verdict(NamedTuple):
    as_written: Estimate
    equal_difficulty: Estimate | None  # where it was measured
    is_of_a_lone_hero: bool = False  # he goes down as often as he loses, so that gap is 0 under any rules

    @property
    def frame(self) -> pd.DataFrame:
        rows = [
            {"basis": basis}
            if gap is None
            else {"basis": basis, "deadlier": system_names(np.array(deadlier(gap)), "neither").item()}
            | dict(zip(GAP, map(float, gap), strict=True))
            for basis, gap in (("as_written", self.as_written), ("equal_difficulty", self.equal_difficulty))
        ]
        return frame_of(rows, ("basis", "deadlier", *GAP))

    @property
    def sentence(self) -> str:
        written = gap_in_words(self.as_written)
        if self.equal_difficulty is None:
            return _("As written, {written}; the gap at equal difficulty was not measured.", written=written)
        if self.is_of_a_lone_hero:
            return _(
                "As written, {written}; whether the rules make the difference takes a group to tell.",
                written=written,
            )
        return _(
            "As written, {written}; at equal difficulty, {equal}: {reading}.",
            written=written,
            equal=gap_in_words(self.equal_difficulty),
            reading=_(_reading(self.as_written, self.equal_difficulty)),
        )


def _reading(written: Estimate, equal: Estimate) -> str:
    ahead, by_the_rules = deadlier(written), deadlier(equal)
    if not ahead:
        if by_the_rules:
            return later("the rules differ, and these stat blocks hide it")
        return later("neither the rules nor the stat blocks set them apart")
    could_be_all = equal.times(ahead).high >= written.times(ahead).low
    if by_the_rules == ahead:
        if could_be_all:
            return later("the rules make the difference")
        return later("the rules make part of the difference, and the stat blocks the rest")
    if could_be_all:
        return later("the gap is too small to lay on the rules or on the stat blocks")
    return later("the stat blocks make the difference, not the rules")
