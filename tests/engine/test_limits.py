"""Nothing overflows at the largest inputs that are accepted."""

from statistics import NormalDist

import pytest

from tests.engine.encounters import HERO, OGRE, RAT, SOLDIER, Match, row, rows

# He wins every pass against a DUMMY, with one die.
DUMMY = {"combat": 0, "hp": 1, "health": 1, "damage": 1}
SURE = {"combat": 100, "hp": 10, "attacks": [{"damage": 1}]}
EVERY_DIE_SUCCEEDS = {"success_on": 1, "yes_but": "clean"}
# Around the edges of 16 bits, and up to the limit.
SCALES = [150, 205, 1_000, 3_277, 7_000, 10_000]


def striker(damage, **keys):
    return SURE | {"attacks": [{"damage": damage}], **keys}


@pytest.mark.parametrize("scale", SCALES)
def test_v1_scaling_life_and_damage_changes_nothing(scale):
    def match(by):
        ours = {"combat": 7, "hp": 10 * by, "health": 10 * by, "damage": 9 * by, "flee_below": 0.25}
        theirs = {"combat": 4, "hp": 7 * by, "health": 6 * by, "damage": 4 * by}
        return Match("v1", [(ours, 1)], [(theirs, 2)], {"critical": "double"})

    assert row(match(scale), trials=200) == pytest.approx(row(match(1), trials=200), abs=1e-6)


@pytest.mark.parametrize("shift", [2_000, 32_760, 99_990, -100_000])
def test_v1_shifting_every_skill_changes_nothing(shift):
    def match(by):
        ours = SOLDIER | {"combat": by + 4, "initiative": by}
        rules = {"extra_attacks_at": [], "initiative_bonus": 2}
        return Match("v1", [(ours, 2)], [(ours | {"combat": by + 2}, 3)], rules)

    assert row(match(shift), trials=200) == row(match(0), trials=200)


@pytest.mark.parametrize("scale", SCALES)
def test_v2_scaling_life_and_damage_changes_nothing(scale):
    def match(by):
        # Armour stops every blow, so that only the special counts.
        special = {"on_successes": 3, "damage": 5 * by, "cost": 2 * by}
        ogre = OGRE | {"armor": 50, "magic": 9 * by, "specials": [special]}
        return Match("v2", [(HERO | {"hp": 10 * by, "armor": 2 * by}, 1)], [(ogre, 1)], max_rounds=15)

    assert row(match(scale), trials=200) == pytest.approx(row(match(20), trials=200), abs=1e-6)


@pytest.mark.parametrize(
    "match",
    [
        Match("v1", [(striker(10_000), 1)], [(DUMMY | {"hp": 70_000}, 1)], {"critical": "none"}),
        Match(
            "v2", [(HERO | {"damage": 9_999}, 1)], [(OGRE | {"dice": 7, "hp": 70_000}, 1)], EVERY_DIE_SUCCEEDS
        ),
    ],
    ids=["v1", "v2"],
)
def test_70_000_hit_points_take_eight_blows(match):
    figures = row(match, trials=5)
    assert (figures["win_rate"], figures["rounds_mean"]) == (1, 8)


@pytest.mark.parametrize(
    "match",
    [
        Match("v1", [(striker("200d1000"), 1)], [(DUMMY | {"hp": 97_000}, 1)], {"critical": "none"}),
        Match(
            "v2",
            [(HERO | {"damage": "200d1000"}, 1)],
            [(OGRE | {"dice": 7, "hp": 97_001}, 1)],
            EVERY_DIE_SUCCEEDS,
        ),
    ],
    ids=["v1", "v2"],
)
def test_200d1000(match):
    chance = 1 - NormalDist(200 * 500.5, (200 * (1000**2 - 1) / 12) ** 0.5).cdf(97_000.5)
    assert row(match._replace(max_rounds=1), trials=4_000)["win_rate"] == pytest.approx(chance, abs=0.03)


