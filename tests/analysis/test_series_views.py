"""Series and allies, through the questions that tell of them."""

import numpy as np
import pytest

import sim
from sim.language import speaking
from sim.questions.replay.compute import replay
from sim.scenario import load
from tests.support import CREATURES, cli, said

FIGHTS = [
    {"name": "door", "foes": {"thug": 2}},
    {"foes": {"thug": 3}},
    {"rest": {"hp": 0.5, "revive": True}},
    {"name": "hall", "foes": {"thug": 9}},
]


def dungeon(fights=FIGHTS, **more):
    cellar = {"name": "cellar", "party": {"knight": 2}, "allies": {"peasant": 1}, "fights": fights}
    return {"creatures": CREATURES, "encounters": [cellar | more]}


@pytest.mark.parametrize("system", ["v1", "v2"])
def test_the_fights_of_a_series_add_up_to_its_row(system):
    whole = sim.run(dungeon(), system=system, trials=400).iloc[0]
    fights = sim.run(dungeon(), system=system, trials=400, show="fights")
    assert fights[["step", "name"]].to_numpy().tolist() == [[1, "door"], [2, "3 × thug"], [4, "hall"]]
    through = (fights["reach_rate"] * fights["win_rate"]).tolist()
    assert [1, *through] == pytest.approx([*fights["reach_rate"], whole["win_rate"]])
    assert fights["stop_rate"].sum() == pytest.approx(1 - whole["win_rate"])
    assert "“hall” (step 4) ends the most" in said(fights)


def test_a_fight_that_no_run_reaches_has_no_figure(tmp_path):
    hopeless = dungeon([{"foes": {"dragon": 3}}, {"rest": 1}, {"rest": 1}, {"foes": "thug"}])
    fights = sim.run(hopeless, trials=20, show="fights", plot=tmp_path / "a.png", out=tmp_path / "a.md")
    assert fights["win_rate"].isna().tolist() == [False, True] * 2
    assert "nan" not in (tmp_path / "a.md").read_text(encoding="utf-8")


def test_members_add_up_to_the_row_without_the_allies(tmp_path):
    whole = sim.run(dungeon(), system="v1", trials=400).iloc[0]
    members = sim.run(dungeon(), system="v1", trials=400, show="members", plot=tmp_path / "a.png")
    assert members["member"].tolist() == ["knight 1", "knight 2", "peasant", "(anyone)"]
    assert members["down_rate"][:2].mean() == pytest.approx(whole["down_rate"])
    assert members["life_left"][:2].mean() == pytest.approx(1 - whole["life_lost"], abs=1e-6)
    assert members["down_rate"][3] == whole["any_down_rate"]


def test_an_unknown_table_is_refused():
    done = cli("run", "scenarios", "--show", "figths")
    assert done.exit_code == 2 and "fights" in done.stderr


@pytest.mark.parametrize(("system", "lang"), [("v1", "en"), ("v2", "fr")])
def test_replays_of_a_series_add_up_to_its_row(system, lang):
    (encounter,), trials = load(dungeon(system=system)), 8
    row = sim.run(dungeon(system=system), trials=trials).iloc[0]
    with speaking(lang):
        runs = [replay(encounter, 0, trial) for trial in range(trials)]
    life = np.array([[each["life"] / each["full_life"] for each in run.party] for run in runs])
    down = np.array([[each["went_down"] for each in run.party] for run in runs])
    told = {"life_lost": 1 - life.mean(), "down_rate": down.mean(), "any_down_rate": down.any(axis=1).mean()}
    told["win_rate"] = np.mean([run.outcome == "win" for run in runs])
    told["rounds_mean"] = np.mean([run.rounds for run in runs])
    assert told == pytest.approx({name: row[name] for name in told}, abs=1e-6)
    assert all(event["text"] and "{" not in event["text"] for run in runs for event in run.events)


@pytest.mark.parametrize("system", ["v1", "v2"])
def test_a_replay_tells_every_step_and_round(system, tmp_path):
    told = sim.replay(dungeon(), system=system, find="longest", trials=30, out=tmp_path / "a.md")
    text = (tmp_path / "a.md").read_text(encoding="utf-8")
    headings = ["Step 1: door", "Step 2: 3 × thug", "Step 3: rest (the fallen get up, 50% of", "Step 4: hall"]
    assert [text.index(each) for each in headings] == sorted(map(text.index, headings))
    assert text.count("**Round ") == told.attrs["rounds"]
    assert told["fight"].unique().tolist() == [1, 2, 3]


def test_solve_and_verify_take_a_series():
    options = {"system": "v1", "trials": 200}
    solved = sim.solve(dungeon(), vary="fights.hall.foes.thug=2..9", target="win_rate=0.5", **options).iloc[0]
    tuned = dungeon(expect={"win_rate": [solved["next_achieved"], solved["previous_achieved"]]})
    checks = sim.verify(tuned, overrides={"fights.4.foes.thug": solved["value"]}, **options)
    assert checks["status"].tolist() == ["pass"]
    assert sim.verify(tuned, overrides={"fights.4.foes.thug": 1}, **options)["status"].tolist() == ["fail"]


def test_sensitivity_tries_tactics_house_rules_and_allies():
    effects = sim.sensitivity(
        dungeon([{"foes": {"thug": 12}}, {"foes": "thug"}]), system="v2", metric="life_lost", trials=600
    ).set_index("change")
    assert {"v2.foes_focus=true", "v2.foes_pick=weakest", "peasant.v2.ddm +1"} <= set(effects.index)
    assert effects.loc["v2.explode=true", "real"] and effects.loc["v2.explode=true", "difference"] < 0
