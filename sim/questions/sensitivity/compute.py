"""Which stats and rulings move a figure most, from paired fights."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sim.fields.blocks import OPTION, RULING
from sim.measuring.intervals import z_score
from sim.measuring.results import Results, column, identities
from sim.measuring.variants import Tweak, refuse_too_many, setting_tweaks, stat_tweaks, variants_of
from sim.measuring.verdicts import side
from sim.running.runner import Runner
from sim.scenario import Encounter


def _tweaks(encounter: Encounter) -> list[Tweak]:
    return [*stat_tweaks(encounter), *setting_tweaks(encounter, (RULING, OPTION))]


def sensitivity(encounters: Sequence[Encounter], metric: str, runner: Runner) -> pd.DataFrame:
    refuse_too_many(sum(1 + len(_tweaks(each)) for each in encounters))
    tried = [list(variants_of(each, _tweaks(each))) for each in encounters]
    families = [
        [each, *(variant.encounter for variant in some)] for each, some in zip(encounters, tried, strict=True)
    ]
    results = Results(families, runner).play(runner.trials)
    variants = [variant for some in tried for variant in some]
    rows = np.setdiff1d(np.arange(len(results.encounters)), results.first_rows)
    difference, low, high = results.difference(metric).at(rows)
    strict = results.difference(metric, z_score(len(rows))).at(rows)
    frame = identities([variant.encounter for variant in variants])[["file", "encounter", "system"]].assign(
        change=[variant.name for variant in variants],
        metric=metric,
        difference=difference,
        low=low,
        high=high,
        real=side(strict.low, strict.high) != 0,
        kind=[variant.kind for variant in variants],
        path=[variant.path for variant in variants],
        value=column([None if variant.value is None else str(variant.value).lower() for variant in variants]),
        baseline=results.estimate(metric).value[results.first_rows].repeat([len(some) for some in tried]),
        trials=runner.trials,
        seed=runner.seed,
    )
    return frame.sort_values("difference", key=abs, ascending=False, kind="stable", ignore_index=True)
