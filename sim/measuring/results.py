"""Running encounters, and reading their tallies as estimates and as the result table."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from sim.engine.fight import Fired, Setup
from sim.engine.metrics import METRICS
from sim.engine.tallies import Lethality, Tallies
from sim.grouping import grouped
from sim.lanes.arrays import Array
from sim.measuring import firings, intervals
from sim.measuring.intervals import Estimate, z_score
from sim.measuring.sameness import why_the_same
from sim.running.batching import Job
from sim.running.runner import Runner
from sim.scenario import GRADES, INTERVALS, RATES, STALEMATE, Encounter
from sim.version import __version__

STALEMATE_ABOVE = 0.05
# The metrics that have their interval in the result table.
HEADLINE_METRICS = ("win_rate", "down_rate", "any_down_rate", "life_lost", "rounds_mean")
Z_95 = z_score()


class Results:
    """The tallies of some families of encounters. Rows number the encounters, family after family.

    Each encounter is also compared, fight by fight, with the first of its family, or with each of the first
    few `baselines`. Encounters that work out to the same numbers are played once.
    """

    def __init__(
        self,
        families: Sequence[Sequence[Encounter]],
        runner: Runner,
        *,
        lethality: bool = False,
        baselines: int = 1,
    ) -> None:
        self.runner, self.baselines, self._lethality = runner, baselines, lethality
        self.encounters = [encounter for family in families for encounter in family]
        self.first_rows = np.cumsum([0, *map(len, families)])[:-1]
        self._jobs: list[list[Job]] = []
        known: dict[tuple[Setup, ...], tuple[int, dict[Setup, int]]] = {}
        tally_of, count = [], 0
        for family in families:
            firsts = tuple(encounter.setup for encounter in family[:baselines])
            place, numbers = known.setdefault(firsts, (len(self._jobs), {}))
            if not numbers:
                self._jobs.append([])
                against = tuple(count + list(dict.fromkeys(firsts)).index(setup) for setup in firsts)
            else:
                against = self._jobs[place][0].baselines
            for encounter in family:
                if (number := numbers.setdefault(encounter.setup, count)) == count:
                    self._jobs[place].append(Job(count, encounter.setup, against))
                    count += 1
                tally_of.append(number)
        self._tally_of = np.array(tally_of, np.intp)
        self._tallies = Tallies(count, baselines)

    def play(self, trials: int, rows: Iterable[int] | None = None) -> "Results":
        """Bring those rows and their baselines, or all, up to that many trials."""
        wanted = set((self._tally_of if rows is None else self._tally_of[list(rows)]).tolist())
        wanted |= {
            n for family in self._jobs for job in family if job.number in wanted for n in job.baselines
        }
        played = self._tallies.trials.tolist()
        starts = sorted({played[number] for number in wanted if played[number] < trials})
        for start, end in pairwise([*starts, trials]):
            self._add({number for number in wanted if played[number] <= start}, range(start, end))
        if starts and (watch := firings.current.get()):
            self.tell(watch)
        return self

    def tell(self, watch: firings.Watch) -> firings.Watch:
        for row in np.flatnonzero(self.trials).tolist():
            watch.note(self.encounters[row], self.fired(row))
        return watch

    def fired(self, row: int) -> Fired:
        """Over all its trials."""
        return self._tallies.fired[int(self._tally_of[row])]

    def _add(self, due: set[int], trials: range) -> None:
        """A baseline that has had these trials plays them again for its variants, and counts them once."""
        families = [
            [job for job in family if job.number in due or job.number in job.baselines]
            for family in self._jobs
            if any(job.number in due for job in family)
        ]
        tallies = self._tallies
        ahead = [job.number for family in families for job in family if job.number not in due]
        kept = tallies.moments[ahead], tallies.differences[ahead]
        counts = {number: tallies.lethality[number] for number in ahead if number in tallies.lethality}
        fired = {number: tallies.fired[number].copy() for number in ahead}
        self.runner.add_trials(tallies, families, trials, lethality=self._lethality)
        tallies.moments[ahead], tallies.differences[ahead] = kept
        tallies.lethality |= counts
        tallies.fired |= fired

    @property
    def trials(self) -> Array:
        return self._tallies.trials[self._tally_of]

    def _moments(self, sums: Array, metric: str) -> tuple[Array, Array]:
        parts = [METRICS[metric].parts(each.setup) for each in self.encounters]
        total, squares = sums[self._tally_of, list(METRICS).index(metric)].T
        return intervals.mean_and_variance(total, squares, self.trials, parts)

    def moments(self, metric: str) -> tuple[Array, Array]:
        """Each row's mean, and the variance of its single fights."""
        return self._moments(self._tallies.moments, metric)

    def estimate(self, metric: str, z: float = Z_95) -> Estimate:
        mean, variance = self.moments(metric)
        if METRICS[metric].kind == "count":
            rounds = intervals.normal(mean, variance, self.trials, z, unseen=mean)
            longest = [sum(fight.max_rounds for fight in each.setup.fights) for each in self.encounters]
            return Estimate(mean, rounds.low.clip(min=1), rounds.high.clip(max=longest))
        if METRICS[metric].kind == "share":
            return intervals.mean_share(mean, variance, self.trials, z)
        return intervals.wilson(mean, self.trials, z)

    @property
    def stalls(self) -> Array:
        """For each row, whether it is a stalemate."""
        return np.asarray(self.moments("timeout_rate")[0] > STALEMATE_ABOVE)

    def baseline_rows(self, baseline: int = 0) -> Array:
        """For each row, that of a baseline of its family."""
        return np.repeat(baseline + self.first_rows, np.diff([*self.first_rows, len(self.encounters)]))

    def difference(self, metric: str, z: float = Z_95, *, baseline: int = 0) -> Estimate:
        """Each row less a baseline of its family, with the interval of the per-fight differences.

        It is a single point only where the rules make both the same fight: that none differed is no proof.
        """
        sums = self._tallies.differences[:, baseline]
        against = self.baseline_rows(baseline)
        unseen, most = np.ones(len(against)), 1.0
        if METRICS[metric].kind == "count":
            rounds = self.estimate(metric).value
            unseen, most = np.maximum(rounds, rounds[against]), np.inf
        for row in np.flatnonzero(~sums[self._tally_of].astype(bool).any(axis=(1, 2))):
            unseen[row] *= not why_the_same(self.encounters[against[row]], self.encounters[row])
        gap, low, high = intervals.normal(*self._moments(sums, metric), self.trials, z, unseen)
        return Estimate(gap, low.clip(-most), high.clip(max=most))

    def lethality(self, row: int) -> Lethality:
        """For a baseline."""
        return self._tallies.lethality[int(self._tally_of[row])]

    def figures(self) -> pd.DataFrame:
        """The result table's columns, from `trials` on."""
        estimates = {metric: self.estimate(metric) for metric in METRICS}
        columns: dict[str, Any] = {"trials": self.trials, "seed": self.runner.seed}
        columns |= {metric: estimates[metric].value for metric in RATES}
        columns |= dict(zip(INTERVALS["win_rate"], estimates["win_rate"][1:], strict=True))
        others = [metric for metric in METRICS if metric not in RATES]
        columns |= {metric: estimates[metric].value for metric in others}
        for metric in others:
            columns |= dict(zip(INTERVALS[metric], estimates[metric][1:], strict=True))
        grades = np.array(GRADES, object)[self.grade_places(columns["life_lost"])]
        columns["grade"] = np.where(self.stalls, STALEMATE, grades)
        return pd.DataFrame(columns | {"version": __version__})

    def grade_places(self, life_lost: Array) -> Array:
        """For each row, the place in GRADES of that much life lost, by its own file's cut points."""
        cuts = np.array([each.cuts for each in self.encounters]).reshape(-1, len(GRADES) - 1)
        return grade_places(life_lost, cuts)

    def table(self) -> pd.DataFrame:
        return pd.concat([identities(self.encounters), self.figures()], axis=1)


