import pytest

import sim
from tests.support import DUEL, cli, said, scenario


def test_it_agrees_with_a_full_sweep():
    solved = sim.solve(scenario(), vary="foes.thug=1..7", target="win_rate=0.7", trials=5000)
    swept = sim.run(scenario({"sweep": {"foes.thug": "1..7"}}), trials=100_000, seed=1)
    assert list(solved["system"]) == ["v1", "v2"]
    for row in solved.itertuples():
        rates = swept[swept["system"] == row.system].set_index("foes.thug")["win_rate"]
        assert row.value == (rates - 0.7).abs().idxmin()
        assert row.low < rates[row.value] < row.high
        assert (row.previous_value, row.next_value) == (row.value - 1, row.value + 1)
        assert row.next_low < rates[row.value + 1] < row.next_high
        assert row.bracketed and row.monotonic and row.decided


def test_a_target_out_of_reach_is_an_answer():
    solved = sim.solve(
        scenario(), vary={"foes.thug": [1, 2]}, target={"win_rate": 0.05}, system="v1", trials=500
    )
    assert (solved["value"][0], solved["bracketed"][0], solved["next_value"][0]) == (2, False, None)
    assert "No value" in said(solved)


def test_a_curve_that_is_not_monotonic_is_searched_whole():
    # Fights are longest between equals.
    options = {"vary": "thug.v1.combat=-10..20", "target": "rounds_mean=50", "trials": 500}
    solved = sim.solve(scenario({"foes": {"thug": 1}}), **options)
    assert -10 < solved["value"][0] < 20
    assert not solved["monotonic"][0]
    assert "rises and falls" in said(solved)


def test_close_calls_get_more_trials_and_equal_candidates_stay_undecided():
    # Nothing in this fight reads the initiative.
    solved = sim.solve(scenario(), vary="thug.v1.initiative=0..1", target="win_rate=0.5", trials=200)
    assert (solved["trials"][0], solved["decided"][0], solved["rival"][0]) == (200 * 32, False, 1)
    assert "within noise" in said(solved)


def test_numbers_are_taken_in_order_and_names_are_no_curve():
    options = {"target": "win_rate=0.6", "system": "v1", "trials": 300}
    shuffled = sim.solve(scenario(), vary="foes.thug=1,8,2,4", **options).iloc[0]
    assert list(shuffled[["previous_value", "value", "next_value", "monotonic"]]) == [1, 2, 4, True]
    assert sim.solve(scenario(), vary="knight.v1.armor=padded,full_plate,leather", **options)["monotonic"][0]


def test_a_stalemate_is_named():
    solved = sim.solve(
        scenario({"max_rounds": 2}), vary="knight.v1.hp=30..31", target="win_rate=0.5", trials=100
    )
    assert solved["stalemate"][0]
    assert "stalemate" in said(solved)


def test_the_varied_path_takes_the_place_of_the_same_sweep():
    swept = scenario({"sweep": {"foes.thug": "1..3", "knight.v1.hp": [10, 40]}, "system": "v1"})
    solved = sim.solve(swept, vary="foes.thug=1..5", target="win_rate=0.5", trials=300)
    assert list(solved["knight.v1.hp"]) == [10, 40]
    assert "foes.thug" not in solved


@pytest.mark.parametrize(
    ("vary", "target"),
    [("orc.v1.hp=1..3", "win_rate=0.5"), ("foes.thug=1..3", "wins=0.5"), ("foes.thug=1..3", "win_rate=70")],
)
def test_bad_questions_are_refused(vary, target):
    with pytest.raises(sim.ScenarioError):
        sim.solve(scenario(), vary=vary, target=target)


@pytest.mark.parametrize("second", ["--vary=max_rounds=1..2", "--target=life_lost=0.5"])
def test_a_second_path_or_target_is_refused(second):
    done = cli("solve", DUEL, "--vary=surprised=party", "--target=win_rate=0.5", second)
    assert (done.exit_code, second.partition("=")[0] in done.stderr) == (2, True)
