"""A book with some of its values changed: how each encounter then stands against its expectations."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from sim.arena.mixes import other_dice
from sim.arena.search import distance
from sim.errors import ScenarioError
from sim.measuring.expectations import FAIL, PASS, UNDECIDED, checks, range_of
from sim.measuring.intervals import Estimate
from sim.measuring.results import Z_95, simulate
from sim.questions.tune.knobs import Knob
from sim.running.runner import Runner
from sim.scenario import Encounter

Revision = Mapping[Knob, Any]
Case = tuple[int, frozenset[tuple[Knob, Any]]]  # a row of the book, and the changes that reach it

# What is looked at closely gets this share of the trials, and at least that many. A glance gets a tenth.
_CLOSE_SHARE, _CLOSE_TRIALS, _GLANCE_SHARE, _GLANCE_TRIALS = 0.25, 2_000, 0.08, 100


class Standing(NamedTuple):
    """Of one expectation."""

    status: str
    value: float
    away: float  # how far outside its range, as a share


class Book:
    def __init__(
        self,
        rows: Sequence[Encounter],
        verdicts: Sequence[Sequence[Mapping[Any, Any]]],
        knobs: Sequence[Knob],
        runner: Runner,
    ) -> None:
        """`verdicts` are those of `verify`, by row. The search has dice of its own."""
        self.rows, self.knobs, self.fights = rows, knobs, 0
        self.before = [_standings(row, own) for row, own in zip(rows, verdicts, strict=True)]
        self.rows_of = {
            knob: {place for place, row in enumerate(rows) if row in knob.reach and row.template.expect}
            for knob in knobs
        }
        self.close = max(round(runner.trials * _CLOSE_SHARE), min(runner.trials, _CLOSE_TRIALS))
        self.glance = max(round(self.close * _GLANCE_SHARE), min(self.close, _GLANCE_TRIALS))
        self._runner = runner
        # By case, the trials that it had and its standings, which are None if it is no valid fight.
        self._known: dict[Case, tuple[int, list[Standing] | None]] = {
            (place, frozenset()): (self.close, own) for place, own in enumerate(self.before)
        }

    def case(self, row: int, revision: Revision) -> Case:
        return row, frozenset(item for item in revision.items() if row in self.rows_of[item[0]])

    def revised(self, row: Encounter, revision: Revision) -> Encounter:
        """The changes come first, since they are the file's: its sweep and `--set` still apply. What a
        creature is given itself comes after what it inherits."""
        knobs = sorted(revision, key=lambda knob: (-knob.heirs, knob.target.path))
        changes = tuple(change for knob in knobs for change in knob.changes(row, revision[knob]))
        return row.template.build(changes + row.changes, row.point) if changes else row

    def is_known(self, case: Case, trials: int) -> bool:
        return case in self._known and self._known[case][0] >= trials

    def standings(self, case: Case) -> list[Standing] | None:
        return self._known[case][1]

    def measure(self, cases: Iterable[Case], trials: int) -> None:
        """In one run, those that were not yet played that often."""
        due: dict[Case, Encounter] = {}
        for case in (case for case in dict.fromkeys(cases) if not self.is_known(case, trials)):
            row, changes = self.rows[case[0]], dict(case[1])
            self._known[case] = (self.close, None)
            try:
                if (revised := self.revised(row, changes)).setup == row.setup:
                    self._known[case] = (self.close, self.before[case[0]])
                else:
                    due[case] = revised
            except ScenarioError:  # a value that its key, or a limit, does not allow
                continue
        if not due:
            return
        results = simulate(list(due.values()), other_dice(self._runner, "tune", trials))
        self.fights += trials * len(due)
        # A glance is judged with the intervals that a close look will have, to guess at its verdict.
        found: list[list[dict[str, Any]]] = [[] for _case in due]
        for place, check in checks(results, Z_95 * sqrt(trials / self.close)):
            found[place].append(check)
        for (case, encounter), own in zip(due.items(), found, strict=True):
            self._known[case] = (trials, _standings(encounter, own))

    def broken(self, case: Case) -> list[int]:
        """The expectations that held, and that these changes do not surely leave so."""
        pairs = enumerate(zip(self.before[case[0]], self.standings(case) or (), strict=False))
        return [
            place
            for place, (old, new) in pairs
            if old.status != FAIL
            and new.status != PASS
            and not (old.status == new.status == UNDECIDED and new.away <= old.away)
        ]

    def touched(self, knobs: Iterable[Knob], among: Collection[int] | None = None) -> list[int]:
        return sorted({row for knob in knobs for row in self.rows_of[knob] if among is None or row in among})


def _standings(encounter: Encounter, verdicts: Sequence[Mapping[Any, Any]]) -> list[Standing]:
    standings = []
    for expectation, each in zip(encounter.template.expect, verdicts, strict=True):
        figure = np.array(each["value"])
        away = distance(Estimate(figure, figure, figure), *range_of(expectation, encounter)).value
        standings.append(Standing(each["status"], each["value"], float(away) / max(each["value"], 1)))
    return standings
