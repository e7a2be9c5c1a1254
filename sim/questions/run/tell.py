"""The result table."""

from collections.abc import Sequence

import pandas as pd

from sim.language import _, listing, number
from sim.output import words
from sim.output.answer import Answer, Chart, Table
from sim.output.method import trials_note
from sim.output.words import Namer, capitalised, measured, metric_name, rows_of
from sim.running.runner import Runner


def result_table(frame: pd.DataFrame, swept: Sequence[str], caption: str = "") -> Table:
    rows = rows_of(frame)
    columns = Namer(frame, swept).columns(rows)
    columns.append((_("Grade"), [words.grade(row["grade"]) for row in rows]))
    for metric in ("win_rate", "any_down_rate", "life_lost"):
        columns.append((capitalised(metric_name(metric)), [measured(row, metric) for row in rows]))
    columns.append(
        (capitalised(metric_name("rounds_mean")), [words.count(row["rounds_mean"], 1) for row in rows])
    )
    for metric in ("draw_rate", "retreat_rate", "timeout_rate"):
        if frame[metric].max() >= 0.0005:
            cells = [words.share(row[metric]) if row[metric] else "" for row in rows]
            columns.append((capitalised(metric_name(metric)), cells))
    if frame["trials"].nunique() > 1:
        columns.append((_("Fights"), [words.count(row["trials"]) for row in rows]))
    return Table(columns, caption)


def present(frame: pd.DataFrame, swept: Sequence[str], runner: Runner, precision: float | None) -> Answer:
    def chart() -> Chart:
        from sim.questions.run import chart as results

        return results.overview(frame, swept)

    findings, method = [], [trials_note(runner)]
    if precision is not None:
        method = [
            _(
                "Each encounter ran until its win rate was known within {precision}, with seed {seed}. "
                "Brackets hold 95% intervals.",
                precision=words.as_asked("win_rate", precision),
                seed=runner.seed,
            )
        ]
        if short := rows_of(frame[~frame["precision_met"]]):
            findings.append(
                _(
                    "The cap of {cap} trials was hit before that precision for {names}: raise it with "
                    "--trials.",
                    cap=number(runner.trials),
                    names=listing(map(Namer(frame, swept), short)),
                )
            )
    return Answer(frame, _("Results"), lambda: [result_table(frame, swept)], findings, method, chart)
