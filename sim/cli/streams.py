"""Standard output and error, either of which may be closed, full, or a pipe that nobody reads."""

import errno
import os
import sys
from typing import TextIO

from sim.errors import ScenarioError, cause_of
from sim.language import _
from sim.language.text import printable

_READER_GONE = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


def prepare() -> None:
    """Names and dashes must survive a pipe, whatever the system's own encoding is."""
    # The null device stands in for a closed stream. For output it is read-only, so that `say` fails.
    sys.stdout = sys.stdout or _null_device(os.O_RDONLY)
    sys.stderr = sys.stderr or _null_device(os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _null_device(access: int) -> TextIO:
    number = os.open(os.devnull, access)
    os.set_inheritable(number, True)  # a worker cannot start without it
    return os.fdopen(number, "w")


def say(text: str) -> None:
    """The result. A reader that leaves early, as `head` does, is no error."""
    if (error := _write(sys.stdout, text)) and error.errno not in _READER_GONE:
        raise ScenarioError(_("standard output cannot be written: {cause}", cause=cause_of(error)))


def tell(message: object) -> None:
    """On standard error, so that standard output holds the result alone."""
    _write(sys.stderr, printable(str(message)) + "\n")


def _write(stream: TextIO, text: str) -> OSError | None:
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Python would try again on its way out, and change the exit status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return error
    return None
