"""Orders and picks, against plain loops."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim.lanes.arrays import Subset
from sim.lanes.ordering import HIGHEST_KEY, Sorted, falling
from sim.lanes.picks import Picks, going_round, inflict, times_round
from sim.lanes.troop import Entry, Troop
from sim.lanes.views import Fighters, State

LANES = 7
seeds = st.integers(0, 2**32)
quick = settings(max_examples=30, deadline=None, derandomize=True)


@quick
@given(
    seeds,
    st.integers(1, 33) | st.just(500),
    st.sampled_from([3, HIGHEST_KEY]),
    st.booleans(),
    st.sampled_from([1, 2000]),
)
def test_an_order_is_a_stable_sort_of_its_members(seed, size, highest, reverse, copies):
    """Many lanes are sorted in another way than few."""
    random, copies = np.random.default_rng(seed), copies if size < 500 else 1
    members, keys = random.random((size, LANES)) < 0.7, random.integers(highest + 1, size=(size, LANES))
    order = Sorted(np.tile(members, copies), np.tile(falling(keys) if reverse else keys, copies))
    slots = order.slot_at(np.arange(size)[:, None])
    for lane in range(LANES):
        expected = sorted(np.flatnonzero(members[:, lane]), key=keys[:, lane].__getitem__, reverse=reverse)
        assert slots[: order.length[lane], lane].tolist() == expected
        assert order.ranks[expected, lane].tolist() == list(range(len(expected)))


def picks_of(slots, made, size, apart=1):
    """From arrays by (turn, lane)."""
    troop, listed = Troop(Fighters, 0, [(Entry("orc", (), size),)], LANES), Subset(made)
    return Picks(troop.listed(listed.of(slots), listed.lane), listed.bounds, apart)


@quick
@given(seeds, st.integers(1, 4), st.integers(1, 6))
def test_anyone_may_be_picked_in_any_turn(seed, size, turns):
    random = np.random.default_rng(seed)
    picks = picks_of(random.integers(size, size=(turns, LANES)), random.random((turns, LANES)) < 0.8, size)
    picked = list(zip(picks.fighter.slot, picks.fighter.lane, strict=True))
    scores, extra = random.integers(-1, 3, size=len(picked)), random.integers(99, size=len(picked))
    always, (best, of_best) = picks.throughout(scores > 0), picks.first_best(scores, extra)
    for pick, fighter in enumerate(picked):
        his = [each for each, other in enumerate(picked) if other == fighter]
        first = max(his, key=scores.__getitem__)
        assert picks.fighter.times_listed()[fighter] == len(his)
        assert always[pick] == all(scores[his] > 0)
        assert (best[pick], of_best[pick]) == (scores[first], extra[first])


@quick
@given(seeds, st.integers(1, 3), st.integers(2, 7))
def test_waves_name_nobody_twice_and_keep_each_fighters_order(seed, apart, turns):
    random = np.random.default_rng(seed)
    length = random.integers(apart, 5, size=LANES)
    slots = going_round(turns, length)
    assert (times_round(slots, np.full(LANES, turns), length) == (slots == slots[:, None]).sum(axis=0)).all()
    picks = picks_of(slots, random.random(slots.shape) < 0.8, 4, apart)
    happens = random.random((3, *picks.fighter.shape)) < 0.6
    events, received = np.argwhere(happens).tolist(), {}
    for wave in picks.waves(Subset(happens)):
        named = [(picks.fighter.slot[pick], picks.fighter.lane[pick]) for _die, pick in events[wave]]
        assert len(set(named)) == len(named)
        for fighter, (die, pick) in zip(named, events[wave], strict=True):
            received.setdefault(fighter, []).append((pick, die))
    assert sum(map(len, received.values())) == len(events)
    assert all(each == sorted(each) for each in received.values())


class Victim(Fighters):
    hp = State(50)


@pytest.mark.parametrize("share", [0.01, 0.9])
def test_a_short_list_and_a_long_one_are_dealt_the_same_way(share):
    random, troop = np.random.default_rng(0), Troop(Victim, 0, [(Entry("orc", (), 3),)], 400)
    troop.muster({}, np.int16)
    damage = random.integers(1, 9, (3, 400), np.int16) * (random.random((3, 400)) < share)
    hit = Subset(damage > 0)
    inflict(
        lambda hp, amount: np.subtract(hp, amount, out=hp), troop.everyone.within(hit), ["hp"], hit.of(damage)
    )
    assert (troop.everyone.hp == 50 - damage).all()
