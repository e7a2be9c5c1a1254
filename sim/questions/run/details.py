"""The views of a run that give several rows for each result."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pandas as pd

from sim.measuring.lethality import lethality_frame
from sim.measuring.results import Results
from sim.output.answer import rows_of
from sim.output.naming import Namer
from sim.output.steps import labelled
from sim.output.words import Row, bounded
from sim.scenario import Encounter

MOST_SENTENCES = 6


class Detail(NamedTuple):
    """The rows of one result."""

    encounter: Encounter  # as it is told of
    name: str  # as part of a sentence
    label: str  # whatever the system
    rows: Sequence[Row]


def details_of(results: Results, view: str) -> tuple[pd.DataFrame, list[Detail]]:
    places = range(len(results.encounters))
    frame = lethality_frame(results, places, view, _result=places)
    result = frame.pop("_result").to_numpy()
    frame = frame.assign(trials=results.trials[result], seed=results.runner.seed)
    namer = Namer(frame, results.encounters)
    by_result: list[list[Row]] = [[] for _place in places]
    for place, row in zip(result, rows_of(frame), strict=True):
        by_result[place].append(row)
    return frame, [
        Detail(labelled(encounter), namer(rows[0]), namer.label({**rows[0], "system": None}), rows)
        for encounter, rows in zip(results.encounters, by_result, strict=True)
    ]


def got_through(series: Detail) -> float:
    """The share of runs that win the last fight."""
    last = series.rows[-1]
    return float(round(last["runs"] * (last["win_rate"] or 0)) / last["trials"])


def leaders(rows: Iterable[Row], column: str) -> list[Row]:
    """The highest, then those that the trials cannot tell from it."""
    first, *others = sorted(rows, key=lambda row: -row[column])
    return [
        first,
        *(row for row in others if row[column] and bounded(row, column)[2] >= bounded(first, column)[1]),
    ]
