"""The errors and the warnings that users meet."""

import errno
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from sim.language import _, later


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
        if self.place.column:  # a place in words, where French has a space before the colon
            return _("{cause}: {advice}", cause=self.place, advice=self.message)
        return f"{self.place}: {self.message}" if self.place.source else self.message


class ScenarioError(ValueError):
    """Bad input. The message has one line for each fault, with its file, line and cause."""

    def __init__(self, faults: str | Iterable[Fault]) -> None:
        self.faults = [Fault(Place(), faults)] if isinstance(faults, str) else list(dict.fromkeys(faults))
        super().__init__("\n".join(map(str, self.faults)))


class ScenarioWarning(UserWarning):
    """A likely slip in a scenario, which still runs."""


_SYSTEM_CAUSES = {
    errno.EACCES: later("Permission denied"),
    errno.ENOENT: later("No such file or directory"),
    errno.ENOSPC: later("No space left on device"),
    errno.EROFS: later("Read-only file system"),
    errno.EISDIR: later("Is a directory"),
    errno.ENOTDIR: later("Not a directory"),
    errno.ENAMETOOLONG: later("File name too long"),
}


def cause_of(error: Exception) -> str:
    """What the operating system said, with its usual complaints in the reader's language."""
    if not isinstance(error, OSError):
        return str(error)
    return _(_SYSTEM_CAUSES.get(error.errno or 0) or error.strerror or str(error))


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
