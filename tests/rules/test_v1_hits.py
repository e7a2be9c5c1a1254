"""A1 to A5: armour, damage, wounds, criticals and simultaneous rounds."""

import pytest

from tests.rules.script import duel, fighter, v1


@pytest.mark.parametrize(
    ("keys", "ca"),
    [
        ({}, 0),
        ({"ca": 4, "dex_bonus": 3}, 4),
        ({"ac": 15, "dex_bonus": 3}, 5),
        ({"armor": "leather", "dex_bonus": 3}, 2 + 3),
        ({"armor": "chainmail", "dex_bonus": 4}, 5 + 2),
        ({"armor": "half_plate", "dex_bonus": 4}, 7 + 0),
        ({"armor": "half_plate", "dex_bonus": -1}, 7 - 1),
        ({"armor": 5, "dex_bonus": 4}, 5 + 4),
        ({"natural_armor": "^3"}, 6),
        ({"armor": "padded", "natural_armor": 2, "shield": "large", "ca_bonus": 4}, 1 + 2 + 3 + 4),
    ],
)
def test_a1_ca_is_the_sum_of_its_parts(keys, ca):
    fight = duel(bob=keys)
    assert fight.round(ann=2 + ca, bob=2).bob.hp == 20
    assert fight.round(ann=3 + ca, bob=2).bob.hp == 17


@pytest.mark.parametrize(
    ("keys", "table", "ca"),
    [
        ({"armor": "chainmail", "dex_bonus": 4}, {"armors": {"chainmail": {"bonus": 7}}}, 7 + 2),
        ({"armor": "bark", "dex_bonus": 4}, {"armors": {"bark": {"bonus": 1}}}, 1 + 4),
        ({"shield": "small"}, {"shields": {"small": 4}}, 4),
        ({"natural_armor": "^1"}, {"hero_wars_ca": {1: 3}}, 3),
    ],
)
def test_a1_table_rows_are_added_or_merged(keys, table, ca):
    assert duel(bob=keys, **table).round().passes("ann", "opponent_ca") == [ca]


@pytest.mark.parametrize(
    ("keys", "hits"), [({"weapon": "rapier"}, 0), ({"weapon": "greatsword"}, 1), ({"damage": "1d6"}, 1)]
)
def test_a1_a_main_gauche_parries_only_one_handed_swords(keys, hits):
    assert len(duel(keys, {"shield": "main_gauche"}).round(ann=11, bob=10).events["hit"]) == hits


def test_a1_a_main_gauche_does_not_parry_a_swordsmans_special_or_shot():
    ann = {"weapon": "rapier", "specials": [{"damage": 5}], "ranged": {"damage": 2}}
    fight = duel(ann, {"shield": "main_gauche"}, approach=["short"], surprised="foes")
    assert fight.round(ann_shot=11).bob.hp == 18
    assert fight.round(ann=11, bob=10).bob.hp == 13


def test_a1_a_main_gauche_does_not_parry_a_disarmed_swordsman():
    bob = {"shield": "main_gauche", "specials": [{"effect": "disarm"}]}
    fight = duel({"weapon": "rapier"}, bob, surprised="party").round(bob=10)
    assert fight.round(ann=15, bob=10, ann_damage="1d3=2").bob.hp == 18


@pytest.mark.parametrize(
    ("keys", "settings", "dice"),
    [
        ({}, {}, "1d3"),
        ({"weapon": "longsword", "str_bonus": 2}, {}, "1d8+2"),
        ({"damage": "^4", "str_bonus": 1}, {}, "2d6+1"),
        ({"attacks": [{"damage": "1d4"}], "str_bonus": 2}, {}, "1d4+2"),
        ({"weapon": "greatsword"}, {"damage_table": "dnd3"}, "2d6"),
        ({"weapon": "greatsword"}, {"damage_table": "runequest"}, "2d8"),
        ({"weapon": "club"}, {"damage_table": "runequest"}, "1d6"),
        ({"damage": "2d6"}, {"damage_table": "runequest"}, "2d6"),
        ({"weapon": "whip"}, {"weapons": {"whip": {"damage": "1d2+1"}}}, "1d2+1"),
        ({"damage": "^1"}, {"hero_wars_damage": {1: "1d4"}}, "1d4"),
    ],
)
def test_a2_melee_damage(keys, settings, dice):
    fight = v1({"ann": {"combat": 0, "hp": 20, **keys}}, {"bob": fighter()}, **settings)
    assert fight.round(ann=15, ann_damage=f"{dice}=3").bob.hp == 17


@pytest.mark.parametrize(
    ("ranged", "settings", "dice"),
    [
        ("longbow", {}, "1d8"),
        ("javelin", {}, "1d6+2"),
        ({"weapon": "javelin", "thrown": False}, {}, "1d6"),
        ({"damage": "1d4", "thrown": True}, {}, "1d4+2"),
        ("longbow", {"damage_table": "runequest"}, "1d8+1"),
        ({"weapon": "longbow", "damage": "1d10"}, {"damage_table": "runequest"}, "1d10"),
        ("sling", {"ranged_weapons": {"sling": {"damage": "2d4"}}}, "2d4"),
    ],
)
def test_a2_only_thrown_weapons_add_strength_to_a_shot(ranged, settings, dice):
    fight = duel({"ranged": ranged, "str_bonus": 2}, approach=["short"], **settings)
    assert fight.round(ann_shot=15, ann_shot_damage=f"{dice}=4").bob.hp == 16


