"""Each foe's effective DdM."""

import pandas as pd

from sim.language import _, number
from sim.output import style
from sim.output.answer import Chart
from sim.systems.registry import SYSTEMS

_MOST_LINES = 60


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
