"""D7 to D11, with scripted dice."""

import pytest

from sim.dice.notation import parse_dice
from tests.rules.script import boss, demi_boss, duel, extra, fighter, hero, v1, v2

HELD = {"held": {"stunned": True}}


def zap(**keys):
    return {"zap": {"when": "end", "to": "enemies", "damage": 1} | keys}


def fired(fight, rounds=1):
    return [len(fight.round().noted("ability_fires", "ability")) for _round in range(rounds)]


def blast(foes, hero_keys=(), settings=(), **keys):
    """V2: Ann's action, in a round in which the foes are surprised."""
    ann, abilities = hero(abilities="zap", **dict(hero_keys)), zap(when="action", **keys) | HELD
    return v2({"ann": ann}, foes, abilities=abilities, surprised="foes", **dict(settings))


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"uses": 2}, [1, 1, 0, 0]),
        ({"uses": 0}, [0, 0, 0, 0]),
        ({"recharge": 0}, [1, 1, 1, 1]),
        ({"recharge": 2}, [1, 0, 0, 1]),
        ({"recharge": "fight"}, [1, 0, 0, 0]),
        ({"only": "undead"}, [0, 0, 0, 0]),
    ],
)
def test_d7_it_fires_when_it_is_ready(keys, expected):
    assert fired(duel({"abilities": "zap"}, abilities=zap(**keys)), 4) == expected


def test_d7_a_recharge_is_rolled_and_bars_a_second_hit_of_the_same_round():
    fight = duel({"abilities": "zap", "combat": 6}, abilities=zap(when="hit", recharge="1d4"))
    rolls = [{"ann_recharge": "1d4=1"}, {}, {}]
    assert [fight.round(ann=[15, 15], **each).bob.hp for each in rolls] == [13, 7, 0]


def test_d7_a_chance_that_fails_spends_no_use():
    fight = duel({"abilities": "zap"}, abilities=zap(chance=0.4, uses=1))
    assert [fight.round(ann_chance=roll).bob.hp for roll in (45, 35, None)] == [20, 19, 19]


def test_d7_each_target_saves_with_his_own_dice_and_saves_and_may_take_half():
    abilities = zap(damage="2d6", save=0.3, half=True, type="fire", give="mark") | {"mark": {}}
    abilities |= {
        "hardy": {"if": {"against": "fire"}, "saves": 0.2},
        "wary": {"if": {"against": "cold"}, "saves": 1},
    }
    foes = {"bob": fighter(abilities="hardy"), "eve": fighter(abilities="wary")}
    fight = v1({"ann": fighter(abilities="zap")}, foes, abilities=abilities, crowd_penalty=0)
    fight.round(bob_save=45, eve_save=45, bob_suffers="2d6=7", eve_suffers="2d6=9")
    assert (fight.bob.hp, fight.eve.hp, fight.noted("ability_gift", "target")) == (17, 11, ["eve"])


def test_d7_count_draws_among_those_whom_it_could_reach():
    foes = {"bob*3": fighter(), "eve": fighter(tags="elf")}
    fight = v1(
        {"ann": fighter(abilities="zap")}, foes, abilities=zap(count=2, **{"except": "elf"}), crowd_penalty=0
    )
    assert fight.round(bob3_draw=10, bob1_draw=20, bob2_draw=30).noted("ability_damage", "target") == [
        "bob1",
        "bob3",
    ]


def test_d7_a_heal_waits_for_someone_to_heal_and_stops_at_his_starting_hp():
    fight = duel({"abilities": "mend"}, abilities={"mend": {"when": "end", "heal": 9, "uses": 1}})
    assert [fight.round(bob=die).ann.hp for die in (1, 15, 15)] == [20, 20, 17]


def test_d7_he_regains_what_the_hit_dealt_unless_he_counts_wounds():
    abilities = {"drain": {"when": "hit", "heal": "dealt"}}
    fight = duel({"abilities": "drain"}, {"damage": 9, "soak": 1}, abilities=abilities)
    assert fight.round(bob=15).round(ann=15).ann.hp == 13
    fight = v2({"ann": hero()}, {"bob": demi_boss(1, wounds=4, abilities="drain")}, abilities=abilities)
    assert (fight.round(ann=2).bob.wounds, fight.ann.hp) == (2, 94)


