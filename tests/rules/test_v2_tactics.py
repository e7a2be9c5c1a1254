"""Picks, focus, the back rank, leaders first and opportunity attacks."""

import pytest

import sim
from tests.rules.script import boss, demi_boss, extra, hero, v2

TRIO = {"ann": hero(hp=50), "bob": hero(hp=30), "cid": hero(hp=50)}
ARCHER = hero(position="back")
HARMLESS = extra(power=0)


def sections(fight):
    return fight.noted("deal", "hero", "creature", "count")


@pytest.mark.parametrize(
    ("pick", "order"),
    [("listed", "ann bob cid"), ("weakest", "bob ann cid"), ("strongest", "ann cid bob")],
)
def test_c1_the_line_is_ordered_by_life_left_and_as_listed_among_equals(pick, order):
    foes = {"troll": extra(3, power=0), "orc": extra(2, power=0), "rat": HARMLESS}
    fight = v2(TRIO, foes, foes_pick=pick).round()
    faces = {foe: name for name, foe, _count in sections(fight)}
    assert [faces[foe] for foe in foes] == order.split()
    assert fight.noted("attack", "hero") == fight.noted("defence", "hero") == ["ann", "bob", "cid"]


def test_c1_the_order_is_settled_at_each_deal_and_counts_an_allys_wounds():
    fight = v2({"ann": hero(hp=8), "ally": extra(wounds=4)}, {"ogre": boss()}, foes_pick="weakest")
    assert fight.round().noted("picks", "heroes") == [["ally", "ann"]]
    fight.round(ogre=1, ally=1, ogre_margin_vs_ann=1)
    assert (fight.ann.hp, fight.ally.hp) == (2, 3)
    assert fight.round().noted("picks", "heroes") == [["ann", "ally"]]


def test_c1_random_picks_share_a_lone_foe_evenly_and_afresh_each_round():
    # Nobody can hit or parry, and the rat fells whoever it is dealt to, unless he is a wall.
    helpless = {"attribute": 0, "skill": 0, "hp": 1}
    creatures = {"frail": helpless, "wall": helpless | {"armor": 12}, "rat": extra()}
    scenario = {
        "creatures": {name: {"v2": block} for name, block in creatures.items()},
        "encounters": [{"name": "cellar", "party": {"wall": 3, "frail": 1}, "foes": "rat", "max_rounds": 2}],
        "v2": {"foes_pick": "random"},
    }
    with pytest.warns(sim.ScenarioWarning):
        falls = sim.run(scenario, trials=20_000, jobs=1)["any_down_rate"].item()
    assert falls == pytest.approx(1 - (3 / 4) ** 2, abs=0.014)


@pytest.mark.parametrize("kinds", [1, 5], ids=["few creatures", "more creatures than seats"])
def test_c4_focus_fills_each_section_in_turn_and_the_rest_wait(kinds):
    def seated(party):
        foes = {f"{name}*{5 // kinds}": HARMLESS for name in "vwxyz"[:kinds]}
        dealt = sections(v2(party, foes, foes_pick="weakest", foes_focus=True, max_section=2).round())
        return [sum(count for owner, _foe, count in dealt if owner == name) for name in party]

    assert seated(TRIO) == [2, 2, 1]
    assert seated({"ann": hero(), "bob": hero(), "cid": hero(), "dan": hero(hp=1)}) == [2, 1, 0, 2]
    assert seated({"ann": hero(), "bob": ARCHER, "cid": hero()}) == [2, 0, 2]


def test_c4_leaders_go_round_the_picked_line_or_all_go_for_its_first():
    foes = {"chief*2": demi_boss(power=0), "ogre": boss(attacks=2)}
    for focus, chiefs, ogre in ((False, ["ann", "bob"], ["cid", "bob"]), (True, ["bob"] * 2, ["bob"] * 2)):
        fight = v2(TRIO, foes, foes_pick="weakest", foes_focus=focus).round()
        assert fight.noted("demi_boss_attacks", "hero") == chiefs
        assert fight.noted("boss_attacks", "hero") == ogre


def test_c4_the_back_rank_is_faced_only_from_the_deal_after_the_front_falls():
    fight = v2({"ann": ARCHER, "bob": hero(hp=1)}, {"rat*2": extra(), "chief": demi_boss()}).round()
    assert (sections(fight), fight.bob.standing, fight.ann.hp) == ([("bob", "rat", 2)], False, 100)
    assert fight.noted("at_the_back", "hero") == ["ann"]
    assert sections(fight.round()) == [("ann", "rat", 2)]


@pytest.mark.parametrize("foes", [{"rat*2": HARMLESS}, {"rat": HARMLESS}, {"chief": demi_boss(1, power=0)}])
def test_c4_the_back_rank_pays_no_price_for_a_yes_but(foes):
    fight = v2({"ann": ARCHER, "bob": hero()}, foes, targets=1).round(ann=1)
    assert fight.noted("felled", "count") + fight.noted("demi_boss_wounded", "dealt") == [1]
    assert fight.ann.setback == 0
    assert "ann" not in fight.noted("defence", "hero")


