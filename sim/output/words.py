"""How figures, grades and encounters are put to a reader."""

import re
from collections.abc import Callable, Hashable, Mapping
from typing import Any

import pandas as pd

from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, SITUATION, TABLE, TACTIC
from sim.fields.spellings import term
from sim.language import _, language, later, number, percent, percentage
from sim.output import meanings
from sim.output.answer import Cell, Figured, Graded
from sim.output.answer import rows_of as rows_of
from sim.scenario import GRADES, INTERVALS, STALEMATE

Row = Mapping[Hashable, Any]
Label = Callable[[str], str]

# A stat's change: the creature, and the stat.
RAISED = re.compile(r"(.+)\.v[12]\.(.+) \+1")
_STAT = re.compile(r"(.+)\.(?:v[12]\.|(?=(?:abilities|tags)$))(.+)")
_OF_AN_ABILITY = re.compile(r"abilities\.(.+?)\.((?:if\.|unless\.)?\w+)")
_BLOCK = re.compile(r"(.+)\.(v[12])")
_STEPPED = re.compile(r"(.+) \+([\d.]+)")
_SIGNS = {"+": "+", "-": "−", "*": "×"}  # of a change such as `hp*=1.5`
_HEAD_COUNT = re.compile(r"(?:fights\.[^.]+\.)?(?:party|allies|foes)\.(.+)")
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
    return Figured(amount(metric, value), value, f"({write(low, 1)}–{write(high, 1)})")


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
    return "" if value is None else term(str(value))


def value_cell(value: Any) -> Cell:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return Figured(setting_value(value), value) if is_number else setting_value(value)


def path_name(path: str) -> str:
    """A sweep path in the reader's language. Its creature's name stays as it is."""
    parts = path.split(".")
    if language() != "fr":
        return path
    if path[-1:] in _SIGNS:
        return path_name(path[:-1]) + path[-1]
    if parts[0] in ("party", "foes", "every_hero", "every_foe"):
        return ".".join([term(parts[0]), *(map(term, parts[1:]) if "_" in parts[0] else parts[1:])])
    start = max((index for index, part in enumerate(parts) if part in ("v1", "v2")), default=0)
    return ".".join([*parts[:start], *map(term, parts[start:])])


def assignment(path: str, value: object) -> str:
    return f"{path_name(path)}={setting_value(value)}"


def cross_table(
    frame: pd.DataFrame, down: str, across: str, cell: Callable[[Row], Cell]
) -> list[tuple[Any, list[Cell]]]:
    """For each value of `across`, the cells for each value of `down`, both in order of appearance."""
    cells = {(row[down], row[across]): cell(row) for row in rows_of(frame)}
    downs, acrosses = (dict.fromkeys(key[axis] for key in cells) for axis in (0, 1))
    return [(value, [cells.get((each, value), "") for each in downs]) for value in acrosses]


def side_counts(sides: Any, **names: object) -> dict[str, str]:
    """How many of the verdicts are each of those named."""
    return {name: number(int((sides == side).sum())) for name, side in names.items()}


def _spaced(keys: str) -> str:
    return " ".join(term(key).replace("_", " ") for key in keys.split("."))


def path_in_words(path: str, label: Label = str) -> str:
    """For a sentence. `label` gives a creature's name as the reader knows it."""
    if path[-1:] in _SIGNS:
        return f"{path_in_words(path[:-1], label)} ({_SIGNS[path[-1]]})"
    if path.startswith("sweep."):
        return _("the sweep of {path}", path=path_in_words(path.removeprefix("sweep."), label))
    if block := _BLOCK.fullmatch(path):
        return _("the {system} block of {name}", system=block[2].upper(), name=label(block[1]))
    if heads := _HEAD_COUNT.fullmatch(path):
        return _("the head count of {name}", name=_holder(heads[1], label))
    if stat := _STAT.fullmatch(path) or _OF_AN_ABILITY.fullmatch(path):
        return _("{stat} for {name}", stat=_spaced(stat[2]), name=_holder(stat[1], label))
    return _spaced(re.sub(r"^v[12]\.", "", path))


def _holder(name: str, label: Label) -> str:
    return _spaced(name) if name in ("every_hero", "every_foe") else label(name)


def value_in_words(path: str, value: object, label: Label = str) -> str:
    """A path at that value, as a noun phrase: "fighters down at 0 hit points", "3 × goblin"."""
    typed, shown = f"{path}={str(value).lower()}", setting_value(value)
    if path[-1:] in _SIGNS:
        return f"{path_in_words(path[:-1], label)} {_SIGNS[path[-1]]}{shown}"
    for key in (typed, typed.partition(".")[2], path):
        if key in meanings.SETTINGS:
            return _(meanings.SETTINGS[key], value=shown)
    if heads := _HEAD_COUNT.fullmatch(path):
        return several_of(value, label(heads[1]))
    if stat := _STAT.fullmatch(path) or _OF_AN_ABILITY.fullmatch(path):
        return _("{stat} for {name}", stat=f"{_spaced(stat[2])} {shown}", name=_holder(stat[1], label))
    return f"{path_in_words(path)} {shown.replace('_', ' ')}"


def several_of(count: object, name: str) -> str:
    """With no plural to get wrong, in either language."""
    return f"{count} × {name}"


def meaning(change: str, label: Label = str) -> str:
    """`v2.kills=wounds` or `ogre.v1.hp +1` in a designer's words, as a noun phrase."""
    if raised := RAISED.fullmatch(change):
        name, stat = raised.groups()
        words = meanings.RAISED_STATS.get(stat, later("+1 {stat} for {name}"))
        return _(words, name=label(name), stat=_spaced(stat))
    if stepped := _STEPPED.fullmatch(change):
        return value_in_words(f"{stepped[1]}+", float(stepped[2]) if "." in stepped[2] else stepped[2], label)
    path, _equals, value = change.rpartition("=")
    return value_in_words(path, {"true": True, "false": False}.get(value, value), label)