def test_d7_a_gift_works_from_the_next_round_and_ends_at_the_later_time():
    abilities = {
        "venom": {"when": "hit", "to": "other", "give": "sick", "rounds": "1d4"},
        "sick": {"when": "end", "damage": 1},
    }
    fight = duel({"abilities": "venom", "damage": 1}, abilities=abilities)
    rolls = [{"ann": 15, "bob_rounds": "1d4=3"}, {"ann": 15, "bob_rounds": "1d4=1"}, {}, {}, {}]
    assert [fight.round(**each).bob.hp for each in rolls] == [19, 17, 16, 15, 15]


def test_d7_he_has_a_gift_at_once_and_giving_it_again_restores_no_use():
    abilities = {
        "burns": {"when": "hurt", "give": ["burnt", "shrug"], "rounds": 0},
        "burnt": {},
        "shrug": {"when": "end", "if": {"has": "burnt"}, "heal": 2, "uses": 1},
    }
    fight = duel({}, {"abilities": ["burns", "shrug"]}, abilities=abilities)
    assert [fight.round(ann=die).bob.hp for die in (15, 1, 15)] == [19, 19, 16]


def test_d7_whoever_is_made_to_flee_is_gone_at_once_and_unharmed():
    abilities = {"fear": {"when": "action", "to": "enemies", "flee": True}}
    foes = {"rat": extra(), "bob": boss(abilities="fear")}
    fight = v2({"ann": hero()}, foes, abilities=abilities, opportunity=True).round()
    assert (fight.ann.fled, fight.ann.hp) == (True, 100)


def test_d8_an_effect_meets_only_the_modifiers_that_name_its_type():
    abilities = zap(damage=13, type="fire") | {
        "stone": {"taken": 0, "miss": 1},
        "hide": {"unless": {"against": "silver"}, "soak": 9},
        "ward": {"if": {"against": "fire"}, "taken": 0.5, "soak": 2},
    }
    bob = {"abilities": ["stone", "hide", "ward"], "soak": 9, "hp": 3}
    fight = duel({"abilities": "zap"}, bob, abilities=abilities).round()
    assert (fight.bob.hp, fight.bob.health, fight.bob.wounds) == (0, 9, 1)


@pytest.mark.parametrize(
    ("foe", "state", "left"),
    [
        (boss(armor=5), "hp", 89),
        (demi_boss(), "wounds", 1),
        (demi_boss(wound_score=10), "wounds", 2),
        (demi_boss(wound_score=11), "wounds", 3),
        (extra(2), "left", 0),
        (extra(3), "left", 1),
        (extra(3, wounds=1, wound_score=10), "left", 0),
        (extra(1, wound_score=11), "left", 1),
    ],
)
def test_d8_in_v2_each_sort_of_foe_takes_it_in_its_own_way(foe, state, left):
    assert getattr(blast({"bob": foe}, damage=11).round().bob, state) == left


def test_d8_tough_extras_share_their_wounds_and_an_ally_who_counts_them_loses_one():
    fight = blast({"rat*5": extra(wounds=2)}, damage=5).round()
    assert (fight.rat.left, fight.rat.wounds_taken) == (3, 1)
    fight = v2({"ann": demi_boss()}, {"bob": boss(abilities="zap")}, abilities=zap(damage=50)).round()
    assert fight.ann.hp == 2


def test_d8_an_effect_leaves_carried_wounds_as_they_are():
    ann, abilities = hero(abilities="zap"), zap(damage=15, count=1)
    fight = v2({"ann": ann}, {"rat*3": extra(3)}, abilities=abilities, kills="wounds", targets=1)
    fight.round(ann=4, ann_defence=8)
    assert (fight.rat.left, fight.rat.carried) == (2, 2)


