"""A part of the report, before it is written in any format."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import pandas as pd

from sim.output.answer import Chart, Table


@dataclass
class Section:
    key: str
    title: str
    findings: Sequence[str] = ()
    charts: Sequence[Callable[[], Chart]] = ()
    tables: Sequence[Table] = ()
    notes: Sequence[str] = ()
    data: Mapping[str, pd.DataFrame] = field(default_factory=dict)  # by the name of its CSV file
    headlines: Sequence[str] = ()  # for the report's opening findings
    trials: int = 0
