"""The shipped creatures and scenarios load cleanly, and are what docs/bestiary.md says they are."""

from pathlib import Path
from typing import Any

import pandas as pd
import pytest
import yaml

import sim
from sim.scenario import Scenario, Selection

pytestmark = pytest.mark.filterwarnings("error::sim.ScenarioWarning")

ROOT = Path(__file__).parents[2]
SCENARIOS = ROOT / "scenarios"
FILES = {path.name: yaml.safe_load(path.read_text(encoding="utf-8")) for path in SCENARIOS.glob("*.yaml")}
ENCOUNTERS: list[dict[str, Any]] = [each for file in FILES.values() for each in file["encounters"]]


@pytest.fixture(scope="module")
def checked() -> pd.DataFrame:
    return sim.check(SCENARIOS)


@pytest.fixture(scope="module")
def results() -> pd.DataFrame:
    unswept = [each["name"] for each in ENCOUNTERS if "sweep" not in each]
    return sim.run(SCENARIOS, encounter=unswept, trials=300, seed=1, jobs=1)


def test_the_bestiary_holds_the_usual_cast() -> None:
    names = set(sim.bestiary()["name"])
    assert len(names) >= 25
    assert names >= {"novice", "warrior", "veteran", "champion", "archer", "mage"}
    assert names >= {"peasant", "goblin", "wolf", "orc", "ogre", "brown_bear", "troll", "dragon"}


def test_no_creature_raises_a_warning() -> None:
    copies = {f"{name}_copy": {"like": name} for name in sim.bestiary()["name"]}
    assert sim.check({"creatures": copies}).empty


def test_about_thirty_encounters_run_in_both_systems(checked: pd.DataFrame) -> None:
    assert 25 <= (checked.groupby("encounter")["system"].nunique() == 2).sum() <= 40


def test_names_are_unique_across_files() -> None:
    assert len({each["name"] for each in ENCOUNTERS}) == len(ENCOUNTERS)


def test_files_play_under_the_default_settings() -> None:
    assert [name for name, file in FILES.items() if file.keys() & {"v1", "v2", "grades"}] == []


def test_the_four_worked_examples_each_run_in_their_own_system(checked: pd.DataFrame) -> None:
    examples = checked[checked["file"].str.endswith("worked-examples.yaml")]
    assert list(examples["system"]) == ["v1", "v1", "v2", "v2"]


def test_the_map_has_two_paths_in_each_system(checked: pd.DataFrame) -> None:
    (encounter,) = FILES["map.yaml"]["encounters"]
    assert [path.split(".")[1] for path in encounter["sweep"]] == ["v1", "v1", "v2", "v2"]
    assert 2_000 <= checked.loc[checked["encounter"] == encounter["name"], "points"].sum() <= 3_000


@pytest.mark.parametrize("system", ["v1", "v2"])
def test_every_grade_is_shown_and_no_stalemate(results: pd.DataFrame, system: str) -> None:
    grades = set(results.loc[results["system"] == system, "grade"])
    assert grades == {"trivial", "easy", "medium", "hard", "deadly"}


def test_every_expectation_holds(results: pd.DataFrame) -> None:
    grades = ["trivial", "easy", "medium", "hard", "deadly"]
    for encounter in ENCOUNTERS:
        for metric, ends in encounter.get("expect", {}).items():
            read = grades.index if metric == "grade" else float
            low, high = map(read, ends.split(".."))
            found = results.loc[results["encounter"] == encounter["name"], metric]
            assert [low <= read(value) <= high for value in found] == [True, True], (encounter, metric)


def test_the_docs_name_every_file_and_creature() -> None:
    page = (ROOT / "docs" / "bestiary.md").read_text(encoding="utf-8")
    assert not [name for name in [*FILES, *sim.bestiary()["name"]] if f"`{name}`" not in page]


def test_every_ability_of_the_showcase_applies() -> None:
    fired = sim.run(SCENARIOS / "abilities.yaml", show="abilities", trials=100, jobs=1)
    assert fired.groupby(["system", "ability"])["fired"].sum().min() > 0


def test_creatures_with_abilities_are_not_priced_by_default() -> None:
    bestiary = sim.bestiary().set_index("name")
    assert Scenario.open(None, Selection()).creatures == list(bestiary.index[bestiary["abilities"].isna()])