def test_d8_an_extra_felled_by_an_effect_leaves_its_own_section():
    party = {"ann": hero(abilities="zap"), "cat": hero()}
    fight = v2(party, {"rat*5": extra()}, abilities=zap(when="action", damage=5, save=0.5), max_section=2)
    fight.round(rat_save=[10, None, 10, None, None])
    assert (fight.rat.left, fight.noted("section_attacks", "hero", "size")) == (2, [("ann", 2)])


def test_d9_a_gift_at_the_start_works_in_round_1_and_round_1_is_played_with_no_foe_left():
    abilities = HELD | {"gaze": {"when": "start", "to": "enemies", "give": "held", "rounds": 1}}
    fight = duel({"abilities": "gaze"}, abilities=abilities)
    assert [fight.round(bob=15).ann.hp for _round in range(2)] == [20, 17]
    fight = v2(
        {"ann": hero(abilities=["gaze", "zap"])}, {"rat*2": extra()}, abilities=abilities | zap(to="self")
    )
    assert (fight.round().rat.left, fight.ann.hp, fight.outcome) == (0, 99, "win")


def test_d9_in_v1_an_action_needs_the_initiative_and_lands_though_he_loses_and_falls():
    abilities = zap(when="action", damage=5)
    assert duel({"abilities": "zap"}, abilities=abilities, surprised="party").round(ann=15).bob.hp == 17
    fight = duel({"abilities": "zap"}, {"damage": 30}, abilities=abilities, surprised="foes").round(bob=15)
    assert (fight.ann.standing, fight.bob.hp) == (False, 15)


def test_d9_in_v1_an_action_comes_after_healing_and_before_a_special_or_a_shot():
    ann = {"abilities": ["idle", "zap"], "specials": [{"damage": 7}], "ranged": {"damage": 3}, "damage": 3}
    abilities = zap(when="action") | {"idle": {"when": "action", "heal": 1, "uses": 0}}
    fight = duel(ann, abilities=abilities, surprised="foes", approach=["short"])
    assert (fight.round().bob.hp, fight.noted("shot", "fighter"), fight.round(ann=15).bob.hp) == (19, [], 18)
    abilities |= {"bleed": {"when": "end", "damage": 1}}
    fight = duel(
        {"abilities": ["zap", "bleed"], "heals": {"dice": 1, "below": 1}},
        abilities=abilities,
        surprised="foes",
    )
    assert [fight.round(ann=15).bob.hp for _round in range(3)] == [19, 19, 18]


def test_d9_in_v1_whoever_fires_an_action_neither_reloads_nor_counts_among_the_shooters():
    archer = fighter(ranged={"damage": 3})
    party, foes = {"ann": archer | {"abilities": "zap"}, "cat": archer}, {"bob*2": fighter()}
    fight = v1(party, foes, abilities=zap(when="action"), approach=["short"]).round()
    assert fight.noted("shot", "fighter", "target") == [("cat", "bob1")]
    abilities = zap(when="action", **{"if": {"from_round": 2}})
    fight = duel(
        {"abilities": "zap", "ranged": {"damage": 3, "aim": 2}}, abilities=abilities, approach=["short"] * 2
    )
    assert (fight.round().round().bob.hp, fight.ann.loaded) == (19, False)


def test_d9_in_v2_a_heros_action_comes_after_healing_and_needs_no_approach():
    fight = blast({"bob": boss()}, settings={"mode": "detailed", "movement": 3}).round()
    assert (fight.bob.hp, fight.noted("movement", "hero"), fight.noted("attack", "hero")) == (99, [], [])
    ann = hero(abilities="zap", heals={"dice": 1, "below": 1})
    fight = v2({"ann": ann}, {"bob": boss()}, abilities=zap(when="action"))
    assert [fight.round(bob=1).bob.hp for _round in range(3)] == [99, 99, 98]


def test_d9_an_action_is_reason_enough_to_stand_at_the_back():
    party = {"ann": fighter(position="back", abilities="zap"), "cat": fighter()}
    assert v1(party, {"bob": fighter()}, abilities=zap(when="action")).round().bob.hp == 19


