"""One system's threat points: fitted on generated mixes, then checked on fresh ones."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.arena.arena import Arena, Mix
from sim.arena.grading import Accuracy, grade_gaps, graded, telling
from sim.arena.mixes import Mixer, is_held_out, other_dice, outcomes, random_for, total
from sim.questions.budget import fit
from sim.questions.budget.scale import Budget, Scale, grade_of, with_promises
from sim.running.runner import Runner
from sim.systems.v2.fighters import DICE_PER_DDM
from sim.systems.v2.schema import Boss

GANGING_UP = {"foes_pick": "weakest", "foes_focus": True}
_FEWEST_FOR_A_CURVE, _PAST_HARD = 3, 1.2
_REPLAY_WITHIN, _REPLAY_TIMES = 0.05, 4


class Effort(NamedTuple):
    """How many mixes to play."""

    to_fit: int
    to_fit_a_foe: int
    to_check: int
    ganging_up: int


FULL, QUICK = Effort(600, 24, 220, 120), Effort(120, 6, 70, 40)


def ddm_of(block: object) -> float | None:
    """Of a V2 block. A boss that gives only its dice has a third as much."""
    return block.ddm or block.pool / DICE_PER_DDM if isinstance(block, Boss) else getattr(block, "ddm", None)


def make_budget(mixer: Mixer, ddms: dict[str, float], runner: Runner, effort: Effort = FULL) -> Budget:
    arena = mixer.arena
    mixer, fitted = _play_for_fit(mixer, runner, effort)
    alone = {
        mix[0][0]: lost for mix, lost in zip(fitted["mix"], fitted["life_lost"], strict=True) if _is_lone(mix)
    }
    deadly = {name for name, lost in alone.items() if lost >= arena.cuts[-1]}
    scale = fit.fit_scale(_sample(arena, fitted), mixer.weights, deadly, arena.most_foes)
    used = set(fitted["mix"])

    def is_fresh(mix: Mix) -> bool:
        # Mixes that the fit merely missed would be mostly large ones, and no fair sample.
        return is_held_out(mix) and mix not in used and deadly.isdisjoint(dict(mix))

    fresh = mixer.over_the_grades(random_for(runner, "check"), effort.to_check, is_fresh)
    check = with_promises(telling(graded(arena, fresh, runner)), scale)
    by_points = replace(mixer, weights=scale.points)
    return Budget(
        arena,
        scale,
        alone,
        deadly,
        fitted,
        check,
        _sum_of_ddm(ddms, fitted, check, arena),
        _ganged_up(by_points, scale, effort.ganging_up, runner),
        by_points,
    )


def _is_lone(mix: Mix) -> bool:
    return len(mix) == mix[0][1] == 1


def _fit_trials(runner: Runner) -> int:
    """Many mixes played a little tell a fit more than few played a lot."""
    return max(runner.trials // 10, min(runner.trials // 4, 100), 1)


def _sample(arena: Arena, played: pd.DataFrame) -> fit.Sample:
    """A stalemate has no grade to fit, unless it was deadly all the same."""
    usable = ~played["stalls"] | (played["life_lost"] >= arena.cuts[-1]) | played["mix"].map(_is_lone)
    return fit.Sample(played[usable], arena.foes, arena.cuts)


def _play_for_fit(mixer: Mixer, runner: Runner, effort: Effort) -> tuple[Mixer, pd.DataFrame]:
    """Each round draws with the weights of the one before, and so lands nearer the grades."""
    arena, played, trials = mixer.arena, mixer.probes, _fit_trials(runner)
    count = effort.to_fit + effort.to_fit_a_foe * mixer.mixable
    for step, share in enumerate((1 / 3, 2 / 3)):
        wanted = partial(_may_be_fitted, set(played["mix"]))
        if mixes := mixer.over_the_grades(random_for(runner, f"fit {step}"), round(share * count), wanted):
            played = pd.concat([played, outcomes(arena, mixes, other_dice(runner, f"fit {step}", trials))])
        weights, slope = fit.fit_curve(_sample(arena, played), mixer.weights)
        mixer = replace(mixer, weights=weights, slope=slope)
    # Groups of one kind weigh most in the fit, so those that lie near a cut are played again.
    near_a_cut = np.abs(played["life_lost"].to_numpy()[:, None] - arena.cuts).min(axis=1) < _REPLAY_WITHIN
    if again := [mix for mix in played["mix"][near_a_cut] if len(mix) == 1]:
        played = pd.concat(
            [played, outcomes(arena, again, other_dice(runner, "again", _REPLAY_TIMES * trials))]
        )
    pooled = played.assign(life_lost=played["life_lost"] * played["trials"]).groupby("mix", sort=False).sum()
    return mixer, pooled.assign(
        life_lost=pooled["life_lost"] / pooled["trials"], stalls=pooled["stalls"] > 0
    ).reset_index()


def _may_be_fitted(played: set[Mix], mix: Mix) -> bool:
    return mix not in played and not is_held_out(mix)


def _sum_of_ddm(
    ddms: dict[str, float], fitted: pd.DataFrame, check: pd.DataFrame, arena: Arena
) -> Accuracy | None:
    """Its limits are the best that the same fit allows."""
    if not arena.foes.keys() <= ddms.keys():
        return None
    totals = np.array([total(mix, ddms) for mix in fitted["mix"]])
    limits = fit.best_limits(totals, fitted["life_lost"].to_numpy(), arena.cuts)
    promised = pd.Series([grade_of(total(mix, ddms), limits) for mix in check["mix"]], dtype=object)
    return Accuracy.of(grade_gaps(promised, check["grade"]))


def _ganged_up(mixer: Mixer, scale: Scale, count: int, runner: Runner) -> dict[str, int] | None:
    """Each limit moves as the curve through some mixes does, played with the same dice. They run from
    a lone foe up, since ganging up can make the mildest deadly. `mixer` draws by points."""
    arena, random = mixer.arena, random_for(runner, "gang")
    if all(getattr(arena.sample.settings, key) == value for key, value in GANGING_UP.items()):
        return None
    mixes = mixer.draw(random, count, partial(random.uniform, 1, _PAST_HARD * scale.limits["hard"]))
    totals = np.array([scale.total(mix) for mix in mixes])
    if len(mixes) < _FEWEST_FOR_A_CURVE or totals.max() <= scale.limits["easy"]:
        return None
    dice = other_dice(runner, "gang", _fit_trials(runner) * count // len(mixes))
    usual, ganging = (
        fit.totals_at_cuts(totals, outcomes(each, mixes, dice)["life_lost"].to_numpy(), arena.cuts)
        for each in (arena, arena.under(**GANGING_UP))
    )
    moved = np.maximum.accumulate(np.rint(ganging / usual * list(scale.limits.values())))
    return dict(zip(scale.limits, map(int, moved), strict=True))
