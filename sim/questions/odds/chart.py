"""The exact odds, as a map."""

import numpy as np
import pandas as pd

from sim.language import _, number
from sim.output import style
from sim.output.answer import Chart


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
