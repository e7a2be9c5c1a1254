"""A2 to A5: damage, criticals, wounds and going down."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array
from sim.systems.v1.fighters import Fighter

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight


class Hits(NamedTuple):
    """One side's hits, as flat lists."""

    striker: Fighter
    target: Fighter
    dice: Array
    damage: Array
    critical: Array | None  # None where criticals are not played
    waves: list[slice]  # stretches that land one after the other; none has a target twice


def roll_damage(fight: "V1Fight", dice: Array, critical: Array | None, label: Label) -> Array:
    damage = fight.roll(dice, label)
    return damage + damage * critical if fight.rules.critical == "double" else damage


def land(fight: "V1Fight", hits: Hits) -> None:
    """A3, one hit at a time (A5): hit points absorb what they can, and the rest is a wound."""
    for wave in hits.waves:
        target, damage = hits.target.part(wave), hits.damage[wave]
        critical = np.False_ if hits.critical is None else hits.critical[wave]
        hp, health = target.hp, target.health
        absorbed = np.minimum(hp, damage * ~critical if fight.rules.critical == "health" else damage)
        lost = np.minimum(health, damage - absorbed)
        target.hp, target.health = hp - absorbed, health - lost
        target.wounds = target.wounds + (lost > 0)
        if fight.recorder:
            fight.note(
                "hit",
                np.ones(len(damage), bool),
                fighter=hits.striker.part(wave),
                target=target,
                dice=Rolled(np.broadcast_to(hits.dice, hits.damage.shape)[wave]),
                damage=damage,
                critical=critical,
                critical_rule=fight.rules.critical,
                hp=target.hp,
                health=target.health,
                wounded=lost > 0,
                wounds=target.wounds,
            )


def fall(fight: "V1Fight", side: Fighter) -> None:
    alive = (side.health > 0) & (side.hp > 0) if fight.rules.down_at == "hp" else side.health > 0
    fight.note("down", side.standing & ~alive, fighter=side)
    side.standing = side.standing & alive
