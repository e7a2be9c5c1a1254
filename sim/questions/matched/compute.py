"""V1 against V2 at equal difficulty: generated fights that the party wins equally often in both."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim.arena import mixes
from sim.arena.arena import Arena, Mix
from sim.arena.opening import playable
from sim.lanes.arrays import Array
from sim.language import _
from sim.measuring import intervals
from sim.measuring.intervals import Estimate
from sim.measuring.results import STALEMATE_ABOVE, Z_95, Results, frame_of
from sim.running.runner import Runner

WIN_RATES = (0.95, 0.8, 0.5)
METRICS = ("any_down_rate", "life_lost", "sudden_rate", "rounds_mean")
COLUMNS = ("win_rate", "metric", "a", "b", "difference", "low", "high")
TRIALS, MIXES = 1_000, 40
# A line through fewer says too little of their spread.
FEWEST_MIXES = 4
_BAND_KINDS, _BAND_TRIALS = 12, 300
_BAND_LOADS = np.geomspace(0.25, 2.5, 10)
_MOST_FOES_A_HERO = 20


class NoMatch(Exception):
    """The game is sound, but has nothing that both systems can play."""


class Band(NamedTuple):
    """How many times as many foes make a fight deadly as keep it trivial, over groups of one kind."""

    median: float
    least: float
    most: float
    kinds: int


class Matching(NamedTuple):
    frame: pd.DataFrame
    arenas: list[Arena]  # V1's, then V2's, with the same foes
    bands: dict[str, Band]  # by system, where some foe goes from trivial to deadly
    runner: Runner

    def overall(self, metric: str) -> Estimate | None:
        """V2 less V1, over the win rates that were matched. The rows share their dice and their foes, so
        their errors are taken to add up."""
        rows = self.frame[self.frame["metric"] == metric].dropna(subset="difference")
        return (
            Estimate(*rows[["difference", "low", "high"]].to_numpy(float).mean(axis=0)) if len(rows) else None
        )


def match(opened: Mapping[str, Arena], runner: Runner, count: int = MIXES, *, bands: bool = True) -> Matching:
    """`count` mixes for each system and win rate, where the foes allow that many."""
    arenas, left_out = playable(opened, opened)
    for system, reason in left_out.items():
        raise NoMatch(_("{system} cannot be played: {reason}", system=system.upper(), reason=reason))
    mixers = [mixes.Mixer.weigh(arena, runner) for arena in _with_the_same_foes(arenas)]
    arenas = _with_the_same_foes([mixer.arena for mixer in mixers])  # some foes' fights may stall
    mixers = [
        replace(mixer, arena=arena, weights={name: mixer.weights[name] for name in arena.foes})
        for mixer, arena in zip(mixers, arenas, strict=True)
    ]
    v1, v2 = (dict(_at_each_rate(mixer, count, runner)) for mixer in mixers)
    rows = [
        {"win_rate": rate, "metric": metric}
        | _gap(v1.get((rate, metric)), v2.get((rate, metric)), metric)
        | {"trials": runner.trials, "seed": runner.seed}
        for rate in WIN_RATES
        for metric in METRICS
    ]
    frame = frame_of(rows, COLUMNS).astype(dict.fromkeys(COLUMNS[2:], float))
    widths = {mixer.arena.system: _band(mixer, runner) for mixer in mixers if bands}
    return Matching(frame, arenas, {system: band for system, band in widths.items() if band}, runner)


def _with_the_same_foes(arenas: list[Arena]) -> list[Arena]:
    unusable = {name: why for each in arenas for name, why in each.unusable.items()}
    arenas = [each.without(unusable) for each in arenas]
    if not arenas[0].foes:
        raise NoMatch(_("no foe can be used in both systems"))
    return arenas


class _Level(NamedTuple):
    value: float
    margin: float  # half of its 95% interval
    mixes: int


def _at_each_rate(
    mixer: mixes.Mixer, count: int, runner: Runner
) -> Iterator[tuple[tuple[float, str], _Level]]:
    chosen = {rate: mixer.near_win_rate(rate, count, runner) for rate in WIN_RATES}
    every = [(rate, mix) for rate, some in chosen.items() if len(some) >= FEWEST_MIXES for mix in some]
    if not every:
        return
    results = Results([[mixer.arena.encounter(foes=mix)] for _rate, mix in every], runner, lethality=True)
    results.play(runner.trials)
    sudden = np.array([results.lethality(row).sudden[-1] for row in range(len(every))]) / runner.trials
    figures = {metric: results.estimate(metric) for metric in METRICS if metric != "sudden_rate"}
    figures["sudden_rate"] = intervals.wilson(sudden, runner.trials, Z_95)
    wins, rates = results.estimate("win_rate").value, np.array([rate for rate, _mix in every])
    for rate in dict.fromkeys(rates.tolist()):
        for metric, estimate in figures.items():
            yield (rate, metric), level_at(rate, wins[rates == rate], estimate.at(rates == rate))


def level_at(rate: float, wins: Array, figures: Estimate) -> _Level:
    """The figure of a fight won exactly that often, from a line through mixes that are won about that often.

    Its interval allows for their spread about the line, and for one mix's noise, since all share their dice.
    """
    count, offsets = len(wins), wins - wins.mean()
    spread = float(offsets @ offsets)
    slope = float(offsets @ figures.value) / spread if spread else 0.0
    residuals = figures.value - figures.value.mean() - slope * offsets
    leverage = 1 / count + ((rate - wins.mean()) ** 2 / spread if spread else 0)
    between = _student(count - 2) * np.sqrt(residuals @ residuals / (count - 2) * leverage)
    value = figures.value.mean() + slope * (rate - wins.mean())
    return _Level(float(value), float(np.hypot(between, figures.margin.mean())), count)


def _student(freedom: int) -> float:
    """Student's t for 95%, by its series in 1 / freedom: within 1% from 2 degrees up."""
    return float(np.polyval([1.59, 2.556, 2.8225, 2.3723, Z_95], 1 / freedom))


