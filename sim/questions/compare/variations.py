"""V1 against V2 again, under each other ruling and tactic."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.fields.blocks import RULING, TACTIC, settings_of
from sim.grouping import grouped
from sim.lanes.arrays import Array
from sim.language import _
from sim.measuring.comparison import Comparison, Pair, pair_identities
from sim.measuring.doubling import FIRST_LOOK, doubling, settle
from sim.measuring.intervals import Estimate, z_score
from sim.measuring.results import Results
from sim.measuring.sameness import why_the_same
from sim.measuring.variants import evenly, setting_change
from sim.measuring.verdicts import in_doubt, side
from sim.output import path_words
from sim.questions.compare.verdict import DEADLIER_BY, GAP, mean_gap, system_names
from sim.scenario import Change, Encounter, Target, refuse_too_many
from sim.systems.registry import SYSTEMS

# A sweep is tried at this many of its points, evenly spaced.
POINTS_TRIED = 4
_AT_THE_BACK = "position=back"


class Variations(NamedTuple):
    frame: pd.DataFrame  # a row for each pair and change
    gaps: dict[str, Estimate]  # the gap as written, under each change
    encounters: int  # how many were tried


def meaning(change: str) -> str:
    """A ruling's name starts with its system. A tactic's does not: it changes each system that has it."""
    if change == _AT_THE_BACK:
        return _("the party's shooters at the back")
    name = change.partition("=")[0]
    owners = [system for system, each in SYSTEMS.items() if name in each.settings.model_fields]
    return path_words.meaning(".".join([*owners[:1], change]))


def _settings() -> dict[str, tuple[str, str, object, list[str]]]:
    """By the change's name: its kind, the setting, the value, and the systems that it reaches."""
    changes: dict[str, tuple[str, str, object, list[str]]] = {}
    for system in SYSTEMS:
        for each in settings_of(SYSTEMS[system].settings):
            for value in each.values if each.kind in (RULING, TACTIC) else ():
                name = f"{system}." * (each.kind == RULING) + f"{each.name}={str(value).lower()}"
                changes.setdefault(name, (each.kind, each.name, value, []))[3].append(system)
    return changes


def _at_the_back(encounter: Encounter, names: list[str]) -> Encounter:
    """Those of them who have a position, and are not among the foes too."""
    able = {each.name for each in encounter.party if hasattr(each.creature, "position")}
    able -= {each.name for each in encounter.foes}
    targets = (Target("creature", ("position",), encounter.system, name) for name in names if name in able)
    return encounter.changed([Change.made_up(target, "back") for target in targets])


def _variants(pair: Pair) -> Iterator[tuple[str, str, list[Encounter]]]:
    for name, (kind, setting, value, systems) in _settings().items():
        changes = [setting_change(system, setting, value) for system in systems]
        if any(each.system in systems and getattr(each.settings, setting) != value for each in pair):
            yield kind, name, [each.changed(changes) for each in pair]
    party = pair.a.party
    shooters = [each.name for each in party if each.creature.ranged and each.creature.position != "back"]
    if 0 < len(shooters) < len(party):
        yield TACTIC, _AT_THE_BACK, [_at_the_back(each, shooters) for each in pair]


def _sample(pairs: Sequence[Pair], most: int | None) -> list[list[int]]:
    """Taken in order of name, so that the order of the files does not count."""
    written = grouped(range(len(pairs)), lambda number: pairs[number].a.template)
    written.sort(key=lambda numbers: (pairs[numbers[0]].a.name, pairs[numbers[0]].a.file))
    return [evenly(numbers, POINTS_TRIED) for numbers in evenly(written, most)]


def vary(comparison: Comparison, most_encounters: int | None) -> Variations:
    """Each stops once it is known which system it makes deadlier, in its own pair and overall."""
    sample, runner = _sample(comparison.pairs, most_encounters), comparison.results.runner
    numbers = sorted(number for some in sample for number in some)
    refuse_too_many(2 * len(_settings()) * len(numbers))
    tried, families, signs = [], [], []
    for number in numbers:
        pair = comparison.pairs[number]
        for kind, name, changed in _variants(pair):
            a, b = (old if why_the_same(old, new) else new for old, new in zip(pair, changed, strict=True))
            tried.append((number, name, kind))
            # A side that is left as it stands comes first, so that all its variants share its fights.
            families.append([b, a] if b is pair.b else [a, b])
            signs.append(-1 if b is pair.b else 1)
    rows = pd.DataFrame(tried, columns=["pair", "change", "kind"]).assign(metric=DEADLIER_BY)
    base, looks = comparison.metric(DEADLIER_BY), doubling(FIRST_LOOK, runner.trials)

    def measured(results: Results) -> pd.DataFrame:
        seconds = results.first_rows + 1
        gap = results.difference(DEADLIER_BY, z_score(len(looks))).at(seconds).times(np.array(signs))
        return rows.assign(**dict(zip(GAP, gap, strict=True)), trials=results.trials[seconds])

    def undecided(results: Results) -> Array:
        found = measured(results)
        overall = {name: bool(in_doubt(gap)) for name, gap in _overall(base, numbers, found).items()}
        own = in_doubt(Estimate(*found[GAP].to_numpy().T))
        return np.repeat(own | found["change"].map(overall).to_numpy(bool), 2)

    found = measured(settle(Results(families, runner), looks, undecided))
    sides, before = side(found["low"], found["high"]), side(base["low"], base["high"])[found["pair"]]
    found = found.assign(deadlier=system_names(sides), overturns=sides * before < 0)
    heading = pair_identities([comparison.pairs[number] for number in found["pair"]])
    return Variations(pd.concat([heading, found], axis=1), _overall(base, numbers, found), len(sample))


def _overall(base: pd.DataFrame, tried: list[int], found: pd.DataFrame) -> dict[str, Estimate]:
    """The gap over all pairs, moved as each change moves that of the pairs that were tried."""
    sample = base.loc[tried]
    shift, gaps = mean_gap(base).value - mean_gap(sample).value, {}
    for change, rows in found.groupby("change"):
        changed = sample.copy()
        changed.loc[rows["pair"].to_numpy(), GAP] = rows[GAP].to_numpy()
        gaps[str(change)] = Estimate(*(each + shift for each in mean_gap(changed)))
    return gaps
