"""Which part of each answer opens the report, which stands in its body, and which in its appendix."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from sim.language import _, later
from sim.output.answer import Table
from sim.questions.report.cast import Cast
from sim.questions.report.section import Link, Section
from sim.questions.report.study import Asked, Study

# A longer table goes to the appendix.
_MOST_ROWS = 60
_CSV_NAMES = {"ddm": "ddm-table", "compare-verdict": "verdict"}


class _Place(NamedTuple):
    title: str
    ask: Callable[[Study], Asked | None]
    opens: bool = False  # its headline is among the findings
    in_body: bool = True
    tables: bool = True  # they are in the body too
    chart: bool = True  # and so is its chart
    to_print: bool = False  # it stands by itself, with its headline and whom it is for


PLACES = {
    "diff": _Place(later("What the revision changed"), Study.revision, opens=True),
    "compare": _Place(later("V1 against V2"), Study.verdict, opens=True, tables=False),
    "encounters": _Place(later("Encounters"), Study.results, opens=True, tables=False, chart=False),
    "spread": _Place(later("The spread"), Study.spread, tables=False),
    "expectations": _Place(later("Expectations"), Study.expectations, opens=True, in_body=False),
    "tune": _Place(later("What to change"), Study.advice, opens=True),
    "sweeps": _Place(later("Sweeps"), Study.sweeps, tables=False),
    "budget": _Place(later("Threat points"), Study.threat_points, opens=True, chart=False, to_print=True),
    "ddm": _Place(later("The DdM table"), Study.ddm_table, chart=False),
    "series": _Place(later("Series"), Study.series, in_body=False),
    "matched": _Place(later("V1 against V2 at equal difficulty"), Study.equal_difficulty, in_body=False),
    "ca": _Place(later("The CA tables"), Study.ca_tables, in_body=False),
    "sensitivity": _Place(later("Sensitivity"), Study.what_matters, opens=True, in_body=False),
}


def arrange(
    study: Study, cast: Cast, answers: Mapping[str, Asked], command: Callable[[Asked], str]
) -> tuple[list[Link], list[Section], list[Section]]:
    """The findings, the body and the appendix."""
    findings, body, appendix = list[Link](), list[Section](), list[Section]()
    for key, asked in answers.items():
        place, (brief, rest) = PLACES[key], _split(key, asked)
        if key in ("encounters", "sweeps"):
            roster, sides = cast.roster(study.swept if key == "sweeps" else study.plain, asked.answer.frame)
            if roster.length <= _MOST_ROWS:
                brief = replace(brief, tables=[roster])
            else:
                rest = replace(rest, tables=[roster, *rest.tables])
            rest = replace(rest, data={**rest.data, f"{key}-sides": sides})
        said = {sentence for each in body for sentence in each.sentences}
        brief = replace(brief, sentences=[each for each in brief.sentences if each not in said])
        findings += [Link(asked.answer.headline, key)] * place.opens
        body += [brief] * place.in_body
        appendix.append(replace(rest, command=command(asked)))
    return findings, body, appendix


def _split(key: str, asked: Asked) -> tuple[Section, Section]:
    place, answer = PLACES[key], asked.answer
    charts = list(answer.more_charts if key == "sweeps" else ()) or [each for each in [answer.chart] if each]
    told, first = answer.sentences(), answer.shown_tables()
    shown: list[Table] = [each for each in first if place.tables and each.length <= _MOST_ROWS]
    brief = Section(key, _(place.title), told[place.opens :], shown, charts if place.chart else [])
    if place.to_print:
        brief = replace(brief, title=answer.title, sentences=told)
    if not place.in_body:
        told, shown = [], []
    tables = answer.shown_tables(details=True)
    if key in ("encounters", "sweeps"):  # a sweep's rows are in its CSV file
        tables = tables[-1:] if key == "encounters" else []
    frames = {key: answer.frame} | {f"{key}-{name}": frame for name, frame in answer.frames.items()}
    rest = Section(
        f"{key}-details" if place.in_body else key,
        brief.title,
        [each for each in answer.sentences(details=True) if each not in told],
        [each for each in tables if each not in shown],
        [] if place.in_body and place.chart else charts,
        answer.notes(details=True),
        data={_CSV_NAMES.get(name, name): frame for name, frame in frames.items() if len(frame.columns)},
    )
    return brief, rest
