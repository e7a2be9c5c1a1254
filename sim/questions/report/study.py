"""Runs what each section of the report needs, within its budget of trials."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pandas as pd

from sim.language import _, number
from sim.measuring.results import Results, identities, simulate, swept_paths
from sim.output.answer import Answer
from sim.questions.ca import compute as ca
from sim.questions.ca import tell as ca_view
from sim.questions.compare import chart as charts
from sim.questions.compare import compute as compare
from sim.questions.compare import lethality
from sim.questions.compare import tell as compare_view
from sim.questions.compare.tactics import under_tactics
from sim.questions.compare.why import robustness
from sim.questions.ddm import compute as ddm
from sim.questions.ddm import tell as ddm_view
from sim.questions.report import results
from sim.questions.report.section import Section
from sim.questions.sensitivity import tell as sensitivity_view
from sim.questions.sensitivity.compute import FRUGAL_TRIES, sensitivity
from sim.questions.verify import compute as verify
from sim.running.runner import Runner
from sim.scenario import BOSS, FIGHTER, HERO, OPPONENT, Encounter, EncounterMaker

BUDGETS = {
    "encounters": 10_000,
    "sweeps": 1_000,
    "compare": 2_000,
    "ddm": 400,
    "ca": 4_000,
    "sensitivity": 1_000,
}
# Past this many rows, a section takes a map's budget.
_MANY_ROWS = 300
# The slow analyses take an even sample of the encounters, past this many.
_MOST_VARIED = 40
_EXPECTATIONS_CAP_FACTOR = 8
_MOST_EFFECTS_SHOWN = 300


class Study:
    def __init__(self, encounters: Sequence[Encounter], runner: Runner, trials: int | None) -> None:
        """`trials` replaces every budget."""
        self._encounters, self._runner, self._trials = encounters, runner, trials
        self._plain = [each for each in encounters if not each.point]
        # What one section has played, no other plays again.
        self._played: Results | None = None
        self._compared: Results | None = None

    def section(self, key: str) -> Section | None:
        """None if it has nothing to show."""
        make: Callable[[], Section | None] = getattr(self, f"_{key}_section")
        return make()

    def _running(self, key: str, label: str, rows: int = 0) -> Runner:
        budget = min(BUDGETS[key], BUDGETS["sweeps"]) if rows > _MANY_ROWS else BUDGETS[key]
        return replace(self._runner, trials=self._trials or budget, label=label)

    def _encounters_section(self) -> Section | None:
        expected = [each for each in self._encounters if each.template.expect]
        if not self._plain and not expected:
            return None
        runner = self._running("encounters", _("Encounters"), len({*self._plain, *expected}))
        self._played = played = Results([[each] for each in dict.fromkeys([*self._plain, *expected])], runner)
        figures = played.play(runner.trials).figures().head(len(self._plain))
        frame = pd.concat([identities(self._plain), figures], axis=1)
        checks = verify.verify(played, _EXPECTATIONS_CAP_FACTOR)
        cuts = self._encounters[0].template.validator.grades.cuts
        return results.encounters_section(frame, checks, swept_paths(expected), cuts, runner.trials)

    def _sweeps_section(self) -> Section | None:
        if not (points := [each for each in self._encounters if each.point]):
            return None
        runner = self._running("sweeps", _("Sweeps"))
        played = [self._played] if self._played else []
        known = {each for some in played for each in some.encounters}
        if new := [each for each in points if each not in known]:
            played.append(simulate(new, runner))
        figures = pd.concat([some.figures().set_axis(list(map(id, some.encounters))) for some in played])
        frame = pd.concat(
            [identities(points), figures.loc[list(map(id, points))].reset_index(drop=True)], axis=1
        )
        return results.sweeps_section(frame, swept_paths(points), runner.trials)

    def _compare_section(self) -> Section | None:
        pairing = compare.pair_systems(self._encounters)
        if not (pairs := pairing.pairs):
            return None
        runner = self._running("compare", _("V1 against V2"), len(pairs))
        comparison = compare.compare_systems(pairs, runner, most_tried=_MOST_VARIED, frugal=True)
        comparison.tactics = under_tactics(comparison)
        self._compared = comparison.results
        answer, names = compare_view.present(comparison, pairing, runner), lethality.pair_names(comparison)
        arguments = (comparison, compare.DEADLIER_BY, names, ("V1", "V2"))
        title = _("The chance that someone in the party goes down, with 95% intervals")
        detailed = len(pairs) <= _MANY_ROWS
        data = {"compare": comparison.frame} | (
            {} if comparison.rulings is None else {"compare-rulings": comparison.rulings}
        )
        data |= {
            f"compare-{view}": comparison.lethality(view)
            for view in ("survival", "lengths", "members")
            if detailed
        }
        written = len({pair.a.template for pair in pairs})
        return Section(
            "compare",
            answer.title,
            answer.findings,
            [partial(charts.two_sides, *arguments, title), partial(charts.lethality, *arguments, most=3)],
            [
                compare_view.verdict_table(comparison),
                *([lethality.summary_table(comparison)] if detailed else []),
            ],
            [*compare_view.limits(comparison, pairing), *_sample_note(min(written, _MOST_VARIED), written)],
            data,
            [
                *compare_view.verdicts(comparison),
                robustness(comparison),
                compare_view.caveat(),
            ],
            runner.trials,
        )

    def _stage(self, system: str, party: dict[str, int], foes: dict[str, int]) -> EncounterMaker | None:
        """The reference creatures, under the settings that most encounters use."""
        own = [each for each in self._plain or self._encounters if each.system == system]
        own = own or [each for each in self._encounters if each.system == system]
        return EncounterMaker.beside(own, party, foes) if own else None

    def _ddm_section(self) -> Section | None:
        if not (stage := self._stage("v2", {HERO: 1}, {OPPONENT: 1, BOSS: 1})):
            return None
        runner = self._running("ddm", _("The DdM table"))
        calibration = ddm.calibrate(
            stage, ddm.parties(stage, ddm.DICE, ddm.PARTY_SIZES), ddm.MODES, runner, frugal=True
        )
        answer = ddm_view.present(calibration, stage, runner, summary=True)
        return replace(
            _from_answer("ddm", answer, runner),
            data={"ddm-table": answer.frame, "ddm-fights": calibration.fights},
        )

    def _ca_section(self) -> Section | None:
        if not (stage := self._stage("v1", {FIGHTER: 1}, {OPPONENT: 1})):
            return None
        runner, bench = self._running("ca", _("The CA tables")), ca.Bench(stage)
        return _from_answer("ca", ca_view.present(ca.calibrate(bench, runner), None, bench, runner), runner)

    def _sensitivity_section(self) -> Section | None:
        written = self._plain or _middle_points(self._encounters)
        chosen = compare.evenly(written, 2 * _MOST_VARIED)
        runner = self._running("sensitivity", _("Sensitivity"))
        frame = sensitivity(chosen, "win_rate", runner, frugal=True, played=self._compared)
        answer = sensitivity_view.present(frame, chosen, runner)
        few = _("Each tactic and house rule is tried on {count} encounters at most.", count=FRUGAL_TRIES)
        scope = _("Sweeps are left out.") if self._plain else _("Each sweep is taken at its middle point.")
        return replace(
            _from_answer("sensitivity", answer, runner),
            title=_("Sensitivity"),
            tables=[sensitivity_view.effects_table(frame, _MOST_EFFECTS_SHOWN)],
            notes=[answer.method[0], scope, few, *_sample_note(len(chosen), len(written))],
            headlines=[sensitivity_view.rulings_finding(frame)],
        )


def _middle_points(encounters: Sequence[Encounter]) -> list[Encounter]:
    by_template: dict[object, list[Encounter]] = {}
    for each in encounters:
        by_template.setdefault(each.template, []).append(each)
    middles = []
    for points in by_template.values():
        values = {path: list(dict.fromkeys(each.point[path] for each in points)) for path in points[0].point}
        middle = {path: some[len(some) // 2] for path, some in values.items()}
        middles.append(next(each for each in points if each.point == middle))
    return middles


def _sample_note(taken: int, total: int) -> list[str]:
    note = _(
        "Changes were tried on an even sample: {taken} of {total}.", taken=number(taken), total=number(total)
    )
    return [note] if taken < total else []


def _from_answer(key: str, answer: Answer, runner: Runner) -> Section:
    charts_ = [answer.chart] if answer.chart else []
    return Section(
        key,
        answer.title,
        answer.findings,
        charts_,
        answer.tables(),
        answer.method,
        {key: answer.frame},
        trials=runner.trials,
    )
