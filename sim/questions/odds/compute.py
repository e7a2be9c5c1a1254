"""Exact odds of a V1 pass and of a V2 pool."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import nextafter, prod
from typing import Any

import pandas as pd

from sim.dice.odds import success_chances
from sim.lanes.arrays import Array
from sim.systems.v1.profiles import dice_for, ladder
from sim.systems.v1.rules import crowds
from sim.systems.v1.schema import Settings

_D20 = 20


def _best_totals(modifiers: Sequence[int]) -> dict[int, int]:
    """For one d20 with each modifier: the number of rolls that give each best total."""

    def at_most(total: int) -> int:
        return prod(min(max(total - modifier, 0), _D20) for modifier in modifiers)

    return {
        total: at_most(total) - at_most(total - 1)
        for total in range(max(modifiers) + 1, max(modifiers) + _D20 + 1)
    }


def _pass_rows(ours: Sequence[int], theirs: Sequence[int], cas: Sequence[int]) -> Iterator[dict[str, Any]]:
    margins: Counter[int] = Counter()
    for (total, ways), (other, other_ways) in product(
        _best_totals(ours).items(), _best_totals(theirs).items()
    ):
        margins[total - other] += ways * other_ways
    rolls = margins.total()

    def above(needed: int) -> float:
        return sum(ways for margin, ways in margins.items() if margin > needed) / rolls

    for ca in cas:
        yield {"ca": ca, "win": above(0), "tie": margins[0] / rolls, "hit": above(max(ca, 0))}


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


def _at_least(needed: int, chances: Array) -> float:
    """Rounding must not turn the nearly certain into the certain, nor the other way round."""
    return min(float(chances[needed:].sum()), nextafter(1, 0)) if chances[:needed].any() else 1.0


def pool_odds(pools: Sequence[int], difficulties: Sequence[int], chance: Fraction) -> pd.DataFrame:
    return pd.DataFrame(
        [
            {
                "dice": dice,
                "difficulty": needed,
                "meet": _at_least(needed, success_chances(dice, chance)),
                "exactly": float(success_chances(dice, chance)[needed : needed + 1].sum()),
            }
            for dice, needed in product(pools, difficulties)
        ]
    )
