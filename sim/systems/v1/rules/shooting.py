"""A14 and A15: shots, and the reloading that they call for. Dice are shaped (die, shooter)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.abilities.modifiers import EVERY
from sim.dice.stream import Label
from sim.engine.recorder import Listed
from sim.lanes.arrays import Array, Subset
from sim.lanes.picks import Picks
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import Fighter, Roll
from sim.systems.v1.melee import Melee
from sim.systems.v1.rules.hits import Hits, ca_with
from sim.systems.v1.tactics import pick_targets


class Volley(NamedTuple):
    """One side's shots."""

    shooter: Fighter
    targets: Picks[Fighter]


def exchange_shots(fight: Melee, free: Sequence[Array]) -> list[Hits]:
    """`free` marks, for each side, those who stand out of contact."""
    step = min(fight.round - 1, fight.rules.approach_rounds)
    volleys = [_take_aim(fight, side, each, step) for side, each in zip(fight.sides, free, strict=True)]
    hits = []
    for side, able, volley, enemy in zip(fight.sides, free, volleys, volleys[::-1], strict=True):
        hits += [_shoot(fight, volley.shooter, volley.targets, step)] if volley else []
        _reload(fight, side.everyone, able)
        if volley:
            _unload(fight, volley.shooter, enemy)
    return hits


def _take_aim(fight: Melee, side: Troop[Fighter], free: Array, step: int) -> Volley | None:
    if not side.has("shots"):
        return None
    shoots = free & side.everyone.loaded & side.everyone.in_range(step)
    return Volley(*pick_targets(fight, side, shoots)) if shoots.any() else None


def _shoot(fight: Melee, shooter: Fighter, targets: Picks[Fighter], step: int) -> Hits:
    target = targets.fighter
    die = np.arange(shooter.troop.most("shots"), dtype=np.int16)[:, None]
    naturals = fight.dice.d20(Label(Roll.SHOT, shooter, die))
    penalties, wounds, difficulty = shooter.shot_penalty(die), shooter.wounds, shooter.difficulty(step)
    exchange, modifiers = fight.exchange(shooter, target), {"skill": shooter.shot_skill, "wounds": -wounds}
    if fight.in_play("attack"):
        modifiers["abilities"] = np.asarray(exchange.attack(EVERY), fight.integer)
    totals, ca = naturals + sum(modifiers.values(), -penalties), ca_with(target, exchange.defence(EVERY))
    fight.note(
        "shot",
        shooter,
        fighter=shooter,
        target=target,
        d20=Listed(naturals, shooter.shots),
        penalties=Listed(np.broadcast_to(penalties, naturals.shape), shooter.shots),
        modifiers=modifiers,
        totals=Listed(totals, shooter.shots),
        difficulty=difficulty,
        ca=ca,
        aimed=shooter.aims,
    )
    hit = Subset((totals > difficulty + ca) & (die < shooter.shots))
    striker, die = shooter.within(hit), hit.of(die)
    dice, label, least = striker.shot_damage, Label(Roll.SHOT_DAMAGE, striker, die), striker.min_damage
    exchange, waves = exchange.within(hit).numbered(die), targets.waves(hit)
    return Hits(striker, target.within(hit), dice, label, naturals, EVERY, least, hit, waves, exchange)


def _reload(fight: Melee, side: Fighter, free: Array) -> None:
    if side.troop.has("shots"):
        fight.note("reload", free & ~side.loaded, fighter=side)
        side.loaded = side.loaded | free


def _unload(fight: Melee, shooter: Fighter, enemy: Volley | None) -> None:
    """Aiming takes time, and so does reloading under heavy fire."""
    shot_at = np.zeros(shooter.shape, np.int16)
    if enemy:
        shot_at = shooter.read(enemy.targets.fighter.times_listed())
    unloads = shooter.aims | ((shot_at >= fight.rules.heavy_fire) & ~shooter.thrown)
    fight.note("unloaded", unloads, fighter=shooter, aimed=shooter.aims)
    shooter.loaded = ~unloads
