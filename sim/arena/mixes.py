"""Seeded mixes of one to three kinds of foe: spread over the grades, or near a win rate."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import exp, inf, log
from random import Random
from zlib import crc32

import numpy as np
import pandas as pd
import yaml

from sim import limits
from sim.arena.arena import Arena, Mix
from sim.errors import ScenarioError
from sim.language import _, number
from sim.measuring.results import STALEMATE_ABOVE, Results, simulate
from sim.running.runner import Runner

_KINDS, _KIND_ODDS = (1, 2, 3), (1, 2, 2)
# Life lost rises with the foes' load about as a logistic curve of this slope in its logarithm.
SLOPE = 4.0
_PROBES, _PROBE_TRIALS = 4, 100
_SPREAD = (0.02, 0.88)  # the life lost that mixes over the grades aim for
_LOAD_SLACK = 1.15
_CROWD_RARITY = 1.5
_TRIES_A_MIX = 30
_NEAR_ROUNDS, _NEAR_POOL, _NEAR_TRIALS, _NEAR_ENOUGH = 3, 3, 200, 0.6
_BRIEF_SEARCH = 2, 2, 100


def random_for(runner: Runner, purpose: str) -> Random:
    return Random(f"{runner.seed} {purpose}")


def other_dice(runner: Runner, purpose: str, trials: int) -> Runner:
    """Encounters of one run share their dice, so each step of a fit has its own, and the check too."""
    return replace(runner, trials=trials, seed=random_for(runner, purpose).getrandbits(62))


def play(arena: Arena, mixes: Sequence[Mix], runner: Runner) -> Results:
    return simulate([arena.encounter(foes=mix) for mix in mixes], runner)


def outcomes(arena: Arena, mixes: Sequence[Mix], runner: Runner) -> pd.DataFrame:
    """Each `mix`, with its `trials`, `life_lost` and whether it `stalls`."""
    results = play(arena, mixes, runner)
    return pd.DataFrame(
        {
            "mix": pd.Series(list(mixes), dtype=object),
            "trials": results.trials,
            "life_lost": results.estimate("life_lost").value,
            "stalls": results.estimate("timeout_rate").value > STALEMATE_ABOVE,
        }
    )


def heads(mix: Mix) -> int:
    return sum(count for _name, count in mix)


def total(mix: Mix, worth: Mapping[str, float]) -> float:
    return sum(worth[name] * count for name, count in mix)


def written(mix: Mix) -> str:
    """Ready to paste as a scenario's `foes`."""
    text = yaml.safe_dump(dict(mix), default_flow_style=True, allow_unicode=True, sort_keys=False, width=inf)
    return text.strip()


def is_held_out(mix: Mix) -> bool:
    """A quarter of the mixes of three foes or more are never drawn for a fit, and are left to check it."""
    return heads(mix) > 2 and crc32(ascii(mix).encode()) % 4 == 0


def load_for(life_lost: float, slope: float = SLOPE) -> float:
    """Roughly the load that costs that much life. A load of 1 costs half."""
    share = min(max(life_lost, 0.004), 0.996)
    return exp(log(share / (1 - share)) / slope)


def refuse_too_many(count: int) -> None:
    if count > limits.ENCOUNTERS:
        message = _(
            "these foes make {count} encounters, past the limit of {limit}: take fewer",
            count=number(count),
            limit=number(limits.ENCOUNTERS),
        )
        raise ScenarioError(message)


