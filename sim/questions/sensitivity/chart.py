"""The largest effects."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, TACTIC
from sim.language import _
from sim.measuring.variants import STAT
from sim.output import style
from sim.output.answer import Chart
from sim.output.words import metric_name

_MOST_LINES = 40


def sensitivity(rows: pd.DataFrame, names: Sequence[str], title: str) -> Chart:
    """Each row's difference, the largest on top."""
    figure, axes = style.canvas(title, style.height_for(len(rows)))
    panel, metric, places = axes[0, 0], rows["metric"].iloc[0], np.arange(len(rows))
    groups = {
        _("ruling or option"): (RULING, OPTION),
        _("+1 on a stat"): (STAT,),
        _("tactic"): (TACTIC,),
        _("house rule"): (HOUSE_RULE,),
    }
    for series, (name, kinds) in enumerate(groups.items()):
        chosen = rows["kind"].isin(kinds).to_numpy()
        if chosen.any():
            panel.barh(
                places[chosen], rows["difference"][chosen], 0.65, color=style.COLOURS[series], label=name
            )
    panel.hlines(places, rows["low"], rows["high"], color="black", linewidth=1)
    panel.axvline(0, color=style.GREY, linewidth=0.8)
    style.named_rows(panel, names, 64)
    in_rounds = metric == "rounds_mean"
    style.in_numbers(panel.xaxis, scale=1 if in_rounds else 100)
    panel.set_xlabel(
        _("Change in rounds") if in_rounds else _("Change in {metric}, in points", metric=metric_name(metric))
    )
    style.legend(figure, panel)
    return Chart(figure, _("{title}. The largest effect is that of {name}.", title=title, name=names[0]))
