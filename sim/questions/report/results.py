"""The report's sections on the encounters themselves, and on their sweeps."""

from collections.abc import Iterator, Sequence
from functools import partial

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, listing, number, percent
from sim.measuring.results import STALEMATE_ABOVE
from sim.output.answer import Table
from sim.questions.report.section import Section
from sim.questions.run import chart as charts
from sim.questions.run.tell import result_table
from sim.questions.shared import words
from sim.questions.shared.words import Namer, rows_of
from sim.questions.verify import tell as verify
from sim.scenario import GRADES, STALEMATE

_MOST_SWEEPS_DRAWN = 8
_MOST_SWEEP_TABLES = 12


def _graded(frame: pd.DataFrame, grade: str, swept: Sequence[str] = ()) -> tuple[str, str] | None:
    """How many rows have that grade, and the most telling of them."""
    rows = frame[frame["grade"] == grade].sort_values(
        "life_lost", ascending=grade == "trivial", kind="stable"
    )
    return (
        (number(len(rows)), listing(map(Namer(frame, swept), rows_of(rows)), most=5)) if len(rows) else None
    )


def _grade_findings(frame: pd.DataFrame) -> Iterator[str]:
    total = number(len(frame))
    if deadly := _graded(frame, "deadly"):
        yield _(
            "Deadly: {count} of {total} results, led by {names}.",
            count=deadly[0],
            total=total,
            names=deadly[1],
        )
    if trivial := _graded(frame, "trivial"):
        yield _(
            "Trivial: {count} of {total} results, led by {names}.",
            count=trivial[0],
            total=total,
            names=trivial[1],
        )
    if stalemates := _graded(frame, STALEMATE):
        yield _("Stalemates: {names}.", names=stalemates[1])
    if not (deadly or trivial or stalemates):
        yield _("No encounter is deadly, trivial or a stalemate.")


def _grade_counts(frame: pd.DataFrame) -> str:
    counts = frame["grade"].value_counts()
    return ", ".join(
        f"{term(grade)} {number(counts[grade])}" for grade in (*GRADES, STALEMATE) if grade in counts
    )


def encounters_section(
    frame: pd.DataFrame, checks: pd.DataFrame, swept: Sequence[str], cuts: Sequence[float], trials: int
) -> Section:
    """`frame` holds the encounters that have no sweep, and `checks` every expectation."""
    section = Section("encounters", _("Encounters"), trials=trials)
    findings: list[str] = []
    headlines: list[str] = []
    tables, data = [], {}
    if len(frame):
        findings += [
            _("{system}: {counts}.", system=str(system).upper(), counts=_grade_counts(rows))
            for system, rows in frame.groupby("system")
        ]
        headlines += _grade_findings(frame)
        tables.append(result_table(frame, (), _("Every encounter, with its grade and 95% intervals.")))
        section.charts, data["encounters"] = [partial(charts.overview, frame, ())], frame
    if len(checks):
        verdicts = list(verify.findings(checks, swept))
        findings += verdicts
        headlines.append(" ".join(verdicts))
        tables.append(verify.checks_table(checks, swept, _("Expectations.")))
        data["expectations"] = checks
    ends = ", ".join(
        _("{grade} under {cut}", grade=term(grade), cut=percent(cut, 0))
        for grade, cut in zip(GRADES, cuts, strict=False)
    )
    section.notes = [
        _(
            "Grades go by the share of its life that the party loses: {ends}, and deadly above. Where over "
            "{share} of "
            "fights time out, it is a stalemate. These cut points are a convention, which a file can change.",
            ends=ends,
            share=percent(STALEMATE_ABOVE, 0),
        )
    ]
    section.findings, section.headlines, section.tables, section.data = findings, headlines, tables, data
    return section


def _sweep_tables(rows: pd.DataFrame, swept: Sequence[str], namer: Namer) -> Iterator[Table]:
    """One for each system if they sweep different paths. The caption stands for the first column."""
    by_system = [part for _system, part in rows.groupby("system")]
    alike = len({tuple(Namer(part, swept).swept) for part in by_system}) == 1
    for part in [rows] if alike else by_system:
        name = words.quoted(namer.encounter(rows_of(part.head(1))[0]))
        yield Table(result_table(part, swept).columns[1:], name)


def sweeps_section(frame: pd.DataFrame, swept: Sequence[str], trials: int) -> Section:
    namer = Namer(frame)
    sweeps = [rows for _key, rows in frame.groupby(["file", "encounter"], sort=False)]
    drawn = sorted((rows for rows in sweeps if charts.varied_paths(rows, swept)), key=len, reverse=True)
    findings = [
        _(
            "{name}, {count} results: the win rate runs from {low} to {high}. Grades: {counts}.",
            name=words.quoted(namer.encounter(rows_of(rows.head(1))[0])),
            count=number(len(rows)),
            low=percent(rows["win_rate"].min()),
            high=percent(rows["win_rate"].max()),
            counts=_grade_counts(rows),
        )
        for rows in sweeps[:_MOST_SWEEP_TABLES]
    ]
    tables = [result_table(frame, swept, _("Every encounter, with its grade and 95% intervals."))]
    if len(sweeps) <= _MOST_SWEEP_TABLES:
        tables = [table for rows in sweeps for table in _sweep_tables(rows, swept, namer)]
    notes = [
        _(
            "Only the {shown} largest of the {count} sweeps are drawn.",
            shown=_MOST_SWEEPS_DRAWN,
            count=number(len(drawn)),
        )
    ]
    return Section(
        "sweeps",
        _("Sweeps"),
        findings,
        [partial(charts.sweep, rows, swept) for rows in drawn[:_MOST_SWEEPS_DRAWN]]
        or [partial(charts.overview, frame, swept)],
        tables,
        notes if len(drawn) > _MOST_SWEEPS_DRAWN else [],
        {"sweeps": frame},
        [
            _(
                "Across the sweeps' {count} results: {counts}.",
                count=number(len(frame)),
                counts=_grade_counts(frame),
            )
        ],
        trials,
    )
