"""For each foe and level, the group that comes nearest to a medium fight."""

from collections.abc import Mapping
from math import log
from typing import NamedTuple

from sim.arena.arena import Mix
from sim.arena.grading import graded
from sim.arena.mixes import other_dice
from sim.arena.parties import Level
from sim.arena.pricing import Pricing
from sim.running.runner import Runner

_TRIES, _STEP = 4, 1.25
_PREFERRED = ("medium", "easy", "hard", "trivial")


class Group(NamedTuple):
    size: int
    grade: str  # as simulated


def groups_of(
    pricing: Pricing, parties: Mapping[Level, Mix], runner: Runner
) -> dict[tuple[str, Level], Group]:
    """Each starts at the size that the points call medium, and grows or shrinks until it plays so.
    A foe who is deadly there even alone has none."""
    foes = sorted({pricing.twins[name] for name in pricing.scale.points.keys() - pricing.deadly})
    sizes = {
        (name, level): _by_points(pricing, name, party) for name in foes for level, party in parties.items()
    }
    tried: dict[tuple[str, Level], dict[int, str]] = {key: {} for key in sizes}
    for _try in range(_TRIES):
        fights = {
            (name, level): (((name, size),), parties[level])
            for (name, level), size in sizes.items()
            if size not in tried[name, level] and pricing.arena.holds(((name, size),), parties[level])
        }
        mixes, sides = ([fight[side] for fight in fights.values()] for side in (0, 1))
        rows = graded(pricing.arena, mixes, other_dice(runner, "groups", runner.trials), sides)
        for key, party, grade in zip(fights, sides, rows["grade"], strict=True):
            tried[key][sizes[key]] = grade
            sizes[key] = _next_size(sizes[key], tried[key], pricing.parties.most_foes(pricing.arena, party))
    found = {}
    for name in pricing.scale.points.keys() - pricing.deadly:
        for level in parties:
            groups = [
                Group(*each) for each in tried[pricing.twins[name], level].items() if each[1] in _PREFERRED
            ]
            if groups:
                found[name, level] = min(groups, key=lambda each: (_PREFERRED.index(each.grade), -each.size))
    return found


def _next_size(size: int, tried: Mapping[int, str], most: int) -> int:
    """One that was tried already ends the search."""
    too_few = [each for each, grade in tried.items() if grade in ("trivial", "easy")]
    too_many = tried.keys() - too_few
    if tried[size] == "medium":
        return size
    if too_few and too_many:
        return (max(too_few) + min(too_many)) // 2
    return min(max(round(size * _STEP), size + 1), most) if too_few else max(int(size / _STEP), 1)


def _by_points(pricing: Pricing, name: str, party: Mix) -> int:
    """The size nearest to the middle of the medium grade, or of the nearest that has a limit."""
    limits = pricing.scale.limits(party)
    ends = [limits[grade] for grade in ("easy", "medium") if grade in limits] or list(limits.values())
    aim, sizes = sum(ends) / len(ends), range(1, pricing.parties.most_foes(pricing.arena, party) + 1)
    return min(sizes, key=lambda size: abs(log(pricing.scale.threat(((name, size),), party) / aim)))
