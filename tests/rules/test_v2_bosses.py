"""B11 to B14: attacks on bosses, their own attacks, raw dodges and specials."""

import pytest

from tests.rules.script import boss, demi_boss, extra, hero, v2

ANN = {"ann": hero()}
TWO = {"ann": hero(), "bob": hero()}
BLAST = {"on_successes": 2, "damage": 10}


def test_b11_opposed_each_hero_is_compared_with_one_roll():
    party = {"ann": hero(damage="1d8"), "bob": hero(armor=2, soak=1)}
    fight = v2(party, {"ogre": boss(armor=4, damage=["1d10", 50])})
    fight.round(
        ogre="6d=3",
        ann=5,
        ann_damage="1d8=6",
        ann_margin="2d6=7",
        bob=0,
        ogre_damage_vs_bob="1d10=4",
        ogre_margin_vs_bob="3d6=9",
    )
    assert (fight.ogre.hp, fight.ann.hp, fight.bob.hp) == (100 - (6 + 7 - 4), 100, 100 - (4 + 9 - 3))
    assert fight.events["defence"] == []


@pytest.mark.parametrize(
    ("successes", "yes_but", "hps"),
    [(2, "setback", (95, 97)), (2, "clean", (100, 97)), (0, "setback", (100, 100))],
)
def test_b11_opposed_ties(successes, yes_but, hps):
    fight = v2(ANN, {"ogre": boss()}, yes_but=yes_but).round(ann=successes, ogre=successes)
    assert (fight.ann.hp, fight.ogre.hp) == hps


def test_b11_on_a_tie_it_strikes_even_as_it_falls():
    assert v2({"ann": hero(hp=5)}, {"ogre": boss(hp=3)}).round(ann=1, ogre=1).outcome == "draw"


def test_b11_armour_never_heals_a_boss():
    assert v2(ANN, {"ogre": boss(armor=8)}).round(ann=1, ann_margin=1).ogre.hp == 100


@pytest.mark.parametrize(("margin", "roll", "lost"), [(0, None, 5), (2, "1d8=7", 12), (6, "1d12=7", 14)])
def test_b11_under_cran_its_blow_has_the_stepped_die(margin, roll, lost):
    fight = v2(ANN, {"ogre": boss(dice=9)}, npc_damage="cran")
    assert fight.round(ann=1, ogre=1 + margin, ogre_margin_vs_ann=roll).ann.hp == 100 - lost


def test_b11_cran_leaves_a_heros_blow_alone():
    assert v2(ANN, {"ogre": boss()}, npc_damage="cran").round(ann=2, ann_margin="2d6=7").ogre.hp == 90


@pytest.mark.parametrize("settings", [{"boss_exchange": "attack_parry"}, {"mode": "detailed"}])
def test_b11_it_parries_with_a_die_less_each_time_and_wins_ties(settings):
    fight = v2({"ann*4": hero()}, {"ogre": boss(parry=2)}, **settings)
    fight.round(ann1=2, ogre_parry_vs_ann1="2d=2", ann2=3, ogre_parry_vs_ann2="1d=1", ann2_margin="2d6=7")
    assert (fight.ogre.hp, fight.ann1.hp) == (90, 100)
    assert fight.round().noted("boss_parries", "dice") == [2, 1, 0, 0]


@pytest.mark.parametrize(("keys", "dice"), [({"ddm": 3}, 9), ({"ddm": 3, "dice": 4}, 4)])
def test_b11_its_pools_come_from_dice_or_else_ddm(keys, dice):
    fight = v2(ANN, {"ogre": {"kind": "boss", "hp": 9, **keys}}, mode="detailed")
    fight.round(ogre_parry=f"{dice}d=1", ogre=f"{dice}d=1", ogre_damage="1d6=2", ogre_margin=1)
    assert fight.ann.hp == 97


def test_b12_attacks_go_round_the_heroes_with_fresh_rolls_and_their_own_damage():
    fight = v2(TWO, {"imp": demi_boss(1), "ogre": boss(attacks=3, damage=[10, 20])}, mode="detailed")
    fight.round(ogre=[2, 1, 3], bob_defence=["8d=1", "7d=2"], ann_defence=[1, "7d=0"], ogre_margin=[1, 2, 3])
    assert fight.noted("boss_attacks", "hero") == ["bob", "ann", "bob"]
    assert (fight.ann.hp, fight.bob.hp) == (100 - 22, 100 - 11 - 13)


