"""Each curve of candidates, with its target."""

from collections.abc import Sequence

import pandas as pd

from sim.language import _, number
from sim.output import style
from sim.output.answer import Chart
from sim.output.words import capitalised, metric_name, path_name
from sim.questions.run.chart import curve_over

_MOST_PANELS = 12


def solve_curves(
    answers: pd.DataFrame, curves: Sequence[pd.DataFrame], names: Sequence[str], path: str
) -> Chart:
    metric, target = answers[["metric", "target"]].iloc[0]
    shown = min(len(answers), _MOST_PANELS)
    title = _(
        "{metric} by {path}, with intervals", metric=capitalised(metric_name(metric)), path=path_name(path)
    )
    if shown < len(answers):
        title += " " + _("(the first {shown} of {count})", shown=shown, count=number(len(answers)))
    columns = min(shown, 2)
    rows = -(-shown // columns)
    figure, axes = style.canvas(title, 1 + 2.6 * rows, rows, columns)
    for panel in axes.flat[shown:]:
        panel.set_visible(False)
    for panel, points, system, name in zip(axes.flat[:shown], curves, answers["system"], names, strict=False):
        places = curve_over(panel, points.rename(columns={"value": path}), path, metric, system)
        best = (points[metric] - target).abs().idxmin()
        (line,) = panel.plot(places[best], points[metric][best], "ko", markersize=11, fillstyle="none")
        marks = {_("target"): panel.axhline(target, color=style.GREY, ls="--", lw=1), _("closest"): line}
        panel.set_title(style.label(name))
    figure.legend(marks.values(), marks, loc="outside lower center", ncols=len(marks))
    return Chart(figure, title)
