"""D1 to D6, with scripted dice."""

import pytest

from tests.rules.script import boss, demi_boss, duel, extra, fighter, hero, v1, v2

KEEN = {"keen": {"attack": 2}}


def totals(fight, *names):
    """V1: with a d20 of 1, each one's total less 1 is his `attack`."""
    return [fight.passes(name)[0][0] - 1 for name in names]


def test_d1_he_has_his_own_and_his_sides_and_what_he_has_twice_counts_once():
    abilities = KEEN | {"bold": {"attack": 5}}
    party = {"ann": fighter(abilities=["keen", "bold"]), "cat": fighter(tags=["bold"])}
    fight = v1(party, {"bob*2": fighter()}, abilities=abilities, house_rules={"party": ["keen"]}).round()
    assert totals(fight, "ann", "cat", "bob1") == [7, 2, 0]


def test_d1_he_tries_his_own_then_his_sides_then_his_gifts_as_defined():
    abilities = {name: {"when": "end", "damage": 1} for name in ("early", "late", "house", "own")}
    abilities["curse"] = {"when": "start", "to": "enemies", "give": ["late", "early"]}
    fight = duel(
        {"abilities": "own"}, {"abilities": "curse"}, abilities=abilities, house_rules={"party": "house"}
    )
    assert fight.round().noted("ability_fires", "ability") == ["curse", "own", "house", "early", "late"]


def test_d2_a_life_share_counts_at_or_under_and_from_the_next_round():
    fight = duel({"abilities": "rage"}, abilities={"rage": {"if": {"life_below": 0.8}, "attack": 2}})
    assert [totals(fight.round(bob=19), "ann") for _round in range(3)] == [[0], [0], [2]]  # 30, 27, 24 of 30


def test_d2_all_of_if_must_hold_and_none_of_unless():
    late = {"if": {"from_round": 2, "has": ["elf", "orc"]}, "unless": {"from_round": 4, "has": "tired"}}
    party = {"ann": fighter(tags="orc"), "cat": fighter(), "dan": fighter(tags=["elf", "tired"])}
    fight = v1(
        party, {"bob*3": fighter()}, abilities={"late": late | {"attack": 1}}, house_rules={"party": "late"}
    )
    assert [totals(fight.round(), *party) for _round in range(4)] == [
        [0, 0, 0],
        [1, 0, 0],
        [1, 0, 0],
        [0, 0, 0],
    ]


def test_d2_until_round_counts_that_round_and_the_start_is_round_0():
    abilities = KEEN | {"early": {"if": {"until_round": 2}, "attack": 1}}
    abilities |= {"late": {"when": "start", "if": {"from_round": 1}, "give": "keen"}}
    fight = duel({"abilities": ["early", "late"]}, abilities=abilities)
    assert [totals(fight.round(), "ann") for _round in range(3)] == [[1], [1], [0]]


def test_d2_a_demi_bosss_life_share_is_of_its_wounds_and_an_extras_is_whole():
    keys = {"abilities": {"rage": {"if": {"life_below": 0.5}, "attack": 2}}, "house_rules": {"foes": "rage"}}
    fight = v2({"ann": hero()}, {"bob": demi_boss(1, wounds=4)}, **keys)
    fight.round(ann=2, ann_defence="8d=8").round(ann_defence="6d=6")
    fight = v2({"ann": hero()}, {"rat": extra(wounds=4)}, yes_but="clean", **keys)
    for _wound in range(3):
        fight.round(ann=1, ann_defence="8d=8")


def test_d2_the_side_share_is_of_all_who_are_listed():
    abilities = {"cornered": {"if": {"side_below": 0.5}, "attack": 3}}
    fight = v2({"ann": hero()}, {"rat*4": extra(abilities="cornered")}, abilities=abilities, targets=1)
    fight.round(ann=2, ann_defence="8d=8").round(ann=2, ann_defence="8d=8").round(ann_defence="5d=5")


def test_d2_against_and_ganged_are_tried_in_each_pairing():
    abilities = {
        "slayer": {"if": {"against": "undead"}, "attack": 2},
        "flank": {"if": {"ganged": True}, "attack": 5},
    }
    foes = {"bob": fighter(tags="mort-vivant"), "eve": fighter()}
    rules = {"party": ["slayer", "flank"], "foes": "flank"}
    fight = v1({"ann": fighter()}, foes, abilities=abilities, house_rules=rules, crowd_penalty=0).round()
    assert (fight.passes("ann"), totals(fight, "bob", "eve")) == ([[3], [1]], [5, 5])