def test_b12_an_attack_that_is_lost_does_not_stop_the_next():
    fight = v2({"ann": hero(hp=1), "bob": hero()}, {"ogre": boss(attacks=4)}, mode="detailed").round(ogre=1)
    assert fight.noted("boss_attacks", "hero", "number") == [("ann", 1), ("bob", 2), ("bob", 4)]
    assert fight.round().noted("boss_attacks", "hero") == ["bob"] * 4


def test_b12_left_alone_it_attacks_with_the_rounds_roll_and_there_is_no_no_and():
    fight = v2(ANN, {"rat": extra(), "ogre": boss()}).round(ann=2, ogre=3, ann_defence=0, ogre_margin="3d6=9")
    assert fight.ann.hp == 100 - 5 - 9


def test_b12_the_attack_of_a_hero_who_opposed_it_stands_as_his_defence():
    fight = v2(ANN, {"ogre": boss(attacks=3)}, handicap=1)
    fight.round(ann=3, ogre=[1, 2, 4], ogre_margin=[None, None, "2d6=7"])
    assert (fight.ann.hp, fight.events["defence"]) == (88, [])


def test_b12_his_setback_is_then_left_as_it_is():
    # Cy has no section and is out of the boss's reach until Ann falls, so he keeps a setback.
    party = {"ann": hero(hp=1), "bob": hero(), "cy": hero()}
    fight = v2(party, {"orc": extra(wounds=2), "ogre": boss(attacks=2)}).round(cy=1)
    fight.round(bob=2, cy=2, ogre=[1, 2])
    assert fight.noted("boss_attacks", "hero") == ["cy"]
    assert (fight.cy.hp, fight.cy.setback) == (100, 1)


def test_b12_a_hero_who_fought_someone_else_rolls_his_defence():
    fight = v2(TWO, {"rat": extra(), "ogre": boss(attacks=3)}).round(
        ann=2, bob=1, ogre=[0, 1, 2], ann_defence=2
    )
    assert fight.noted("defence", "hero", "difficulty", "short") == [("ann", 2, 0)]


def test_b12_opposing_one_boss_is_no_defence_against_another():
    fight = v2(ANN, {"ogre*2": boss(attacks=2)}).round(ann=4, ogre2=[1, 2], ann_defence=["8d=1", "7d=2"])
    assert fight.noted("defence", "difficulty", "short") == [(1, 0), (2, 0)]


def test_b12_with_no_success_it_still_forces_a_defence_roll_that_a_setback_can_fail():
    fight = v2(ANN, {"rat*2": extra(), "ogre": boss()}, targets=1, first="foes")
    fight.round(ann_defence=[2, "7d=0"], ann=1, ogre=0, ogre_margin="1d6=2")
    assert (fight.ann.hp, fight.ann.setback) == (93, 0)


@pytest.mark.parametrize(("dodge", "hp"), [(4, 88), (5, 100)])
@pytest.mark.parametrize(("exchange", "blow"), [("opposed", "_vs_ann"), ("attack_parry", "")])
def test_b13_a_raw_dodge_needs_more_than_2_plus_the_margin(exchange, blow, dodge, hp):
    fight = v2({"ann": hero(dodge=2)}, {"ogre": boss()}, raw_dodge=True, bonus_dice=1, boss_exchange=exchange)
    rolls = {f"ogre_raw_dodge{blow}": f"6d={dodge}", f"ogre_margin{blow}": "2d6=7" if hp < 100 else None}
    assert fight.round(ogre=2, **rolls).ann.hp == hp


def test_b13_it_is_no_defence_roll_and_is_only_for_a_bosss_blows():
    ogre = boss(attacks=2, specials=[{"on_successes": 1, "damage": 1}])
    fight = v2(ANN, {"rat": extra(), "ogre": ogre}, raw_dodge=True, mode="detailed").round(ogre=1)
    assert (fight.noted("defence", "dice"), len(fight.events["raw_dodge"])) == ([8, 7, 6], 1)


