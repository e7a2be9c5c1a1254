"""Small scenarios, and what they load as."""

import subprocess
import warnings
from pathlib import Path
from typing import Any

import pytest
from typer.testing import CliRunner, Result

import sim
from sim.cli.app import app
from sim.scenario import Encounter, Selection, load
from tests.support import python

CREATURES = """\
creatures:
  ann: {v1: {combat: 5, hp: 20, weapon: longsword, armor: chainmail}, v2: {attribute: 3, skill: 4}}
  bob: {v1: {combat: 3, hp: 9, damage: 1d6}, v2: {kind: extra, ddm: 1}}
"""
DUEL = CREATURES + "encounters:\n  - name: duel\n    party: {ann: 1}\n    foes: {bob: 2}\n"


def write(text: str | bytes, name: str = "fight.yaml") -> Path:
    """In the test's own folder."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def loaded(source: Any, **selection: Any) -> list[Encounter]:
    """`source` is a file's text, or anything that `sim.run` takes."""
    with warnings.catch_warnings(action="ignore", category=sim.ScenarioWarning):
        return load(write(source) if isinstance(source, str | bytes) else source, Selection(**selection))


def fights(source: Any, **selection: Any) -> list[object]:
    """All that decides the results."""
    return [(each.name, each.setup, dict(each.point)) for each in loaded(source, **selection)]


def faults(source: Any, **selection: Any) -> list[str]:
    with pytest.raises(sim.ScenarioError) as caught:
        loaded(source, **selection)
    return [str(fault) for fault in caught.value.faults]


def only_fault(source: Any, *words: str, **selection: Any) -> None:
    found = faults(source, **selection)
    assert len(found) == 1, found
    assert [word for word in words if word not in found[0]] == [], found[0]


def with_block(block: str, system: str = "v1") -> str:
    """A duel whose party member has that block, on line 5."""
    encounters = "encounters:\n  - {name: duel, party: cat, foes: bob}\n"
    return f"{CREATURES}  cat:\n    {system}: {{{block}}}\n{encounters}"


def creature(block: str, system: str = "v1") -> Any:
    return loaded(with_block(block, system))[0].party[0].creature


def command(*arguments: str) -> Result:
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def in_little_memory(*arguments: str) -> subprocess.CompletedProcess[str]:
    """Run `sim` where a file that was let expand would end it."""
    pytest.importorskip("resource")
    program = (
        "import os, resource; os.environ['OPENBLAS_NUM_THREADS'] = '1';"
        "resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)); from sim.cli import main; main()"
    )
    return python(program, *arguments)
