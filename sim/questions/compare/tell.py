"""V1 against V2: the verdict, and where it is clearest."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from sim.language import _, clauses, listing
from sim.measuring.results import frame_of
from sim.measuring.verdicts import sides_of, votes
from sim.output import words
from sim.output.answer import Answer, Chart, Table
from sim.output.method import rulings_notes, trials_note
from sim.output.words import Namer, Row, change_name, gap_in_words, rows_of
from sim.questions.compare import lethality, why
from sim.questions.compare.compute import DEADLIER_BY, POINTS_TRIED, Comparison, Pairing
from sim.questions.compare.why import SYSTEM
from sim.questions.matched.compute import Matching
from sim.running.runner import Runner
from sim.systems.registry import SYSTEMS

_EXAMPLES = 3


def nothing_to_compare() -> Answer:
    frame = frame_of([], ("file", "encounter", "metric", "a", "b", "difference", "low", "high"))
    finding = _(
        "No encounter here runs in both systems, so there is nothing to compare. To compare a change, use "
        "--vs."
    )
    return Answer(frame, _("V1 against V2"), findings=[finding])


def present(
    comparison: Comparison, pairing: Pairing, runner: Runner, matching: Matching | str | None = None
) -> Answer:
    """`matching` is the comparison at equal difficulty, or why there is none, if one was sought."""

    def chart() -> Chart:
        from sim.questions.compare.chart import lethality as figure

        return figure(comparison, DEADLIER_BY, lethality.pair_names(comparison), ("V1", "V2"), summary=True)

    findings = [
        *verdicts(comparison),
        *([] if matching is None else [why.at_equal_difficulty(comparison, matching)]),
        *why.by_kind_of_foe(comparison),
        why.robustness(comparison),
        *_where(comparison),
        *why.overturned_in_places(comparison),
        *lethality.stalemates(comparison),
    ]
    method = [*lethality.detail_note(comparison), *limits(comparison, pairing), trials_note(runner)]
    method[-1:-1] = rulings_notes(each for pair in comparison.pairs for each in pair)
    return Answer(
        comparison.frame, _("V1 against V2"), lambda: lethality.tables(comparison), findings, method, chart
    )


def verdict_table(comparison: Comparison) -> Table:
    """One line for each pair."""
    rows = rows_of(comparison.metric(DEADLIER_BY))
    columns = Namer(comparison.frame, comparison.swept).columns(rows)
    columns += [
        (_("Deadlier"), [lethality.deadlier_name(row["deadlier"]) for row in rows]),
        *lethality.both_sides(comparison, rows),
    ]
    columns.append((_("V1, down at 0 hp"), [words.share(row["a_down_at_hp"]) for row in rows]))
    overturned = [
        ", ".join(map(change_name, row["overturned_by"].split(", "))) if row["overturned_by"] else ""
        for row in rows
    ]
    columns += [(_("Overturned by"), overturned)] if any(overturned) else []
    return Table(
        columns, _("The chance that at least one party member goes down. Differences are V2 − V1, in points.")
    )


def _tally(rows: pd.DataFrame, suffix: str) -> str:
    if len(rows) == 1:
        row, side = rows_of(rows)[0], int(sides_of(rows, suffix).iloc[0])
        facts = {
            "a": words.amount(DEADLIER_BY, row[f"a{suffix}"]),
            "b": words.amount(DEADLIER_BY, row["b"]),
            "gap": gap_in_words(DEADLIER_BY, *(row[name + suffix] for name in ("difference", "low", "high"))),
        }
        figures = _(
            "Someone goes down in {a} of V1 fights and {b} of V2 fights, a difference of {gap}.", **facts
        )
    else:
        cast = votes(rows, suffix)
        side, counts = int(np.sign(cast.sum())), words.side_counts(cast, v1=-1, v2=1, neither=0)
        figures = _(
            "Encounters where someone goes down more often in V1: {v1}; in V2: {v2}; too close to tell: "
            "{neither}.",
            **counts,
        )
    verdict = (
        _("{system} is deadlier.", system=SYSTEM[side])
        if side
        else _("Neither system is shown to be deadlier.")
    )
    return f"{verdict} {figures}"


def verdicts(comparison: Comparison) -> list[str]:
    rows = comparison.metric(DEADLIER_BY)
    return [
        _tally(rows, ""),
        _(
            "With V1 fighters down at 0 hit points (down_at: hp): {verdict}",
            verdict=_tally(rows, "_down_at_hp"),
        ),
    ]


def _lead(row: Row, side: int) -> str:
    low, high = sorted((side * row["low"], side * row["high"]))
    return gap_in_words(DEADLIER_BY, side * row["difference"], low, high)


def _where(comparison: Comparison) -> Iterator[str]:
    rows, namer = comparison.metric(DEADLIER_BY), Namer(comparison.frame, comparison.swept)
    if len(rows) == 1:
        return
    sides = sides_of(rows)
    if len(votes(rows)) < len(rows):
        counts = words.side_counts(sides, v1=-1, v2=1, neither=0)
        yield _(
            "Counting each point of a sweep, V1 is deadlier: {v1}; V2: {v2}; too close to tell: {neither}.",
            **counts,
        )
    for side, system in SYSTEM.items():
        chosen = rows[sides == side].sort_values("difference", key=abs, ascending=False, kind="stable")
        if len(chosen):
            examples = (
                f"{namer(row)}, {_lead(row, side)}"
                for row in rows_of(chosen.drop_duplicates(["file", "encounter"]).head(_EXAMPLES))
            )
            yield _("{system} is deadlier by most in: {examples}.", system=system, examples=clauses(examples))
    if close := rows_of(rows[sides == 0]):
        yield _(
            "The trials cannot tell the systems apart in {names}.", names=listing(map(namer, close), most=4)
        )


def caveat() -> str:
    return _(
        "Deadlier means a higher chance that at least one party member goes down. This holds for these "
        "pairs of stat "
        "blocks only, since no rule converts one system's creatures to the other's."
    )


def limits(comparison: Comparison, pairing: Pairing) -> Iterator[str]:
    yield caveat()
    if comparison.swept and len(comparison.pairs) > 1:
        yield _(
            "A sweep counts as one encounter, for the system that is clearly deadlier at more of its points; "
            "other rulings are tried at {count} of them at most.",
            count=POINTS_TRIED,
        )
    if pairing.skipped:
        yield _(
            "Left out, as they run in one system only: {names}.",
            names=listing(map(words.quoted, pairing.skipped)),
        )
    if pairing.uncrossed:
        yield _(
            "In {names}, each system sweeps paths of its own, which were left as written.",
            names=listing(map(words.quoted, pairing.uncrossed)),
        )
    fixed = ", ".join(rule for system in SYSTEMS.values() for rule in system.fixed_rulings)
    yield _(
        "These rulings have no switch, so they were not tried: {rules}. sim rules says what they are.",
        rules=fixed,
    )
