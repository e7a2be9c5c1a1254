"""A6 to A10: who faces whom, with how many dice, and who hits."""

import pytest

from tests.rules.script import duel, fighter, v1

ARCHER = fighter(ranged={"damage": 2}, position="back")
FRAIL = fighter(hp=1, health=1)
CLAW = {"damage": 1}


def test_a6_each_approach_entry_is_a_round_of_shooting_at_its_range():
    fight = duel({"ranged": "longbow"}, approach=["long", "medium"])
    for difficulty in (20, 15):
        assert fight.round().noted("shot", "fighter", "difficulty") == [("ann", difficulty)]
        assert fight.pairings == []
    assert fight.round().pairings == [("ann", "bob")]
    assert fight.events["shot"] == []


@pytest.mark.parametrize(("settings", "difficulty"), [({}, 10), ({"range": "long"}, 20), ({"range": 40}, 14)])
def test_a6_the_back_rank_shoots_at_range(settings, difficulty):
    party = {"cy": fighter(ranged="shortbow", position="back"), "ann": fighter()}
    fight = v1(party, {"bob": fighter()}, **settings).round()
    assert fight.pairings == [("ann", "bob")]
    assert fight.noted("shot", "fighter", "difficulty") == [("cy", difficulty)]


def test_a6_with_no_front_fighter_left_everyone_is_in_the_line():
    fight = v1({"ann": FRAIL, "cy*2": ARCHER}, {"bob": fighter()}).round(bob=15).round()
    assert fight.pairings == [("cy1", "bob"), ("cy2", "bob")]
    assert fight.events["shot"] == []


def test_a7_three_against_two_is_two_against_one_and_one_against_one():
    fight = v1({"ann*3": fighter()}, {"orc*2": fighter()}).round(orc1=10, orc2=10)
    assert fight.pairings == [("ann1", "orc1"), ("ann2", "orc2"), ("ann3", "orc1")]
    assert (fight.passes("orc1"), fight.passes("orc2")) == ([[7], [7]], [[10]])
    assert fight.passes("ann1") == [[1]]


def test_a7_lines_are_paired_afresh_each_round():
    fight = v1({"ann*2": fighter()}, {"rat": FRAIL, "orc*2": fighter()}).round(ann1_vs_rat=15)
    assert fight.pairings == [("ann1", "rat"), ("ann2", "orc1"), ("ann1", "orc2")]
    assert fight.round().pairings == [("ann1", "orc1"), ("ann2", "orc2")]


def test_a7_long_lines_pair_the_same_way():
    fight = v1({"rat": FRAIL, "ann*17": fighter()}, {"orc*20": fighter()}).round(orc1=15).round()
    assert fight.pairings == [(f"ann{i % 17 + 1}", f"orc{i + 1}") for i in range(20)]


@pytest.mark.parametrize(
    ("keys", "settings", "penalties"),
    [
        ({"combat": 5}, {}, [0]),
        ({"combat": 6}, {}, [1, 5]),
        ({"combat": 10}, {}, [1, 5]),
        ({"combat": 11}, {}, [2, 5, 10]),
        ({"combat": 30}, {}, [2, 5, 10]),
        ({"combat": 11, "attacks": [CLAW]}, {}, [0]),
        ({"combat": 0, "attacks": [CLAW] * 5}, {}, [2, 5, 10, 10, 10]),
        ({"combat": 0, "attacks": [CLAW | {"penalty": 0}, CLAW, CLAW | {"penalty": -3}]}, {}, [0, 5, 3]),
        ({"combat": 0, "attacks": [CLAW | {"penalty": 3}]}, {}, [3]),
        ({"combat": 4}, {"extra_attacks_at": [2, 3, 4]}, [2, 5, 10, 10]),
        ({"combat": 11}, {"extra_attacks_at": []}, [0]),
        ({"combat": 6}, {"attack_penalties": {2: [0, -7]}}, [0, 7]),
        ({"combat": 11}, {"attack_penalties": {2: [0, 7]}}, [2, 5, 10]),
    ],
)
def test_a8_number_of_dice_and_their_penalties(keys, settings, penalties):
    fight = duel(keys, **settings).round(ann=[10] * len(penalties))
    assert fight.passes("ann") == [[10 + keys["combat"] - penalty for penalty in penalties]]


