"""Life lost against threat, and the DdM table."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from sim.fields.spellings import term
from sim.language import _
from sim.output import style
from sim.output.answer import Chart
from sim.questions.ddm.compute import LOST
from sim.questions.ddm.findings import foes_name
from sim.questions.shared.words import capitalised, metric_name
from sim.scenario import GRADES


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
    for series, (kind, ddm) in enumerate([("extra", 1), ("extra", 2), ("extra", 3), ("pack", 1)]):
        rows = party[(party["kind"] == kind) & (party["ddm"] == ddm)]
        lost, low, high = rows[LOST].to_numpy().T
        style.curve(panel, rows["threat"], lost, low, high, series, foes_name(kind, ddm))
    margin = {"transform": panel.get_yaxis_transform(), "ha": "right", "va": "top"}
    for grade, cut in zip(GRADES, cuts, strict=False):
        panel.axhline(cut, color=style.GREY, linewidth=0.6, linestyle=":")
        panel.text(0.99, cut - 0.01, term(grade), color=style.GREY, fontsize=8, **margin)
    panel.set(xlabel=_("Summed DdM"), xlim=(0, party.loc[party["ddm"] == 1, "threat"].max() + 1))
    style.in_numbers(panel.xaxis, whole=True)
