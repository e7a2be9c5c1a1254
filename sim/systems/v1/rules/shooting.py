"""A14 and A15: shots, and the reloading that they call for. Dice are shaped (die, shooter, lane)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Listed
from sim.lanes.arrays import Array, Queue, Subset, anyone, at_least, choose, divide, running_total
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import NATURAL_CRITICAL, Fighter, Roll
from sim.systems.v1.rules.hits import Hits, roll_hits

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight


class Volley(NamedTuple):
    """One side's shooting."""

    shooter: Fighter  # those of the side who have a ranged weapon in any lane
    shoots: Array  # (shooter, lane)
    reloads: Array


def exchange_shots(fight: "V1Fight", free: Sequence[Array]) -> list[Hits]:
    """`free` marks, for each side, those who stand out of contact."""
    step = min(fight.round - 1, fight.rules.approach_rounds)
    contested = anyone(fight.party.everyone.standing) & fight.foes_stand()
    volleys = [_prepare(side, able & contested, step) for side, able in zip(fight.sides, free, strict=True)]
    queues = [Queue(side.everyone.standing) for side in fight.sides]
    hits = []
    for us, them in ((0, 1), (1, 0)):
        if volley := volleys[us]:
            hits.append(_shoot(fight, volley, fight.sides[them], queues[them], step))
            _unload(fight, volley, queues[us], volleys[them])
    return hits


def _prepare(side: Troop[Fighter], free: Array, step: int) -> Volley | None:
    able = free & (side.everyone.shots > 0)
    slots = np.flatnonzero(able.any(axis=1)).astype(np.int16)
    if not slots.size:
        return None
    shooter, able = side.at(slots[:, None]), able[slots]
    loaded = shooter.loaded
    return Volley(shooter, able & loaded & shooter.in_range(step), able & ~loaded)


def _shoot(fight: "V1Fight", volley: Volley, enemies: Troop[Fighter], standing: Queue, step: int) -> Hits:
    shooter, shoots = volley.shooter, volley.shoots
    # The k-th who shoots takes the (k mod n)-th standing enemy.
    _laps, rank = divide(running_total(shoots) - shoots, at_least(standing.length, 1))
    target = enemies.at(standing.slot_at(rank))
    die = np.arange(shooter.troop.most("shots"), dtype=np.int16)[:, None, None]
    naturals = fight.dice.d20(Label(Roll.SHOT, shooter, die))
    penalties, wounds, difficulty = shooter.shot_penalty(die), shooter.wounds, shooter.difficulty(step)
    totals = naturals + (shooter.shot_skill - wounds - penalties)
    fight.note(
        "shot",
        shoots,
        fighter=shooter,
        target=target,
        d20=Listed(naturals, shooter.shots),
        penalties=Listed(np.broadcast_to(penalties, naturals.shape), shooter.shots),
        modifiers={"skill": shooter.shot_skill, "wounds": -wounds},
        totals=Listed(totals, shooter.shots),
        difficulty=difficulty,
        ca=target.ca,
        aimed=shooter.aims,
    )
    hit = Subset((totals > difficulty + target.ca) & shoots & (die < shooter.shots))
    striker = shooter.within(hit)
    critical = hit.of(naturals) == NATURAL_CRITICAL if fight.rules.critical != "none" else None
    label = Label(Roll.SHOT_DAMAGE, striker, hit.of(die))
    # A target comes round again only after all who stand.
    apart = int(choose(anyone(shoots), standing.length, len(shoots)).min())
    turns = np.append(np.arange(0, len(shoots), apart), len(shoots)) * shoots.shape[1]
    return roll_hits(
        fight, hit, len(die), turns, striker, target.within(hit), striker.shot_damage, critical, label
    )


def _unload(fight: "V1Fight", volley: Volley, standing: Queue, enemy: Volley | None) -> None:
    """Aiming takes time, and so does reloading under heavy fire."""
    shooter = volley.shooter
    pinned = np.zeros_like(volley.shoots)
    if enemy:
        # Shots are dealt round the standing, so the first few take one more than the rest.
        each, remainder = divide(enemy.shoots.sum(axis=0, dtype=fight.integer), at_least(standing.length, 1))
        shot_at = each + (shooter.read(standing.ranks) < remainder)
        pinned = (shot_at >= fight.rules.heavy_fire) & ~shooter.thrown
    unloads = volley.shoots & (shooter.aims | pinned)
    fight.note("reload", volley.reloads, fighter=shooter)
    fight.note("unloaded", unloads, fighter=shooter, aimed=shooter.aims)
    shooter.loaded = (shooter.loaded & ~unloads) | volley.reloads
