from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from sim.arena.arena import Arena
from sim.arena.opening import against_bestiary
from sim.asking.options import (
    Assignments,
    Names,
    Options,
    assignments,
    option,
    runner_of,
    selection_of,
)
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError, collected_warnings
from sim.fields import values
from sim.language import _
from sim.output.answer import Answer
from sim.output.delivery import FilePath
from sim.questions.compare import change, lethality
from sim.questions.compare import compute as analysis
from sim.questions.compare import tell as view
from sim.questions.compare.compute import Pair
from sim.questions.compare.tactics import under_tactics
from sim.questions.matched import compute as equal_difficulty
from sim.questions.matched import tell as matched_view
from sim.running.runner import Runner
from sim.scenario import Encounter, Overlay, Scenario, Source, both_given, collecting, counts_of, fit

VIEWS = ("survival", "lengths", "members")
_VARIATIONS = ("rulings", "tactics")
# Enough to say how much of a gap remains, in a few seconds.
_FEW_MIXES, FEW_TRIALS = 16, 400


@question()
def compare(
    source: Source,
    *,
    vs: Assignments | None = None,
    vs_file: FilePath | None = None,
    quick: bool = False,
    matched: bool = False,
    foes: Names = None,
    show: str | None = None,
    **options: Unpack[Options],
) -> Answer:
    """V1 (a) against V2 (b); or, with `vs` or `vs_file`, the file as it stands (a) against a change (b).

    One row for each encounter and metric, with the difference b - a from paired fights. `quick` skips the
    explanation: equal difficulty, other rulings and other tactics. `show` gives another table instead:
    "survival", "lengths", "members", "rulings" or "tactics". `matched` compares generated fights that the
    party wins equally often, against mixes of `foes`: one row for each win rate and metric.
    """
    shown = None if show is None else option("show", values.one_of(*VIEWS, *_VARIATIONS), show)
    changes = assignments("vs", vs)
    is_change = bool(changes) or vs_file is not None
    if matched:
        others = {
            "--vs": changes,
            "--vs-file": vs_file,
            "--show": show,
            "--quick": quick,
            "--system": options.get("system"),
        }
        if given := [flag for flag, value in others.items() if value]:
            raise ScenarioError(both_given("--matched", given[0]))
        game = against_bestiary(Scenario.open(source, selection_of(options)), foes)
        found = _match(game, runner_of(options, equal_difficulty.TRIALS), equal_difficulty.MIXES, bands=True)
        return matched_view.no_answer(found) if isinstance(found, str) else matched_view.present(found)
    if foes is not None:
        raise ScenarioError([Fault(Place("--foes"), _("this goes with --matched"))])
    if shown in _VARIATIONS and (quick or is_change):
        raise ScenarioError(
            [
                Fault(
                    Place("--show"),
                    _("other rulings and tactics are not tried with --quick, --vs or --vs-file"),
                )
            ]
        )
    runner = runner_of(options)
    scenario, encounters = Scenario.load(source, selection_of(options))
    if is_change:
        overlay = None if vs_file is None else Overlay(Path(vs_file))
        comparison = analysis.compare_change(_changed(encounters, changes, overlay), runner)
        answer = change.present(comparison, changes, overlay, runner)
    else:
        pairing = analysis.pair_systems(encounters)
        if not pairing.pairs:
            return view.nothing_to_compare()
        explains = not quick and shown not in VIEWS
        comparison = analysis.compare_systems(pairing.pairs, runner, most_tried=None if explains else 0)
        comparison.tactics = under_tactics(comparison)
        matching = match_briefly(scenario, pairing.pairs, runner) if explains else None
        answer = view.present(comparison, pairing, runner, matching)
    return lethality.in_full(answer, comparison, shown) if shown else answer


def _match(
    game: Mapping[str, Arena], runner: Runner, count: int, *, bands: bool
) -> equal_difficulty.Matching | str:
    """The matching, or why this game has none."""
    try:
        return equal_difficulty.match(game, runner, count, bands=bands)
    except equal_difficulty.NoMatch as reason:
        return str(reason)


def match_briefly(
    scenario: Scenario,
    pairs: Sequence[Pair],
    runner: Runner,
    *,
    bands: bool = False,
) -> equal_difficulty.Matching | str:
    """With the party that most of the encounters have."""
    parties = {pair.a.template: tuple(counts_of(pair.a.party).items()) for pair in pairs}
    commonest = Counter(parties.values()).most_common(1)[0][0]
    try:
        first = next(pair.a for pair in pairs if parties[pair.a.template] == commonest)
        game = against_bestiary(scenario, encounter=first)
    except ScenarioError as error:
        return error.faults[0].message
    return match_game_briefly(game, runner, bands=bands)


def match_game_briefly(
    game: Mapping[str, Arena], runner: Runner, *, bands: bool
) -> equal_difficulty.Matching | str:
    try:
        with collected_warnings():
            return _match(
                game, replace(runner, trials=min(runner.trials, FEW_TRIALS)), _FEW_MIXES, bands=bands
            )
    except ScenarioError as error:  # such as a --set on one encounter's foes, which mixes cannot take
        return error.faults[0].message


def _changed(encounters: list[Encounter], changes: dict[str, object], overlay: Overlay | None) -> list[Pair]:
    faults: list[Fault] = []
    fitted = fit(changes, list(dict.fromkeys(each.template for each in encounters)), "--vs", faults)
    rebuilds = overlay.apply(encounters) if overlay else [each.changes for each in encounters]
    pairs = []
    for each, rebuild in zip(encounters, rebuilds, strict=True):
        with collecting(faults):
            pairs.append(Pair(each, each.template.build(rebuild + fitted[each.template], each.point)))
    if faults:
        raise ScenarioError(faults)
    return pairs
