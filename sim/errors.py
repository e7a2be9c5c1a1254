"""The errors and the warnings that users meet."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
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
    keys: tuple[str, ...] = ()  # where it lies, as in a path: ("goblin", "v1", "hp")
    cause: str = ""  # with keys: the message without them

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


class Cancelled(Exception):
    """The front that started the run has asked it to stop."""


def _issue(fault: Fault) -> None:
    warnings.warn(ScenarioWarning(str(fault)), stacklevel=3)


_on_warning: ContextVar[Callable[[Fault], None]] = ContextVar("on_warning", default=_issue)


def warn(fault: Fault) -> None:
    """Hand a likely slip to the front. Where none listens, it is Python's `ScenarioWarning`."""
    _on_warning.get()(fault)


@contextmanager
def on_warning(handle: Callable[[Fault], None]) -> Iterator[None]:
    """Within this block, and in this thread only, each warning goes to `handle` and nowhere else."""
    token = _on_warning.set(handle)
    try:
        yield
    finally:
        _on_warning.reset(token)


@contextmanager
def collected_warnings() -> Iterator[list[Fault]]:
    found: list[Fault] = []
    with on_warning(found.append):
        yield found
