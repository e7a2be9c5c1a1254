"""D7 and D8: what a firing does to each of its targets. No fighter is in a list twice."""

from collections.abc import Callable
from typing import Any

import numpy as np

from sim import limits
from sim.abilities.book import share_a_name
from sim.abilities.conditions import about_an_exchange
from sim.abilities.modifiers import Modifiers
from sim.abilities.roster import Roll, Who
from sim.abilities.tries import Tries
from sim.lanes.arrays import Array, positive


def take_effect(firing: Tries, target: Who) -> None:
    """`firing` has an entry for each target."""
    ability, shelf, roster = firing.ability, firing.shelf, target.roster
    modifiers = Modifiers(target, about_an_exchange(lambda: ability["type"]))
    saved = np.zeros(len(target), bool)
    if "save" in shelf:
        rolls = ~saved & ability.has("save")
        saved = rolls & target.happens(Roll.SAVE, firing.salt, ability["save"] + modifiers.saves(rolls))
        _note("ability_save", firing, target, rolls, saved=saved)
    if "damage" in shelf:
        suffers = (~saved | ability.has("half")) & (ability.has("damage") & ~ability.has("rises"))
        rolled = _amount(firing, target, "damage", Roll.DAMAGE)
        _harm(firing, target, suffers, modifiers.lessen(rolled >> saved, suffers) * suffers)
    affected = ~saved & target.read(roster.stands)
    if "heal" in shelf:
        amount = _amount(firing, target, "heal", Roll.HEAL)
        _heal(firing, target, np.minimum(amount * affected, target.ask("missing_hp")))
        if "rises" in shelf:
            rises = ~saved & ability.has("rises") & (amount > 0)
            _change(target, rises, roster.fight.get_up, amount)
            _note("ability_rises", firing, target, rises)
    flees = affected & ability.has("flee")
    if "give" in shelf:
        gets = affected & ability.has("give")
        _give(firing, target, gets & ~target.is_extra)
        taken_out = gets & target.is_extra & ability["stuns"] & ~flees  # D10
        _change(target, taken_out, roster.fight.send_away)
        _note("ability_takes_out", firing, target, taken_out)
    if "flee" in shelf:
        _change(target, flees, roster.fight.send_away)
        _note("ability_flight", firing, target, flees)


def _amount(firing: Tries, target: Who, effect: str, purpose: Roll) -> Array:
    amount = positive(target.roll(purpose, firing.salt, firing.ability[effect])).astype(np.int64)
    if f"{effect} dealt" in firing.shelf:
        amount += firing.fact("dealt") * firing.ability.has(f"{effect} dealt")
    return amount


def _change(target: Who, where: Array, rule: Callable[..., None], *amounts: Array) -> None:
    """Have the system play one of its seams."""
    if (some := np.flatnonzero(where)).size:
        changed = target[some]
        for entries, view in changed.by_troop:
            rule(view, *(each.take(some.take(entries)) for each in amounts))
        target.roster.look_at(changed)


def _harm(firing: Tries, target: Who, suffers: Array, damage: Array) -> None:
    roster, harmed = target.roster, damage > 0
    if roster.book["took"]:
        target.write(
            roster.took, target.read(roster.took) | harmed.astype(roster.took.dtype) * firing.ability["type"]
        )
    _change(target, harmed, roster.fight.harm, damage)
    _note("ability_damage", firing, target, suffers, damage=damage)


def _heal(firing: Tries, target: Who, gain: Array) -> None:
    _change(target, gain > 0, _regain, gain)
    _note("ability_heal", firing, target, gain > 0, gain=gain)


def _regain(fighter: Any, gain: Array) -> None:
    fighter.hp += gain


def _give(firing: Tries, target: Who, gets: Array) -> None:
    roster, some = target.roster, np.flatnonzero(gets)
    firing, target = firing[some], target[some]
    gifts, rounds = firing.ability["give"], target.roll(Roll.ROUNDS, firing.salt, firing.ability["rounds"])
    last = (rounds.clip(0, limits.ROUNDS) + roster.round).astype(np.int16)
    target.write(roster.has, target.read(roster.has) | gifts)
    for gift, until in enumerate(roster.until):
        if (given := share_a_name(gifts, 1 << gift)).any():
            before = target.read(until)
            target.write(until, np.where(given, np.maximum(before, last), before))
    if roster.fight.recorder:
        facts = {"gifts": firing.ability["gifts"], "until": last, "for_good": last >= limits.ROUNDS}
        _note("ability_gift", firing, target, gets[some], **facts)


def _note(kind: str, firing: Tries, target: Who, where: Array, **facts: object) -> None:
    if (fight := target.roster.fight).recorder:
        facts |= {"life": target.ask("life"), "full_life": target.ask("full_life"), "extra": target.is_extra}
        fight.note(kind, where, ability=firing.ability["name"], target=target.told, **facts)
