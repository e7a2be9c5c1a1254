"""C7, C8 and C14: healing, regeneration and rests."""

import pytest

import sim
from tests.rules.script import duel, fighter, v1

HEALS = {"dice": "1d8", "below": 0.9, "uses": 2}
NURSE = fighter(heals=HEALS, position="back")


def ward(damage=10, nurse=NURSE, ann=None, **settings):
    """Ann has taken one hit, and the nurse is behind her."""
    party = {"ann": fighter(**ann or {}), "nurse": nurse}
    return v1(party, {"orc": fighter(damage=damage)}, **settings).round(orc=19)


@pytest.mark.parametrize(("damage", "roll", "hp"), [(10, 4, 14), (3, 8, 20), (25, 4, 4)])
def test_c7_a_heal_gives_back_hit_points_up_to_the_start_and_never_health(damage, roll, hp):
    fight = ward(damage)
    health = fight.ann.health
    assert fight.ann.hp == max(20 - damage, 0), "nobody was a patient as the round started"
    assert (fight.round(ann=9, nurse_heal=f"1d8={roll}").ann.hp, fight.ann.health) == (hp, health)


@pytest.mark.parametrize(("damage", "healed"), [(14, False), (15, True)])
def test_c7_a_patient_is_at_or_under_half_his_life_by_default(damage, healed):
    assert bool(ward(damage, fighter(heals="1d8", position="back")).round().events["heal"]) == healed


def test_c7_whoever_has_all_his_hit_points_is_no_patient():
    fight = v1({"ann": fighter(), "nurse": NURSE}, {"orc": fighter(damage=9)}).round(orc=20)
    assert (fight.ann.health, fight.round().nurse.heals_spent) == (1, 0)


def test_c7_uses_run_out_and_a_heal_is_never_negative():
    fight = ward(nurse=NURSE | {"heals": HEALS | {"dice": "1d4-9"}})
    assert [len(fight.round().events["heal"]) for _round in range(3)] == [1, 1, 0]
    assert fight.ann.hp == 10


@pytest.mark.parametrize(("hp", "patient"), [(20, "ann"), (19, "bea"), (21, "ann")])
def test_c7_healers_all_choose_the_lowest_share_and_the_first_among_equals(hp, patient):
    party = {"ann": fighter(hp=50), "bea": fighter(hp=hp), "nurse*2": NURSE}
    fight = v1(party, {"ogre": fighter(damage=20), "orc": fighter() | {"damage": 10}}).round(ogre=19, orc=19)
    before = getattr(fight, patient).hp
    assert fight.round(nurse1_heal=3, nurse2_heal=4).noted("heal", "target") == [patient] * 2
    assert getattr(fight, patient).hp == before + 7


def test_c7_each_healer_has_his_own_threshold():
    party = {"ann": fighter(), "monk": NURSE | {"heals": "1d8"}, "nurse": NURSE}
    assert v1(party, {"orc": fighter()}).round(orc=19).round().noted("heal", "fighter") == ["nurse"]


def test_c7_healing_lands_after_the_hits_and_not_on_the_fallen():
    fight = ward(12).round(orc=19, nurse_heal=8)
    assert (fight.ann.hp, fight.ann.health) == (8, 6)
    fight = ward(15).round(orc=19)
    assert (fight.ann.hp, fight.ann.standing, fight.nurse.heals_spent) == (0, False, 1)


def test_c7_a_healer_who_falls_in_the_round_still_heals():
    foes = {"orc": fighter(damage=10), "elf": fighter(ranged={"damage": 99}, position="back")}
    fight = v1({"nurse": NURSE, "ann": fighter()}, foes).round(orc=19).round(elf_shot=19, nurse_heal=5)
    assert (fight.nurse.standing, fight.ann.hp) == (False, 15)


def test_c7_in_contact_it_needs_the_initiative_and_succeeds_whoever_wins():
    fight = duel({"heals": HEALS}, {"damage": 10}, surprised="party").round(bob=19)
    assert fight.round(ann=19).passes("ann", "action") == ["attack"]
    assert fight.round(ann=19, ann_heal=2).passes("ann", "action") == ["heal"]
    assert (fight.ann.hp, fight.bob.hp) == (12, 17)
    assert fight.round(bob=19, ann_heal=5).ann.hp == 7


def test_c7_an_anchor_heals_once_however_many_he_faces():
    fight = v1({"ann": fighter(heals=HEALS)}, {"orc*2": fighter(damage=5)}).round().round(ann=19)
    assert (fight.round(ann_heal=4, ann=19).ann.hp, fight.ann.heals_spent) == (14, 1)


