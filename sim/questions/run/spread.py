"""How single fights spread over the grades, which the mean that gives an encounter its grade hides."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sim.fields.spellings import term
from sim.lanes.arrays import Array
from sim.language import _, listing, percent
from sim.measuring.results import Results
from sim.output import words
from sim.output.answer import Answer, Chart, Table, rows_of
from sim.output.naming import Namer
from sim.output.words import Row
from sim.questions.run.details import details_of
from sim.scenario import GRADES, STALEMATE

# A fight is a gamble where this share of its single fights land two grades or more from its own.
_GAMBLE = 0.2


def present(results: Results) -> Answer:
    frame, _details = details_of(results, "spread")
    shares, table = frame["share"].to_numpy().reshape(-1, len(GRADES)), results.table()
    namer, rows = Namer(table, results.encounters), rows_of(table)

    def tables() -> list[Table]:
        columns = [*namer.columns(rows), (_("Grade"), [words.grade(row["grade"]) for row in rows])]
        for grade, own in zip(GRADES, shares.T, strict=True):
            columns.append((words.capitalised(term(grade)), [words.share(each, 0) for each in own]))
        return [Table(columns, _("The share of single fights that fall in each grade."))]

    def chart() -> Chart:
        from sim.questions.run.detail_charts import spread_bars

        return spread_bars(shares, list(map(namer.label, rows)), table["life_lost"].to_numpy())

    own = results.grade_places(table["life_lost"].to_numpy())
    method = _("A fight is a gamble where one single fight in five lands two grades or more from its own.")
    return Answer(frame, _("The spread"), tables, _gambles(shares, own, rows, namer), [method], chart)


def _gambles(shares: Array, own: Array, rows: Sequence[Row], namer: Namer) -> list[str]:
    far = (shares * (np.abs(np.arange(len(GRADES)) - own[:, None]) >= 2)).sum(axis=1)
    # A stalemate's fights are cut short, so their life lost grades nothing.
    wildest = pd.Series(far)[[row["grade"] != STALEMATE for row in rows]].sort_values(
        ascending=False, kind="stable"
    )
    if wildest.empty:
        return []
    first = wildest.index[0]
    gambles = [namer(rows[place]) for place in wildest.index[wildest.round(2) >= _GAMBLE]]
    example = _(
        "{name} is {grade} on average, and so in {same} of single fights; {far} land two grades or "
        "more away.",
        name=namer(rows[first]),
        grade=term(GRADES[own[first]]),
        same=percent(shares[first, own[first]], 0),
        far=percent(far[first], 0),
    )
    named = (
        _("These fights are a gamble: {names}.", names=listing(gambles))
        if gambles
        else _("No fight is a gamble.")
    )
    return [named, example]
