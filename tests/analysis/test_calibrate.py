import pandas as pd
import pytest

import sim
from sim.questions.ddm.compute import ddm_table
from sim.running.runner import Runner
from tests.support import CREATURES, said, scenario

CUTS = (0.10, 0.25, 0.45, 0.70)


@pytest.fixture(scope="module")
def lone_heroes():
    return sim.calibrate_ddm(dice=[4, 9], party_size=1, trials=400)


def test_a_ddm_row_is_the_fight_that_run_would_give(lone_heroes):
    hero = {"v2": {"attribute": 3, "skill": 6, "hp": 24, "armor": 4, "damage": "1d8+2"}}
    for kind, foe, count in (("extra", {"ddm": 2}, 3), ("pack", {"ddm": 1, "pack": True}, 4)):
        creatures = {"knight": hero, "thug": {"v2": {"kind": "extra", **foe}}}
        ran = sim.run(
            scenario({"foes": {"thug": count}}, creatures=creatures, v2={"mode": "detailed"}), trials=400
        )
        rows = lone_heroes.set_index(["mode", "dice", "kind", "ddm", "count"])["life_lost"]
        assert rows["detailed", 9, kind, foe["ddm"], count] == ran["life_lost"].item()


def test_it_covers_every_foe_in_both_modes_and_judges_the_claims(lone_heroes):
    assert set(lone_heroes["kind"]) == {"extra", "pack", "demi_boss", "boss"}
    assert set(lone_heroes["mode"]) == {"generic", "detailed"}
    assert "DdM 1 is no threat from a skill of 5 up holds" in said(lone_heroes)
    assert "six DdM 1" in said(lone_heroes)
    assert "npc_damage=power" in " ".join(lone_heroes.attrs["method"])


def test_the_verdicts_follow_the_run():
    frail = {"reference_hero.v2.hp": 1, "reference_hero.v2.armor": 0, "v2.handicap": 3}
    options = {"dice": 5, "party_size": 1, "mode": "generic", "trials": 200}
    assert "no threat from a skill of 5 up fails" in said(sim.calibrate_ddm(overrides=frail, **options))
    assert "very strong above DdM 3 fails" in said(
        sim.calibrate_ddm(overrides={"v2.bonus_dice": 20}, **options)
    )


def test_it_says_where_the_sum_misleads():
    assert "the sum of DdM misleads" in said(
        sim.calibrate_ddm(dice=7, party_size=4, mode="detailed", trials=50)
    )


def test_the_table_stops_at_the_first_fight_outside_a_grade():
    lost = [0.05, 0.2, 0.5, 0.3, 0.69]
    steps = pd.DataFrame({"count": range(1, 6), "threat": range(2, 12, 2), "life_lost": lost})
    steps = steps.assign(mode="generic", dice=7, party_size=1, kind="extra", ddm=2, grade="any")
    steps = steps.assign(life_lost_low=steps["life_lost"] - 0.02, life_lost_high=steps["life_lost"] + 0.02)
    table = ddm_table(steps, CUTS)
    assert list(table["threat"]) == [2, 4, 4, 10]
    assert list(table["decided"]) == [True, True, True, False]
    assert list(table["at_least"]) == [False, False, False, True]
    assert list(ddm_table(steps.assign(grade="stalemate"), CUTS)["threat"]) == [0] * 4


def test_a_file_brings_its_own_party():
    mixed = scenario(
        {"party": {"knight": 1, "squire": 2}}, creatures={"squire": {"v2": {"attribute": 2, "skill": 2}}}
    )
    table = sim.calibrate_ddm(mixed, mode="generic", trials=20, summary=True)
    assert set(zip(table["dice"], table["party_size"], strict=True)) == {(5, 3)}
    assert "squire" in " ".join(table.attrs["method"])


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
    assert "Armours: a step is usually" in said(ca)
    assert "full_plate (" not in said(ca)
    odd = sim.calibrate_ca(overrides={"v1.armors.full_plate.bonus": 14}, trials=1500)
    assert "half_plate → full_plate" in said(odd)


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
    assert list(promised["win_rate"]) == pytest.approx(list(promised["target"]), abs=0.06)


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


def test_rate_gives_back_n_for_a_plain_extra():
    extras = {f"foe {ddm}": {"v2": {"kind": "extra", "ddm": ddm}} for ddm in range(1, 7)}
    rated = sim.rate({"creatures": extras}, trials=2000)
    assert list(rated["effective_ddm"]) == pytest.approx([1, 2, 3, 4, 5, 6])
    assert rated["off_scale"].isna().all()
    assert (rated["low"] <= rated["effective_ddm"]).all() and (rated["effective_ddm"] <= rated["high"]).all()


def test_a_strong_hero_still_rates_strong_foes():
    extras = {f"foe {ddm}": {"v2": {"kind": "extra", "ddm": ddm}} for ddm in (1, 6, 8)}
    rated = sim.rate({"creatures": extras}, overrides={"reference_hero.v2.skill": 17}, trials=500)
    assert list(rated["off_scale"].fillna("on")) == ["below", "on", "on"]
    assert list(rated["effective_ddm"][1:]) == pytest.approx([6, 8])


def test_rate_refuses_a_count():
    with pytest.raises(sim.ScenarioError, match="rated alone"):
        sim.rate(scenario(), overrides={"foes.thug": 3})


def test_an_ambush_in_the_file_does_not_reach_the_ddm_table():
    options = {"party_size": 1, "mode": "generic", "trials": 30}
    ambush = scenario({"surprised": "party", "max_rounds": 2})
    assert sim.calibrate_ddm(ambush, **options).equals(sim.calibrate_ddm(scenario(), **options))


def test_rate_converts_v1_creatures_and_marks_those_off_the_scale():
    foes = {"mouse": (-20, 1), "soldier": (5, 12), "titan": (40, 500)}
    creatures = {
        name: {"v1": {"combat": combat, "hp": hp, "damage": "1d8"}} for name, (combat, hp) in foes.items()
    }
    fight = scenario({"foes": dict.fromkeys(foes, 1)}, creatures=creatures)
    rated = sim.rate(fight, trials=3000).set_index("creature")
    assert list(rated.index) == list(foes)
    assert list(rated["off_scale"].fillna("on")) == ["below", "on", "above"]
    assert 2 < rated.loc["soldier", "effective_ddm"] < 4
    assert sim.rate(fight, hero="knight", trials=500)["life_lost"][1] > rated.loc["soldier", "life_lost"]
