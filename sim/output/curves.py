"""A metric of result rows, drawn against the values of a path."""

from typing import Any

import pandas as pd

from sim.measuring.results import has_order
from sim.output import style
from sim.output.words import capitalised, metric_name, setting_value
from sim.scenario import INTERVALS
from sim.systems.registry import SYSTEMS


def series_of(system: str) -> int:
    return list(SYSTEMS).index(system)


def with_interval(rows: pd.DataFrame, metric: str) -> tuple[Any, Any, Any]:
    low, high = INTERVALS[metric]
    return rows[metric], rows[low], rows[high]


def axis_name(words: str) -> str:
    return style.label(capitalised(words), 36)


def ordered(values: "pd.Series[Any]") -> list[Any]:
    distinct = values.drop_duplicates().tolist()
    return sorted(distinct) if has_order(distinct) else distinct


def curve_over(
    panel: Any, rows: pd.DataFrame, path: str, metric: str, system: str, title: str
) -> "pd.Series[Any]":
    """A metric against the values of a path. Returns each row's place along the axis."""
    values = ordered(rows[path])
    if numeric := has_order(values):
        rows = rows.sort_values(path)
        places = rows[path]
        style.in_numbers(panel.xaxis, whole=all(type(each) is int for each in values))
    else:
        places = rows[path].map(values.index)
        style.named_ticks(panel.xaxis, [setting_value(each) for each in values])
        panel.tick_params(axis="x", labelrotation=30 if len(values) > 3 else 0)
        panel.set_xlim(-0.5, len(values) - 0.5)
    draw = style.curve if numeric else style.points
    draw(panel, places, *with_interval(rows, metric), series=series_of(system), name=system.upper())
    panel.set(xlabel=axis_name(title), ylabel=capitalised(metric_name(metric)))
    if metric == "rounds_mean":
        style.in_numbers(panel.yaxis)
    else:
        style.share_axis(panel, panel.get_ylabel())
    return places
