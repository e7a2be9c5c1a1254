"""Asks each question of the report, just as its command would."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import pandas as pd

from sim.asking.options import TRIALS
from sim.errors import ScenarioError
from sim.language import _
from sim.language.text import fold
from sim.measuring.results import Results, frame_of
from sim.measuring.revision import Revision, Version
from sim.output.answer import Answer
from sim.output.cautions import grouped
from sim.questions.budget import ask as budget
from sim.questions.ca import ask as ca
from sim.questions.compare import ask as compare
from sim.questions.ddm import ask as ddm
from sim.questions.diff import ask as diff
from sim.questions.run import ask as run
from sim.questions.sensitivity import ask as sensitivity
from sim.questions.tune import ask as tune
from sim.questions.verify import ask as verify
from sim.running.runner import Runner
from sim.scenario import Encounter, Scenario, counts_of

# A question with so many rows that its usual trials would pass this many fights gets fewer.
_MOST_FIGHTS, _FEWER_TRIALS = 1_500_000, (5_000, 2_000, 1_000, 500, 200)
_CA_ROWS, _CHANGES_AN_ENCOUNTER = 1_000, 100
_MOST_VARIED, _MOST_SERIES = 6, 24
_EVEN = 0.5  # the life lost at which a change has the most room to show


@dataclass(frozen=True)
class Asked:
    """An answer, and the command that gives it: its name, and its flags beside the report's own."""

    answer: Answer
    command: str
    flags: Mapping[str, Sequence[object]] = field(default_factory=dict)
    file: str | None = None  # for a command that takes only one
    before: Sequence[str] = ()  # the files that it takes before the report's own
    data: Mapping[str, pd.DataFrame] = field(default_factory=dict)