def test_d2_in_v2_the_second_hero_on_a_leader_is_ganged_and_so_is_a_section_of_two():
    keys = {"abilities": {"flank": {"if": {"ganged": True}, "attack": 2}}}
    keys["house_rules"] = {"party": "flank", "foes": "flank"}
    v2({"ann": hero(), "cat": hero()}, {"bob": boss()}, **keys).round(ann="8d=0", cat="10d=0")
    v2({"ann": hero(), "cat": hero()}, {"rat*3": extra()}, **keys).round(
        ann_defence="6d=6", cat_defence="8d=8"
    )


def test_d2_a_critical_is_a_natural_20_whatever_the_setting_or_a_margin_of_3():
    abilities = {"maim": {"when": "hit", "if": {"critical": True}, "to": "other", "damage": 10}}
    fight = duel({"abilities": "maim"}, abilities=abilities, critical="none")
    assert [fight.round(ann=die).bob.hp for die in (19, 20)] == [17, 4]
    fight = v2({"ann": hero(abilities="maim")}, {"bob": boss()}, abilities=abilities)
    assert [fight.round(ann=margin, ann_margin=3).bob.hp for margin in (2, 3)] == [94, 78]


def test_d2_he_took_an_effects_type_or_the_names_of_whoever_hit_him_this_round():
    abilities = {
        "mend": {"when": "end", "unless": {"took": ["fire", "acid"]}, "heal": 1},
        "spit": {"when": "hit", "if": {"from_round": 2}, "to": "other", "type": "acid", "damage": 2},
    }
    fight = duel({"abilities": "spit"}, {"abilities": "mend"}, abilities=abilities)
    assert [fight.round(ann=die).bob.hp for die in (15, 15, 1)] == [18, 13, 14]
    assert duel({"tags": "fire"}, {"abilities": "mend"}, abilities=abilities).round(ann=15).bob.hp == 17


@pytest.mark.parametrize(
    ("keys", "holders", "expected"),
    [
        ({"to": "allies"}, ["ann"], [0, 2, 2, 0]),
        ({"to": "allies"}, ["ann", "cat"], [2, 2, 2, 0]),
        ({"to": "side", "only": "elf"}, ["ann"], [2, 0, 2, 0]),
        ({"to": "side", "except": "elf"}, ["ann"], [0, 2, 0, 0]),
        ({"to": "enemies"}, ["ann", "cat"], [0, 0, 0, 2]),
    ],
)
def test_d3_an_aura_reaches_each_once(keys, holders, expected):
    party = {
        name: fighter(tags=["elf"] * (name != "cat"), abilities=["aura"] * (name in holders))
        for name in ("ann", "cat", "dan")
    }
    fight = v1(party, {"bob*3": fighter()}, abilities={"aura": keys | {"attack": 2}}).round()
    assert totals(fight, *party, "bob1") == expected


def test_d3_an_aura_outlasts_its_holder_by_the_round_and_nobody_has_it_for_being_reached():
    abilities = {"banner": {"to": "allies", "attack": 2}, "envy": {"if": {"against": "banner"}, "defence": 1}}
    foes = {"rat": extra(), "bob": demi_boss(1, abilities="banner")}
    fight = v2({"ann": hero(abilities="envy")}, foes, abilities=abilities, leaders_first=True)
    fight.round(ann=4, ann_defence="6d=6").round(ann_defence="8d=8")


def test_d3_modifiers_grow_with_the_rounds_already_played():
    fight = duel({"abilities": "climb"}, abilities={"climb": {"attack": 2, "grows": 2}})
    assert [totals(fight.round(), "ann") for _round in range(4)] == [[0], [2], [4], [4]]


def test_d4_in_v1_attack_adds_to_each_die_and_defence_to_ca_against_specials_too():
    abilities = KEEN | {"wary": {"defence": 4}}
    ann = {"combat": 5, "abilities": "keen", "specials": [{"damage": 7, "uses": 2}]}
    fight = duel(ann, {"abilities": "wary", "ca": 3}, abilities=abilities, surprised="foes")
    assert [fight.round(ann=die).bob.hp for die in (1, 2, 1, 2)] == [20, 13, 13, 10]
    archer = {"ranged": {"damage": 3, "increment": 9}, "abilities": "keen"}
    fight = duel(archer, {"abilities": "wary"}, abilities=abilities, approach=[0, 0])
    assert [fight.round(ann_shot=die).bob.hp for die in (12, 13)] == [20, 17]


def test_d4_a_ca_below_0_is_made_up_before_defence_counts():
    fight = duel({}, {"abilities": "wary", "ca": -3}, abilities={"wary": {"defence": 4}})
    assert [fight.round(ann=die).bob.hp for die in (2, 3)] == [20, 17]


