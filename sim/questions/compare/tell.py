"""V1 against V2: the verdict, which foes carry it, and whether it holds under other rules."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from sim.language import _, clauses, later, listing, number, percent
from sim.measuring.comparison import Comparison
from sim.measuring.intervals import Estimate
from sim.measuring.results import frame_of
from sim.output import comparisons, words
from sim.output.answer import Answer, Chart, Columns, Figured, Table
from sim.output.cautions import cautions_of
from sim.output.method import basis_of, counting_notes
from sim.output.naming import Namer
from sim.output.words import rows_of
from sim.questions.compare import matched
from sim.questions.compare.matching import Matching
from sim.questions.compare.pairing import Pairing
from sim.questions.compare.variations import POINTS_TRIED, Variations, meaning
from sim.questions.compare.verdict import (
    DEADLIER_BY,
    GAP,
    SYSTEM,
    WRITTEN,
    Verdict,
    deadlier,
    gap_in_words,
    mean_gap,
)
from sim.scenario import Encounter
from sim.systems.registry import SYSTEMS

# An encounter goes by the last of these kinds that it has among its V2 foes.
_KINDS = {"extra": later("extras alone"), "demi_boss": later("a demi-boss"), "boss": later("a boss")}
_MOST_CHANGES_NAMED = 4


def nothing_to_compare(view: str | None) -> Answer:
    names = ("basis", "deadlier") if view == "verdict" else ("file", "encounter", "metric", "a", "b")
    frame = frame_of([], (*names, *GAP))
    finding = _("No encounter here runs in both systems, so there is nothing to compare.")
    return Answer(frame, _("V1 against V2"), findings=[finding])


def present(
    comparison: Comparison, pairing: Pairing, matching: Matching | str | None, variations: Variations | None
) -> Answer:
    """`matching` is the comparison at equal difficulty, or why there is none, if one was sought."""
    pairs = comparison.metric(DEADLIER_BY)
    verdict = Verdict(mean_gap(pairs), None)
    if isinstance(matching, Matching):
        verdict = Verdict(mean_gap(pairs), matching.overall.get(DEADLIER_BY), matching.is_of_a_lone_hero)
    findings = [verdict.sentence, _chances(pairs)]
    if ahead := deadlier(verdict.as_written):
        findings += [*_by_kind_of_foe(comparison), _robustness(ahead, variations)]
    cautions = [*([] if matching is None else matched.doubts(matching)), *comparisons.stalemates(comparison)]
    cautions += [*cautions_of(comparison.encounters), *_left_out(pairing)]
    basis = basis_of(comparison.encounters, comparison.results.runner)
    method = [*_method(comparison, variations), *counting_notes(comparison.encounters)]
    if isinstance(matching, Matching):
        basis, method = [matched.party_note(matching), *basis], [*method, *matched.method(matching)]

    def chart() -> Chart:
        from sim.output.comparison_charts import two_sides

        title = _("The chance that someone in the party goes down, with 95% intervals")
        return two_sides(comparison, DEADLIER_BY, title)

    frames = {"verdict": verdict.frame}
    for kind, rows in variations.frame.groupby("kind") if variations else ():
        frames[f"{kind}s"] = rows.drop(columns="kind").reset_index(drop=True)
    return Answer(
        comparison.frame,
        _("V1 against V2"),
        lambda: [_table(pairs)],
        findings,
        method,
        chart,
        cautions=cautions,
        basis=basis,
        more_tables=lambda: [*_under_changes(variations), *comparisons.detail_tables(comparison)],
        frames=frames,
    )


def _chances(pairs: pd.DataFrame) -> str:
    means = pairs.groupby(WRITTEN)[["a", "b", "a_down_at_hp"]].mean().mean()
    return _(
        "Someone goes down in {a} of V1 fights and {b} of V2 fights. If V1's fighters fell at 0 hit points, "
        "as V2's do, its figure would be {a_down_at_hp}.",
        **{str(name): percent(share) for name, share in means.items()},
    )


def _kind(encounter: Encounter) -> str:
    blocks = SYSTEMS[encounter.system].creatures
    return [kind for kind in _KINDS if any(type(foe.creature) is blocks[kind] for foe in encounter.foes)][-1]


def _by_kind_of_foe(comparison: Comparison) -> Iterator[str]:
    pairs, kinds = comparison.metric(DEADLIER_BY), np.array([_kind(pair.b) for pair in comparison.pairs])
    parts = [
        _("against {kind}, {gap}", kind=_(name), gap=gap_in_words(mean_gap(pairs[kinds == kind])))
        for kind, name in _KINDS.items()
        if kind in kinds
    ]
    if len(parts) > 1:
        yield f"{words.capitalised(clauses(parts))}."


def _robustness(ahead: int, variations: Variations | None) -> str:
    """Of rulings and tactics together: neither alone makes a verdict hold."""
    if variations is None:
        return _("Other rulings and tactics were not tried, and may overturn the verdict.")
    sides = {change: deadlier(gap) for change, gap in variations.gaps.items()}
    if set(sides.values()) == {ahead}:
        return _(
            "As written, {system} stays deadlier under each of {count} other rulings and tactics, taken one "
            "at a time.",
            system=SYSTEM[ahead],
            count=number(len(sides)),
        )
    outcomes = {
        -ahead: _("{system} is deadlier", system=SYSTEM[-ahead]),
        0: _("V1 and V2 are about as deadly"),
    }
    parts = (
        _(
            "{outcome} with {changes}",
            outcome=outcome,
            changes=listing(changes, _MOST_CHANGES_NAMED, either=True),
        )
        for side, outcome in outcomes.items()
        if (changes := [meaning(change) for change in sides if sides[change] == side])
    )
    return _("The verdict as written is fragile: {changes}.", changes=clauses(parts))


def _deadlier_cell(gap: Estimate) -> Figured | str:
    if not (ahead := deadlier(gap)):
        return _("neither")
    text, _value, interval = words.gap(DEADLIER_BY, *map(float, gap.times(ahead)), signed=False)
    return Figured(_("{system}, by {points}", system=SYSTEM[ahead], points=text), float(gap.value), interval)


def _table(pairs: pd.DataFrame) -> Table:
    means = pairs.groupby(WRITTEN, sort=False)[["a", "b", *GAP]].mean().reset_index()
    rows = rows_of(means)
    return Table(
        [
            *Namer(means).columns(rows),
            ("V1", [words.share(row["a"]) for row in rows]),
            ("V2", [words.share(row["b"]) for row in rows]),
            (_("Deadlier"), [_deadlier_cell(Estimate(*(row[name] for name in GAP))) for row in rows]),
        ],
        _("The chance that someone in the party goes down. A sweep is given as its mean."),
    )


def _under_changes(variations: Variations | None) -> list[Table]:
    gaps = sorted(variations.gaps.items(), key=lambda entry: float(entry[1].value)) if variations else []
    columns: Columns = [
        (_("Change"), [meaning(change) for change, _gap in gaps]),
        (_("Deadlier"), [_deadlier_cell(gap) for _change, gap in gaps]),
    ]
    return [Table(columns, _("The gap as written, under each other ruling and tactic."))]


def shown(answer: Answer, comparison: Comparison, view: str) -> Answer:
    """The same answer, with its verdict, rulings or tactics as its frame."""
    frame = answer.frames[view]
    rows, names = rows_of(frame), comparisons.pair_names(comparison)
    gaps = [
        "" if row["difference"] is None else _deadlier_cell(Estimate(*(row[name] for name in GAP)))
        for row in rows
    ]
    if view == "verdict":
        table = Table([("", [_("as written"), _("at equal difficulty")]), (_("Deadlier"), gaps)])
    else:
        columns = [
            (_("Encounter"), [names[row["pair"]] for row in rows]),
            (_("Change"), [meaning(row["change"]) for row in rows]),
            (_("Deadlier"), gaps),
            (_("Overturns"), [_("yes") if row["overturns"] else "" for row in rows]),
        ]
        table = Table(columns)
    return replace(answer, frame=frame, tables=lambda: [table])


def with_lethality(answer: Answer, comparison: Comparison, view: str) -> Answer:
    """The same answer, with that view as its frame."""
    frame = comparison.lethality(view)

    def chart() -> Chart:
        from sim.output.comparison_charts import lethality

        return lethality(comparison)

    def tables() -> list[Table]:
        return [comparisons.lethality_table(comparison, view, frame)]

    return replace(answer, frame=frame, tables=tables, chart=chart)


def _left_out(pairing: Pairing) -> Iterator[str]:
    if pairing.skipped:
        yield _(
            "Left out, as they run in one system only: {names}.",
            names=listing(map(words.quoted, sorted(pairing.skipped))),
        )
    if pairing.uncrossed:
        yield _(
            "In {names}, each system sweeps paths of its own, which were left as written.",
            names=listing(map(words.quoted, sorted(pairing.uncrossed))),
        )
    yield _(
        "This holds for these stat blocks only: no rule converts a creature from one system to the other."
    )


def _method(comparison: Comparison, variations: Variations | None) -> Iterator[str]:
    yield _(
        "Deadlier means a higher chance that someone in the party goes down. The gap as written is the mean "
        "over the encounters, and one under 1 point is no gap."
    )
    if variations:
        yield _(
            "Other rulings and tactics were tried on {tried} of {count} encounters, and at {points} points "
            "of a sweep at most.",
            tried=number(variations.encounters),
            count=number(len({pair.a.template for pair in comparison.pairs})),
            points=POINTS_TRIED,
        )
    yield _(
        "These rulings have no switch, so they were not tried: {rules}. sim rules says what they are.",
        rules=", ".join(rule for system in SYSTEMS.values() for rule in system.fixed_rulings),
    )
