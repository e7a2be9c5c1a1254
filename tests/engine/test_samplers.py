"""Whole rolls from one word, against exact odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from icepool import Die, d, d4, d6, d8

from sim.dice.notation import parse_dice
from sim.dice.sampler import d6_sampler, expression_sampler, pool_sampler
from sim.dice.stream import Label, Stream
from sim.engine.recorder import Recorder, fighter_names
from tests.engine.encounters import HERO, OGRE, Match, row, setups
from tests.engine.test_stream import Who

EXPRESSIONS = {
    "3": Die([3]),
    "1d8+2": d8 + 2,
    "2d6+1d4": 2 @ d6 + d4,
    "1d4-3": (d4 - 3).clip(0),
    "1d8-1d6": (d8 - d6).clip(0),
    "1d4-9": Die([0]),
    "1d1000+40000": d(1000) + 40_000,
    "30d6": 30 @ d6,
    "4d6kh3": d6.highest(4, 3),
    "2D20 KL1": d(20).lowest(2, 1),
    "3d8kh1+2d6kl1-1": d8.highest(3, 1) + d6.lowest(2, 1) - 1,
    "3d1kh2": Die([2]),
    "20-5d4kl2-3d4kh2": 20 - d4.lowest(5, 2) - d4.highest(3, 2),
    "40d10kh25": d(10).highest(40, 25),
    "2d6!+1d4": 2 @ d6.explode(depth=16) + d4,
    "3d2!": 3 @ d(2).explode(depth=45),
    "12-1d4!": (12 - d4.explode(depth=20)).clip(0),
}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d1!", "for ever"),
        ("2d6kh3", "keeps 3 of 2"),
        ("2d6kl0", "keeps 0 of 2"),
        ("4d6!kh3", "two marks"),
        ("4d6kh3!", "two marks"),
        ("3!", "not a dice expression"),
        ("150d6!+51d6kh1", "limit of 200"),
        ("1d1001!", "limit of 1000"),
    ],
)
def test_marks_that_make_no_sense_are_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_dice(text)


@pytest.mark.parametrize("text", [*EXPRESSIONS, "200d2!", "1d1000!"])
def test_dice_read_back_and_stay_within_their_bounds(text):
    dice = parse_dice(text)
    assert parse_dice(str(dice)) == dice
    extremes = expression_sampler([dice]).sample(np.int16(0), np.array([0, 2**32 - 1], np.uint32))
    assert max(dice.lowest, 0) <= extremes[0] <= extremes[1] <= max(dice.highest, 0)


def test_the_highest_total_with_no_explosion():
    assert parse_dice("2d6!+4d8kl1-1d4!+2").highest_unexploded == 12 + 8 - 1 + 2


def assert_exact(sampler, number, die):
    """Each result must own its share of the 2**32 words, to within two words, in rising order."""
    edges, expected, start, below = [], [], 0, 0
    for outcome, count in die.items():
        below += count
        end = below * 2**32 // die.denominator()
        if end - start > 4:
            edges += [start + 2 * bool(start), (start + end) // 2, end - (1 if end == 2**32 else 2)]
            expected += [outcome] * 3
        start = end
    words = np.array(edges, np.uint32)
    assert sampler.sample(np.int16(number), words).tolist() == expected
    assert sampler.sample(np.full(len(words), number, np.int16), words).tolist() == expected


@pytest.mark.parametrize("text", EXPRESSIONS)
def test_expressions(text):
    sampler = expression_sampler([parse_dice(each) for each in EXPRESSIONS])
    assert_exact(sampler, list(EXPRESSIONS).index(text), EXPRESSIONS[text])


@pytest.mark.parametrize("count", [0, 1, 2, 15, 63])
def test_sums_of_d6(count):
    assert_exact(d6_sampler(64), count, count @ d6)


@pytest.mark.parametrize("faces", [0, 1, 2, 3, 6])
@pytest.mark.parametrize("dice", [0, 1, 7, 200])
def test_pools(dice, faces):
    die = Die([1] * faces + [0] * (6 - faces))
    assert_exact(pool_sampler(256, (faces, 6)), dice, dice @ die)


def test_rows_and_words_broadcast_and_more_dice_never_roll_less():
    words = np.random.default_rng(0).integers(2**32, size=50_000, dtype=np.uint32)
    sampler = pool_sampler(16, (1, 3))
    together = sampler.sample(np.arange(16, dtype=np.int16)[:, None], words)
    np.testing.assert_array_equal(together, [sampler.sample(np.int16(dice), words) for dice in range(16)])
    assert set(np.unique(np.diff(together, axis=0))) == {0, 1}


@pytest.mark.parametrize("most", [15, 16, 31, 32, 200])
def test_the_stream_picks_a_table_that_is_large_enough(most):
    stream, counts = Stream(0, range(3)), np.array([0, 1, most], np.int16)
    stream.start_round(1)
    assert stream.pool(counts, Fraction(1), Label(0, Who())).tolist() == [0, 1, most]
    assert 2 * most < stream.d6s(counts, Label(0, Who()))[2] < 5 * most


def boss_match(specials, success_on):
    """Only a special can hurt anyone."""
    hero, ogre = HERO | {"hp": 1, "armor": 99}, OGRE | {"dice": 4, "armor": 99, "specials": specials}
    return Match("v2", [(hero, 1)], [(ogre, 1)], {"success_on": success_on}, max_rounds=1)


@pytest.mark.parametrize("success_on", [1, 3, 5, 7])
@pytest.mark.parametrize("face", [1, 4, 5, 6])
def test_a_bosss_doubles_have_the_odds_of_real_dice(face, success_on):
    # The first special is harmless, and takes the rolls with 3 successes or more unless all dice succeed.
    cutoff = 5 if success_on == 1 else 3
    specials = [{"on_successes": cutoff}, {"on_double": face, "damage": 100}]
    chance = np.mean(
        [
            roll.count(face) >= 2 and sum(die >= success_on for die in roll) < cutoff
            for roll in product(range(1, 7), repeat=4)
        ]
    )
    lost = row(boss_match(specials, success_on), trials=40_000)["loss_rate"]
    assert lost == pytest.approx(chance, abs=4 * (chance * (1 - chance) / 40_000) ** 0.5)


def test_a_bosss_faces_are_those_of_real_dice():
    lanes, rolls = 100, 1_000
    (setup,) = setups(boss_match([{"on_double": 1}], 5))
    recorder = Recorder([fighter_names(lineup) for lineup in setup.lineups])
    fight = setup.fight([setup], lanes, Stream(0, range(lanes)), recorder)
    for _ in range(rolls // lanes):
        fight.next_round()
    faces = [tuple(event["faces"]) for event in recorder.events if event["kind"] == "boss_faces"]
    successes = [event["successes"] for event in recorder.events if event["kind"] == "boss_roll"]
    assert [counts[4] + counts[5] for counts in faces] == successes
    real = Counter(tuple(roll.count(face) for face in range(6)) for roll in product(range(6), repeat=4))
    seen = Counter(faces)
    assert len(faces) == rolls and seen.keys() <= real.keys()
    expected = {counts: ways * rolls / 6**4 for counts, ways in real.items()}
    # Chi-squared with 125 degrees of freedom, whose standard deviation is 16.
    assert sum((seen[counts] - mean) ** 2 / mean for counts, mean in expected.items()) < 125 + 4 * 16
