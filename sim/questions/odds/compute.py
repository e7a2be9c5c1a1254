"""Exact odds of a V1 pass and of a V2 pool."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, product
from math import nextafter, prod
from typing import Any

import numpy as np
import pandas as pd

from sim.dice.odds import success_chances
from sim.systems.v1.profiles import dice_for, ladder
from sim.systems.v1.rules import crowds
from sim.systems.v1.schema import Settings

_D20 = 20


def _best_totals(modifiers: Sequence[int]) -> list[int]:
    """For one d20 with each modifier: the rolls that give each best total, from the highest modifier + 1."""
    totals = range(max(modifiers), max(modifiers) + _D20 + 1)
    at_most = [prod(min(total - modifier, _D20) for modifier in modifiers) for total in totals]
    return [more - fewer for fewer, more in pairwise(at_most)]


def _pass_rows(ours: Sequence[int], theirs: Sequence[int], cas: Sequence[int]) -> Iterator[dict[str, Any]]:
    ways = np.convolve(np.array(_best_totals(ours), object), np.array(_best_totals(theirs)[::-1], object))
    margins = max(ours) - max(theirs) + np.arange(1 - _D20, _D20)
    for ca in cas:
        events = {"win": margins > 0, "tie": margins == 0, "hit": margins > max(ca, 0)}
        yield {"ca": ca} | {name: ways[where].sum() / ways.sum() for name, where in events.items()}


def one_die_odds(gaps: Sequence[int], cas: Sequence[int]) -> pd.DataFrame:
    return pd.DataFrame([{"gap": gap, **row} for gap in gaps for row in _pass_rows([gap], [0], cas)])


def multiple_attack_odds(
    skills: Sequence[int],
    against: Sequence[int],
    opponents: Sequence[int],
    cas: Sequence[int],
    settings: Settings,
) -> pd.DataFrame:
    """One pairing of a fighter who faces that many opponents, keeping his attacks or trading them."""
    rows = []
    for skill, other, count in product(skills, against, opponents):
        for trades in (False, True) if count > 1 else (False,):
            dice, other_dice = dice_for(skill, settings), dice_for(other, settings)
            traded = crowds.dice_traded(count - 1, (dice - 1) * trades)
            ours, theirs = skill + crowds.crowd_modifier(count - 1, traded, settings.crowd_penalty), other
            if settings.same_source_penalty:
                ours += crowds.same_source_modifier(other_dice)
                theirs += crowds.same_source_modifier(dice - traded)
            hand = [ours - penalty for penalty in ladder(dice - traded, settings)]
            other_hand = [theirs - penalty for penalty in ladder(other_dice, settings)]
            facts = {"combat": skill, "against": other, "opponents": count, "trade_attacks": trades}
            rows += [{"gap": skill - other, **row, **facts} for row in _pass_rows(hand, other_hand, cas)]
    return pd.DataFrame(rows)


def pool_odds(
    pools: Sequence[int], difficulties: Sequence[int], chance: Fraction, explode: bool
) -> pd.DataFrame:
    rows = []
    for dice, needed in product(pools, difficulties):
        fewer, exactly, more = (
            part.sum() for part in np.split(success_chances(dice, chance, explode), [needed, needed + 1])
        )
        # Rounding must not turn the nearly certain into the certain, nor the other way round.
        rows.append((dice, needed, min(exactly + more, nextafter(1, 0)) if fewer else 1.0, exactly))
    return pd.DataFrame(rows, columns=["dice", "difficulty", "meet", "exactly"])
