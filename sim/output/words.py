"""How figures, grades and encounters are put to a reader."""

import re
from collections.abc import Callable, Hashable, Mapping
from typing import Any

import pandas as pd

from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, SITUATION, TABLE, TACTIC
from sim.fields.spellings import term
from sim.language import _, language, later, number, percent, percentage
from sim.output.answer import Cell, Figured, Graded
from sim.output.answer import rows_of as rows_of
from sim.scenario import GRADES, INTERVALS, STALEMATE

Row = Mapping[Hashable, Any]
Label = Callable[[str], str]

METRIC_NAMES = {
    "win_rate": later("win rate"),
    "loss_rate": later("losses"),
    "draw_rate": later("draws"),
    "retreat_rate": later("retreats"),
    "timeout_rate": later("timeouts"),
    "rounds_mean": later("rounds"),
    "down_rate": later("members down"),
    "any_down_rate": later("anyone down"),
    "life_lost": later("life lost"),
    "sudden_rate": later("sudden fall"),
}
OUTCOME_NAMES = {
    "win": later("win"),
    "loss": later("loss"),
    "draw": later("draw"),
    "retreat": later("retreat"),
    "timeout": later("timeout"),
}
KIND_NAMES = {
    SITUATION: later("situation"),
    RULING: later("ruling"),
    OPTION: later("option"),
    TACTIC: later("tactic"),
    HOUSE_RULE: later("house rule"),
    TABLE: later("table"),
}


def metric_name(metric: str) -> str:
    return _(METRIC_NAMES[metric])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(name: object) -> str:
    return _("“{name}”", name=name)


def amount(metric: str, value: float) -> str:
    return number(value, 1) if metric == "rounds_mean" else percent(value)


def as_asked(metric: str, value: float) -> str:
    """A target or an expectation, with every decimal that the user gave it."""
    scaled = value if metric == "rounds_mean" else 100 * value
    decimals = len(f"{scaled:.9f}".rstrip("0").partition(".")[2])
    return number(value, decimals) if metric == "rounds_mean" else percent(value, decimals)


def span(low: str, high: str) -> str:
    return _("({low} to {high})", low=low, high=high)


def estimate(metric: str, value: float, low: float, high: float) -> Figured:
    write = number if metric == "rounds_mean" else percentage
    ends = write(low, 1), write(high, 1)
    # A dash before > or < would read as an arrow.
    return Figured(amount(metric, value), value, span(*ends) if ends[1][0] in "<>" else f"({'–'.join(ends)})")


def measured(row: Row, metric: str) -> Figured:
    """A metric of a result row, with its interval."""
    return estimate(metric, row[metric], *(row[bound] for bound in INTERVALS[metric]))


def bounded(row: Row, column: str) -> tuple[float, float, float]:
    """A figure of any other row, and the ends of its interval."""
    stem = column.removesuffix("_rate")
    return row[column], row[f"{stem}_low"], row[f"{stem}_high"]


def share_cell(row: Row, column: str) -> Cell:
    return "" if row[column] is None else estimate(column, *bounded(row, column))


def gap(metric: str, difference: float, low: float, high: float, *, signed: bool = True) -> Figured:
    """A difference: in rounds, or in percentage points."""
    scale, decimals = (1, 2) if metric == "rounds_mean" else (100, 1)
    while low < high and round(scale * low, decimals) == round(scale * high, decimals):
        decimals += 1  # or the interval would read as a certainty
    ours, *ends = (number(scale * each, decimals, signed=signed) for each in (difference, low, high))
    return Figured(ours, difference, span(*ends))


def gap_in_words(metric: str, difference: float, low: float, high: float, *, signed: bool = True) -> str:
    text, _value, interval = gap(metric, difference, low, high, signed=signed)
    if metric == "rounds_mean":
        return _("{difference} rounds {interval}", difference=text, interval=interval)
    return _("{difference} points {interval}", difference=text, interval=interval)


def count(value: float, decimals: int = 0) -> Figured:
    return Figured(number(value, decimals), value)


def share(value: float, decimals: int = 1) -> Figured:
    return Figured(percent(value, decimals), value)


def grade(name: str) -> Graded:
    return Graded(term(name), (*GRADES, STALEMATE).index(name), name)


def several_of(count: object, name: str) -> str:
    """With no plural to get wrong, in either language."""
    return f"{count} × {name}"


def grade_counts(grades: "pd.Series[str]") -> str:
    counts = grades.value_counts()
    names = (name for name in (*GRADES, STALEMATE) if name in counts)
    return ", ".join(several_of(number(counts[name]), term(name)) for name in names)


def setting_value(value: object) -> str:
    if isinstance(value, bool):
        return _("true") if value else _("false")
    if isinstance(value, float):
        return f"{value:g}".replace(".", ",") if language() == "fr" else f"{value:g}"
    if isinstance(value, str) and value.startswith(("{", "[")):  # a side, a block or a list
        return re.sub(r"[^{}\[\]:, ][^{}\[\]:,]*", lambda word: term(word[0]), value)
    return "" if value is None else "..".join(map(term, str(value).split("..")))


def value_cell(value: Any) -> Cell:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return Figured(setting_value(value), value) if is_number else setting_value(value)


def cross_table(
    frame: pd.DataFrame, down: str, across: str, cell: Callable[[Row], Cell]
) -> list[tuple[Any, list[Cell]]]:
    """For each value of `across`, the cells for each value of `down`, both in order of appearance."""
    cells = {(row[down], row[across]): cell(row) for row in rows_of(frame)}
    downs, acrosses = (dict.fromkeys(key[axis] for key in cells) for axis in (0, 1))
    return [(value, [cells.get((each, value), "") for each in downs]) for value in acrosses]
