"""Each figure in V1 and in V2, at each win rate."""

import numpy as np
import pandas as pd

from sim.language import _, percent
from sim.output import style
from sim.output.answer import Chart
from sim.output.words import capitalised, metric_name
from sim.questions.compare.matching import METRICS


def by_win_rate(frame: pd.DataFrame, title: str) -> Chart:
    figure, axes = style.canvas(title, 5.6, 2, 2)
    for panel, metric in zip(axes.flat, METRICS, strict=True):
        name, rows = metric_name(metric), frame[frame["metric"] == metric]
        for series, (side, system) in enumerate((("a", "V1"), ("b", "V2"))):
            places = np.arange(len(rows)) + 0.16 * (series - 0.5)
            style.points(panel, places, rows[side], rows[f"{side}_low"], rows[f"{side}_high"], series, system)
        style.named_ticks(panel.xaxis, [percent(rate, 0) for rate in rows["win_rate"]])
        panel.set(xlabel=_("Win rate"), xlim=(-0.5, len(rows) - 0.5))
        if metric == "rounds_mean":
            panel.set(
                ylabel=capitalised(name), ylim=(0, 1.1 * max(rows[["a_high", "b_high"]].fillna(1).max()))
            )
            style.in_numbers(panel.yaxis)
        else:
            style.share_axis(panel, capitalised(name))
    style.legend(figure, axes[0, 0])
    return Chart(
        figure, _("{title}: falls, life lost, sudden falls and rounds, at each win rate.", title=title)
    )
