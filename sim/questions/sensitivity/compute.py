"""Which stats, rulings and tactics move a figure most, from paired fights."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, TACTIC
from sim.measuring.intervals import z_score
from sim.measuring.results import Results, frame_of
from sim.measuring.sameness import why_the_same
from sim.measuring.variants import Tweak, Variant, setting_change, setting_tweaks, stat_tweaks, variants_of
from sim.measuring.verdicts import side
from sim.output.cautions import why_idle
from sim.running.runner import Runner
from sim.scenario import Change, Encounter, Target, refuse_too_many

_COLUMNS = ("file", "encounter", "system", "change", "metric", "difference", "low", "high", "real")


class _Try(NamedTuple):
    baseline: Encounter
    variant: Variant
    tactic: str | None = None  # one that the baseline was given, for the change to act

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.variant.name, self.tactic)))


def _keeping_attacks(encounter: Encounter) -> Encounter:
    targets = (Target("creature", ("trade_attacks",), "v1", each.name) for each in encounter.members)
    return encounter.changed([Change.made_up(target, False) for target in targets])


def _leaders_first(encounter: Encounter) -> Encounter:
    return encounter.changed([setting_change("v2", "leaders_first", True)])


# Settings that the usual tactics may keep from acting: whoever trades his attacks away has only one, and a
# hero who kills the extras first never turns his back on them.
_NEEDS = {
    "v1.same_source_penalty": ("v1.trade_attacks=false", _keeping_attacks),
    "v2.opportunity": ("v2.leaders_first=true", _leaders_first),
}


def _tweaks(encounter: Encounter) -> list[Tweak]:
    return [*stat_tweaks(encounter), *setting_tweaks(encounter, (RULING, OPTION, TACTIC, HOUSE_RULE))]


def _tries(encounter: Encounter) -> Iterator[_Try]:
    for tweak in _tweaks(encounter):
        for variant in variants_of(encounter, [tweak]):
            yield _Try(encounter, variant)
            if variant.path in _NEEDS:
                tactic, under = _NEEDS[variant.path]
                if not why_the_same(encounter, baseline := under(encounter)):
                    others = variants_of(baseline, [tweak])
                    yield from (
                        _Try(baseline, each, tactic)
                        for each in others
                        if not why_the_same(baseline, each.encounter)
                    )


def sensitivity(encounters: Sequence[Encounter], metric: str, runner: Runner) -> tuple[pd.DataFrame, Results]:
    refuse_too_many(sum(1 + len(_tweaks(each)) for each in encounters))
    tries = [each for encounter in encounters for each in _tries(encounter)]
    reasons = [why_idle([(each.baseline, each.variant.encounter)]) or None for each in tries]
    # What the rules prove idle is not played: the baseline stands for it.
    families = [
        [each.baseline, each.baseline if reason else each.variant.encounter]
        for each, reason in zip(tries, reasons, strict=True)
    ]
    results = Results(families, runner).play(runner.trials)
    changed = results.first_rows + 1
    gap, strict = (results.difference(metric, z_score(count)).at(changed) for count in (1, len(tries)))
    rows = [
        {"file": each.baseline.file, "encounter": each.baseline.name, "system": each.baseline.system}
        | {"change": each.name, "metric": metric, "kind": each.variant.kind, "path": each.variant.path}
        | {"value": None if each.variant.value is None else str(each.variant.value).lower()}
        | {"unread": reason}
        for each, reason in zip(tries, reasons, strict=True)
    ]
    frame = frame_of(rows, _COLUMNS).assign(
        difference=gap.value,
        low=gap.low,
        high=gap.high,
        real=side(strict.low, strict.high) != 0,
        baseline=results.estimate(metric).value[results.first_rows],
        trials=runner.trials,
        seed=runner.seed,
    )
    frame = frame.sort_values("unread", key=pd.Series.notna, kind="stable")
    return frame.sort_values(
        "difference", key=abs, ascending=False, kind="stable", ignore_index=True
    ), results
