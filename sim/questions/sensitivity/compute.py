"""Which stats, rulings and tactics move a figure most, from paired fights."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim.engine.fight import Setup
from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, TACTIC
from sim.lanes.arrays import Array
from sim.measuring.doubling import FIRST_LOOK, doubling, settle
from sim.measuring.intervals import z_score
from sim.measuring.results import Results, frame_of
from sim.measuring.variants import Tweak, Variant, refuse_too_many, setting_tweaks, stat_tweaks, variants_of
from sim.measuring.verdicts import in_doubt, side
from sim.output.cautions import grouped, why_idle
from sim.running.runner import Runner
from sim.scenario import Encounter

# Each tactic or house rule needs batches of its own, which cost more than all the stats together.
FRUGAL_TRIES = 4
_COLUMNS = ("file", "encounter", "system", "change", "metric", "difference", "low", "high", "real")


class _Try(NamedTuple):
    encounter: Encounter
    variant: Variant
    unread: str | None  # why it can alter nothing


def _tweaks(encounter: Encounter) -> list[Tweak]:
    return [*stat_tweaks(encounter), *setting_tweaks(encounter, (RULING, OPTION, TACTIC, HOUSE_RULE))]


def _with_few_tactics(tried: list[_Try], metric: str, played: Results | None) -> list[_Try]:
    """Each where it is in play and, if that is known, where the figure has most room to move."""
    known = dict(zip(played.encounters, played.estimate(metric).value, strict=True)) if played else {}
    costly = [each for each in tried if each.variant.kind in (TACTIC, HOUSE_RULE) and not each.unread]
    costly.sort(key=lambda each: abs(known.get(each.encounter, 0) - 0.5))
    by_change = grouped(costly, lambda each: each.variant.name)
    left_out = {each.variant.encounter for some in by_change for each in some[FRUGAL_TRIES:]}
    return [each for each in tried if each.variant.encounter not in left_out]


def sensitivity(encounters: Sequence[Encounter], metric: str, runner: Runner) -> pd.DataFrame:
    return sensitivities(encounters, [metric], runner)[0]


def sensitivities(
    encounters: Sequence[Encounter],
    metrics: Sequence[str],
    runner: Runner,
    *,
    frugal: bool = False,
    played: Results | None = None,
) -> list[pd.DataFrame]:
    """A frame for each metric, from the same fights.

    `frugal` spends no trial on a change that the rules prove idle, nor on one already found real or
    negligible, and tries a tactic or house rule on a few encounters only. A change that has been `played`
    against the same encounter is not played again."""
    refuse_too_many(sum(1 + len(_tweaks(each)) for each in encounters))
    tried = [
        _Try(each, variant, why_idle([(each, variant.encounter)]) or None)
        for each in encounters
        for variant in variants_of(each, _tweaks(each))
    ]
    tried = _with_few_tactics(tried, metrics[-1], played) if frugal else tried
    looks = doubling(FIRST_LOOK if frugal else runner.trials, runner.trials)
    z, strict = z_score(len(looks)), z_score(len(looks) * len(tried))

    def undecided(results: Results) -> Array:
        gaps = (results.difference(metric, strict) for metric in metrics)
        vague = [in_doubt(gap) for gap in gaps]
        return np.asarray(np.all(vague, axis=0))

    known = [_effects(played, metric, z, strict) if played else {} for metric in metrics]
    families, keys = {each: [each] for each in encounters}, []
    for each, variant, reason in tried:
        changed = replace(variant.encounter, setup=each.setup) if frugal and reason else variant.encounter
        keys.append((each.setup, changed.setup))
        families[each] += [changed] * (keys[-1] not in known[0])
    results = settle(Results(list(families.values()), runner), looks, undecided)

    def frame(metric: str, effects: dict[tuple[Setup, Setup], Any]) -> pd.DataFrame:
        rows = [
            {"file": each.file, "encounter": each.name, "system": each.system, "change": variant.name}
            | {"metric": metric, "kind": variant.kind, "path": variant.path}
            | {"value": None if variant.value is None else str(variant.value).lower()}
            | effects[key]
            | {"seed": runner.seed, "unread": reason}
            for (each, variant, reason), key in zip(tried, keys, strict=True)
        ]
        table = frame_of(sorted(rows, key=lambda row: bool(row["unread"])), _COLUMNS)
        return table.sort_values("difference", key=abs, ascending=False, kind="stable", ignore_index=True)

    return [
        frame(metric, effects | _effects(results, metric, z, strict))
        for metric, effects in zip(metrics, known, strict=True)
    ]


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
