"""A8 to A10: the pass. Dice are shaped (die, pairing)."""

from typing import NamedTuple

import numpy as np

from sim.abilities.exchanges import Exchange
from sim.abilities.modifiers import EVERY
from sim.dice.stream import Label
from sim.engine.recorder import Listed
from sim.lanes.arrays import Array, Number, Subset, choose
from sim.systems.v1.fighters import DICE_PER_OPPONENT, HAMPERED_PENALTY, Fighter, Roll
from sim.systems.v1.melee import Melee
from sim.systems.v1.rules import crowds, initiative
from sim.systems.v1.rules.actions import Actions, choose_actions, complete, end_effects, special_strikes
from sim.systems.v1.rules.hits import Hits, ca_with
from sim.systems.v1.tactics import Corner, Pairings


class Hand(NamedTuple):
    """What one side does and rolls in each pairing."""

    corner: Corner
    fighter: Fighter
    actions: Actions
    die: Array  # 0, 1, ... down the first axis
    rolled: Array  # how many of them he has
    naturals: Array
    modifiers: dict[str, Number]  # added to every die
    penalties: Array  # each die's own
    totals: Array
    best: Array
    exchange: Exchange
    defence: Number  # the opponent's


def fight_passes(fight: Melee, pairings: Pairings) -> list[Hits]:
    """Roll every pass. The hits are returned, to land once the round's dice are all rolled."""
    held = initiative.before_pass(fight, pairings)
    ours = _roll_hand(fight, pairings.party, pairings.foes, held.party_holds)
    theirs = _roll_hand(fight, pairings.foes, pairings.party, ~held.party_holds)
    hits = [_strike(fight, ours, theirs), _strike(fight, theirs, ours)]
    if not fight.has_initiative:
        return hits
    margin = ours.best - theirs.best
    holds = initiative.after_pass(pairings, held, margin)
    if fight.recorder:
        hands = {"party": _account(fight, ours, theirs), "foe": _account(fight, theirs, ours)}
        facts = {"party_held": held.party_holds, "party_holds": holds, "locked": held.locked}
        fight.note("pass", ours.fighter, **hands, margin=margin, **facts)
    end_effects(fight)
    complete(fight, ours.corner, theirs.fighter, ours.actions, margin, ca_with(theirs.fighter, ours.defence))
    complete(
        fight, theirs.corner, ours.fighter, theirs.actions, -margin, ca_with(ours.fighter, theirs.defence)
    )
    return hits


def _traded_dice(corner: Corner) -> Number:
    if not corner.fighter.troop.has("spare_dice"):
        return 0
    traded: Number = crowds.dice_traded(corner.extra_opponents, corner.fighter.spare_dice)
    return traded


def _roll_hand(fight: Melee, corner: Corner, other: Corner, holds: Array) -> Hand:
    fighter, rules, traded = corner.fighter, fight.rules, _traded_dice(corner)
    crowd = crowds.crowd_modifier(corner.extra_opponents, traded, fight.integer(rules.crowd_penalty))
    modifiers: dict[str, Number] = {"skill": fighter.skill, "crowd": crowd}
    if rules.same_source_penalty:
        modifiers["same_source"] = crowds.same_source_modifier(other.fighter.dice - _traded_dice(other))
    if fight.has_effects:
        modifiers["hampered"] = fighter.hampered * fight.integer(-HAMPERED_PENALTY)
    if rules.initiative_bonus:
        modifiers["initiative"] = holds * fight.integer(rules.initiative_bonus)
    exchange = fight.exchange(fighter, other.fighter, ganged=other.extra_opponents > 0)
    if fight.in_play("attack"):
        modifiers["abilities"] = exchange.attack(EVERY)
    die = np.arange(fighter.troop.most("dice"), dtype=np.int16)[:, None]
    naturals = fight.dice.d20(Label(Roll.PASS, fighter, other.fighter.slot * DICE_PER_OPPONENT + die))
    penalties, rolled = fighter.penalty(traded, die), fighter.dice - traded
    totals = naturals + sum(modifiers.values(), -penalties)
    totals -= fighter.wounds
    best = totals[0] if len(die) == 1 else choose(die < rolled, totals, totals[0]).max(axis=0)
    actions = choose_actions(fight, corner, holds)
    return Hand(
        corner,
        fighter,
        actions,
        die,
        rolled,
        naturals,
        modifiers,
        penalties,
        totals,
        best,
        exchange,
        exchange.defence(EVERY),
    )


def _ca_against(fight: Melee, target: Fighter, hand: Hand) -> Array:
    """A1: a main gauche counts only against a one-handed sword that is in hand."""
    if not target.troop.has("main_gauche"):
        return ca_with(target, hand.defence)
    striker = hand.fighter
    sword = striker.has_sword & ~striker.disarmed if fight.has_effects else striker.has_sword
    return ca_with(target, hand.defence, sword)


def _strike(fight: Melee, hand: Hand, other: Hand) -> Hits:
    """A10: each die that beats the opponent's best by more than his CA. A13: or the special, once."""
    has_specials = hand.fighter.troop.has("special_uses")
    strikes = hand.totals > other.best + _ca_against(fight, other.fighter, hand)
    if fight.has_actions:
        strikes &= hand.actions.strikes
    if len(hand.die) > 1:
        strikes &= hand.die < hand.rolled
    if has_specials:
        ca = ca_with(other.fighter, hand.defence)
        strikes[0] |= special_strikes(hand.fighter, ca, hand.actions, hand.best - other.best)
    hit = Subset(strikes)
    striker, target, die = hand.fighter.within(hit), other.fighter.within(hit), hit.of(hand.die)
    dice, least = striker.damage(die), striker.min_damage
    if fight.has_effects:
        dice = choose(striker.disarmed, striker.disarmed_damage, dice)
    plain = EVERY
    if has_specials:
        plain = ~hit.of(hand.actions.uses_special)
        dice = choose(plain, dice, striker.special_damage(striker.special))
        least = least * plain
    label = Label(Roll.DAMAGE, striker, target.slot * DICE_PER_OPPONENT + die)
    exchange, waves = hand.exchange.within(hit).numbered(die), other.corner.picks.waves(hit)
    return Hits(striker, target, dice, label, hand.naturals, plain, least, hit, waves, exchange)


def _account(fight: Melee, hand: Hand, other: Hand) -> dict[str, object]:
    fighter, opponent, actions = hand.fighter, other.fighter, hand.actions
    instead = [
        actions.breaks_off,
        actions.heals,
        actions.fires,
        actions.reloads,
        actions.uses_special,
        fighter.idle,
    ]
    return {
        "fighter": fighter,
        "action": np.select(
            instead, ["break_off", "heal", "ability", "reload", "special", "stunned"], "attack"
        ),
        "special": fighter.special,
        "special_ignores_ca": fighter.special_ignores_ca(fighter.special),
        "loaded": fighter.loaded | ~fighter.must_load,
        "traded": fighter.dice - hand.rolled,
        "crowd_penalty": fight.rules.crowd_penalty,
        "d20": Listed(hand.naturals, hand.rolled),
        "penalties": Listed(np.broadcast_to(hand.penalties, hand.naturals.shape), hand.rolled),
        "modifiers": hand.modifiers | {"wounds": -fighter.wounds},
        "totals": Listed(hand.totals, hand.rolled),
        "opponent_ca": choose(
            actions.attacks, _ca_against(fight, opponent, hand), ca_with(opponent, hand.defence)
        ),
        "opponent_pursuit": opponent.pursuit,
    }
