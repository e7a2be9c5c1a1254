"""B16: extras, demi-bosses and bosses in the party."""

import pytest

from tests.rules.script import boss, demi_boss, extra, v2


def test_b16_a_boss_keeps_its_pools_armour_and_first_damage_and_attacks_once():
    ally = boss(parry=4, armor=2, damage=["1d10", 50], attacks=3, specials=[{"on_successes": 0, "damage": 9}])
    fight = v2({"ally": ally}, {"ogre": boss()}, mode="detailed", bonus_dice=1)
    fight.round(ally="7d=1", ally_damage="1d10=4", ally_margin=2, ogre=2, ally_defence="5d=1", ogre_margin=3)
    assert (fight.ogre.hp, fight.ally.hp) == (94, 100 - (5 + 3 - 2))


def test_b16_a_boss_keeps_flee_below():
    fight = v2({"ally": boss(hp=10, flee_below=0.5)}, {"rat": extra()})
    assert fight.round(ally_takes=5).outcome == "retreat"


@pytest.mark.parametrize("kind", [extra, demi_boss])
def test_b16_others_roll_3_dice_a_ddm_and_deal_their_power(kind):
    fight = v2({"ally": kind(2, power=3)}, {"ogre": boss()}, mode="detailed", bonus_dice=1)
    fight.round(ally="7d=1", ally_damage="3d6=10", ally_margin=2, ogre=1, ally_defence="7d=1")
    assert (fight.ogre.hp, fight.ally.life) == (88, 2)


def test_b16_allies_act_one_by_one_with_the_targets_setting_and_one_weapon_wound():
    fight = v2({"ally*2": extra(3)}, {"rat*6": extra()}, targets=2, kills="wounds", yes_but="clean")
    fight.round(ally1=2, ally2=3)
    assert (fight.noted("section_attacked", "taken"), fight.noted("felled", "count")) == ([2, 2], [1, 2])


@pytest.mark.parametrize(("successes", "wounds"), [(3, 9), (2, 8), (0, 6)])
def test_b16_it_loses_the_margin_in_wounds_whatever_the_damage(successes, wounds):
    fight = v2({"ally": demi_boss(2, wounds=9)}, {"orc": extra(3, power=0)})
    assert fight.round(ally_defence=successes).ally.life == wounds


@pytest.mark.parametrize(("ogre", "wounds"), [(1, 8), (4, 6)])
def test_b16_a_bosss_blow_costs_its_margin_and_at_least_one(ogre, wounds):
    assert v2({"ally": extra(2, wounds=9)}, {"ogre": boss()}).round(ally=1, ogre=ogre).ally.life == wounds


def test_b16_a_special_costs_one_wound():
    fight = v2({"ally": extra(3)}, {"ogre": boss(specials=[{"on_successes": 0, "damage": 50}])})
    assert fight.round().ally.life == 2


@pytest.mark.parametrize("ally", [extra(2), boss(dice=6, parry=1)])
def test_b16_initiative_acrobatics_and_raw_dodge_use_the_attack_pool_without_bonus_dice(ally):
    settings = {"first": "roll", "mode": "detailed", "movement": 1, "raw_dodge": True, "bonus_dice": 2}
    fight = v2({"ally": ally}, {"ogre": boss()}, **settings)
    fight.round(ally_initiative="6d=1", ally_acrobatics="6d=0", ogre=1, ogre_raw_dodge="6d=4")
    assert fight.ally.life == fight.ally.full_life
