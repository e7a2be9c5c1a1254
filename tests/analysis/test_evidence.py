"""Nothing is claimed that the fights do not show."""

import numpy as np
import pytest

import sim
from sim import limits
from sim.language import percent, speaking
from sim.measuring.intervals import normal, z_score
from sim.output import words
from tests.support import said, scenario

WALKOVER = {"foes": {"goblin": 1}, "party": {"veteran": 2}, "system": "v1"}


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0.0%"), (0.0004, "<0.1%"), (0.0006, "0.1%"), (0.9994, "99.9%"), (0.9996, ">99.9%"), (1, "100.0%")],
)
def test_only_certainty_reads_as_certainty(share, text):
    assert percent(share) == text


def test_nor_does_an_interval_or_french_round_to_certainty():
    with speaking("fr"):
        assert words.estimate("win_rate", 0.9996, 0.9992, 0.9998)[::2] == (">99,9\u202f%", "(99,9 à >99,9)")
    assert words.gap("win_rate", 0, -0.00004, 0.00004).interval == "(−0.004 to +0.004)"
    assert sim.odds_pool(dice=200, difficulty=1)["meet"].item() < 1


def test_what_the_user_asked_for_keeps_its_decimals():
    assert [words.as_asked("win_rate", share) for share in (0.7, 0.9999, 0.07)] == ["70%", "99.99%", "7%"]


@pytest.mark.parametrize("trials", [5, 50, 1000])
@pytest.mark.parametrize("step", [1, 0.3])
def test_a_paired_interval_covers_however_few_fights_differ(trials, step):
    random = np.random.default_rng(0)
    for up in (0.001, 0.004, 0.006, 0.01, 0.03, 0.08, 0.12, 0.3, 0.6):
        for down in (0, up / 2):
            ups, downs, _same = random.multinomial(trials, [up, down, 1 - up - down], 4000).T
            mean = step * (ups - downs) / trials
            _gap, low, high = normal(mean, step**2 * (ups + downs) / trials - mean**2, trials, z_score(), 1)
            truth = step * (up - down)
            assert np.mean((low <= truth) & (truth <= high)) > 0.935, (up, down)


def test_a_real_change_that_no_fight_showed_has_an_interval():
    rows = sim.compare(scenario(WALKOVER), vs="veteran.v1.combat=12", trials=50)
    assert not rows.loc[rows["metric"] == "win_rate", "difference"].item()
    assert (rows["low"] < rows["high"]).all()


def test_a_change_that_alters_nothing_has_none():
    rows = sim.compare(scenario(), vs="knight.v1.hp=12", trials=50)
    assert not rows[["difference", "low", "high"]].to_numpy().any()


def test_precision_holds_on_both_sides():
    # With no loss in 1,000 fights the interval reaches 0.0038 down, and nothing up.
    capped = sim.run(scenario(WALKOVER), precision=0.002, trials=1000).iloc[0]
    assert (capped["win_rate"], capped["precision_met"]) == (1, False)
    free = sim.run(scenario(WALKOVER), precision=0.002).iloc[0]
    assert free["precision_met"] and free["win_rate"] - free["win_low"] <= 0.002


def test_a_target_within_an_interval_is_not_out_of_reach():
    options = {"vary": "foes.thug=2..4", "system": "v1", "trials": 200}
    best = sim.solve(scenario(), target="win_rate=1", **options).iloc[0]
    solved = sim.solve(scenario(), target={"win_rate": best["achieved"] + 0.01}, **options)
    assert solved["achieved"].item() < solved["target"].item() < solved["high"].item()
    assert not best["bracketed"] and solved["bracketed"].item()
    assert "out of reach" not in said(solved)


def test_an_exact_expectation_says_that_it_cannot_pass():
    checks = sim.verify(scenario(WALKOVER | {"expect": {"win_rate": "100%"}}), trials=20)
    assert checks["status"].item() == "undecided"
    assert "never pass" in said(checks)
    ranged = sim.verify(scenario(WALKOVER | {"expect": {"win_rate": "99,0%..100%"}}), trials=20)
    assert ranged["status"].item() == "pass"
    assert "never pass" not in said(ranged)


def test_generated_encounters_are_counted_first(monkeypatch):
    monkeypatch.setattr(limits, "ENCOUNTERS", 10)
    with pytest.raises(sim.ScenarioError, match="past the limit of 10"):
        sim.sensitivity(scenario())
    with pytest.raises(sim.ScenarioError, match="12 encounters"):
        sim.solve(scenario(), vary="foes.thug=1..6", target="win_rate=0.5")
    swept = scenario({"sweep": {"foes.thug": "1..5"}})
    assert len(sim.solve(swept, vary="foes.thug=1..5", target="win_rate=0.5", trials=10)) == 2
