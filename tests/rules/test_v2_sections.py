"""B4, B7 and B8: the threat of a section, attacks on it, and "yes, but"."""

import pytest

from tests.rules.script import extra, hero, v2

ANN = {"ann": hero()}
TWO = {"ann": hero(), "bob": hero()}
GOBLIN = extra(pack=True)


def threats(fight):
    """To hit the first section, and to parry it."""
    return fight.noted("section_attacked", "difficulty")[0], fight.noted("defence", "difficulty")[0]


@pytest.mark.parametrize(
    ("settings", "to_hit", "to_parry"),
    [({}, 5, 6), ({"outnumber": "both"}, 6, 6), ({"outnumber": "none"}, 5, 5), ({"pack_bonus": 1}, 4, 5)],
)
def test_b4_three_goblins_are_5_to_hit(settings, to_hit, to_parry):
    assert threats(v2(ANN, {"goblin*3": GOBLIN}, targets="all", **settings).round()) == (to_hit, to_parry)


@pytest.mark.parametrize(
    ("foes", "cohesion", "threat"),
    [
        ({"orc": extra(2)}, 3, 2),
        ({"orc": extra(2), "rat": extra()}, 3, 6),
        ({"rat*2": extra()}, -5, 1),
        ({"goblin": GOBLIN, "rat": extra()}, 0, 2),
        ({"goblin": GOBLIN, "wolf": GOBLIN}, 1, 2 + 1 + 2 + 1),
    ],
)
def test_b4_cohesion_and_packs_take_two(foes, cohesion, threat):
    fight = v2(ANN, foes, targets="all", cohesion=cohesion, outnumber="both").round()
    assert threats(fight) == (threat, threat)


def test_b4_a_few_members_carry_the_whole_sections_modifier():
    assert threats(v2(ANN, {"goblin*3": GOBLIN}, targets=1, cohesion=1).round())[0] == 1 + 1 + 2


def test_b4_the_modifier_follows_those_who_still_stand():
    fight = v2(ANN, {"goblin*2": GOBLIN}, targets=1, cohesion=1).round(ann=5)
    assert threats(fight) == (4, 1)


def test_b4_only_the_pack_counts_for_outnumbering():
    # Ann faces both goblins and Bob the rat: two of the pack do not outnumber two heroes.
    assert threats(v2(TWO, {"goblin": GOBLIN, "rat": extra(), "wolf": GOBLIN}).round())[1] == 2 + 2


def test_b4_waiting_pack_extras_count_for_outnumbering():
    fight = v2(
        TWO, {"goblin": GOBLIN, "rat": extra(), "wolf": GOBLIN, "bat": extra(), "imp": GOBLIN}, max_section=2
    )
    assert threats(fight.round())[1] == 2 + 2 + 1


@pytest.mark.parametrize(("hp", "threat"), [(100, 4), (1, 5)])
def test_b4_heroes_are_counted_at_that_moment(hp, threat):
    foes = {"rat": extra(), "goblin": GOBLIN, "bat": extra(), "wolf": GOBLIN}
    fight = v2({"ann": hero(hp=hp), "bob": hero()}, foes).round()
    assert fight.noted("defence", "difficulty") == [2, threat]


def test_b4_the_pack_is_counted_at_that_moment():
    fight = v2(TWO, {"goblin*3": GOBLIN}).round(bob=2)
    assert fight.noted("defence", "difficulty") == [2 + 2]


@pytest.mark.parametrize(("successes", "left", "setback"), [(1, 4, []), (2, 2, [2]), (4, 2, [])])
def test_b7_four_dice_against_two_of_four_extras(successes, left, setback):
    fight = v2({"ann": hero(attribute=2, skill=2, targets=2)}, {"rat*4": extra()}).round(
        ann=f"4d={successes}"
    )
    assert (fight.rat.left, fight.noted("setback", "setback")) == (left, setback)


@pytest.mark.parametrize(
    ("keys", "settings", "taken"),
    [
        ({}, {"targets": "all"}, 5),
        ({}, {"targets": 9}, 5),
        ({"targets": 4}, {"targets": 1}, 4),
        ({"targets": 1}, {"kills": "surplus"}, 5),
        ({}, {}, 2),
        ({"targets": "auto"}, {"targets": 1}, 2),
        ({"skill": 10}, {}, 3),
        ({"skill": 10}, {"movement": 2}, 2),
        # Nobody can be felled.
        ({}, {"handicap": 8}, 1),
    ],
)
def test_b7_how_many_he_takes_on(keys, settings, taken):
    fight = v2({"ann": hero(**keys)}, {"rat*5": extra()}, **settings).round()
    assert fight.noted("section_attacked", "taken") == [taken]


def test_b7_he_takes_on_the_first_members():
    fight = v2(ANN, {"rat*2": extra(), "orc": extra(2)}, targets=2).round(ann=4)
    assert (fight.orc.left, fight.rat.left, threats(fight)[0]) == (0, 1, 3)


def test_b7_wounds_fell_in_order_and_the_rest_is_carried():
    fight = v2({"ann": hero(weapon_wounds=2)}, {"orc*3": extra(3, power=1)}, kills="wounds", targets=2)
    assert fight.round(ann=5).orc.left == 3
    assert fight.round(ann=8).orc.left == 2  # 4 wounds: one falls, and 1 is carried
    assert fight.round(ann=6).orc.left == 1  # 2 wounds and the carried one


