"""V1 against V2 at equal difficulty: made-up fights that the party wins equally often in both.

Mixes are drawn in sets, each with dice of its own, and a figure is read off a curve through them all. Leaving
out one set at a time then gives an interval that allows both for the mixes and for the dice.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.arena import mixes
from sim.arena.arena import Arena, Mix
from sim.errors import ScenarioError
from sim.lanes.arrays import Array
from sim.language import _
from sim.measuring.doubling import doubling
from sim.measuring.intervals import Estimate, jackknife
from sim.measuring.results import Results, frame_of
from sim.measuring.variants import evenly
from sim.questions.compare.verdict import DEADLIER_BY, GAP
from sim.running.runner import Runner

WIN_RATES = (0.95, 0.8, 0.5)
METRICS = ("any_down_rate", "life_lost", "sudden_rate", "rounds_mean")
COLUMNS = ("win_rate", "metric", "a", "b", *GAP)
WANTED_MARGIN = 0.03
_SETS, _MOST_SETS, _MIXES_A_SET, _TRIALS = 8, 32, 32, 200
# The life lost that mixes aim for, which spans those win rates; and the same where there are few to draw.
_LIFE_LOST, _ANY_LOSS = (0.15, 0.85), (0, 1)
# In log odds of winning: how fast a mix's weight falls, and how far it may be to count as near, or as close.
_BANDWIDTH, _NEAR, _CLOSE = 0.9, 2.8, 0.6
_BAND_KINDS, _BAND_LOADS, _MOST_FOES_A_HERO = 12, np.geomspace(0.25, 2.5, 10), 20


class Band(NamedTuple):
    """How many times as many foes make a fight deadly as keep it trivial, over groups of one kind."""

    median: float
    least: float
    most: float
    kinds: int


class Matching(NamedTuple):
    frame: pd.DataFrame
    overall: dict[str, Estimate]  # by metric: V2 less V1, over the win rates. Empty unless all were matched.
    mixers: list[mixes.Mixer]  # V1's, then V2's, with the same foes
    runner: Runner

    @property
    def is_of_a_lone_hero(self) -> bool:
        return self.mixers[0].arena.heroes == 1


def match(opened: Mapping[str, Arena], runner: Runner) -> Matching | str:
    """Or why there is none."""
    runner, arenas = replace(runner, trials=min(runner.trials, _TRIALS)), []
    for system, arena in opened.items():
        try:
            arenas.append(arena.playable())
        except ScenarioError as error:
            return _(
                "{system} cannot be played: {reason}", system=system.upper(), reason=error.faults[0].message
            )
    mixers = [mixes.Mixer.weigh(arena, runner) for arena in _with_the_same_foes(arenas) if arena.foes]
    arenas = _with_the_same_foes([each.arena for each in mixers])  # some foes' fights may have stalled
    if not (arenas and arenas[0].foes):
        return _("no foe can be used in both systems")
    mixers = [
        replace(mixer, arena=arena, weights={name: mixer.weights[name] for name in arena.foes})
        for mixer, arena in zip(mixers, arenas, strict=True)
    ]
    played: list[list[pd.DataFrame]] = [[], []]
    for sets in doubling(_SETS, _MOST_SETS):
        for mixer, own in zip(mixers, played, strict=True):
            own += [_play_set(mixer, number, runner) for number in range(len(own), sets)]
        frame, overall = _compared(played)
        if not overall or overall[DEADLIER_BY].margin <= WANTED_MARGIN:
            break
    return Matching(frame.assign(trials=runner.trials, seed=runner.seed), overall, mixers, runner)


def _with_the_same_foes(arenas: Sequence[Arena]) -> list[Arena]:
    unusable = {name: why for each in arenas for name, why in each.unusable.items()}
    return [each.with_sides(foes=dict(sorted(each.foes.items()))).without(unusable) for each in arenas]


def _play_set(mixer: mixes.Mixer, number: int, runner: Runner) -> pd.DataFrame:
    """A row for each mix that does not stall."""
    purpose = f"match {number}"
    random = mixes.random_for(runner, purpose)
    drawn = mixer.draw(random, _MIXES_A_SET, lambda: mixes.load_for(random.uniform(*_LIFE_LOST)))
    if missing := _MIXES_A_SET - len(drawn):
        further = mixer.draw(random, missing, lambda: mixes.load_for(random.uniform(*_ANY_LOSS)))
        drawn = list(dict.fromkeys([*drawn, *further]))
    if not drawn:
        return pd.DataFrame(columns=["win_rate", *METRICS], dtype=float)
    dice = mixes.other_dice(runner, purpose, runner.trials)
    results = Results([[mixer.arena.encounter(foes=mix)] for mix in drawn], dice, lethality=True).play(
        dice.trials
    )
    sudden = [results.lethality(row).sudden[-1] / dice.trials for row in range(len(drawn))]
    figures = results.figures().assign(sudden_rate=sudden).set_axis(list(map(str, drawn)))
    return figures.loc[~results.stalls, ["win_rate", *METRICS]]


def _log_odds(rate: Array | float) -> Array:
    bounded = np.clip(rate, 0.002, 0.998)
    return np.asarray(np.log(bounded / (1 - bounded)))


def levels(sets: Sequence[pd.DataFrame], degree: int = 2) -> tuple[Array, Array]:
    """By (win rate, metric), the figure of a fight that is won exactly that often, from a curve through the
    mixes that are won about that often. And by win rate their number, or 0 where they miss that rate."""
    by_mix = pd.concat(sets).groupby(level=0)
    means, draws = by_mix.mean(), by_mix.size().to_numpy()
    wins = means["win_rate"].to_numpy()
    # A lost fight costs everything. That part is known exactly, so only the rest is fitted.
    total = np.isin(METRICS, ("any_down_rate", "life_lost"))
    rest, figures, counts = means[list(METRICS)].to_numpy() - np.outer(1 - wins, total), [], []
    for rate in WIN_RATES:
        offsets = _log_odds(wins) - _log_odds(rate)
        roots = np.sqrt(draws * np.exp(-((offsets / _BANDWIDTH) ** 2) / 2))[:, None]
        fit = np.linalg.lstsq(np.vander(offsets, degree + 1) * roots, rest * roots)[0]
        near = offsets[np.abs(offsets) < _NEAR]
        figures.append(fit[-1] + (1 - rate) * total)
        is_reached = ((near < 0).any() and (near > 0).any()) or (np.abs(near) < _CLOSE).any()
        counts.append(len(near) * bool(is_reached and len(wins) > degree))
    return np.array(figures), np.array(counts)


def _compared(played: list[list[pd.DataFrame]]) -> tuple[pd.DataFrame, dict[str, Estimate]]:
    whole, counts = map(np.array, zip(*map(levels, played), strict=True))
    whole[counts == 0] = np.nan
    # Where mixes are few and far between, the shape of the curve is in doubt too: a line shows by how much.
    bend = whole - np.array([levels(own, degree=1)[0] for own in played])
    # (set left out, system, win rate, metric)
    partial = np.array(
        [[levels(own[:at] + own[at + 1 :])[0] for own in played] for at in range(len(played[0]))]
    )

    def estimate(of: Callable[[Array], Array]) -> Estimate:
        return jackknife(of(whole), np.array([of(each) for each in partial]), of(bend))

    a, b = estimate(itemgetter(0)), estimate(itemgetter(1))
    gap, overall = estimate(lambda x: x[1] - x[0]), estimate(lambda x: (x[1] - x[0]).mean(axis=0))
    gaps = gap.value
    rows = []
    for at in np.ndindex(gaps.shape):
        row = {"win_rate": WIN_RATES[at[0]], "metric": METRICS[at[1]]}
        least, most = (1, np.inf) if row["metric"] == "rounds_mean" else (0, 1)
        for name, level, count in (("a", a, counts[0, at[0]]), ("b", b, counts[1, at[0]])):
            ends = np.clip([each[at] for each in level], least, most)
            row |= zip((name, f"{name}_low", f"{name}_high", f"{name}_mixes"), (*ends, count), strict=True)
        rows.append(row | dict(zip(GAP, (each[at] for each in gap), strict=True)))
    by_metric = {metric: Estimate(*(each[at] for each in overall)) for at, metric in enumerate(METRICS)}
    return frame_of(rows, COLUMNS), {} if np.isnan(gaps).any() else by_metric


def band(mixer: mixes.Mixer, runner: Runner) -> Band | None:
    """None where no foe is trivial alone and deadly in a group."""
    arena = mixer.arena
    small = sorted((name for name in arena.foes if mixer.weights[name] < 0.6), key=mixer.weights.__getitem__)
    groups: list[Mix] = [
        ((name, size),)
        for name in evenly(small, _BAND_KINDS)
        for size in sorted({1, *np.rint(_BAND_LOADS / mixer.weights[name]).astype(int).tolist()})
        if 0 < size <= _MOST_FOES_A_HERO * arena.heroes and arena.holds(((name, size),))
    ]
    if not groups:
        return None
    results = mixes.play(arena, groups, mixes.other_dice(runner, "band", runner.trials))
    played = pd.DataFrame([group[0] for group in groups], columns=["name", "size"])
    played["lost"] = results.estimate("life_lost").value
    widths = []
    for _name, rows in played[~results.stalls].groupby("name"):
        lost = rows["lost"].cummax().to_numpy()
        if lost[0] < arena.cuts[0] and lost[-1] >= arena.cuts[-1]:
            trivial, deadly = np.interp([arena.cuts[0], arena.cuts[-1]], lost, rows["size"].to_numpy(float))
            widths.append(deadly / trivial)
    return Band(float(np.median(widths)), min(widths), max(widths), len(widths)) if widths else None
