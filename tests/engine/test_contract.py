"""What every rule system must keep to."""

from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim.dice.stream import Stream
from sim.engine.recorder import Recorder, fighter_names
from sim.engine.series import play
from sim.running import batching
from sim.systems import registry
from tests.engine.encounters import (
    BUSY,
    HERO,
    OGRE,
    PLAIN,
    RAT,
    RATES,
    SOLDIER,
    SYSTEMS,
    Match,
    examples,
    matches,
    row,
    rows,
    setups,
)

each_system = pytest.mark.parametrize("system", SYSTEMS)


def test_the_contract_covers_every_system():
    assert tuple(registry.SYSTEMS) == SYSTEMS


@each_system
@examples(30)
@given(data=st.data())
def test_figures_are_consistent(system, data):
    (match,) = data.draw(matches(system))
    figures = row(match, trials=50)
    assert sum(figures[rate] for rate in RATES) == pytest.approx(1)
    assert 1 <= figures["rounds_mean"] <= match.max_rounds
    wiped_out = figures["loss_rate"] + figures["draw_rate"]
    assert wiped_out - 1e-9 <= figures["down_rate"] <= figures["any_down_rate"] + 1e-9
    assert figures["down_rate"] - 1e-6 <= figures["life_lost"] <= 1


@each_system
def test_the_seed_repeats_the_figures(system):
    first, again, other = (row(BUSY[system], trials=300, seed=seed) for seed in (5, 5, 6))
    assert first == again != other


def test_rows_do_not_depend_on_jobs(monkeypatch):
    monkeypatch.setattr(batching, "MOST_LANES", 100)
    everything = [*PLAIN.values(), *BUSY.values()]
    assert rows(*everything, trials=400, jobs=2) == rows(*everything, trials=400, jobs=1)


@each_system
@pytest.mark.parametrize(("lanes", "trials"), [(1, 12), (7, 50), (12_500, 50_000)])
def test_rows_do_not_depend_on_batch_size(system, lanes, trials, monkeypatch):
    """The largest is past every size at which a short cut starts."""
    whole = rows(PLAIN[system], BUSY[system], trials=trials)
    monkeypatch.setattr(batching, "MOST_LANES", lanes)
    assert batching.lanes_for(setups(BUSY[system])[0]) == lanes
    assert rows(PLAIN[system], BUSY[system], trials=trials) == whole


@each_system
@examples(20)
@given(data=st.data())
def test_a_fight_replayed_alone_with_a_recorder_ends_the_same(system, data):
    (setup,) = setups(*data.draw(matches(system)))
    batch = play([setup], 40, Stream(3, range(40)))
    for trial in (0, int(batch.rounds.argmax())):
        recorder = Recorder([fighter_names(lineup) for lineup in setup.lineups])
        alone = play([setup], 1, Stream(3, range(trial, trial + 1)), recorder=recorder)
        assert (alone.outcome[0], alone.rounds[0]) == (batch.outcome[trial], batch.rounds[trial])
        np.testing.assert_array_equal(alone.life[:, 0], batch.life[:, trial])


@each_system
@examples(15)
@given(data=st.data())
def test_rows_do_not_depend_on_generated_neighbours(system, data):
    alike = data.draw(matches(system, copies=3))
    assert rows(*alike, trials=60) == [row(match, trials=60) for match in alike]


@each_system
@examples(20)
@given(data=st.data())
def test_rows_do_not_depend_on_the_absent_fighters_who_pad_a_side(system, data):
    first, *others = (match for _each in range(3) for match in data.draw(matches(system)))
    alike = [first, *(first._replace(party=other.party, foes=other.foes) for other in others)]
    with patch.object(batching, "_SIZE_CLASSES", ((1000, 0),)):
        together = rows(*alike, trials=60)
    assert together == [row(match, trials=60) for match in alike]


def test_unlike_head_counts_share_a_batch():
    counts = [Match("v1", [(SOLDIER, 2)], [(SOLDIER, count)]) for count in (4, 5, 6, 7)]
    families = [[batching.Job(number, setup, (number,))] for number, setup in enumerate(setups(*counts))]
    assert len(list(batching.plan(families, range(200), 0, lethality=False))) == 1
    assert len(list(batching.plan(families, range(40_000), 0, lethality=False))) == len(counts)


def with_keys(match, side, entry, keys):
    members = list(getattr(match, side))
    members[entry] = (members[entry][0] | keys, members[entry][1])
    return match._replace(**{side: members})


