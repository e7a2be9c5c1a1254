"""A8 to A10: the pass. Dice are shaped (die, 1, pairing)."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Listed
from sim.lanes.arrays import Array, Subset, choose
from sim.systems.v1.fighters import DICE_PER_OPPONENT, HAMPERED_PENALTY, NATURAL_CRITICAL, Fighter, Roll
from sim.systems.v1.rules import actions as acting
from sim.systems.v1.rules import crowds, initiative
from sim.systems.v1.rules.actions import Actions
from sim.systems.v1.rules.hits import Hits, roll_hits
from sim.systems.v1.tactics import Corner, Pairings

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight


class Hand(NamedTuple):
    """The dice that one side rolls in each pairing."""

    corner: Corner
    die: Array  # 0, 1, ... down the first axis
    rolled: Array  # how many of them he has
    naturals: Array
    totals: Array
    best: Array
    # What the totals are made of, besides wounds and each die's own penalty.
    modifiers: dict[str, Array | int]
    penalties: Array

    @property
    def fighter(self) -> Fighter:
        return self.corner.fighter


def fight_passes(fight: "V1Fight", pairings: Pairings) -> list[Hits]:
    """Roll every pass. The hits are returned, to land once the round's dice are all rolled."""
    ours, theirs = pairings.corners
    held = initiative.before_pass(fight, pairings) if fight.has_initiative else None
    holds = (held.party_holds, ~held.party_holds) if held else (None, None)
    traded = [_traded_dice(corner) for corner in pairings.corners]
    hands = (
        _roll_hand(fight, ours, traded[0], theirs.fighter, traded[1], holds[0]),
        _roll_hand(fight, theirs, traded[1], ours.fighter, traded[0], holds[1]),
    )
    bouts = (hands, hands[::-1])
    if held is None:
        return [_strike(fight, pairings, *bout, None) for bout in bouts]
    chosen = [
        acting.choose_actions(fight, hand.fighter, holding, pairings.exists)
        for hand, holding in zip(hands, (held.party_holds, ~held.party_holds), strict=True)
    ]
    hits = [_strike(fight, pairings, *bout, actions) for bout, actions in zip(bouts, chosen, strict=True)]
    margin = hands[0].best - hands[1].best
    holds_after = initiative.after_pass(pairings, held, margin)
    if fight.recorder:
        party, foe = (_account(fight, *bout, actions) for bout, actions in zip(bouts, chosen, strict=True))
        facts = {"party_held": held.party_holds, "party_holds": holds_after, "locked": held.locked}
        fight.note("pass", pairings.exists, party=party, foe=foe, margin=margin, **facts)
    for side in fight.sides if fight.has_effects else ():
        acting.end_effects(fight, side.everyone)
    for (hand, other), actions, lead in zip(bouts, chosen, (margin, -margin), strict=True):
        acting.complete(fight, hand.corner, other.fighter, actions, lead)
    return hits


def _traded_dice(corner: Corner) -> Array | int:
    if not corner.extra_opponents.ndim or not corner.fighter.troop.has("spare_dice"):
        return 0
    traded: Array = crowds.dice_traded(corner.extra_opponents, corner.fighter.spare_dice)
    return traded


def _roll_hand(
    fight: "V1Fight",
    corner: Corner,
    traded: Array | int,
    opponent: Fighter,
    opponent_traded: Array | int,
    holds: Array | None,
) -> Hand:
    fighter, rules = corner.fighter, fight.rules
    modifiers: dict[str, Array | int] = {"skill": fighter.skill}
    if corner.extra_opponents.ndim:
        modifiers["crowd"] = crowds.crowd_modifier(
            corner.extra_opponents, traded, fight.integer(rules.crowd_penalty)
        )
    if rules.same_source_penalty:
        modifiers["same_source"] = crowds.same_source_modifier(opponent.dice - opponent_traded)
    if fight.has_effects:
        modifiers["hampered"] = fighter.hampered * fight.integer(-HAMPERED_PENALTY)
    if rules.initiative_bonus and holds is not None:
        modifiers["initiative"] = holds * fight.integer(rules.initiative_bonus)
    die = np.arange(fighter.troop.most("dice"), dtype=np.int16)[:, None, None]
    naturals = fight.dice.d20(Label(Roll.PASS, fighter, opponent.slot * DICE_PER_OPPONENT + die))
    penalties = fighter.penalty(traded, die)
    totals = naturals + (sum(modifiers.values()) - penalties)
    totals -= fighter.wounds
    rolled = fighter.dice - traded
    best = totals[0] if len(die) == 1 else choose(die < rolled, totals, totals[0]).max(axis=0)
    return Hand(corner, die, rolled, naturals, totals, best, modifiers, penalties)


def _ca_against(fight: "V1Fight", target: Fighter, striker: Fighter) -> Array:
    """A1: a main gauche counts only against a one-handed sword that is in hand."""
    if not target.troop.has("main_gauche"):
        return target.ca
    sword = striker.has_sword & ~striker.disarmed if fight.has_effects else striker.has_sword
    ca: Array = target.ca + target.main_gauche * sword
    return ca


def _strike(fight: "V1Fight", pairings: Pairings, hand: Hand, other: Hand, actions: Actions | None) -> Hits:
    """A10: each die that beats the opponent's best by more than his CA. A13: or the special, once."""
    fighter, target = hand.fighter, other.fighter
    attacks = pairings.exists if actions is None else actions.attacks & actions.armed
    plain = hand.totals > other.best + _ca_against(fight, target, fighter)
    plain &= attacks
    if len(hand.die) > 1:
        plain &= hand.die < hand.rolled
    with_special = actions is not None and fighter.troop.has("special_uses")
    strikes = plain
    if actions is not None and with_special:
        strikes = plain.copy()
        strikes[0] |= acting.special_strikes(fighter, target, actions, hand.best - other.best)
    hit = Subset(strikes)
    striker, die = fighter.within(hit), hit.of(hand.die)
    dice = striker.damage(die)
    critical = hit.of(hand.naturals) == NATURAL_CRITICAL if fight.rules.critical != "none" else None
    if fight.has_effects:
        dice = choose(striker.disarmed, striker.disarmed_damage, dice)
    if with_special:
        is_plain = hit.of(plain)
        dice = choose(is_plain, dice, striker.special_damage(striker.special))
        critical = None if critical is None else critical & is_plain
    struck = target.within(hit)
    label = Label(Roll.DAMAGE, striker, struck.slot * DICE_PER_OPPONENT + die)
    return roll_hits(fight, hit, len(hand.die), other.corner.turns, striker, struck, dice, critical, label)


def _account(fight: "V1Fight", hand: Hand, other: Hand, actions: Actions) -> dict[str, object]:
    return {
        "fighter": hand.fighter,
        "action": np.select(actions[:3], ["break_off", "reload", "special"], "attack"),
        "special": actions.special,
        "special_ignores_ca": hand.fighter.special_ignores_ca(actions.special),
        "loaded": actions.armed,
        "d20": Listed(hand.naturals, hand.rolled),
        "penalties": Listed(np.broadcast_to(hand.penalties, hand.naturals.shape), hand.rolled),
        "modifiers": hand.modifiers | {"wounds": -hand.fighter.wounds},
        "totals": Listed(hand.totals, hand.rolled),
        "opponent_ca": choose(
            actions.attacks, _ca_against(fight, other.fighter, hand.fighter), other.fighter.ca
        ),
        "opponent_pursuit": other.fighter.pursuit,
    }
