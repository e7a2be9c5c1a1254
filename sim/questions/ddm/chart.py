"""Life lost against threat, and the DdM table."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from sim.fields.spellings import term
from sim.language import _
from sim.output import style
from sim.output.answer import Chart
from sim.output.words import capitalised, metric_name
from sim.questions.ddm.compute import LOST, Party, rows_about
from sim.questions.ddm.names import foes_name, party_name
from sim.scenario import GRADES

# Each a kind of foe and, for extras, their DdM. Their place here gives their colour.
_FOES = (("extra", 1), ("extra", 2), ("extra", 3), ("pack", 1), ("demi_boss", None), ("boss", None))
_CROWDS, _LEADERS = range(4), range(4, 6)


def ddm_scale(frame: pd.DataFrame, table: pd.DataFrame, example: Party, cuts: Sequence[float]) -> Chart:
    """For each mode, what crowds cost the example party; then leaders, or else a map of all parties."""
    modes, own = list(frame["mode"].unique()), frame[rows_about(frame, example)]
    title = _("What each threat costs {who}, with 95% intervals", who=party_name(example))
    figure, axes = style.canvas(title, 7, 2, len(modes), sharey="row")
    for panel, mode in zip(axes[0], modes, strict=True):
        _curves(panel, own[own["mode"] == mode], _CROWDS, cuts)
        panel.set(title=_("Mode: {mode}", mode=term(mode)), xlabel=_("Summed DdM of the extras"))
    style.share_axis(axes[0, 0], capitalised(metric_name("life_lost")))
    if len(own) < len(frame):
        _maps(axes[1], table, modes)
        alt = _("{title}. Curves of life lost by summed DdM, above a map of the DdM table.", title=title)
    else:
        for panel, mode in zip(axes[1], modes, strict=True):
            _curves(panel, own[own["mode"] == mode], _LEADERS, cuts)
            panel.set_xlabel(_("DdM of a lone leader"))
        for series in _LEADERS:  # one legend serves both rows
            style.curve(axes[0, 0], [], [], [], [], series, foes_name(*_FOES[series]))
        style.share_axis(axes[1, 0], capitalised(metric_name("life_lost")))
        alt = _(
            "{title}. Curves of life lost against extras, and against a demi-boss or a boss.", title=title
        )
    style.legend(figure, axes[0, 0], ncols=4 if len(own) < len(frame) else 3)
    return Chart(figure, alt)


def _curves(panel: Any, party: pd.DataFrame, shown: range, cuts: Sequence[float]) -> None:
    for series in shown:
        kind, ddm = _FOES[series]
        rows = party[(party["kind"] == kind) & ((party["ddm"] == ddm) | (ddm is None))]
        lost, low, high = rows[LOST].to_numpy().T
        style.curve(panel, rows["threat"], lost, low, high, series, foes_name(kind, ddm))
    margin = {"transform": panel.get_yaxis_transform(), "ha": "right", "va": "top"}
    for grade, cut in zip(GRADES, cuts, strict=False):
        panel.axhline(cut, color=style.GREY, linewidth=0.6, linestyle=":")
        panel.text(0.99, cut - 0.01, term(grade), color=style.GREY, fontsize=8, **margin)
    if shown == _CROWDS:
        panel.set_xlim(0, party.loc[party["ddm"] == 1, "threat"].max() + 1)
    style.in_numbers(panel.xaxis, whole=True)


def _maps(panels: Any, table: pd.DataFrame, modes: Sequence[str]) -> None:
    limits = table[(table["kind"] == "extra") & (table["ddm"] == 1) & (table["grade"] == "medium")]
    for panel, mode in zip(panels, modes, strict=True):
        cells = limits[limits["mode"] == mode].pivot(index="dice", columns="party_size", values="threat")
        names = ([str(each) for each in axis] for axis in (cells.columns, cells.index))
        image = style.heat_map(panel, cells, *names, most=max(limits["threat"].max(), 1), shares=False)
        panel.set(title=_("Most DdM 1 extras for a medium fight"), xlabel=_("Heroes"))
    panels[0].set_ylabel(_("Dice"))
    style.colour_bar(panels[0].figure, image, list(panels), _("DdM {ddm} extras", ddm=1), shares=False)