@pytest.mark.parametrize(
    ("system", "side", "entry", "keys"),
    [
        ("v1", "party", 0, {"flee_below": 0.5}),
        ("v1", "party", 0, {"ranged": "sling", "position": "back"}),
        ("v1", "party", 0, {"weapon": None, "ranged": "sling"}),
        ("v1", "foes", 0, {"specials": [{"effect": "disarm", "damage": 3}]}),
        ("v1", "foes", 0, {"shield": "main_gauche"}),
        ("v1", "foes", 0, {"hp": 70_000}),
        ("v2", "party", 0, {"flee_below": 0.5, "targets": "all"}),
        ("v2", "party", 0, {"attribute": 60}),
        ("v2", "party", 0, {"luck": 3}),
        ("v2", "party", 0, {"regeneration": 2, "heals": {"dice": "2d6", "below": 0.77}}),
        ("v2", "foes", 2, {"regeneration": 4}),
        ("v2", "foes", 0, {"pack": True}),
        ("v2", "foes", 0, {"wounds": 2, "wound_score": 5}),
        ("v2", "foes", 1, {"wound_score": 5}),
        ("v2", "foes", 2, {"attacks": 3, "specials": [{"on_double": 1, "damage": 4, "heal": 2}]}),
        ("v2", "foes", 2, {"hp": 70_000}),
    ],
)
def test_rows_do_not_depend_on_a_neighbour_in_the_same_batch(system, side, entry, keys):
    plain = PLAIN[system]
    other = with_keys(plain, side, entry, keys)
    ours, theirs = setups(plain, other)
    assert (ours.shape, ours.sizes) == (theirs.shape, theirs.sizes)
    if "hp" in keys:
        assert (
            play([theirs], 1, Stream(0, range(1))).life.itemsize
            > play([ours], 1, Stream(0, range(1))).life.itemsize
        )
    alone = [row(other, trials=200), row(plain, trials=200)]
    assert alone[0] != alone[1]
    assert rows(other, plain, trials=200) == alone


@pytest.mark.parametrize(
    "match",
    [
        Match("v1", [(SOLDIER | {"ca_bonus": 40}, 2)], [(SOLDIER | {"ca_bonus": 40}, 1)]),
        Match("v2", [(HERO | {"armor": 99}, 2)], [(OGRE | {"armor": 99}, 1)]),
    ],
    ids=SYSTEMS,
)
def test_a_stalemate_ends_as_a_timeout(match):
    figures = row(match._replace(max_rounds=17), trials=50)
    assert (figures["timeout_rate"], figures["rounds_mean"], figures["life_lost"]) == (1, 17, 0)


def one_by_one(match):
    party, foes = (
        [(block, 1) for block, count in side for _ in range(count)] for side in (match.party, match.foes)
    )
    return match._replace(party=party, foes=foes)


def carries_wounds(match):
    """Only V2's extras keep a count for the creature, not for the individual."""
    extras = [block for block, _count in match.foes if block.get("kind") == "extra"]
    tough = any(block.keys() & {"wounds", "wound_score"} for block in extras)
    return bool(extras) and (tough or match.rules.get("kills") == "wounds")


@each_system
@examples(15)
@given(data=st.data())
def test_splitting_a_creature_into_identical_entries_changes_nothing(system, data):
    # Not even by noise, since dice are keyed by listed position.
    (match,) = data.draw(matches(system).filter(lambda drawn: not carries_wounds(drawn[0])))
    assert row(one_by_one(match), trials=60) == row(match, trials=60)


@pytest.mark.parametrize(
    "match",
    [
        Match("v1", [(SOLDIER, 17), (SOLDIER | {"ranged": "sling", "position": "back"}, 3)], [(SOLDIER, 19)]),
        Match("v2", [(HERO, 18)], [(RAT | {"ddm": 2}, 20), (RAT | {"pack": True}, 25), (OGRE, 17)]),
    ],
    ids=SYSTEMS,
)
def test_sides_above_16_play_the_same_on_either_way_of_finding_a_fighter(match, monkeypatch):
    indexed = row(match, trials=60)
    assert 0 < indexed["down_rate"] < 1
    assert row(one_by_one(match), trials=60) == indexed
    monkeypatch.setattr("sim.lanes.arrays._FEW_ROWS", 100)
    assert row(match, trials=60) == indexed


@pytest.mark.parametrize(
    ("side", "rules", "trials"),
    [
        ([(SOLDIER, 1)], {}, 20_000),
        ([(SOLDIER | {"specials": [{"effect": "trip", "damage": 4}]}, 1)], {"initiative_bonus": 3}, 20_000),
        ([(SOLDIER | {"combat": 7}, 2), (SOLDIER | {"ranged": "sling", "position": "back"}, 1)], {}, 10_000),
        ([(SOLDIER, 18)], {}, 1_500),
    ],
)
def test_a_v1_mirror_match_is_even(side, rules, trials):
    figures = row(Match("v1", side, side, rules, max_rounds=100), trials=trials)
    assert figures["win_rate"] + figures["loss_rate"] > 0.95
    assert figures["win_rate"] == pytest.approx(figures["loss_rate"], abs=4 / trials**0.5)
