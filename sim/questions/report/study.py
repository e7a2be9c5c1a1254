"""Runs what each section of the report needs, within its budget of trials."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from sim.arena.arena import Arena
from sim.arena.opening import against_bestiary, playable
from sim.errors import ScenarioError, collected_warnings
from sim.language import _, listing, number
from sim.measuring.results import Results, swept_paths
from sim.output import words
from sim.output.cautions import grouped
from sim.output.steps import labelled
from sim.questions.budget.ask import QUICK_TRIALS, quick_budget
from sim.questions.ca import compute as ca
from sim.questions.ca import tell as ca_view
from sim.questions.compare import chart as charts
from sim.questions.compare import compute as compare
from sim.questions.compare import lethality
from sim.questions.compare import tell as compare_view
from sim.questions.compare.ask import FEW_TRIALS, match_game_briefly
from sim.questions.compare.tactics import under_tactics
from sim.questions.ddm import compute as ddm
from sim.questions.ddm import tell as ddm_view
from sim.questions.matched import tell as matched_view
from sim.questions.matched.compute import Matching
from sim.questions.report import headlines, results
from sim.questions.report.cast import Cast
from sim.questions.report.measured import Measured, as_written, with_usual_party
from sim.questions.report.section import Section
from sim.questions.sensitivity import tell as sensitivity_view
from sim.questions.sensitivity.compute import FRUGAL_TRIES, sensitivities
from sim.running.runner import Runner
from sim.scenario import Encounter, Scenario

BUDGETS = {
    "encounters": 4_000,
    "sweeps": 1_000,
    "compare": 1_000,
    "matched": FEW_TRIALS,
    "budget": QUICK_TRIALS,
    "ddm": 400,
    "ca": 1_000,
    "sensitivity": 500,
}
# Past this many rows, a section takes a map's budget.
_MANY_ROWS = 300
# Changes are tried on every encounter up to the first number, and past it on an even sample of the second.
_ALL_VARIED, _MOST_VARIED = 20, 6
# The same, for the kinds of foe that are mixed.
_ALL_FOES, _MOST_FOES = 16, 10
_MOST_EFFECTS_SHOWN = 60
_NEARLY_ALWAYS = 0.95


class Study:
    def __init__(
        self,
        scenario: Scenario,
        encounters: Sequence[Encounter],
        runner: Runner,
        trials: int | None,
    ) -> None:
        """`trials` replaces every budget."""
        self._scenario = scenario
        self._encounters, self._runner, self._trials = encounters, runner, trials
        self._plain = [each for each in encounters if not each.point]
        self._written = as_written(encounters)
        self._most_varied = (
            _ALL_VARIED if len({each.name for each in encounters}) <= _ALL_VARIED else _MOST_VARIED
        )
        self._compared: Results | None = None  # so that `sensitivity` does not play its rulings again
        self._wanted: Sequence[str] = ()
        self._foes_left_out = 0
        self.cast = Cast(encounters)

    def sections(self, keys: Sequence[str]) -> list[Section]:
        """Without those that have nothing to show."""
        self._wanted = keys
        makers: list[Callable[[], Section | None]] = [getattr(self, f"_{key}_section") for key in keys]
        return [section for make in makers if (section := make())]

    def _running(self, key: str, label: str, rows: int = 0) -> Runner:
        budget = min(BUDGETS[key], BUDGETS["sweeps"]) if rows > _MANY_ROWS else BUDGETS[key]
        return replace(self._runner, trials=self._trials or budget, label=label)

    @cached_property
    def _measured(self) -> Measured:
        expected = [each for each in self._encounters if each.template.expect]
        encounters = list(dict.fromkeys([*self._written, *expected]))
        return Measured(encounters, self._running("encounters", _("Encounters"), len(encounters)))

    def _encounters_section(self) -> Section | None:
        expected = [each for each in self._encounters if each.template.expect]
        if not self._plain and not expected:
            return None
        return results.encounters_section(self._plain, self._measured, swept_paths(expected), self.cast)

    def _sweeps_section(self) -> Section | None:
        if not (points := [each for each in self._encounters if each.point]):
            return None
        runner = self._running("sweeps", _("Sweeps"))
        frame = self._measured.sweep(points, runner, frugal=self._trials is None)
        return results.sweeps_section(points, frame, self.cast, runner.trials)

    def _series_section(self) -> Section | None:
        series = [each for each in self._written if len(each.fights) > 1]
        if not series or not (answer := self._measured.series):
            return None
        section = Section.of("series", answer, self._measured.runner.trials)
        notes = [*answer.method, *_middle_note(series)]
        if len(self._measured.details) < len(series):
            notes.append(_("Only the first series are shown: “sim run --show fights” gives them all."))
        return replace(section, title=_("Series"), notes=notes, headlines=[*headlines.series(self._measured)])

    def _usual(self, system: str | None = None) -> list[Encounter]:
        """Those of the file's own party. One that is written without a sweep comes first."""
        own = [each for each in self._written if system in (None, each.system)]
        return sorted(with_usual_party(own), key=lambda each: bool(each.point)) if own else []

    def _party_note(self, system: str | None = None) -> str:
        usual = self._usual(system)
        written = [each for each in self._written if system in (None, each.system)]
        count, total = (len({(each.file, each.name) for each in some}) for some in (usual, written))
        if count == total:
            return _("For your party: {party}.", party=_party_name(usual[0]))
        return _(
            "For the most frequent group, in {count} of {total} encounters: {party}.",
            party=_party_name(usual[0]),
            count=number(count),
            total=number(total),
        )

    @cached_property
    def _game(self) -> dict[str, Arena] | str:
        """Or why there is none, such as a --set on one encounter's foes, which mixes cannot take."""
        try:
            game = against_bestiary(self._scenario, encounter=self._usual()[0])
            playable(game, game)
        except ScenarioError as error:
            fault = error.faults[0]
            return (
                _("made-up fights cannot take that --set") if "--set" in str(fault.place) else fault.message
            )
        known = game["v1"].foes
        if len(known) <= _ALL_FOES:
            return game
        fought = {foe.name for each in self._written for foe in each.foes}
        foes = compare.evenly([name for name in known if name in fought], _MOST_FOES)
        foes += compare.evenly([name for name in known if name not in fought], _MOST_FOES - len(foes))
        self._foes_left_out = len(known) - len(foes)
        return {system: arena.with_sides(foes=dict.fromkeys(foes, 1)) for system, arena in game.items()}

    def _game_notes(self) -> list[str]:
        note = _(
            "To save time, {count} more kinds of foe were left out: the command itself takes them all.",
            count=number(self._foes_left_out),
        )
        return [note] * bool(self._foes_left_out)

    @cached_property
    def _pairing(self) -> compare.Pairing:
        return compare.pair_systems(self._encounters)

    @cached_property
    def _matching(self) -> Matching | str:
        runner = self._running("matched", matched_view.title())
        return (
            self._game if isinstance(self._game, str) else match_game_briefly(self._game, runner, bands=True)
        )

    def _compare_section(self) -> Section | None:
        pairing = self._pairing
        if not (pairs := pairing.pairs):
            return None
        runner = self._running("compare", _("V1 against V2"), len(pairs))
        comparison = compare.compare_systems(pairs, runner, most_tried=self._most_varied, frugal=True)
        comparison.tactics = under_tactics(comparison, self._trials or compare.FIRST_LOOK)
        self._compared = comparison.results
        matching = self._matching if "matched" in self._wanted else None
        answer = compare_view.present(comparison, pairing, runner, matching)
        arguments = (comparison, compare.DEADLIER_BY, lethality.pair_names(comparison), ("V1", "V2"))
        title = _("The chance that someone in the party goes down, with 95% intervals")
        detailed = len(pairs) <= _MANY_ROWS
        tried = {"compare-rulings": comparison.rulings, "compare-tactics": comparison.tactics}
        data = {"compare": comparison.frame} | {
            name: each for name, each in tried.items() if each is not None
        }
        data |= {
            f"compare-{view}": comparison.lethality(view)
            for view in ("survival", "lengths", "members")
            if detailed
        }
        written = len({pair.a.template for pair in pairs})
        sampled = written > self._most_varied
        return Section(
            "compare",
            answer.title,
            answer.findings,
            [partial(charts.two_sides, *arguments, title), partial(charts.lethality, *arguments, most=2)],
            [
                compare_view.verdict_table(comparison),
                *([lethality.summary_table(comparison)] if detailed else []),
            ],
            [
                *compare_view.limits(comparison, pairing),
                *_sample_note("compare", min(written, self._most_varied), written),
            ],
            data,
            [headlines.systems(comparison, matching, sampled)],
            runner.trials,
        )

    def _matched_section(self) -> Section | None:
        if not self._pairing.pairs:
            return None
        if isinstance(matching := self._matching, str):
            return Section("matched", matched_view.title(), matched_view.no_answer(matching).findings)
        section = Section.of("matched", matched_view.present(matching), matching.runner.trials)
        findings, notes = [self._party_note(), *section.findings], [*self._game_notes(), *section.notes]
        if not matching.overall(compare.DEADLIER_BY):
            section.charts, section.tables = [], []
        return replace(section, findings=findings, notes=notes)

    def _budget_section(self) -> Section:
        runner, title = self._running("budget", _("Threat points")), _("Threat points")
        try:
            if isinstance(game := self._game, str):
                raise ScenarioError(game)
            with collected_warnings():
                answer = quick_budget(
                    game, runner, list(dict.fromkeys(each.system for each in self._written))
                )
        except ScenarioError as error:
            reason = _("No threat points could be worked out: {reason}.", reason=error.faults[0].message)
            return Section("budget", title, [reason])
        section = Section.of("budget", answer, min(runner.trials, QUICK_TRIALS))
        rough = _("These are quick estimates: “sim budget” gives finer points, and a screen to print.")
        return replace(
            section,
            title=title,
            findings=[self._party_note(), *section.findings],
            notes=[rough, *self._game_notes(), *section.notes],
            headlines=[*headlines.points(answer, _party_name(self._usual()[0]))],
        )

    def _ddm_section(self) -> Section | None:
        if not (usual := self._usual("v2")):
            return None
        runner = self._running("ddm", _("The DdM table"))
        stage = Arena.of(usual[0]).on_neutral_ground()
        parties = ddm.parties(stage, ddm.DICE, [sum(stage.party.values())])
        calibration = ddm.calibrate(stage, parties, ddm.MODES, runner)
        answer = ddm_view.present(calibration, stage, runner, summary=True)
        return replace(
            Section.of("ddm", answer, runner.trials),
            first_tables=[],  # so that the note on their signs follows them
            tables=answer.tables(),
            findings=[self._party_note("v2"), *answer.findings],
            data={"ddm-table": answer.frame, "ddm-fights": calibration.fights},
        )

    def _ca_section(self) -> Section | None:
        """In the party's most even fight, where CA has the most room to show."""
        if not (usual := self._usual("v1")):
            return None
        rows = self._measured.rows
        even = min(usual, key=lambda each: (each.is_series, abs(rows[each]["life_lost"] - 0.6)))
        runner, bench = self._running("ca", _("The CA tables")), ca.Bench(Arena.of(even))
        section = Section.of(
            "ca", ca_view.present(ca.calibrate(bench, runner), None, bench, runner), runner.trials
        )
        where = _(
            "The fight is {name}, the most evenly matched of this party's.", name=words.quoted(even.name)
        )
        return replace(section, notes=[where] * (len(usual) > 1) + [*section.notes])

    def _sample(self, encounters: Sequence[Encounter]) -> list[Encounter]:
        """Whole encounters, and first those whose rulings `compare` tries, which are not played twice."""
        pairs = self._pairing.pairs
        tried = {pairs[number].a for number in compare.tried_under_rulings(pairs, self._most_varied)}
        written = grouped(encounters, lambda each: (each.template.validator, each.name))
        chosen = [some for some in written if tried.intersection(some)]
        others = [some for some in written if not tried.intersection(some)]
        return [
            each for some in chosen + compare.evenly(others, self._most_varied - len(chosen)) for each in some
        ]

    def _sensitivity_section(self) -> Section:
        written = self._plain or self._written
        chosen = self._sample(written)
        runner = self._running("sensitivity", _("Sensitivity"))
        wins, life = sensitivities(
            chosen, ("win_rate", "life_lost"), runner, frugal=True, played=self._compared
        )
        # A fight that is always won, or always lost, shows a change only in what it costs.
        is_decided = ~wins["baseline"].between(1 - _NEARLY_ALWAYS, _NEARLY_ALWAYS)
        frame = life if is_decided.mean() > 0.5 else wins
        answer = sensitivity_view.present(frame, chosen, runner)
        scope = [_("Sweeps are left out.")] * (0 < len(self._plain) < len(self._written))
        scope.append(
            _("Each tactic and house rule is tried on {count} encounters at most.", count=FRUGAL_TRIES)
        )
        return replace(
            Section.of("sensitivity", answer, runner.trials),
            title=_("Sensitivity"),
            tables=[results.effects_table(frame, chosen, _MOST_EFFECTS_SHOWN)],
            notes=[
                answer.method[0],
                *scope,
                *_middle_note(chosen),
                *_sample_note("sensitivity", len(chosen), len(written)),
            ],
            data={"sensitivity": wins, "sensitivity-life-lost": life},
            headlines=[*headlines.ruling(life, chosen)],
        )


def _party_name(encounter: Encounter) -> str:
    party = labelled(encounter).party
    return listing((f"{each.copies}\u00a0×\u00a0" * (each.copies > 1) + each.name for each in party), 8)


def _middle_note(encounters: Sequence[Encounter]) -> list[str]:
    return [_("Each sweep is taken at its middle point.")] * any(each.point for each in encounters)


def _sample_note(command: str, taken: int, total: int) -> list[str]:
    note = _(
        "To save time, changes were tried on an even sample: {taken} of {total}. "
        "“sim {command}” tries them all.",
        command=command,
        taken=number(taken),
        total=number(total),
    )
    return [note] if taken < total else []
