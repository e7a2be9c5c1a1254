import json
from pathlib import Path

import numpy as np
import pytest

import sim
from sim.engine.loop import OUTCOMES
from sim.language import speaking
from sim.measuring.results import simulate
from sim.questions.replay.compute import replay
from sim.running.runner import Runner
from sim.scenario import load
from tests.support import CONFORMANCE, cli, said, scenario

STORED = Path(__file__).parent / "playthroughs"
TRIALS = 3


@pytest.mark.filterwarnings("ignore::sim.ScenarioWarning")
@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("system", ["v1", "v2"])
def test_replays_add_up_to_the_row_of_run(system, lang):
    encounters, seed = load(CONFORMANCE / f"{system}.yaml"), int(lang == "fr")
    table = simulate(encounters, Runner(TRIALS, seed)).table()
    for encounter, row in zip(encounters, table.to_dict("records"), strict=True):
        with speaking(lang):
            fights = [replay(encounter, seed, trial) for trial in range(TRIALS)]
        life = np.array([[each["life"] / each["full_life"] for each in fight.party] for fight in fights])
        told = {
            f"{outcome}_rate": np.mean([fight.outcome == outcome for fight in fights]) for outcome in OUTCOMES
        }
        told |= {"rounds_mean": np.mean([fight.rounds for fight in fights]), "life_lost": 1 - life.mean()}
        told |= {"down_rate": (life == 0).mean(), "any_down_rate": (life == 0).any(axis=1).mean()}
        assert told == pytest.approx({name: row[name] for name in told}, abs=1e-6), encounter.name
        assert all(event["text"] and "{" not in event["text"] for fight in fights for event in fight.events)


@pytest.mark.parametrize("system", ["v1", "v2"])
def test_the_stored_playthrough(system):
    told = cli("replay", STORED / "fight.yaml", "--system", system, "--trial", 3).stdout
    assert told == (STORED / f"{system}.txt").read_text(encoding="utf-8")


def test_json_is_one_object():
    fight = json.loads(cli("replay", STORED / "fight.yaml", "--system", "v1", "--format", "json").stdout)
    assert fight["outcome"] in OUTCOMES
    assert fight["events"][-1]["round"] == fight["rounds"]


def test_find_picks_the_first_such_fight():
    fights = [sim.replay(scenario(), system="v1", trial=trial).attrs for trial in range(15)]
    outcomes, rounds = ([fight[name] for fight in fights] for name in ("outcome", "rounds"))
    for wanted, trial in (
        ("loss", outcomes.index("loss")),
        ("longest", np.argmax(rounds)),
        ("shortest", np.argmin(rounds)),
    ):
        assert sim.replay(scenario(), system="v1", find=wanted, trials=15).attrs["trial"] == trial


def test_finding_nothing_is_an_answer():
    found = sim.replay(scenario(), system="v1", find="retreat", trials=50)
    assert found.empty
    assert "None of the first 50" in said(found)


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        (scenario({}, {"name": "other"}), "--encounter"),
        (scenario(), "--system"),
        (scenario({"system": "v1", "sweep": {"foes.thug": [2, 3]}}), '--set "?foes.thug=2'),
    ],
)
def test_it_says_how_to_choose_one_fight(source, hint):
    with pytest.raises(sim.ScenarioError, match=hint):
        sim.replay(source)


@pytest.mark.parametrize(
    ("party", "foes"),
    [
        ({"knight": 2, "knight 2": 1}, {"thug": 2, "thug 2": 1}),
        ({"knight": 2}, {"knight 2": 1, "knight": 2}),
        ({"knight 2": 1}, {"knight": 2}),
    ],
)
def test_no_two_fighters_share_a_name(party, foes):
    creatures = {f"{name} 2": {"like": name} for name in ("knight", "thug")}
    fight = sim.replay(scenario({"party": party, "foes": foes}, creatures=creatures), system="v1").attrs
    rolls = [event for event in fight["events"] if event["round"] == 1 and event["kind"] == "pass"]
    names = {event[side]["fighter"] for event in rolls for side in ("party", "foe")}
    assert len(names) == sum(party.values()) + sum(foes.values())


def test_french_texts_name_built_in_creatures_in_french_and_facts_do_not():
    fight = sim.replay(scenario({"foes": "goblin"}), system="v1", lang="fr")
    assert "gobelin" in " ".join(fight["text"]) and "goblin" not in " ".join(fight["text"])
    assert {event["foe"]["fighter"] for event in fight.attrs["events"] if event["kind"] == "pass"} == {
        "goblin"
    }
