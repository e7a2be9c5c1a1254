"""D7 and D8: what a firing does to each of its targets."""

from collections.abc import Callable
from typing import Any

import numpy as np

from sim import limits
from sim.abilities.book import share_a_name
from sim.abilities.modifiers import EVERY, Modifiers
from sim.abilities.roster import Roll, Who
from sim.abilities.tries import Tries
from sim.lanes.arrays import Array, entries_of, everywhere, positive


class Effects:
    """A list of targets, in which nobody is twice, each with the firing that reaches him."""

    def __init__(self, firing: Tries, target: Who) -> None:
        self.firing, self.target, self.roster = firing, target, target.roster

    def __len__(self) -> int:
        return len(self.target)

    def where(self, mask: Any) -> "Effects":
        if everywhere(mask):
            return self
        some = entries_of(mask)
        return Effects(self.firing[some], self.target[some])

    def having(self, key: str) -> "Effects | None":
        """Those whose ability has that key, if there are any."""
        some = key in self.firing.shelf and np.count_nonzero(has := self.firing.ability.has(key))
        return self.where(has) if some else None

    @property
    def modifiers(self) -> Modifiers:
        return Modifiers(self.target, type_=self.firing.ability["type"])

    def amount(self, effect: str, purpose: Roll) -> Array:
        firing = self.firing
        amount = positive(self.target.roll(purpose, firing.salt, firing.ability[effect]))
        if f"{effect} dealt" in firing.shelf:
            amount = amount + firing.fact("dealt") * firing.ability.has(f"{effect} dealt")
        return amount

    def play(self, seam: Callable[..., None], *amounts: Array) -> None:
        """One of the system's, after which they may stand or not."""
        for entries, view in self.target.by_troop:
            seam(view, *(each.take(entries).astype(np.int64) for each in amounts))
        self.roster.look_at(self.target)

    def note(self, kind: str, **facts: object) -> None:
        if (fight := self.roster.fight).recorder:
            target, name = self.target, self.firing.ability["name"]
            state = {
                "life": target.ask("life"),
                "full_life": target.ask("full_life"),
                "extra": target.is_extra,
            }
            fight.note(kind, np.ones(len(self), bool), ability=name, target=target.told, **state, **facts)


def take_effect(effects: Effects) -> None:
    ability, shelf, saved = effects.firing.ability, effects.firing.shelf, np.zeros(len(effects), bool)
    if rolling := effects.having("save"):
        saved[slice(None) if rolling is effects else ability.has("save")] = _save(rolling)
    if "damage" in shelf:
        suffers = ability.having("damage", ~saved | ability.has("half")) & ~ability.has("rises")
        if suffering := effects.where(suffers):
            _harm(suffering, saved.compress(suffers))
    if "rises" in shelf and (rising := effects.where(ability.having("rises", ~saved))):
        _get_up(rising)
        saved |= ability.has("rises")
    affected = effects.where(~saved & effects.target.read(effects.roster.stands))
    for key, effect in (("heal", _heal), ("give", _give), ("flee", _send_away)) if affected else ():
        if some := affected.having(key):
            effect(some)


def _save(effects: Effects) -> Array:
    chance = effects.firing.ability["save"] + effects.modifiers.saves(EVERY)
    saved = effects.target.happens(Roll.SAVE, effects.firing.salt, chance)
    effects.note("ability_save", saved=saved)
    return saved


def _harm(effects: Effects, halved: Array) -> None:
    roster = effects.roster
    damage = effects.modifiers.lessen(effects.amount("damage", Roll.DAMAGE) >> halved, EVERY)
    harmed = effects.where(damage > 0)
    if roster.book["took"]:
        harmed.target.write(roster.took, harmed.target.read(roster.took) | harmed.firing.ability["type"])
    harmed.play(roster.fight.harm, damage.compress(damage > 0))
    effects.note("ability_damage", damage=damage)


def _get_up(effects: Effects) -> None:
    heal = effects.amount("heal", Roll.HEAL)
    rising = effects.where(heal > 0)
    rising.play(effects.roster.fight.get_up, heal.compress(heal > 0))
    rising.note("ability_rises")


def _heal(effects: Effects) -> None:
    gain = np.minimum(effects.amount("heal", Roll.HEAL), effects.target.ask("missing_hp"))
    healed, gain = effects.where(gain > 0), gain.compress(gain > 0)
    for entries, fighter in healed.target.by_troop:
        fighter.hp += gain.take(entries)
    healed.note("ability_heal", gain=gain)


def _give(effects: Effects) -> None:
    roster, is_extra = effects.roster, effects.target.is_extra
    if is_extra.any():  # D10
        ability = effects.firing.ability
        _send_away(effects.where(is_extra & ability["stuns"] & ~ability.has("flee")), "ability_takes_out")
        effects = effects.where(~is_extra)
    target, ability = effects.target, effects.firing.ability
    rounds = positive(target.roll(Roll.ROUNDS, effects.firing.salt, ability["rounds"]))
    last = np.minimum(rounds, limits.ROUNDS).astype(np.int16) + roster.round
    target.write(roster.has, target.read(roster.has) | ability["give"])
    gifts = int(np.bitwise_or.reduce(ability["give"], axis=None))
    for gift, until in enumerate(roster.until):
        if gifts >> gift & 1:
            given = share_a_name(ability["give"], 1 << gift)
            target.write(until, np.maximum(target.read(until), (last + 1) * given - 1))
            if roster.fight.recorder:
                name, ends = (
                    roster.book.programs[0].names[gift],
                    target.read(until),
                )  # one firing, of one fight
                effects.note("ability_gift", gift=name, until=ends, for_good=ends >= limits.ROUNDS)


def _send_away(effects: Effects, kind: str = "ability_flight") -> None:
    effects.play(effects.roster.fight.send_away)
    effects.note(kind)
