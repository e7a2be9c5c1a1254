"""One party's points in each system, beside the plain sum of DdM and the limits under other tactics."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.arena import fit
from sim.arena.arena import Arena
from sim.arena.grading import Accuracy
from sim.arena.mixes import Mixer, other_dice, outcomes, random_for, total
from sim.arena.pricing import Pricing, fit_trials
from sim.arena.scale import grade_of
from sim.questions.budget.suggestions import suggest
from sim.running.runner import Runner
from sim.scenario import GRADES
from sim.systems.v2.fighters import DICE_PER_DDM
from sim.systems.v2.schema import Boss

GANGING_UP = {"foes_pick": "weakest", "foes_focus": True}
_MIXES_GANGING_UP, _FEWEST_FOR_A_CURVE, _PAST_HARD = 120, 3, 1.2


class SumOfDdm(NamedTuple):
    limits: dict[str, float]  # the best that the fit's fights allow
    accuracy: Accuracy  # on the same fresh encounters


class Budget(NamedTuple):
    pricing: Pricing
    ddms: Mapping[str, float]
    sum_of_ddm: SumOfDdm | None  # where every foe has one
    ganged_up: dict[str, int] | None  # the limits if the foes gang up, unless they already do
    suggested: pd.DataFrame | None


def ddms_of(v2: Arena) -> dict[str, float]:
    """A boss that gives only its dice has a third as much."""
    ddms = {
        name: block.ddm or block.pool / DICE_PER_DDM if isinstance(block, Boss) else getattr(block, "ddm", 0)
        for name, block in v2.blocks.items()
    }
    return {name: ddm for name, ddm in ddms.items() if ddm}


def budget_of(pricing: Pricing, ddms: Mapping[str, float], grade: str | None, runner: Runner) -> Budget:
    suggested = suggest(pricing, grade, runner) if grade else None
    return Budget(pricing, ddms, _sum_of_ddm(pricing, ddms), _ganged_up(pricing, runner), suggested)


def _sum_of_ddm(pricing: Pricing, ddms: Mapping[str, float]) -> SumOfDdm | None:
    fitted, check = pricing.fitted, pricing.check
    if not pricing.arena.foes.keys() <= ddms.keys():
        return None
    totals = np.array([total(mix, ddms) for mix in fitted["mix"]])
    limits = fit.best_limits(totals, fitted["life_lost"].to_numpy(), pricing.arena.cuts)
    promised = [grade_of(total(mix, ddms), limits) for mix in check["mix"]]
    return SumOfDdm(limits, Accuracy.of_promises(check.assign(promised=promised)))


def _ganged_up(pricing: Pricing, runner: Runner) -> dict[str, int] | None:
    """Each limit moves as the curve through some mixes does, played with the same dice. They run from
    a lone foe up, since ganging up can make the mildest deadly."""
    arena, scale, random = pricing.arena, pricing.scale, random_for(runner, "gang")
    limits = scale.limits()
    if all(getattr(arena.settings, key) == value for key, value in GANGING_UP.items()):
        return None
    top = _PAST_HARD * max(limits.values())
    mixes = Mixer(arena, scale.points).draw(random, _MIXES_GANGING_UP, lambda: random.uniform(1, top))
    if len(mixes) < _FEWEST_FOR_A_CURVE:
        return None
    totals = np.array([scale.total(mix) for mix in mixes])
    cuts = tuple(arena.cuts[GRADES.index(grade)] for grade in limits)
    dice = other_dice(
        runner, "gang", min(fit_trials(runner) * _MIXES_GANGING_UP // len(mixes), runner.trials)
    )
    usual, ganging = (
        fit.totals_at_cuts(totals, outcomes(each, mixes, dice)["life_lost"].to_numpy(), cuts)
        for each in (arena, arena.under(**GANGING_UP))
    )
    moved = np.maximum.accumulate(np.rint(ganging / usual * list(limits.values())))
    return dict(zip(limits, map(int, moved), strict=True))
