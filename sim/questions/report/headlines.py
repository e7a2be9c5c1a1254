"""The opening findings that the analyses offer."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, cast

import numpy as np
import pandas as pd

from sim.arena.grading import Accuracy
from sim.fields.blocks import RULING
from sim.language import _, number, percent
from sim.measuring.verdicts import overall, under_rulings, votes
from sim.output import words
from sim.output.answer import Answer, rows_of
from sim.output.steps import step_name
from sim.output.words import Namer
from sim.questions.compare import why
from sim.questions.compare.compute import DEADLIER_BY, Comparison
from sim.questions.matched import tell as matched
from sim.questions.matched.compute import Matching
from sim.questions.report.advice import change_in_words
from sim.questions.report.measured import Measured
from sim.questions.report.remedies import EASIER, Goal, advise
from sim.questions.report.section import Finding, Topic
from sim.questions.run.details import got_through
from sim.scenario import Encounter

# A series that more runs than this get through needs no remark.
_GETS_THROUGH = 0.9
# A ruling that moves the life lost by less would not be felt at the table.
_FELT = 0.05


def systems(comparison: Comparison, matching: Matching | str | None, sampled: bool) -> Finding:
    pairs = comparison.metric(DEADLIER_BY)
    claim = _("As written, neither system is shown to be deadlier.")
    if side := overall(pairs):
        claim = _("As written, {system} is deadlier.", system=why.SYSTEM[side])
    sides = votes(pairs)
    evidence = [
        _(
            "Someone goes down more often in V1 in {v1} of the {count} encounters, and in V2 in {v2}.",
            count=number(len(sides)),
            **words.side_counts(sides, v1=-1, v2=1),
        )
        if len(pairs) > 1
        else _(
            "Someone goes down in {a} of V1 fights, and in {b} of V2 fights.",
            a=percent(pairs["a"][0]),
            b=percent(pairs["b"][0]),
        )
    ]
    evidence.append(_robustness(comparison))
    evidence += [_("Those changes were tried on a sample of the encounters.")] * sampled
    # One win rate alone says too little to open with.
    if (
        isinstance(matching, Matching)
        and matching.frame.dropna(subset="difference")["win_rate"].nunique() > 1
    ):
        evidence += islice(matched.differences(matching), 1)
    results = comparison.results
    grades = results.grade_places(results.estimate("life_lost").value)[comparison.rows]
    written = np.array([not pair.both.point for pair in comparison.pairs])
    advice = _(
        "“sim convert” fits V2 stat blocks to the V1 grades. Today the two grades differ in {count} of "
        "{total} encounters.",
        count=number(differing := int((grades[written, 0] != grades[written, 1]).sum())),
        total=number(int(written.sum())),
    )
    return Finding(Topic.SYSTEMS, claim, evidence, [advice] * bool(differing))


def _robustness(comparison: Comparison) -> str:
    """In short, where a change reverses the verdict."""
    pairs = comparison.metric(DEADLIER_BY)
    if comparison.rulings is not None:
        base, sides = under_rulings(pairs, comparison.variations)
        reversing = [why.meaning(change) for change, side in sides.items() if side == -base]
        if base and base == overall(pairs) and reversing:
            return _(
                "That is fragile: {other} becomes the deadlier with {change}.",
                other=why.SYSTEM[-base],
                change=reversing[0],
            )
    return why.robustness(comparison)


def ruling(life_lost: pd.DataFrame, encounters: Sequence[Encounter]) -> Iterator[Finding]:
    """The one that moves the life lost most, in all. `life_lost` has each change's effect on that figure."""
    cuts = {each.file: each.template.validator.grades.cuts for each in encounters}
    rows = life_lost[(life_lost["kind"] == RULING) & life_lost["real"]]
    rows = rows.assign(
        after=(rows["baseline"] + rows["difference"]).clip(0, 1), size=rows["difference"].abs()
    )
    regrades = [
        bool(np.ptp(np.searchsorted(cuts[row["file"]], [row["baseline"], row["after"]], "right")))
        for row in rows_of(rows)
    ]
    rows = rows.assign(regrades=regrades)[rows["size"] >= _FELT]
    if rows.empty:
        return
    totals = rows.groupby("change", sort=False)[["regrades", "size"]].sum()
    change = totals.sort_values("size", ascending=False, kind="stable").index[0]
    row = rows_of(rows[rows["change"] == change].nlargest(1, "size"))[0]
    count = sum(each.system == row["system"] for each in encounters)
    evidence = [
        _(
            "With {change}, the life lost in {name} would go from {before} to {after}.",
            change=words.meaning(change),
            name=words.quoted(Namer(life_lost).encounter(row)),
            before=percent(row["baseline"], 0),
            after=percent(row["after"], 0),
        ),
        _(
            "That would change the grade of {changed} of the {count} encounters tried.",
            changed=number(int(totals["regrades"][change])),
            count=number(count),
        ),
    ]
    yield Finding(
        Topic.RULING,
        _("Much of {system} hangs on a point that the rules leave open.", system=row["system"].upper()),
        evidence if count > 1 else evidence[:1],
        [_("Settle how your table plays this before you tune any stat block.")],
    )


def series(measured: Measured) -> Iterator[Finding]:
    """The one that the fewest runs get through."""
    encounter, detail = min(measured.details.items(), key=lambda entry: got_through(entry[1]))
    if got_through(detail) >= _GETS_THROUGH or not (worst := measured.worst_fight(encounter)):
        return
    step, row = worst
    evidence = _(
        "{fight} ends the most, {share} of all runs. The party starts that fight with {life} of its life "
        "already lost.",
        fight=words.quoted(step_name(detail.encounter.steps[step - 1])),
        share=percent(row["stop_rate"], 0),
        life=percent(row["life_lost_before"], 0),
    )
    halfway = (1 + got_through(detail)) / 2
    goal = Goal(
        encounter, "win_rate", ((_GETS_THROUGH, 1), (min(halfway, _GETS_THROUGH), 1)), (EASIER,), step
    )
    advice = [
        _(
            "With {change}, {won} of runs would get through.",
            change=change_in_words(goal, remedy),
            won=percent(remedy.figures["win_rate"], 0),
        )
        for remedy in filter(None, [advise([goal], measured.runner)[goal].remedy])
    ]
    claim = _("{won} of runs get through {name}.", won=percent(got_through(detail), 0), name=detail.name)
    yield Finding(Topic.SERIES, claim, [evidence], advice)


def points(answer: Answer, party: str) -> Iterator[Finding]:
    """Only where they were shown to hold."""
    accuracies: Mapping[str, Accuracy] = {
        system: Accuracy(**figures) for system, figures in cast(Any, answer.facts["accuracy"]).items()
    }
    evidence = [
        _(
            "In {system}, their sum gave the exact grade in {exact} of {count} fresh encounters.",
            system=system.upper(),
            exact=percent(each.exact, 0),
            count=number(each.encounters),
        )
        for system, each in accuracies.items()
        if each.is_known
    ]
    if evidence and not any(each.is_poor for each in accuracies.values() if each.is_known):
        claim = _("Threat points can size a new fight for {party}.", party=party)
        yield Finding(Topic.POINTS, claim, evidence, [_("“sim budget” refines them, and prints a screen.")])
