"""Files that earlier releases shipped or wrote still open whole. Never write those in `stored/` again."""

from pathlib import Path

import pytest
import yaml

import sim
from tests.inputs.support import loaded

STORED = Path(__file__).parent / "stored"
pytestmark = pytest.mark.filterwarnings("ignore::sim.ScenarioWarning")


@pytest.mark.parametrize("path", sorted(STORED.glob("0.*")), ids=lambda path: path.stem)
def test_a_stored_file_gives_all_its_creatures_and_encounters(path):
    written = yaml.safe_load(path.read_text(encoding="utf-8"))
    encounters = written.get("encounters") or written.get("rencontres") or []
    assert set(sim.check(path)["encounter"]) == {each.get("name") or each["nom"] for each in encounters}
    if creatures := written.get("creatures") or written.get("créatures"):
        assert set(sim.bestiary(path)["name"]) >= set(creatures)


def test_a_stored_proposal_wins_over_the_game_that_it_was_made_for():
    files = [str(STORED / "game.yaml"), str(STORED / "0.2.0-conversion-fr.yaml")]
    encounter = {"name": "vault", "party": "Aube", "foes": "golem"}
    v1, v2 = (each.foes[0].creature for each in loaded({"include": files, "encounters": [encounter]}))
    assert (v1.ca, v1.str_bonus, v2.ddm) == (14, 10, 4)
