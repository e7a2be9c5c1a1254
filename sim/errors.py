"""The errors and the warning that users meet."""

from collections.abc import Iterable
from typing import NamedTuple

from sim.language import _


class Place(NamedTuple):
    """Where something was written: a file and its line, a sheet's cell, or an option."""

    source: str = ""
    line: int = 0
    column: str = ""

    def __str__(self) -> str:
        if self.column:
            return _(
                "{file}, row {row}, column {column}", file=self.source, row=self.line, column=self.column
            )
        return f"{self.source}:{self.line}" if self.line else self.source


class Fault(NamedTuple):
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place.source else self.message


class ScenarioError(ValueError):
    """Bad input. The message has one line for each fault, with its file, line and cause."""

    def __init__(self, faults: str | Iterable[Fault]) -> None:
        self.faults = [Fault(Place(), faults)] if isinstance(faults, str) else list(dict.fromkeys(faults))
        super().__init__("\n".join(map(str, self.faults)))


class ScenarioWarning(UserWarning):
    """A likely slip in a scenario, which still runs."""


class WorkerError(RuntimeError):
    """A worker died, so the run has no result."""
