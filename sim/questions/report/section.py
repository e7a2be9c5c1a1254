"""A part of the report, before it is written in any format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pandas as pd

from sim.output.answer import Chart, Table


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


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    sentences: Sequence[str] = ()
    tables: Sequence[Table] = ()
    charts: Sequence[Callable[[], Chart]] = ()
    notes: Sequence[str] = ()
    command: str = ""  # the one that gives its figures
    data: Mapping[str, pd.DataFrame] = field(default_factory=dict)  # by the name of its CSV file
    whole: bool = False  # links lead to its rows, so none may be cut or folded away


class Report(NamedTuple):
    title: str
    intro: str  # the designer's own words, in Markdown
    summary: str
    findings: Sequence[Link]  # each leads to the section that bears it out
    warnings: Sequence[str]
    body: Sequence[Section]
    appendix: Sequence[Section]