def test_c4_a_shot_eases_a_demi_boss_but_neither_costs_a_wound_nor_holds_it():
    party = {"ann*2": ARCHER, "bob": hero(heals={"dice": 1, "below": 1})}
    fight = v2(party, {"chief": demi_boss(3, power=1)}, demi_boss_exchange="opposed")
    fight.round(bob_opposed_damage=1)
    assert fight.noted("demi_boss_attacked", "difficulty") == [3, 2, 1]
    assert (fight.ann1.hp, fight.bob.hp, fight.noted("demi_boss_attacks", "hero")) == (100, 99, [])
    assert fight.round().noted("demi_boss_attacks", "hero") == ["bob"]  # he healed: only shots came


def test_c4_a_shot_draws_no_blow_from_a_boss_and_leaves_it_its_attack():
    fight = v2({"ann*2": ARCHER, "bob": hero()}, {"ogre": boss(), "giant": boss()})
    fight.round(ogre=2, ann1=2, bob=3, bob_margin=1)
    assert (fight.ann1.hp, fight.ann2.hp, fight.ogre.hp) == (100, 100, 100 - 3 - 4)
    assert fight.noted("boss_attacks", "fighter") == ["giant"]
    alone = v2({"bob": hero(), "ann": ARCHER}, {"ogre": boss(), "rat": HARMLESS}).round(bob=2, ogre=1)
    assert alone.noted("boss_opposed", "hero") == ["ann"]
    assert alone.noted("boss_attacks", "hero") == ["bob"]


def test_c4_a_shot_costs_a_boss_a_die_of_parry():
    fight = v2({"ann": ARCHER, "bob": hero()}, {"ogre": boss()}, mode="detailed").round()
    assert fight.noted("boss_parries", "dice") == [6, 5]


@pytest.mark.parametrize(("targets", "hp"), [("one", (100, 96)), ("all", (96, 96))])
def test_c4_only_a_special_for_all_reaches_the_back_rank(targets, hp):
    ogre = boss(specials=[{"on_successes": 0, "damage": 4, "targets": targets}])
    fight = v2({"ann": ARCHER, "bob": hero()}, {"ogre": ogre}).round()
    assert (fight.ann.hp, fight.bob.hp) == hp


def test_c4_the_back_rank_counts_against_a_packs_numbers():
    fight = v2({"ann": ARCHER, "bob": hero()}, {"wolf*2": extra(pack=True)}).round()
    assert fight.noted("defence", "difficulty") == [2 + 2]


def test_c5_leaders_first_takes_the_demi_boss_then_the_boss_then_the_sections():
    foes = {"rat": HARMLESS, "ogre": boss(hp=1), "chief": demi_boss(1)}
    fight = v2({"ann*3": hero()}, foes, leaders_first=True).round(ann1=2, ann2=2, ann3=2)
    assert fight.noted("down", "fighter") == ["chief", "ogre"]
    assert fight.noted("section_attacked", "hero") == ["ann3"]


GUARDED = {"rat*2": extra(), "chief": demi_boss(power=0, wounds=9)}
PAST_THE_GUARDS = {"leaders_first": True, "opportunity": True}


def test_c6_his_section_attacks_before_his_roll_and_again_in_its_turn():
    fight = v2({"ann": hero()}, GUARDED, **PAST_THE_GUARDS).round(
        ann_defence=[1, 3], ann_takes="2d6=5", ann=4
    )
    assert fight.noted("defence", "difficulty", "repeats") == [(2, 0), (2, 1), (3, 2)]
    assert (fight.ann.hp, fight.chief.wounds) == (95, 7)


def test_c6_felled_he_does_not_attack():
    fight = v2({"ann": hero(hp=1), "bob": ARCHER}, GUARDED, **PAST_THE_GUARDS).round()
    assert (fight.noted("opportunity", "hero"), fight.noted("attack", "hero")) == (["ann"], ["bob"])


@pytest.mark.parametrize(
    ("foes", "settings"),
    [
        (GUARDED, {"surprised": "foes"}),
        (GUARDED, {"mode": "detailed", "movement": 1}),
        (GUARDED, {"leaders_first": False}),
        (GUARDED, {"opportunity": False}),
        ({"rat*2": extra()}, {}),
    ],
)
def test_c6_there_is_none_unless_he_rolls_against_a_leader_past_a_wary_section(foes, settings):
    assert v2({"ann": hero()}, foes, **PAST_THE_GUARDS | settings).round().noted("opportunity", "hero") == []


def test_c6_those_who_flee_are_attacked_in_order_and_all_still_count_as_standing():
    cowards = {"ann": hero(flee_below=1), "bob": hero(flee_below=1, hp=6)}
    fight = v2(cowards, {"wolf*4": extra(pack=True)}, opportunity=True, outnumber="none")
    fight.round(ann_defence=[4, 5], bob_defence=[4, 4], bob_takes=[None, 6])
    assert fight.noted("opportunity", "hero") == ["ann", "bob"]
    assert (fight.ann.fled, fight.bob.fled, fight.bob.hp, fight.outcome) == (True, False, 0, "retreat")
    focused = v2(
        {"ann*4": hero(flee_below=1)},
        {"wolf*4": extra(pack=True)},
        opportunity=True,
        foes_focus=True,
        max_section=2,
    )
    assert focused.round().noted("defence", "difficulty") == [4] * 4


def test_c6_foes_about_to_rout_still_strike():
    party = {"ann": hero(flee_below=1, hp=1)}
    fight = v2(party, {"rat*2": extra()}, opportunity=True, rout_at=0.5, targets=1).round(
        ann=2, ann_defence=1
    )
    assert (fight.ann.hp, fight.rat.left, fight.outcome) == (0, 0, "draw")
