from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

import numpy as np

from sim.arena.opening import against_bestiary
from sim.asking.options import Assignments, Names, Options, assignments, option, runner_of, selection_of
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import term
from sim.language import _, listing
from sim.measuring.comparison import Pair, compare_pairs
from sim.measuring.results import HEADLINE_METRICS
from sim.measuring.revision import Revision
from sim.measuring.variants import setting_change
from sim.measuring.verdicts import side
from sim.output import path_words
from sim.output.answer import Answer
from sim.output.comparisons import LETHALITY
from sim.output.delivery import FilePath
from sim.output.effects import effects
from sim.output.naming import labels
from sim.output.revisions import revision_answer
from sim.questions.compare import tell
from sim.questions.compare.matched import present as matched_answer
from sim.questions.compare.matching import Matching, match
from sim.questions.compare.pairing import pair_systems
from sim.questions.compare.variations import vary
from sim.questions.compare.verdict import DEADLIER_BY, system_names
from sim.running.runner import Runner
from sim.scenario import Encounter, Overlay, Scenario, Source, both_given, counts_of, plain, with_changes

__all__ = ["Matching", "answer", "compare", "equal_difficulty", "matched_answer", "pair_systems"]

_VARIED = ("rulings", "tactics")
# Past this many encounters, other rulings and tactics are tried on a sample, unless they are asked for.
_MOST_VARIED = 40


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

    One row for each encounter and metric, with the difference b - a from paired fights. `quick` skips equal
    difficulty, other rulings and other tactics, for which `trials` is a cap. `show` gives another table
    instead: "verdict", "survival", "lengths", "members", "rulings" or "tactics". `matched` compares made-up
    fights that the party wins equally often, against mixes of `foes`: a row for each win rate and metric.
    """
    view = None if show is None else option("show", values.one_of("verdict", *LETHALITY, *_VARIED), show)
    changes, runner = assignments("vs", vs), runner_of(options)
    given = {"--vs": changes, "--vs-file": vs_file, "--quick": quick}
    if matched:
        _refuse_beside("--matched", given | {"--show": show, "--system": options.get("system")})
    elif foes is not None:
        raise ScenarioError([Fault(Place("--foes"), _("this goes with --matched"))])
    if view and view not in LETHALITY:
        _refuse_beside(f"--show {view}", given | {"--quick": quick and view in _VARIED})
    if matched:
        return matched_answer(equal_difficulty(Scenario.open(source, selection_of(options)), runner, foes))
    overlay = None if vs_file is None else Overlay(Path(vs_file))
    if overlay and overlay.is_a_revision:
        _refuse_beside(_("a --vs-file that has encounters"), {"--vs": changes, "--show": show})
        revision = Revision.load(source, overlay.path, selection_of(options))
        return revision_answer(revision, runner, _("The effect of {change}", change=overlay.path))
    scenario, encounters = Scenario.load(source, selection_of(options))
    if changes or overlay:
        return _effect_of(changes, overlay, encounters, runner, view)
    is_quick = quick or view in LETHALITY or not pair_systems(encounters).pairs
    return answer(encounters, runner, None if is_quick else equal_difficulty(scenario, runner), show=view)


def _refuse_beside(flag: str, others: Mapping[str, object]) -> None:
    if given := [other for other, value in others.items() if value]:
        raise ScenarioError(both_given(flag, given[0]))


def answer(
    encounters: Sequence[Encounter],
    runner: Runner,
    matching: Matching | str | None,
    *,
    show: str | None = None,
) -> Answer:
    """V1 against V2. With no `matching` from `equal_difficulty`, it is the quick answer."""
    pairing = pair_systems(encounters)
    if not pairing.pairs:
        return tell.nothing_to_compare(show)
    at_hp = [pair.a.changed([setting_change("v1", "down_at", "hp")]) for pair in pairing.pairs]
    comparison = compare_pairs(pairing.pairs, runner, {"down_at_hp": at_hp})
    variations = None if matching is None else vary(comparison, None if show in _VARIED else _MOST_VARIED)
    pairs, overturned = comparison.metric(DEADLIER_BY), np.full(len(pairing.pairs), None, object)
    if variations:
        rulings = (
            variations.frame.query("overturns and kind == 'ruling'").groupby("pair")["change"].agg(", ".join)
        )
        overturned[rulings.index.to_numpy(int)] = rulings.to_numpy()
    for name, cells in {
        "deadlier": system_names(side(pairs["low"], pairs["high"])),
        "overturned_by": overturned,
    }.items():
        comparison.frame[name] = cells.repeat(len(HEADLINE_METRICS))
    told = tell.present(comparison, pairing, matching, variations)
    if show is None:
        return told
    return (
        tell.with_lethality(told, comparison, show)
        if show in LETHALITY
        else tell.shown(told, comparison, show)
    )


def _usual_encounter(encounters: Sequence[Encounter]) -> Encounter | None:
    """One of the party that fights most often. Ties go to a group, since a lone hero shows no gap, and then
    by name, so that no order counts."""
    written = {(each.file, each.name): each for each in encounters}.values()
    parties = {each: tuple(sorted(counts_of(each.party).items())) for each in written}
    uses = Counter(parties.values())
    ranks = {
        each: (-uses[party], each.setup.counted == 1, party, each.name, each.file)
        for each, party in parties.items()
    }
    return min(ranks, key=ranks.__getitem__, default=None)


def equal_difficulty(scenario: Scenario, runner: Runner, foes: Names = None) -> Matching | str:
    """Or why there is none."""
    both = [pair.a for pair in pair_systems(scenario.chosen).pairs]
    try:
        opened = against_bestiary(scenario, foes, _usual_encounter(both or scenario.chosen))
    except ScenarioError as error:  # such as a --set on one encounter's foes, which mixes cannot take
        if foes is not None:
            raise
        return error.faults[0].message
    return match(opened, runner)


def _effect_of(
    changes: Mapping[str, object],
    overlay: Overlay | None,
    encounters: Sequence[Encounter],
    runner: Runner,
    show: str | None,
) -> Answer:
    """The encounters as they stand, against the same with those changes."""
    pairs = list(map(Pair, encounters, with_changes(encounters, changes, overlay)))
    comparison = compare_pairs(pairs, runner)
    parts = [str(overlay.path)] if overlay else []
    made = {
        each.target: b for _a, b in pairs for each in b.changes if each.patch.place.source.startswith("--vs ")
    }
    parts += dict.fromkeys(
        path_words.value_in_words(target.path, plain(b.value_at(target)), labels([b]))
        for target, b in made.items()
    )
    told = effects(comparison, _("The effect of {change}", change=listing(parts)))
    lost = [
        _(
            "The file's block replaces {block} whole, which loses {keys}.",
            block=block,
            keys=listing(map(term, keys), 12),
        )
        for block, keys in (overlay.dropped.items() if overlay else ())
    ]
    told = replace(told, cautions=[*lost, *told.cautions])
    return tell.with_lethality(told, comparison, show) if show else told