def test_v1_every_stat_at_the_limit():
    most = 100_000
    stats = ("combat", "hp", "health", "str_bonus", "dex_bonus", "armor", "natural_armor", "ca_bonus")
    giant = dict.fromkeys(stats, most) | {"attacks": [{"damage": f"200d1000+{most}"}] * 20}
    victim = {
        "combat": -most,
        "hp": most,
        "health": most,
        "ca": most,
        "attacks": [{"damage": 1, "penalty": most}],
    }
    # Without him, the file's figures would be taken for D&D's.
    ordinary = [({"combat": 1, "hp": 1, "ca": 1, "str_bonus": 1}, 1)]
    extreme = Match("v1", [(victim, 1)], [(giant, 1)], {"critical": "double"})
    figures = rows(extreme, Match("v1", ordinary, ordinary), trials=20)[0]
    assert (figures["loss_rate"], figures["rounds_mean"], figures["life_lost"]) == (1, 1, 1)


@pytest.mark.parametrize("penalty", [66, 100_000])
def test_v1_a_crowd_of_500_does_not_turn_its_penalty_into_a_bonus(penalty):
    match = Match("v1", [(SURE | {"hp": 999, "health": 1}, 1)], [(DUMMY, 500)], max_rounds=1)
    figures = row(match._replace(rules={"crowd_penalty": penalty, "critical": "none"}), trials=3)
    assert figures["life_lost"] == pytest.approx(0.5)


def test_v2_the_largest_pools():
    # 200 successes against none: 100,000 + 200d6, less as much armour, is 700 give or take 24.
    hero = HERO | {
        "attribute": 100_000,
        "skill": 200 - 100_000,
        "parry": 0,
        "dodge": -100_000,
        "damage": 100_000,
    }
    ogre = OGRE | {"dice": 0, "hp": 1_750, "armor": 100_000}
    figures = row(Match("v2", [(hero, 1)], [(ogre, 1)], EVERY_DIE_SUCCEEDS), trials=20)
    assert (figures["win_rate"], figures["rounds_mean"]) == (1, 3)


@pytest.mark.parametrize("cohesion", [16_400, 32_767, 100_000])
def test_v2_a_huge_threat_doubled(cohesion):
    hero = HERO | {"hp": 100_000, "armor": 0, "parry": 0}
    match = Match("v2", [(hero, 1)], [(RAT, 2)], {"cohesion": cohesion, "npc_damage": "cran"}, max_rounds=1)
    lost = 2 * (6.5 + cohesion + 2 - 4)
    assert row(match, trials=20)["life_lost"] == pytest.approx(min(lost / 100_000, 1), abs=1e-4)


@pytest.mark.parametrize(
    ("match", "rounds"),
    [
        (Match("v1", [(striker(2), 500)], [(DUMMY, 500)]), 1),
        (Match("v1", [(striker(2), 1)], [(DUMMY, 500)], {"crowd_penalty": 0}), 1),
        (
            Match(
                "v1",
                [(SURE | {"ranged": {"damage": 2, "shots": 1}}, 125)],
                [(DUMMY, 500)],
                {"approach": ["short"] * 9},
            ),
            4,
        ),
        (Match("v2", [(HERO, 500)], [(RAT, 500)], EVERY_DIE_SUCCEEDS), 1),
        (Match("v2", [(HERO, 1)], [(RAT, 500)], EVERY_DIE_SUCCEEDS), 84),
        (Match("v2", [(HERO, 500)], [(OGRE | {"hp": 1}, 500)], EVERY_DIE_SUCCEEDS), 1),
    ],
)
def test_500_a_side(match, rounds):
    figures = row(match._replace(max_rounds=100), trials=2)
    assert (figures["win_rate"], figures["rounds_mean"], figures["life_lost"]) == (1, rounds, 0)


@pytest.mark.parametrize(
    "match",
    [
        Match("v1", [(SURE, 1)], [(DUMMY | {"hp": 9_999}, 1)], {"critical": "none"}),
        Match(
            "v2",
            [(HERO | {"skill": -2}, 1)],
            [({"kind": "demi_boss", "ddm": 1, "wounds": 10_000}, 1)],
            EVERY_DIE_SUCCEEDS,
        ),
    ],
    ids=["v1", "v2"],
)
def test_a_win_in_round_10_000(match):
    figures = row(match._replace(max_rounds=10_000), trials=2)
    assert (figures["win_rate"], figures["rounds_mean"], figures["rounds_high"]) == (1, 10_000, 10_000)
