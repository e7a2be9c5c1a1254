"""B9 and B10: defence rolls, the damage of extras, and demi-bosses."""

import pytest

from tests.rules.script import demi_boss, extra, hero, v2

ANN = {"ann": hero()}
TWO = {"ann": hero(), "bob": hero()}
BAND = {"orc": extra(2, power=3), "rat*2": extra()}


def test_b9_a_section_attacks_once_with_its_summed_power():
    fight = v2(ANN, BAND)
    assert fight.round(ann_defence=4).ann.hp == 100
    assert fight.round(ann_defence=3, ann_takes="5d6=17").ann.hp == 83


@pytest.mark.parametrize(("behind", "difficulty"), [(1, 5), (9, 7)])
def test_b9_those_behind_add_to_the_threat(behind, difficulty):
    assert v2(ANN, BAND, behind=behind).round().noted("defence", "difficulty") == [difficulty]


def test_b9_behind_is_added_after_the_threat_is_raised_to_1():
    assert v2(ANN, BAND, behind=2, cohesion=-9).round().noted("defence", "difficulty") == [3]


def test_b9_one_by_one_each_attacks_with_no_modifier():
    fight = v2(ANN, BAND, extras_attack="one_by_one", behind=2, cohesion=5)
    fight.round(ann_defence=[2, 3, 2], ann_takes=["3d6=10", None, "1d6=4"])
    assert fight.noted("defence", "difficulty", "short") == [(3, 1), (2, 0), (1, 1)]
    assert fight.ann.hp == 86


@pytest.mark.parametrize(
    ("rule", "rolls"), [("difficulty", [(8, 0), (8, 1), (8, 2)]), ("dice", [(8, 0), (7, 0), (6, 0)])]
)
def test_b9_repeated_defences_are_counted_by_round(rule, rolls):
    fight = v2(ANN, {"rat": extra(), "imp*2": demi_boss(1)}, repeat_defense=rule)
    for _ in range(2):
        assert fight.round(ann_defence=[1, 1, 1]).noted("defence", "dice", "short") == rolls


def test_b9_a_pool_that_loses_dice_stops_at_none():
    fight = v2({"ann": hero(parry=1)}, {"imp*3": demi_boss(1)}, repeat_defense="dice").round()
    assert fight.noted("defence", "dice") == [1, 0, 0]


def test_b9_a_parting_blow_counts_as_a_defence_roll():
    fight = v2(ANN, {"rat": extra(), "imp": demi_boss(1)}).round(ann=1, ann_defence=[1, 1])
    assert fight.noted("defence", "short") == [0, 1]


def test_b9_attacks_on_a_hero_who_is_down_are_lost():
    foes = {"rat*4": extra(), "imp": demi_boss(1)}
    fight = v2({"ann": hero(hp=1), "bob": hero()}, foes, extras_attack="one_by_one").round()
    assert fight.noted("defence", "hero") == ["ann", "bob", "bob"]


@pytest.mark.parametrize(
    ("rule", "short", "roll", "lost"),
    [
        ("power", 3, "2d6=7", 7),
        ("threat", 3, "7d6=20", 20),
        ("margin", 3, "3d6=9", 9),
        ("cran", 1, "1d6=5", 5),
        ("cran", 2, "1d8=5", 5),
        ("cran", 3, "1d10=5", 5),
        ("cran", 4, "1d12=5", 5),
        ("cran", 6, "1d12=5", 7),
    ],
)
def test_b9_npc_damage(rule, short, roll, lost):
    fight = v2(ANN, {"troll": extra(7, power=2)}, npc_damage=rule)
    assert fight.round(ann_defence=7 - short, ann_takes=roll).ann.hp == 100 - lost


def test_b9_damage_by_threat_leaves_out_setback_and_repeats():
    fight = v2(ANN, {"rat*2": extra(), "chief": demi_boss(2)}, npc_damage="threat", targets=1, behind=1)
    assert fight.round(ann=1, ann_defence=[2, 2], ann_takes=["2d6=3", "2d6=4"]).ann.hp == 93


@pytest.mark.parametrize(
    ("ddm", "successes", "no_and", "lost"),
    [(2, 0, "double", 10 - 3), (1, 0, "double", 5 - 3), (3, 1, "double", 5 - 3), (2, 0, "none", 5 - 3)],
)
def test_b9_no_and_doubles_before_armour_and_soak(ddm, successes, no_and, lost):
    fight = v2({"ann": hero(armor=2, soak=1)}, {"orc": extra(ddm, power=1)}, no_and=no_and)
    assert fight.round(ann_defence=successes, ann_takes=5).ann.hp == 100 - lost


def test_b9_no_and_doubles_the_stepped_dies_bonus_too():
    fight = v2(ANN, {"troll": extra(6)}, npc_damage="cran").round(ann_defence=0, ann_takes="1d12=5")
    assert fight.ann.hp == 100 - 2 * (5 + 2)


