"""A2 to A5: damage, criticals, wounds and going down."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.arrays import Array, Subset
from sim.engine.recorder import Rolled
from sim.systems.v1.state import Fighter

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight


class Hits(NamedTuple):
    """One side's hits, as flat lists."""

    striker: Fighter
    target: Fighter
    dice: Array
    damage: Array
    critical: Array | None
    order: list[slice]  # stretches that land one after the other; each has a lane once at most


def roll_hits(
    fight: "V1Fight",
    hit: Subset,
    most_dice: int,
    striker: Fighter,
    target: Fighter,
    dice: Array,
    critical: Array | None,
    label: Label,
) -> Hits:
    """`hit` is taken from a mask by (die, pairing or shooter, lane)."""
    damage = fight.roll(dice, label)
    if critical is not None and fight.rules.critical == "double":
        damage = damage + damage * critical
    # A5: pairing by pairing, and each in die order.
    starts, stops = (ends.reshape(most_dice, -1).T.ravel() for ends in (hit.bounds[:-1], hit.bounds[1:]))
    order = [slice(*span) for span in zip(starts.tolist(), stops.tolist(), strict=True) if span[0] < span[1]]
    return Hits(striker, target, dice, damage, critical, order)


def land(fight: "V1Fight", hits: Hits) -> None:
    """A3: damage comes off hp, then off health; each hit that lowers health is a wound."""
    for span in hits.order:
        target, damage = hits.target.part(span), hits.damage[span]
        critical = None if hits.critical is None else hits.critical[span]
        hp = target.hp
        bypasses_hp = critical is not None and fight.rules.critical == "health"
        absorbed = np.minimum(hp, damage * ~critical if critical is not None and bypasses_hp else damage)
        target.hp = hp - absorbed
        health = target.health
        lost = np.minimum(health, damage - absorbed)
        target.health = health - lost
        target.wounds = target.wounds + (lost > 0)
        if fight.recorder:
            dice = Rolled(np.broadcast_to(hits.dice, hits.damage.shape)[span])
            fight.note(
                "hit",
                np.ones(len(damage), bool),
                fighter=hits.striker.part(span),
                target=target,
                dice=dice,
                damage=damage,
                critical=False if critical is None else critical,
                critical_rule=fight.rules.critical,
                hp=target.hp,
                health=target.health,
                wounded=lost > 0,
                wounds=target.wounds,
            )


def fall(fight: "V1Fight", side: Fighter) -> None:
    alive = side.health > 0
    if fight.rules.down_at == "hp":
        alive &= side.hp > 0
    if fight.recorder:
        fight.note("down", side.standing & ~alive, fighter=side)
    side.standing = side.standing & alive
