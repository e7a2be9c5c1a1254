"""What looks at its figures repeatedly: `verify` and `--precision`."""

import json

import pytest

import sim
from sim.measuring.results import simulate
from sim.questions.compare.compute import compare_systems, pair_systems
from sim.questions.sensitivity.compute import FRUGAL_TRIES, sensitivities, sensitivity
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


def test_a_frugal_sensitivity_stops_at_what_is_decided():
    encounters = load(scenario({"system": "v1", "foes": {"thug": 3}}))
    full, frugal = (
        sensitivities(encounters, ["win_rate"], Runner(4000, jobs=1), frugal=flag)[0]
        .set_index("change")
        .sort_index()
        for flag in (False, True)
    )
    early = frugal["trials"] < 4000
    assert frugal.loc["thug.v1.combat +1", ["real", "trials"]].tolist() == [True, 1000]
    assert (frugal["real"] | (frugal[["low", "high"]].abs().max(axis=1) <= 0.01))[early].all()
    assert not early.all() and frugal["difference"][~early].equals(full["difference"][~early])


def test_sensitivity_takes_over_what_a_comparison_played():
    encounters = load(scenario())
    compared = compare_systems(pair_systems(encounters).pairs, Runner(80, jobs=1)).results
    alone = sensitivity(encounters, "life_lost", Runner(80, jobs=1)).set_index("change")
    after = sensitivities(encounters, ["life_lost"], Runner(40, jobs=1), played=compared)[0].set_index(
        "change"
    )
    rulings = ["v1.critical=none", "v2.kills=surplus"]
    assert after.loc[rulings].equals(alone.loc[rulings])
    assert after.loc["thug.v1.hp +1", "trials"] == 40


def test_a_frugal_sensitivity_tries_a_tactic_on_the_closest_fights():
    counts = (1, 2, 5, 6, 7, 8, 40)
    source = scenario(*({"name": str(count), "foes": {"thug": count}, "system": "v2"} for count in counts))
    encounters, runner = load(source), Runner(30, jobs=1)
    played = simulate(encounters, runner)
    (effects,) = sensitivities(encounters, ["win_rate"], runner, frugal=True, played=played)
    tried = effects.groupby("change")["encounter"].agg(set)
    closest = (played.table().set_index("encounter")["win_rate"] - 0.5).abs().nsmallest(FRUGAL_TRIES)
    assert tried["v2.explode=true"] == set(closest.index)
    assert len(tried["v2.kills=wounds"]) == len(counts)
