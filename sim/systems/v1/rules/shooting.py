"""A14 and A15: shots, and the reloading that they call for. Dice are shaped (die, shooter, lane)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Listed
from sim.lanes.arrays import Array, Subset
from sim.lanes.picks import Picks
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import NATURAL_CRITICAL, Fighter, Roll
from sim.systems.v1.rules.hits import Hits
from sim.systems.v1.tactics import pick_targets

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight


class Volley(NamedTuple):
    """One side's shooting."""

    shooter: Fighter  # those of the side who are free to shoot in any lane
    targets: Picks[Fighter]  # made where he shoots
    reloads: Array


def exchange_shots(fight: "V1Fight", free: Sequence[Array]) -> list[Hits]:
    """`free` marks, for each side, those who stand out of contact."""
    step = min(fight.round - 1, fight.rules.approach_rounds)
    ours = _take_aim(fight, fight.party, free[0], step)
    theirs = _take_aim(fight, fight.foes, free[1], step)
    hits = []
    for volley, enemy in ((ours, theirs), (theirs, ours)):
        if volley:
            hits.append(_shoot(fight, volley.shooter, volley.targets, step))
            _unload(fight, volley, enemy)
    return hits


def _take_aim(fight: "V1Fight", side: Troop[Fighter], free: Array, step: int) -> Volley | None:
    able = free & (side.everyone.shots > 0)
    slots = np.flatnonzero(able.any(axis=1)).astype(np.int16)
    if not slots.size:
        return None
    shooter, able = side.at(slots[:, None]), able[slots]
    shoots = able & shooter.loaded & shooter.in_range(step)
    return Volley(shooter, pick_targets(fight, side, shoots), able & ~shooter.loaded)


def _shoot(fight: "V1Fight", shooter: Fighter, targets: Picks[Fighter], step: int) -> Hits:
    target, shoots = targets.fighter, targets.made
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
    critical = None if fight.rules.critical == "none" else hit.of(naturals) == NATURAL_CRITICAL
    label, least = Label(Roll.SHOT_DAMAGE, striker, hit.of(die)), striker.min_damage
    waves = targets.waves(hit, len(die))
    return Hits(striker, target.within(hit), striker.shot_damage, label, critical, least, waves)


def _unload(fight: "V1Fight", volley: Volley, enemy: Volley | None) -> None:
    """Aiming takes time, and so does reloading under heavy fire."""
    shooter = volley.shooter
    shot_at = shooter.read(enemy.targets.times_picked()) if enemy else 0
    pinned = (shot_at >= fight.rules.heavy_fire) & ~shooter.thrown
    unloads = volley.targets.made & (shooter.aims | pinned)
    fight.note("reload", volley.reloads, fighter=shooter)
    fight.note("unloaded", unloads, fighter=shooter, aimed=shooter.aims)
    shooter.loaded = (shooter.loaded & ~unloads) | volley.reloads
