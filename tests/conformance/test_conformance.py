"""An encounter for each rule, against the figures of a separate implementation of the rules."""

import csv
from functools import cache
from pathlib import Path

import pytest

import sim

HERE = Path(__file__).parent
SYSTEMS = ("v1", "v2")
TRIALS = 4_000

# The stalemates are meant.
pytestmark = pytest.mark.filterwarnings("ignore:.*(can never hurt|looks like a DnD3 AC)")


@cache
def expected(system):
    figures = {}
    with (HERE / f"{system}.expected.csv").open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines):
            figures.setdefault(row["encounter"], []).append(row)
    return figures


@cache
def results(system):
    return sim.run(HERE / f"{system}.yaml", trials=TRIALS, jobs=1).set_index("encounter")


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_encounter_has_expected_figures(system):
    assert sorted(results(system).index) == sorted(expected(system))
    assert set(results(system)["system"]) == {system}


@pytest.mark.parametrize(("system", "name"), [(each, name) for each in SYSTEMS for name in expected(each)])
def test_figures_are_within_five_standard_errors(system, name):
    row = results(system).loc[name]
    for want in expected(system)[name]:
        assert int(want["trials"]) >= 50_000
        spread = 1 / TRIALS + 1 / int(want["trials"])
        # The second term allows for events too rare to show in the standard deviation.
        allowed = 5 * float(want["sd"]) * spread**0.5 + 10 * spread
        assert abs(row[want["metric"]] - float(want["mean"])) <= allowed, want["metric"]
