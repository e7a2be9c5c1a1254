"""B7: `targets: auto` takes the safest count."""

from fractions import Fraction
from functools import cache
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sim
from tests.engine.encounters import examples
from tests.rules.script import extra, hero, v2


def safest(members, pool, weapon_wounds, kills, cohesion, handicap, outnumber):
    """In exact fractions, roll by roll. Each member is (DdM, pack), and they face a lone hero."""
    pack_bonus = 2 + (outnumber == "both" and sum(pack for _ddm, pack in members) > 1)

    def threat(some, standing):
        in_pack = sum(pack for _ddm, pack in standing)
        return max(
            sum(ddm for ddm, _pack in some) + cohesion * (len(standing) > 1) + pack_bonus * (in_pack > 1), 1
        )

    def danger(standing):
        return sum(ddm for ddm, _pack in standing) * threat(standing, standing)

    def felled(taken, margin):
        costs = [sum(ddm for ddm, _pack in taken[: place + 1]) for place in range(len(taken))]
        return sum(margin >= 0 and (kills == "declared" or cost <= weapon_wounds + margin) for cost in costs)

    @cache
    def best(standing):
        options = []
        for count in range(1, len(standing) + 1):
            cost = moves_on = 0
            for successes in range(pool + 1):
                chance = Fraction(comb(pool, successes) * 2 ** (pool - successes), 3**pool)
                fallen = felled(standing[:count], successes - handicap - threat(standing[:count], standing))
                cost += chance * (danger(standing[fallen:]) + (best(standing[fallen:])[0] if fallen else 0))
                moves_on += chance * bool(fallen)
            options += [(cost / moves_on, count)] if moves_on else []
        return min(options, default=(0, 1))

    return best(members)[1]


@examples(60)
@given(
    members=st.lists(st.tuples(st.integers(1, 2), st.booleans()), min_size=2, max_size=6),
    pool=st.integers(2, 18),
    weapon_wounds=st.integers(0, 4),
    settings=st.fixed_dictionaries(
        {
            "kills": st.sampled_from(["declared", "wounds"]),
            "cohesion": st.integers(-3, 1),
            "handicap": st.integers(0, 1),
            "outnumber": st.sampled_from(["attack", "both"]),
        }
    ),
)
def test_b7_auto_agrees_with_an_exact_count_of_every_roll(members, pool, weapon_wounds, settings):
    members.sort(key=lambda member: -member[0])
    foes = {f"foe{place}": extra(ddm, pack=pack) for place, (ddm, pack) in enumerate(members)}
    fight = v2({"ann": hero(attribute=pool, skill=0, weapon_wounds=weapon_wounds)}, foes, **settings).round()
    assert fight.noted("section_attacked", "taken") == [
        safest(tuple(members), pool, weapon_wounds, **settings)
    ]


def test_b7_a_better_hero_does_no_worse():
    creatures = {"hero": {"v2": hero(attribute=3, hp=30, armor=5)}, "reiver": {"v2": extra(2)}}
    encounter = {"name": "two", "party": "hero", "foes": {"reiver": 2}, "sweep": {"hero.v2.skill": "6..9"}}
    table = sim.run({"creatures": creatures, "encounters": [encounter]}, trials=20_000, jobs=1)
    assert table["life_lost"].is_monotonic_decreasing


@pytest.mark.parametrize("kills", ["declared", "wounds"])
def test_b7_the_largest_section_is_worked_out(kills):
    settings = {"max_section": 500, "npc_damage": "cran", "kills": kills}
    fight = v2({"ann": hero(attribute=30, skill=0)}, {"rat*500": extra()}, **settings).round()
    assert 5 <= fight.noted("section_attacked", "taken")[0] <= 10
