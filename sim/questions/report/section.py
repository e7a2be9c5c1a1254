"""A part of the report, before it is written in any format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

import pandas as pd

from sim.output.answer import Answer, Chart, Table

MOST_FINDINGS = 7


class Topic(IntEnum):
    """What an opening finding is about, from the most pressing."""

    EXPECTATION = auto()
    MISSING_GRADE = auto()
    DEADLY = auto()
    STALEMATE = auto()
    SYSTEMS = auto()
    RULING = auto()
    SERIES = auto()
    GRADES = auto()
    POINTS = auto()
    OTHER = auto()


class Finding(NamedTuple):
    topic: Topic
    claim: str
    evidence: Sequence[str] = ()  # its figures, and its cause
    advice: Sequence[str] = ()


class Link(NamedTuple):
    text: str
    anchor: str


class Linked(str):
    """A cell, some of whose words lead to another place in the report."""

    parts: Sequence[str | Link]

    def __new__(cls, parts: Iterable[str | Link]) -> "Linked":
        parts = list(parts)
        cell = super().__new__(cls, "".join(part.text if isinstance(part, Link) else part for part in parts))
        cell.parts = parts
        return cell


class Anchored(str):
    """A cell that links lead to."""

    anchor: str

    def __new__(cls, text: str, anchor: str) -> "Anchored":
        cell = super().__new__(cls, text)
        cell.anchor = anchor
        return cell


@dataclass
class Section:
    key: str
    title: str
    findings: Sequence[str] = ()
    charts: Sequence[Callable[[], Chart]] = ()
    tables: Sequence[Table] = ()
    notes: Sequence[str] = ()
    data: Mapping[str, pd.DataFrame] = field(default_factory=dict)  # by the name of its CSV file
    headlines: Sequence[Finding] = ()  # offered for the report's opening
    trials: int = 0
    first_tables: Sequence[Table] = ()  # they come before the charts
    whole: bool = False  # links lead to its rows, so none may be cut or folded away

    @classmethod
    def of(cls, key: str, answer: Answer, trials: int) -> "Section":
        section = cls(key, answer.title, answer.findings, notes=answer.method, trials=trials)
        section.charts, section.data = [answer.chart] if answer.chart else [], {key: answer.frame}
        if answer.tables_first:
            section.first_tables = answer.tables()
        else:
            section.tables = answer.tables()
        return section


def opening(sections: Sequence[Section]) -> list[tuple[Finding, Section]]:
    """The most pressing findings, each with the section that bears it out."""
    offered = [(finding, section) for section in sections for finding in section.headlines] or [
        (Finding(Topic.OTHER, each.findings[0], each.findings[1:3]), each)
        for each in sections
        if each.findings
    ]
    return sorted(offered, key=lambda entry: entry[0].topic)[:MOST_FINDINGS]
