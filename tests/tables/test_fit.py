"""The one fit, on fights whose cost truly follows points, allowances and factors."""

from random import Random

import numpy as np
import pandas as pd
import pytest

from sim.arena import fit
from sim.arena.mixes import heads, total
from sim.arena.parties import Parties
from sim.arena.rounding import whole_scale
from sim.arena.scale import Scale, grade_of
from sim.scenario import GRADES

CUTS = (0.1, 0.25, 0.45, 0.7)
POINTS, STRENGTHS = {"a": 3, "b": 7, "c": 20}, {"page": 8, "squire": 16, "knight": 30}
PARTIES = Parties({1: ["page", "squire"], 2: ["knight"]})


@pytest.fixture(scope="module")
def fitted():
    random, rows = Random(0), []
    for _row in range(900):
        party = PARTIES.draw(random)
        mix = tuple((name, random.randint(1, 12 // POINTS[name] + 3)) for name in random.sample("abc", 2))
        load = total(mix, POINTS) * (1.4 if heads(mix) >= PARTIES.bands[2] else 1) / total(party, STRENGTHS)
        rows.append(
            {"party": party, "mix": mix, "life_lost": 1 / (1 + load**-5), "trials": 1000, "stress": 1}
        )
    layout = fit.Layout("abc", list(PARTIES.levels.values()), PARTIES.sizes, PARTIES.bands)
    sample = fit.Sample(played := pd.DataFrame(rows), layout, CUTS)
    start = fit.Curve(np.full(3, 0.5), np.ones(3), np.ones((5, 6)), 4)
    curve = fit.fit_curve(sample, start)
    return whole_scale(sample, curve, (10, 40)), played, curve


def test_the_curve_recovers_the_weights_the_strengths_and_the_factor(fitted):
    curve = fitted[2]
    unit = curve.weights[0] / POINTS["a"]
    assert [*curve.weights / unit, *curve.strengths / unit] == pytest.approx(
        [*POINTS.values(), *STRENGTHS.values()], rel=0.02
    )
    assert curve.factors[2] == pytest.approx([1, 1, 1.4, 1.4, 1.4, 1.4], abs=0.02)


def test_the_whole_numbers_grade_nearly_all_of_them(fitted):
    scale, played, _curve = fitted
    promised = scale.with_promises(played)["promised"].map(GRADES.index)
    assert np.mean(promised == np.searchsorted(CUTS, played["life_lost"], "right")) > 0.9


def test_allowances_rise_with_the_grade_and_factors_never_fall(fitted):
    scale, _played, _curve = fitted
    for row in scale.allowances.values():
        assert (np.diff([0, *row.values()]) >= 1).all()
    for row in scale.factors.values():
        assert list(row.values()) == sorted(round(20 * factor) / 20 for factor in row.values())


def test_a_threat_that_just_meets_an_allowance_is_within_it():
    scale = Scale({"orc": 10}, {"hero": {"easy": 5, "medium": 11}}, {2: {1: 1, 2: 1.1, 3: 2}})
    assert [scale.promise((("orc", count),), (("hero", 2),)) for count in (1, 2, 3)] == [
        "easy",
        "medium",
        "hard",
    ]


def test_the_best_limits_of_given_totals_split_the_grades():
    limits = fit.best_limits(np.array([1, 2, 2, 3, 5, 8]), np.array([0.05, 0.2, 0.2, 0.3, 0.5, 0.9]), CUTS)
    assert limits == {"trivial": 1, "easy": 2, "medium": 3, "hard": 5}
    assert [grade_of(threat, limits) for threat in (1, 2, 5, 6)] == ["trivial", "easy", "hard", "deadly"]


def test_a_curve_through_mixes_that_all_cost_alike_stays_finite():
    totals = fit.totals_at_cuts(np.array([10, 20, 30, 40]), np.array([0.6, 0.5, 0.6, 0.5]), CUTS)
    assert totals[0] > 1 and (np.diff(totals) > 0).all() and totals[-1] < 100
