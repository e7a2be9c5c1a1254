"""Win rates by CA and by row of V1's tables, and the steps of a proposal."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.figure import SubFigure

from sim.language import _, number
from sim.output import style
from sim.output.answer import Chart
from sim.output.curves import with_interval
from sim.output.words import capitalised, metric_name, rows_of
from sim.questions.ca.compute import Calibration
from sim.questions.ca.even import Evened
from sim.questions.ca.findings import TABLE_NAMES, row_name
from sim.scenario import INTERVALS


def ca_curves(calibration: Calibration, evened: Sequence[Evened]) -> Chart:
    title = _("What CA does to a fight, with 95% intervals")
    heights = [3.1] * bool(evened) + [3.5, 5.2]
    figure, whole = style.canvas(title, sum(heights) + 0.4)
    whole[0, 0].remove()
    *proposal, by_ca, by_row = figure.subfigures(len(heights), height_ratios=heights, squeeze=False)[:, 0]
    if evened:
        _draw_steps(proposal[0], evened)
    _draw_grid(by_ca, calibration.grid, calibration.metric)
    _draw_rows(by_row, calibration.tables, calibration.metric)
    return Chart(figure, title)


def _span(rows: pd.DataFrame, metric: str) -> tuple[float, float]:
    most = 1 if metric == "win_rate" else rows[INTERVALS[metric][1]].max()
    return -0.03 * most, 1.03 * most


def _draw_steps(part: SubFigure, evened: Sequence[Evened]) -> None:
    widths = [len(each.values) + 2 for each in evened]
    (panels,) = style.panels(part, 1, len(evened), sharey=True, width_ratios=widths)
    for panel, each in zip(panels, evened, strict=True):
        tiers = range(len(each.values))
        panel.plot(tiers, each.targets, "--", color=style.GREY, linewidth=1, label=_("even steps"))
        style.curve(panel, tiers, *each.before, 0, _("today"))
        if each.proposed != each.values:
            style.curve(panel, tiers, *each.after, 1, _("proposed"))
        changes = zip(each.values, each.proposed, strict=True)
        style.named_ticks(panel.xaxis, [f"{old}→{new}" if old != new else str(old) for old, new in changes])
        panel.tick_params(axis="x", labelsize=8)
        panel.set(title=_(TABLE_NAMES[each.table]), xlabel="CA")
    panels[0].set_ylabel(_("Mean win rate"))
    style.in_percent(panels[0].yaxis)
    style.legend(part, *panels)


def _draw_grid(part: SubFigure, grid: pd.DataFrame, metric: str) -> None:
    ((wins, rounds),) = style.panels(part, 1, 2)
    for series, gap in enumerate((-4, -2, 0, 2, 4)):
        rows, name = grid[grid["gap"] == gap], number(gap, signed=True)
        style.curve(wins, rows["ca"], *with_interval(rows, metric), series, name)
        style.curve(rounds, rows["ca"], *with_interval(rows, "rounds_mean"), series)
    for panel in (wins, rounds):
        panel.set_xlabel("CA")
        style.in_numbers(panel.xaxis, whole=True)
    wins.set(ylabel=capitalised(metric_name(metric)), ylim=_span(grid, metric))
    style.in_percent(wins.yaxis)
    rounds.set(ylabel=capitalised(metric_name("rounds_mean")), ylim=(0, None))
    style.in_numbers(rounds.yaxis)
    style.legend(part, wins, title=_("Gap in Combat"))


def _draw_rows(part: SubFigure, tables: pd.DataFrame, metric: str) -> None:
    is_armour = tables["table"] == "armors"
    groups = ((tables[is_armour], _("Armours")), (tables[~is_armour], _("Shields and Hero Wars levels")))
    for panel, (rows, heading) in zip(style.panels(part, 1, 2)[0], groups, strict=True):
        style.dots(panel, range(len(rows)), *with_interval(rows, metric))
        style.named_rows(panel, [f"{row_name(row)} ({row['value']})" for row in rows_of(rows)], 26)
        panel.set(title=heading, xlabel=capitalised(metric_name(metric)), xlim=_span(tables, metric))
        style.in_percent(panel.xaxis)
