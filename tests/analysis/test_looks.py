"""What looks at its figures repeatedly: `verify` and `--precision`."""

import json

import numpy as np
import pytest

import sim
from sim.measuring.results import Results
from sim.running.runner import Runner
from sim.scenario import load
from tests.support import cli, said, scenario

MIRROR = {"foes": {"knight": 1}, "system": "v1"}


def status(expect, **encounter):
    checks = sim.verify(scenario(MIRROR | encounter | {"expect": expect}), trials=300, seed=1)
    return checks["status"].item(), checks["trials"].item()


@pytest.mark.parametrize(
    ("expect", "outcome"),
    [
        ({"win_rate": "0.3..0.7"}, "pass"),
        ({"win_rate": "0.7..1"}, "fail"),
        ({"win_low": "0.7..1"}, "fail"),
        ({"timeout_rate": "0..5%"}, "pass"),
        ({"rounds_mean": "1..3"}, "fail"),
        ({"grade": "hard..deadly"}, "pass"),
        ({"grade": "easy"}, "fail"),
        ({"grade": "stalemate"}, "fail"),
    ],
)
def test_a_clear_case_is_settled_at_the_first_look(expect, outcome):
    assert status(expect) == (outcome, 300)


def test_a_stalemate_has_no_other_grade():
    assert status({"grade": "stalemate"}, max_rounds=2)[0] == "pass"
    assert status({"grade": "trivial..deadly"}, max_rounds=2)[0] == "fail"


def test_trials_are_added_while_the_interval_straddles_an_end():
    outcome, trials = status({"win_rate": "0.53..1"})
    assert outcome == "fail" and 300 < trials <= 300 * 64
    assert status({"win_rate": "0.5..1"}) == ("undecided", 300 * 64)


@pytest.mark.parametrize(
    ("wanted", "code", "word"), [("0.3..0.7", 0, "pass"), ("0.5..1", 0, "undecided"), ("0.8..1", 1, "FAIL")]
)
def test_only_a_failure_exits_with_1(tmp_path, wanted, code, word):
    (tmp_path / "fight.yaml").write_text(json.dumps(scenario(MIRROR | {"expect": {"win_rate": wanted}})))
    done = cli("verify", tmp_path, "--trials", 200, "--seed", 1)
    assert done.exit_code == code
    assert f" {word}\n" in done.stdout


def test_nothing_to_verify_is_said():
    assert "nothing was checked" in said(sim.verify(scenario()))


def test_precision_stops_easy_encounters_early_and_repeats():
    fights = scenario(MIRROR, {"name": "easy", "foes": {"thug": 1}, "system": "v2"})
    table = sim.run(fights, precision=0.01)
    assert table["precision_met"].all()
    assert ((table["win_high"] - table["win_low"]) / 2 <= 0.01).all()
    assert list(table["trials"]) == [32_000, 1_000]
    assert table.equals(sim.run(fights, precision="1%"))
    assert table["life_lost"][0] == sim.run(scenario(MIRROR), trials=32_000)["life_lost"][0]


def test_the_cap_is_named_when_it_is_hit():
    table = sim.run(scenario(MIRROR), precision=0.001, trials=3000)
    assert (table["trials"][0], table["precision_met"][0], table["max_trials"][0]) == (3000, False, 3000)
    assert "cap of 3,000 trials" in said(table)


@pytest.mark.parametrize(
    ("expect", "outcomes"),
    [
        ({"life_lost": "0..1"}, ["fail"]),
        ({"life_lost": "0..1", "grade": "stalemate"}, ["pass", "pass"]),
        ({"life_lost": "0..1", "timeout_rate": "0.5..1"}, ["pass", "pass"]),
    ],
)
def test_a_stalemate_fails_unless_the_block_looks_for_one(expect, outcomes):
    checks = sim.verify(scenario(MIRROR | {"max_rounds": 1, "expect": expect}), trials=100)
    assert list(checks["status"]) == outcomes


def test_uneven_looks_give_the_figures_of_one_look():
    family = load(scenario({"system": "v1", "sweep": {"foes.thug": "1..3"}}))
    even, uneven = (Results([family], Runner(90, jobs=1), lethality=True) for _each in range(2))
    uneven.play(20).play(60, [1]).play(40, [2]).play(90)
    assert uneven.table().equals(even.play(90).table())
    assert np.array_equal(uneven.difference("life_lost"), even.difference("life_lost"))
    assert uneven.lethality(0).lengths == even.lethality(0).lengths


def test_a_sweep_is_told_by_its_turning_points():
    table = sim.run(scenario({"system": "v1", "sweep": {"foes.thug": [4, 1, 2, 3]}}), trials=300)
    firsts = table.sort_values("foes.thug").drop_duplicates("grade")
    assert len(firsts) > 2
    assert all(
        f"{grade} from {count}" in said(table) for count, grade in firsts[["foes.thug", "grade"]].values[1:]
    )
