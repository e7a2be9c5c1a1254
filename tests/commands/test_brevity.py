"""What each command prints by default, on the starter scenario."""

import pytest

import sim
from tests.support import cli

MOST_LINES = 40
FEW = "--jobs 1 --trials 20"
COMMANDS = {
    "check": "",
    "run": FEW,
    "verify": FEW,
    "tune": FEW,
    "solve": f"{FEW} --vary max_rounds=1..4 --target win_rate=0.7",
    "compare": "--jobs 1 --trials 200",  # with fewer, it draws many more mixes
    "sensitivity": "--jobs 1 --trials 500",  # its table holds only the effects that are real
    "diff": f"revised.yaml {FEW}",
    "playtests": f"{FEW} --log log.csv",
    "rate": FEW,
    "budget": FEW,
    "chapter": "--jobs 1 --trials 5",
    "convert": FEW,
    "calibrate ddm": FEW,
    "calibrate ca": FEW,
    "odds pass": "",
    "odds pool": "",
    "bestiary": "",
}


@pytest.fixture(scope="module", params=["en", "fr"])
def starter(request, tmp_path_factory):
    """With a revision of it, and the log of a table that always loses."""
    path = sim.init(tmp_path_factory.mktemp("starter"), lang=request.param)
    revised = path.read_text("utf-8").replace("combat: 2", "combat: 6")
    path.with_name("revised.yaml").write_text(revised, "utf-8")
    name = sim.check(path)["encounter"][0]
    fights = f"{name},v1,loss,100%\n{name},v2,loss,100%\n" * 4
    path.with_name("log.csv").write_text(f"encounter,system,outcome,life_lost\n{fights}", "utf-8")
    return path, request.param


@pytest.mark.parametrize("command", COMMANDS)
def test_an_answer_fits_a_screen(command, starter, monkeypatch):
    path, lang = starter
    monkeypatch.chdir(path.parent)
    monkeypatch.setenv("COLUMNS", "80")
    result = cli(*command.split(), path.name, *COMMANDS[command].split(), "--lang", lang)
    assert result.exit_code == 0, result.output
    assert 0 < len(result.output.splitlines()) <= MOST_LINES, result.output
