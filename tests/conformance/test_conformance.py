"""An encounter for each rule, against the figures of a separate implementation of the rules."""

import csv
from functools import cache
from pathlib import Path

import pytest

import sim

HERE = Path(__file__).parent
FILES = ("v1", "v2", "play", "defaults", "abilities")
TRIALS = 4_000

# The stalemates, the odd stats and the namesakes of built-in creatures are meant.
pytestmark = pytest.mark.filterwarnings("ignore::sim.ScenarioWarning")


@cache
def expected(file):
    figures = {}
    with (HERE / f"{file}.expected.csv").open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines):
            figures.setdefault((row["encounter"], row["system"]), []).append(row)
    return figures


@cache
def results(file):
    return sim.run(HERE / f"{file}.yaml", trials=TRIALS, jobs=1).set_index(["encounter", "system"])


@pytest.mark.parametrize("file", FILES)
def test_every_encounter_has_expected_figures(file):
    assert sorted(results(file).index) == sorted(expected(file))


@pytest.mark.parametrize(
    ("file", "name", "system"), [(each, *row) for each in FILES for row in expected(each)]
)
def test_figures_are_within_five_standard_errors(file, name, system):
    row = results(file).loc[name, system]
    for want in expected(file)[name, system]:
        assert int(want["trials"]) >= 50_000
        spread = 1 / TRIALS + 1 / int(want["trials"])
        # The second term allows for events too rare to show in the standard deviation.
        allowed = 5 * float(want["sd"]) * spread**0.5 + 10 * spread
        assert abs(row[want["metric"]] - float(want["mean"])) <= allowed, want["metric"]
