"""Scenarios and runners that several test folders use."""

import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sim.cli.app import app

ROOT = Path(__file__).parent.parent
DUEL = ROOT / "tests" / "duel.yaml"
CONFORMANCE = ROOT / "tests" / "conformance"
PATIENCE = 90
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals, limits or terminals")

CREATURES = {
    "knight": {
        "v1": {"combat": 5, "hp": 12, "weapon": "longsword", "armor": "chain_shirt"},
        "v2": {"attribute": 3, "skill": 4, "hp": 21, "armor": 3, "damage": "1d8+2"},
    },
    "thug": {"v1": {"combat": 2, "hp": 5, "weapon": "club", "ca": 2}, "v2": {"kind": "extra", "ddm": 1}},
}


def scenario(*encounters, **top):
    """A knight against thugs. Each encounter gives only what differs from two thugs."""
    usual = {"name": "alley", "party": {"knight": 1}, "foes": {"thug": 2}}
    creatures = CREATURES | top.pop("creatures", {})
    return {"creatures": creatures, "encounters": [usual | each for each in encounters or [{}]], **top}


def cli(*arguments):
    """The command, in this process."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def start(*arguments, **options):
    """The command, as a process of its own."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, "-m", "sim", *map(str, arguments)], encoding="utf-8", **pipes | options
    )


def finish(*arguments, **options):
    """The same, to its end: its status, output and errors."""
    with start(*arguments, **options) as process:
        try:
            output, errors = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    return process.returncode, output, errors


def python(script, *arguments, **options):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE, **options)


def link(path, target):
    try:
        Path(path).symlink_to(target)
    except OSError:
        pytest.skip("this account may not make symbolic links")


def said(frame):
    return " ".join(frame.attrs["findings"])
