"""The counted dice: uniform, independent, and a function of their label alone."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
import pytest

import sim
from sim.dice.stream import Label, Stream, _faces

TRIALS = 100_000


class Who(NamedTuple):
    troop_number: int = 0
    slot: object = 0
    lane: object = None


def words(seed=0, trials=range(TRIALS), round_=1, purpose=0, troop=0, slot=0, index=0):
    stream = Stream(seed, trials)
    stream.start_round(round_)
    return stream.words(Label(purpose, Who(troop, slot), index))


def assert_uniform(cells, size):
    """A chi-squared test at five standard deviations, either way: too even is as wrong as uneven."""
    counts = np.bincount(cells.ravel(), minlength=size)
    assert len(counts) == size
    statistic, freedom = ((counts - counts.mean()) ** 2).sum() / counts.mean(), size - 1
    # Wilson and Hilferty: the cube root is close to normal.
    variance = 2 / (9 * freedom)
    assert abs((statistic / freedom) ** (1 / 3) - 1 + variance) < 5 * variance**0.5


def assert_independent(first, second):
    for shift in (28, 14, 0):
        assert_uniform((first >> shift & 15) * 16 + (second >> shift & 15), 256)


@pytest.mark.parametrize("shift", [0, 8, 16, 24])
def test_every_byte_is_uniform(shift):
    assert_uniform(words() >> shift & 255, 256)


def test_a_d20_is_uniform():
    stream = Stream(1, range(TRIALS))
    stream.start_round(1)
    assert_uniform(stream.d20(Label(0, Who())) - 1, 20)


def test_a_d20_stays_on_the_die_at_the_extreme_words():
    words = np.array([0, 2**31 - 99, 2**31 + 99, 2**32 - 1], np.uint32)
    assert _faces(words).tolist() == [1, 10, 11, 20]


def test_the_rolls_of_one_long_fight_are_uniform_and_independent():
    stream, rolls = Stream(0, range(1)), []
    for number in range(1, 2_001):
        stream.start_round(number)
        rolls.append(stream.words(Label(0, Who(), np.arange(20)[:, None]))[:, 0])
    rolls = np.array(rolls)
    assert_independent(rolls[::2], rolls[1::2])
    assert_independent(rolls[:, ::2], rolls[:, 1::2])


def assert_unrelated_in_pairs(labels):
    """The gap between two words is where a weak mixing shows first: by hundreds of deviations."""
    rolls = [words(trials=range(2**17), **label) for label in labels]
    for first, second in combinations(rolls, 2):
        assert_uniform((first - second) >> 22, 1024)


def test_every_two_purposes_and_troops_are_independent():
    assert_unrelated_in_pairs([{"purpose": each, "troop": troop} for each in range(24) for troop in range(4)])


def test_every_two_slots_and_indices_are_independent():
    slots, indices = (0, 1, 2, 3, 64, 128, 256, 499), (0, 1, 2, 32, 64, 4096, 8192, 16_384)
    assert_unrelated_in_pairs([{"slot": slot, "index": index} for slot in slots for index in indices])


def test_an_attack_says_nothing_of_the_damage_that_follows():
    creatures = {
        "hero": {"v2": {"attribute": 0, "skill": 2, "parry": 0, "hp": 3}},
        "foe": {"v2": {"kind": "extra", "ddm": 1}},
    }
    fight = {"name": "one round", "party": "hero", "foes": "foe", "max_rounds": 1}
    source = {"creatures": creatures, "v2": {"yes_but": "clean", "no_and": "none"}, "encounters": [fight]}
    trials = 8_000_000
    for hp, rate in sim.run(
        source | {"encounters": [fight | {"sweep": {"hero.v2.hp": "3..5"}}]}, trials=trials, jobs=1
    )[["hero.v2.hp", "loss_rate"]].to_numpy():
        exact = (2 / 3) ** 2 * (7 - hp) / 6
        assert abs(rate - exact) < 4 * (exact * (1 - exact) / trials) ** 0.5


@pytest.mark.parametrize(
    "label",
    [
        {"purpose": 32},
        {"troop": 8},
        {"slot": 512},
        {"slot": np.array([[0], [512]])},
        {"index": 2**15},
        {"index": np.array([[-1], [0]], np.int16)},
    ],
)
def test_a_label_past_its_field_is_refused(label):
    with pytest.raises(OverflowError, match=next(iter(label))):
        words(trials=range(2), **label)


def test_no_two_labels_of_a_round_share_a_word():
    slots, indices = (
        np.array([0, 1, 2, 256, 499])[:, None, None],
        np.array([0, 1, 32, 499 * 32 + 19])[:, None],
    )
    rolls = np.array(
        [words(0, range(1), 1, purpose, troop, slots, indices) for purpose in range(18) for troop in range(4)]
    )
    assert len(np.unique(rolls)) == rolls.size == 18 * 4 * 5 * 4


def test_a_roll_is_the_same_however_it_is_asked_for():
    stream = Stream(7, range(10, 20), copies=2)
    stream.start_round(3)
    slots, lanes = np.array([[0], [499]], np.int16), np.array([2, 15])
    together = stream.words(Label(4, Who(1, slots), np.array([[5], [15_987]], np.int16)))
    alone = [
        words(7, range(10, 20), 3, 4, 1, slot, index).tolist() * 2 for slot, index in ((0, 5), (499, 15_987))
    ]
    assert together.tolist() == alone
    assert stream.words(Label(4, Who(1, 0, lanes), 5)).tolist() == [alone[0][2], alone[0][15]]
    assert words(7, range(12, 13), 3, 4, 1, 0, 5).tolist() == [alone[0][2]]
    stream.keep(lanes)
    stream.start_round(3)
    assert stream.words(Label(4, Who(1, 0), 5)).tolist() == [alone[0][2], alone[0][15]]


def test_pinned_words():
    """If these change, so does every seed's figures: that calls for a new version."""
    assert words(0, range(3)).tolist() == [2760984840, 3540235071, 2945112396]
    assert words(42, range(10**11, 10**11 + 2), 9, 17, 3, 499, 33).tolist() == [2473380910, 2239959853]
