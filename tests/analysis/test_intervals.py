import numpy as np
import pytest

import sim
from sim.engine.metrics import LIFE_PARTS
from sim.engine.tallies import moments
from sim.measuring.intervals import mean_and_variance, wilson, z_score
from sim.running.batching import MOST_LANES
from tests.support import scenario


def test_wilson_matches_a_published_example():
    # Newcombe (1998): 81 of 263, and 0 of 20.
    _share, low, high = wilson(np.array([81 / 263, 0]), np.array([263, 20]), z_score())
    assert [*low, *high] == pytest.approx([0.2553, 0, 0.3662, 0.1611], abs=5e-5)


def test_sums_stay_exact_at_a_million_million_trials():
    trials = 10**12
    mean, variance = mean_and_variance(
        [trials // 2 * LIFE_PARTS], [trials // 2 * LIFE_PARTS**2], [trials], LIFE_PARTS
    )
    assert (mean[0], variance[0]) == (0.5, 0.25)


def test_the_intervals_of_means_cover_the_true_value():
    fight = scenario({"party": {"knight": 2}, "foes": {"thug": 8}, "system": "v2"})
    truth = sim.run(fight, trials=200_000, seed=1000).iloc[0]
    rows = [sim.run(fight, trials=300, seed=seed).iloc[0] for seed in range(100)]
    for metric, stem in (("life_lost", "life_lost"), ("down_rate", "down"), ("rounds_mean", "rounds")):
        assert (
            0.88 <= np.mean([row[f"{stem}_low"] <= truth[metric] <= row[f"{stem}_high"] for row in rows]) < 1
        )


def test_grades_follow_life_lost_and_the_files_own_cut_points():
    sweep = {"sweep": {"foes.thug": "1..8"}, "system": "v2"}
    for grades, cuts in (({}, [0.1, 0.25, 0.45, 0.7]), ({"easy": 0.44}, [0.1, 0.44, 0.45, 0.7])):
        table = sim.run(scenario(sweep, grades=grades), trials=300)
        names = np.array(["trivial", "easy", "medium", "hard", "deadly"])
        assert list(table["grade"]) == list(names[np.searchsorted(cuts, table["life_lost"], "right")])
        assert table["grade"].nunique() > 2


def test_the_squares_of_the_widest_batch_do_not_overflow():
    gaps = np.full((1, MOST_LANES), -LIFE_PARTS)
    assert moments([gaps]).tolist() == [[[-MOST_LANES * LIFE_PARTS, MOST_LANES * LIFE_PARTS**2]]]
