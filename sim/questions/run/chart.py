"""Figures of the result table: encounters side by side, and sweeps as curves or maps."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from sim.fields.spellings import term
from sim.language import _, number, percent, percentage
from sim.measuring.intervals import Estimate
from sim.output import style, words
from sim.output.answer import Chart
from sim.output.curves import axis_name, curve_over, ordered, series_of, with_interval
from sim.output.naming import Namer
from sim.output.words import capitalised, metric_name, rows_of, setting_value
from sim.questions.run.sweeps import varied_paths
from sim.scenario import GRADES, STALEMATE

_MOST_LINES = 60
_SHOWN = ("win_rate", "life_lost")


def overview(frame: pd.DataFrame, namer: Namer) -> Chart:
    if len(frame[["file", "encounter"]].drop_duplicates()) == 1 and varied_paths(frame, namer.swept):
        return sweep(frame, namer)
    labels = pd.Series([namer.label({**row, "system": None}) for row in rows_of(frame)], frame.index)
    return _side_by_side(frame, labels) if labels.nunique() <= _MOST_LINES else grades(frame)


def _side_by_side(frame: pd.DataFrame, labels: "pd.Series[str]") -> Chart:
    life_lost = frame["life_lost"].groupby(labels, sort=False).mean()
    names = list(life_lost.sort_values(ascending=False, kind="stable").index)
    title = _("Win rate and life lost in each encounter, with 95% intervals")
    figure, axes = style.canvas(title, style.height_for(len(names)), 1, 2, sharey=True)
    for panel, metric in zip(axes[0], _SHOWN, strict=True):
        for system, rows in frame.groupby("system"):
            series = series_of(str(system))
            places = labels[rows.index].map(names.index) + 0.24 * (series - 0.5)
            style.dots(panel, places, *with_interval(rows, metric), series, str(system).upper())
        panel.set(xlabel=capitalised(metric_name(metric)), xlim=(-0.04, 1.04))
        style.in_percent(panel.xaxis)
    style.named_rows(axes[0, 0], names)
    style.legend(figure, axes[0, 0])
    ends = {"title": title, "first": names[0], "last": names[-1]}
    return Chart(figure, _("{title}. Most life is lost in {first}, and least in {last}.", **ends))


def grades(frame: pd.DataFrame) -> Chart:
    names, title = [*GRADES, STALEMATE], _("Encounters of each grade")
    figure, axes = style.canvas(title, 3.4)
    systems = frame.groupby("system")["grade"]
    width = 0.8 / len(systems)
    for place, (system, graded) in enumerate(systems):
        counts, series = graded.value_counts().reindex(names, fill_value=0), series_of(str(system))
        places = np.arange(len(names)) - 0.4 + width * (place + 0.5)
        bars = axes[0, 0].bar(places, counts, width, color=style.COLOURS[series], label=str(system).upper())
        axes[0, 0].bar_label(bars, [number(count) for count in counts], fontsize=8)
    axes[0, 0].set_xticks(range(len(names)), [term(name) for name in names])
    axes[0, 0].set(xlabel=_("Grade"), ylabel=_("Encounters"))
    style.legend(figure, axes[0, 0])
    return Chart(
        figure, _("{title}. The most common is {grade}.", title=title, grade=term(frame["grade"].mode()[0]))
    )


def sweep(frame: pd.DataFrame, namer: Namer) -> Chart:
    """One encounter: a column of panels for each system, as curves over one path or maps over two."""
    systems = [
        (str(system), rows, varied_paths(rows, namer.swept)) for system, rows in frame.groupby("system")
    ]
    systems = [each for each in systems if each[2]]
    name = words.quoted(frame["encounter"].iloc[0])
    if all(paths == systems[0][2] and len(paths) == 1 for _system, _rows, paths in systems):
        title = _("{name} by {path}, with 95% intervals", name=name, path=namer.path(systems[0][2][0]))
        figure, axes = style.canvas(title, 3.5, 1, 2)
        for panel, metric in zip(axes[0], _SHOWN, strict=True):
            for system, rows, paths in systems:
                curve_over(panel, rows, paths[0], metric, system, namer.path(paths[0]))
        style.legend(figure, axes[0, 0])
    else:
        margin = percentage(Estimate(*with_interval(frame, "win_rate")).margin.max())
        title = _(
            "{name} across its sweep; each win rate is within {margin} points (95%)", name=name, margin=margin
        )
        figure, axes = style.canvas(title, 6.6, 2, len(systems))
        for panels, metric in zip(axes, _SHOWN, strict=True):
            images = [
                _panel(panel, *each, metric, namer) for panel, each in zip(panels, systems, strict=True)
            ]
            if image := next(filter(None, images), None):
                style.colour_bar(figure, image, list(panels), capitalised(metric_name(metric)))
    low, high = map(percent, frame["win_rate"].agg(["min", "max"]))
    return Chart(
        figure, _("{title}. The win rate runs from {low} to {high}.", title=title, low=low, high=high)
    )


def _panel(
    panel: Any, system: str, rows: pd.DataFrame, paths: Sequence[str], metric: str, namer: Namer
) -> Any:
    averaged = _("{system}, averaged over the other paths", system=system.upper())
    panel.set_title(averaged if len(paths) > 2 else system.upper())
    if len(paths) == 1:
        curve_over(panel, rows, paths[0], metric, system, namer.path(paths[0]))
        return None
    across, up = (ordered(rows[path]) for path in paths[:2])
    places = [
        rows[path].map({value: place for place, value in enumerate(values)})
        for path, values in ((paths[1], up), (paths[0], across))
    ]
    cells = rows[metric].groupby(places).mean().unstack()
    panel.set(xlabel=axis_name(namer.path(paths[0])), ylabel=axis_name(namer.path(paths[1])))
    return style.heat_map(
        panel, cells, [setting_value(each) for each in across], [setting_value(each) for each in up]
    )
