"""A11 to A13: the initiative, and what its holder does with it."""

import pytest

from tests.rules.script import duel, fighter, v1

BOLT = {"damage": 5}
COWARD = {"flee_below": 1}


def party_held(fight):
    return fight.noted("pass", "party_held")


def against_two(ann=None, orc=None, **settings):
    party, foes = {"ann": fighter(**ann or {})}, {"orc*2": fighter(**orc or {})}
    return v1(party, foes, crowd_penalty=0, **settings)


@pytest.mark.parametrize(("surprised", "totals"), [("foes", (12, 10)), ("party", (10, 12))])
def test_a11_surprise_gives_the_initiative_even_after_an_approach(surprised, totals):
    archer = {"ranged": {"damage": 1}}
    fight = duel(archer, archer, surprised=surprised, approach=["short"], initiative_bonus=2)
    fight.round(ann_shot=15, bob_shot=15)
    assert (fight.ann.hp, fight.bob.hp) == (19, 19)
    fight.round(ann=10, bob=10)
    assert (fight.passes("ann")[0][0], fight.passes("bob")[0][0]) == totals


@pytest.mark.parametrize(("bob", "held"), [(12, True), (14, False)])
def test_a11_the_roll_adds_dexterity_and_initiative(bob, held):
    fight = duel({"dex_bonus": 2, "initiative": 1, "armor": "half_plate"}, approach=["short"]).round()
    assert party_held(fight.round(ann_initiative=10, bob_initiative=bob)) == [held]


@pytest.mark.parametrize(("coin", "held"), [(10, False), (11, True)])
def test_a11_a_tie_is_a_coin_toss(coin, held):
    assert party_held(duel().round(ann_initiative=9, bob_initiative=9, ann_coin=coin)) == [held]


@pytest.mark.parametrize(("best", "held"), [(9, True), (11, False)])
def test_a11_the_anchor_is_compared_with_the_best_of_the_others(best, held):
    fight = against_two().round(ann_initiative=10, orc1_initiative=2, orc2_initiative=best)
    assert party_held(fight) == [held, held]


def test_a11_each_engagement_has_its_own_initiative():
    fight = v1({"ann*2": fighter()}, {"orc*3": fighter()})
    fight.round(ann1_initiative=10, ann2_initiative=10, orc3_initiative=15)
    assert party_held(fight) == [False, True, False]


@pytest.mark.parametrize("critical", ["health", "none"])
def test_a11_a_natural_20_locks_the_first_pass_only(critical):
    fight = duel(critical=critical).round(ann_initiative=20, bob=15)
    assert party_held(fight.round(bob=15)) == [True]
    assert party_held(fight.round()) == [False]


def test_a11_a_natural_20_that_loses_locks_nothing():
    fight = duel(bob={"initiative": 5}).round(ann_initiative=20, bob_initiative=19, ann=15)
    assert fight.noted("pass", "party_held", "party_holds") == [(False, True)]


@pytest.mark.parametrize("lucky_first", [True, False])
def test_a11_among_equal_bests_the_first_decides_the_lock(lucky_first):
    foes = [("lucky", fighter()), ("quick", fighter(initiative=2))]
    fight = v1({"ann": fighter()}, dict(foes if lucky_first else foes[::-1]))
    fight.round(lucky_initiative=20, quick_initiative=18, ann=15)
    assert fight.ann.holds_initiative is not lucky_first


@pytest.mark.parametrize("surprised", ["party", "foes"])
def test_a11_a_lone_tie_leaves_it_where_it_was(surprised):
    assert party_held(duel(surprised=surprised).round(ann=9, bob=9).round()) == [surprised == "foes"]


@pytest.mark.parametrize(
    ("orcs", "held"), [((9, 9), True), ((9, 10), False), ((10, 10), False), ((9, 11), False)]
)
def test_a11_the_anchor_must_win_every_pairing(orcs, held):
    fight = against_two(orc={"ca": 9}, surprised="foes").round(ann=10, orc1=orcs[0], orc2=orcs[1])
    assert party_held(fight.round()) == [held, held]