def test_a2_damage_is_never_below_zero():
    fight = duel({"weapon": "dagger", "str_bonus": -6}).round(ann=20)
    assert fight.noted("hit", "damage") == [0]
    assert (fight.bob.hp, fight.bob.health, fight.bob.wounds) == (20, 10, 0)


def test_a3_what_hp_cannot_absorb_comes_off_health_and_wounds():
    fight = duel({"damage": "1d8"}, {"hp": 5})
    bob = fight.bob
    fight.round(ann=15, ann_damage=5)
    assert (bob.hp, bob.health, bob.wounds) == (0, 10, 0)
    fight.round(ann=15, ann_damage=4).round(ann=15, ann_damage=5)
    assert (bob.health, bob.wounds, bob.standing) == (1, 2, True)
    assert fight.round(ann=15, bob=10, ann_damage=8).passes("bob") == [[10 - 2]]
    assert (bob.health, bob.life, fight.outcome) == (0, 0, "win")


def test_a3_one_hit_can_take_both_hp_and_health():
    bob = duel({"damage": 8}, {"hp": 5}).round(ann=15).bob
    assert (bob.hp, bob.health, bob.wounds, bob.life) == (0, 7, 1, 7)


def test_a3_wounds_hamper_shots():
    fight = duel({"ranged": {"damage": 3}}, {"ranged": "sling", "hp": 1}, approach=["short"] * 2)
    fight.round(ann_shot=15).round(bob_shot=11)
    assert fight.noted("shot", "fighter", "totals") == [("ann", [1]), ("bob", [10])]


@pytest.mark.parametrize(("down_at", "life", "outcome"), [("health", 10, "timeout"), ("hp", 0, "loss")])
def test_a3_down_at(down_at, life, outcome):
    fight = duel({"hp": 3}, down_at=down_at).round(bob=15)
    assert (fight.ann.life, fight.outcome) == (life, outcome)


def test_a3_no_health_is_down_even_under_down_at_hp():
    fight = duel({"damage": 10}, down_at="hp").round(ann=20)
    assert (fight.bob.hp, fight.bob.life, fight.outcome) == (20, 0, "win")


@pytest.mark.parametrize("roll", ["ann", "ann_shot"])
@pytest.mark.parametrize(
    ("settings", "left"),
    [({}, (20, 6, 1)), ({"critical": "double"}, (12, 10, 0)), ({"critical": "none"}, (16, 10, 0))],
)
def test_a4_criticals(settings, left, roll):
    ann = {"damage": 3, "str_bonus": 1, "ranged": {"damage": 4}}
    bob = duel(ann, approach=["short"] * (roll == "ann_shot"), **settings).round(**{roll: 20}).bob
    assert (bob.hp, bob.health, bob.wounds) == left


def test_a4_only_the_die_that_shows_20_is_a_critical():
    bob = duel({"combat": 6}).round(ann=[19, 20]).bob
    assert (bob.hp, bob.health) == (17, 7)


def test_a4_a_natural_20_is_no_automatic_hit():
    assert duel(bob={"ca": 5}).round(ann=20, bob=15).bob.life == 30


def test_a5_a_wound_counts_from_the_next_round():
    fight = v1({"ann": fighter(hp=1)}, {"orc*2": fighter()}, crowd_penalty=0)
    fight.round(ann=10, orc1=15, orc2=9)
    assert (fight.ann.wounds, fight.orc2.hp) == (1, 17)


def test_a5_a_fighter_who_falls_still_strikes():
    frail = {"hp": 1, "health": 1, "ranged": {"damage": 2}}
    assert duel(frail, frail, approach=["short"]).round(ann_shot=15, bob_shot=15).outcome == "draw"


@pytest.mark.parametrize(("first", "second", "wounds"), [(2, 5, 1), (5, 2, 2)])
def test_a5_hits_land_in_die_order(first, second, wounds):
    fight = duel({"attacks": [{"damage": first}, {"damage": second}]}, {"hp": 4})
    assert fight.round(ann=[15, 15]).bob.wounds == wounds


def test_a5_shots_land_first_then_pairing_by_pairing():
    party = {"ann*2": fighter(combat=6, damage="1d4"), "cy*2": fighter(ranged="sling", position="back")}
    fight = v1(party, {"bob": fighter()})
    fight.round(ann1=[9, 9], ann2=[9, 9], ann1_damage=[1, 2], ann2_damage=[3, 4], cy1_shot=15, cy2_shot=15)
    order = [("cy1", 4), ("cy2", 4), ("ann1", 1), ("ann1", 2), ("ann2", 3), ("ann2", 4)]
    assert fight.noted("hit", "fighter", "damage") == order
