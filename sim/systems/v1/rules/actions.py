"""A12, A13 and A15 in contact: what the holder of the initiative does in place of a plain attack."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.lanes.arrays import Array, Subset
from sim.systems.v1.fighters import Fighter
from sim.systems.v1.tactics import Corner

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight


class Actions(NamedTuple):
    """Masks by pairing, of which one holds in each pairing that exists."""

    breaks_off: Array
    reloads: Array
    uses_special: Array
    attacks: Array
    armed: Array  # his plain attack can deal hits
    special: Array  # the place of his next special in his list


def choose_actions(fight: "V1Fight", fighter: Fighter, holds: Array, exists: Array) -> Actions:
    side, nobody = fighter.troop, np.zeros_like(exists)
    free = holds & exists
    breaks_off = reloads = uses_special = nobody
    armed, special = exists, np.zeros((), fight.integer)
    if side.has("flee_at"):
        breaks_off = free & (fighter.hp + fighter.health <= fighter.flee_at)
        free = free & ~breaks_off
    if side.has("must_load"):
        armed = fighter.loaded | ~fighter.must_load
        reloads = free & ~armed
        free = free & armed
    if side.has("special_uses"):
        special = fighter.special.copy()
        uses_special = free & (fighter.special_uses(special) > 0)
    attacks = exists & ~(breaks_off | reloads | uses_special)
    return Actions(breaks_off, reloads, uses_special, attacks, armed, special)


def special_strikes(fighter: Fighter, opponent: Fighter, actions: Actions, margin: Array) -> Array:
    needed = opponent.ca * ~fighter.special_ignores_ca(actions.special)
    strikes: Array = actions.uses_special & (margin > needed)
    return strikes


def complete(fight: "V1Fight", corner: Corner, opponent: Fighter, actions: Actions, margin: Array) -> None:
    """Change the state as the actions require, once all of the pass's dice are rolled."""
    fighter, side = corner.fighter, corner.fighter.troop
    if side.has("flee_at"):
        clear = corner.throughout((margin > 0) & (margin >= opponent.pursuit))
        fighter.where(actions.breaks_off & clear).broke_off = True
    if side.has("must_load"):
        fighter.where(actions.attacks & fighter.must_load).loaded = False
        fighter.where(actions.reloads).loaded = True
    if side.has("special_hampers"):
        strikes = special_strikes(fighter, opponent, actions, margin)
        hampers = strikes & fighter.special_hampers(actions.special)
        disarms = strikes & fighter.special_disarms(actions.special)
        fight.note("effect", hampers, fighter=fighter, target=opponent, disarm=disarms)
        opponent.where(hampers).hampered = True
        opponent.where(disarms).disarmed = True
    if side.has("special_uses"):
        _spend_use(fighter.within(Subset(actions.uses_special)))


def _spend_use(user: Fighter) -> None:
    special, spent = user.special, user.special_spent + 1
    exhausted = spent == user.special_uses(special)
    user.special = special + exhausted
    user.special_spent = spent * ~exhausted


def end_effects(fight: "V1Fight", side: Fighter) -> None:
    """A trip or a disarm ends when its victim ends a pass holding the initiative."""
    fight.note("recovery", side.hampered & side.holds_initiative, fighter=side)
    side.hampered = side.hampered & ~side.holds_initiative
    side.disarmed = side.disarmed & ~side.holds_initiative
