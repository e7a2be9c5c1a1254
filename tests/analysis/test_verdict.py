"""One verdict on V1 against V2, whatever the order of the files or the seed."""

import json

import numpy as np
import pandas as pd
import pytest

import sim
from sim.measuring.intervals import Estimate
from sim.questions.compare.ask import _usual_encounter
from sim.questions.compare.verdict import Verdict, deadlier, mean_gap
from sim.scenario import Scenario, Selection


def book(party, **fights):
    return {"encounters": [{"name": name, "party": party, "foes": foes} for name, foes in fights.items()]}


def saved(folder, *books):
    for number, each in enumerate(books):
        (folder / f"{number}.yaml").write_text(json.dumps(each))
    return folder


def gap(value, margin):
    return Estimate(*np.array([value, value - margin, value + margin]))


ALONE = book("militiaman", ambush="goblin")
FOUR = book({"warrior": 4}, ambush={"goblin": 8}, bridge={"orc": 4}, camp={"wolf": 5})


@pytest.fixture(scope="module")
def verdict(tmp_path_factory):
    return sim.compare(saved(tmp_path_factory.mktemp("files"), ALONE, FOUR), show="verdict", trials=200)


def test_it_gives_both_gaps_and_knows_the_second_within_3_points(verdict):
    assert list(verdict.columns) == ["basis", "deadlier", "difference", "low", "high"]
    assert list(verdict["basis"]) == ["as_written", "equal_difficulty"]
    assert list(verdict["deadlier"]) == ["neither", "v1"]
    assert verdict["high"][1] - verdict["low"][1] <= 0.06
    assert all(
        f"{-100 * each:.1f} points" in verdict.attrs["findings"][0] for each in verdict["difference"][1:]
    )


def test_the_order_of_files_and_encounters_changes_nothing(verdict, tmp_path):
    turned = sim.compare(
        saved(tmp_path, {"encounters": FOUR["encounters"][::-1]}, ALONE), show="verdict", trials=200
    )
    assert turned.equals(verdict) and turned.attrs["findings"] == verdict.attrs["findings"]


def test_a_gap_under_a_point_has_no_winner():
    easy = book({"warrior": 3}, a="goblin", b={"orc": 1, "wolf": 1, "bandit": 1})
    rows = sim.compare(easy, show="verdict", quick=True)
    assert rows["deadlier"][0] == "neither" and -0.01 < rows["difference"][0] < 0
    assert rows.loc[1, ["deadlier", "difference"]].isna().all()
    assert not [each for each in rows.attrs["findings"] if "deadlier" in each or "verdict" in each]


def test_the_size_of_the_gaps_decides_and_a_sweep_counts_once():
    gaps = {"small": [0.02], "slight": [0.02], "swept": [0.02] * 50, "large": [-0.5]}
    pairs = pd.DataFrame([{"encounter": name, "difference": each} for name in gaps for each in gaps[name]])
    pairs = pairs.assign(file="f", low=pairs["difference"] - 0.01, high=pairs["difference"] + 0.01)
    assert list(mean_gap(pairs)) == pytest.approx([-0.11, -0.12, -0.10])


@pytest.mark.parametrize(("value", "margin", "side"), [(0.009, 0.001, 0), (0.05, 0.06, 0), (-0.02, 0.01, -1)])
def test_who_is_deadlier(value, margin, side):
    assert deadlier(gap(value, margin)) == side


@pytest.mark.parametrize(
    ("written", "equal", "reading"),
    [
        (-0.3, -0.29, "the rules make the difference"),
        (-0.3, -0.1, "part of the difference"),
        (-0.3, 0.0, "not the rules"),
        (-0.3, 0.1, "not the rules"),
        (0.02, 0.01, "too small"),
        (0.0, 0.1, "hide it"),
        (0.0, 0.0, "neither the rules nor"),
    ],
)
def test_whether_rules_or_stat_blocks_make_the_difference(written, equal, reading):
    assert reading in Verdict(gap(written, 0.005), gap(equal, 0.02)).sentence


def test_a_lone_hero_lays_the_gap_on_nothing():
    told = Verdict(gap(-0.3, 0.02), gap(0, 0.001), is_of_a_lone_hero=True).sentence
    assert "takes a group to tell" in told


def test_of_parties_that_fight_equally_often_a_group_is_matched():
    scenario = Scenario.open([ALONE, book({"warrior": 2}, ambush="orc")], Selection())
    chosen = _usual_encounter(scenario.chosen)
    assert (chosen.file, chosen.setup.counted) == ("<dict 2>", 2)
