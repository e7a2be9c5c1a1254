"""Why one system comes out deadlier, and whether that holds when the fights are played another way."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from sim.language import _, clauses, later, listing, number, percent
from sim.measuring.verdicts import overall, under_rulings, votes
from sim.output import words
from sim.output.answer import rows_of
from sim.output.mix_words import party_name
from sim.questions.compare.compute import DEADLIER_BY, Comparison
from sim.questions.compare.tactics import FORMATIONS
from sim.questions.matched.compute import Matching
from sim.scenario import Encounter
from sim.systems.registry import SYSTEMS

SYSTEM = {-1: "V1", 1: "V2"}
_EXAMPLES = 3
# An encounter goes by the last of these kinds that it has among its V2 foes.
_KINDS = {"extra": later("extras alone"), "demi_boss": later("a demi-boss"), "boss": later("a boss")}


def meaning(change: str) -> str:
    """A ruling's name starts with its system. A tactic's does not: it changes each system that has it."""
    if change in FORMATIONS:
        return _(FORMATIONS[change])
    owners = [
        name for name, each in SYSTEMS.items() if change.partition("=")[0] in each.settings.model_fields
    ]
    return words.meaning(".".join([*owners[:1], change]))


def _mean_gap(pairs: pd.DataFrame) -> float:
    """A sweep counts as one encounter."""
    return float(pairs.groupby(["file", "encounter"])["difference"].mean().mean())


def at_equal_difficulty(comparison: Comparison, matching: Matching | str) -> str:
    """`matching` is the reason, where there is none."""
    if isinstance(matching, str) or not (gap := matching.overall(DEADLIER_BY)):
        reason = (
            matching if isinstance(matching, str) else _("these foes make too few fights of equal difficulty")
        )
        return _("How much of the gap remains at equal difficulty was not measured: {reason}.", reason=reason)
    written = _mean_gap(comparison.metric(DEADLIER_BY))
    ahead = -1 if written < 0 else 1
    lead, (value, low, high) = (
        ahead * written,
        (float(ahead * gap.value), *sorted(map(float, (ahead * gap.low, ahead * gap.high)))),
    )
    figures = _(
        "As written, someone goes down {lead} points more often in {system}, on average. Between fights that "
        "{party} win equally often, that gap is {gap}.",
        lead=number(100 * lead, 1),
        system=SYSTEM[ahead],
        party=party_name(matching.arenas[0]),
        gap=words.gap_in_words(DEADLIER_BY, value, low, high),
    )
    if high < 0:
        reading = _("So at equal difficulty it is {other} that is deadlier.", other=SYSTEM[-ahead])
    elif low > 0 and high >= lead:
        reading = _("So the gap comes from the rules themselves, and not only from these stat blocks.")
    elif low > 0:
        reading = _(
            "So about {share} of the gap remains; the rest comes from how hard these stat blocks are in "
            "each system.",
            share=percent(value / lead, 0),
        )
    elif high < lead / 2:
        reading = _(
            "So the gap comes mostly from how hard these stat blocks are in each system, not from the rules."
        )
    else:
        reading = _("So the rules themselves are not shown to differ.")
    return f"{figures} {reading}"


def _kind(encounter: Encounter) -> str:
    blocks = SYSTEMS[encounter.system].creatures
    return [kind for kind in _KINDS if any(type(foe.creature) is blocks[kind] for foe in encounter.foes)][-1]


def by_kind_of_foe(comparison: Comparison) -> Iterator[str]:
    pairs, kinds = comparison.metric(DEADLIER_BY), np.array([_kind(pair.b) for pair in comparison.pairs])
    parts = [
        _(
            "against {kind}, V1 in {v1} and V2 in {v2} of {count}, with V2 − V1 at {gap} points on average",
            kind=_(name),
            count=number(len(votes(rows))),
            gap=number(100 * _mean_gap(rows), 1, signed=True),
            **words.side_counts(votes(rows), v1=-1, v2=1),
        )
        for kind, name in _KINDS.items()
        if len(rows := pairs[kinds == kind])
    ]
    if len(pairs) > 1:
        yield _("Which is deadlier, by kind of foe: {kinds}.", kinds=clauses(parts))


def robustness(comparison: Comparison) -> str:
    """Of rulings, tactics and the party's order together: none of them alone makes a verdict hold."""
    if comparison.rulings is None:
        return _(
            "Other rulings, other tactics and another order of the party were not tried, and may overturn "
            "this verdict."
        )
    pairs, tried = comparison.metric(DEADLIER_BY), comparison.variations
    base, sides = under_rulings(pairs, tried)
    if base != overall(pairs):
        return _(
            "Other rulings and tactics were tried on a sample that does not give this verdict, so it stands "
            "untested: compare fewer encounters or points."
        )
    if not base:
        deciding = [f"{meaning(name)} ({SYSTEM[side]})" for name, side in sides.items() if side]
        if deciding:
            return _("Each of these would make one system deadlier: {changes}.", changes=clauses(deciding))
        return _("No other ruling, tactic or order of the party that was tried makes either system deadlier.")
    reversing, blurring = ([meaning(name) for name in sides if sides[name] == side] for side in (-base, 0))
    if not reversing and not blurring:
        rulings, formations = comparison.rulings["change"].nunique(), len(sides.keys() & FORMATIONS)
        return _(
            "The verdict holds under each other ruling ({rulings} tried), tactic ({tactics}) and order or "
            "rank of the party ({formations}), one at a time. Several together may still overturn it.",
            rulings=rulings,
            tactics=len(sides) - rulings - formations,
            formations=formations,
        )
    parts = [_("The verdict is not robust.")]
    if reversing:
        parts.append(
            _(
                "{other} is deadlier with any of these: {changes}.",
                other=SYSTEM[-base],
                changes=clauses(reversing),
            )
        )
    if blurring:
        parts.append(_("It is too close to tell with any of these: {changes}.", changes=clauses(blurring)))
    surviving = len(sides) - len(reversing) - len(blurring)
    return " ".join(
        [*parts, _("Other rulings, tactics and orders that it survives: {count}.", count=surviving)]
    )


def overturned_in_places(comparison: Comparison) -> Iterator[str]:
    """The changes that reverse the most encounters."""
    if comparison.rulings is None or len(comparison.pairs) == 1:
        return
    tried, namer = comparison.variations, words.Namer(comparison.frame, comparison.swept)
    overturning = (
        tried[tried["overturns"]]
        .drop_duplicates(["file", "encounter", "change"])
        .groupby("change", sort=False)
    )
    for change, rows in sorted(overturning, key=lambda group: -len(group[1]))[:_EXAMPLES]:
        yield _(
            "With {change}, someone goes down more often in the other system in {names}.",
            change=meaning(str(change)),
            names=listing(map(namer, rows_of(rows)), most=4),
        )
