"""A2 to A5: damage, criticals, wounds and going down."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array
from sim.lanes.picks import inflict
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
    """A5: one at a time."""
    for wave in hits.waves:
        target, damage = hits.target.part(wave), hits.damage[wave]
        critical = np.False_ if hits.critical is None else hits.critical[wave]
        blow = (damage, critical) if fight.rules.critical == "health" else (damage,)
        wounded = inflict(_take_hit, target, ("hp", "health", "wounds"), *blow)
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
                wounded=wounded > 0,
                wounds=target.wounds,
            )


def _take_hit(hp: Array, health: Array, wounds: Array, damage: Array, past_hp: Array | None = None) -> Array:
    """A3: hit points absorb what they can, and the rest is a wound. Returns 1 where it was."""
    absorbed = np.minimum(hp, damage if past_hp is None else damage * ~past_hp)
    hp -= absorbed
    lost = np.minimum(health, np.subtract(damage, absorbed, out=absorbed), out=absorbed)
    health -= lost
    wounded: Array = np.sign(lost, out=lost)
    wounds += wounded
    return wounded


def fall(fight: "V1Fight", side: Fighter) -> None:
    alive = (side.health > 0) & (side.hp > 0) if fight.rules.down_at == "hp" else side.health > 0
    standing = side.standing
    fight.note("down", standing & ~alive, fighter=side)
    side.standing = standing & alive