def test_b7_wounds_left_after_the_last_target_are_lost():
    fight = v2(ANN, {"orc*2": extra(3, power=1)}, kills="wounds", targets=1)
    assert [fight.round(ann=successes).orc.left for successes in (7, 4)] == [1, 1]


@pytest.mark.parametrize(
    ("foes", "felled"), [({"orc*2": extra(3)}, 1), ({"orc": extra(3), "elf": extra(3)}, 0)]
)
def test_b7_wounds_are_carried_across_sections_to_the_same_creature_only(foes, felled):
    assert len(v2(TWO, foes, kills="wounds").round(ann=4, bob=3).events["felled"]) == felled


def test_b7_wounds_do_not_skip_to_a_weaker_target():
    fight = v2(ANN, {"orc": extra(3), "rat": extra()}, kills="wounds", targets="all").round(ann=5)
    assert (fight.orc.left, fight.rat.left) == (1, 1)


@pytest.mark.parametrize("settings", [{"kills": "surplus"}, {"mode": "detailed"}])
@pytest.mark.parametrize(("successes", "left"), [(4, (1, 2)), (5, (1, 2)), (6, (0, 2)), (7, (0, 1))])
def test_b7_the_surplus_stops_at_the_first_it_cannot_pay_for(settings, successes, left):
    fight = v2(ANN, {"orc": extra(2), "rat*2": extra()}, **settings).round(ann=successes)
    assert ((fight.orc.left, fight.rat.left), fight.events["setback"]) == (left, [])


def test_b7_kills_overrides_the_modes_default():
    assert v2(ANN, {"rat": extra()}, mode="detailed", kills="declared").round(ann=1).outcome == "win"


def test_b7_a_tough_extras_wounds_are_counted_for_the_creature():
    fight = v2(ANN, {"orc*4": extra(wounds=3)}, targets=2)
    assert [fight.round(ann=3).orc.left for _ in range(3)] == [4, 3, 2]


def test_b7_a_wound_score_must_be_exceeded_by_a_roll_for_each():
    fight = v2({"ann": hero(damage="1d8")}, {"orc*3": extra(wound_score=8)}, targets="all")
    assert fight.round(ann=5, ann_damage=[4, 5, 1], ann_margin=["2d6=4", "2d6=4", "2d6=12"]).orc.left == 1


def test_b7_a_wound_score_alone_gives_as_many_wounds_as_ddm():
    fight = v2(ANN, {"orc": extra(2, wound_score=0)})
    assert [fight.round(ann=3).orc.left for _ in range(2)] == [1, 0]


def test_b7_under_surplus_a_tough_extra_is_paid_for_and_takes_the_whole_margin():
    fight = v2(ANN, {"orc": extra(2, wound_score=20), "rat*2": extra()}, kills="surplus")
    fight.round(ann=7, ann_margin="3d6=10")
    assert (fight.orc.left, fight.rat.left) == (1, 1)


@pytest.mark.parametrize("kills", ["declared", "wounds"])
def test_b8_the_setback_is_the_number_left_and_lasts_for_one_defence(kills):
    fight = v2(ANN, {"rat*3": extra()}, targets=1, kills=kills).round(ann=1, ann_defence=3)
    assert fight.noted("defence", "short") == [2 + 2 - 3]
    assert fight.round(ann_defence=2).noted("defence", "short") == [0]


def test_b8_a_setback_waits_for_his_next_defence_and_is_set_not_added():
    fight = v2({"ann": hero(), "bob": hero()}, {"rat*5": extra()}, targets=1, first="foes").round(ann=1)
    assert fight.round().noted("defence", "hero", "setback") == [("ann", 2), ("bob", 0)]
    # Bob has no section of his own, so that nobody makes him defend.
    fight = v2(TWO, {"orc": extra(wounds=5)}).round(bob=1).round(bob=1)
    assert fight.bob.setback == 1


def test_b8_the_first_of_the_fallen_strikes_a_parting_blow():
    fight = v2(ANN, {"rat": extra(), "orc": extra(2, power=3)}, targets="all", cohesion=1)
    fight.round(ann=4, ann_defence=1, ann_takes="3d6=10")
    assert (fight.noted("defence", "difficulty"), fight.ann.hp, fight.outcome) == ([2], 90, "win")


def test_b8_a_parting_blow_can_make_a_draw():
    assert v2({"ann": hero(hp=1)}, {"rat": extra()}).round(ann=1).outcome == "draw"


@pytest.mark.parametrize("foes", ["rat", "rat*3"])
def test_b8_clean_has_no_price(foes):
    fight = v2(ANN, {foes: extra()}, targets=1, yes_but="clean").round(ann=1)
    assert fight.noted("defence", "setback") == ([] if foes == "rat" else [0])


def test_b4_seven_dice_take_on_one_of_three_goblins_by_default():
    fight = v2({"ann": hero(skill=3)}, {"goblin*3": GOBLIN}).round()
    assert fight.noted("section_attacked", "taken", "difficulty") == [(1, 3)]
