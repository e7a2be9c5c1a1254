"""The value that meets a target."""

from collections.abc import Iterator, Sequence

from sim.language import _, number
from sim.measuring.results import swept_paths
from sim.output import words
from sim.output.answer import Answer, Cell, Chart, Table, cell_text
from sim.output.cautions import idle_notes, why_idle
from sim.output.method import counting_notes, rulings_notes
from sim.output.words import (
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


def present(
    solution: Solution, questions: Sequence[Question], path: str, runner: Runner, cautions: Sequence[str]
) -> Answer:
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

    idle = [why_idle((each.candidates[0], other) for other in each.candidates) for each in questions]
    findings = [" ".join(_told(row, namer(row), path)) for row in rows]
    findings = [*idle_notes(path, zip(encounters, idle, strict=True)), *list(findings), *cautions]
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
    return Answer(
        frame,
        title,
        tables,
        findings,
        [method, *counting_notes(encounters), *rulings_notes(encounters)],
        chart,
    )


def _told(row: Row, name: str, path: str) -> Iterator[str]:
    """The answer, then whatever qualifies it."""
    metric, value = row["metric"], setting_value(row["value"])
    facts = {
        "name": name,
        "choice": words.assignment(path, row["value"]),
        "metric": metric_name(metric),
        "achieved": cell_text(words.estimate(metric, row["achieved"], row["low"], row["high"])),
    }
    if row["bracketed"]:
        yield _("{name}: {choice} comes closest, with {metric} at {achieved}.", **facts)
    else:
        yield _(
            "{name}: the target is out of reach in this range. {choice} comes closest, with {metric} at "
            "{achieved}.",
            **facts,
        )
    for side in ("previous", "next") if has_order([row["value"]]) else ():
        other, low, high = (row[f"{side}_{name}"] for name in ("achieved", "low", "high"))
        if other is not None and min(high, row["high"]) < row["target"] < max(low, row["low"]):
            yield _(
                "The target falls between it and {other}, which gives {achieved}.",
                other=setting_value(row[f"{side}_value"]),
                achieved=amount(metric, other),
            )
    if not row["decided"]:
        yield _(
            "{trials} fights cannot tell whether {value} or {rival} is closer.",
            trials=number(row["trials"]),
            value=value,
            rival=setting_value(row["rival"]),
        )
    if not row["monotonic"]:
        yield _("The curve is not monotonic: it both rises and falls, so a distant value may fit as well.")
    if row["stalemate"]:
        yield _("That fight is a stalemate, so its figures depend on max_rounds.")
