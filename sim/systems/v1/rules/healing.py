"""C7, C8, C14 and D11: healing, regeneration and rests."""

from fractions import Fraction

import numpy as np

from sim.dice.stream import Label
from sim.engine.fight import Rest
from sim.engine.recorder import Rolled
from sim.lanes.arrays import Array, Subset, at_least, choose
from sim.lanes.ordering import neediest
from sim.lanes.picks import Picks
from sim.systems.v1.fighters import Fighter, Roll
from sim.systems.v1.melee import Melee


def find_patient(side: Fighter) -> None:
    """As the round starts. All of a side's healers want the same one, if he is low enough for them."""
    if side.troop.has("heal_uses"):
        healer = side.where(side.standing & (side.heals_spent < side.heal_uses))
        friend = side.troop.in_lanes(healer.lane)
        hp = friend.hp
        healer.patient, share = neediest(
            friend.standing & (hp < friend.full_hp), hp + friend.health, friend.full_life
        )
        healer.can_heal = share <= np.divide(healer.heal_below(0), healer.heal_below(1), dtype=np.float64)


def land_heals(fight: Melee, side: Fighter, *, resting: bool = False) -> None:
    """After the round's hits: if the patient is not down, even if the healer is."""
    if not side.troop.has("heal_uses"):
        return
    side.heals_spent = side.heals_spent + side.healing
    heals = Subset(side.healing)
    healers = side.within(heals)
    healed = side.troop.listed(healers.patient, healers.lane)
    for wave in Picks(healed, heals.bounds).waves():
        healer, patient = healers.part(wave), healed.part(wave)
        label = (
            Label(Roll.HEAL, healer, fight.rests_taken, healer.heals_spent)
            if resting
            else Label(Roll.HEAL, healer)
        )
        amount = fight.roll(healer.heal_dice, label)
        gain = np.minimum(amount, patient.missing_hp) * patient.standing
        patient.hp = patient.hp + gain
        if fight.recorder:
            fight.note(
                "heal",
                healer,
                fighter=healer,
                target=patient,
                dice=Rolled(healer.heal_dice),
                amount=amount,
                gain=gain,
                hp=patient.hp,
                in_time=patient.standing,
                uses=healer.heal_uses - healer.heals_spent,
            )


def regenerate(fight: Melee, side: Fighter) -> None:
    if side.troop.has("regeneration"):
        gain = np.minimum(side.regeneration, side.missing_hp) * side.standing
        side.hp = hp = side.hp + gain
        fight.note("regeneration", gain > 0, fighter=side, gain=gain, hp=hp)


def get_up(fighter: Fighter, heal: Array) -> None:
    """D9"""
    fighter.hp += np.minimum(heal, fighter.missing_hp)
    fighter.health, fighter.standing = at_least(fighter.health, 1), True


def take_rest(fight: Melee, side: Fighter, rest: Rest) -> None:
    if rest.heals:  # D11: with what they have left, before any use comes back
        _recover(fight, side, rest._replace(uses=False))
        _heal_at_leisure(fight, side)
        rest = Rest(uses=rest.uses)
    _recover(fight, side, rest)


def _heal_at_leisure(fight: Melee, side: Fighter) -> None:
    for slot in range(side.troop.size if side.troop.has("heal_uses") else 0):
        while True:
            find_patient(side)
            side.healing = healing = side.can_heal & (side.slot == slot)
            land_heals(fight, side, resting=True)
            side.troop.end_round()
            if not healing.any():
                break


def _recover(fight: Melee, side: Fighter, rest: Rest) -> None:
    hp, health, wounds = side.hp, side.health, side.wounds
    revived = ~side.standing & side.present & rest.revive
    side.standing = up = side.standing | revived
    side.hp = _rested(choose(revived, np.maximum(hp, 1), hp), side.full_hp, rest.hp, up)
    side.health = _rested(choose(revived, np.maximum(health, 1), health), side.full_health, rest.health, up)
    if rest.dice:
        side.hp += np.minimum(fight.roll_for_rest(rest.dice, Roll.REST), side.missing_hp) * up
    side.wounds = wounds * ~(up & (side.health == side.full_health))
    renewed = up & rest.uses & (side.special + side.special_spent + side.heals_spent > 0)
    refreshed = side.where(renewed)
    refreshed.special = refreshed.special_spent = refreshed.heals_spent = 0
    mended = side.wounds < wounds
    changed = revived | renewed | mended | (side.hp > hp) | (side.health > health)
    facts = {"revived": revived, "renewed": renewed, "mended": mended, "hp": side.hp, "health": side.health}
    fight.note("rest", changed, fighter=side, gain=side.hp - hp, health_gain=side.health - health, **facts)


def _rested(left: Array, full: Array, share: Fraction, up: Array) -> Array:
    regained = full.astype(np.int64) * share.numerator // share.denominator
    return np.asarray(np.minimum(left + regained * up, full))
