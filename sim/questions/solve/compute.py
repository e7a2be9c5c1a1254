"""For each encounter, the closest candidate and its neighbours."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from sim.arena.search import Curve, Found, search
from sim.measuring.results import frame_of, has_order, identities
from sim.running.runner import Runner
from sim.scenario import STALEMATE, Encounter, Target


class Range(NamedTuple):
    encounter: Encounter
    target: Target
    values: Sequence[Any]
    candidates: Sequence[Encounter]


class Solution(NamedTuple):
    """A row of `answers`, and a curve, for each range."""

    ranges: Sequence[Range]
    curves: Sequence[Found]
    answers: pd.DataFrame


def solve(ranges: Sequence[Range], metric: str, goal: float, runner: Runner) -> Solution:
    curves = search([Curve(each.candidates, goal) for each in ranges], metric, runner)
    rows = [
        {"metric": metric, "target": goal, **_answer(each.values, found), "seed": runner.seed}
        for each, found in zip(ranges, curves, strict=True)
    ]
    heading = identities([each.encounter for each in ranges]).dropna(axis=1, how="all")
    return Solution(ranges, curves, pd.concat([heading, frame_of(rows)], axis=1))


def _answer(values: Sequence[Any], found: Found) -> dict[str, Any]:
    best, *rivals = found.closest
    figures = found.figures.iloc[best]

    def facts(place: int, prefix: str) -> dict[str, Any]:
        names = [prefix + name for name in ("value", "achieved", "low", "high")]
        if not 0 <= place < len(values):
            return dict.fromkeys(names)
        return dict(zip(names, (values[place], *(each[place] for each in found.estimate)), strict=True))

    return {
        **facts(best, ""),
        "bracketed": found.is_reached,
        **facts(best - 1, "previous_"),
        **facts(best + 1, "next_"),
        "decided": not rivals,
        "rival": values[rivals[0]] if rivals else None,
        "stalemate": figures["grade"] == STALEMATE,
        "grade": figures["grade"],
        "trials": figures["trials"],
        "monotonic": found.is_monotonic or not has_order(values),
    }
