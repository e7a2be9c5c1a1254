"""One change to an encounter's foes that brings it where it is wanted: solved for, then confirmed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim.arena.mixes import other_dice
from sim.errors import Place, ScenarioError
from sim.measuring.results import STALEMATE_ABOVE, simulate
from sim.output.answer import rows_of
from sim.output.words import Row
from sim.questions.compare.compute import evenly
from sim.running.runner import Runner
from sim.scenario import Change, Encounter, Member, Target
from sim.systems.registry import SYSTEMS

COUNT, ROUNDS = "count", "max_rounds"
EASIER, HARDER = -1, 1
_SEARCH_TRIALS, CONFIRMING_TRIALS = 200, 2_000
_RUNGS, _MOST_CONFIRMED, _MOST_KINDS, _FOES_A_HERO = 6, 3, 4, 6
# From the change that a designer would sooner make. A foe has some of them, by its system and its kind.
_STATS = ("dice", "ddm", "power", "combat", "hp", "ca")


@dataclass(frozen=True)
class Goal:
    encounter: Encounter
    metric: str
    ranges: tuple[tuple[float, float], ...]  # any will do, and the first is best
    ways: tuple[int, ...]
    step: int | None = None  # the fight to change, in a series

    @property
    def foes(self) -> tuple[Member, ...]:
        fights = self.encounter.fights
        return next((each for each in fights if each.number == self.step), fights[0]).foes


class Lever(NamedTuple):
    stat: str  # one of _STATS, COUNT or ROUNDS
    foe: str
    now: int
    target: Target


class Attempt(NamedTuple):
    lever: Lever
    value: int
    figures: Row  # with the `low` and `high` of the goal's metric


class Advice(NamedTuple):
    """Its figures come from dice that played no part in the search."""

    remedy: Attempt | None
    culprit: Attempt | None  # the fight without the kind of foe that does most, where there are several


Trial = tuple[Goal, Lever, int]


def advise(goals: Iterable[Goal], runner: Runner) -> dict[Goal, Advice]:
    tried: dict[Goal, list[Attempt]] = {goal: [] for goal in goals}
    searching = other_dice(runner, "search", min(runner.trials, _SEARCH_TRIALS))
    coarse = [
        (goal, lever, value) for goal in tried for lever in _levers(goal) for value in _ladder(goal, lever)
    ]
    for goal, attempt in _play(coarse, searching):
        tried[goal].append(attempt)
    for goal, attempt in _play([each for entry in tried.items() for each in _between(*entry)], searching):
        tried[goal].append(attempt)

    confirming = other_dice(runner, "confirm", min(runner.trials, CONFIRMING_TRIALS))
    absences = [(goal, each.lever, 0) for goal in tried for each in _mildest_absence(goal, tried[goal])]
    culprits, remedies = dict(_play(absences, confirming)), dict[Goal, Attempt]()
    hopes = {goal: _best_first(goal, attempts) for goal, attempts in tried.items()}
    for rank in range(_MOST_CONFIRMED):
        open_ = [
            (goal, *some[rank][:2]) for goal, some in hopes.items() if some[rank:] and goal not in remedies
        ]
        remedies |= {goal: each for goal, each in _play(open_, confirming) if _is_sure(goal, each.figures)}
    return {goal: Advice(remedies.get(goal), culprits.get(goal)) for goal in tried}


def _levers(goal: Goal) -> Iterator[Lever]:
    encounter, foes = goal.encounter, goal.foes[:_MOST_KINDS]
    if goal.metric == "timeout_rate" and not encounter.is_series:
        yield Lever(ROUNDS, "", encounter.setup.max_rounds, Target("situation", (ROUNDS,)))
    for foe in foes:
        yield Lever(COUNT, foe.name, foe.copies, Target("foes", (foe.name,), None, foe.name, goal.step))
    ours = {member.name for member in encounter.party + encounter.allies}
    for foe in (foe for foe in foes if foe.name not in ours):
        raised = SYSTEMS[encounter.system].raised_stats(foe.creature, encounter.settings, "foes")
        for stat in _STATS:
            if isinstance(value := raised.get(stat), int) and (stat != "ca" or goal.metric == "timeout_rate"):
                yield Lever(
                    stat, foe.name, value - 1, Target("creature", (stat,), encounter.system, foe.name)
                )


def _ladder(goal: Goal, lever: Lever) -> list[int]:
    if lever.stat == ROUNDS:
        return [lever.now * times for times in (2, 5, 10, 50)]
    least = 0 if lever.stat == COUNT and len(goal.foes) > 1 else 1
    most = lever.now + 3 if lever.stat in ("ddm", "power") else max(4 * lever.now, lever.now + 7)
    if lever.stat == COUNT:
        most = max(most, _FOES_A_HERO * goal.encounter.setup.counted)
    values = {EASIER: range(least, lever.now), HARDER: range(lever.now + 1, most + 1)}
    return [value for way in goal.ways for value in evenly(values[way], _RUNGS)]


def _between(goal: Goal, attempts: Sequence[Attempt]) -> Iterator[Trial]:
    """The values that a ladder skipped, where it stepped over the middle of the best range."""
    middle = np.mean(goal.ranges[0])
    for lever in dict.fromkeys(each.lever for each in attempts):
        rungs = sorted((each.value, each.figures[goal.metric]) for each in attempts if each.lever == lever)
        for (low, below), (high, above) in pairwise(rungs):
            if (below < middle) != (above < middle):
                skipped = [value for value in range(low + 1, high) if value != lever.now]
                yield from ((goal, lever, value) for value in evenly(skipped, _RUNGS))


def _play(trials: Sequence[Trial], runner: Runner) -> Iterator[tuple[Goal, Attempt]]:
    """Without those that pass a limit."""
    built = {}
    for goal, lever, value in trials:
        with suppress(ScenarioError):
            built[goal, lever, value] = goal.encounter.changed([Change.setting(lever.target, value, Place())])
    if not built:
        return
    results = simulate(list(built.values()), runner)
    estimates = {metric: results.estimate(metric) for metric in {goal.metric for goal, *_change in built}}
    for place, ((goal, lever, value), row) in enumerate(zip(built, rows_of(results.figures()), strict=True)):
        _figure, low, high = (each[place] for each in estimates[goal.metric])
        yield goal, Attempt(lever, value, row | {"low": low, "high": high})


def _mildest_absence(goal: Goal, attempts: Sequence[Attempt]) -> list[Attempt]:
    absences = [each for each in attempts if each.value == 0 and goal.metric == "life_lost"]
    return sorted(absences, key=lambda each: each.figures["life_lost"])[:1]


def _best_first(goal: Goal, attempts: Sequence[Attempt]) -> list[Attempt]:
    """By range, then by lever, then the nearest to the range's middle. Dropping a foe comes last."""
    levers = list(dict.fromkeys(each.lever for each in attempts))
    ranked = [
        ((place, not each.value, levers.index(each.lever), abs(value - (low + high) / 2)), each)
        for each in sorted(attempts, key=lambda each: abs(each.value - each.lever.now))
        for place, (low, high) in enumerate(goal.ranges)
        if low <= (value := each.figures[goal.metric]) <= high and _ends(each.figures)
    ]
    return [attempt for _rank, attempt in sorted(ranked, key=lambda entry: entry[0])]


def _ends(figures: Row) -> bool:
    return bool(figures["timeout_rate"] <= STALEMATE_ABOVE)


def _is_sure(goal: Goal, figures: Row) -> bool:
    """Whether its whole interval lies in one of the ranges."""
    low, high = figures["low"], figures["high"]
    return _ends(figures) and any(least <= low and high <= most for least, most in goal.ranges)
