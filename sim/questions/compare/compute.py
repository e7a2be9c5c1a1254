"""Paired comparisons: V1 against V2, or a change against the file as it stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim.errors import ScenarioError
from sim.fields.blocks import RULING
from sim.lanes.arrays import Array
from sim.measuring.lethality import lethality_frame
from sim.measuring.results import (
    HEADLINE_METRICS,
    STALEMATE_ABOVE,
    Results,
    frame_of,
    identities,
    swept_paths,
)
from sim.measuring.variants import Variant, other_settings, setting_change
from sim.measuring.verdicts import side, system_names
from sim.running.runner import Runner
from sim.scenario import Encounter

DEADLIER_BY = "any_down_rate"
# A sweep's verdict is tried under the other rulings at this many of its points, evenly spaced.
POINTS_TRIED = 8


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
    rulings: pd.DataFrame | None = None  # the deadlier system under each other value of each ruling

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


def _tried_under_rulings(pairs: Sequence[Pair], most: int | None) -> set[int]:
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


def compare_systems(pairs: Sequence[Pair], runner: Runner, *, most_tried: int | None = None) -> Comparison:
    """The other rulings are tried on `most_tried` encounters at most; on all, by default."""
    tried = _tried_under_rulings(pairs, most_tried)
    variants = [
        [list(other_settings(each, (RULING,))) if number in tried else [] for each in pair]
        for number, pair in enumerate(pairs)
    ]
    at_hp = setting_change("v1", "down_at", "hp")
    families = [
        [*pair, pair.a.changed([at_hp]), *(variant.encounter for variant in (*of_v1, *of_v2))]
        for pair, (of_v1, of_v2) in zip(pairs, variants, strict=True)
    ]
    results = Results(families, runner, lethality=True, baselines=2).play(runner.trials)
    rows = results.first_rows[:, None] + np.arange(2)
    frame = _table(pairs, results, *rows.T, down_at_hp=rows[:, 0] + 2).drop(columns="system")
    comparison = Comparison(frame, pairs, results, rows)
    deadliness = comparison.metric(DEADLIER_BY)
    verdicts = side(deadliness["low"].to_numpy(), deadliness["high"].to_numpy())
    frame["deadlier"] = system_names(verdicts).repeat(len(HEADLINE_METRICS))
    overturned = np.full(len(pairs), None, object)
    if tried:
        comparison.rulings = rulings = _under_rulings(comparison, variants, verdicts)
        changes = rulings[rulings["overturns"]].groupby("pair")["change"].agg(", ".join)
        overturned[changes.index.to_numpy(int)] = changes.to_numpy()
    frame["overturned_by"] = overturned.repeat(len(HEADLINE_METRICS))
    return comparison


def _under_rulings(
    comparison: Comparison, variants: Sequence[Sequence[Sequence[Variant]]], verdicts: Array
) -> pd.DataFrame:
    less_v1, less_v2 = (comparison.results.difference(DEADLIER_BY, baseline=each) for each in (0, 1))

    def rows() -> Iterator[tuple[Encounter, dict[str, Any]]]:
        for number, (of_v1, of_v2) in enumerate(variants):
            # Each system's variants are set against the other system as it stands.
            for some, skipped, gap, sign in ((of_v1, 0, less_v2, -1), (of_v2, len(of_v1), less_v1, 1)):
                for row, variant in enumerate(some, start=comparison.rows[number, 0] + 3 + skipped):
                    low, high = sorted((sign * gap.low[row] + 0, sign * gap.high[row] + 0))
                    deadlier = side(low, high)
                    yield (
                        comparison.pairs[number].both,
                        {
                            "pair": number,
                            "change": variant.name,
                            "metric": DEADLIER_BY,
                            "difference": sign * gap.value[row] + 0,
                            "low": low,
                            "high": high,
                            "deadlier": system_names(deadlier),
                            "overturns": bool(deadlier * verdicts[number] < 0),
                        },
                    )

    encounters, facts = zip(*rows(), strict=True)
    heading = identities(encounters).drop(columns="system").dropna(axis=1, how="all")
    return pd.concat([heading, frame_of(facts)], axis=1)
