"""Healing, regeneration, luck, exploding pools, and rests."""

from fractions import Fraction

import numpy as np
import pytest

import sim
from sim.dice.odds import success_chances
from tests.rules.script import boss, demi_boss, extra, hero, v2

STORM = boss(specials=[{"on_successes": 1, "damage": 10, "targets": "all"}], damage=0)


def struck(party, **settings):
    """After a round in which each of the party has lost 10 hit points, or an ally a wound."""
    return v2(party, {"storm": STORM}, yes_but="clean", **settings).round(storm=1, **dict.fromkeys(party, 1))


def priest(**heals):
    return hero(heals={"dice": "1d8", **heals})


def test_c7_he_heals_the_lowest_share_in_place_of_his_attack_while_he_has_uses():
    fight = struck({"ann": hero(hp=20), "bob": hero(hp=16), "cid": priest(uses=2)})
    assert fight.round(cid_heal="1d8=3").noted("heals", "patient", "hp") == [("bob", 9)]
    assert fight.noted("attack", "hero") == ["ann", "bob"]
    assert fight.round(cid_heal=1).noted("heals", "patient", "hp") == [("ann", 11)]
    assert (fight.round().noted("attack", "hero"), fight.cid.heals) == (["ann", "bob", "cid"], 0)


@pytest.mark.parametrize(
    ("party", "below", "patients"),
    [
        ({"ann": hero(hp=20)}, 0.5, ["ann"]),
        ({"ann": hero(hp=21)}, 0.5, []),
        ({"ann": hero(hp=30)}, "2/3", ["ann"]),
        ({"ann": hero(hp=20), "bob": hero(hp=20)}, 0.5, ["ann"]),
        ({"ann": hero(hp=10)}, 0.5, []),
        ({"ann": hero(hp=10)}, 0.9, ["cid"]),
        ({"ann": extra(wounds=2)}, 0.5, []),
        ({"ann": boss(hp=20)}, 0.5, ["ann"]),
    ],
)
def test_c7_who_is_a_patient(party, below, patients):
    assert struck(party | {"cid": priest(below=below)}).round().noted("heals", "patient") == patients


def test_c7_the_unhurt_are_no_patients_and_a_heal_stays_between_0_and_the_start():
    assert v2({"cid": priest(below=1)}, {"storm": STORM}).round().noted("heals", "patient") == []
    assert struck({"cid": priest(below=1, dice=50)}).round().cid.hp == 100
    assert struck({"cid": priest(below=1, dice="1d4-9")}).round().noted("heals", "hp", "left") == [(90, 0)]


def test_c7_a_heal_lands_at_once_so_a_second_healer_looks_again():
    fight = struck({"ann": hero(hp=20), "bob": priest(), "cid": priest()}).round(bob_heal=1)
    assert (fight.noted("heals", "healer"), fight.cid.heals) == (["bob"], 1)


def test_c7_he_heals_though_no_foe_is_left_and_without_crossing_the_ground():
    fight = v2({"ann": hero(hp=10), "cid": priest()}, {"rat": extra()}).round(ann_takes=6)
    assert (fight.round(ann=2, cid_heal=5).ann.hp, fight.outcome) == (9, "win")
    party = {"cid": priest(below=1)}
    fight = v2(party, {"rat": extra()}, first="foes", mode="detailed", movement=1).round(
        cid_takes=4, cid_heal=3
    )
    assert (fight.cid.hp, fight.noted("movement", "hero")) == (99, [])


def test_c8_whoever_stands_regenerates_up_to_the_start_and_before_flight():
    party = {
        "ann": hero(hp=20, regeneration=1, flee_below=0.5),
        "bob": hero(hp=10, regeneration=5),
        "ally": boss(regeneration=50),
    }
    fight = struck(party)
    assert (fight.ann.hp, fight.ann.standing, fight.bob.hp, fight.ally.hp) == (11, True, 0, 100)


def test_c8_a_boss_regenerates_until_it_falls_and_a_hero_in_the_last_round_too():
    fight = v2({"ann": hero(regeneration=2)}, {"troll": boss(hp=8, regeneration=1)})
    assert fight.round(ann=1, troll=1).troll.hp == 8 - 3 + 1
    fight.round(ann=1, ann_margin=3)
    assert (fight.troll.hp, fight.ann.hp, fight.outcome) == (0, 100 - 5 + 2 + 2, "win")


def test_c9_luck_is_rolled_until_he_parries_and_is_spent_for_good():
    fight = v2({"ann": hero(luck=5)}, {"orc": extra(3)}, explode=True)
    fight.round(ann_defence="8d!=1", ann_luck=["2d=1", None, "1d=0", "1d=1"])
    assert (fight.ann.hp, fight.ann.luck) == (100, 1)
    assert fight.round(ann_defence=3).ann.luck == 1
    fight.round(ann_luck=[None] * 4 + ["1d=0"], ann_takes=5)
    assert (fight.ann.hp, fight.ann.luck) == (90, 0)


def test_c9_its_successes_lessen_the_margin_and_count_against_no_and():
    fight = v2({"ann": hero(luck=1)}, {"orc": extra(4)}, npc_damage="margin")
    assert fight.round(ann_luck=1, ann_takes="3d6=7").ann.hp == 93


