"""B1 to B3, B5, B6 and B15: pools, the order of a round, the deal, and flight."""

import pytest

import sim
from tests.rules.script import boss, demi_boss, extra, hero, v2

ANN = {"ann": hero()}
TWO = {"ann": hero(), "bob": hero()}


@pytest.mark.parametrize(
    ("keys", "settings", "attack", "parry"),
    [
        ({"dodge": 1}, {}, 5, 5),
        ({"dodge": 4}, {"parry": "max"}, 5, 7),
        ({"dodge": 4}, {"parry": "sum"}, 5, 9),
        ({}, {"bonus_dice": 2}, 7, 7),
        ({"parry": 1}, {"bonus_dice": 2, "parry": "sum"}, 7, 3),
        ({}, {"bonus_dice": -9}, 0, 0),
    ],
)
def test_b1_pools(keys, settings, attack, parry):
    fight = v2({"ann": hero(attribute=3, skill=2, **keys)}, {"rat": extra()}, **settings).round()
    assert (fight.noted("attack", "dice"), fight.noted("defence", "dice")) == ([attack], [parry])


@pytest.mark.parametrize(("success_on", "chance"), [(1, 1), (4, 3 / 6), (5, 2 / 6), (6, 1 / 6), (7, 0)])
@pytest.mark.filterwarnings("ignore:.*(can never hurt|every die gives)")
def test_b1_success_on_sets_the_odds_of_a_die(success_on, chance):
    scenario = {
        "creatures": {"ann": {"v2": hero(attribute=1, skill=0)}, "rat": {"v2": extra()}},
        "encounters": [{"name": "one die", "party": "ann", "foes": "rat", "max_rounds": 1}],
        "v2": {"success_on": success_on},
    }
    assert sim.run(scenario, trials=10_000, jobs=1)["win_rate"][0] == pytest.approx(chance, abs=0.02)


def test_b1_a_heros_defaults():
    fight = v2({"ann": {"attribute": 3, "skill": 2}}, {"ogre": boss()})
    fight.round(ann="5d=1", ann_damage="1d6=4", ann_margin=2).round(ogre=1, ogre_margin_vs_ann=1)
    assert (fight.ann.hp, fight.ogre.hp) == (15 - 6, 100 - 6)


def test_b1_dice_damage_is_floored_before_the_margin_is_added():
    fight = v2({"ann": hero(damage="1d4-9")}, {"ogre": boss()}).round(ann=2, ann_margin="2d6=7")
    assert fight.ogre.hp == 93


@pytest.mark.parametrize(("first", "outcome"), [("party", "win"), ("foes", "loss")])
def test_b2_whoever_is_down_does_nothing_more(first, outcome):
    fight = v2({"ann": hero(hp=1)}, {"rat": extra()}, first=first)
    assert fight.round(**{"ann": 2} if first == "party" else {}).outcome == outcome
    assert len(fight.events["attack"] + fight.events["defence"]) == 1


@pytest.mark.parametrize(("theirs", "order"), [(3, ["attack", "defence"]), (4, ["defence", "attack"])])
def test_b2_the_foes_are_first_for_good_if_they_beat_the_best_roll(theirs, order):
    party = {"ann": hero(), "bob": hero(skill=1, intuition=4)}
    fight = v2(party, {"rat": extra(), "orc": extra(2)}, first="roll", bonus_dice=1)
    fight.round(ann_initiative="6d=1", bob_initiative="5d=3", ann_foes_initiative=f"6d={theirs}")
    for _ in range(2):
        assert [kind for kind in fight.events if kind in order] == order
        fight.round()


@pytest.mark.parametrize(("leader", "dice"), [(demi_boss(3), 9), (boss(dice=7), 7), (boss(dice=2), 6)])
def test_b2_the_foes_roll_their_largest_pool(leader, dice):
    fight = v2(ANN, {"orc*3": extra(2), "chief": leader}, first="roll").round()
    assert fight.noted("first", "foes_dice") == [dice]


def test_b2_opposed_demi_bosses_then_opposed_bosses_attack_after_both_turns():
    foes = {"ogre": boss(), "chief": demi_boss(2), "rat": extra()}
    fight = v2(ANN, foes, first="foes", demi_boss_exchange="opposed").round(ogre=1)
    order = ["section_attacks", "attack", "demi_boss_attacks", "boss_attacks"]
    assert [kind for kind in fight.events if kind in order] == order


