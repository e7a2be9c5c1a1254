"""A2 to A5 and C10: damage, criticals, soak, wounds and going down."""

from typing import Any, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array, choose, positive
from sim.lanes.picks import inflict
from sim.systems.v1.fighters import Fighter
from sim.systems.v1.melee import Melee


class Hits(NamedTuple):
    """One side's hits, as flat lists."""

    striker: Fighter
    target: Fighter
    dice: Array
    label: Label
    critical: Array | None  # None where criticals are not played
    least: Any  # the minimum damage, which a special does not have
    waves: list[slice]  # stretches that land one after the other; none has a target twice


def _damage(fight: Melee, hits: Hits) -> Array:
    """C10, before soak. The dice have strength in them, and never give less than 0."""
    damage, rules = fight.roll(hits.dice, hits.label), fight.rules
    if rules.critical == "max" and hits.critical is not None:
        damage = choose(hits.critical, fight.highest_rolls.take(hits.dice), damage)
    if hits.striker.troop.has("min_damage"):
        damage = np.maximum(damage, hits.least)
    return damage + damage * hits.critical if rules.critical == "double" else damage


def land(fight: Melee, hits: Hits) -> None:
    """A5: one at a time."""
    dealt = _damage(fight, hits)
    taken = positive(dealt - hits.target.soak) if hits.target.troop.has("soak") else dealt
    for wave in hits.waves:
        target, damage = hits.target.part(wave), taken[wave]
        critical = np.False_ if hits.critical is None else hits.critical[wave]
        blow = (damage, critical) if fight.rules.critical == "health" else (damage,)
        wounded = inflict(_take_hit, target, ("hp", "health", "wounds"), *blow)
        if fight.recorder:
            fight.note(
                "hit",
                target,
                fighter=hits.striker.part(wave),
                target=target,
                dice=Rolled(np.broadcast_to(hits.dice, dealt.shape)[wave]),
                least=np.broadcast_to(hits.least, dealt.shape)[wave],
                damage=damage,
                soaked=dealt[wave] - damage,
                critical=critical,
                critical_rule=fight.rules.critical,
                hp=target.hp,
                health=target.health,
                wounded=wounded > 0,
                wounds=target.wounds,
            )


def _take_hit(hp: Array, health: Array, wounds: Array, damage: Array, past_hp: Array | None = None) -> Array:
    """A3: hit points absorb what they can, and the rest is a wound, even with no health left (C14)."""
    absorbed = np.minimum(hp, damage if past_hp is None else damage * ~past_hp)
    hp -= absorbed
    rest = np.subtract(damage, absorbed, out=absorbed)
    health -= np.minimum(health, rest)
    wounded: Array = np.sign(rest, out=rest)
    wounds += wounded
    return wounded


def fall(fight: Melee, side: Fighter) -> None:
    hp, health, standing = map(side.troop.stored, ("hp", "health", "standing"))
    alive = (health > 0) & (hp > 0) if fight.rules.down_at == "hp" else health > 0
    if fight.recorder:
        fight.note("down", standing & ~alive, fighter=side)
    standing &= alive