def test_a8_wounds_do_not_cost_a_die():
    fight = duel({"combat": 6, "hp": 1}).round(bob=15)
    assert fight.round(ann=[10, 10]).passes("ann") == [[14, 10]]


@pytest.mark.parametrize(
    ("keys", "foes", "settings", "modifiers"),
    [
        ({"combat": 6, "trade_attacks": False}, 2, {}, [-4, -8]),
        ({"combat": 6}, 2, {}, [0]),
        ({"combat": 6}, 3, {}, [-3]),
        ({"combat": 11}, 2, {}, [-1, -5]),
        ({"combat": 11}, 3, {}, [0]),
        ({"combat": 0}, 4, {}, [-9]),
        ({"combat": 0}, 3, {"crowd_penalty": 2}, [-4]),
        ({"combat": 0}, 3, {"crowd_penalty": -2}, [-4]),
        ({"combat": 0, "attacks": [CLAW, CLAW | {"penalty": 7}, CLAW]}, 2, {}, [-1, -7]),
    ],
)
def test_a9_an_outnumbered_anchor(keys, foes, settings, modifiers):
    fight = v1({"ann": fighter(**keys)}, {f"orc*{foes}": fighter()}, **settings)
    fight.round(ann=[10] * len(modifiers))
    assert fight.passes("ann") == [[10 + keys["combat"] + each for each in modifiers]] * foes


def test_a9_a_dropped_attack_cannot_hit():
    fight = v1({"ann": fighter(combat=10)}, {"orc*2": fighter()}).round()
    assert (fight.orc1.hp, fight.orc2.hp) == (17, 17)


def test_a9_he_rolls_afresh_in_each_pairing_and_drops_his_last_attack():
    fight = v1({"ann": fighter(attacks=[{"damage": 2}, {"damage": 9}])}, {"orc*2": fighter()})
    fight.round(ann_vs_orc1=15, ann_vs_orc2=5, orc1=10, orc2=10)
    assert (fight.orc1.hp, fight.orc2.hp, fight.ann.hp) == (18, 20, 17)


@pytest.mark.parametrize(
    ("combat", "on", "total"), [(5, True, 10), (6, True, 8), (11, True, 7), (11, False, 10)]
)
def test_a9_same_source_penalty(combat, on, total):
    assert duel(bob={"combat": combat}, same_source_penalty=on).round(ann=10).passes("ann") == [[total]]


def test_a9_same_source_counts_the_dice_rolled_in_that_pairing_beside_the_crowd():
    foes = {"orc": fighter(), "ogre": fighter(combat=6)}
    fight = v1({"ann": fighter(combat=11)}, foes, same_source_penalty=True).round(ann=[10, 10], orc=10)
    assert fight.passes("ann") == [[20, 16], [18, 14]]
    assert fight.passes("orc") == [[10 - 2]]
    fight = v1({"ann": fighter()}, foes, same_source_penalty=True).round(ann=10)
    assert fight.passes("ann") == [[10 - 3], [10 - 3 - 2]]


@pytest.mark.parametrize("ca", [0, -3])
def test_a10_nothing_happens_on_a_tie(ca):
    fight = duel({"combat": 2, "ca": ca}, {"ca": ca}).round(ann=10, bob=12)
    assert (fight.ann.hp, fight.bob.hp) == (20, 20)


def test_a10_each_die_that_beats_the_losers_best_and_ca_hits_with_its_own_damage():
    fight = duel({"combat": 11, "damage": "1d8"}, {"combat": 6, "ca": 3})
    fight.round(ann=[7, 9, 19], bob=[2, 11], ann_damage=[2, None, 5])  # 16, 15 and 20 against 7 and 12
    assert (fight.ann.hp, fight.bob.hp) == (20, 13)


def test_a10_a_negative_ca_does_not_let_a_losing_die_hit():
    fight = duel({"combat": 6}, {"ca": -4}).round(ann=[10, 9], bob=10)  # 15 and 10 against 10
    assert fight.bob.hp == 17
