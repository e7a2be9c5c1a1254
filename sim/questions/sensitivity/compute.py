"""Which stats, rulings and tactics move a figure most, from paired fights."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from sim.engine.fight import Setup
from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, TACTIC
from sim.lanes.arrays import Array
from sim.measuring.doubling import FIRST_LOOK, doubling, settle
from sim.measuring.intervals import z_score
from sim.measuring.results import Results, frame_of
from sim.measuring.variants import Tweak, refuse_too_many, setting_tweaks, stat_tweaks, variants_of
from sim.measuring.verdicts import side
from sim.questions.shared.cautions import why_idle
from sim.running.runner import Runner
from sim.scenario import Encounter

# An effect that is surely smaller is not worth more trials.
_NEGLIGIBLE = 0.01
_COLUMNS = ("file", "encounter", "system", "change", "metric", "difference", "low", "high", "real")


def _tweaks(encounter: Encounter) -> list[Tweak]:
    return [*stat_tweaks(encounter), *setting_tweaks(encounter, (RULING, OPTION, TACTIC, HOUSE_RULE))]


def sensitivity(
    encounters: Sequence[Encounter],
    metric: str,
    runner: Runner,
    *,
    frugal: bool = False,
    played: Results | None = None,
) -> pd.DataFrame:
    """`frugal` spends no trial on a change that the rules prove idle, nor on one already found real or
    negligible. A change that has been `played` against the same encounter is not played again."""
    refuse_too_many(sum(1 + len(_tweaks(each)) for each in encounters))
    tried = [(each, variant) for each in encounters for variant in variants_of(each, _tweaks(each))]
    looks = doubling(FIRST_LOOK if frugal else runner.trials, runner.trials)
    z, strict = z_score(len(looks)), z_score(len(looks) * len(tried))

    def undecided(results: Results) -> Array:
        _gap, low, high = results.difference(metric, strict)
        return np.asarray((side(low, high) == 0) & (np.maximum(-low, high) > _NEGLIGIBLE))

    effects = _effects(played, metric, z, strict) if played else {}
    families, keys = {each: [each] for each in encounters}, []
    unread = [why_idle([(each, variant.encounter)]) or None for each, variant in tried]
    for (each, variant), reason in zip(tried, unread, strict=True):
        changed = replace(variant.encounter, setup=each.setup) if frugal and reason else variant.encounter
        keys.append((each.setup, changed.setup))
        families[each] += [changed] * (keys[-1] not in effects)
    effects |= _effects(settle(Results(list(families.values()), runner), looks, undecided), metric, z, strict)
    rows = [
        {"file": each.file, "encounter": each.name, "system": each.system, "change": variant.name}
        | {"metric": metric, "kind": variant.kind, "path": variant.path}
        | {"value": None if variant.value is None else str(variant.value).lower()}
        | effects[key]
        | {"seed": runner.seed, "unread": reason}
        for (each, variant), key, reason in zip(tried, keys, unread, strict=True)
    ]
    frame = frame_of(sorted(rows, key=lambda row: bool(row["unread"])), _COLUMNS)
    return frame.sort_values("difference", key=abs, ascending=False, kind="stable", ignore_index=True)


def _effects(results: Results, metric: str, z: float, strict: float) -> dict[tuple[Setup, Setup], Any]:
    """The figures of each row against each of its baselines, by the baseline's setup and its own."""
    setups, values = [each.setup for each in results.encounters], results.estimate(metric).value
    effects: dict[tuple[Setup, Setup], Any] = {}
    for baseline in range(results.baselines):
        against, gap = results.baseline_rows(baseline), results.difference(metric, z, baseline=baseline)
        real = side(*results.difference(metric, strict, baseline=baseline)[1:]) != 0
        figures = pd.DataFrame(dict(zip(("difference", "low", "high"), gap, strict=True)))
        rows = figures.assign(real=real, baseline=values[against], trials=results.trials).to_dict("records")
        effects |= {
            (setups[first], setup): row for first, setup, row in zip(against, setups, rows, strict=True)
        }
    return effects
