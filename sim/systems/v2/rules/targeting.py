"""B7: how many members of a section a hero takes on."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from sim.dice.odds import success_chances
from sim.lanes.arrays import Array, Subset
from sim.lanes.cases import tabulated
from sim.systems.v2.fighters import FACES, Hero
from sim.systems.v2.rules.melee import Melee
from sim.systems.v2.rules.sections import Section, modifier_of

_NEAR_ENOUGH = 1e-9
_REMEMBERED = 2**16

# Each one's DdM, and whether it is of a pack.
_Members = tuple[tuple[int, bool], ...]


class _Attack(NamedTuple):
    """All that the safest count depends on, but the section."""

    success_faces: int
    explode: bool
    by_wounds: bool
    cohesion: int
    owed: int
    pool: int
    weapon_wounds: int
    pack_bonus: int


class _Plan(NamedTuple):
    taken: int
    danger: int  # that of the members as they stand
    cost: float  # the danger left standing after each attack until all have fallen, summed and expected


def targets_taken(fight: Melee, hero: Hero, section: Section, attacks: Array, owed: int) -> Array:
    """`owed` is what B6 takes off his successes."""
    rules = fight.rules
    if rules.kills == "surplus":
        return section.size
    # Quicker than against one number.
    taken = np.minimum(section.size, np.full_like(section.size, hero.targets))
    if fight.party.has("picks_targets") and (choosing := Subset(attacks & (taken > 1) & hero.picks_targets)):
        safest = _safest(rules.success_faces, rules.explode, rules.kills == "wounds", rules.cohesion, owed)
        runs = (fact for run in section.runs for fact in (run.members, run.extras.ddm, run.extras.pack))
        own = hero.attack_pool, hero.weapon_wounds, section.pack_bonus(attacking=False)
        taken[choosing.lane] = tabulated(safest, *map(choosing.of, (*own, *runs)))
    return np.asarray(taken)


@lru_cache(maxsize=16)
def _safest(faces: int, explode: bool, by_wounds: bool, cohesion: int, owed: int) -> Callable[..., int]:
    @lru_cache(maxsize=_REMEMBERED)
    def count(pool: int, weapon_wounds: int, pack_bonus: int, *runs: int) -> int:
        """`runs` has each run's size, DdM and pack in turn."""
        attack = _Attack(faces, explode, by_wounds, cohesion, owed, pool, weapon_wounds, pack_bonus)
        by_run = zip(runs[::3], runs[1::3], runs[2::3], strict=True)
        members = tuple((ddm, bool(pack)) for size, ddm, pack in by_run for _member in range(size))
        # From the last member back, so that each plan finds those that it needs already made.
        return [_plan(attack, members[first:]) for first in range(len(members), -1, -1)][-1].taken

    return count


@lru_cache(maxsize=1024)
def _chances_to_reach(pool: int, success_faces: int, explode: bool) -> dict[int, float]:
    """By successes: the chance of at least that many, if there is any."""
    reach = np.cumsum(success_chances(pool, Fraction(success_faces, FACES), explode)[::-1])[::-1]
    return {successes: chance for successes, chance in enumerate(reach.tolist()) if chance}


@lru_cache(maxsize=_REMEMBERED)
def _plan(attack: _Attack, members: _Members) -> _Plan:
    """The smallest count of least cost."""
    reach = _chances_to_reach(attack.pool, attack.success_faces, attack.explode)
    modifier = modifier_of(
        len(members), attack.cohesion, sum(pack for _ddm, pack in members), attack.pack_bonus
    )
    summed = list(accumulate((ddm for ddm, _pack in members), initial=0))
    danger = summed[-1] * max(summed[-1] + modifier, 1)
    # The margin that it takes to fell each of those whom he takes on.
    margins = [max(ddm - attack.weapon_wounds, 0) * attack.by_wounds for ddm in summed[1:]]
    costs: list[float] = []
    outlooks: list[float] = []  # once 1, 2... have fallen: the danger left, and its cost
    for taken in range(1, len(summed)):
        needed = max(summed[taken] + modifier, 1) + attack.owed
        fells = [reach.get(needed + margin, 0.0) for margin in margins[:taken]]  # at least 1, 2...
        if not fells[0]:
            break
        rest = _plan(attack, members[taken:])
        outlooks.append(rest.danger + rest.cost)
        by_fallen = zip(fells, [*fells[1:], 0.0], outlooks, strict=True)
        progress = sum((at_least - more) * outlook for at_least, more, outlook in by_fallen)
        # He tries again for as long as nobody falls.
        costs.append((progress + (1 - fells[0]) * danger) / fells[0])
    least = min(costs, default=0.0)
    enough = least + _NEAR_ENOUGH * (1 + least)
    return _Plan(next((taken for taken, cost in enumerate(costs, 1) if cost <= enough), 1), danger, least)
