"""Encounters of a given grade, to drop into an adventure."""

from collections.abc import Hashable
from functools import partial

import pandas as pd

from sim.arena.arena import Mix
from sim.arena.grading import graded
from sim.arena.mixes import Mixer, random_for
from sim.arena.pricing import Pricing
from sim.measuring.results import grade_places
from sim.running.runner import Runner
from sim.scenario import INTERVALS

_SUGGESTIONS, _CANDIDATES = 5, 30
_PAST_THE_LAST = 1.25  # of the limits, for a grade that has none


def suggest(pricing: Pricing, grade: str, runner: Runner) -> pd.DataFrame:
    """A few encounters that the points promise to have that grade, and that do, as unlike as can be."""
    scale, random = pricing.scale, random_for(runner, "suggest")
    most = scale.limits().get(grade, _PAST_THE_LAST * max(scale.limits().values()))
    aim = partial(random.uniform, most / 2, most)
    mixer = Mixer(pricing.arena, scale.points)
    mixes = mixer.draw(random, _CANDIDATES, aim, lambda mix: scale.promise(mix) == grade)
    rows = scale.with_promises(graded(pricing.arena, mixes, runner))
    low, high = (grade_places(rows[end], pricing.arena.cuts) for end in INTERVALS["life_lost"])
    confirmed = rows["grade"] == grade
    # Those whose whole interval has the grade, if there are any.
    left = dict(rows["mix"][sure if (sure := confirmed & (low == high)).any() else confirmed])
    chosen: list[Mix] = []
    places: list[Hashable] = []
    while left and len(places) < _SUGGESTIONS:
        places.append(min(left, key=lambda place: _likeness(left[place], chosen)))
        chosen.append(left.pop(places[-1]))
    return rows.loc[places].sort_values("points", kind="stable").reset_index(drop=True)


def _likeness(mix: Mix, others: list[Mix]) -> float:
    """Shared foes count most, then the same number of kinds."""
    return sum(len(dict(mix).keys() & dict(other).keys()) + (len(mix) == len(other)) / 3 for other in others)
