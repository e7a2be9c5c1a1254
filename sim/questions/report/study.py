"""Asks each question of the report, just as its command would."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from sim.asking.options import TRIALS
from sim.errors import ScenarioError
from sim.language import _, later
from sim.language.text import fold
from sim.measuring.results import Results, frame_of, without_sweeps
from sim.measuring.revision import Revision, Version
from sim.output.answer import Answer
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

Ask = Callable[[Runner], Answer]


@dataclass(frozen=True)
class Asked:
    """An answer, and the command that gives it: its name, and its flags beside the report's own."""

    answer: Answer
    command: str
    flags: Mapping[str, Sequence[object]] = field(default_factory=dict)
    file: str | None = None  # for a command that takes only one
    before: Sequence[str] = ()  # the files that it takes before the report's own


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

    def _runner(self, command: str, rows: int = 1, usual: int = TRIALS) -> Runner:
        fitting = (each for each in (usual, *_FEWER_TRIALS) if each <= usual and each * rows <= _MOST_FIGHTS)
        trials = self.trials or next(fitting, _FEWER_TRIALS[-1])
        return replace(self.runner, trials=trials, label=f"sim {command}")

    def _asked(
        self, command: str, ask: Ask, rows: int = 1, usual: int = TRIALS, **flags: Sequence[object]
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

    def _evenest_first(self) -> list[Encounter]:
        if not self.plain:
            return without_sweeps(self.swept)
        lost = dict(zip(self.plain, self._results.estimate("life_lost").value, strict=True))
        return sorted(self.plain, key=lambda each: (each.is_series, abs(lost[each] - _EVEN)))

    @cached_property
    def _matching(self) -> compare.Matching | str | None:
        if not compare.pair_systems(self.encounters).pairs:
            return None
        return compare.equal_difficulty(self.scenario, self._runner("compare --matched"))

    @cached_property
    def _verified(self) -> Asked | None:
        expected = [each for each in self.encounters if each.template.expect]
        return self._asked("verify", partial(verify.answer, expected), len(expected)) if expected else None

    # Each of these gives None where the files give it nothing to say.

    def revision(self) -> Asked | None:
        if self.since is None:
            return None
        name, old = self.since
        chosen = {fold(each.name) for each in self.encounters} if self.scenario.selection.encounter else ()
        revision = Revision(old, Version(self.scenario, self.encounters), chosen)
        asked = self._asked("diff", partial(diff.answer, revision), len(self.encounters))
        return replace(asked, before=[name])

    def results(self, show: str | None = None) -> Asked | None:
        if not self.plain:
            return None
        command = f"run --show {show}" if show else "run"
        return self._asked(command, lambda _runner: run.told(self._results, show), len(self.plain))

    def spread(self) -> Asked | None:
        return self.results("spread")

    def expectations(self) -> Asked | None:
        return self._verified

    def advice(self) -> Asked | None:
        if not (self._verified and self._verified.answer.failed):
            return None
        return self._asked("tune", partial(tune.answer, self.scenario, self.encounters), len(self.encounters))

    def sweeps(self) -> Asked | None:
        return self._asked("run", partial(run.answer, self.swept), len(self.swept)) if self.swept else None

    def series(self) -> Asked | None:
        if not (series := [each for each in self.plain if len(each.fights) > 1][:_MOST_SERIES]):
            return None
        names = list(dict.fromkeys(each.name for each in series))
        return self._asked("run --show fights", partial(run.answer, series, show="fights"), encounter=names)

    def verdict(self) -> Asked | None:
        if self._matching is None:
            return None
        ask = partial(compare.answer, self.encounters, matching=self._matching)
        return self._asked("compare", ask, len(self.encounters) // 2)

    def equal_difficulty(self) -> Asked | None:
        if (matching := self._matching) is None:
            return None
        return self._asked("compare --matched", lambda _runner: compare.matched_answer(matching))

    def threat_points(self) -> Asked:
        first = self.encounters[0].name if self.scenario.selection.encounter else None
        scenario = replace(self.scenario, selection=replace(self.scenario.selection, encounter=first))
        ask = _or_why_not(
            partial(budget.answer, scenario), later("No threat points could be worked out: {reason}.")
        )
        return self._asked("budget", ask, usual=budget.TRIALS, encounter=[first] if first else [])

    def ddm_table(self) -> Asked | None:
        """For the party of the first V2 encounter, as it is."""
        first = next((each.unswept() for each in self.encounters if each.system == "v2"), None)
        if first is None:
            return None
        sizes = [first.party[0].copies] if len(first.party) == 1 else []
        ask = _or_why_not(partial(ddm.answer, self._only(first), sizes=sizes or None, summary=True))
        asked = self._asked(
            "calibrate ddm --summary",
            ask,
            usual=ddm.TRIALS,
            encounter=[first.name],
            party_size=sizes,
            system=[],
        )
        return replace(asked, file=first.file)

    def ca_tables(self) -> Asked | None:
        """In the most even V1 fight of the first party."""
        if not (own := [each for each in self._evenest_first() if each.system == "v1"]):
            return None
        usual = counts_of(self.encounters[0].unswept().party)
        even = next((each for each in own if counts_of(each.party) == usual), own[0])
        ask = _or_why_not(partial(ca.answer, self._only(even)))
        asked = self._asked("calibrate ca", ask, _CA_ROWS, encounter=[even.name], system=[])
        return replace(asked, file=even.file)

    def what_matters(self) -> Asked:
        names = list(dict.fromkeys(each.name for each in self._evenest_first()))[:_MOST_VARIED]
        chosen = without_sweeps(each for each in self.encounters if each.name in names)
        ask, rows = (
            partial(sensitivity.answer, chosen, metric="life_lost"),
            _CHANGES_AN_ENCOUNTER * len(chosen),
        )
        return self._asked("sensitivity", ask, rows, metric=["life_lost"], encounter=names)


def _or_why_not(ask: Ask, sentence: str = later("This could not be measured: {reason}.")) -> Ask:
    """Made-up fights cannot take all that the report does, such as a --set on one encounter's foes."""

    def answer(runner: Runner) -> Answer:
        try:
            return ask(runner)
        except ScenarioError as error:
            return Answer(frame_of([]), "", findings=[_(sentence, reason=error.faults[0].message)])

    return answer
