import pytest

import sim
from sim.questions.ca.compute import out_of_line
from sim.running.runner import Runner
from tests.support import CREATURES, said, scenario


def test_a_ddm_calibration_is_one_batched_run(monkeypatch):
    runs, add_trials = [], Runner.add_trials
    monkeypatch.setattr(Runner, "add_trials", lambda *given, **more: runs.append(add_trials(*given, **more)))
    sim.calibrate_ddm(dice="5..6", party_size="1..2", trials=5)
    sim.calibrate_ca(trials=5)
    assert len(runs) == 2


@pytest.fixture(scope="module")
def ca():
    return sim.calibrate_ca(trials=1500)


def test_the_ca_grid_is_even_where_the_fighters_are_alike(ca):
    grid = ca[ca["section"] == "grid"].set_index(["ca", "gap"])
    assert grid.loc[(4, 0), "win_low"] < 0.5 < grid.loc[(4, 0), "win_high"]
    assert grid.loc[(12, 0), "win_low"] > grid.loc[(0, 0), "win_high"]


def test_the_ca_that_cannot_be_hurt_is_exact(ca):
    unhurt = ca[ca["section"] == "unhurt"].set_index("gap")["ca"]
    assert [unhurt[gap] for gap in (-5, 0, 1, 2)] == [24, 19, 18, 18]


def test_the_worth_of_a_point_and_the_jumps(ca):
    grid = ca[ca["section"] == "grid"].set_index(["ca", "gap"])["win_rate"]
    worth = ca[ca["section"] == "worth"].set_index("ca").loc[4]
    assert worth["gain"] == pytest.approx(grid[5, 0] - grid[4, 0])
    assert worth["combat_points"] == pytest.approx(worth["gain"] / (grid[4, 1] - grid[4, 0]))
    jumps = ca[ca["section"] == "jumps"].set_index("combat")
    assert list(jumps.index) == [6, 11]
    assert jumps.loc[6, "gain_low"] > jumps.loc[6, "usual_gain_high"]


def test_a_row_out_of_line_is_named(ca):
    assert out_of_line(ca[ca["section"] == "tables"], "armors") == []
    odd = sim.calibrate_ca(overrides={"v1.armors.full_plate.bonus": 14}, trials=1500)
    assert "half plate → full plate" in said(odd)


@pytest.mark.parametrize("target", [{"armors.leather": 0.55, "armors.hide": 0.72}, "even"])
def test_a_proposal_keeps_its_promise_under_another_seed(tmp_path, target):
    # The foe wears a row that the proposal changes, which the promise must allow for.
    rival = {"v1": CREATURES["knight"]["v1"] | {"armor": "hide", "combat": 4}}
    duel = scenario({"foes": {"rival": 1}, "system": "v1"}, creatures={"rival": rival})
    rows = sim.calibrate_ca(duel, target=target, propose=tmp_path / "ca.yaml", trials=5000)
    promised = rows[(rows["section"] == "proposal") & (rows["table"] == "armors")]
    duel["encounters"][0]["sweep"] = {"knight.v1.armor": list(promised["row"])}
    ran = sim.run(duel | {"include": [str(tmp_path / "ca.yaml")]}, trials=10_000, seed=7)
    assert list(ran["win_rate"]) == pytest.approx(list(promised["win_rate"]), abs=0.04)
    aimed = promised["mean_win_rate" if target == "even" else "win_rate"]
    assert list(aimed) == pytest.approx(list(promised["target"]), abs=0.06)


def test_a_mirror_match_varies_one_side_only():
    rows = sim.calibrate_ca(scenario({"foes": {"knight": 1}, "system": "v1"}), trials=300)
    assert rows.query("section == 'grid' and gap == 0 and ca == 12")["win_rate"].item() > 0.8


def test_a_target_out_of_reach_is_said():
    rows = sim.calibrate_ca(target="armors.padded=0.01", trials=300)
    assert rows.query("section == 'proposal'")[["proposed", "bracketed"]].values.tolist() == [[0, False]]
    assert "out of reach" in said(rows)


@pytest.mark.parametrize(
    "options", [{"target": "armors.lether=0.5"}, {"target": "weapons.club=0.5"}, {"propose": "x.yaml"}]
)
def test_bad_targets_are_refused(options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(sim.ScenarioError):
        sim.calibrate_ca(**options)
