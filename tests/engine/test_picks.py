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
@given(seeds, st.sampled_from([1, 2, 5, 16, 17, 500]), st.sampled_from([3, HIGHEST_KEY]), st.booleans())
def test_an_order_is_a_stable_sort_of_its_members(seed, size, highest, reverse):
    random = np.random.default_rng(seed)
    members, keys = random.random((size, LANES)) < 0.7, random.integers(highest + 1, size=(size, LANES))
    order = Sorted(members, falling(keys) if reverse else keys)
    slots = order.slot_at(np.arange(size)[:, None])
    for lane in range(LANES):
        expected = sorted(np.flatnonzero(members[:, lane]), key=keys[:, lane].__getitem__, reverse=reverse)
        assert slots[: order.length[lane], lane].tolist() == expected


@quick
@given(seeds, st.integers(1, 4), st.integers(1, 6))
def test_anyone_may_be_picked_in_any_turn(seed, size, turns):
    random = np.random.default_rng(seed)
    troop = Troop(Fighters, 0, [(Entry("orc", (), size),)], LANES)
    slots, made = random.integers(size, size=(turns, LANES)), random.random((turns, LANES)) < 0.8
    scores, extra = random.integers(3, size=made.shape), random.integers(99, size=made.shape)
    picks = Picks(troop.at(slots), made)
    always = np.broadcast_to(picks.throughout(scores > 0), made.shape)
    best, of_best = (np.broadcast_to(each, made.shape) for each in picks.first_best(scores, extra))
    assert picks.times_picked().sum() == made.sum()
    for turn, lane in np.argwhere(made):
        his = [each for each in range(turns) if made[each, lane] and slots[each, lane] == slots[turn, lane]]
        first = max(his, key=scores[:, lane].__getitem__)
        assert picks.times_picked()[slots[turn, lane], lane] == len(his)
        assert always[turn, lane] == all(scores[his, lane] > 0)
        assert (best[turn, lane], of_best[turn, lane]) == (scores[first, lane], extra[first, lane])


@quick
@given(seeds, st.integers(1, 3), st.integers(2, 7))
def test_waves_name_nobody_twice_and_keep_each_fighters_order(seed, apart, turns):
    random = np.random.default_rng(seed)
    length = random.integers(apart, 5, size=LANES)
    slots, happens = going_round(turns, length), random.random((3, turns, LANES)) < 0.6
    assert (times_round(slots, np.full(LANES, turns), length) == (slots == slots[:, None]).sum(axis=0)).all()
    troop = Troop(Fighters, 0, [(Entry("orc", (), 4),)], LANES)
    events, received = np.argwhere(happens).tolist(), {}
    for wave in Picks(troop.at(slots), np.ones(slots.shape, bool), apart).waves(Subset(happens), 3):
        named = [(slots[turn, lane], lane) for _die, turn, lane in events[wave]]
        assert len(set(named)) == len(named)
        for fighter, (die, turn, _lane) in zip(named, events[wave], strict=True):
            received.setdefault(fighter, []).append((turn, die))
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
