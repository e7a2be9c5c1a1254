"""Seeded mixes of one to three kinds of foe, drawn by their weight."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from math import exp, inf, log
from random import Random
from typing import TypeVar
from zlib import crc32

import pandas as pd
import yaml

from sim.arena.arena import Arena, Mix
from sim.language import _
from sim.measuring.results import Results, simulate
from sim.running.runner import Runner
from sim.scenario import Encounter, refuse_too_many

Drawn = TypeVar("Drawn")

# Where there is only one party, it counts as a single hero, of this name.
WHOLE = ""
ONE_PARTY: Mix = ((WHOLE, 1),)

_KINDS, _KIND_ODDS = (1, 2, 3), (1, 2, 2)
# Life lost rises with the foes' load about as a logistic curve of this slope in its logarithm.
SLOPE = 4.0
_PROBES, _PROBE_TRIALS = 4, 100
_SPREAD = (0.02, 0.88)  # the life lost that mixes over the grades aim for
_USUAL_FOES_A_HERO, _USUAL_FOES = 2, 4  # a larger crowd is drawn the more rarely
_LOAD_SLACK = 1.15
_PATIENCE = 500  # attempts in vain, after which there is taken to be nothing left to find


def random_for(runner: Runner, purpose: str) -> Random:
    return Random(f"{runner.seed} {purpose}")


def other_dice(runner: Runner, purpose: str, trials: int) -> Runner:
    """Encounters of one run share their dice, so each step of a fit has its own, and the check too."""
    return replace(runner, trials=trials, seed=random_for(runner, purpose).getrandbits(62))


def encounters_of(arena: Arena, mixes: Iterable[Mix], parties: Iterable[Mix] = ()) -> list[Encounter]:
    """Each mix against its party, or with none against the arena's own."""
    return [
        arena.encounter(party=() if party == ONE_PARTY else party, foes=mix)
        for mix, party in zip_longest(mixes, parties, fillvalue=ONE_PARTY)
    ]


def play(arena: Arena, mixes: Iterable[Mix], runner: Runner, parties: Iterable[Mix] = ()) -> Results:
    return simulate(encounters_of(arena, mixes, parties), runner)


def rows_for(mixes: Sequence[Mix], parties: Sequence[Mix] = ()) -> pd.DataFrame:
    sides = {"party": list(parties) or [ONE_PARTY] * len(mixes), "mix": list(mixes)}
    return pd.DataFrame({name: pd.Series(side, dtype=object) for name, side in sides.items()})


def outcomes(arena: Arena, mixes: Sequence[Mix], runner: Runner, parties: Sequence[Mix] = ()) -> pd.DataFrame:
    """Each `party` and `mix`, with its `trials`, `life_lost` and whether it `stalls`."""
    results = play(arena, mixes, runner, parties)
    return rows_for(mixes, parties).assign(
        trials=results.trials,
        life_lost=results.estimate("life_lost").value,
        stalls=results.stalls,
    )


def heads(mix: Mix) -> int:
    return sum(count for _name, count in mix)


def total(mix: Mix, worth: Mapping[str, float]) -> float:
    return sum(worth[name] * count for name, count in mix)


def written(mix: Mix) -> str:
    """Ready to paste as a scenario's `foes`."""
    text = yaml.safe_dump(dict(mix), default_flow_style=True, allow_unicode=True, sort_keys=False, width=inf)
    return text.strip()


def is_held_out(mix: Mix, party: Mix = ONE_PARTY) -> bool:
    """A quarter of the fights are never drawn for a fit, and are left to check it. One party has too few
    mixes of one or two foes to spare any."""
    return (party != ONE_PARTY or heads(mix) > 2) and crc32(ascii((mix, party)).encode()) % 4 == 0


def load_for(life_lost: float, slope: float = SLOPE) -> float:
    """Roughly the load that costs that much life. A load of 1 costs half."""
    share = min(max(life_lost, 0.004), 0.996)
    return exp(log(share / (1 - share)) / slope)


def different(attempt: Callable[[], Drawn], count: int, wanted: Callable[[Drawn], bool]) -> list[Drawn]:
    """Up to that many different results of the attempt, which gives something empty where it fails."""
    refuse_too_many(count)
    found: dict[Drawn, None] = {}
    in_vain = 0
    while len(found) < count and in_vain < _PATIENCE:
        in_vain += 1
        if (drawn := attempt()) and drawn not in found and wanted(drawn):
            found[drawn], in_vain = None, 0
    return list(found)