@dataclass(frozen=True, eq=False)
class Mixer:
    """Draws mixes by their load: the sum of a rough weight for each foe."""

    arena: Arena  # without the foes whose fights stall
    weights: Mapping[str, float]
    probes: pd.DataFrame  # the `outcomes` of the groups of one kind that gave the weights
    slope: float = SLOPE

    @classmethod
    def weigh(cls, arena: Arena, runner: Runner) -> "Mixer":
        """Plays each foe alone, then in a few groups that close in on half the party's life."""
        refuse_too_many(_PROBES * len(arena.foes))
        groups: list[Mix] = [((name, 1),) for name in arena.foes]
        probes = outcomes(arena, groups, other_dice(runner, "alone", 2 * _PROBE_TRIALS))
        stalling = probes["mix"][probes["stalls"] & (probes["life_lost"] < arena.cuts[-1])]
        arena = arena.without({mix[0][0]: _("its fights stall") for mix in stalling})
        probes = probes.drop(stalling.index)
        for step in range(1, _PROBES):
            sizes = {name: round(1 / weight) for name, weight in _weights(probes).items()}
            groups = [((name, min(max(size, 1), 4**step, arena.most_foes)),) for name, size in sizes.items()]
            played = set(probes["mix"])
            if groups := [mix for mix in groups if mix not in played and arena.holds(mix)]:
                more = outcomes(arena, groups, other_dice(runner, f"probe {step}", _PROBE_TRIALS))
                probes = pd.concat([probes, more], ignore_index=True)
        return cls(arena, _weights(probes), probes)

    @property
    def mixable(self) -> int:
        """How many foes are light enough to be drawn into a mix."""
        return sum(
            weight <= _LOAD_SLACK * load_for(_SPREAD[1], self.slope) for weight in self.weights.values()
        )

    def draw(
        self, random: Random, count: int, load: Callable[[], float], wanted: Callable[[Mix], bool] = bool
    ) -> list[Mix]:
        """Different mixes, each near a `load()`. Fewer than `count` where the foes allow no more."""
        refuse_too_many(count)
        names = sorted(sorted(self.weights), key=self.weights.__getitem__)
        rising = [self.weights[name] for name in names]
        mixes: dict[Mix, None] = {}
        usual = self.arena.most_foes / 3
        for _try in range(_TRIES_A_MIX * count):
            aim = load()
            light = range(bisect_right(rising, aim * _LOAD_SLACK))
            kinds = min(random.choices(_KINDS, _KIND_ODDS)[0], len(light))
            counts = self._counts(random, [names[place] for place in random.sample(light, kinds)], aim)
            mix = tuple(sorted(counts.items()))
            near = aim / _LOAD_SLACK <= total(mix, self.weights) <= aim * _LOAD_SLACK
            fits = near and heads(mix) <= self.arena.most_foes and mix not in mixes
            # There are far more crowds to draw than small groups, and game masters field far fewer.
            if (
                fits
                and random.random() < (usual / heads(mix)) ** _CROWD_RARITY
                and wanted(mix)
                and self.arena.holds(mix)
            ):
                mixes[mix] = None
                if len(mixes) == count:
                    break
        return list(mixes)

    def _counts(self, random: Random, names: Iterable[str], load: float) -> dict[str, int]:
        """From the heaviest down, each takes a random share of the load, and the lightest the rest."""
        counts, left = {}, sorted(names, key=self.weights.__getitem__)
        while left:
            name = left.pop()
            share = random.betavariate(1, len(left)) if left else 1
            counts[name] = max(round(share * load / self.weights[name]), 1)
            load -= counts[name] * self.weights[name]
        return counts

    def over_the_grades(self, random: Random, count: int, wanted: Callable[[Mix], bool] = bool) -> list[Mix]:
        """Spread about evenly in life lost, from next to none to nearly all."""
        return self.draw(random, count, lambda: load_for(random.uniform(*_SPREAD), self.slope), wanted)

    def near_win_rate(self, rate: float, count: int, runner: Runner) -> list[Mix]:
        """Up to `count` mixes that the party wins about that often, the nearest first.

        They are chosen with other dice than the runner's, so playing them with it gives unbiased figures.
        """
        random, centre, spread = random_for(runner, f"win {rate}"), log(load_for(1 - rate / 1.6)), 0.3
        misses: dict[Mix, float] = {}
        # Mixes that will get few trials are not worth a long search.
        is_brief = runner.trials <= 2 * _NEAR_TRIALS
        rounds, pool, trials = _BRIEF_SEARCH if is_brief else (_NEAR_ROUNDS, _NEAR_POOL, _NEAR_TRIALS)

        def is_new(mix: Mix) -> bool:
            return mix not in misses

        for step in range(rounds):
            loads = partial(random.lognormvariate, centre, spread)
            if mixes := self.draw(random, pool * count, loads, is_new):
                results = play(self.arena, mixes, other_dice(runner, f"win {rate} {step}", trials))
                wins = results.estimate("win_rate").value.clip(0.002, 0.998)
                wins[results.estimate("timeout_rate").value > STALEMATE_ABOVE] = 0.002
                misses |= zip(mixes, np.abs(np.log(wins / (1 - wins) * (1 - rate) / rate)), strict=True)
                best = sorted(misses, key=misses.__getitem__)[: max(count // 3, 1)]
                centre, spread = float(np.mean([log(total(mix, self.weights)) for mix in best])), 0.12
        return [mix for mix in sorted(misses, key=misses.__getitem__)[:count] if misses[mix] < _NEAR_ENOUGH]


def _weights(probes: pd.DataFrame) -> dict[str, float]:
    """From each foe's group that came nearest to half the party's life; the largest among equals."""
    groups = zip(probes["mix"], probes["life_lost"], strict=True)
    farthest_first = sorted(groups, key=lambda group: (-abs(group[1] - 0.5), heads(group[0])))
    return {mix[0][0]: load_for(life_lost) / heads(mix) for mix, life_lost in farthest_first}
