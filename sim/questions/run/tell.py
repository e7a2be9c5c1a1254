"""The result table, and the grades that it gives."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import pandas as pd

from sim.fields.spellings import term
from sim.language import _, clauses, listing, number, percent
from sim.measuring.results import STALEMATE_ABOVE
from sim.output import words
from sim.output.answer import Answer, Chart, Table
from sim.output.cautions import cautions_of, stalemate_note
from sim.output.method import basis_of, counting_notes
from sim.output.naming import Namer
from sim.output.words import capitalised, measured, metric_name, rows_of
from sim.questions.run.sweeps import turning_points
from sim.running.runner import Runner
from sim.scenario import GRADES, INTERVALS, STALEMATE, Encounter

_SHOWN = ("win_rate", "any_down_rate", "life_lost")
# Past this, the rows of sweeps are a detail, and their turning points stand for them.
_MOST_SWEPT_ROWS = 24
_MOST_SWEEPS_TOLD, _MOST_SWEEPS_DRAWN = 6, 8


def present(
    frame: pd.DataFrame, encounters: Sequence[Encounter], runner: Runner, precision: float | None
) -> Answer:
    namer = Namer(frame, encounters)

    def chart(rows: pd.DataFrame = frame) -> Chart:
        from sim.questions.run.chart import overview

        return overview(rows, Namer(rows, encounters))

    is_swept = np.array([bool(each.point) for each in encounters])
    shown = frame if is_swept.sum() <= _MOST_SWEPT_ROWS else frame[~is_swept]
    turns = turning_points(frame[is_swept], namer)
    sweeps = sorted(
        (rows for _key, rows in frame[is_swept].groupby(["file", "encounter"])), key=len, reverse=True
    )
    basis = basis_of(encounters, runner)
    if precision:
        basis[0] = _(
            "Each encounter ran until its win rate was known within {precision}, with seed {seed}.",
            precision=words.as_asked("win_rate", precision),
            seed=runner.seed,
        )
    return Answer(
        frame,
        _("Results"),
        lambda: [_table(shown, encounters)] if len(shown) else [],
        [*_grades(frame[~is_swept]), *turns[:_MOST_SWEEPS_TOLD]],
        [_grades_note(encounters[0]), *counting_notes(encounters)],
        chart,
        cautions=[*_cautions(frame, namer, runner), *cautions_of(encounters)],
        basis=basis,
        more=turns[_MOST_SWEEPS_TOLD:],
        more_tables=lambda: [_table(frame, encounters, intervals=True)],
        more_charts=[partial(chart, rows) for rows in sweeps[:_MOST_SWEEPS_DRAWN]],
    )


def _table(frame: pd.DataFrame, encounters: Sequence[Encounter], *, intervals: bool = False) -> Table:
    rows = rows_of(frame)
    columns = Namer(frame, encounters).columns(rows)
    columns.append((_("Grade"), [words.grade(row["grade"]) for row in rows]))
    for metric in _SHOWN:
        cells = [measured(row, metric) if intervals else words.share(row[metric]) for row in rows]
        columns.append((capitalised(metric_name(metric)), cells))
    columns.append(
        (capitalised(metric_name("rounds_mean")), [words.count(row["rounds_mean"], 1) for row in rows])
    )
    for metric in ("draw_rate", "retreat_rate", "timeout_rate"):
        if frame[metric].max() >= (0.0005 if intervals else 0.01):
            shares = [words.share(row[metric]) if row[metric] else "" for row in rows]
            columns.append((capitalised(metric_name(metric)), shares))
    if frame["trials"].nunique() > 1:
        columns.append((_("Fights"), [words.count(row["trials"]) for row in rows]))
    if intervals:
        return Table(columns, _("Every result, with its 95% intervals."))
    margin = max((frame[end] - frame[each]).abs().max() for each in _SHOWN for end in INTERVALS[each])
    points = number(np.ceil(1000 * margin) / 10, 1)
    return Table(columns, _("Each percentage is known to within {margin} points.", margin=points))


def _grades(frame: pd.DataFrame) -> Iterator[str]:
    if len(frame[["file", "encounter"]].drop_duplicates()) == 1:
        grades = (
            _("{grade} in {system}", grade=term(str(grade)), system=listing(rows["system"].str.upper()))
            for grade, rows in frame.groupby("grade", sort=False)
        )
        name = words.quoted(frame["encounter"].iloc[0])
        yield _("The grade of {name} is {grades}.", name=name, grades=listing(grades))
    elif len(frame):
        systems = (
            _("in {system}, {counts}", system=str(system).upper(), counts=words.grade_counts(rows["grade"]))
            for system, rows in frame.groupby("system")
        )
        yield _("Encounters by grade: {systems}.", systems=clauses(systems))


def _cautions(frame: pd.DataFrame, namer: Namer, runner: Runner) -> Iterator[str]:
    if stalled := rows_of(frame[frame["grade"] == STALEMATE]):
        yield stalemate_note(map(namer, stalled))
    if "precision_met" in frame and (short := rows_of(frame[~frame["precision_met"]])):
        yield _(
            "The cap of {cap} trials was hit before that precision for {names}: raise it with --trials.",
            cap=number(runner.trials),
            names=listing(map(namer, short)),
        )


def _grades_note(encounter: Encounter) -> str:
    ends = ", ".join(
        _("{grade} under {cut}", grade=term(grade), cut=percent(cut, 0))
        for grade, cut in zip(GRADES, encounter.cuts, strict=False)
    )
    return _(
        "Grades go by the share of its life that the party loses: {ends}, and deadly above. Where over "
        "{share} of fights time out, it is a stalemate. These cut points are a convention, which a file can "
        "change.",
        ends=ends,
        share=percent(STALEMATE_ABOVE, 0),
    )
