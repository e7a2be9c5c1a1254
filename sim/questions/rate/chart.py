"""Each foe's effective DdM."""

import pandas as pd

from sim.language import _, later
from sim.output import style
from sim.output.answer import Chart
from sim.questions.rate.compute import nearest_on_scale
from sim.systems.registry import SYSTEMS

_MOST_LINES = 60
_OFF_SCALE = {"above": (">", later("above the scale")), "below": ("<", later("below the scale"))}


def ratings(creatures: pd.DataFrame) -> Chart:
    creatures = creatures.assign(shown=nearest_on_scale(creatures))
    names = list(creatures.groupby("creature")["shown"].mean().sort_values(ascending=False).index)
    title = _("Effective DdM of each foe in a duel, with 95% intervals")
    title = style.owning_up(title, _MOST_LINES, len(names))
    names = names[:_MOST_LINES]
    figure, axes = style.canvas(title, style.height_for(len(names)))
    for series, system in enumerate(SYSTEMS):
        rows = creatures[(creatures["system"] == system) & creatures["creature"].isin(names)]
        if len(rows):
            places = rows["creature"].map(names.index) + 0.24 * (series - 0.5)
            style.dots(
                axes[0, 0], places, rows["effective_ddm"], rows["low"], rows["high"], series, system.upper()
            )
            for side, (marker, _name) in _OFF_SCALE.items():
                off = rows["off_scale"] == side
                axes[0, 0].plot(rows["shown"][off], places[off], marker, color=style.COLOURS[series])
    for side, (marker, name) in _OFF_SCALE.items():
        if (creatures["off_scale"] == side).any():
            axes[0, 0].plot([], [], marker, color=style.GREY, label=_(name))
    style.named_rows(axes[0, 0], names)
    style.in_numbers(axes[0, 0].xaxis)
    axes[0, 0].set(xlabel=_("Effective DdM"), xlim=(0, None))
    style.legend(figure, axes[0, 0])
    return Chart(figure, title)