def test_d9_in_v2_a_leaders_action_replaces_its_attacks_and_lands_if_it_still_stands():
    keys = {"abilities": zap(when="action", damage=9)}
    assert v2({"ann": hero()}, {"bob": boss(abilities="zap", attacks=2)}, **keys).round(bob=6).ann.hp == 91
    assert v2({"ann": hero()}, {"bob": demi_boss(1, abilities="zap")}, **keys).round(ann=1).ann.hp == 100
    assert fired(v2({"ann": hero()}, {"bob": boss(abilities="zap")}, surprised="foes", **keys), 2) == [0, 1]


def test_d9_hits_fire_the_partys_first_then_end_then_down_then_comes_regeneration():
    abilities = {
        when: {"when": when, "to": "side", "give": "mark"} for when in ("down", "end", "hurt", "kill", "hit")
    }
    keys = {
        "abilities": abilities | {"mark": {}},
        "house_rules": {"party": list(abilities), "foes": list(abilities)},
    }
    fight = v2({"ann": hero()}, {"bob": boss(), "rat": extra()}, first="foes", **keys).round(ann=2)
    assert fight.noted("ability_fires", "fighter", "ability") == [
        *[("ann", "hit"), ("ann", "kill"), ("rat", "hurt"), ("rat", "hit"), ("ann", "hurt")],
        *[("ann", "end"), ("bob", "end"), ("rat", "down")],
    ]
    fight = duel({"abilities": "zap"}, {"regeneration": 5}, abilities=zap(damage=7))
    assert fight.round().bob.hp == 18


def test_d9_only_the_hit_that_fells_is_a_kill_and_a_later_one_still_a_hit():
    abilities = {when: {"when": when, "give": "mark"} for when in ("hit", "kill")} | {"mark": {}}
    fight = duel({"abilities": ["hit", "kill"], "combat": 11, "damage": 15}, abilities=abilities)
    assert fight.round(ann=[15, 15, 15]).noted("ability_fires", "ability") == ["hit", "hit", "kill", "hit"]


def test_d9_a_hit_fires_though_its_striker_fell_but_not_if_it_was_made_in_flight():
    rat, abilities = extra(abilities="zap"), zap(when="hit", to="other", damage=10)
    fight = v2({"ann": hero()}, {"rat": rat}, abilities=abilities, first="foes").round(ann=2)
    assert (fight.rat.left, fight.ann.hp) == (0, 84)
    fight = v2({"ann": hero(flee_below=1)}, {"rat": rat}, abilities=abilities, opportunity=True)
    assert (fight.round(ann_defence=[8, 1]).ann.fled, fight.ann.hp) == (True, 94)


def test_d9_whoever_is_down_before_his_turn_has_no_end():
    fight = duel({"abilities": "zap"}, {"abilities": "zap"}, abilities=zap(damage=30)).round()
    assert (fight.ann.hp, fight.bob.standing) == (20, False)


def test_d9_he_gets_up_unless_he_saves_and_tries_nothing_more():
    abilities = zap(when="down") | {"cling": {"when": "down", "heal": 4, "save": 0.5}}
    fight = duel({"damage": 30}, {"abilities": ["cling", "zap"]}, abilities=abilities).round(ann=15)
    assert (fight.bob.standing, fight.bob.hp, fight.bob.health, fight.ann.hp) == (True, 4, 1, 20)
    assert (fight.round(ann=15, bob_save=10).bob.standing, fight.ann.hp) == (False, 19)
    fight = v2({"ann": hero()}, {"bob": demi_boss(abilities="cling")}, abilities=abilities).round(ann=8)
    assert (fight.bob.standing, fight.bob.wounds) == (True, 1)


def test_d9_an_ability_to_his_side_does_not_get_him_up():
    abilities = {"rally": {"when": "down", "to": "side", "heal": 4}}
    fight = duel({"damage": 30}, {"abilities": "rally"}, abilities=abilities)
    assert fight.round(ann=15).outcome == "win"


def test_d9_whoever_falls_to_a_down_ability_fires_none():
    fight = duel(
        {"abilities": "zap", "damage": 30}, {"abilities": "zap"}, abilities=zap(when="down", damage=30)
    )
    assert (fight.round(ann=15).noted("ability_fires", "fighter"), fight.outcome) == (["bob"], "draw")