def grade_places(life_lost: ArrayLike, cuts: ArrayLike) -> Array:
    """The place in GRADES of each share of life lost. One that is on a cut point has the harder grade."""
    return np.asarray((np.asarray(life_lost)[..., None] >= np.asarray(cuts)).sum(axis=-1))


def simulate(encounters: Sequence[Encounter], runner: Runner) -> Results:
    return Results([[encounter] for encounter in encounters], runner).play(runner.trials)


def by_template(encounters: Iterable[Encounter]) -> list[list[Encounter]]:
    """The points of each sweep, in each system."""
    return grouped(encounters, lambda each: each.template)


def as_written(encounters: Iterable[Encounter]) -> list[list[Encounter]]:
    """The rows of each encounter of a file: each system, at each point of its sweep."""
    return grouped(encounters, lambda each: (each.home, each.name))


def without_sweeps(encounters: Iterable[Encounter]) -> list[Encounter]:
    return [points[0].unswept() for points in by_template(encounters)]


def swept_paths(encounters: Iterable[Encounter]) -> list[str]:
    templates = dict.fromkeys(encounter.template for encounter in encounters)
    return list(dict.fromkeys(path for template in templates for path in template.swept))


def has_order(values: Iterable[object]) -> bool:
    """Whether a path's values are numbers, which can stand along an axis."""
    return all(isinstance(each, int | float) and not isinstance(each, bool) for each in values)


def column(cells: Sequence[Any]) -> "pd.Series[Any]":
    """Whole numbers stay whole, and switches stay switches, even beside empty cells."""
    kinds = {type(cell) for cell in cells}
    has_gaps = type(None) in kinds
    kinds.discard(type(None))
    dtypes: dict[frozenset[type], Any] = {
        frozenset({int}): "Int64" if has_gaps else "int64",
        frozenset({bool}): "boolean" if has_gaps else "bool",
        frozenset({float}): "float64",
        frozenset({int, float}): "float64",
    }
    series: pd.Series[Any] = pd.Series(cells, dtype=dtypes.get(frozenset(kinds), object))
    return series


def frame_of(rows: Sequence[Mapping[Any, Any]], columns: Iterable[str] = ()) -> pd.DataFrame:
    """`columns` come first, and exist even when there is no row."""
    names = dict.fromkeys([*columns, *(name for row in rows for name in row)])
    cells = {name: [row.get(name) for row in rows] for name in names}
    plain = {
        name: [cell.item() if isinstance(cell, np.generic) else cell for cell in each]
        for name, each in cells.items()
    }
    return pd.DataFrame({name: column(each) for name, each in plain.items()})


def identities(encounters: Sequence[Encounter]) -> pd.DataFrame:
    """The columns that say which encounter a row is about."""
    columns: dict[str, Any] = {
        "file": [each.file for each in encounters],
        "encounter": [each.name for each in encounters],
        "system": [each.system for each in encounters],
    }
    for path in swept_paths(encounters):
        columns[path] = column([each.point.get(path) for each in encounters])
    return pd.DataFrame(columns)