def test_b2_a_surprised_party_skips_its_first_turn():
    fight = v2(ANN, {"rat": extra()}, surprised="party").round(ann_defence=1)
    assert fight.events["attack"] == []
    assert fight.round(ann=2).outcome == "win"


@pytest.mark.parametrize("exchanges", [("separate", "attack_parry"), ("opposed", "opposed")])
def test_b2_surprised_foes_attack_nobody_in_round_1(exchanges):
    ogre = boss(specials=[{"on_successes": 0, "damage": 1}])
    settings = dict(zip(("demi_boss_exchange", "boss_exchange"), exchanges, strict=True))
    fight = v2(ANN, {"rat": extra(), "chief": demi_boss(), "ogre": ogre}, surprised="foes", **settings)
    assert (fight.round().ann.hp, fight.events["defence"]) == (100, [])
    assert len(fight.round().events["defence"]) == 3


@pytest.mark.parametrize(
    ("foe", "rolls"),
    [
        (extra(), {"ann": 1}),
        (demi_boss(), {"ann": 0}),
        (boss(), {"ann": 1, "orc": 3}),
        (boss(), {"ann": 2, "orc": 2}),
    ],
)
def test_b2_surprised_foes_strike_no_parting_or_opposed_blow(foe, rolls):
    assert v2(ANN, {"orc": foe}, surprised="foes", demi_boss_exchange="opposed").round(**rolls).ann.hp == 100


def test_b2_surprised_foes_still_defend_and_cause_setbacks():
    assert v2(ANN, {"rat*3": extra()}, surprised="foes", targets=1).round(ann=1).ann.setback == 2
    assert v2(ANN, {"ogre": boss()}, surprised="foes").round(ann=2, ogre=3).ogre.hp == 100


def deal(fight):
    sections = {}
    for name, creature, count in fight.noted("deal", "hero", "creature", "count"):
        sections.setdefault(name, []).extend([creature] * count)
    return sections


@pytest.mark.parametrize(
    ("settings", "ann", "bob"),
    [
        ({}, "orc orc rat bat", "orc rat bat"),
        ({"max_section": 3}, "orc orc rat", "orc rat bat"),
        ({"max_section": 2}, "orc orc", "orc rat"),
    ],
)
def test_b3_extras_are_dealt_by_falling_ddm(settings, ann, bob):
    fight = v2(TWO, {"rat*2": extra(), "orc*3": extra(2), "bat*2": extra()}, **settings).round()
    assert deal(fight) == {"ann": ann.split(), "bob": bob.split()}


def test_b3_with_more_creatures_than_seats_a_section_may_still_be_short():
    fight = v2(TWO, {"rat": extra(), "bat": extra(), "orc": extra(2)}, max_section=2).round()
    assert deal(fight) == {"ann": ["orc", "bat"], "bob": ["rat"]}


def test_b3_those_who_wait_neither_attack_nor_are_attacked_until_the_next_deal():
    fight = v2(ANN, {"rat*8": extra()}, targets="all").round(ann=8)
    assert (fight.rat.left, fight.events["defence"]) == (2, [])
    assert deal(fight.round()) == {"ann": ["rat", "rat"]}


def test_b3_a_section_is_not_refilled_within_the_round():
    fight = v2(TWO, {"rat*3": extra()}, max_section=1).round(ann=2, bob=2)
    assert (fight.rat.left, fight.ann.hp, fight.bob.hp) == (1, 100, 100)


def test_b3_the_deal_passes_over_the_fallen():
    fight = v2({"ann": hero(hp=1), "bob": hero()}, {"rat*3": extra()}).round()
    assert deal(fight.round()) == {"bob": ["rat"] * 3}


def test_b3_leaders_are_dealt_as_listed_on_one_count_of_their_own():
    foes = {"ogre": boss(), "rat": extra(), "imp": demi_boss(1), "chief*2": demi_boss(2)}
    fight = v2(TWO, foes).round(ogre=1)
    attacks = [("imp", "ann"), ("chief2", "ann"), ("chief1", "bob")]
    assert fight.noted("demi_boss_attacks", "fighter", "hero") == attacks
    assert fight.noted("boss_attacks", "hero") == ["bob"]


