"""The `sim` command."""

import gc
import os
import sys

from sim.cli import interrupts


def main() -> None:
    # Names and dashes must survive a pipe, whatever the system's own encoding is.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # A command is short and makes few cycles: searching for them as often as usual only slows its start.
    gc.set_threshold(50_000)
    interrupts.listen()
    try:
        from sim.cli.app import app

        app(prog_name="sim")
    except KeyboardInterrupt:
        sys.exit(interrupts.INTERRUPTED)
    except BrokenPipeError:
        os._exit(0)
    finally:
        gc.freeze()  # nor is the last search worth making on the way out
