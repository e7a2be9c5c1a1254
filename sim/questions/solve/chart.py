"""Each curve of candidates, with its target."""

from collections.abc import Sequence

import pandas as pd

from sim.language import _, number
from sim.output import style
from sim.output.answer import Chart
from sim.questions.shared.words import capitalised, metric_name, path_name, setting_value
from sim.questions.solve.compute import has_order
from sim.systems.registry import SYSTEMS

_MOST_PANELS = 12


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