@pytest.mark.parametrize(
    ("settings", "rolls"),
    [
        ({"boss_exchange": "attack_parry"}, {"ann": "11d=0", "ann_defence": "14d=0"}),
        ({"boss_exchange": "opposed"}, {"ann": "17d=0"}),
    ],
)
def test_d4_in_v2_they_are_the_heros_dice(settings, rolls):
    abilities = {"ours": {"attack": 4, "defence": 8}, "theirs": {"attack": 2, "defence": 1}}
    v2(
        {"ann": hero(abilities="ours")}, {"bob": boss(abilities="theirs")}, abilities=abilities, **settings
    ).round(**rolls)


def test_d4_behind_the_line_an_opposed_roll_is_only_an_attack():
    party = {"ann": hero(position="back", abilities="both"), "cat": hero()}
    v2(party, {"bob": boss()}, abilities={"both": {"attack": 1, "defence": 4}}).round(ann="9d=0")


def test_d4_the_safest_count_ignores_modifiers():
    def taken(ann):
        fight = v2({"ann": ann}, {"rat*6": extra()}, abilities={"sure": {"attack": 20}}, targets="auto")
        return fight.round().noted("section_attacked", "taken")

    assert taken(hero(abilities="sure")) == taken(hero()) < taken(hero(skill=24))


