"""What a series and its allies must keep to, in every system."""

import warnings
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sim
from sim.dice.stream import Stream
from sim.engine.recorder import Recorder, fighter_names
from sim.engine.series import play
from sim.measuring.lethality import lethality_frame
from sim.measuring.results import Results
from sim.running import batching
from sim.running.runner import Runner
from sim.scenario import load
from tests.engine.encounters import BUSY, FIGURES, HERO, OGRE, PLAIN, SYSTEMS, examples, matches, scenario

pytestmark = pytest.mark.filterwarnings("ignore::sim.ScenarioWarning")
each_system = pytest.mark.parametrize("system", SYSTEMS)
RESTS = st.fixed_dictionaries(
    {"hp": st.sampled_from([0, 0.5, 1])},
    optional={"health": st.sampled_from([0.3, 1]), "revive": st.booleans(), "uses": st.booleans()},
)
REVIVING = {"hp": 0.5, "health": 0.5, "revive": True, "uses": True}


def as_series(some, rest=REVIVING):
    """Each match's first foe, a rest, all its foes, then the first again. A second creature is an ally."""
    source = scenario(some)
    for encounter in source["encounters"]:
        foes = encounter.pop("foes")
        first = {"foes": {next(iter(foes)): 1}}
        encounter["fights"] = [first, {"rest": rest}, {"foes": foes}, first]
        if len(encounter["party"]) > 1:
            encounter["allies"] = dict([encounter["party"].popitem()])
    return source


def figures(source, **options):
    with warnings.catch_warnings(action="ignore"):
        return sim.run(source, **{"jobs": 1} | options)[FIGURES].to_dict("records")


@each_system
@examples(12)
@given(data=st.data(), rest=RESTS)
def test_a_series_depends_on_neither_its_neighbours_nor_its_padding(system, data, rest):
    first, other = (match for _each in range(2) for match in data.draw(matches(system)))
    both = [first, first._replace(party=other.party, foes=other.foes)]
    with patch.object(batching, "_SIZE_CLASSES", ((1000, 0),)):
        together = figures(as_series(both, rest), trials=40)
    assert together == [figures(as_series([match], rest), trials=40)[0] for match in both]


def test_a_series_depends_on_neither_batch_size_nor_workers(monkeypatch):
    source = as_series([*PLAIN.values(), *BUSY.values()])
    whole = figures(source, trials=150)
    monkeypatch.setattr(batching, "MOST_LANES", 64)
    assert figures(source, trials=150) == figures(source, trials=150, jobs=2) == whole


@each_system
def test_runs_played_alone_with_a_recorder_end_the_same(system):
    (setup,) = (each.setup for each in load(as_series([BUSY[system]])))
    batch = play([setup], 12, Stream(3, range(12)))
    for trial in range(4):
        recorder = Recorder(*([fighter_names(lineup) for lineup in fight.lineups] for fight in setup.fights))
        alone = play([setup], 1, Stream(3, range(trial, trial + 1)), recorder=recorder)
        assert (alone.outcome[0], alone.rounds[0]) == (batch.outcome[trial], batch.rounds[trial])
        np.testing.assert_array_equal(alone.life[:, 0], batch.life[:, trial])


@each_system
def test_each_fight_has_dice_of_its_own(system):
    """After a whole rest, the same fight again is won as often as the first time, and not always."""
    even = {"v1": PLAIN["v1"], "v2": PLAIN["v2"]._replace(party=[(HERO, 2)], foes=[(OGRE | {"dice": 8}, 2)])}
    source = scenario([even[system]])
    encounter = source["encounters"][0]
    fight = {"foes": encounter.pop("foes")}
    encounter["fights"] = [fight, {"rest": {"hp": 1, "health": 1, "revive": True}}, fight]
    results = Results([load(source)], Runner(6_000, jobs=1), lethality=True).play(6_000)
    first, second = lethality_frame(results, [0], "fights").to_dict("records")
    assert 0.1 < first["win_rate"] < 0.9
    assert second["win_rate"] == pytest.approx(first["win_rate"], abs=0.035)
    assert (second["reach_rate"], second["life_lost_before"]) == (first["win_rate"], 0)
    row = results.figures().iloc[0]
    assert row["win_rate"] == pytest.approx(second["reach_rate"] * second["win_rate"])
    assert row["rounds_mean"] == pytest.approx(
        first["rounds_mean"] + second["reach_rate"] * second["rounds_mean"]
    )


@each_system
def test_allies_fight_as_members_and_are_left_out_of_the_figures(system):
    match = PLAIN[system]
    source = scenario([match._replace(party=[(match.party[0][0], 1), (match.party[0][0], 2)])])
    as_members = Results([load(source)], Runner(500, jobs=1), lethality=True).play(500)
    encounter = source["encounters"][0]
    encounter["allies"] = dict([encounter["party"].popitem()])
    (row,), hero = figures(source, trials=500), lethality_frame(as_members, [0], "members").iloc[0]
    assert row["win_rate"] == as_members.figures()["win_rate"].item()
    assert row["down_rate"] == row["any_down_rate"] == hero["down_rate"] > 0
    assert row["life_lost"] == pytest.approx(1 - hero["life_left"], abs=1e-6)
