"""A2 to A5, C10, D5 and D8: damage, criticals, soak, wounds and going down."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from sim.abilities.exchanges import Exchange
from sim.abilities.modifiers import EVERY
from sim.dice.stream import Label
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array, Number, Subset, choose, positive
from sim.lanes.picks import inflict
from sim.systems.v1.fighters import DICE_PER_OPPONENT, NATURAL_CRITICAL, Fighter
from sim.systems.v1.melee import Melee


@dataclass
class Hits:
    """One side's hits, as flat lists."""

    striker: Fighter
    target: Fighter
    dice: Array
    label: Label
    naturals: Array  # (die, pick): all the d20 that were rolled
    plain: Array  # not a special
    least: Any  # the minimum damage, which a special does not have
    among: Subset  # of the `naturals`
    waves: list[slice]  # stretches that land one after the other; none has a target twice
    exchange: Exchange

    @cached_property
    def natural_twenties(self) -> Array:
        twenties: Array = self.among.of(self.naturals) == NATURAL_CRITICAL
        return twenties if self.plain is EVERY else twenties & self.plain


def ca_with(target: Fighter, defence: Number, sword: Array | None = None) -> Array:
    """A1 and D4. It is never below 0, since a hit needs a margin above 0 as well."""
    if isinstance(defence, int):
        return target.ca if sword is None else np.asarray(target.ca + target.main_gauche * sword)
    return positive(target.whole_ca(0 if sword is None else sword.astype(np.int16)) + defence)


def _damage(fight: Melee, hits: Hits, critical: Array | None, lands: Array) -> Array:
    """C10 and D5, before `taken` and soak. The dice have strength in them."""
    rules, has_bonus = fight.rules, fight.in_play("bonus_damage")
    damage = (fight.roll_signed if has_bonus else fight.roll)(hits.dice, hits.label)
    if rules.critical == "max" and critical is not None:
        highest = fight.highest_rolls if has_bonus else positive(fight.highest_rolls).astype(fight.integer)
        damage = choose(critical, highest.take(hits.dice), damage)
    if has_bonus:
        damage = hits.exchange.with_bonus(damage, lands)
    if hits.striker.troop.has("min_damage"):
        damage = np.maximum(damage, hits.least)
    return damage + damage * critical if rules.critical == "double" else damage


def land(fight: Melee, hits: Hits) -> None:
    """A5: one at a time."""
    exchange, lands = hits.exchange, hits.exchange.lands(hits.plain)
    criticals = None if fight.rules.critical == "none" else hits.natural_twenties
    dealt = _damage(fight, hits, criticals, lands)
    taken = exchange.dealt(dealt, lands)
    taken = positive(taken - hits.target.soak) if hits.target.troop.has("soak") else taken
    told = EVERY if lands is hits.plain else lands | ~hits.plain
    taken = taken if told is EVERY else taken * told
    watches_kills, felled = exchange.watches_kills, np.zeros(len(taken), bool)
    for wave in hits.waves:
        target, damage = hits.target.part(wave), taken[wave]
        critical = np.False_ if criticals is None else criticals[wave]
        blow = (damage, critical) if fight.rules.critical == "health" else (damage,)
        was_up = watches_kills and _is_up(fight, target.hp, target.health)
        wounded = inflict(_take_hit, target, ("hp", "health", "wounds"), *blow)
        if watches_kills:
            felled[wave] = was_up & ~_is_up(fight, target.hp, target.health)
        if fight.recorder:
            fight.note(
                "hit",
                np.broadcast_to(told, dealt.shape)[wave],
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
    if exchange.records:
        place = hits.among.lane * DICE_PER_OPPONENT + hits.label.index_ % DICE_PER_OPPONENT
        exchange.record(lands, taken, felled, hits.natural_twenties, place)


def harm(fight: Melee, fighter: Fighter, damage: Array) -> None:
    """D8: as a hit, but he is down at once."""
    hp, health, wounds = fighter.hp, fighter.health, fighter.wounds
    _take_hit(hp, health, wounds, damage)
    fighter.hp, fighter.health, fighter.wounds = hp, health, wounds
    fighter.standing = _is_up(fight, hp, health)


def _take_hit(hp: Array, health: Array, wounds: Array, damage: Array, past_hp: Array | None = None) -> Array:
    """A3: hit points absorb what they can, and the rest is a wound, even with no health left (C14)."""
    absorbed = np.minimum(hp, damage if past_hp is None else damage * ~past_hp)
    hp -= absorbed
    rest = np.subtract(damage, absorbed, out=absorbed)
    health -= np.minimum(health, rest)
    wounded: Array = np.sign(rest, out=rest)
    wounds += wounded
    return wounded


def _is_up(fight: Melee, hp: Array, health: Array) -> Array:
    return (health > 0) & (hp > 0) if fight.rules.down_at == "hp" else health > 0


def fall(fight: Melee, side: Fighter) -> None:
    hp, health, standing = map(side.troop.stored, ("hp", "health", "standing"))
    alive = _is_up(fight, hp, health)
    if fight.recorder:
        fight.note("down", standing & ~alive, fighter=side)
    standing &= alive
