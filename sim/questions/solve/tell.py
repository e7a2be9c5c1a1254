"""The value that meets a target."""

from collections.abc import Iterator, Sequence

from sim.language import _, number
from sim.measuring.results import swept_paths
from sim.output.answer import Answer, Cell, Chart, Table
from sim.questions.shared import words
from sim.questions.shared.method import rulings_notes
from sim.questions.shared.words import (
    Namer,
    Row,
    amount,
    capitalised,
    metric_name,
    path_name,
    rows_of,
    setting_value,
)
from sim.questions.solve.compute import CAP_FACTOR, Question, Solution, has_order
from sim.running.runner import Runner

_MOST_SENTENCES = 20


def present(solution: Solution, questions: Sequence[Question], path: str, runner: Runner) -> Answer:
    frame, encounters = solution.answers, [question.encounter for question in questions]
    rows, namer = rows_of(frame), Namer(frame, swept_paths(encounters))
    metric, target = rows[0]["metric"], rows[0]["target"]

    def neighbour(row: Row, side: str) -> Cell:
        if row[f"{side}_value"] is None:
            return ""
        figure = words.estimate(metric, *(row[f"{side}_{name}"] for name in ("achieved", "low", "high")))
        return figure._replace(text=f"{setting_value(row[f'{side}_value'])} → {figure.text}")

    def tables() -> list[Table]:
        achieved = [words.estimate(metric, row["achieved"], row["low"], row["high"]) for row in rows]
        columns = [
            *namer.columns(rows),
            (path_name(path), [words.value_cell(row["value"]) for row in rows]),
            (capitalised(metric_name(metric)), achieved),
            (_("Grade"), [words.grade(row["grade"]) for row in rows]),
            (_("Just before"), [neighbour(row, "previous") for row in rows]),
            (_("Just after"), [neighbour(row, "next") for row in rows]),
        ]
        return [Table(columns)]

    def chart() -> Chart:
        from sim.questions.solve.chart import solve_curves

        return solve_curves(frame, solution.curves, [namer.label(row) for row in rows], path)

    findings = [sentence for row in rows for sentence in _caveats(row, namer(row))]
    if len(findings) > _MOST_SENTENCES:
        findings[_MOST_SENTENCES:] = [_("{count} more", count=number(len(findings) - _MOST_SENTENCES))]
    method = _(
        "{trials} fights for each candidate, and up to {cap} for close calls; seed {seed}. Brackets hold 95% "
        "intervals, widened for the repeated looks.",
        trials=number(runner.trials),
        cap=number(runner.trials * CAP_FACTOR),
        seed=runner.seed,
    )
    title = _(
        "Closest to {target} for {metric}", metric=metric_name(metric), target=words.as_asked(metric, target)
    )
    return Answer(frame, title, tables, findings, [method, *rulings_notes(encounters)], chart)


def _caveats(row: Row, name: str) -> Iterator[str]:
    metric, value = row["metric"], setting_value(row["value"])
    achieved = amount(metric, row["achieved"])
    if not row["bracketed"]:
        yield _(
            "{name}: the target is out of reach in this range. The closest is {achieved}, at {value}.",
            name=name,
            achieved=achieved,
            value=value,
        )
    elif has_order([row["value"]]) and not row["low"] <= row["target"] <= row["high"]:
        for side in ("previous", "next"):
            other, low, high = (row[f"{side}_{name}"] for name in ("achieved", "low", "high"))
            if other is not None and min(high, row["high"]) < row["target"] < max(low, row["low"]):
                yield _(
                    "{name}: the target falls between {value} ({achieved}) and {other} ({other_achieved}).",
                    name=name,
                    value=value,
                    achieved=achieved,
                    other=setting_value(row[f"{side}_value"]),
                    other_achieved=amount(metric, other),
                )
    if not row["decided"]:
        yield _(
            "{name}: {trials} fights cannot tell whether {value} or {rival} is closer.",
            name=name,
            trials=number(row["trials"]),
            value=value,
            rival=setting_value(row["rival"]),
        )
    if not row["monotonic"]:
        yield _("{name}: the curve is not monotonic, so values far apart may fit as well.", name=name)
    if row["stalemate"]:
        yield _(
            "{name}: at {value} the fight is a stalemate, so its figures depend on max_rounds.",
            name=name,
            value=value,
        )
