"""A2 to A5: damage, criticals, wounds and going down."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array, Subset
from sim.systems.v1.fighters import Fighter

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight


_DENSE_SHARE = 0.1


class Hits(NamedTuple):
    """One side's hits, as flat lists."""

    striker: Fighter
    target: Fighter
    dice: Array
    damage: Array
    critical: Array | None
    order: list[slice]  # stretches that land one after the other; none has a target twice


def roll_hits(
    fight: "V1Fight",
    hit: Subset,
    most_dice: int,
    turns: Array,
    striker: Fighter,
    target: Fighter,
    dice: Array,
    critical: Array | None,
    label: Label,
) -> Hits:
    """`hit` is taken from a mask by die. `turns` cut a die's entries into stretches with no target twice."""
    damage = fight.roll(dice, label)
    if critical is not None and fight.rules.critical == "double":
        damage = damage + damage * critical
    # A5: each target takes his hits pairing by pairing, and each in die order.
    ends = hit.positions(turns[:, None] + np.arange(most_dice) * turns[-1])
    spans = zip(ends[:-1].ravel().tolist(), ends[1:].ravel().tolist(), strict=True)
    order = [slice(start, stop) for start, stop in spans if start < stop]
    return Hits(striker, target, dice, damage, critical, order)


def land(fight: "V1Fight", hits: Hits) -> None:
    """A5: one at a time."""
    for span in hits.order:
        target, damage = hits.target.part(span), hits.damage[span]
        critical = None if hits.critical is None else hits.critical[span]
        to_hp = damage * ~critical if critical is not None and fight.rules.critical == "health" else damage
        if (
            target.troop.size == 1
            and target.lane is not None
            and len(damage) > target.troop.width * _DENSE_SHARE
        ):
            # Hitting him for 0 in the other lanes is quicker than picking these out of each array.
            spread = _spread(damage, target)
            lost = _take_hit(
                target.troop.at(0), spread, spread if to_hp is damage else _spread(to_hp, target)
            )
        else:
            lost = _take_hit(target, damage, to_hp)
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


def _spread(damage: Array, target: Fighter) -> Array:
    every_lane = np.zeros(target.troop.width, damage.dtype)
    every_lane[target.lane] = damage
    return every_lane


def _take_hit(target: Fighter, damage: Array, to_hp: Array) -> Array:
    """A3: hit points absorb what they can of `to_hp`, and the rest is a wound. Returns the health lost."""
    hp, health = target.hp, target.health
    lost: Array = np.minimum(hp, to_hp)
    hp -= lost
    np.minimum(health, np.subtract(damage, lost, out=lost), out=lost)
    health -= lost
    target.hp, target.health = hp, health
    target.wounds += np.sign(lost)
    return lost


def fall(fight: "V1Fight", side: Fighter) -> None:
    alive = side.health > 0
    if fight.rules.down_at == "hp":
        alive &= side.hp > 0
    if fight.recorder:
        fight.note("down", side.standing & ~alive, fighter=side)
    side.standing &= alive