def test_b5_his_own_section_first_then_the_others_in_party_order():
    fight = v2({"ann*5": hero()}, {"rat*3": extra()}).round(ann1=0, ann2=0, ann3=0, ann4=2, ann5=2)
    assert fight.noted("section_attacked", "owner") == ["ann1", "ann2", "ann3", "ann1", "ann2"]


def test_b5_a_fallen_heros_section_can_be_attacked():
    fight = v2({"ann": hero(hp=1), "bob": hero()}, {"rat": extra(), "ogre": boss()}, first="foes")
    assert (fight.round(bob=2).rat.left, fight.ann.standing) == (0, False)


def test_b5_then_the_first_demi_boss_then_the_first_boss():
    foes = {"ogre*2": boss(hp=1), "imp*2": demi_boss(1), "rat": extra()}
    fight = v2({"ann*4": hero()}, foes).round(ann1=2, ann2=2, ann3=2, ann4=2)
    assert (fight.rat.left, fight.noted("down", "fighter")) == (0, ["imp1", "imp2", "ogre1"])


@pytest.mark.parametrize(
    ("settings", "successes"),
    [
        ({"handicap": 1}, [3, 3]),
        ({"movement": 2}, [2, 4]),
        ({"movement": 2, "handicap": 3}, [0, 1]),
        ({"handicap": 1, "mode": "detailed"}, [3, 3]),
    ],
)
def test_b6_handicap_and_movement_come_off_his_successes(settings, successes):
    fight = v2(ANN, {"troll": extra(5, power=1)}, **settings)
    assert [fight.round(ann=4).noted("attack", "successes")[0] for _ in range(2)] == successes


@pytest.mark.parametrize(("keys", "dice"), [({"dodge": 2}, 6), ({"acrobatics": 3}, 3)])
def test_b6_in_detailed_mode_he_rolls_acrobatics_to_reach_the_foe(keys, dice):
    def start():
        return v2({"ann": hero(**keys)}, {"rat": extra()}, mode="detailed", movement=2, bonus_dice=1)

    assert start().round(ann_acrobatics=f"{dice}d=2", ann=2).outcome == "win"
    late = start().round(ann_acrobatics=f"{dice}d=1")
    assert late.events["attack"] == []
    assert late.round(ann=2).outcome == "win"


@pytest.mark.parametrize(("damage", "outcome"), [(4, "timeout"), (5, "retreat")])
def test_b15_a_hero_flees_at_or_under_his_life_share(damage, outcome):
    fight = v2({"ann": hero(hp=10, flee_below=0.5)}, {"rat": extra()}).round(ann_takes=damage)
    assert (fight.outcome, fight.ann.life) == (outcome, 10 - damage)


def test_b15_nobody_flees_a_fight_that_is_over():
    assert v2({"ann": hero(flee_below=1)}, {"rat": extra()}).round(ann=2).outcome == "win"
    assert v2({"ann": hero(hp=1)}, {"ogre": boss(flee_below=1)}).round(ogre=1).outcome == "loss"


@pytest.mark.parametrize(("roll", "outcome"), [(1, "timeout"), (2, "win")])
def test_b15_a_boss_flees_at_or_under_its_life_share(roll, outcome):
    assert v2(ANN, {"ogre": boss(hp=10, flee_below=0.5)}).round(ann=1, ann_margin=roll).outcome == outcome


@pytest.mark.parametrize(("rout_at", "outcome"), [(0.4, "win"), (0.41, "timeout"), (None, "timeout")])
def test_b15_a_rout_goes_by_head_count(rout_at, outcome):
    foes = {"rat*3": extra(), "chief": demi_boss(), "ogre": boss()}
    assert v2(ANN, foes, targets=2, rout_at=rout_at).round(ann=3).outcome == outcome


def test_b15_a_boss_that_fled_is_not_down():
    fight = v2(ANN, {"rat": extra(), "ogre": boss(flee_below=1)}, rout_at=0.5).round().round()
    assert (fight.ogre.standing, fight.outcome) == (False, "timeout")


def test_b15_both_sides_flee_at_once():
    fight = v2({"ann": hero(flee_below=1)}, {"rat*2": extra()}, targets=1, rout_at=0.5).round(ann=2)
    assert (fight.rat.left, fight.outcome) == (0, "retreat")
