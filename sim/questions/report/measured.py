"""The file's own encounters, played once for every section that needs them."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import pandas as pd

from sim.lanes.arrays import Array
from sim.measuring import expectations as verify
from sim.measuring.doubling import play_until_settled
from sim.measuring.intervals import z_score
from sim.measuring.results import STALEMATE_ABOVE, Results, identities
from sim.output.answer import Answer, rows_of
from sim.output.cautions import grouped
from sim.output.words import Row
from sim.questions.run import fights
from sim.questions.run.details import Detail, details_of
from sim.running.runner import Runner
from sim.scenario import Encounter, counts_of

_EXPECTATIONS_CAP_FACTOR = 8
_MOST_SERIES, _USUAL_SIZE = 24, 4
# A sweep's point is first played this share of its trials.
_FIRST_LOOK = 0.2


def as_written(encounters: Sequence[Encounter]) -> list[Encounter]:
    """Each one with no sweep, and the middle point of each sweep."""
    middles = []
    for points in grouped(encounters, lambda each: each.template):
        values = {path: list(dict.fromkeys(each.point[path] for each in points)) for path in points[0].point}
        middle = {path: some[len(some) // 2] for path, some in values.items()}
        middles.append(next(each for each in points if each.point == middle))
    return middles


def with_usual_party(encounters: Sequence[Encounter]) -> list[Encounter]:
    """Those that have the party that most have, in whatever order. A tie goes to the nearest to four, and
    a lone hero counts only where most encounters have one."""
    parties = {each: frozenset(counts_of(each.party).items()) for each in encounters}
    groups = {each: party for each, party in parties.items() if each.setup.counted > 1}
    parties = groups if 2 * len(groups) >= len(parties) else parties
    uses = Counter({(each.file, each.name): party for each, party in parties.items()}.values())
    usual = max(uses, key=lambda party: (uses[party], -abs(sum(dict(party).values()) - _USUAL_SIZE)))
    return [each for each, party in parties.items() if party == usual]


class Measured:
    def __init__(self, encounters: Sequence[Encounter], runner: Runner) -> None:
        """Series are played apart, as only they are followed fight by fight."""
        series = [each for each in encounters if len(each.fights) > 1][:_MOST_SERIES]
        others = [each for each in encounters if each not in series]
        self.runner, self.rows = runner, dict[Encounter, Row]()
        self.series: Answer | None = None
        self.details: dict[Encounter, Detail] = {}
        self._played: list[Results] = []
        self._figures: list[pd.DataFrame] = []
        for some in filter(None, (others, series)):
            results = Results([[each] for each in some], runner, lethality=some is series).play(runner.trials)
            self._played.append(results)
            self._keep(results)
            self.rows |= dict(zip(some, rows_of(self.frame(some)), strict=True))
            if some is series:
                self.series = fights.present(results)
                self.details = dict(zip(series, details_of(results, "fights")[1], strict=True))

    def _keep(self, results: Results) -> None:
        self._figures.append(results.figures().set_axis(list(map(id, results.encounters))))

    def frame(self, encounters: Sequence[Encounter]) -> pd.DataFrame:
        figures = pd.concat(self._figures).loc[list(map(id, encounters))].reset_index(drop=True)
        return pd.concat([identities(encounters), figures], axis=1)

    @cached_property
    def checks(self) -> pd.DataFrame:
        frames = [verify.verify(results, _EXPECTATIONS_CAP_FACTOR) for results in self._played]
        return pd.concat([each for each in frames if len(each)] or frames, ignore_index=True)

    def worst_fight(self, encounter: Encounter) -> tuple[int, Row] | None:
        """The step of a series that ends the most runs, or else costs the most life, with its figures."""
        if encounter not in self.details:
            return None
        reached = [row for row in self.details[encounter].rows if row["runs"]]
        row = max(reached, key=lambda row: (row["stop_rate"], row["life_lost"] - row["life_lost_before"]))
        return encounter.fights[row["fight"] - 1].number, row

    def sweep(self, points: Sequence[Encounter], runner: Runner, *, frugal: bool) -> pd.DataFrame:
        """If `frugal`, a point stops early once its grade is sure, and its win rate as well known as that of
        an even fight will be at the end."""
        looks = [round(_FIRST_LOOK * runner.trials), runner.trials] if frugal else [runner.trials]

        def undecided(results: Results) -> Array:
            _lost, least, most = results.estimate("life_lost", z_score(len(looks)))
            _stalls, rarely, often = results.estimate("timeout_rate")
            return np.asarray(
                (results.estimate("win_rate").margin > z_score() * np.sqrt(0.25 / runner.trials))
                | (results.grade_places(least) != results.grade_places(most))
                | ((rarely > STALEMATE_ABOVE) != (often > STALEMATE_ABOVE))
            )

        if new := [each for each in points if each not in self.rows]:
            self._keep(play_until_settled(new, runner, looks, undecided))
        return self.frame(points)
