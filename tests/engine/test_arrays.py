"""The fast array helpers, against the plain numpy that they stand for."""

import pickle

import numpy as np
import pytest

from sim.lanes import arrays
from sim.lanes.cases import tabulated
from sim.lanes.troop import Entry, Troop
from sim.lanes.views import Fighters, Stat, State

LANES = 200
each_type = pytest.mark.parametrize("dtype", [np.int16, np.int32, np.int64])
# On both sides of the size at which a queue changes method.
each_size = pytest.mark.parametrize("size", [1, 2, 16, 17, 200])


@pytest.fixture
def random():
    return np.random.default_rng(0)


def assert_same(found, expected):
    np.testing.assert_array_equal(found, expected, strict=True)


@pytest.mark.parametrize(
    ("magnitude", "dtype"),
    [(0, np.int16), (2**15 - 1, np.int16), (2**15, np.int32), (2**31 - 1, np.int32), (2**31, np.int64)],
)
def test_integer_type(magnitude, dtype):
    assert arrays.integer_type(magnitude) is dtype


@each_type
def test_choosing_and_clipping_keep_the_type(dtype, random):
    first, second = random.integers(-9, 9, (2, 3, LANES), dtype)
    mask = random.random(LANES) < 0.5
    assert_same(arrays.choose(mask, first, second), np.where(mask, first, second))
    assert_same(arrays.choose(mask, 7, second), np.where(mask, 7, second))
    assert_same(arrays.positive(first), np.maximum(first, 0))
    assert_same(arrays.at_least(first, 2), np.maximum(first, 2))
    assert_same(arrays.at_most(first, 2), np.minimum(first, 2))
    assert_same(arrays.at_most(first, second), np.minimum(first, second))


@pytest.mark.parametrize(("dtype", "top"), [(np.int16, 2**15 - 1), (np.int32, 2**31 - 1)])
def test_divide_is_exact_beside_every_multiple(dtype, top, random):
    divisor = random.integers(1, min(top, 100_000), 20_000) // random.choice([1, 30, 1_000], 20_000) + 1
    multiple = random.integers(0, top // divisor + 1) * divisor
    dividend = (multiple + np.array([[-1], [0], [1]])).clip(0, top).astype(dtype)
    divisor = divisor.astype(dtype)
    for found, expected in zip(arrays.divide(dividend, divisor), np.divmod(dividend, divisor), strict=True):
        assert_same(found, expected)


@pytest.mark.parametrize("dtype", [bool, np.int16, np.int32])
def test_running_total(dtype, random):
    counts = random.integers(0, 4, (500, 9)).astype(dtype)
    before = counts.copy()
    np.testing.assert_array_equal(arrays.running_total(counts), np.cumsum(counts, axis=0))
    assert_same(counts, before)


@each_size
@pytest.mark.parametrize("dtype", [bool, np.int16])
def test_queue(size, dtype, random):
    counts = (random.integers(0, 3, (size, LANES)) * (random.random(LANES) < 0.9)).astype(dtype)
    queue = arrays.Queue(counts)
    spelled_out = [np.repeat(np.arange(size), lane.astype(int)).tolist() for lane in counts.T]
    np.testing.assert_array_equal(queue.ranks, np.cumsum(counts, axis=0) - counts)
    assert queue.length.tolist() == [len(lane) for lane in spelled_out]
    slots = queue.slot_at(np.arange(2 * size + 2, dtype=np.int16)[:, None])
    assert [
        found[: len(lane)] for found, lane in zip(slots.T.tolist(), spelled_out, strict=True)
    ] == spelled_out
    assert 0 <= slots.min() <= slots.max() < size


@each_size
def test_a_queue_keeps_those_who_stood_when_it_was_made(size):
    standing = np.ones((size, 1), bool)
    queue = arrays.Queue(standing)
    standing[:] = False
    assert (queue.ranks[-1, 0], queue.slot_at(np.array([size - 1], np.int16))[0]) == (size - 1, size - 1)


@each_size
def test_frontier_follows_the_first_true_slot(size, random):
    occupied = random.random((size, LANES)) < 0.7
    frontier = arrays.Frontier(occupied)
    for _ in range(12):
        wanted = random.random(LANES) < 0.7
        slots, found = frontier.first(wanted)
        assert_same(found, wanted & occupied.any(axis=0))
        np.testing.assert_array_equal(slots[found], occupied.argmax(axis=0)[found])
        assert 0 <= slots.min() <= slots.max() < size
        occupied &= random.random(occupied.shape) < 0.6


@pytest.mark.parametrize("share", [0, 0.3, 1])
@pytest.mark.parametrize("shape", [(7,), (1, 7), (7, 7), (3, 1), (3, 7), (1, 1)])
def test_subset_picks_from_anything_that_broadcasts(shape, share, random):
    mask = random.random(shape) < share
    subset = arrays.Subset(mask)
    assert len(subset) == mask.sum()
    np.testing.assert_array_equal(subset.lane, np.nonzero(mask)[-1])
    for kept in np.ndindex((2,) * len(shape)):
        full = tuple(length if keep else 1 for length, keep in zip(shape, kept, strict=True))
        for values in (random.integers(0, 999, full[skipped:]) for skipped in range(len(shape))):
            found = np.broadcast_to(subset.of(values), len(subset))
            np.testing.assert_array_equal(found, np.broadcast_to(values, shape)[mask])


@pytest.mark.parametrize("span", [1, 3, 200, 100_000])
def test_each_distinct_case_is_worked_out_once(span, random):
    arguments = [random.choice(random.integers(-span, span, 3), LANES) for _ in range(5)]
    arguments += [random.random(LANES) < 0.5, np.int16(7)]
    seen = []

    def function(*case):
        seen.append(case)
        return hash(case) % 999

    found = tabulated(function, *arguments)
    cases = list(zip(*(each.tolist() for each in np.broadcast_arrays(*arguments)), strict=True))
    assert sorted(seen) == sorted(set(cases))
    assert found.tolist() == [function(*case) for case in cases]


class Soldier(Fighters):
    full_hp = Stat()
    luck = Stat(0)
    hp = State("full_hp")


@pytest.fixture
def soldiers():
    troop = Troop(Soldier, 0, [(Entry("soldier", Soldier.Profile(full_hp=9), 2),)], 3)
    troop.muster({}, np.int16)
    return troop


@pytest.mark.parametrize("name", ["hpp", "full_hp"])
def test_only_a_state_can_be_written(soldiers, name):
    with pytest.raises(AttributeError, match=name):
        setattr(soldiers.at(0), name, 3)


def test_what_was_read_never_changes(soldiers):
    for view in (soldiers.everyone, soldiers.at(1), soldiers.at(np.array([0, 1, 0]))):
        soldiers.everyone.hp = 9
        before = view.hp
        view.hp -= 2
        assert (before == 9).all() and (view.hp == 7).all()


def test_a_profile_reaches_a_worker():
    assert pickle.loads(pickle.dumps(Soldier.Profile(full_hp=9)))._asdict() == {"full_hp": 9, "luck": 0}
