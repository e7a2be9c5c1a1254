"""A2 to A5: damage, criticals, wounds and going down."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array
from sim.lanes.picks import widened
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
        to_hp = damage * ~critical if fight.rules.critical == "health" else damage
        wounded = _take_hit(*widened(target, damage, to_hp))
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
                wounded=wounded,
                wounds=target.wounds,
            )


def _take_hit(target: Fighter, damage: Array, to_hp: Array) -> Array:
    """A3: hit points absorb what they can of `to_hp`, and the rest is a wound. Returns whether it was."""
    hp, health = target.hp, target.health
    absorbed = np.minimum(hp, to_hp)
    lost = np.minimum(health, damage - absorbed)
    wounded: Array = lost > 0
    target.hp, target.health, target.wounds = hp - absorbed, health - lost, target.wounds + wounded
    return wounded


def fall(fight: "V1Fight", side: Fighter) -> None:
    alive = (side.health > 0) & (side.hp > 0) if fight.rules.down_at == "hp" else side.health > 0
    standing = side.standing
    fight.note("down", standing & ~alive, fighter=side)
    side.standing = standing & alive
