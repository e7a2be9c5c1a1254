"""V2's table by DdM: how many plain extras, and which demi-boss or boss, each grade allows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.arena.arena import Arena, Mix
from sim.arena.mixes import encounters_of, other_dice
from sim.arena.parties import Level
from sim.arena.pricing import Pricing
from sim.lanes.arrays import Array
from sim.language import _
from sim.measuring.doubling import settle
from sim.measuring.results import Results
from sim.measuring.variants import evenly
from sim.running.runner import Runner
from sim.scenario import OPPONENT

EXTRAS, DEMI_BOSSES = range(1, 7), range(1, 9)  # their DdM
_MOST_BOSSES = 8
_LOOKS = (30, 200)


class Ladder(NamedTuple):
    """Ever harder fights for one party."""

    level: Level
    size: int
    kind: str
    ddm: int | None  # of extras, which climb by number; a demi-boss climbs by DdM, and bosses by points
    rungs: Sequence[Mix]
    allowed: Sequence[int] = ()  # for each grade: how many rungs stay within it


def with_plain_foes(arena: Arena) -> tuple[Arena, dict[tuple[str, int], str]]:
    """It knows a foe of each kind and DdM, with nothing else to it. They are named too."""
    names = {("extra", ddm): _("extra of DdM {ddm}", ddm=ddm) for ddm in EXTRAS}
    names |= {("demi_boss", ddm): _("demi-boss of DdM {ddm}", ddm=ddm) for ddm in DEMI_BOSSES}
    blocks = {name: {"kind": kind, "ddm": ddm} for (kind, ddm), name in names.items()}
    return arena.with_blocks(blocks, dict.fromkeys(blocks, OPPONENT)), names


def ladders_of(pricing: Pricing, parties: Mapping[tuple[Level, int], Mix], runner: Runner) -> list[Ladder]:
    """A rung in doubt gets more trials, and if it is still in doubt it counts as past the grade."""
    arena, plain = with_plain_foes(pricing.arena)
    bosses = [name for name in arena.foes if arena.blocks[name].kind == "boss"]
    bosses = evenly(sorted(sorted(bosses), key=pricing.scale.points.__getitem__), _MOST_BOSSES)
    ladders = []
    for (level, size), party in parties.items():
        counts = range(1, pricing.parties.most_foes(arena, party) + 1)
        climbs: dict[tuple[str, int | None], list[Mix]] = {
            ("extra", ddm): [((plain["extra", ddm], count),) for count in counts] for ddm in EXTRAS
        }
        climbs["demi_boss", None] = [((plain["demi_boss", ddm], 1),) for ddm in DEMI_BOSSES]
        climbs["boss", None] = [((name, 1),) for name in bosses]
        for (kind, own), rungs in climbs.items():
            if held := [mix for mix in rungs if arena.holds(mix, party)]:
                ladders.append(Ladder(level, size, kind, own, held))
    owner = np.repeat(np.arange(len(ladders)), [len(each.rungs) for each in ladders])
    mixes, sides = zip(*((mix, parties[each[:2]]) for each in ladders for mix in each.rungs), strict=True)

    def within(results: Results, lost: Array) -> Array:
        """(rung, cut): whether it and all those below it are."""
        ends = ~results.stalls
        return np.asarray(pd.DataFrame((lost[:, None] < arena.cuts) & ends[:, None]).groupby(owner).cummin())

    def in_doubt(results: Results) -> Array:
        _value, low, high = results.estimate("life_lost")
        return np.asarray((within(results, low) & (high[:, None] >= arena.cuts)).any(axis=1))

    results = Results(
        [[each] for each in encounters_of(arena, mixes, sides)], other_dice(runner, "ddm", runner.trials)
    )
    settle(results, [*(look for look in _LOOKS if look < runner.trials), runner.trials], in_doubt)
    allowed = pd.DataFrame(within(results, results.estimate("life_lost").high)).groupby(owner).sum()
    return [
        each._replace(allowed=row) for each, row in zip(ladders, allowed.to_numpy().tolist(), strict=True)
    ]
