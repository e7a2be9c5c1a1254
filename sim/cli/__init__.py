"""The `sim` command."""

import gc
import os
import sys
import warnings

from sim.cli import interrupts, streams


def main() -> None:
    streams.prepare()
    os.environ.pop("MPLBACKEND", None)  # a notebook's, perhaps; figures go to files and need none
    # A command is short and makes few cycles: searching for them as often as usual only slows its start.
    gc.set_threshold(50_000)
    warnings.filterwarnings("ignore", module="openpyxl")  # of what it would lose if it saved the workbook
    interrupts.listen()
    try:
        from sim.cli.app import app

        app(prog_name="sim")
    except KeyboardInterrupt:
        sys.exit(interrupts.INTERRUPTED)
    finally:
        gc.freeze()  # nor is the last search worth making on the way out