def test_b13_is_off_by_default():
    assert v2(ANN, {"ogre": boss()}).round(ogre=1).events["raw_dodge"] == []


@pytest.mark.parametrize(("successes", "hp"), [(1, 100), (2, 93)])
def test_b14_a_skipped_attacks_roll_triggers_damage_that_has_no_defence(successes, hp):
    fight = v2({"ann": hero(armor=2, soak=1)}, {"ogre": boss(specials=[BLAST])}).round(ann=3, ogre=successes)
    assert fight.ann.hp == hp


def test_b14_only_the_first_attack_triggers():
    fight = v2(ANN, {"ogre": boss(attacks=2, specials=[BLAST])}, mode="detailed")
    assert fight.round(ogre=[1, 4], ann_defence=[5, 5]).ann.hp == 100


def test_b14_it_uses_the_first_that_is_triggered_and_that_it_can_pay_for():
    specials = [{"on_successes": 5, "damage": 50}, BLAST | {"cost": 2}, BLAST | {"cost": 1, "damage": 1}]
    fight = v2(ANN, {"ogre": boss(magic=5, specials=specials)})
    assert [fight.round(ann=3, ogre=2).ann.hp for _ in range(4)] == [90, 80, 79, 79]


@pytest.mark.parametrize(
    ("face", "faces", "hp"),
    [
        # Of its 6 dice, 3 fail and 3 succeed. The script counts the ones, twos, threes, then the fives.
        (1, [2, 0, 0, None, 1], 90),
        (1, [1, 2, 0, None, 1], 100),
        (4, [1, 0, 0, None, 1], 90),
        (6, [1, 1, 1, None, 1], 90),
        (6, [1, 1, 1, None, 2], 100),
    ],
)
def test_b14_on_double(face, faces, hp):
    fight = v2(ANN, {"ogre": boss(specials=[{"on_double": face, "damage": 10}])})
    assert fight.round(ann=4, ogre=3, ogre_faces=faces).ann.hp == hp


def test_b14_one_target_is_its_own_hero_and_all_are_rolled_separately():
    foes = {
        "ogre": boss(specials=[BLAST | {"damage": "1d8", "targets": "all"}]),
        "troll": boss(specials=[BLAST]),
    }
    fight = v2(TWO, foes).round(
        ann=3,
        bob=3,
        ogre=2,
        troll=2,
        bob_defence=2,
        ogre_special_damage_vs_ann=3,
        ogre_special_damage_vs_bob=7,
    )
    assert (fight.ann.hp, fight.bob.hp) == (97, 83)


@pytest.mark.parametrize(("targets", "hp"), [("one", 100), ("all", 90)])
def test_b14_a_lost_attack_still_triggers(targets, hp):
    foes = {"rat": extra(), "ogre": boss(magic=1, specials=[BLAST | {"targets": targets, "cost": 1}])}
    fight = v2({"ann": hero(hp=1), "bob": hero()}, foes, mode="detailed").round(ogre=2)
    assert (fight.bob.hp, fight.ogre.magic) == (hp, 0)


@pytest.mark.parametrize(("roll", "hp"), [(2, 98), (8, 100)])
def test_b14_healing_stops_at_its_starting_hp(roll, hp):
    fight = v2(ANN, {"ogre": boss(specials=[{"on_successes": 1, "heal": "1d8"}])})
    assert (fight.round(ann=2, ogre=1, ann_margin=1, ogre_heal=roll).ogre.hp, fight.ann.hp) == (hp, 100)


def test_b14_a_boss_without_specials_uses_none_beside_one_that_has_some():
    fight = v2(ANN, {"ogre": boss(), "troll": boss(specials=[BLAST])}).round(troll=2, ann_defence=2)
    assert fight.noted("special", "fighter") == ["troll"]


def test_b14_a_fallen_boss_uses_no_special():
    fight = v2(ANN, {"ogre": boss(hp=1, specials=[BLAST | {"heal": 5}])}).round(ann=3, ogre=2)
    assert (fight.ann.hp, fight.outcome) == (100, "win")
