"""Figures of comparisons: two sides in each encounter, and their lethality."""

from typing import Any

import numpy as np
import pandas as pd

from sim.language import _, number
from sim.measuring.comparison import Comparison
from sim.measuring.lethality import ANYONE
from sim.output import style
from sim.output.answer import Chart
from sim.output.comparisons import LETHALITY, pair_names, side_names
from sim.output.words import capitalised, metric_name, quoted

_MOST_LINES = 40
_MOST_PAIRS, _MOST_MEMBERS = 4, 8
# Axes of shares zoom in on rare falls, but no further than this.
_NARROWEST_SCALE = 0.1
# Lengths are drawn until this share of fights is over, so that a few long ones do not flatten the rest.
_LENGTHS_SHOWN = 0.995


def _widest(comparison: Comparison, metric: str, most: int) -> pd.DataFrame:
    """A sweep has only its widest gap here, unless there is room for all or it is the only encounter."""
    rows = comparison.metric(metric).sort_values("difference", key=abs, ascending=False, kind="stable")
    if len(rows) > most and rows["encounter"].nunique() > 1:
        rows = rows.drop_duplicates([name for name in ("file", "encounter", "system") if name in rows])
    return rows.head(most).sort_values("difference", kind="stable")


def two_sides(comparison: Comparison, metric: str, title: str) -> Chart:
    """One line a pair. For a lone pair, which that would say little of, its lethality."""
    if len(comparison.pairs) == 1:
        return lethality(comparison)
    rows, names = _widest(comparison, metric, _MOST_LINES), pair_names(comparison)
    if len(rows) < len(names):
        title += " " + _("(the {shown} widest gaps of {count})", shown=len(rows), count=number(len(names)))
    figure, axes = style.canvas(title, style.height_for(len(rows)))
    panel, places = axes[0, 0], np.arange(len(rows))
    panel.hlines(places, rows["a"], rows["b"], color="#cccccc", linewidth=3, zorder=1)
    for series, (side, name) in enumerate(zip("ab", side_names(comparison), strict=True)):
        style.dots(panel, places, rows[side], rows[f"{side}_low"], rows[f"{side}_high"], series, name)
    style.named_rows(panel, [names[pair] for pair in rows.index])
    panel.set(xlabel=capitalised(metric_name(metric)), xlim=(-0.03, 1.03))
    style.in_percent(panel.xaxis)
    style.legend(figure, panel)
    widest = names[rows.index[int(rows["difference"].abs().argmax())]]
    return Chart(figure, _("{title}. The gap is widest in {name}.", title=title, name=quoted(widest)))


def lethality(comparison: Comparison) -> Chart:
    """For the pairs that differ most: survival by round, lengths by outcome, and who goes down."""
    pairs = list(_widest(comparison, "any_down_rate", _MOST_PAIRS).index)
    names, sides = pair_names(comparison), side_names(comparison)
    title = _("Lethality: when the party falls, how long fights last, and who goes down")
    figure, axes = style.canvas(title, 2.5 * len(pairs) + 1)
    figure.delaxes(axes[0, 0])
    strips = figure.subfigures(len(pairs), 1, squeeze=False).flat
    survival, lengths, members = (comparison.lethality(view, pairs) for view in LETHALITY)
    for strip, pair in zip(strips, pairs, strict=True):
        strip.suptitle(style.label(names[pair], 90), x=0.01, ha="left", fontsize=10, fontweight="bold")
        first, second, third = style.panels(strip, 1, 3)[0]
        last_round = _lengths(second, lengths[lengths["pair"] == pair])
        _survival(first, survival[survival["pair"] == pair], last_round)
        _members(third, members[members["pair"] == pair])
    key = axes[0, 0]  # it is no longer drawn, and only lends its marks to the legend
    for series, side in enumerate(sides):
        key.plot([], [], color=style.COLOURS[series], linewidth=4, label=side)
    key.plot([], [], "-", color=style.GREY, label=_("won"))
    key.plot([], [], "--", color=style.GREY, label=_("not won"))
    key.plot([], [], "k|", markersize=9, markeredgewidth=2, label=_("from unhurt, in one round"))
    style.legend(figure, key)
    return Chart(
        figure, _("{title}, in {names}.", title=title, names=", ".join(names[pair] for pair in pairs))
    )


def _survival(panel: Any, survival: pd.DataFrame, last_round: int) -> None:
    for series, (_side, rows) in enumerate(survival.groupby("side")):
        shown = rows.set_index("round").reindex(range(last_round + 1)).ffill()
        style.curve(
            panel, shown.index, shown["survival"], shown["survival_low"], shown["survival_high"], series
        )
    style.share_axis(panel, _("Party not down"))
    lowest = min(survival["survival_low"].min(), 1 - _NARROWEST_SCALE)
    panel.set(xlabel=_("Round"), ylim=(lowest - 0.04 * (1 - lowest), 1 + 0.04 * (1 - lowest)))
    style.in_numbers(panel.xaxis, whole=True)


def _lengths(panel: Any, lengths: pd.DataFrame) -> int:
    over = lengths.groupby("rounds")["share"].sum().cumsum() / 2
    last_round = max(int(over.index[int((over >= _LENGTHS_SHOWN).argmax())]), 2)
    for series, (_side, rows) in enumerate(lengths.groupby("side")):
        for won, dashes in ((True, "-"), (False, "--")):
            shares = rows[(rows["outcome"] == "win") == won].groupby("rounds")["share"].sum()
            shares = shares.reindex(range(1, last_round + 1), fill_value=0)
            panel.plot(shares.index, shares, dashes, color=style.COLOURS[series], linewidth=1.5)
    panel.set(xlabel=_("Rounds fought"), ylabel=_("Share of fights"), ylim=(0, None))
    style.in_percent(panel.yaxis)
    style.in_numbers(panel.xaxis, whole=True)
    return last_round


def _members(panel: Any, members: pd.DataFrame) -> None:
    members = members[members["member"] != ANYONE]
    names = list(members["member"].unique())[:_MOST_MEMBERS]
    for series, (_side, rows) in enumerate(members[members["member"].isin(names)].groupby("side")):
        places = rows["member"].map(names.index) + 0.36 * (series - 0.5)
        panel.barh(places, rows["down_rate"], 0.34, color=style.COLOURS[series])
        panel.vlines(rows["sudden_rate"], places - 0.17, places + 0.17, color="black", linewidth=2)
    style.named_rows(panel, names, 14)
    panel.set(xlabel=_("Goes down"), xlim=(0, 1.03 * max(members["down_rate"].max(), _NARROWEST_SCALE)))
    style.in_percent(panel.xaxis)
