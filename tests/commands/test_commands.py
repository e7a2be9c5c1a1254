import csv
import io
import json

import numpy as np
import openpyxl
import pandas as pd
import pytest

import sim
from sim.fields.blocks import settings_of
from sim.systems.registry import SYSTEMS
from tests.support import DUEL, cli, python, scenario

COLUMNS = """file encounter system trials seed win_rate loss_rate draw_rate retreat_rate timeout_rate
    win_low win_high rounds_mean down_rate any_down_rate life_lost rounds_low rounds_high down_low down_high
    any_down_low any_down_high life_lost_low life_lost_high grade version"""
FEW = "--trials 40"
# Each command that gives a table, and whether it has a figure.
COMMANDS = {
    f"run FILE {FEW}": True,
    f"run FILE {FEW} --encounter curve": True,
    f"run FILE {FEW} --encounter map": True,
    "check FILE": False,
    f"verify FILE {FEW}": False,
    f"solve FILE {FEW} --vary foes.thug=1..3 --target win_rate=0.7 --encounter curve": True,
    "odds pass --gap -2..2": True,
    "odds pass --combat 6 --against 3 --opponents 1..2": True,
    "odds pool": True,
    f"calibrate ddm {FEW} --dice 6..7 --party-size 1": True,
    f"calibrate ca {FEW} --target shields.small=0.4": True,
    f"rate FILE {FEW}": True,
    f"compare FILE {FEW} --encounter curve --quick": True,
    f"compare FILE {FEW} --vs knight.v1.hp=20 --encounter curve": True,
    f"compare FILE {FEW} --show lengths --encounter curve": False,
    f"sensitivity FILE {FEW} --encounter curve": True,
    "replay FILE --encounter curve --system v2 --set foes.thug=3": False,
    "rules": False,
    "bestiary": False,
}


@pytest.fixture
def file(tmp_path):
    awkward = "=1+1 [bold] $x^$ <b>|*"
    fights = scenario(
        {"name": awkward, "expect": {"win_rate": "0..1"}},
        {"name": "curve", "sweep": {"foes.thug": "1..3"}},
        {"name": "map", "sweep": {"foes.thug": "1..2", "knight.v1.weapon": ["club", "greataxe"]}},
    )
    (tmp_path / "fights.yaml").write_text(json.dumps(fights))
    return tmp_path / "fights.yaml"


def run(command, file, *more):
    done = cli(*(file if word == "FILE" else word for word in command.split()), *more)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_every_format(command, file, tmp_path):
    rows = json.loads(run(command, file, "--format", "json"))
    rows = rows["events"] if isinstance(rows, dict) else rows
    french = list(
        csv.DictReader(io.StringIO(run(command, file, "--format", "csv", "--lang", "fr")), delimiter=";")
    )
    assert len(french) == len(rows) > 0
    assert run(command, file, "--format", "markdown").startswith("## ")
    plot = ("--plot", tmp_path / "figure.svg") if COMMANDS[command] else ()
    assert run(command, file, "--out", tmp_path / "out.xlsx", *plot) == ""
    assert len(list(openpyxl.load_workbook(tmp_path / "out.xlsx").worksheets[0].rows)) == len(rows) + 1
    assert (tmp_path / "figure.svg").exists() == COMMANDS[command]
    shown = run(command, file, "--lang", "fr")
    assert shown != run(command, file)
    assert [line for line in shown.splitlines() if line.startswith("─") and len(line) > 100] == []


def test_the_result_table_has_its_columns_in_order(file):
    rows = json.loads(run(f"run FILE {FEW} --format json --encounter map", file))
    names = COLUMNS.split()
    assert list(rows[0]) == [*names[:3], "foes.thug", "knight.v1.weapon", *names[3:]]
    points = [(row["system"], row["foes.thug"], row["knight.v1.weapon"]) for row in rows]
    assert points == [("v1", n, weapon) for n in (1, 2) for weapon in ("club", "greataxe")] + [
        ("v2", 1, None),
        ("v2", 2, None),
    ]


def test_the_terminal_shows_percentages_and_intervals():
    row = sim.run(DUEL, trials=500).iloc[0]
    shown = cli("run", DUEL, "--trials", 500, "--details").stdout
    assert f"{row['win_rate']:.1%} ({100 * row['win_low']:.1f}–{100 * row['win_high']:.1f})" in shown


def test_rules_lists_every_setting():
    rules = sim.rules().set_index(["system", "setting"])
    assert list(rules.loc["v2", "npc_damage"][["default", "kind"]]) == ["power", "ruling"]
    for name, system in SYSTEMS.items():
        assert list(rules.loc[name].index) == [setting.name for setting in settings_of(system.settings)]
    assert rules["description"].str.endswith(".").all()


def test_arrays_and_series_serve_as_options(file, tmp_path):
    change, options = {"knight.v1.hp": 20}, {"trials": 20, "jobs": 1, "encounter": np.array(["curve"])}
    assert sim.compare(file, vs=pd.Series(change), **options).equals(sim.compare(file, vs=change, **options))
    page = sim.report(
        np.array([file]), out=tmp_path, sections="method", overrides=pd.Series(change), **options
    )
    assert "--encounter curve --set knight.v1.hp=20" in page.read_text(encoding="utf-8")


def modules_after(*arguments):
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import sim.cli; sim.cli.main()"
    )
    done = python(script, *arguments, check=True)
    return set(done.stdout.splitlines()[-1].split())


def test_help_imports_no_heavy_library():
    loaded = modules_after("--help")
    assert "typer" in loaded
    assert not loaded & {"pandas", "matplotlib", "numpy"}


def test_a_small_run_starts_no_workers():
    loaded = modules_after("run", DUEL)
    assert "pandas" in loaded
    assert not loaded & {"joblib", "matplotlib"}
