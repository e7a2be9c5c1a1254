"""The tables that both kinds of comparison show: each metric on both sides, and lethality."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from sim.language import _, listing
from sim.measuring.lethality import ANYONE
from sim.output import words
from sim.output.answer import Answer, Cell, Columns, Table
from sim.output.words import OUTCOME_NAMES, Namer, Row, capitalised, metric_name, rows_of
from sim.questions.compare.compute import Comparison
from sim.questions.compare.tactics import FORMATIONS

# With more pairs than this, lethality is shown only on request.
MOST_DETAILED = 12
_ROUNDS_SHOWN = (1, 3, 5, 10)


def side_names(comparison: Comparison) -> tuple[str, str]:
    return (_("As it stands"), _("Changed")) if "system" in comparison.frame else ("V1", "V2")


def pair_names(comparison: Comparison) -> list[str]:
    namer = Namer(comparison.frame, comparison.swept)
    return [namer.label(row) for row in rows_of(comparison.metric("win_rate"))]


def both_sides(comparison: Comparison, rows: Sequence[Row]) -> Columns:
    return [
        *(
            (
                name,
                [
                    words.estimate(row["metric"], row[side], row[f"{side}_low"], row[f"{side}_high"])
                    for row in rows
                ],
            )
            for side, name in zip("ab", side_names(comparison), strict=True)
        ),
        (
            _("Difference"),
            [words.gap(row["metric"], row["difference"], row["low"], row["high"]) for row in rows],
        ),
    ]


def metrics_table(comparison: Comparison) -> Table:
    rows = rows_of(comparison.frame)
    columns = Namer(comparison.frame, comparison.swept).columns(rows)
    columns += [(_("Figure"), [metric_name(row["metric"]) for row in rows]), *both_sides(comparison, rows)]
    return Table(columns, _("Differences are in percentage points, or in rounds."))


def _heading(comparison: Comparison, rows: Sequence[Row]) -> Columns:
    names, sides = pair_names(comparison), dict(zip("ab", side_names(comparison), strict=True))
    return [
        (_("Encounter"), [names[row["pair"]] for row in rows]),
        (_("Side"), [sides[row["side"]] for row in rows]),
    ]


def _share(row: Row, name: str) -> Cell:
    stem = name.removesuffix("_rate")
    return words.estimate("win_rate", row[name], row[f"{stem}_low"], row[f"{stem}_high"])


def summary_table(comparison: Comparison) -> Table:
    survival, lengths, members = (comparison.lethality(view) for view in ("survival", "lengths", "members"))
    anyone = rows_of(members.groupby(["pair", "side"]).tail(1))
    columns = _heading(comparison, anyone)
    for round_ in _ROUNDS_SHOWN:
        latest = survival[survival["round"] <= round_].groupby(["pair", "side"])["survival"].last()
        columns.append((_("Up, round {round}", round=round_), [words.share(value) for value in latest]))
    for outcome, name in (("win", _("Rounds to win")), ("loss", _("Rounds to lose"))):
        fights = lengths["fights"].where(lengths["outcome"] == outcome, 0)
        groups = [lengths["pair"], lengths["side"]]
        means = (fights * lengths["rounds"]).groupby(groups).sum() / fights.groupby(groups).sum()
        columns.append((name, ["" if np.isnan(mean) else words.count(mean, 1) for mean in means]))
    columns.append((_("Sudden fall"), [_share(row, "sudden_rate") for row in anyone]))
    caption = _(
        "The share of the party that is not down after each round; the mean length of wins and of losses; "
        "and the "
        "chance that someone goes from unhurt to down in one round."
    )
    return Table(columns, caption)


def _members_table(comparison: Comparison, members: pd.DataFrame) -> Table:
    rows = rows_of(members)
    columns = _heading(comparison, rows)
    columns.append((_("Member"), [_("anyone") if row["member"] == ANYONE else row["member"] for row in rows]))
    columns += [
        (_("Goes down"), [_share(row, "down_rate") for row in rows]),
        (_("Sudden fall"), [_share(row, "sudden_rate") for row in rows]),
    ]
    return Table(
        columns, _("Each party member's chance of going down, and of doing so from unhurt in one round.")
    )


def tables(comparison: Comparison) -> list[Table]:
    if len(comparison.pairs) > MOST_DETAILED:
        return [metrics_table(comparison)]
    members = comparison.lethality("members")
    return [
        metrics_table(comparison),
        summary_table(comparison),
        _members_table(comparison, members[members["member"] != ANYONE]),
    ]


def stalemates(comparison: Comparison) -> list[str]:
    names = [
        name for name, stalls in zip(pair_names(comparison), comparison.stalemates, strict=True) if stalls
    ]
    note = _(
        "Stalemates on one side or both, whose figures depend on max_rounds: {names}.", names=listing(names)
    )
    return [note] if names else []


def detail_note(comparison: Comparison) -> list[str]:
    note = _("For survival by round, lengths and each member's falls, choose an --encounter, or use --show.")
    return [note] if len(comparison.pairs) > MOST_DETAILED else []


def in_full(answer: Answer, comparison: Comparison, view: str) -> Answer:
    """The same answer, with one of its further tables as its frame."""
    tried = {"rulings": comparison.rulings, "tactics": comparison.tactics}
    frame = tried[view] if view in tried else comparison.lethality(view)
    if frame is None:
        return replace(answer, frame=pd.DataFrame(columns=comparison.variations.columns), tables=list)

    def table() -> Table:
        if view == "members":
            return _members_table(comparison, frame)
        rows = rows_of(frame)
        if view in tried:
            names = pair_names(comparison)
            gaps = [words.gap(row["metric"], row["difference"], row["low"], row["high"]) for row in rows]
            return Table(
                [
                    (_("Encounter"), [names[row["pair"]] for row in rows]),
                    (
                        _("Change"),
                        [
                            _(FORMATIONS.get(row["change"], "")) or words.change_name(row["change"])
                            for row in rows
                        ],
                    ),
                    (f"{capitalised(metric_name('any_down_rate'))}, V2 − V1", gaps),
                    (_("Deadlier"), [deadlier_name(row["deadlier"]) for row in rows]),
                    (_("Overturns"), [_("yes") if row["overturns"] else "" for row in rows]),
                ]
            )
        own: Columns
        if view == "survival":
            own = [
                (_("Round"), [words.count(row["round"]) for row in rows]),
                (_("Party not down"), [_share(row, "survival") for row in rows]),
                (_("Nobody down"), [_share(row, "nobody_down") for row in rows]),
            ]
        else:
            own = [
                (_("Outcome"), [_(OUTCOME_NAMES[row["outcome"]]) for row in rows]),
                (_("Rounds"), [words.count(row["rounds"]) for row in rows]),
                (_("Share of fights"), [_share(row, "share") for row in rows]),
            ]
        return Table([*_heading(comparison, rows), *own])

    return replace(answer, frame=frame, tables=lambda: [table()])


def deadlier_name(system: str) -> str:
    return _("cannot tell") if system == "undecided" else system.upper()