def test_d5_bonus_then_doubling_then_taken_then_soak():
    abilities = {
        "heavy": {"bonus_damage": "1d6"},
        "bones": {"taken": 0.5},
        "brittle": {"taken": 1.5, "soak": 2},
    }
    bob = {"abilities": ["bones", "brittle"], "soak": 1}
    fight = duel({"abilities": "heavy"}, bob, abilities=abilities, critical="double")
    assert fight.round(ann=20, ann_bonus="1d6=4").bob.hp == 20 - ((3 + 4) * 2 * 3 // 4 - 2 - 1)
    ann = hero(abilities=["bones", "brittle"], armor=1)
    fight = v2({"ann": ann}, {"bob": demi_boss(2, abilities="heavy")}, abilities=abilities)
    assert fight.round(ann_takes="2d6=3", bob_bonus="1d6=4").ann.hp == 100 - ((3 + 4) * 2 * 3 // 4 - 2 - 1)


def test_d5_in_v1_a_bonus_joins_the_dice_before_they_are_raised_to_0():
    abilities = {"heavy": {"bonus_damage": 4}, "feeble": {"bonus_damage": -5}}
    assert duel({"abilities": "heavy", "str_bonus": -5}, abilities=abilities).round(ann=15).bob.hp == 18
    assert duel({"abilities": "feeble"}, abilities=abilities, min_damage=1).round(ann=15).bob.hp == 19


def test_d5_a_bonus_counts_for_bows_and_is_rolled_under_a_critical_of_the_most():
    keys = {"abilities": {"heavy": {"bonus_damage": "1d6"}}}
    fight = duel({"abilities": "heavy", "ranged": {"damage": 3}}, approach=["short"], **keys)
    assert fight.round(ann_shot=19, ann_bonus="1d6=2").bob.hp == 15
    fight = duel({"abilities": "heavy", "damage": "1d8"}, critical="max", **keys)
    assert fight.round(ann=20, ann_bonus="1d6=2").bob.hp == 10


def test_d5_each_blow_of_a_tie_with_a_boss_is_a_hit_of_its_own():
    fight = v2({"ann": hero()}, {"bob": boss(abilities="ghost")}, abilities={"ghost": {"miss": 1}})
    assert (fight.round(ann=2, bob=2, bob_miss=10).bob.hp, fight.ann.hp) == (100, 95)


def test_d5_a_dodged_blow_and_a_margin_of_0_under_surplus_are_no_hits():
    keys = {"abilities": {"jeer": {"when": "hit", "give": "jeer"}}}
    fight = v2({"ann": hero()}, {"bob": boss(abilities="jeer")}, raw_dodge=True, **keys)
    dodges = [
        fight.round(bob=1, bob_raw_dodge_vs_ann=roll).noted("ability_fires", "fighter") for roll in (4, 3)
    ]
    fight = v2({"ann": hero(abilities="jeer")}, {"rat": extra()}, kills="surplus", **keys)
    attacks = [fight.round(ann=roll).noted("ability_fires", "fighter") for roll in (1, 2)]
    assert (dodges, attacks) == ([[], ["bob"]], [[], ["ann"]])


def test_d5_a_parting_blow_is_struck_with_the_modifiers_of_the_first_who_fell():
    foes = {"rat": extra(1), "orc": extra(2, abilities="keen")}
    fight = v2({"ann": hero()}, foes, abilities=KEEN, targets="all").round(ann=3, ann_defence="6d=6")
    assert fight.noted("parting_blow", "hero") == ["ann"]


def test_d5_only_the_highest_miss_counts_and_a_miss_triggers_nothing():
    abilities = {
        "dim": {"miss": 0.3},
        "ghost": {"miss": 0.5},
        "thorns": {"when": "hurt", "to": "other", "damage": 1},
    }
    fight = duel({}, {"abilities": list(abilities)}, abilities=abilities)
    lives = [(fight.round(ann=15, bob_miss=roll).bob.hp, fight.ann.hp) for roll in (45, 55)]
    assert lives == [(20, 20), (17, 19)]
    assert fight.round(ann=15, bob_miss=10).noted("ability_modifier", "ability") == ["ghost"]


def test_d5_a_missed_attack_on_a_section_fells_nobody_and_has_no_price():
    fight = v2(
        {"ann": hero()}, {"rat*2": extra(abilities="ghost")}, abilities={"ghost": {"miss": 0.5}}, targets=1
    )
    assert fight.round(ann=1, rat_miss=10, ann_defence=2).rat.left == 2
    assert fight.ann.hp == 100


def test_d5_specials_are_not_hits():
    abilities = {"stone": {"miss": 1, "taken": 0}, "thorns": {"when": "hurt", "to": "other", "damage": 1}}
    fight = duel(
        {"specials": [{"damage": 7}]}, {"abilities": list(abilities)}, abilities=abilities, surprised="foes"
    )
    assert (fight.round(ann=15).bob.hp, fight.ann.hp) == (13, 20)
    bob = boss(specials=[{"on_successes": 0, "damage": 7}])
    assert v2({"ann": hero(abilities="stone")}, {"bob": bob}, abilities=abilities).round().ann.hp == 93


def test_d5_against_wounds_only_the_score_roll_changes_and_the_wound_size_is_dealt():
    abilities = {"hide": {"soak": 4}, "drain": {"when": "hit", "to": "self", "damage": "dealt"}}
    keys = {"abilities": abilities, "wound_size": 7, "yes_but": "clean"}
    for score, left in ((None, 1), (4, 3)):
        bob = demi_boss(wound_score=score, abilities="hide")
        margin = {"ann_margin": 5} if score else {}
        fight = v2({"ann": hero(abilities="drain")}, {"bob": bob}, **keys).round(
            ann=4, ann_defence=8, **margin
        )
        assert (fight.bob.wounds, fight.ann.hp) == (left, 93)


@pytest.mark.parametrize(("attack", "pools"), [("section", ["6d=6"]), ("one_by_one", ["6d=6", "8d=8"])])
def test_d5_a_section_fights_as_its_first_standing_member(attack, pools):
    foes = {"rat": extra(1), "orc": extra(2, abilities="fierce")}
    fight = v2(
        {"ann": hero()},
        foes,
        abilities={"fierce": {"attack": 2, "defence": 1}},
        extras_attack=attack,
        targets=1,
    )
    fight.round(ann="7d=0", ann_defence=pools).round(ann="7d=3", ann_defence="8d=8").round(ann="8d=0")


def test_d6_in_v1_he_rolls_but_neither_hits_nor_acts_nor_shoots():
    abilities = {"held": {"stunned": True}}
    ann = {
        "abilities": "held",
        "specials": [{"damage": 7}],
        "flee_below": 1,
        "ranged": {"damage": 3},
        "damage": 3,
    }
    fight = duel(ann, abilities=abilities, surprised="foes", approach=["short"]).round()
    assert not fight.noted("shot", "fighter")
    assert (fight.round(ann=19, bob=18).bob.hp, fight.ann.hp, fight.ann.standing) == (20, 20, True)


def test_d6_in_v2_a_hero_skips_his_turn_a_leader_only_defends_and_an_extra_goes_on():
    keys = {"abilities": {"held": {"stunned": True}}}
    fight = v2({"ann": hero(abilities="held", flee_below=1)}, {"bob": boss()}, **keys).round()
    assert (fight.noted("attack", "hero"), fight.ann.fled) == ([], True)
    foes = {
        "rat": extra(),
        "eve": demi_boss(),
        "bob": boss(attacks=2, specials=[{"on_successes": 0, "damage": 7}]),
    }
    fight = v2({"ann": hero()}, foes, house_rules={"foes": "held"}, **keys).round(bob=6)
    assert fight.ann.hp == 94
    assert v2({"ann": hero()}, {"bob": boss(abilities="held")}, **keys).round(bob=6).ann.hp == 100
    assert v2({"ann": hero()}, {"eve": demi_boss(1, abilities="held")}, **keys).round(ann=1).ann.hp == 100
