"""Each curve of candidates, with its target."""

from collections.abc import Sequence

from sim.language import _
from sim.output import style
from sim.output.answer import Chart
from sim.output.curves import curve_over
from sim.output.words import capitalised, metric_name
from sim.questions.solve.compute import Solution

_MOST_PANELS = 12


def solve_curves(solution: Solution, names: Sequence[str], varied: str) -> Chart:
    metric, shown = solution.answers["metric"].iloc[0], min(len(names), _MOST_PANELS)
    title = _("{metric} for each value, with 95% intervals", metric=capitalised(metric_name(metric)))
    title = style.owning_up(title, shown, len(names))
    columns = min(shown, 2)
    rows = -(-shown // columns)
    figure, axes = style.canvas(title, 1 + 2.6 * rows, rows, columns)
    for panel in axes.flat[shown:]:
        panel.set_visible(False)
    for panel, each, found, name in zip(
        axes.flat[:shown], solution.ranges, solution.curves, names, strict=False
    ):
        points, best = found.figures.assign(value=each.values), found.figures.index[found.closest[0]]
        places = curve_over(panel, points, "value", metric, each.encounter.system, varied)
        panel.axhline(found.goal, color=style.GREY, ls="--", lw=1, label=_("target"))
        panel.plot(places[best], points[metric][best], "ko", ms=11, fillstyle="none", label=_("closest"))
        panel.set(title=style.label(name))
    style.legend(figure, *axes.flat)
    return Chart(figure, title)
