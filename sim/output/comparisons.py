"""The tables that every comparison shows: each metric on both sides, and lethality."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sim.engine.recorder import fighter_names
from sim.language import _
from sim.measuring.comparison import Comparison, Pair
from sim.measuring.lethality import ANYONE
from sim.output import words
from sim.output.answer import Columns, Table
from sim.output.cautions import stalemate_note
from sim.output.naming import Namer
from sim.output.steps import labelled
from sim.output.words import OUTCOME_NAMES, Row, metric_name, rows_of, share_cell

LETHALITY = ("survival", "lengths", "members")
# With more pairs than this, lethality is shown only on request.
_MOST_DETAILED = 40
_ROUNDS_SHOWN = (1, 3, 5, 10)


def side_names(comparison: Comparison) -> tuple[str, str]:
    return (_("Before"), _("After")) if "system" in comparison.frame else ("V1", "V2")


def pair_names(comparison: Comparison) -> list[str]:
    namer = Namer(comparison.frame, comparison.encounters)
    return [namer.label(row) for row in rows_of(comparison.metric("win_rate"))]


def both_sides(rows: Sequence[Row], names: Sequence[str]) -> Columns:
    sides: Columns = [
        (name, [words.estimate(row["metric"], *words.bounded(row, side)) for row in rows])
        for side, name in zip("ab", names, strict=True)
    ]
    gaps = [words.gap(row["metric"], row["difference"], row["low"], row["high"]) for row in rows]
    return [*sides, (_("Difference"), gaps)]


def detail_tables(comparison: Comparison) -> list[Table]:
    rows = rows_of(comparison.frame)
    columns = Namer(comparison.frame, comparison.encounters).columns(rows)
    columns.append((_("Figure"), [metric_name(row["metric"]) for row in rows]))
    columns += both_sides(rows, side_names(comparison))
    tables = [Table(columns, _("Differences are in percentage points, or in rounds."))]
    if len(comparison.pairs) <= _MOST_DETAILED:
        members = comparison.lethality("members")
        tables += [
            _summary(comparison),
            lethality_table(comparison, "members", members[members["member"] != ANYONE]),
        ]
    return tables


def _heading(comparison: Comparison, rows: Sequence[Row]) -> Columns:
    names, sides = pair_names(comparison), dict(zip("ab", side_names(comparison), strict=True))
    return [
        (_("Encounter"), [names[row["pair"]] for row in rows]),
        (_("Side"), [sides[row["side"]] for row in rows]),
    ]


def _summary(comparison: Comparison) -> Table:
    survival, lengths, members = map(comparison.lethality, LETHALITY)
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
    columns.append((_("Sudden fall"), [share_cell(row, "sudden_rate") for row in anyone]))
    caption = _(
        "The share of the party that is not down after each round; the mean length of wins and of losses; "
        "and the chance that someone goes from unhurt to down in one round."
    )
    return Table(columns, caption)


def _member_names(pair: Pair) -> dict[str, str]:
    """Each, as the reader knows it."""
    names = {ANYONE: _("anyone")}
    for encounter in pair:
        own, told = (fighter_names(each.party + each.allies) for each in (encounter, labelled(encounter)))
        names |= zip(own, told, strict=True)
    return names


def lethality_table(comparison: Comparison, view: str, frame: pd.DataFrame) -> Table:
    rows = rows_of(frame)
    columns = _heading(comparison, rows)
    if view == "survival":
        columns.append((_("Round"), [words.count(row["round"]) for row in rows]))
        shares = {"survival": _("Party not down"), "nobody_down": _("Nobody down")}
    elif view == "lengths":
        columns.append((_("Outcome"), [_(OUTCOME_NAMES[row["outcome"]]) for row in rows]))
        columns.append((_("Rounds"), [words.count(row["rounds"]) for row in rows]))
        shares = {"share": _("Share of fights")}
    else:
        names = [_member_names(pair) for pair in comparison.pairs]
        columns.append((_("Member"), [names[row["pair"]][row["member"]] for row in rows]))
        shares = {"down_rate": _("Goes down"), "sudden_rate": _("Sudden fall")}
    return Table(columns + [(name, [share_cell(row, key) for row in rows]) for key, name in shares.items()])


def stalemates(comparison: Comparison) -> list[str]:
    names = sorted(np.array(pair_names(comparison), object)[comparison.stalemates])
    return [stalemate_note(names)] if names else []
