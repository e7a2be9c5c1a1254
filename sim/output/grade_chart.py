"""A panel that shows encounters against the grades that they were meant to have."""

from collections.abc import Sequence
from itertools import pairwise

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from sim.fields.spellings import term
from sim.language import _
from sim.output import style
from sim.scenario import GRADES


def grade_panel(
    axes: Axes,
    edges: Sequence[float],
    cuts: Sequence[float],
    encounters: tuple["pd.Series[float]", "pd.Series[float]"],
    is_right: "pd.Series[bool]",
    first: int = 0,
) -> None:
    """`edges` bound the grades across from the `first`, both ends included; `cuts` the life lost, upwards."""
    boxes = zip(GRADES[first:], pairwise(edges), pairwise([0, *cuts, 1][first:]), strict=False)
    for grade, (left, right), (bottom, top) in boxes:
        axes.add_patch(
            Rectangle((left, bottom), right - left, top - bottom, color=style.SKY, alpha=0.25, lw=0)
        )
        is_low = top < 0.5
        x, side = (0.99 * edges[-1], "right") if is_low else (0.01 * edges[-1], "left")
        axes.text(x, (bottom + top) / 2, term(grade), ha=side, va="center", color=style.GREY)
    across, up = encounters
    axes.plot(across[is_right], up[is_right], "o", color=style.BLUE, markersize=3, label=_("the right grade"))
    axes.plot(across[~is_right], up[~is_right], "x", color=style.RED, markersize=4, label=_("another grade"))
    axes.set(xlim=(0, edges[-1]), ylim=(0, 1), yticks=[0, *cuts, 1], xticks=edges[1:-1])
    style.in_percent(axes.yaxis)
