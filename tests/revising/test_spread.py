"""Single fights: their spread over the grades, and one row each."""

import pandas as pd
import pytest

import sim
from tests.support import said, scenario

GRADES = ["trivial", "easy", "medium", "hard", "deadly"]
SERIES = {
    "name": "cellar",
    "allies": "peasant",
    "fights": [{"foes": "thug"}, {"rest": 0.5}, {"foes": {"thug": 4}}],
}


@pytest.fixture(scope="module")
def book():
    source = scenario({"party": ["knight", "novice"], "foes": {"thug": 3}}, SERIES, grades={"easy": 0.3333})
    del source["encounters"][1]["foes"]
    return source


def test_the_trials_are_the_fights_that_run_counts_and_replay_tells(book):
    fights, table = sim.run(book, show="trials", trials=300, seed=4), sim.run(book, trials=300, seed=4)
    means = fights.assign(won=fights["outcome"] == "win").groupby(["encounter", "system"], sort=False)
    for ours, theirs in (("won", "win_rate"), ("rounds", "rounds_mean"), ("life_lost", "life_lost")):
        assert list(means[ours].mean()) == pytest.approx(list(table[theirs]))
    assert list(means["down"].mean()) == pytest.approx(list(table["down_rate"] * [2, 2, 1, 1]))
    row = fights.query("encounter == 'alley' and system == 'v1' and down == 1").iloc[-1]
    told = sim.replay(book, encounter="alley", system="v1", trial=int(row["trial"]), seed=4).attrs
    assert (told["outcome"], told["rounds"]) == (row["outcome"], row["rounds"])


def test_the_spread_grades_each_fight_by_the_file_s_own_cut_points(book):
    fights, spread = (sim.run(book, show=view, trials=300) for view in ("trials", "spread"))
    fights["grade"] = pd.cut(fights["life_lost"], [0, 0.1, 0.3333, 0.45, 0.7, 2], right=False, labels=GRADES)
    counted = fights.groupby(["encounter", "system", "grade"], observed=False).size() / 300
    assert list(spread["grade"]) == GRADES * 4
    assert list(spread["share"]) == pytest.approx(list(counted))


def test_a_gamble_is_named():
    duel = {"name": "mirror", "foes": "knight", "system": "v1"}
    told = said(
        sim.run(scenario(duel, {"name": "stroll", "party": {"knight": 4}}), show="spread", trials=300)
    )
    assert "a gamble: “mirror” (V1)." in told


def test_too_many_rows_are_refused_before_the_run():
    with pytest.raises(sim.ScenarioError, match="limit of 5,000,000"):
        sim.run(scenario(), show="trials", trials=2_500_001)


def test_a_stalemate_is_given_no_grade_by_its_single_fights():
    stalled = scenario({"foes": {"thug": 2}, "max_rounds": 1})
    findings = sim.run(stalled, show="spread", system="v1", trials=30).attrs["findings"]
    assert findings == sim.run(stalled, system="v1", trials=30).attrs["findings"][1:]
