"""Calibrating the DdM scale: parties against every sort and number of foes, and the table drawn from it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim import limits
from sim.arena.arena import Arena, Counts
from sim.errors import ScenarioError
from sim.lanes.arrays import Array
from sim.measuring.results import frame_of, simulate
from sim.running.runner import Runner
from sim.scenario import BOSS, GRADES, HERO, OPPONENT, STALEMATE, Change, Encounter

DICE, PARTY_SIZES, DDMS = range(3, 13), range(1, 7), range(1, 7)
MODES = ("generic", "detailed")
PARTY = ["mode", "dice", "party_size"]
LOST = ["life_lost", "life_lost_low", "life_lost_high"]
# Every number of extras is tried, up to this many for each hero, by DdM; the weakest go past the cap of six.
_MOST_A_HERO = {1: 8, 2: 6, 3: 4, 4: 2, 5: 1, 6: 1}
_MOST_OF_A_PACK, _FEWEST_TRIED = 6, 6
# The rules claim that the first is no threat, and that from the second up the threat is very strong.
HARMLESS_DDM, STRONG_DDM = 1, 4
_USUAL_DICE, _USUAL_SIZE = 7, 4

Heading = tuple[object, ...]  # the first cells of a row


class Party(NamedTuple):
    pools: tuple[int, ...]  # each member's dice
    counts: Counts
    changes: tuple[Change, ...] = ()

    @property
    def size(self) -> int:
        return len(self.pools)

    @property
    def dice(self) -> int:
        return round(sum(self.pools) / self.size)


class Calibration(NamedTuple):
    fights: pd.DataFrame
    duels: pd.DataFrame  # each `hero` alone against one extra of each DdM that the rules make a claim about
    example: Party  # the one that sentences are about


def parties(stage: Arena, dice: Sequence[int], sizes: Sequence[int]) -> list[Party]:
    """Reference heroes of each pool; or the designer's party, in each size if it is all of one creature."""
    if stage.origin is None:
        attribute = getattr(stage.sample.party[0].creature, "attribute", 0)
        skills = [(pool, stage.stat(HERO, "skill", pool - attribute)) for pool in dice]
        return [Party((pool,) * size, {HERO: size}, (skill,)) for pool, skill in skills for size in sizes]
    lineup = stage.sample.setup.lineups[0]
    by_slot = [each.profile.attack_pool for each in lineup for _copy in range(each.copies)]
    pools = tuple(by_slot[slot] for slot in stage.sample.typed_slots)
    if len(stage.party) > 1:
        return [Party(pools, stage.party)]
    return [Party(pools[:1] * size, dict.fromkeys(stage.party, size)) for size in sorted({*sizes})]


def _counts(size: int, most_a_hero: int) -> range:
    return range(1, min(max(size * most_a_hero, _FEWEST_TRIED), limits.SIDE) + 1)


def count_encounters(tried: Sequence[Party], modes: Sequence[str]) -> int:
    crowds = (*_MOST_A_HERO.values(), _MOST_OF_A_PACK)
    extras = sum(len(_counts(party.size, most)) for party in tried for most in crowds)
    return len(modes) * (extras + 2 * len(DDMS) * len(tried))


def _foes(stage: Arena, size: int) -> Iterator[tuple[str, int, int, str, list[Change]]]:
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


def _fights(stage: Arena, party: Party, mode: str) -> Iterator[tuple[Encounter, Heading]]:
    for kind, ddm, count, foe, changes in _foes(stage, party.size):
        try:
            changed = (stage.setting("mode", value=mode), *party.changes, *changes)
            encounter = stage.encounter(*changed, party=party.counts, foes={foe: count})
        except ScenarioError:
            if count == 1:
                raise
            continue  # under a large `max_section`, this many are past the limit on dice
        yield encounter, (mode, party.dice, party.size, kind, ddm, count, ddm * count)


def _duels(stage: Arena, tried: Sequence[Party], mode: str) -> Iterator[tuple[Encounter, Heading]]:
    heroes = {
        (name, party.pools[first]): party.changes
        for party in tried
        for name, first in zip(party.counts, accumulate([0, *party.counts.values()]), strict=False)
    }
    for ((name, dice), changes), ddm in product(heroes.items(), (HARMLESS_DDM, STRONG_DDM)):
        changed = (stage.setting("mode", value=mode), *changes, stage.stat(OPPONENT, "ddm", ddm))
        yield stage.encounter(*changed, party={name: 1}, foes={OPPONENT: 1}), (mode, name, dice, ddm)


def calibrate(stage: Arena, tried: Sequence[Party], modes: Sequence[str], runner: Runner) -> Calibration:
    fights = [each for mode in modes for party in tried for each in _fights(stage, party, mode)]
    duels = [each for mode in modes for each in _duels(stage, tried, mode)]
    heading = pd.DataFrame(
        [row for _fight, row in fights], columns=[*PARTY, "kind", "ddm", "count", "threat"]
    )
    usual_size = _USUAL_SIZE if stage.origin is None else stage.heroes
    example = min(tried, key=lambda party: (abs(party.dice - _USUAL_DICE), abs(party.size - usual_size)))
    figures = simulate([each for each, _row in fights + duels], runner).figures()
    lone = pd.DataFrame([row for _duel, row in duels], columns=["mode", "hero", "dice", "ddm"])
    frame = heading.join(figures).assign(pools=_pools(heading, example))
    return Calibration(frame, lone.join(figures[len(fights) :].reset_index(drop=True)), example)


def _pools(heading: pd.DataFrame, example: Party) -> "str | pd.Series[str]":
    """Unlike pools are spelled out, since `dice` is only their mean. Such a party is the only one tried."""
    return ", ".join(map(str, example.pools)) if len(set(example.pools)) > 1 else heading["dice"].astype(str)


def rows_about(frame: pd.DataFrame, party: Party) -> Array:
    return ((frame["dice"] == party.dice) & (frame["party_size"] == party.size)).to_numpy()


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
            marks = {"decided": surely == perhaps, "at_least": within == len(steps), "pools": first["pools"]}
            rows.append(scale | {"grade": grade, "threat": threats[within]} | marks)
    return frame_of(rows)
