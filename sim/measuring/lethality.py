"""Lethality beyond the win rate: when the party falls, who does, and how long fights last."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sim.engine.loop import OUTCOMES
from sim.engine.recorder import fighter_names
from sim.engine.tallies import Lethality
from sim.measuring import intervals
from sim.measuring.results import Z_95, Results, identities
from sim.scenario import Encounter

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
    return (
        {"member": [*fighter_names(encounter.setup.lineups[0], [ANYONE]), ANYONE]}
        | _bounded("down_rate", intervals.wilson(counts.down / trials, trials, Z_95))
        | _bounded("sudden_rate", intervals.wilson(counts.sudden / trials, trials, Z_95))
    )


VIEWS: dict[str, Callable[[Encounter, Lethality, int], Columns]] = {
    "survival": _survival,
    "lengths": _lengths,
    "members": _members,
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
