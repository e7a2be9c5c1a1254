"""C10: minimum damage, highest-damage criticals and soak."""

import pytest

from sim.systems.v1.system import harmless_sides
from tests.engine.encounters import Match, row, setups
from tests.rules.script import duel, fighter

WEAK = {"damage": "1d4", "str_bonus": -3}


def lost(fight):
    return 20 - fight.bob.hp, 10 - fight.bob.health


@pytest.mark.parametrize(
    ("d20", "roll", "soak", "settings", "expected"),
    [
        (19, 0, 0, {"min_damage": 2}, (2, 0)),
        (19, 1, 0, {"min_damage": -5}, (1, 0)),
        (20, 0, 0, {"min_damage": 2, "critical": "double"}, (4, 0)),
        (20, 0, 3, {"min_damage": 2, "critical": "double"}, (1, 0)),
        (20, 0, 1, {"min_damage": 3}, (0, 2)),
        (19, 0, 5, {"min_damage": 2}, (0, 0)),
        (20, 0, 0, {"critical": "max"}, (1, 0)),
        (19, 0, 0, {"critical": "max"}, (0, 0)),
        (20, 0, 0, {"critical": "max", "min_damage": 3}, (3, 0)),
    ],
)
def test_c10_dice_strength_minimum_doubling_then_soak(d20, roll, soak, settings, expected):
    assert lost(duel(WEAK, {"soak": soak}, **settings).round(ann=d20, ann_damage=roll)) == expected
    shot = duel({"ranged": {"damage": "1d4-3"}}, {"soak": soak}, approach=["short"], **settings)
    assert lost(shot.round(ann_shot=d20, ann_shot_damage=roll)) == expected


@pytest.mark.parametrize(("own", "setting", "dealt"), [(2, 0, 2), (0, 3, 0), (1, 3, 1)])
def test_c10_the_minimum_is_the_strikers_own(own, setting, dealt):
    fight = duel(WEAK | {"min_damage": own}, {"min_damage": 4}, min_damage=setting)
    assert lost(fight.round(ann=19, ann_damage=0)) == (dealt, 0)
    archer = {"ranged": {"damage": "1d4-3"}, "min_damage": own}
    shot = duel(archer, {"min_damage": 4}, approach=["short"], min_damage=setting)
    assert lost(shot.round(ann_shot=19, ann_shot_damage=0)) == (dealt, 0)


@pytest.mark.parametrize(
    ("damage", "highest"), [("2d6!", 12), ("4d6kh3+1", 19), ("1d8-1d4", 7), ("1d2-9", 0)]
)
def test_c10_the_highest_total_has_no_explosion(damage, highest):
    assert lost(duel({"damage": damage}, critical="max").round(ann=20)) == (highest, 0)


@pytest.mark.parametrize(("soak", "expected"), [(0, 2), (1, 1)])
def test_c10_a_special_is_soaked_but_has_no_minimum_and_no_critical(soak, expected):
    ann = {"specials": [{"damage": "1d6"}]}
    fight = duel(ann, {"soak": soak}, surprised="foes", min_damage=4, critical="max")
    assert lost(fight.round(ann=20, ann_damage=2)) == (expected, 0)


def test_c10_a_critical_that_is_wholly_soaked_is_no_wound():
    assert duel({}, {"soak": 3}).round(ann=20).bob.wounds == 0


@pytest.mark.parametrize(
    ("damage", "soak", "rules", "harmless"),
    [
        (3, 3, {}, True),
        (3, 2, {}, False),
        (3, 5, {"critical": "double"}, False),
        (0, 0, {}, True),
        (0, 0, {"min_damage": 1}, False),
        (0, 1, {"min_damage": 1}, True),
    ],
)
def test_a_side_is_harmless_when_soak_stops_its_best_hit(damage, soak, rules, harmless):
    (setup,) = setups(Match("v1", [(fighter(damage=damage), 1)], [(fighter(soak=soak), 1)], rules))
    assert list(harmless_sides(setup)) == ["party"] * harmless


def test_a_huge_minimum_does_not_overflow():
    sides = [(fighter(combat=50), 1)], [(fighter(), 1)]
    figures = row(Match("v1", *sides, {"min_damage": 65_536, "critical": "double"}), trials=200)
    assert (figures["win_rate"], figures["rounds_mean"]) == (1, 1)