def test_c9_it_saves_a_defence_roll_against_a_boss_but_no_opposed_roll():
    fight = v2({"ann": hero(luck=2)}, {"ogre": boss()}, mode="detailed").round(ogre=1, ann_luck=1)
    assert (fight.ann.hp, fight.ann.luck) == (100, 1)
    for foes in ({"ogre": boss(attacks=2)}, {"chief": demi_boss()}):
        rolls = {"ogre": [1, 1]} if "ogre" in foes else {}
        fight = v2({"ann": hero(luck=2)}, foes, demi_boss_exchange="opposed").round(**rolls)
        assert fight.ann.hp < 100 and fight.ann.luck == 2


def test_c11_every_pool_explodes():
    settings = {"first": "roll", "movement": 1, "demi_boss_dice": 2, "raw_dodge": True, "mode": "detailed"}
    fight = v2({"ann": hero()}, {"chief": demi_boss(1), "ogre": boss(attacks=2)}, explode=True, **settings)
    fight.round(
        ann_initiative="6d!=7",
        ann_foes_initiative="6d!=7",
        chief="2d!=3",
        ann_acrobatics="4d!=5",
        ann="8d!=9",
        ogre=[None, "6d!=7"],
        ogre_raw_dodge=[None, "4d!=10"],
    )
    assert (fight.chief.standing, fight.ann.hp) == (False, 100)
    fight.round(ogre_parry_vs_ann="6d!=7")


@pytest.mark.parametrize(("trigger", "hp"), [({"on_double": 6}, 100), ({"on_successes": 4}, 96)])
def test_c11_a_double_is_looked_for_before_the_explosions_and_successes_after(trigger, hp):
    ogre = boss(specials=[trigger | {"damage": 4}])
    fight = v2({"ann": hero()}, {"ogre": ogre}, explode=True, yes_but="clean")
    # Of its two successes one is a 5, so one die explodes.
    assert fight.round(ogre="6d=2", ogre_faces=[None] * 4 + [1], ogre_explosion="1d!=2", ann=4).ann.hp == hp


def test_c11_auto_allows_for_the_explosions():
    def taken(explode):
        fight = v2({"ann": hero(attribute=1, skill=0)}, {"rat*3": extra()}, explode=explode, cohesion=-2)
        return fight.round().noted("section_attacked", "taken")

    assert taken(False) == taken(True) == [3]
    # One die cannot reach 2, unless it explodes: then 4 rats are worth 4/18, and one rat only 1/18.
    for explode, count in ((False, 1), (True, 4)):
        party = {"ann": hero(attribute=1, skill=0)}
        fight = v2(party, {"rat*4": extra()}, explode=explode, cohesion=-3, handicap=1).round()
        assert fight.noted("section_attacked", "taken") == [count]


@pytest.mark.parametrize("good", range(7))
def test_c11_the_odds_are_those_of_dice_that_explode_one_by_one(good):
    die = np.zeros(30)
    for sixes in range(25):
        for face in range(1, 6):
            die[sixes * (good > 0) + (face > 6 - good)] += (1 / 6) ** (sixes + 1)
    chances = success_chances(3, Fraction(good, 6), explode=True)
    assert chances == pytest.approx(np.convolve(np.convolve(die, die), die)[: len(chances)], abs=1e-9)
    assert chances.sum() == pytest.approx(1, abs=1e-9)


def test_c11_the_odds_of_a_pool_follow_the_setting():
    odds = sim.odds_pool(dice=1, difficulty="1..3", overrides={"v2.explode": True})
    assert list(odds["meet"]) == pytest.approx([1 / 3, 1 / 18, 1 / 108])


def test_c11_the_largest_exploding_pools_do_not_overflow():
    creatures = {"ann": hero(attribute=100, skill=100, hp=1), "giant": boss(dice=200, parry=0, hp=1500)}
    scenario = {
        "creatures": {name: {"v2": block} for name, block in creatures.items()},
        "encounters": [{"name": "cellar", "party": {"ann": 3}, "foes": "giant"}],
        "v2": {"explode": True, "success_on": 2, "mode": "detailed"},
    }
    row = sim.run(scenario, trials=300, jobs=1).iloc[0]
    assert (row["win_rate"], row["rounds_mean"]) == (1, 1)


def test_c9_luck_has_a_limit():
    with pytest.raises(sim.ScenarioError, match="200"):
        v2({"ann": hero(luck=201)}, {"rat": extra()})


@pytest.mark.parametrize(
    ("rest", "hp"),
    [
        ({}, (5, 0, 3)),
        ({"hp": "1/4"}, (5 + 3, 0, 4)),
        ({"hp": 1}, (15, 0, 4)),
        ({"revive": True}, (5, 1, 3)),
        ({"hp": "1/2", "revive": True}, (12, 1 + 5, 4)),
    ],
)
def test_c14_a_rest_revives_then_gives_back_a_share_rounded_down(rest, hp):
    fight = struck({"ann": hero(hp=15), "bob": hero(hp=10), "ally": extra(wounds=4)}).rest(**rest)
    assert (fight.ann.hp, fight.bob.hp, fight.ally.hp) == hp
    assert fight.bob.standing == ("revive" in rest)


@pytest.mark.parametrize(("rest", "left"), [({}, 0), ({"uses": True}, 1)])
def test_c14_a_rest_gives_heals_and_luck_back_to_those_who_stand(rest, left):
    party = {"ann": priest(below=1) | {"luck": 1}, "bob": hero(hp=1, luck=1)}
    fight = v2(party, {"rat*2": extra()}, first="foes").round().rest(**rest)
    assert (fight.ann.heals, fight.ann.luck, fight.bob.luck) == (left, left, 0)


def test_c7_heals_none_takes_healing_away():
    assert struck({"cid": hero(hp=12, heals="none")}).round().noted("attack", "hero") == ["cid"]
