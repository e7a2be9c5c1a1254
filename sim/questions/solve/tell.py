"""The value that meets a target."""

from collections.abc import Iterator, Sequence
from functools import partial

from sim.arena.search import CAP_FACTOR
from sim.grouping import grouped
from sim.language import _, clauses, later, listing, number
from sim.output import path_words, words
from sim.output.answer import Answer, Cell, Chart, Table
from sim.output.cautions import idle_notes, idle_overrides, why_idle
from sim.output.method import basis_of, counting_notes
from sim.output.naming import Namer
from sim.output.words import Row, capitalised, metric_name, rows_of, setting_value
from sim.questions.solve.compute import Solution
from sim.running.runner import Runner

_MOST_FINDINGS, _MOST_NAMED = 2, 4
# Past this many rows, intervals are a detail: each may take a line of its own.
_MOST_WITH_INTERVALS = 6
# What to say of the rows where a column has that value.
_CAUTIONS = {
    ("bracketed", False): later("No value in this range reaches the target in {names}."),
    ("stalemate", True): later("The closest fight is a stalemate in {names}, so the round limit decides it."),
    ("monotonic", False): later(
        "The figure both rises and falls in {names}: a distant value may fit as well."
    ),
}


def present(solution: Solution, runner: Runner) -> Answer:
    frame, ranges = solution.answers, solution.ranges
    encounters = [each.encounter for each in ranges]
    tried = [candidate for each in ranges for candidate in each.candidates]
    rows, namer = rows_of(frame), Namer(frame, encounters)
    path, metric = ranges[0].target.path, rows[0]["metric"]
    goal = _("{value} {metric}", metric=metric_name(metric), value=words.as_asked(metric, rows[0]["target"]))
    varied = capitalised(path_words.path_in_words(path, namer.creature))

    def finding(systems: Sequence[Row]) -> str:
        choices = (
            _(
                "{choice} in {system} ({achieved})",
                choice=path_words.value_in_words(path, row["value"], namer.creature),
                system=row["system"].upper(),
                achieved=words.amount(metric, row["achieved"]),
            )
            for row in systems
        )
        name = namer({**systems[0], "system": None})
        return _(
            "In {name}, for {goal}, the closest is {choices}.", name=name, goal=goal, choices=clauses(choices)
        )

    def chart() -> Chart:
        from sim.questions.solve.chart import solve_curves

        return solve_curves(solution, [namer.label(row) for row in rows], varied)

    idle = [why_idle((each.candidates[0], other) for other in each.candidates) for each in ranges]
    findings = map(finding, grouped(rows, lambda row: namer({**row, "system": None}))[:_MOST_FINDINGS])
    method = _(
        "Close calls get up to {cap} fights, and intervals are widened for those looks.",
        cap=number(runner.trials * CAP_FACTOR),
    )
    is_long = len(rows) > _MOST_WITH_INTERVALS
    return Answer(
        frame,
        _("Aiming for {goal}", goal=goal),
        partial(_tables, rows, namer, varied, intervals=not is_long),
        list(findings),
        [method, *counting_notes(encounters)],
        chart,
        cautions=[
            *idle_notes(path, zip(encounters, idle, strict=True)),
            *_cautions(rows, namer),
            *idle_overrides(tried),
        ],
        basis=basis_of(encounters, runner),
        more_tables=partial(_tables, rows, namer, varied, intervals=True) if is_long else list,
    )


def _tables(rows: Sequence[Row], namer: Namer, varied: str, *, intervals: bool) -> list[Table]:
    metric = rows[0]["metric"]

    def neighbour(row: Row, side: str) -> Cell:
        if (value := row[f"{side}_value"]) is None:
            return ""
        return f"{setting_value(value)} → {words.amount(metric, row[f'{side}_achieved'])}"

    achieved = [words.estimate(metric, row["achieved"], row["low"], row["high"]) for row in rows]
    columns = [
        *namer.columns(rows),
        (_("Value"), [words.value_cell(row["value"]) for row in rows]),
        (
            capitalised(metric_name(metric)),
            [each if intervals else each._replace(interval="") for each in achieved],
        ),
        (_("Grade"), [words.grade(row["grade"]) for row in rows]),
        (_("Just before"), [neighbour(row, "previous") for row in rows]),
        (_("Just after"), [neighbour(row, "next") for row in rows]),
    ]
    return [Table(columns, varied)]


def _cautions(rows: Sequence[Row], namer: Namer) -> Iterator[str]:
    for (column, value), sentence in _CAUTIONS.items():
        if names := [namer(row) for row in rows if row[column] == value]:
            yield _(sentence, names=listing(names, _MOST_NAMED))
    ties = [
        _("{value} in {name}", value=setting_value(row["rival"]), name=namer(row))
        for row in rows
        if not row["decided"]
    ]
    if ties:
        yield _("Another value comes as close, within noise: {values}.", values=listing(ties, _MOST_NAMED))
