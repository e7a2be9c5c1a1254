"""`sim init` and `sim schema`."""

import json
from pathlib import Path
from typing import Any

import pytest
import yaml
from jsonschema import Draft7Validator

import sim
from tests.inputs.support import DUEL, command, loaded, with_block, write

LIBRARY = sorted((Path(__file__).parents[2] / "scenarios").rglob("*.yaml"))


@pytest.fixture(scope="module")
def validator() -> Any:
    document = sim.schema()
    Draft7Validator.check_schema(document)
    return Draft7Validator(document)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_starter_runs_and_fits_the_schema_that_it_points_to(lang: str) -> None:
    assert command("init", "new/game", "--lang", lang).exit_code == 0
    starter = Path("new/game/scenario.yaml")
    text = starter.read_text("utf-8")
    beside = starter.with_name(text.splitlines()[0].partition("$schema=")[2])
    Draft7Validator(json.loads(beside.read_text("utf-8"))).validate(yaml.safe_load(text))
    assert set(sim.run(starter.parent, trials=20, jobs=1)["system"]) == {"v1", "v2"}
    for each in loaded(starter):
        assert {value for name, value in each.settings if name.endswith("_pick")} == {"random"}


def test_init_overwrites_nothing() -> None:
    schema = write("mine", "scenario.schema.json")
    starter = sim.init()
    starter.write_text("mine")
    result = command("init")
    assert result.exit_code == 2
    assert "already exists" in result.stderr
    assert (starter.read_text(), schema.read_text()) == ("mine", "mine")


def test_init_refuses_a_file_as_its_folder() -> None:
    with pytest.raises(sim.ScenarioError, match="not a folder"):
        sim.init(write("", "game"))


def test_the_command_prints_a_schema_of_moderate_size() -> None:
    printed = command("schema").stdout
    assert json.loads(printed) == sim.schema()
    assert len(printed) < 130_000


def test_the_schema_accepts_the_library(validator: Any) -> None:
    assert LIBRARY
    for path in LIBRARY:
        validator.validate(yaml.safe_load(path.read_text("utf-8")))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (DUEL, DUEL.replace("creatures", "cretures")),
        (DUEL, DUEL.replace("party", "partie")),
        (DUEL, DUEL.replace("combat", "comabt")),
        (DUEL + "v2: {mode: detailed}", DUEL + "v2: {mode: detailled}"),
        (with_block("pv: 1"), with_block("pv: 0")),
        (with_block("tir: {arme: fronde}"), with_block("tir: {arm: fronde}")),
        (with_block("attaques: [{dégâts: 1d4}]"), with_block("attaques: [{dégat: 1d4}]")),
    ],
    ids=range(7),
)
def test_the_schema_rejects_a_slip(validator: Any, right: str, wrong: str) -> None:
    assert [validator.is_valid(yaml.safe_load(text)) for text in (right, wrong)] == [True, False]