def _gap(a: _Level | None, b: _Level | None, metric: str) -> dict[str, Any]:
    least, most = (1, np.inf) if metric == "rounds_mean" else (0, 1)
    row: dict[str, Any] = {}
    for side, level in (("a", a), ("b", b)):
        value, margin, count = level or (np.nan, np.nan, 0)
        ends = np.clip([value, value - margin, value + margin], least, most)
        row |= dict(zip((side, f"{side}_low", f"{side}_high", f"{side}_mixes"), (*ends, count), strict=True))
    gap, margin = row["b"] - row["a"], np.hypot(a.margin, b.margin) if a and b else np.nan
    return row | {
        "difference": gap,
        "low": np.maximum(gap - margin, -most),
        "high": np.minimum(gap + margin, most),
    }


def _band(mixer: mixes.Mixer, runner: Runner) -> Band | None:
    arena = mixer.arena
    small = sorted((name for name in arena.foes if mixer.weights[name] < 0.6), key=mixer.weights.__getitem__)
    kinds = small[:: -(-len(small) // _BAND_KINDS) or 1]
    groups: list[Mix] = [
        ((name, size),)
        for name in kinds
        for size in sorted({1, *np.rint(_BAND_LOADS / mixer.weights[name]).astype(int).tolist()})
        if 0 < size <= _MOST_FOES_A_HERO * arena.heroes and arena.holds(((name, size),))
    ]
    if not groups:
        return None
    results = mixes.play(arena, groups, mixes.other_dice(runner, "band", min(_BAND_TRIALS, runner.trials)))
    played = pd.DataFrame([group[0] for group in groups], columns=["name", "size"])
    played["lost"] = results.estimate("life_lost").value
    widths = []
    for _name, rows in played[results.estimate("timeout_rate").value <= STALEMATE_ABOVE].groupby("name"):
        lost = rows["lost"].cummax().to_numpy()
        if lost[0] < arena.cuts[0] and lost[-1] >= arena.cuts[-1]:
            trivial, deadly = np.interp([arena.cuts[0], arena.cuts[-1]], lost, rows["size"].to_numpy(float))
            widths.append(deadly / trivial)
    return Band(float(np.median(widths)), min(widths), max(widths), len(widths)) if widths else None
