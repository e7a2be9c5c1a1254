"""Fights that are harder on paper than others, yet cost less life; and the rule or tactic at work."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, islice
from typing import Any, NamedTuple

import numpy as np

from sim.dice.notation import Dice
from sim.errors import ScenarioError
from sim.fields.blocks import OPTION, RULING, TACTIC
from sim.measuring.intervals import clearly_apart
from sim.measuring.results import Results, simulate
from sim.measuring.sameness import why_the_same
from sim.measuring.variants import setting_change, setting_tweaks
from sim.running.runner import Runner
from sim.scenario import Encounter, Member

# The keys of which more is better, in either system.
_ASSETS = {"combat", "hp", "health", "str", "dex", "str_bonus", "dex_bonus", "ca", "ac", "ca_bonus", "soak"}
_ASSETS |= {"damage", "armor", "attribute", "skill", "dodge", "parry", "weapon_wounds", "regeneration"}
_ASSETS |= {"luck", "ddm", "power", "wounds", "dice", "attacks", "initiative"}
_SMALLEST_GAP = 0.02  # in life lost
_MOST_PAIRS, _MOST_EXPLAINED, _TRIALS_TO_EXPLAIN = 20_000, 2, 200
_CAUSES = (RULING, TACTIC, OPTION)  # the likeliest first
ONE_ATTACK = ("extra_attacks_at", (1_000, 1_001))  # V1, where no Combat brings a further attack


class Inversion(NamedTuple):
    easier: Encounter  # on paper
    harder: Encounter
    life_lost: tuple[float, float]  # in each, so the first is the higher
    cause: tuple[str, object] | None  # a setting, and another value of it under which the order is right


def inversions(results: Results) -> list[Inversion]:
    """The widest few, one for each cause, among fights that were played. Finding a cause plays a few more."""
    lost, encounters = results.estimate("life_lost"), results.encounters
    pairs = np.array(list(islice(_comparable(results, lost.value), _MOST_PAIRS)), int).reshape(-1, 2)
    costlier, cheaper = np.where(lost.value[pairs[:, 0]] > lost.value[pairs[:, 1]], pairs.T, pairs.T[::-1])
    gaps = lost.value[costlier] - lost.value[cheaper]
    is_real = (clearly_apart(lost.at(costlier), lost.at(cheaper), len(pairs)) > 0) & (gaps > _SMALLEST_GAP)
    widest = ((costlier[pair], cheaper[pair]) for pair in np.argsort(-gaps, kind="stable") if is_real[pair])
    inverted = (rows for rows in widest if _is_harder(encounters[rows[1]], encounters[rows[0]]))
    found: dict[object, Inversion] = {}
    for easier, harder in islice(inverted, _MOST_EXPLAINED):
        both, costs = (encounters[easier], encounters[harder]), (lost.value[easier], lost.value[harder])
        runner = replace(results.runner, trials=min(results.runner.trials, _TRIALS_TO_EXPLAIN))
        cause = next(filter(None, (_cause(*both, kind, runner) for kind in _CAUSES)), None)
        found.setdefault((both[0].system, cause and cause[0]), Inversion(*both, costs, cause))
    return list(found.values())


def _comparable(results: Results, lost: np.ndarray) -> Iterator[tuple[int, int]]:
    """Rows that may differ in one side alone: a variant and its baseline, two points along a sweep, or two
    encounters of one party."""
    baselines, lines, parties = results.baseline_rows(), dict[object, list[int]](), dict[object, list[int]]()
    for row, each in enumerate(results.encounters[:_MOST_PAIRS]):
        if baselines[row] != row:
            yield int(baselines[row]), row
        elif not each.point:
            parties.setdefault((each.system, each.setup.lineups[0], len(each.foes)), []).append(row)
        for path in each.point:
            others = tuple(str(value) for other, value in each.point.items() if other != path)
            lines.setdefault((each.template, path, others), []).append(row)
    for rows in lines.values():
        lowest = highest = rows[0]
        for row in rows[1:]:
            yield from {(lowest, row), (highest, row)}
            lowest, highest = min(lowest, row, key=lost.item), max(highest, row, key=lost.item)
    for rows in parties.values():
        yield from combinations({results.encounters[row]: row for row in rows}.values(), 2)


def _is_harder(first: Encounter, second: Encounter) -> bool:
    """On paper: with foes who are no worse in any way, and heroes who are no better."""
    if first.is_series or second.is_series or first.situation != second.situation:
        return False
    friends = [each.party + each.allies for each in (second, first)]
    return (
        [each.copies for each in friends[0]] == [each.copies for each in friends[1]]
        and _outranks(first.foes, second.foes)
        and _outranks(*friends)
        and first.settings == second.settings
    )


def _outranks(better: Sequence[Member], worse: Sequence[Member]) -> bool:
    return len(better) == len(worse) and all(
        ours.copies >= theirs.copies
        and ours.kit == theirs.kit
        and all(
            _is_better(key, *values) for key, values in differences(ours.creature, theirs.creature).items()
        )
        for ours, theirs in zip(better, worse, strict=True)
    )


def differences(first: Any, second: Any) -> dict[str, tuple[Any, Any]]:
    """The keys in which two blocks differ. One that a kind of block lacks is as good as switched off."""
    ours, theirs = vars(first), vars(second)
    values = {key: (ours.get(key, False), theirs.get(key, False)) for key in chain(ours, theirs)}
    return {key: pair for key, pair in values.items() if pair[0] != pair[1]}


def _is_better(key: str, ours: Any, theirs: Any) -> bool:
    if key == "kind":
        return (ours, theirs) == ("demi_boss", "extra")
    if key not in _ASSETS or type(ours) is not type(theirs):
        return False
    if isinstance(ours, Dice):
        return bool(ours.plus(theirs.lowest - ours.lowest) == theirs and ours.lowest > theirs.lowest)
    return isinstance(ours, int) and ours > theirs


def _cause(easier: Encounter, harder: Encounter, kind: str, runner: Runner) -> tuple[str, object] | None:
    """Of the settings of that kind that put the fights in order, the one that least moves one of them."""
    tweaks = [(target.keys[0], value) for _kind, target, value in setting_tweaks(easier, [kind])]
    tried = {}
    for name, value in tweaks + [ONE_ATTACK] * (easier.system == "v1" and kind == RULING):
        with suppress(ScenarioError):
            changed = [
                each.changed([setting_change(easier.system, name, value)]) for each in (easier, harder)
            ]
            if not all(map(why_the_same, (easier, harder), changed)):
                tried[name, value] = changed
    results = simulate([easier, harder, *chain(*tried.values())], runner)
    usual, *others = results.estimate("life_lost").value.reshape(-1, 2)
    cures = {
        setting: np.abs(lost - usual).min()
        for setting, lost in zip(tried, others, strict=True)
        if lost[0] <= lost[1] and np.abs(lost - usual).max() > _SMALLEST_GAP / 2
    }
    return min(cures, key=cures.__getitem__, default=None)