@pytest.mark.parametrize(
    "keys",
    [
        {"when": "action"},
        {"uses": 1},
        {"recharge": 0},
        {"when": "down", "to": "self", "heal": 5},
        {"when": "hurt", "to": "self", "damage": 5},
    ],
)
def test_d10_what_an_extra_never_fires(keys):
    fight = v2({"ann": hero()}, {"rat*2": extra(abilities="zap")}, abilities=zap(**keys), targets=1).round(
        ann=2
    )
    assert (fight.noted("ability_fires", "ability"), fight.rat.left) == ([], 1)


def test_d10_other_never_reaches_an_extra_and_each_extra_fires_for_itself():
    abilities = zap(when="hit", to="other", damage=5) | {
        "burst": {"when": "down", "to": "enemies", "damage": 1}
    }
    fight = v2(
        {"ann": hero(abilities="zap")}, {"rat*3": extra(abilities="burst")}, abilities=abilities, targets=2
    )
    assert (fight.round(ann=3, ann_defence=8).rat.left, fight.ann.hp) == (1, 98)


def test_d10_only_the_extra_that_was_hit_took_the_hit():
    abilities = zap(when="down", unless={"took": "fire"})
    fight = v2(
        {"ann": hero(tags="fire")}, {"rat*3": extra(abilities="zap")}, abilities=abilities, targets="all"
    )
    assert fight.round(ann=4).ann.hp == 98


def test_d10_an_extra_keeps_no_gift():
    abilities = {"curse": {"when": "start", "to": "enemies", "give": "weak"}, "weak": {"attack": -2}}
    foes = {"rat": extra(), "bob": demi_boss(1)}
    v2({"ann": hero(abilities="curse")}, foes, abilities=abilities).round(ann_defence=["8d=8", "10d=8"])


def test_d10_a_stunning_gift_takes_an_extra_out_without_a_rout():
    fight = blast({"rat*4": extra()}, settings={"rout_at": 0.5}, damage=None, give="held", count=3).round()
    assert fight.rat.left == 1
    assert blast({"rat*4": extra()}, settings={"rout_at": 0.5}, damage=5, count=3).round().rat.left == 0


@pytest.mark.parametrize("system", [v1, v2])
def test_d11_a_rest_rolls_its_dice_then_healers_heal_then_uses_come_back(system):
    member, foe = (fighter(hp=100), fighter()) if system is v1 else (hero(), boss())
    party = {"ann": member, "cat": member | {"heals": {"dice": 10, "uses": 3, "below": 0.6}}}
    fight = system(party, {"bob": foe | {"abilities": "zap"}}, abilities=zap(damage=60)).round()
    fight.rest(dice=parse_dice("1d6"), heals=True, uses=True)
    assert (fight.ann.hp, fight.cat.hp) == (66, 56)
    fight.rest(heals=True)
    assert (fight.ann.hp, fight.cat.hp) == (66, 66)


def test_d11_a_rests_dice_give_nothing_to_whoever_counts_wounds():
    fight = v2({"ann": demi_boss()}, {"bob": boss(abilities="zap")}, abilities=zap()).round()
    assert fight.rest(dice=parse_dice("1d6")).ann.hp == 2


def test_a_replay_tells_each_firing_and_each_gift_and_a_steady_modifier_once_a_round():
    abilities = {
        "curse": {"when": "action", "to": "enemies", "give": ["a", "b"], "rounds": 2},
        "a": {},
        "b": {},
    }
    ann = fighter(abilities=["curse", "keen"])
    fight = v1(
        {"ann": ann}, {"bob*2": fighter()}, abilities=abilities | {"keen": {"attack": 1}}, surprised="foes"
    )
    assert fight.round().noted("ability_fires", "fighter", "ability") == [("ann", "curse")]
    assert fight.noted("ability_modifier", "fighter", "ability", "value") == [("ann", "keen", 1)]
    gifts = {(target, gift, 3) for target in ("bob1", "bob2") for gift in "ab"}
    assert set(fight.noted("ability_gift", "target", "gift", "until")) == gifts