def test_b9_armour_never_heals():
    assert v2({"ann": hero(armor=4)}, {"rat": extra()}).round(ann_takes=1).ann.hp == 100


def test_b10_it_attacks_at_its_level_with_its_power():
    fight = v2(ANN, {"chief": demi_boss(3, power=2)})
    assert fight.round(ann_defence=3).round(ann_defence=2, ann_takes="2d6=7").ann.hp == 93


@pytest.mark.parametrize("dice", [2, 3])
def test_b10_a_rolled_level_serves_for_the_whole_round(dice):
    fight = v2(ANN, {"chief": demi_boss(3)}, demi_boss_dice=dice)
    for level in (5, 2):
        fight.round(chief=f"{3 * dice}d={level}")
        assert (
            fight.noted("demi_boss_attacked", "difficulty") == fight.noted("defence", "difficulty") == [level]
        )


def test_b10_at_level_0_it_is_1_to_hit_and_still_forces_a_defence_roll():
    fight = v2(ANN, {"chief": demi_boss(3)}, demi_boss_dice=2).round(chief=0, ann=1, ann_takes="3d6=9")
    assert (fight.chief.wounds, fight.noted("defence", "difficulty", "setback")) == (2, [(0, 1)])


def test_b10_each_attack_makes_it_easier_to_hit_for_the_round():
    fight = v2({"ann*4": hero()}, {"chief": demi_boss(3)})
    for _ in range(2):
        assert fight.round().noted("demi_boss_attacked", "difficulty") == [3, 2, 1, 1]
        assert fight.noted("defence", "difficulty") == [3]


@pytest.mark.parametrize(
    ("mode", "successes", "wounds"),
    [("generic", 2, 9), ("generic", 3, 7), ("generic", 5, 5), ("detailed", 3, 9), ("detailed", 4, 6)],
)
def test_b10_a_hit_takes_weapon_wounds_and_margin(mode, successes, wounds):
    fight = v2({"ann": hero(weapon_wounds=2)}, {"chief": demi_boss(3, wounds=9)}, mode=mode)
    assert fight.round(ann=successes).chief.wounds == wounds


@pytest.mark.parametrize(("roll", "wounds"), [(7, 3), (8, 2)])
def test_b10_with_a_wound_score_a_hit_takes_one_at_most(roll, wounds):
    fight = v2(ANN, {"chief": demi_boss(3, wound_score=10)}).round(ann=5, ann_margin=f"2d6={roll}")
    assert fight.chief.wounds == wounds


@pytest.mark.parametrize(
    ("settings", "setback"), [({"kills": "surplus"}, 1), ({"yes_but": "clean"}, 0), ({"mode": "detailed"}, 0)]
)
def test_b10_a_margin_of_0_is_a_yes_but(settings, setback):
    fight = v2(ANN, {"chief": demi_boss(3)}, **settings).round(ann=3)
    assert fight.noted("defence", "setback") == [setback]


def test_b10_its_parting_blow_is_at_its_ddm_not_its_level():
    fight = v2(ANN, {"chief": demi_boss(3, wounds=1, power=2)}, demi_boss_dice=2)
    fight.round(chief=1, ann=1, ann_defence=2, ann_takes="2d6=7")
    assert (fight.ann.hp, fight.outcome) == (93, "win")


@pytest.mark.parametrize(("successes", "hp"), [(1, 93), (0, 86)])
def test_b10_opposed_a_miss_is_a_failed_defence_and_it_attacks_no_more(successes, hp):
    fight = v2(ANN, {"chief": demi_boss(3, power=2)}, demi_boss_exchange="opposed")
    fight.round(ann=successes, ann_opposed_damage="2d6=7")
    assert (fight.ann.hp, fight.events["defence"]) == (hp, [])


def test_b10_opposed_a_miss_ignores_and_keeps_the_setback():
    fight = v2(ANN, {"chief": demi_boss(3)}, demi_boss_exchange="opposed", npc_damage="margin")
    fight.round(ann=3).round(ann=2, ann_opposed_damage="1d6=4")
    assert (fight.ann.hp, fight.ann.setback) == (96, 1)


def test_b10_opposed_damage_by_threat_uses_the_lowered_difficulty():
    fight = v2(TWO, {"chief": demi_boss(3, wounds=9)}, demi_boss_exchange="opposed", npc_damage="threat")
    assert fight.round(ann=4, bob=1, bob_opposed_damage="2d6=7").bob.hp == 93


def test_b10_opposed_those_nobody_attacked_attack_and_a_miss_was_no_defence_roll():
    fight = v2(ANN, {"chief*2": demi_boss(2)}, demi_boss_exchange="opposed").round(ann=1, ann_defence=2)
    assert fight.noted("demi_boss_attacks", "fighter") == ["chief2"]
    assert fight.noted("defence", "short") == [0]
