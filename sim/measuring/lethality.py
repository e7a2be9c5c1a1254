"""Lethality beyond the win rate: when the party falls, who does, and how long fights last."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sim.engine.loop import OUTCOMES
from sim.engine.metrics import METRICS
from sim.engine.recorder import fighter_names
from sim.engine.tallies import FIGHT_MEASURES, LOSS_STEPS, Lethality
from sim.measuring import intervals
from sim.measuring.results import Z_95, Results, grade_places, identities
from sim.scenario import GRADES, Encounter

ANYONE = "(anyone)"
Columns = dict[str, Any]


def _bounded(name: str, estimate: intervals.Estimate) -> Columns:
    stem = name.removesuffix("_rate")
    return {name: estimate.value, f"{stem}_low": estimate.low, f"{stem}_high": estimate.high}


def _survival(encounter: Encounter, counts: Lethality, trials: int) -> Columns:
    """After each round: the mean share of the party that is not down, and the share of fights with nobody
    down."""
    falls, squares, first_falls = np.zeros(
        (3, max(rounds for _outcome, rounds in counts.lengths) + 1), np.int64
    )
    for (k, round_), fights in counts.falls.items():
        falls[round_] += fights
        squares[round_] += (2 * k + 1) * fights  # the fall takes a fight's square from k² to (k + 1)²
        first_falls[round_] += fights * (k == 0)
    down = np.cumsum(falls)
    mean, variance = intervals.mean_and_variance(down, np.cumsum(squares), trials, encounter.setup.counted)
    intact = 1 - np.cumsum(first_falls) / trials
    return (
        {"round": np.arange(len(down))}
        | _bounded("survival", intervals.mean_share(1 - mean, variance, trials, Z_95))
        | _bounded("nobody_down", intervals.wilson(intact, trials, Z_95))
    )


def _lengths(encounter: Encounter, counts: Lethality, trials: int) -> Columns:
    outcomes, rounds, fights = np.array([(*key, count) for key, count in sorted(counts.lengths.items())]).T
    shares = intervals.wilson(fights / trials, trials, Z_95)
    return {"outcome": np.array(OUTCOMES)[outcomes], "rounds": rounds, "fights": fights} | _bounded(
        "share", shares
    )


def _members(encounter: Encounter, counts: Lethality, trials: int) -> Columns:
    """The last row, ANYONE, leaves out the allies."""
    party, typed = encounter.setup.lineups[0], encounter.typed_slots
    full_life = [entry.profile.full_life for entry in party for _copy in range(entry.copies)]
    mean, variance = intervals.mean_and_variance(counts.life[:, 0], counts.life[:, 1], trials, full_life)
    down, sudden = (each[[*typed, -1]] / trials for each in (counts.down, counts.sudden))
    life_left = (
        np.append(each[typed], np.nan) for each in intervals.mean_share(mean, variance, trials, Z_95)
    )
    return (
        {"member": [*fighter_names(encounter.party + encounter.allies), ANYONE]}
        | _bounded("down_rate", intervals.wilson(down, trials, Z_95))
        | _bounded("sudden_rate", intervals.wilson(sudden, trials, Z_95))
        | _bounded("life_left", intervals.Estimate(*life_left))
        | {"ally": np.append(np.arange(len(full_life)) >= encounter.setup.counted, False)}
    )


def _fights(encounter: Encounter, counts: Lethality, trials: int) -> Columns:
    """`reach_rate` and `stop_rate` are shares of all runs. The rest is among the `runs` that reach the fight,
    and empty where none does; `life_lost_before` is as it starts, after any rest."""
    sums = dict(zip(FIGHT_MEASURES, counts.by_fight.transpose(1, 2, 0), strict=True))
    runs, wins = (sums[name][0].astype(np.int64) for name in ("reached", "win_rate"))
    some, known = np.maximum(runs, 1), np.where(runs > 0, 1, np.nan)
    columns: Columns = {"fight": np.arange(len(runs)) + 1, "runs": runs}
    columns |= _bounded("reach_rate", intervals.wilson(runs / trials, trials, Z_95))
    columns |= _bounded("stop_rate", intervals.wilson((runs - wins) / trials, trials, Z_95))
    for name in ("win_rate", "any_down_rate", "life_lost_before", "life_lost"):
        parts = METRICS[name.removesuffix("_before")].parts(encounter.setup)
        mean, variance = intervals.mean_and_variance(sums[name][0], sums[name][1], some, parts)
        estimate = intervals.mean_share(mean, variance, some, Z_95)
        columns |= _bounded(name, intervals.Estimate(*(each * known for each in estimate)))
    return columns | {"rounds_mean": sums["rounds_mean"][0].astype(float) / some * known}


def _spread(encounter: Encounter, counts: Lethality, trials: int) -> Columns:
    """The share of single fights whose own life lost falls in each grade."""
    cuts = np.rint(np.array(encounter.cuts) * LOSS_STEPS)
    places = grade_places(list(counts.losses), cuts)
    fights = np.bincount(places, list(counts.losses.values()), len(GRADES))
    return {"grade": np.array(GRADES, object)} | _bounded(
        "share", intervals.wilson(fights / trials, trials, Z_95)
    )


VIEWS: dict[str, Callable[[Encounter, Lethality, int], Columns]] = {
    "survival": _survival,
    "lengths": _lengths,
    "members": _members,
    "fights": _fights,
    "spread": _spread,
}


def lethality_frame(
    results: Results, rows: Sequence[int], view: str, **labels: Sequence[Any]
) -> pd.DataFrame:
    """That view of those rows, each a baseline of its family. `labels` are further columns that name them."""
    encounters, trials = [results.encounters[row] for row in rows], results.trials
    parts = [
        VIEWS[view](each, results.lethality(row), int(trials[row]))
        for each, row in zip(encounters, rows, strict=True)
    ]
    sizes = [len(next(iter(part.values()))) for part in parts]
    heading = identities(encounters).assign(**labels)
    body = pd.DataFrame({name: np.concatenate([part[name] for part in parts]) for name in parts[0]})
    return pd.concat([heading.loc[heading.index.repeat(sizes)].reset_index(drop=True), body], axis=1)
