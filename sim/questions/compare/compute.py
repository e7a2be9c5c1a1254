"""Paired comparisons: V1 against V2, or a change against the file as it stands."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim.errors import ScenarioError
from sim.fields.blocks import RULING
from sim.lanes.arrays import Array
from sim.measuring.doubling import settle
from sim.measuring.intervals import Estimate, z_score
from sim.measuring.lethality import lethality_frame
from sim.measuring.results import (
    HEADLINE_METRICS,
    STALEMATE_ABOVE,
    Results,
    identities,
    swept_paths,
)
from sim.measuring.variants import other_settings, refuse_too_many, setting_change, setting_tweaks
from sim.measuring.verdicts import in_doubt, side, sides_of, system_names
from sim.running.runner import Runner
from sim.scenario import Encounter

DEADLIER_BY = "any_down_rate"
# A sweep's verdict is tried under the other rulings at this many of its points, evenly spaced.
POINTS_TRIED = 8
FIRST_LOOK = 500


class Pair(NamedTuple):
    a: Encounter
    b: Encounter

    @property
    def both(self) -> Encounter:
        """It, with the sweep's values on both sides."""
        return replace(self.a, point={**self.a.point, **self.b.point})


@dataclass
class Comparison:
    frame: pd.DataFrame  # for each pair, a row for each of HEADLINE_METRICS
    pairs: Sequence[Pair]
    results: Results
    rows: Array  # (pair, 2): where a and b are in the results, as the two baselines of a family
    tried: Sequence[int] = ()  # the pairs that are also played in other ways
    rulings: pd.DataFrame | None = None  # the deadlier system under each other value of each ruling
    tactics: pd.DataFrame | None = None  # the same under each other tactic, and with the party reversed

    @property
    def variations(self) -> pd.DataFrame:
        return pd.concat(
            [each for each in (self.tactics, self.rulings) if each is not None], ignore_index=True
        )

    @property
    def stalemates(self) -> Array:
        """For each pair, whether either side is one."""
        return np.asarray(
            (self.results.estimate("timeout_rate").value[self.rows] > STALEMATE_ABOVE).any(axis=1)
        )

    @property
    def swept(self) -> list[str]:
        return swept_paths(pair.a for pair in self.pairs)

    def metric(self, name: str) -> pd.DataFrame:
        """One row for each pair."""
        return self.frame[self.frame["metric"] == name].reset_index(drop=True)

    def lethality(self, view: str, pairs: Sequence[int] | None = None) -> pd.DataFrame:
        """`side` is a or b, and `pair` numbers the comparison that a row belongs to."""
        numbers = np.arange(len(self.pairs)) if pairs is None else np.array(pairs)
        labels = {"side": ["a", "b"] * len(numbers), "pair": numbers.repeat(2).tolist()}
        return lethality_frame(self.results, self.rows[numbers].ravel().tolist(), view, **labels)


class Pairing(NamedTuple):
    pairs: list[Pair]
    uncrossed: list[str]  # encounters whose one-system paths were left as written
    skipped: list[str]  # encounters that run in one system only


def pair_systems(encounters: Sequence[Encounter]) -> Pairing:
    """V1 with V2, at the same values of the paths that they share.

    Where each system also sweeps paths of its own, nothing says which values go together, so those paths
    are left as written.
    """
    written: dict[object, dict[str, list[Encounter]]] = defaultdict(lambda: defaultdict(list))
    for each in encounters:
        written[each.template.validator, each.name][each.system].append(each)
    pairs, uncrossed = [], []
    for systems in (each for each in written.values() if "v1" in each and "v2" in each):
        shared = [path for path in systems["v1"][0].point if path in systems["v2"][0].point]
        points: dict[object, tuple[list[Encounter], list[Encounter]]] = defaultdict(lambda: ([], []))
        for place, system in enumerate(("v1", "v2")):
            for each in systems[system]:
                points[tuple(each.point[path] for path in shared)][place].append(each)
        if any(len(v1) > 1 and len(v2) > 1 for v1, v2 in points.values()):
            uncrossed.append(systems["v1"][0].name)
            pairs += [
                Pair(_as_written(v1[0], shared), _as_written(v2[0], shared)) for v1, v2 in points.values()
            ]
        else:
            pairs += [Pair(*pair) for sides in points.values() for pair in product(*sides)]
    skipped = [next(iter(systems.values()))[0].name for systems in written.values() if len(systems) == 1]
    return Pairing(pairs, uncrossed, skipped)


def _as_written(encounter: Encounter, shared: Sequence[str]) -> Encounter:
    """With only those paths of its sweep, whose changes come first and in order."""
    swept = zip(encounter.point, encounter.changes, strict=False)
    changes = (
        *(change for path, change in swept if path in shared),
        *encounter.changes[len(encounter.point) :],
    )
    try:
        return encounter.template.build(changes, {path: encounter.point[path] for path in shared})
    except ScenarioError:  # it makes sense only with its sweep, so the first point stands for it
        return encounter