def test_a11_what_the_anchor_remembers_decides_after_a_new_pairing():
    party = {"ann": fighter(), "cy": fighter()}
    fight = v1(party, {"rat": fighter(hp=1, health=1), "orc": fighter()}).round(ann=15, orc=15)
    assert (fight.ann.holds_initiative, fight.orc.holds_initiative) == (True, True)
    assert party_held(fight.round()) == [False, False]


def test_a11_with_equal_lines_the_party_anchors_and_a_newcomer_remembers_no():
    party = {"ann": fighter(hp=1, health=1), "cy": fighter(ranged="sling", position="back")}
    foes = {"rat": fighter(hp=1, health=1), "bob": fighter(ranged="sling", position="back")}
    fight = v1(party, foes).round(cy_shot=15, bob_shot=15).round()
    assert (fight.pairings, party_held(fight)) == ([("cy", "bob")], [False])


def test_a11_the_bonus_goes_to_all_who_face_the_anchor():
    fight = against_two(surprised="party", initiative_bonus=2).round(ann=10, orc1=10, orc2=5)
    assert [fight.passes(name) for name in ("ann", "orc1", "orc2")] == [[[10], [10]], [[12]], [[7]]]


@pytest.mark.parametrize(("flee_below", "action"), [(0.9, "break_off"), (0.89, "attack")])
def test_a12_he_breaks_off_at_or_under_his_life_share(flee_below, action):
    fight = duel({"flee_below": flee_below}).round(ann_initiative=20, bob=15)  # 27 of 30 left
    assert fight.round().passes("ann", "action") == [action]


@pytest.mark.parametrize(
    ("bob", "margin", "outcome"),
    [
        ({"dex_bonus": 3}, 3, "retreat"),
        ({"dex_bonus": 3}, 2, "timeout"),
        ({"dex_bonus": 1, "pursuit": 5}, 4, "timeout"),
        ({"dex_bonus": 4, "pursuit": 1}, 1, "retreat"),
        ({}, 0, "timeout"),
        ({"pursuit": -2}, -1, "timeout"),
    ],
)
def test_a12_breaking_off_takes_a_win_by_the_pursuit_and_deals_no_hit(bob, margin, outcome):
    fight = duel(COWARD, bob, surprised="foes").round(ann=10 + margin, bob=10)
    assert (fight.outcome, fight.bob.hp) == (outcome, 20)


@pytest.mark.parametrize(("second", "fled"), [(8, True), (9, False)])
def test_a12_he_must_break_off_from_every_opponent(second, fled):
    fight = against_two(COWARD, {"pursuit": 2}, surprised="foes").round(ann=10, orc1=2, orc2=second)
    assert fight.ann.fled is fled


def test_a12_one_who_is_shot_down_as_he_breaks_off_has_not_fled():
    foes = {"bob": fighter(), "cy": fighter(ranged={"damage": 30}, position="back")}
    fight = v1({"ann": fighter(**COWARD)}, foes, surprised="foes").round(ann=15, cy_shot=15)
    assert (fight.ann.fled, fight.outcome) == (False, "loss")


def test_a12_one_who_fled_takes_no_further_part_and_keeps_his_life():
    party = {"ann": fighter(**COWARD), "cy": fighter(hp=1, health=1)}
    fight = v1(party, {"bob": fighter()}, surprised="foes").round(ann=15).round(bob=15)
    assert (fight.pairings, fight.ann.life, fight.outcome) == ([("cy", "bob")], 30, "retreat")


def test_a12_a_foe_who_flees_leaves_a_win():
    assert duel(bob=COWARD, surprised="party").round(bob=15).outcome == "win"


def test_a12_without_the_initiative_he_makes_a_plain_attack():
    fight = duel(COWARD | {"specials": [BOLT]}, surprised="party").round(ann=15)
    assert (fight.bob.hp, fight.ann.fled) == (17, False)