@pytest.mark.parametrize(("flee_below", "action"), [(0.9, "break_off"), (0, "heal")])
def test_c7_it_comes_after_breaking_off_and_before_reloading(flee_below, action):
    ann = {"heals": HEALS, "ranged": "longbow", "flee_below": flee_below}
    fight = duel(ann, {"damage": 10}, surprised="party").round(bob=19).round(ann=19).round()
    assert (fight.passes("ann", "action"), fight.ann.loaded) == ([action], False)


def test_c7_out_of_contact_a_healer_neither_shoots_nor_counts_as_a_shooter():
    archer = fighter(ranged={"damage": 5})
    fight = v1({"ann": archer | {"heals": HEALS}, "bea": archer}, {"elf*2": archer}, approach=["short"] * 2)
    fight.round(elf1_shot=19).round(ann_heal=1)
    assert (fight.noted("shot", "fighter", "target")[0], fight.ann.hp) == (("bea", "elf1"), 16)


def test_c7_out_of_contact_he_heals_in_place_of_reloading():
    ann = {"heals": HEALS, "ranged": {"damage": 1, "aim": 1}}
    fight = duel(ann, {"ranged": {"damage": 5}}, approach=["short"] * 2).round(bob_shot=19).round(ann_heal=1)
    assert (fight.ann.hp, fight.ann.loaded) == (16, False)


@pytest.mark.parametrize("keys", [{}, {"heals": "none"}])
def test_c7_the_back_needs_a_ranged_weapon_or_healing(keys):
    with pytest.raises(sim.ScenarioError, match="ranged weapon, healing"):
        duel({"position": "back", **keys})


@pytest.mark.parametrize(("damage", "left"), [(10, (14, 10)), (3, (20, 10)), (25, (4, 5)), (30, (0, 0))])
def test_c8_whoever_stands_regenerates_hit_points_up_to_the_start(damage, left):
    fight = duel({"regeneration": 4}, {"damage": damage}).round(bob=19)
    assert (fight.ann.hp, fight.ann.health) == left


def test_c8_it_does_not_save_a_fighter_who_is_down_at_0_hit_points():
    assert duel({"regeneration": 4}, {"damage": 20}, down_at="hp").round(bob=19).outcome == "loss"


def test_c8_it_comes_in_the_last_round_and_before_flight_but_not_after():
    fight = duel({"regeneration": 1, "damage": 30}, {"damage": 10}).round(bob=19).round(ann=19)
    assert (fight.outcome, fight.ann.hp) == ("win", 12)
    party = {"ann": fighter(regeneration=1, flee_below=0.9), "bea": fighter()}
    fight = v1(party, {"orc*2": fighter(damage=10)}, surprised="party").round(orc1=19).round(ann=19)
    assert (fight.round(ann=19).ann.fled, fight.round().ann.hp) == (True, 13)


def test_c14_hits_on_a_fighter_already_down_still_cost_hit_points_and_wounds():
    fight = v1({"ann": fighter()}, {"orc*3": fighter(damage=12)}).round(orc1=20)
    assert (fight.ann.hp, fight.ann.health, fight.ann.wounds) == (0, 0, 2)


@pytest.mark.parametrize(
    ("damage", "rest", "after"),
    [
        (25, {"hp": "0.49"}, (9, 5, 1, True)),
        (25, {"health": "0.49"}, (0, 9, 1, True)),
        (25, {"hp": 1, "health": "0.7"}, (20, 10, 0, True)),
        (3, {"hp": "0.5"}, (20, 10, 0, True)),
        (30, {"hp": 1, "health": 1}, (0, 0, 1, False)),
        (30, {"revive": True}, (1, 1, 1, True)),
        (25, {"revive": True}, (0, 5, 1, True)),
        (30, {"revive": True, "hp": "0.5", "health": "0.9"}, (11, 10, 0, True)),
    ],
)
def test_c14_a_rest(damage, rest, after):
    ann = duel({}, {"damage": damage}).round(bob=19).rest(**rest).ann
    assert (ann.hp, ann.health, ann.wounds, ann.standing) == after


@pytest.mark.parametrize("uses", [False, True])
def test_c14_a_rest_may_give_back_specials_and_heals(uses):
    fight = duel({"specials": [{"uses": 1}, {"uses": 2}]}, surprised="foes").round().round().rest(uses=uses)
    assert (fight.ann.special, fight.ann.special_spent) == ((0, 0) if uses else (1, 1))
    assert ward().round().rest(uses=uses).nurse.heals_spent == (0 if uses else 1)