def _table(pairs: Sequence[Pair], results: Results, a: Array, b: Array, **more: Array) -> pd.DataFrame:
    """Rows `a` and `b` are the baselines of their families. `more` names other a's in those families."""
    heading = identities([pair.both for pair in pairs]).dropna(axis=1, how="all")
    parts = []
    for metric in HEADLINE_METRICS:
        (value, low, high), gap = results.estimate(metric), results.difference(metric)
        columns: dict[str, Any] = {"metric": metric, "a": value[a], "b": value[b]}
        columns |= {"difference": gap.value[b], "low": gap.low[b], "high": gap.high[b]}
        columns |= {"a_low": low[a], "a_high": high[a], "b_low": low[b], "b_high": high[b]}
        for name, rows in more.items():
            gap = results.difference(metric, baseline=1)
            columns |= {f"a_{name}": value[rows], f"difference_{name}": 0 - gap.value[rows]}
            columns |= {f"low_{name}": 0 - gap.high[rows], f"high_{name}": 0 - gap.low[rows]}
        parts.append(heading.assign(**columns, trials=results.runner.trials, seed=results.runner.seed))
    return pd.concat(parts).sort_index(kind="stable").reset_index(drop=True)


def compare_change(pairs: Sequence[Pair], runner: Runner) -> Comparison:
    results = Results(pairs, runner, lethality=True, baselines=2).play(runner.trials)
    rows = results.first_rows[:, None] + np.arange(2)
    return Comparison(_table(pairs, results, *rows.T), pairs, results, rows)


def tried_under_rulings(pairs: Sequence[Pair], most: int | None) -> set[int]:
    numbers: dict[object, list[int]] = defaultdict(list)
    for number, pair in enumerate(pairs):
        numbers[pair.a.template].append(number)
    return {
        each[place]
        for each in evenly(list(numbers.values()), most)
        for place in evenly(range(len(each)), POINTS_TRIED)
    }


def evenly(items: Sequence[Any], most: int | None) -> list[Any]:
    """All of them, or that many, evenly spaced."""
    if most is None or len(items) <= most:
        return list(items)
    return [items[round(place)] for place in np.linspace(0, len(items) - 1, most)]


def compare_systems(
    pairs: Sequence[Pair], runner: Runner, *, most_tried: int | None = None, frugal: bool = False
) -> Comparison:
    """The other rulings are tried on `most_tried` encounters at most; on all, by default. With `frugal`, each
    stops once its verdict is known."""
    tried = tried_under_rulings(pairs, most_tried)
    refuse_too_many(
        3 * len(pairs) + sum(len(list(setting_tweaks(each, (RULING,)))) for n in tried for each in pairs[n])
    )
    at_hp = setting_change("v1", "down_at", "hp")
    families: list[list[Encounter]] = []
    variants: list[tuple[int, str, int]] = []  # each one's pair and name, and 1 if it is V2's or -1 if V1's
    for number, pair in enumerate(pairs):
        families.append([*pair, pair.a.changed([at_hp])])
        for sign, each in zip((-1, 1), pair, strict=True) if number in tried else ():
            for variant in other_settings(each, (RULING,)):
                families[-1].append(variant.encounter)
                variants.append((number, variant.name, sign))
    results = Results(families, runner, lethality=True, baselines=2)
    rows = results.first_rows[:, None] + np.arange(2)
    changed = np.setdiff1d(np.arange(len(results.encounters)), results.first_rows[:, None] + np.arange(3))
    of_v2 = np.array([sign > 0 for *_names, sign in variants], bool)
    # Each look has a cost of its own, so there are two at most.
    # A second look costs nearly as much as the first, so it pays only if it is much the larger.
    looks = [FIRST_LOOK, runner.trials] if frugal and runner.trials > 2 * FIRST_LOOK else [runner.trials]

    def gaps() -> Estimate:
        """Each system's variants are set against the other system as it stands."""
        both = (
            results.difference(DEADLIER_BY, z_score(len(looks)), baseline=each).at(changed) for each in (0, 1)
        )
        return Estimate(*(np.where(of_v2, *ends) for ends in zip(*both, strict=True)))

    def undecided(_results: Results) -> Array:
        going_on = np.ones(len(results.encounters), bool)
        going_on[changed] = in_doubt(gaps())
        return going_on

    settle(results, looks, undecided)
    frame = _table(pairs, results, *rows.T, down_at_hp=rows[:, 0] + 2).drop(columns="system")
    comparison = Comparison(frame, pairs, results, rows, sorted(tried))
    frame["deadlier"] = system_names(sides_of(comparison.metric(DEADLIER_BY)).to_numpy()).repeat(
        len(HEADLINE_METRICS)
    )
    overturned = np.full(len(pairs), None, object)
    if tried:
        comparison.rulings = rulings = changed_verdicts(comparison, variants, gaps())
        changes = rulings[rulings["overturns"]].groupby("pair")["change"].agg(", ".join)
        overturned[changes.index.to_numpy(int)] = changes.to_numpy()
    frame["overturned_by"] = overturned.repeat(len(HEADLINE_METRICS))
    return comparison


def changed_verdicts(
    comparison: Comparison, variants: Sequence[tuple[int, str, int]], gaps: Estimate
) -> pd.DataFrame:
    """Each variant is its pair, its name, and the sign that turns its gap into V2 − V1."""
    numbers, names, signs = (np.array(column) for column in zip(*variants, strict=True))
    low, high = np.sort([signs * gaps.low, signs * gaps.high], axis=0) + 0
    deadlier, verdicts = side(low, high), sides_of(comparison.metric(DEADLIER_BY)).to_numpy()
    heading = identities([comparison.pairs[number].both for number in numbers])
    return (
        heading.drop(columns="system")
        .dropna(axis=1, how="all")
        .assign(
            pair=numbers,
            change=names.astype(object),
            metric=DEADLIER_BY,
            difference=signs * gaps.value + 0,
            low=low,
            high=high,
            deadlier=system_names(deadlier),
            overturns=deadlier * verdicts[numbers] < 0,
        )
    )
