"""B7: how many members of a section a hero takes on."""

from fractions import Fraction
from functools import cache, partial

import numpy as np

from sim.dice.odds import success_chances
from sim.lanes.arrays import Array, at_most, choose, positive, tabulated
from sim.systems.v2.fighters import Hero
from sim.systems.v2.rules.melee import Melee
from sim.systems.v2.rules.sections import Section, stat_at, threat

_NEAR_ENOUGH = 1e-9


def targets_taken(fight: Melee, hero: Hero, section: Section, modifier: Array, owed: int) -> Array:
    """`owed` is what B6 takes off his successes."""
    if fight.rules.kills == "surplus":
        return section.size
    wanted = hero.targets
    if hero.picks_targets.any():
        runs = [*section.members, *(run.extras.ddm for run in section.runs)]
        best = tabulated(
            partial(_best_count, fight, owed), hero.attack_pool, hero.weapon_wounds, modifier, *runs
        )
        wanted = choose(hero.picks_targets, best, wanted)
    return np.minimum(section.size, np.full_like(section.size, wanted))  # quicker than against one number


@cache
def _chances_to_reach(chance: Fraction, explode: bool, most_dice: int) -> Array:
    """By dice, then successes: the chance of at least that many. The last column is out of reach."""
    rows = [success_chances(dice, chance, explode) for dice in range(most_dice + 1)]
    table = np.zeros((len(rows), max(map(len, rows)) + 1))
    for reach, chances in zip(table, rows, strict=True):
        reach[: len(chances)] = np.cumsum(chances[::-1])[::-1]
    return table


def _best_count(
    fight: Melee, owed: int, pool: Array, weapon_wounds: Array, modifier: Array, *runs: Array
) -> Array:
    """The smallest k whose roll is expected to remove the most DdM. `runs` are their sizes, then their
    DdM."""
    members, ddms = runs[: len(runs) // 2], runs[len(runs) // 2 :]
    size = sum(members[1:], members[0])
    table = _chances_to_reach(fight.chance, fight.rules.explode, fight.party.most("attack_pool"))
    row = pool.astype(np.intp) * table.shape[1]

    def chance_of(successes: Array) -> Array:
        return np.asarray(table.take(row + at_most(successes, table.shape[1] - 1)))

    summed = np.zeros_like(size)
    taken: list[tuple[Array, Array]] = []  # each one's DdM, and the margin whose wounds reach it
    expected: list[Array] = []
    for place in range(int(size.max())):
        ddm = stat_at(place, members, ddms)
        summed = summed + ddm
        needed = threat(summed, modifier) + owed
        possible = (place < size) & (chance_of(needed) > 0)
        if not possible.any():
            break
        if fight.rules.kills == "declared":
            expected.append(chance_of(needed) * (summed * possible))
        else:
            taken.append((ddm, positive(summed - weapon_wounds)))
            expected.append(sum(chance_of(needed + margin) * ddm for ddm, margin in taken) * possible)
    count = np.ones_like(size)
    if len(expected) > 1:
        enough = np.maximum.reduce(expected) - _NEAR_ENOUGH
        searching = expected[0] < enough
        for value in expected[1:]:
            count += searching
            searching &= value < enough
    return count
