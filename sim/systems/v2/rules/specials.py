"""B14: a boss's specials."""

from fractions import Fraction

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Listed, Rolled
from sim.lanes.arrays import Array, at_most, choose
from sim.systems.v2.fighters import FACES, Boss, Hero, Roll
from sim.systems.v2.rules.damage import hurt
from sim.systems.v2.rules.melee import Melee


def use_special(fight: Melee, boss: Boss, own_hero: Hero, acts: Array, successes: Array) -> None:
    """The first that it can pay for, and that the roll of its first attack triggers."""
    as_rolled = boss.unexploded if fight.rules.explode else successes
    faces = count_faces(fight, boss, as_rolled) if fight.bosses.has("on_double") else None
    if faces is not None and fight.recorder:
        fight.note("boss_faces", acts, fighter=boss, faces=Listed(faces, FACES))
    chosen, searching = np.zeros_like(successes), acts.copy()
    for special in range(fight.bosses.most("specials")):
        face = boss.on_double(special)
        triggered = (face == 0) & (successes >= boss.on_successes(special))
        for shown, count in enumerate([] if faces is None else faces, start=1):
            triggered |= (face == shown) & (count >= 2)
        uses = searching & triggered & (special < boss.specials) & (boss.cost(special) <= boss.magic)
        chosen = choose(uses, special, chosen)
        searching &= ~uses
    uses = acts & ~searching
    if not uses.any():
        return
    cost = boss.cost(chosen)
    boss.magic -= cost * uses
    fight.note("special", uses, fighter=boss, special=chosen, cost=cost, magic=boss.magic)
    harms, harms_all = uses & boss.harms(chosen), uses & boss.harms_all(chosen)
    dice = boss.special_damage(chosen)
    _harm(fight, boss, own_hero, harms & ~harms_all, dice)
    for hero in fight.party if (harms := harms & harms_all).any() else ():
        _harm(fight, boss, hero, harms, dice)
    if fight.bosses.has("heal"):
        dice = boss.heal(chosen)
        healed = fight.roll(dice, Label(Roll.HEAL, boss)) * uses
        boss.hp = at_most(boss.hp + healed, boss.full_life)
        fight.note("heal", healed > 0, fighter=boss, dice=Rolled(dice), healed=healed, hp=boss.hp)


def _harm(fight: Melee, boss: Boss, hero: Hero, where: Array, dice: Array) -> None:
    if (struck := where & hero.standing).any():
        damage = fight.roll(dice, Label(Roll.SPECIAL_DAMAGE, boss, hero.slot))
        fight.note("special_damage", struck, dice=Rolled(dice), damage=damage)
        hurt(fight, hero, struck, damage, np.ones_like(damage))


def count_faces(fight: Melee, boss: Boss, successes: Array) -> Array:
    """(face, lane): how many dice of a roll with those successes show each face.

    The failures are shared out evenly among the failing faces, one face at a time, and so are the
    successes: this gives the counts exactly the odds of real dice.
    """
    counts: list[Array] = []
    good = fight.rules.success_faces
    for dice, faces in ((boss.dice - successes, FACES - good), (successes, good)):
        for remaining in range(faces, 0, -1):
            label = Label(Roll.BOSS_FACES, boss, len(counts) + 1)
            counts.append(dice if remaining == 1 else fight.dice.pool(dice, Fraction(1, remaining), label))
            dice = dice - counts[-1]
    return np.stack(counts)
