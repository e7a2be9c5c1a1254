"""Which ruling, tactic or edge would make the simulation fit a log."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pandas as pd

from sim.errors import ScenarioError
from sim.fields.blocks import OPTION, RULING, TACTIC
from sim.lanes.arrays import Array
from sim.language import _, later
from sim.measuring.results import frame_of, simulate
from sim.measuring.sameness import why_the_same
from sim.measuring.variants import setting_tweaks, variants_of
from sim.output import path_words
from sim.questions.playtests.compute import METRICS, by_encounter
from sim.questions.playtests.log import Played
from sim.running.runner import Runner
from sim.scenario import Encounter, with_changes

AS_WRITTEN = "none"
_TRIALS = 1_000
# Each edge's path, the amounts that are tried, and its words.
_EDGES = {
    "every_hero.v1.combat-": ((1, 2, 3, 4, 6), later("every hero's Combat lower by {amount}")),
    "every_hero.v1.combat+": ((1, 2, 3, 4, 6), later("every hero's Combat higher by {amount}")),
    "every_foe.v1.combat-": ((1, 2, 3, 4, 6), later("every foe's Combat lower by {amount}")),
    "every_foe.v1.combat+": ((1, 2, 3, 4, 6), later("every foe's Combat higher by {amount}")),
    "v2.bonus_dice-": ((1, 2, 3, 4), later("every hero's pools smaller by {amount}")),
    "v2.bonus_dice+": ((1, 2, 3, 4), later("every hero's pools larger by {amount}")),
    "every_foe.v2.ddm-": ((1,), later("every foe's DdM lower by {amount}")),
    "every_foe.v2.ddm+": ((1, 2), later("every foe's DdM higher by {amount}")),
}
_MEASURED_AS = {"rounds": "rounds_mean", "down": "down_rate"}
# However sure the simulation is of a figure, one odd fight must not rule a change out.
_LEAST_SPREAD = np.array([0.2, 0.5, 0.3, 0.05])


def meaning(change: str) -> str:
    path, _equals, amount = change.rpartition("=")
    if path in _EDGES:
        return _(_EDGES[path][1], amount=amount)
    return _("the game as it is written") if change == AS_WRITTEN else path_words.meaning(change)


def _changed(encounter: Encounter) -> Iterator[tuple[str, Encounter]]:
    for each in variants_of(encounter, setting_tweaks(encounter, (RULING, OPTION, TACTIC))):
        yield each.name, each.encounter
    for path, (amounts, _words) in _EDGES.items():
        for amount in amounts:
            with suppress(ScenarioError):  # it is for the other system, or takes a pool past its limit
                yield f"{path}={amount}", with_changes([encounter], {path: amount})[0]


def explanations(played: Played, systems: Sequence[str], runner: Runner) -> pd.DataFrame:
    """`fit` is how likely each change makes the log, where the best in its system is 1."""
    logs, rows = by_encounter(played), []
    for system in systems:
        own = {each: logged for each, logged in logs.items() if each.system == system}
        scores = _scores(own, replace(runner, trials=min(runner.trials, _TRIALS)))
        best = max(scores.values())
        for change in sorted(scores, key=lambda change: -scores[change]):
            rows.append({"system": system, "change": change, "fit": float(np.exp(scores[change] - best))})
    return frame_of(rows, ("system", "change", "fit"))


def _scores(logs: Mapping[Encounter, Array], runner: Runner) -> dict[str, float]:
    """Log likelihoods, from the sum of each figure over an encounter's fights, taken to be normal. The
    figures tell much the same story, so they count as their mean."""
    variants = {
        each: {name: other for name, other in _changed(each) if not why_the_same(each, other)}
        for each in logs
    }
    names = [AS_WRITTEN, *dict.fromkeys(name for own in variants.values() for name in own)]
    results = simulate([variants[each].get(name, each) for each in logs for name in names], runner)
    moments = np.array([results.moments(_MEASURED_AS.get(metric, metric)) for metric in METRICS])
    means, variances = moments.transpose(1, 2, 0).reshape(2, len(logs), len(names), len(METRICS))
    scores = np.zeros(len(names))
    for (encounter, logged), mean, variance in zip(logs.items(), means, variances, strict=True):
        heads = np.where(np.array(METRICS) == "down", encounter.setup.counted, 1)
        spread = np.maximum(np.sqrt(variance) * heads, _LEAST_SPREAD)
        noted = (~np.isnan(logged)).sum(axis=0)
        misses = (np.nansum(logged, axis=0) - noted * mean * heads) / (spread * np.sqrt(np.maximum(noted, 1)))
        scores -= (misses**2 / 2 + np.log(spread))[:, noted > 0].mean(axis=1)
    return dict(zip(names, scores.tolist(), strict=True))