@dataclass(frozen=True, eq=False)
class Mixer:
    """Draws mixes by their load: the sum of a rough weight for each foe."""

    arena: Arena  # without the foes whose fights stall
    weights: Mapping[str, float]
    probes: pd.DataFrame = field(default_factory=pd.DataFrame)  # the `outcomes` that gave the weights

    @classmethod
    def weigh(cls, arena: Arena, runner: Runner) -> "Mixer":
        """Plays each foe alone, then in a few groups that close in on half the party's life."""
        refuse_too_many(_PROBES * len(arena.foes))
        groups: list[Mix] = [((name, 1),) for name in sorted(arena.foes)]
        probes = outcomes(arena, groups, other_dice(runner, "alone", min(2 * _PROBE_TRIALS, runner.trials)))
        stalling = probes["mix"][probes["stalls"] & (probes["life_lost"] < arena.cuts[-1])]
        arena = arena.without({mix[0][0]: _("its fights stall") for mix in stalling})
        probes = probes.drop(stalling.index)
        for step in range(1, _PROBES):
            sizes = {name: round(1 / weight) for name, weight in _weights(probes).items()}
            groups = [((name, min(max(size, 1), 4**step, arena.most_foes)),) for name, size in sizes.items()]
            played = set(probes["mix"])
            if groups := [mix for mix in groups if mix not in played and arena.holds(mix)]:
                more = outcomes(
                    arena, groups, other_dice(runner, f"probe {step}", min(_PROBE_TRIALS, runner.trials))
                )
                probes = pd.concat([probes, more], ignore_index=True)
        return cls(arena, _weights(probes), probes)

    @cached_property
    def _rising(self) -> tuple[list[str], list[float]]:
        names = sorted(sorted(self.weights), key=self.weights.__getitem__)
        return names, [self.weights[name] for name in names]

    def lighter_than(self, load: float) -> int:
        return bisect_right(self._rising[1], load)

    def some_foes(self, random: Random, load: float, heroes: int, most_foes: int) -> Mix:
        """Kinds that are each within that load. Small numbers are the likeliest, as at the table."""
        (names, weights), light = self._rising, range(self.lighter_than(load))
        kinds = random.sample(light, min(random.choices(_KINDS, _KIND_ODDS)[0], len(light)))
        most = {names[kind]: min(int(load / weights[kind]), most_foes) for kind in kinds}
        mix = tuple((name, int((most[name] + 1) ** random.random())) for name in sorted(most))
        usual = max(_USUAL_FOES_A_HERO * heroes, _USUAL_FOES)
        # There are far more crowds to draw than small groups, and game masters field far fewer.
        return mix if heads(mix) <= min(most_foes, usual / (1 - random.random())) else ()

    def draw(
        self, random: Random, count: int, load: Callable[[], float], wanted: Callable[[Mix], bool] = bool
    ) -> list[Mix]:
        """Different mixes, each near a `load()`. Fewer than `count` where the foes allow no more."""

        def attempt() -> Mix:
            aim = load()
            mix = self.some_foes(random, aim * _LOAD_SLACK, self.arena.heroes, self.arena.most_foes)
            return mix if aim / _LOAD_SLACK <= total(mix, self.weights) <= aim * _LOAD_SLACK else ()

        return different(attempt, count, lambda mix: wanted(mix) and self.arena.holds(mix))

    def over_the_grades(self, random: Random, count: int, wanted: Callable[[Mix], bool] = bool) -> list[Mix]:
        """Spread about evenly in life lost, from next to none to nearly all."""
        return self.draw(random, count, lambda: load_for(random.uniform(*_SPREAD)), wanted)


def _weights(probes: pd.DataFrame) -> dict[str, float]:
    """From each foe's group that came nearest to half the party's life; the largest among equals."""
    groups = zip(probes["mix"], probes["life_lost"], strict=True)
    farthest_first = sorted(groups, key=lambda group: (-abs(group[1] - 0.5), heads(group[0])))
    return {mix[0][0]: load_for(life_lost) / heads(mix) for mix, life_lost in farthest_first}