@dataclass(frozen=True)
class Study:
    scenario: Scenario
    encounters: Sequence[Encounter]
    runner: Runner
    trials: int | None  # if the designer gave a number
    since: tuple[str, Version] | None = None  # an earlier version, with its name

    @property
    def plain(self) -> list[Encounter]:
        return [each for each in self.encounters if not each.point]

    @property
    def swept(self) -> list[Encounter]:
        return [each for each in self.encounters if each.point]

    def ask(self, key: str) -> Iterator[Asked]:
        """Nothing, where the files give it nothing to say."""
        asked: Iterator[Asked] = getattr(self, f"_{key}")()
        return asked

    def _runner(self, command: str, rows: int = 1, usual: int = TRIALS) -> Runner:
        fitting = (each for each in (usual, *_FEWER_TRIALS) if each <= usual and each * rows <= _MOST_FIGHTS)
        return replace(
            self.runner, trials=self.trials or next(fitting, _FEWER_TRIALS[-1]), label=f"sim {command}"
        )

    def _asked(
        self, command: str, ask: Callable[[Runner], Answer], rows: int = 1, usual: int = TRIALS, **flags: Any
    ) -> Asked:
        runner = self._runner(command, rows, usual)
        flags = {name.replace("_", "-"): values for name, values in flags.items()}
        return Asked(
            ask(runner), command, flags | ({} if runner.trials == usual else {"trials": [runner.trials]})
        )

    def _only(self, encounter: Encounter) -> Scenario:
        documents = [each for each in self.scenario.documents if each.source == encounter.file]
        selection = replace(self.scenario.selection, encounter=encounter.name, system=None)
        return replace(self.scenario, documents=documents, selection=selection)

    @cached_property
    def _results(self) -> Results:
        runner = self._runner("run", len(self.plain))
        return Results([[each] for each in self.plain], runner, lethality=True).play(runner.trials)

    def _told(self, command: str, show: str | None = None) -> Iterator[Asked]:
        if self.plain:
            yield self._asked(command, lambda _runner: run.told(self._results, show), len(self.plain))

    def _evenest_first(self) -> list[Encounter]:
        if not self.plain:
            return [points[0].unswept() for points in grouped(self.swept, lambda each: each.template)]
        lost = dict(zip(self.plain, self._results.estimate("life_lost").value, strict=True))
        return sorted(self.plain, key=lambda each: (each.is_series, abs(lost[each] - _EVEN)))

    def _diff(self) -> Iterator[Asked]:
        if self.since:
            name, old = self.since
            chosen = (
                {fold(each.name) for each in self.encounters} if self.scenario.selection.encounter else ()
            )
            revision = Revision(old, Version(self.scenario, self.encounters), chosen)
            asked = self._asked("diff", partial(diff.answer, revision), len(self.encounters))
            yield replace(asked, before=[name], data={"diff-changes": revision.changes})

    def _encounters(self) -> Iterator[Asked]:
        return self._told("run")

    def _spread(self) -> Iterator[Asked]:
        return self._told("run --show spread", "spread")

    @cached_property
    def _verified(self) -> list[Asked]:
        expected = [each for each in self.encounters if each.template.expect]
        return [self._asked("verify", partial(verify.answer, expected), len(expected))] if expected else []

    def _expectations(self) -> Iterator[Asked]:
        return iter(self._verified)

    def _tune(self) -> Iterator[Asked]:
        if any(each.answer.failed for each in self._verified):
            yield self._asked(
                "tune", partial(tune.answer, self.scenario, self.encounters), len(self.encounters)
            )

    def _sweeps(self) -> Iterator[Asked]:
        if self.swept:
            yield self._asked("run", partial(run.answer, self.swept), len(self.swept))

    def _series(self) -> Iterator[Asked]:
        series = [each for each in self.plain if len(each.fights) > 1][:_MOST_SERIES]
        if series:
            names = list(dict.fromkeys(each.name for each in series))
            yield self._asked(
                "run --show fights", partial(run.answer, series, show="fights"), encounter=names
            )

    @cached_property
    def _matching(self) -> compare.Matching | str:
        return compare.equal_difficulty(self.scenario, self._runner("compare --matched"))

    def _compare(self) -> Iterator[Asked]:
        if compare.pair_systems(self.encounters).pairs:
            rows = len(self.encounters) // 2
            asked = self._asked(
                "compare", partial(compare.answer, self.encounters, matching=self._matching), rows
            )
            frames = {f"compare-{name}": frame for name, frame in asked.answer.frames.items()}
            yield replace(asked, data={"verdict": frames.pop("compare-verdict"), **frames})

    def _matched(self) -> Iterator[Asked]:
        if compare.pair_systems(self.encounters).pairs:
            yield self._asked("compare --matched", lambda _runner: compare.matched_answer(self._matching))

    def _budget(self) -> Iterator[Asked]:
        first = self.encounters[0].name if self.scenario.selection.encounter else None
        scenario = replace(self.scenario, selection=replace(self.scenario.selection, encounter=first))

        def ask(runner: Runner) -> Answer:
            try:
                return budget.answer(scenario, runner)
            except ScenarioError as error:  # such as a --set on one encounter's foes, which mixes cannot take
                reason = _("No threat points could be worked out: {reason}.", reason=error.faults[0].message)
                return Answer(frame_of([]), _("Threat points"), findings=[reason])

        yield self._asked("budget", ask, usual=budget.TRIALS, encounter=[first] if first else [])

    def _ddm(self) -> Iterator[Asked]:
        """For the party of the first V2 encounter, as it is."""
        for first in [each.unswept() for each in self.encounters if each.system == "v2"][:1]:
            sizes = [first.party[0].copies] if len(first.party) == 1 else []
            with suppress(ScenarioError):  # a --set that is about another encounter
                asked = self._asked(
                    "calibrate ddm --summary",
                    partial(ddm.answer, self._only(first), sizes=sizes or None, summary=True),
                    usual=ddm.TRIALS,
                    encounter=[first.name],
                    party_size=sizes,
                    system=[],
                )
                yield replace(asked, file=first.file, data={"ddm-fights": asked.answer.frames["fights"]})

    def _ca(self) -> Iterator[Asked]:
        """In the most even V1 fight of the first party."""
        own = [each for each in self._evenest_first() if each.system == "v1"]
        usual = counts_of(self.encounters[0].unswept().party)
        if own:
            even = next((each for each in own if counts_of(each.party) == usual), own[0])
            with suppress(ScenarioError):  # a --set that is about another encounter
                asked = self._asked(
                    "calibrate ca",
                    partial(ca.answer, self._only(even)),
                    _CA_ROWS,
                    encounter=[even.name],
                    system=[],
                )
                yield replace(asked, file=even.file)

    def _sensitivity(self) -> Iterator[Asked]:
        names = list(dict.fromkeys(each.name for each in self._evenest_first()))[:_MOST_VARIED]
        named = [each for each in self.encounters if each.name in names]
        chosen = [points[0].unswept() for points in grouped(named, lambda each: each.template)]
        yield self._asked(
            "sensitivity",
            partial(sensitivity.answer, chosen, metric="life_lost"),
            _CHANGES_AN_ENCOUNTER * len(chosen),
            metric=["life_lost"],
            encounter=names,
        )
