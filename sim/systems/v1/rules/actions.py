"""A12, A13, A15 and C7 in contact: what the holder of the initiative does in place of a plain attack."""

from typing import NamedTuple

import numpy as np

from sim.lanes.arrays import Array
from sim.systems.v1.fighters import Fighter
from sim.systems.v1.melee import Melee
from sim.systems.v1.tactics import Corner

_NOBODY: Array = np.zeros((), bool)


class Actions(NamedTuple):
    """Masks by pairing."""

    attacks: Array
    strikes: Array  # he attacks, and is not unloaded
    breaks_off: Array = _NOBODY
    heals: Array = _NOBODY
    reloads: Array = _NOBODY
    uses_special: Array = _NOBODY


def choose_actions(fight: Melee, corner: Corner, holds: Array) -> Actions:
    """A12: the first that applies."""
    fighter, side = corner.fighter, corner.fighter.troop
    if not fight.has_actions:
        return Actions(~_NOBODY, ~_NOBODY)
    fights = np.ones(fighter.shape, bool)
    armed = fighter.loaded | ~fighter.must_load if side.has("must_load") else fights
    wishes = {
        "breaks_off": side.has("flee_at") and fighter.hp + fighter.health <= fighter.flee_at,
        "heals": side.has("heal_uses") and fighter.can_heal,
        "reloads": side.has("must_load") and ~armed,
        "uses_special": side.has("special_uses") and fighter.special_uses(fighter.special) > 0,
    }
    attacks, chosen = fights, {}
    for action, wish in wishes.items():
        if wish is not False:
            chosen[action] = attacks & holds & wish
            attacks = attacks & ~chosen[action]
    return Actions(attacks, attacks & armed, **chosen)


def special_strikes(fighter: Fighter, opponent: Fighter, actions: Actions, margin: Array) -> Array:
    needed = opponent.ca * ~fighter.special_ignores_ca(fighter.special)
    strikes: Array = actions.uses_special & (margin > needed)
    return strikes


def complete(fight: Melee, corner: Corner, opponent: Fighter, actions: Actions, margin: Array) -> None:
    """Change the state as the actions require, once all of the pass's dice are rolled."""
    fighter, side = corner.fighter, corner.fighter.troop
    if side.has("flee_at"):
        clear = corner.picks.throughout((margin > 0) & (margin >= opponent.pursuit))
        fighter.where(actions.breaks_off & clear).broke_off = True
    if side.has("heal_uses"):
        fighter.where(actions.heals).healing = True
    if side.has("must_load"):
        fighter.where(actions.attacks & fighter.must_load).loaded = False
        fighter.where(actions.reloads).loaded = True
    if side.has("special_hampers"):
        strikes = special_strikes(fighter, opponent, actions, margin)
        hampers = strikes & fighter.special_hampers(fighter.special)
        disarms = strikes & fighter.special_disarms(fighter.special)
        fight.note("effect", hampers, fighter=fighter, target=opponent, disarm=disarms)
        opponent.where(hampers).hampered = True
        opponent.where(disarms).disarmed = True
    if side.has("special_uses"):
        _spend_use(fighter.where(actions.uses_special))


def _spend_use(user: Fighter) -> None:
    special, spent = user.special, user.special_spent + 1
    exhausted = spent == user.special_uses(special)
    user.special = special + exhausted
    user.special_spent = spent * ~exhausted


def end_effects(fight: Melee) -> None:
    """A trip or a disarm ends when its victim ends a pass holding the initiative."""
    for side in (troop.everyone for troop in fight.sides if fight.has_effects):
        fight.note("recovery", side.hampered & side.holds_initiative, fighter=side)
        side.hampered = side.hampered & ~side.holds_initiative
        side.disarmed = side.disarmed & ~side.holds_initiative


def leave(fight: Melee, side: Fighter) -> None:
    """Whoever broke off has fled, unless this round's hits brought him down."""
    if side.troop.has("flee_at"):
        leaves = side.broke_off & side.standing
        fight.note("flight", leaves, fighter=side)
        side.fled = side.fled | leaves
        side.standing = side.standing & ~leaves
