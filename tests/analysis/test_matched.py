import numpy as np
import pandas as pd
import pytest

import sim
from sim.measuring.intervals import jackknife
from sim.questions.compare.matching import METRICS, levels
from tests.support import said, scenario

FOES = "goblin,bandit,orc,wolf,skeleton"
PARTY = {"encounters": [{"name": "road", "party": {"warrior": 2}, "foes": {"orc": 1}}]}


@pytest.fixture(scope="module")
def matched():
    return sim.compare(PARTY, matched=True, foes=FOES, trials=200)


def test_it_gives_each_metric_at_each_win_rate(matched):
    assert list(matched.columns[:7]) == ["win_rate", "metric", "a", "b", "difference", "low", "high"]
    metrics = ["any_down_rate", "life_lost", "sudden_rate", "rounds_mean"]
    assert matched[["win_rate", "metric"]].values.tolist() == [
        [rate, each] for rate in (0.95, 0.8, 0.5) for each in metrics
    ]
    assert list(matched["difference"]) == pytest.approx(list(matched["b"] - matched["a"]))
    assert ((matched["low"] < matched["difference"]) & (matched["difference"] < matched["high"])).all()


def test_a_lost_fight_costs_all_the_party_has(matched):
    """So at a win rate w, each of these is at least 1 - w, and more as fights get harder."""
    for metric in ("any_down_rate", "life_lost"):
        rows = matched[matched["metric"] == metric]
        for side in "ab":
            assert (rows[side] > 1 - rows["win_rate"]).all() and rows[side].is_monotonic_increasing


def test_for_a_lone_hero_falling_is_losing():
    alone = {"encounters": [{"name": "road", "party": "veteran", "foes": "orc"}]}
    rows = sim.compare(alone, matched=True, foes=FOES, trials=200).query("metric == 'any_down_rate'").dropna()
    assert len(rows) >= 2
    for side in "ab":
        assert list(rows[side]) == pytest.approx(list(1 - rows["win_rate"]), abs=0.01)
    assert rows["difference"].abs().max() < 0.01


def test_the_room_for_error_is_that_of_a_sweep():
    band = sim.compare(PARTY, matched=True, foes="peasant", trials=300).attrs["bands"]["v1"]
    swept = {"encounters": [PARTY["encounters"][0] | {"foes": "peasant", "sweep": {"foes.peasant": "1..24"}}]}
    lost = sim.run(swept, system="v1", trials=500, seed=3)["life_lost"]
    trivial, deadly = np.interp([0.1, 0.7], lost, range(1, 25))
    assert band["median"] == pytest.approx(deadly / trivial, rel=0.1)


def test_the_interval_covers_the_spread_between_mixes_and_the_luck_of_their_dice():
    random, covered = np.random.default_rng(0), 0

    def one_set(number):
        wins = 1 / (1 + np.exp(-random.uniform(-2, 5, 20)))
        falls = 1 - wins + 0.1 + random.normal(0, 0.05, 20) + random.normal(0, 0.02)
        names = [f"{number} {mix}" for mix in range(20)]
        return pd.DataFrame({"win_rate": wins} | dict.fromkeys(METRICS, falls), names)

    for _repeat in range(100):
        sets = [one_set(number) for number in range(4)]
        partial = np.array([levels(sets[:at] + sets[at + 1 :])[0] for at in range(4)])
        _level, low, high = jackknife(levels(sets)[0], partial, 0)
        covered += low[1, 0] < 0.3 < high[1, 0]
    assert 89 <= covered < 100


def test_a_game_of_one_system_has_no_answer():
    source = scenario({"foes": "ghost"}, creatures={"ghost": {"v1": {"combat": 1, "hp": 5}}})
    rows = sim.compare(source, matched=True, foes="ghost")
    assert rows.empty and "V2 cannot be played" in said(rows)


@pytest.mark.parametrize("options", [{"matched": True, "vs": "v1.critical=none"}, {"foes": "thug"}])
def test_options_that_do_not_go_together_are_refused(options):
    with pytest.raises(sim.ScenarioError, match="--matched"):
        sim.compare(scenario(), **options)
