"""The V2 blocks that a foe could plausibly have, and how far each is from the plainest."""

from collections.abc import Iterator
from itertools import product
from math import ceil, log

from sim import limits
from sim.dice.notation import parse_dice
from sim.questions.convert.mapping import Keys, mean
from sim.systems.v2.fighters import DICE_PER_DDM

# Blocks of one build, from the mildest to the fiercest.
Ladder = list[Keys]

_POWER_OFFSETS = range(-2, 4)
_EXTRA_WOUNDS, _WOUND_OFFSETS = (1, 2, 3, 4), (-2, -1, 0, 1, 2, 4)
_HP_FACTORS, _DAMAGE_FACTORS, _HP_STEP = (0.5, 0.7, 1, 1.4, 2), (0.65, 1, 1.5), 1.12
_DDM_HEADROOM = 4


def wounds_of(block: Keys) -> int:
    """An extra falls at the first hit, unless it is tough."""
    is_tough = block["kind"] == "demi_boss" or block.get("wound_score") is not None
    return int(block.get("wounds") or (block["ddm"] if is_tough else 1))


def power_of(block: Keys) -> int:
    return int(block["ddm"] if block.get("power") is None else block["power"])


def _bare(start: Keys, ddm: int) -> Keys:
    return {key: value for key, value in start.items() if key not in ("power", "wounds")} | {"ddm": ddm}


def _with_stats(start: Keys, ddm: int, power: int, wounds: int) -> Iterator[Keys]:
    """Nothing, if no designer would write it. Keys at their default are left unsaid."""
    bare = _bare(start, ddm)
    usual = wounds_of(bare)
    fair_power = ceil(ddm / 2) <= power <= 2 * ddm + 1 and power - ddm in _POWER_OFFSETS
    if fair_power and ceil(usual / 3) <= wounds <= min(usual + _WOUND_OFFSETS[-1], 2 * ddm + 2):
        yield bare | _unless(ddm, power=power) | _unless(usual, wounds=wounds)


def _unless(default: int, **keys: int) -> Keys:
    return {key: value for key, value in keys.items() if value != default}


def _scaled(start: Keys, hp: float, damage: float) -> Keys:
    blows = [parse_dice(str(each)) for each in start["damage"]]
    shifts = [max(round((damage - 1) * mean(blow)), min(1 - blow.lowest, 0)) for blow in blows]
    return start | {
        "hp": max(round(start["hp"] * hp), 1),
        "damage": [str(blow.plus(shift)) for blow, shift in zip(blows, shifts, strict=True)],
    }


def ladders(start: Keys, best_pool: int) -> list[Ladder]:
    """`best_pool` is the party's largest, which bounds the threat that it could face and win."""
    top = min(best_pool // 2 + _DDM_HEADROOM, limits.DICE // DICE_PER_DDM)
    if start["kind"] == "boss":
        builds = [_scaled(start, *factors) for factors in product(_HP_FACTORS, _DAMAGE_FACTORS)]
        return [[build | {"dice": dice} for dice in range(2, DICE_PER_DDM * top + 1)] for build in builds]
    offsets = [wounds - 1 for wounds in _EXTRA_WOUNDS] if start["kind"] == "extra" else _WOUND_OFFSETS
    rungs = (
        [
            block
            for ddm in range(1, top + 1)
            for block in _with_stats(start, ddm, ddm + power, wounds_of(_bare(start, ddm)) + wounds)
        ]
        for power, wounds in product(_POWER_OFFSETS, offsets)
    )
    return list(filter(None, rungs))


def neighbours(block: Keys) -> list[Keys]:
    if block["kind"] == "boss":
        return [_scaled(block, factor, 1) for factor in (1 / _HP_STEP, _HP_STEP)]
    ddm, power, wounds = block["ddm"], power_of(block), wounds_of(block)
    steps = ((-1, 0), (1, 0), (0, -1), (0, 1))
    return [
        each for more, tougher in steps for each in _with_stats(block, ddm, power + more, wounds + tougher)
    ]


def oddness(block: Keys, start: Keys) -> float:
    """In steps from the defaults, or for a boss from the block that it had. Its old DdM only breaks ties."""
    if block["kind"] == "boss":
        blows = [
            max(sum(mean(parse_dice(str(blow))) for blow in each["damage"]), 1) for each in (block, start)
        ]
        reshaping = abs(log(block["hp"] / start["hp"])) + abs(log(blows[0] / blows[1]))
        return float(3 * reshaping + abs(block["dice"] - start["dice"]) / 10)
    ddm: int = block["ddm"]
    steps = abs(power_of(block) - ddm) + abs(wounds_of(block) - wounds_of(_bare(block, ddm)))
    return steps + abs(ddm - int(start["ddm"])) / 10
