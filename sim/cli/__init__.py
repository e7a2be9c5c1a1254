"""The `sim` command."""

import os
import sys

INTERRUPTED = 130


def main() -> None:
    # Names and dashes must survive a pipe, whatever the system's own encoding is.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        from sim.cli.app import app

        app(prog_name="sim")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        os._exit(0)
