"""A14 and A15: shots, reloading, and ranged weapons in contact."""

import pytest

from tests.rules.script import duel, fighter, v1

BOW = {"damage": 2}
ARCHER = fighter(ranged=BOW)
APPROACH = ["short"] * 3


def shooters(fight):
    return fight.noted("shot", "fighter")


@pytest.mark.parametrize(("ca", "d20", "hp"), [(3, 13, 20), (3, 14, 18), (-3, 10, 20), (-3, 11, 18)])
def test_a14_a_shot_must_exceed_the_difficulty_by_more_than_the_ca(ca, d20, hp):
    assert duel({"ranged": BOW}, {"ca": ca}, approach=["short"]).round(ann_shot=d20).bob.hp == hp


@pytest.mark.parametrize(
    ("ranged", "totals"),
    [
        ({}, [15, 11]),
        ({"skill": 3}, [13]),
        ({"skill": 11}, [19, 16, 11]),
        ({"shots": 1}, [16]),
        ({"skill": 0, "shots": 4}, [8, 5, 0, 0]),
        ({"skill": 5, "aim": 2}, [17]),
    ],
)
def test_a14_the_shooters_dice(ranged, totals):
    fight = duel({"combat": 6, "ranged": BOW | ranged}, approach=["short"]).round(ann_shot=[10] * len(totals))
    assert fight.noted("shot", "totals") == [totals]
    assert fight.bob.hp == 20 - 2 * sum(total > 10 for total in totals)


@pytest.mark.parametrize(
    ("weapon", "distance", "difficulties"),
    [
        ("longbow", "point_blank", [5]),
        ("longbow", "very_long", [25]),
        ("javelin", "extreme", [30]),
        ("longbow", 29.9, [10]),
        ("longbow", 30, [12]),
        ("longbow", 300, [30]),
        ("longbow", 301, []),
        ("javelin", 45, [20]),
        ("javelin", 46, []),
        ({"weapon": "longbow", "increment": 0.1}, 0.3, [16]),
    ],
)
def test_a14_difficulty_and_range(weapon, distance, difficulties):
    assert duel({"ranged": weapon}, approach=[distance]).round().noted("shot", "difficulty") == difficulties


def test_a14_range_bands_can_be_changed():
    fight = duel({"ranged": BOW}, approach=["short"], range_bands={"short": 7})
    assert fight.round(ann_shot=8).bob.hp == 18


def test_a14_only_those_who_shoot_count_and_only_standing_enemies_are_targets():
    party = {"ann": fighter(ranged=BOW | {"aim": 1}), "bob": fighter(), "cy*3": ARCHER}
    fight = v1(party, {"rat": fighter(hp=1, health=1), "orc*2": fighter()}, approach=APPROACH)
    assert fight.round(ann_shot=15).noted("shot", "target") == ["rat", "orc1", "orc2", "rat"]
    assert fight.round().noted("shot", "fighter", "target") == [
        ("cy1", "orc1"),
        ("cy2", "orc2"),
        ("cy3", "orc1"),
    ]


def test_a14_the_back_rank_can_be_shot_at():
    back = fighter(ranged=BOW, position="back")
    fight = v1({"ann": fighter(), "cy*2": back}, {"bob": fighter(), "dan": back}).round(cy2_shot=15)
    assert (fight.bob.hp, fight.dan.hp) == (20, 18)


@pytest.mark.parametrize(
    ("ranged", "shots"),
    [
        ({}, [1, 1, 1]),
        ({"aim": 2}, [1, 0, 1]),
        ({"aim": -1}, [1, 0, 1]),
        ({"aim": 2, "thrown": True}, [1, 0, 1]),
    ],
)
def test_a15_aiming_costs_a_round(ranged, shots):
    fight = duel({"ranged": BOW | ranged}, approach=APPROACH)
    assert [len(shooters(fight.round())) for _ in shots] == shots


def test_a15_out_of_range_he_stays_loaded():
    fight = duel({"ranged": {"weapon": "javelin", "aim": 1}}, approach=[100, 10])
    assert [shooters(fight.round()) for _ in range(2)] == [[], ["ann"]]


@pytest.mark.parametrize(
    ("enemies", "thrown", "settings", "pinned"),
    [
        (1, False, {}, False),
        (2, False, {}, True),
        (2, True, {}, False),
        (1, False, {"heavy_fire": 1}, True),
        (2, False, {"heavy_fire": 3}, False),
    ],
)
def test_a15_heavy_fire_counts_shooters_not_dice_or_hits(enemies, thrown, settings, pinned):
    party = {"ann": fighter(ranged=BOW | {"thrown": thrown})}
    fight = v1(party, {f"orc*{enemies}": fighter(ranged=BOW | {"shots": 2})}, approach=APPROACH, **settings)
    assert ["ann" in shooters(fight.round()) for _ in range(3)] == [True, not pinned, True]


def test_a15_heavy_fire_pins_only_those_it_falls_on():
    fight = v1({"ann*2": ARCHER}, {"orc*3": ARCHER}, approach=APPROACH).round()
    assert shooters(fight.round()) == ["ann2", "orc1", "orc2", "orc3"]


def test_a15_in_contact_the_ranged_skill_stands_for_combat_without_shots_or_aim():
    ann = {"str_bonus": 2, "ranged": {"weapon": "longbow", "skill": 6, "shots": 3, "aim": 4}}
    fight = duel(ann).round(ann=[10, 10], bob=12, ann_damage="1d8=5")
    assert (fight.passes("ann"), fight.bob.hp) == ([[15, 11]], 15)


def test_a15_with_a_melee_weapon_he_uses_that():
    fight = duel({"weapon": "dagger", "ranged": {"weapon": "longbow", "skill": 6}})
    assert [fight.round(ann=10, ann_damage="1d4=2").bob.hp for _ in range(2)] == [18, 16]


def test_a15_in_contact_a_bow_hits_every_other_pass_at_best():
    fight = duel({"ranged": BOW}, surprised="foes")
    assert [fight.round(ann=15).bob.hp for _ in range(3)] == [18, 18, 16]


def test_a15_a_lost_pass_unloads_too_and_reloading_needs_the_initiative():
    fight = duel({"ranged": BOW}, surprised="foes").round(bob=15)
    # An empty attack wins the initiative; she reloads, though she loses that pass; she hits.
    assert fight.round(ann=15).bob.hp == 20
    assert fight.round(bob=15).passes("ann", "action") == ["reload"]
    assert fight.round(ann=15).bob.hp == 18


def test_a15_a_special_does_not_unload():
    fight = duel({"ranged": BOW, "specials": [{"damage": 5}]}, surprised="foes")
    assert [fight.round(ann=15).bob.hp for _ in range(2)] == [15, 13]


def test_a15_a_thrown_weapon_is_always_loaded_in_contact():
    fight = duel({"ranged": {"weapon": "javelin", "aim": 1}, "str_bonus": 1}, approach=["short"]).round()
    assert [fight.round(ann=15, ann_damage="1d6+1=4").bob.hp for _ in range(2)] == [16, 12]


def test_a15_a_disarmed_archer_still_needs_to_be_loaded():
    fight = duel({"ranged": BOW}, {"specials": [{"effect": "disarm"}]}, surprised="party").round(bob=15)
    assert fight.round(ann=15).passes("ann") == [[11]]
    assert fight.bob.hp == 20
