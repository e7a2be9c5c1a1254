"""Figures of the exact odds, and of solving, rating and calibrating."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from sim.analysis.ca import Calibration
from sim.analysis.solve import has_order
from sim.fields.spellings import term
from sim.language import _, number
from sim.reporting.answer import Chart
from sim.reporting.charts import style
from sim.reporting.words import capitalised, metric_name, path_name, setting_value
from sim.scenario.schema import GRADES
from sim.systems.registry import SYSTEMS

_MOST_PANELS = 12
_MOST_LINES = 60


def odds_map(cells: pd.DataFrame, title: str, across: str, up: str) -> Chart:
    """`cells` holds chances, with its index going up."""
    figure, axes = style.canvas(title, min(1.8 + 0.24 * len(cells), 7))
    names = [
        [number(int(each)) if isinstance(each, int | np.integer) else str(each) for each in axis]
        for axis in (cells.columns, cells.index)
    ]
    image = style.heat_map(axes[0, 0], cells, *names)
    if len(cells) <= 25:
        axes[0, 0].set_yticks(range(len(cells)), names[1])
    axes[0, 0].set(xlabel=across, ylabel=up)
    style.colour_bar(figure, image, axes[0, 0], _("Chance"))
    return Chart(figure, title)


def solve_curves(answers: pd.DataFrame, curves: pd.DataFrame, names: Sequence[str], path: str) -> Chart:
    metric, target, shown = (
        answers["metric"].iloc[0],
        answers["target"].iloc[0],
        min(len(answers), _MOST_PANELS),
    )
    title = _(
        "{metric} by {path}, with intervals", metric=capitalised(metric_name(metric)), path=path_name(path)
    )
    if shown < len(answers):
        title += " " + _("(the first {shown} of {count})", shown=shown, count=number(len(answers)))
    columns = min(shown, 2)
    rows = -(-shown // columns)
    figure, axes = style.canvas(title, 1 + 2.6 * rows, rows, columns)
    for question, panel in enumerate(axes.flat):
        if question >= shown:
            panel.set_visible(False)
            continue
        points, answer = curves[curves["question"] == question], answers.iloc[question]
        values = points["value"].tolist()
        numeric = has_order(values)
        places = values if numeric else list(range(len(values)))
        style.curve(
            panel,
            places,
            points["achieved"],
            points["low"],
            points["high"],
            list(SYSTEMS).index(answer["system"]),
        )
        panel.axhline(target, color=style.GREY, linestyle="--", linewidth=1, label=_("target"))
        chosen = int((points["achieved"] - target).abs().to_numpy().argmin())
        panel.plot(
            places[chosen],
            answer["achieved"],
            "o",
            markersize=11,
            fillstyle="none",
            color="black",
            label=_("closest"),
        )
        if numeric:
            style.in_numbers(panel.xaxis, whole=all(type(value) is int for value in values))
        else:
            style.named_ticks(panel.xaxis, [setting_value(value) for value in values])
            panel.tick_params(axis="x", labelrotation=30)
        panel.set(
            title=style.label(names[question]),
            xlabel=style.label(path_name(path)),
            ylabel=capitalised(metric_name(metric)),
        )
        if metric == "rounds_mean":
            style.in_numbers(panel.yaxis)
        else:
            style.share_axis(panel, capitalised(metric_name(metric)))
    style.legend(figure, axes[0, 0])
    return Chart(figure, title)


def ratings(creatures: pd.DataFrame) -> Chart:
    names = list(creatures.groupby("creature")["effective_ddm"].mean().sort_values(ascending=False).index)
    title = _("Effective DdM of each foe, with 95% intervals")
    if len(names) > _MOST_LINES:
        title += " " + _("(the first {shown} of {count})", shown=_MOST_LINES, count=number(len(names)))
    names = names[:_MOST_LINES]
    figure, axes = style.canvas(title, style.height_for(len(names)))
    for series, system in enumerate(SYSTEMS):
        rows = creatures[(creatures["system"] == system) & creatures["creature"].isin(names)]
        if len(rows):
            places = rows["creature"].map(names.index) + 0.24 * (series - 0.5)
            style.dots(
                axes[0, 0], places, rows["effective_ddm"], rows["low"], rows["high"], series, system.upper()
            )
            above = (rows["off_scale"] == "above").to_numpy()
            axes[0, 0].plot(rows["high"][above] + 0.25, places[above], ">", color=style.COLOURS[series])
    if (creatures["off_scale"] == "above").any():
        axes[0, 0].plot([], [], ">", color=style.GREY, label=_("above the scale"))
    style.named_rows(axes[0, 0], names)
    style.in_numbers(axes[0, 0].xaxis)
    axes[0, 0].set(xlabel=_("Effective DdM"), xlim=(0, None))
    style.legend(figure, axes[0, 0])
    return Chart(figure, title)


def ddm_scale(frame: pd.DataFrame, table: pd.DataFrame, dice: int, size: int, cuts: Sequence[float]) -> Chart:
    """For each mode: the table's medium limit for every party, and one party's life lost by threat."""
    modes, title = list(frame["mode"].unique()), _("The DdM scale: how much threat a party can take")
    figure, axes = style.canvas(title, 7, 2, len(modes), sharey="row")
    limits = table[(table["kind"] == "extra") & (table["ddm"] == 1) & (table["grade"] == "medium")]
    for (top, bottom), mode in zip(axes.T, modes, strict=True):
        cells = limits[limits["mode"] == mode].pivot(index="dice", columns="party_size", values="threat")
        names = ([str(each) for each in axis] for axis in (cells.columns, cells.index))
        image = style.heat_map(top, cells, *names, most=max(limits["threat"].max(), 1), shares=False)
        top.set(title=_("Mode: {mode}", mode=term(mode)), xlabel=_("Heroes"))
        party = frame[(frame["mode"] == mode) & (frame["dice"] == dice) & (frame["party_size"] == size)]
        _threat_curves(bottom, party, cuts)
        bottom.set_title(_("{size} × {dice} dice, with 95% intervals", size=size, dice=dice))
    axes[0, 0].set_ylabel(_("Dice"))
    style.share_axis(axes[1, 0], capitalised(metric_name("life_lost")))
    style.colour_bar(figure, image, list(axes[0]), _("Most DdM 1 extras for a medium fight"), shares=False)
    style.legend(figure, axes[1, 0])
    return Chart(
        figure, _("{title}. A map of the DdM table, above curves of life lost by summed DdM.", title=title)
    )


def _threat_curves(panel: Any, party: pd.DataFrame, cuts: Sequence[float]) -> None:
    scales = [("extra", ddm, _("DdM {ddm} extras", ddm=ddm)) for ddm in (1, 2, 3)] + [
        ("pack", 1, _("DdM 1 pack"))
    ]
    for series, (kind, ddm, name) in enumerate(scales):
        rows = party[(party["kind"] == kind) & (party["ddm"] == ddm)]
        style.curve(
            panel,
            rows["threat"],
            rows["life_lost"],
            rows["life_lost_low"],
            rows["life_lost_high"],
            series,
            name,
        )
    for grade, cut in zip(GRADES, cuts, strict=False):
        panel.axhline(cut, color=style.GREY, linewidth=0.6, linestyle=":")
        panel.text(
            0.99,
            cut - 0.01,
            term(grade),
            transform=panel.get_yaxis_transform(),
            ha="right",
            va="top",
            color=style.GREY,
            fontsize=8,
        )
    panel.set(xlabel=_("Summed DdM"), xlim=(0, party.loc[party["ddm"] == 1, "threat"].max() + 1))
    style.in_numbers(panel.xaxis, whole=True)


def ca_curves(calibration: Calibration, row_names: Sequence[str]) -> Chart:
    title = _("What CA does to a fight, with 95% intervals")
    figure, axes = style.canvas(title, 9, 2, 2, height_ratios=(1, 1.9))
    for series, gap in enumerate((-4, -2, 0, 2, 4)):
        rows, name = (
            calibration.grid[calibration.grid["gap"] == gap],
            _("gap {gap}", gap=number(gap, signed=True)),
        )
        style.curve(axes[0, 0], rows["ca"], rows["win_rate"], rows["win_low"], rows["win_high"], series, name)
        style.curve(
            axes[0, 1], rows["ca"], rows["rounds_mean"], rows["rounds_low"], rows["rounds_high"], series, name
        )
    for panel in axes[0]:
        panel.set_xlabel("CA")
        style.in_numbers(panel.xaxis, whole=True)
    style.share_axis(axes[0, 0], capitalised(metric_name("win_rate")))
    axes[0, 1].set(ylabel=capitalised(metric_name("rounds_mean")), ylim=(0, None))
    style.in_numbers(axes[0, 1].yaxis)
    style.legend(axes[0, 1], axes[0, 0], ncols=2, loc="lower center")
    tables = calibration.tables.assign(name=row_names)
    is_armour = tables["table"] == "armors"
    for panel, rows, heading in (
        (axes[1, 0], tables[is_armour], _("Armours")),
        (axes[1, 1], tables[~is_armour], _("Shields and Hero Wars levels")),
    ):
        style.dots(panel, range(len(rows)), rows["win_rate"], rows["win_low"], rows["win_high"])
        style.named_rows(panel, list(rows["name"]), 26)
        panel.set(title=heading, xlabel=capitalised(metric_name("win_rate")), xlim=(-0.03, 1.03))
        style.in_percent(panel.xaxis)
    return Chart(
        figure,
        _("{title}. Curves of win rate and length by CA, above the win rate of each table row.", title=title),
    )
