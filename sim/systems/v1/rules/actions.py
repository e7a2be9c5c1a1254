"""A12, A13, A15, C7, D6 and D9: what a fighter does in place of a plain attack or a shot."""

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
    fires: Array = _NOBODY  # an ability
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
        "fires": fight.in_play("action"),
        "reloads": side.has("must_load") and ~armed,
        "uses_special": side.has("special_uses") and fighter.special_uses(fighter.special) > 0,
    }
    attacks, chosen = ~fighter.idle if fight.in_play("stunned") else fights, {}
    for action, wish in wishes.items():
        if wish is not False:
            free = attacks & holds
            chosen[action] = fight.take_actions(fighter, free) if action == "fires" else free & wish
            attacks = attacks & ~chosen[action]
    return Actions(attacks, attacks & armed, **chosen)


def act_out_of_contact(fight: Melee, side: Fighter, free: Array) -> Array:
    """Those of the `free` who can heal do so, or else fire an action. Returns the others, who may shoot."""
    if fight.in_play("stunned"):
        free = free & ~side.idle
    if side.troop.has("heal_uses"):
        side.healing = free & side.can_heal
        free = free & ~side.healing
    if fight.in_play("action"):
        free = free.copy()
        acting = side.where(free)
        acting.write(free, ~fight.take_actions(acting, np.ones(acting.shape, bool)))
    return free


def special_strikes(fighter: Fighter, ca: Array, actions: Actions, margin: Array) -> Array:
    needed = ca * ~fighter.special_ignores_ca(fighter.special)
    strikes: Array = actions.uses_special & (margin > needed)
    return strikes


def complete(
    fight: Melee, corner: Corner, opponent: Fighter, actions: Actions, margin: Array, ca: Array
) -> None:
    """Change the state as the actions require, once all dice are rolled. `ca` is the opponent's."""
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
        strikes = special_strikes(fighter, ca, actions, margin)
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
