"""The report's sections on the encounters themselves, and on their sweeps."""

from collections.abc import Iterator, Sequence
from functools import partial

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, number, percent
from sim.measuring.results import STALEMATE_ABOVE, swept_paths
from sim.output import words
from sim.output.answer import Table
from sim.output.method import counting_notes
from sim.output.words import Namer, rows_of
from sim.questions.report.balance import Balance, grade_counts
from sim.questions.report.cast import Cast
from sim.questions.report.measured import Measured
from sim.questions.report.section import Section
from sim.questions.run import chart as charts
from sim.questions.run.tell import result_table
from sim.questions.sensitivity import tell as sensitivity
from sim.questions.verify import tell as verify
from sim.scenario import GRADES, Encounter

_MOST_SWEEPS_DRAWN = 8
_MOST_SWEEP_TABLES = 12


def _grades_note(encounter: Encounter) -> str:
    ends = ", ".join(
        _("{grade} under {cut}", grade=term(grade), cut=percent(cut, 0))
        for grade, cut in zip(GRADES, encounter.template.validator.grades.cuts, strict=False)
    )
    return _(
        "Grades go by the share of its life that the party loses: {ends}, and deadly above. Where over "
        "{share} of fights time out, it is a stalemate. These cut points are a convention, which a file can "
        "change.",
        ends=ends,
        share=percent(STALEMATE_ABOVE, 0),
    )


def encounters_section(
    plain: Sequence[Encounter], measured: Measured, swept: Sequence[str], cast: Cast
) -> Section:
    """`plain` have no sweep. `swept` are the paths of those that have one, and expect something."""
    balance, checks = Balance(plain, measured, swept), measured.checks
    advice, suggested = balance.suggestions()
    findings = [_grades_note(next(iter(measured.rows)))]
    section = Section("encounters", _("Encounters"), trials=measured.runner.trials)
    tables, data = [], {}
    if plain:
        data["encounters"] = frame = measured.frame(plain)
        roster, data["encounters-sides"] = cast.roster(plain, frame)
        findings += [
            _("Grades in {system}: {counts}.", system=str(system).upper(), counts=grade_counts(rows))
            for system, rows in frame.groupby("system")
        ]
        section.first_tables, section.charts = [roster], [partial(charts.overview, frame, ())]
        tables.append(result_table(frame, (), _("Every encounter, with its grade and 95% intervals.")))
    if advice.length:
        section.first_tables, data["encounters-suggestions"] = [*section.first_tables, advice], suggested
    if len(checks):
        findings += verify.findings(checks, swept)
        tables.append(verify.checks_table(checks, swept, _("Expectations.")))
        data["expectations"] = checks
    section.notes, section.headlines = counting_notes(plain), list(balance.findings())
    section.findings, section.tables, section.data = findings, tables, data
    return section


def effects_table(frame: pd.DataFrame, encounters: Sequence[Encounter], most: int) -> Table:
    """With what each change means, before its key."""
    columns, caption = sensitivity.effects_table(frame, most)
    label = sensitivity.labels(encounters).__getitem__
    meanings = [words.meaning(change, label) for change in frame["change"].head(most)]
    place = [header for header, _cells in columns].index(_("Change"))
    named = [(_("Change"), meanings), (_("Key"), columns[place][1])]
    measure = _(
        "The effect of each change ({metric}), in points.", metric=words.metric_name(frame["metric"][0])
    )
    return Table([*columns[:place], *named, *columns[place + 1 :]], f"{measure} {caption}".strip())


def _sweep_tables(rows: pd.DataFrame, swept: Sequence[str], namer: Namer) -> Iterator[Table]:
    """One for each system if they sweep different paths. The caption stands for the first column."""
    by_system = [part for _system, part in rows.groupby("system")]
    alike = len({tuple(Namer(part, swept).swept) for part in by_system}) == 1
    for part in [rows] if alike else by_system:
        name = words.quoted(namer.encounter(rows_of(part.head(1))[0]))
        yield Table(result_table(part, swept).columns[1:], name)


def sweeps_section(points: Sequence[Encounter], frame: pd.DataFrame, cast: Cast, trials: int) -> Section:
    namer, swept = Namer(frame), swept_paths(points)
    roster, sides = cast.roster(points, frame)
    sweeps = [rows for _key, rows in frame.groupby(["file", "encounter"], sort=False)]
    drawn = sorted((rows for rows in sweeps if charts.varied_paths(rows, swept)), key=len, reverse=True)
    findings = [
        _(
            "{name}, {count} results: the win rate runs from {low} to {high}. Grades: {counts}.",
            name=words.quoted(namer.encounter(rows_of(rows.head(1))[0])),
            count=number(len(rows)),
            low=percent(rows["win_rate"].min()),
            high=percent(rows["win_rate"].max()),
            counts=grade_counts(rows),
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
    early = _("A point got fewer fights once its grade was sure and its win rate well known.")
    return Section(
        "sweeps",
        _("Sweeps"),
        findings,
        [partial(charts.sweep, rows, swept) for rows in drawn[:_MOST_SWEEPS_DRAWN]]
        or [partial(charts.overview, frame, swept)],
        tables,
        notes * (len(drawn) > _MOST_SWEEPS_DRAWN) + [early] * bool(frame["trials"].min() < trials),
        {"sweeps": frame, "sweeps-sides": sides},
        trials=trials,
        first_tables=[roster],
    )
