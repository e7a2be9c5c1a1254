"""The two promises: programs written for the first release keep working, and what it stored still opens.

That release wrote everything in `released/`. Never write those files again.
"""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import sim
from sim.cli.app import app
from tests.support import PATIENCE, ROOT

RELEASED = Path(__file__).parent / "released"
SURFACE = json.loads((RELEASED / "surface.json").read_text(encoding="utf-8"))
# Exact odds play no fight: they took these options, and ignored them.
for kind, names in (("functions", ("odds_pass", "odds_pool")), ("commands", ("odds pass", "odds pool"))):
    for name in names:
        SURFACE[kind][name] = re.sub(r" (--)?(trials|seed|jobs|scheduler)=?", "", SURFACE[kind][name])
FUNCTIONS = [name for name in sim.__all__ if inspect.isfunction(getattr(sim, name))]


def test_released_errors_keep_their_bases():
    assert issubclass(sim.ScenarioError, ValueError)
    assert issubclass(sim.ScenarioWarning, UserWarning)
    assert issubclass(sim.WorkerError, RuntimeError)


@pytest.mark.parametrize("name", SURFACE["functions"])
def test_a_released_function_keeps_its_parameters(name):
    """Before `*` they may be given by position. One that ends in `=` is optional."""
    by_position, _star, by_name = (part.split() for part in SURFACE["functions"][name].partition("*"))
    signature, released = inspect.signature(getattr(sim, name)), by_position + by_name
    assert list(signature.bind_partial(*by_position).arguments) == [each.rstrip("=") for each in by_position]
    signature.bind(**{each.rstrip("="): None for each in released})
    signature.bind(**{each: None for each in released if not each.endswith("=")})


@pytest.mark.parametrize("name", SURFACE["commands"])
def test_a_released_command_keeps_its_flags(name):
    command = typer.main.get_command(app)
    for word in name.split():
        command = command.commands[word]
    assert {flag for each in command.params for flag in each.opts} >= set(SURFACE["commands"][name].split())


@pytest.mark.parametrize("call", SURFACE["columns"], ids=lambda call: call["function"])
def test_a_released_call_keeps_its_columns_in_order(call, monkeypatch):
    monkeypatch.chdir(RELEASED)
    columns, released = getattr(sim, call["function"])(**call["options"]).columns, call["columns"].split()
    assert [name for name in columns if name in released] == released


@pytest.mark.filterwarnings("error::sim.ScenarioWarning")
@pytest.mark.parametrize("name", ["creatures.csv", "creatures-fr.csv", "creatures.xlsx"])
def test_a_stored_sheet_holds_the_creatures_of_the_stored_scenario(name):
    assert sim.bestiary(RELEASED / name).equals(sim.bestiary(RELEASED / "scenario.yaml"))


@pytest.mark.filterwarnings("error::sim.ScenarioWarning")
def test_a_stored_proposal_is_applied():
    def fights(**top):
        wearer = {"v1": {"combat": 5, "hp": 12, "weapon": "longsword", "armor": "leather"}}
        encounter = {"name": "duel", "party": "ann", "foes": "orc", "system": "v1"}
        return sim.run({"creatures": {"ann": wearer}, "encounters": [encounter], **top}, trials=200, jobs=1)

    proposed = fights(include=str(RELEASED / "proposal.yaml"))
    assert proposed.equals(fights(v1={"armors": {"leather": {"bonus": 5}}}))
    assert not proposed.equals(fights())


def test_help_shows_each_parameter_and_no_other_is_taken():
    for name in FUNCTIONS:
        function = getattr(sim, name)
        assert inspect.getdoc(function)
        for parameter in inspect.signature(function).parameters.values():
            assert parameter.kind is not parameter.VAR_KEYWORD
            assert parameter.annotation is not parameter.empty
    defaults = {name: each.default for name, each in inspect.signature(sim.run).parameters.items()}
    assert (defaults["trials"], defaults["seed"]) == (10_000, 0)
    with pytest.raises(TypeError, match="trails"):
        sim.run("fight.yaml", trails=5)


@pytest.mark.examples
def test_mypy_sees_the_type_of_every_parameter(tmp_path):
    """Each line gives one parameter a value of no type that it takes."""
    lines = [
        f"sim.{name}({parameter}=Wrong())"
        for name in FUNCTIONS
        for parameter in inspect.signature(getattr(sim, name)).parameters
    ]
    (tmp_path / "program.py").write_text("\n".join(["import sim", "class Wrong: ...", *lines]))
    command = [sys.executable, "-m", "mypy", tmp_path / "program.py"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=5 * PATIENCE)
    refused = {int(number) for number in re.findall(r"program\.py:(\d+): .*\[arg-type\]$", done.stdout, re.M)}
    assert [line for number, line in enumerate(lines, 3) if number not in refused] == []
