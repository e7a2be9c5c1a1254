"""Calibrating the DdM scale: parties against every sort and number of foes, and the table drawn from it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim import limits
from sim.errors import ScenarioError
from sim.lanes.arrays import Array
from sim.measuring.doubling import play_until_settled
from sim.measuring.intervals import z_score
from sim.measuring.results import STALEMATE_ABOVE, Results, frame_of
from sim.running.runner import Runner
from sim.scenario import BOSS, GRADES, HERO, OPPONENT, STALEMATE, Change, Counts, EncounterMaker

DICE, PARTY_SIZES, DDMS = range(3, 13), range(1, 7), range(1, 7)
MODES = ("generic", "detailed")
PARTY = ["mode", "dice", "party_size"]
LOST = ["life_lost", "life_lost_low", "life_lost_high"]
# Every number of extras is tried, up to this many for each hero, by DdM; the weakest go past the cap of six.
_MOST_A_HERO = {1: 8, 2: 6, 3: 4, 4: 2, 5: 1, 6: 1}
_MOST_OF_A_PACK, _FEWEST_TRIED = 6, 6
_USUAL_DICE, _USUAL_SIZE = 7, 4
# Each look has a cost of its own, so there are only two; this many trials can show a fight to be trivial.
_FIRST_LOOK = 50


class Party(NamedTuple):
    dice: int
    counts: Counts
    changes: tuple[Change, ...] = ()


def parties(stage: EncounterMaker, dice: Sequence[int], sizes: Sequence[int]) -> list[Party]:
    """Reference heroes of each pool; or the designer's party, in each size if it is all of one creature."""
    if stage.is_reference:
        attribute = getattr(stage.encounter.party[0].creature, "attribute", 0)
        skills = [(pool, stage.stat(HERO, "skill", pool - attribute)) for pool in dice]
        return [Party(pool, {HERO: size}, (skill,)) for pool, skill in skills for size in sizes]
    pools = [
        each.profile.attack_pool for each in stage.encounter.setup.lineups[0] for _copy in range(each.copies)
    ]
    pool = round(sum(pools) / len(pools))
    if len(stage.party) > 1:
        return [Party(pool, stage.party)]
    return [Party(pool, dict.fromkeys(stage.party, size)) for size in sorted({*sizes})]


def _counts(size: int, most_a_hero: int) -> range:
    return range(1, min(max(size * most_a_hero, _FEWEST_TRIED), limits.SIDE) + 1)


def count_encounters(tried: Sequence[Party], modes: Sequence[str]) -> int:
    crowds = (*_MOST_A_HERO.values(), _MOST_OF_A_PACK)
    extras = sum(len(_counts(sum(party.counts.values()), most)) for party in tried for most in crowds)
    return len(modes) * (extras + 2 * len(DDMS) * len(tried))


def _foes(stage: EncounterMaker, size: int) -> Iterator[tuple[str, int, int, str, list[Change]]]:
    """Each sort of foe: its kind, DdM and count, its creature, and the changes that make it so."""
    for ddm in DDMS:
        for count in _counts(size, _MOST_A_HERO[ddm]):
            yield "extra", ddm, count, OPPONENT, [stage.stat(OPPONENT, "ddm", ddm)]
    for count in _counts(size, _MOST_OF_A_PACK):
        yield "pack", 1, count, OPPONENT, [stage.stat(OPPONENT, "ddm", 1), stage.stat(OPPONENT, "pack", True)]
    demi_boss = stage.stat(OPPONENT, "kind", "demi_boss")
    for ddm in DDMS:
        yield "demi_boss", ddm, 1, OPPONENT, [demi_boss, stage.stat(OPPONENT, "ddm", ddm)]
    for ddm in DDMS:
        yield "boss", ddm, 1, BOSS, [stage.stat(BOSS, "ddm", ddm)]


def calibrate(
    stage: EncounterMaker,
    tried: Sequence[Party],
    modes: Sequence[str],
    runner: Runner,
    *,
    frugal: bool = False,
) -> pd.DataFrame:
    """If `frugal`, a fight gets no more trials once they could not move the table."""
    rows, encounters = [], []
    for mode in modes:
        for party in tried:
            size = sum(party.counts.values())
            for kind, ddm, count, foe, changes in _foes(stage, size):
                try:
                    changed = (stage.setting("mode", value=mode), *party.changes, *changes)
                    encounters.append(stage.build(*changed, party=party.counts, foes={foe: count}))
                except ScenarioError:
                    if count == 1:
                        raise
                    continue  # under a large `max_section`, this many are past the limit on dice
                rows.append((mode, party.dice, size, kind, ddm, count, ddm * count))
    heading = pd.DataFrame(rows, columns=[*PARTY, "kind", "ddm", "count", "threat"])
    looks = [_FIRST_LOOK, runner.trials] if frugal and runner.trials > _FIRST_LOOK else [runner.trials]
    dice, size = example_party(heading, stage)
    quoted = ((heading["dice"] == dice) & (heading["party_size"] == size)).to_numpy()
    cuts, z = stage.encounter.template.validator.grades.cuts, z_score(len(looks))
    scale = heading.groupby([*PARTY, scales(heading)], sort=False).ngroup()

    def could_move_the_table(results: Results) -> Array:
        lost, timeouts = results.estimate("life_lost", z), results.estimate("timeout_rate", z)
        stalemate = timeouts.low > STALEMATE_ABOVE
        moves = quoted.copy()
        for cut in cuts:
            # A limit lies before the first step of its scale that is surely past the cut.
            past = pd.Series((lost.low >= cut) | stalemate).groupby(scale).cummax().to_numpy()
            moves |= ~past & ((lost.high >= cut) | (timeouts.value > 0))
        return np.asarray(moves)

    results = play_until_settled(encounters, runner, looks, could_move_the_table)
    return pd.concat([heading, results.figures()], axis=1)


def example_party(frame: pd.DataFrame, stage: EncounterMaker) -> tuple[int, int]:
    """The dice and size of the party that sentences are about: the usual one, or the nearest tried."""
    usual_size = _USUAL_SIZE if stage.is_reference else sum(stage.party.values())
    dice = min(frame["dice"].unique(), key=lambda dice: abs(dice - _USUAL_DICE))
    return int(dice), int(min(frame["party_size"].unique(), key=lambda size: abs(size - usual_size)))


def scales(frame: pd.DataFrame) -> "pd.Series[str]":
    """The scale that each row is a step of: extras of one DdM by number, or one leader by DdM."""
    return frame["kind"].where(frame["kind"] != "extra", "extra " + frame["ddm"].astype(str))


def ddm_table(frame: pd.DataFrame, cuts: Sequence[float]) -> pd.DataFrame:
    """For each party and scale, the most threat up to which every fight stays within each grade."""
    rows: list[dict[str, Any]] = []
    for _key, steps in frame.groupby([*PARTY, scales(frame)], sort=False):
        first, threats = steps.iloc[0], [0, *steps["threat"]]
        scale = {name: first[name] for name in (*PARTY, "kind")}
        scale["ddm"] = first["ddm"] if first["kind"] in ("extra", "pack") else None
        lost, ends = steps[LOST].to_numpy().T, steps["grade"].to_numpy() != STALEMATE
        for grade, cut in zip(GRADES, cuts, strict=False):
            within, perhaps, surely = np.cumprod(ends & (lost < cut), axis=1).sum(axis=1)
            marks = {"decided": surely == perhaps, "at_least": within == len(steps)}
            rows.append(scale | {"grade": grade, "threat": threats[within]} | marks)
    return frame_of(rows)