@pytest.mark.parametrize(
    ("flee_below", "actions"), [(1, ["break_off"] * 3), (0, ["reload", "special", "attack"])]
)
def test_a12_the_order_of_actions(flee_below, actions):
    ann = {"ranged": {"weapon": "sling", "aim": 1}, "specials": [BOLT], "flee_below": flee_below}
    fight = duel(ann, approach=["short"], surprised="foes").round()
    assert [fight.round().passes("ann", "action")[0] for _ in actions] == actions


def test_a12_specials_are_used_in_order_and_a_miss_spends_a_use():
    specials = [{"damage": 9, "uses": 0}, {"damage": 5, "uses": 2}, {"damage": 1}]
    fight = duel({"specials": specials}, surprised="foes").round(ann=9, bob=9)
    assert [fight.round(ann=15).bob.hp for _ in range(3)] == [15, 14, 11]


@pytest.mark.parametrize(
    ("ignore_ca", "margin", "hp"), [(False, 4, 20), (False, 5, 15), (True, 0, 20), (True, 1, 15)]
)
def test_a13_a_special_must_beat_the_ca_unless_it_ignores_it(ignore_ca, margin, hp):
    fight = duel({"specials": [BOLT | {"ignore_ca": ignore_ca}]}, {"ca": 4}, surprised="foes")
    assert fight.round(ann=10 + margin, bob=10).bob.hp == hp


@pytest.mark.parametrize("dice", [[20, 20], [1, 20]])
def test_a13_a_special_strikes_once_with_no_strength_and_no_critical(dice):
    ann = {"combat": 6, "str_bonus": 3, "specials": [{"damage": "2d6"}]}
    bob = duel(ann, surprised="foes").round(ann=dice, bob=10, ann_damage="2d6=7").bob
    assert (bob.hp, bob.health) == (13, 10)


def test_a13_one_use_strikes_in_every_pairing_won():
    fight = against_two({"specials": [BOLT | {"uses": 2}]}, surprised="foes")
    left = [(fight.round(ann=15).orc1.hp, fight.orc2.hp) for _ in range(3)]
    assert left == [(15, 15), (10, 10), (7, 7)]


def test_a13_a_trip_costs_4_until_he_ends_a_pass_with_the_initiative():
    fight = duel({"specials": [{"effect": "trip"}]}, surprised="foes").round(ann=15)
    assert fight.bob.hp == 20
    assert fight.round(ann=6, bob=10).passes("bob") == [[6]]
    assert fight.round(ann=5, bob=10).passes("bob") == [[6]]
    assert fight.ann.hp == 17
    assert fight.round(bob=10).passes("bob") == [[10]]


def test_a13_a_disarm_adds_nothing_to_a_trip_and_leaves_bare_hands():
    specials = [{"effect": "disarm"}, {"effect": "trip"}]
    fight = duel({"specials": specials}, {"weapon": "greataxe", "str_bonus": 2}, surprised="foes")
    fight.round(ann=15).round(ann=15)
    assert fight.round(bob=10, bob_damage="1d3+2=4").passes("bob") == [[6]]
    assert fight.round(bob=10, bob_damage="1d12+2=9").ann.hp == 7


def test_a13_a_special_that_fails_has_no_effect():
    fight = duel({"specials": [{"effect": "trip"}]}, {"ca": 5}, surprised="foes").round(ann=15, bob=10)
    assert fight.round(bob=10).passes("bob") == [[10]]


def test_a13_old_effects_end_before_new_ones_apply():
    party = {"ann": fighter(specials=[{"effect": "trip", "uses": 2}])}
    fight = v1(party, {"orc*2": fighter()}, surprised="foes", crowd_penalty=0).round(ann=10)
    # Orc 2 wins the initiative for both, as orc 1 is tripped again.
    fight.round(ann=10, orc2=19).round(orc1=10, orc2=10)
    assert (fight.passes("orc1"), fight.passes("orc2")) == ([[6]], [[10]])
