"""A creature's options as V1's keys: a die for each swing of its first melee option, and its shots."""

import re
from typing import Any, NamedTuple

from sim import limits
from sim.fields import values
from sim.language import _
from sim.language.text import shown
from sim.scenario.reading.published.attacks import Attack
from sim.scenario.reading.published.damage import read_damage
from sim.scenario.reading.published.line import Changed, Dropped, Drops, plain


class Swing(NamedTuple):
    bonus: int
    damage: str
    effects: tuple[str, ...]


def swings_of(
    options: list[list[Attack]], base_attack: int | None, drops: Drops
) -> tuple[list[Swing], list[Swing]]:
    """In contact, and at range."""
    melee: list[Swing] = []
    shots: list[Swing] = []
    for option in options:
        is_taken = {False: bool(melee), True: bool(shots)}
        for attack in option:
            details: Drops = [(Dropped.UNREAD, each) for each in attack.unread]
            swings = [] if is_taken[attack.is_ranged] else _swings(attack, base_attack, details)
            # All of a V1 fighter's shots are alike.
            is_unlike = attack.is_ranged and shots and any(each.damage != shots[0].damage for each in swings)
            if is_taken[attack.is_ranged] or is_unlike:
                drops.append((Dropped.OPTION, attack.text))
            else:
                (shots if attack.is_ranged else melee).extend(swings)
                drops += details
    if not melee and not shots:
        raise _no_swing([attack for option in options for attack in option])
    drops += [(Dropped.MANY, "")] * (max(len(melee), len(shots)) > limits.ATTACKS)
    drops += [(Changed.POINT_BLANK, "")] * (not melee)
    return (melee or shots)[: limits.ATTACKS], shots[: limits.ATTACKS]


def attack_keys(melee: list[Swing], shots: list[Swing]) -> dict[str, Any]:
    combat = values.whole(max(each.bonus for each in melee))
    attacks = [{"damage": each.damage, "penalty": values.whole(combat - each.bonus)} for each in melee]
    keys: dict[str, Any] = {"combat": combat, "attacks": attacks}
    if shots:
        skill = values.whole(max(each.bonus for each in shots))
        keys["ranged"] = {"damage": shots[0].damage, "skill": skill, "shots": len(shots)}
    return keys


def _swings(attack: Attack, base_attack: int | None, drops: Drops) -> list[Swing]:
    """Those that take hit points."""
    bonuses = [base_attack] if attack.is_swarm and base_attack is not None else attack.bonuses
    details: Drops = []
    if not bonuses or not (hands := read_damage(attack.damage, details)):
        drops.append((Dropped.HARMLESS if bonuses and attack.damage else Dropped.UNREAD, attack.text))
        return []
    # `2 kukris +9/+9/+4` lists the swings of both.
    times = 1 if 1 < attack.times <= bonuses.count(bonuses[0]) else min(attack.times, limits.ATTACKS + 1)
    drops += details + [(Dropped.UNREAD, str(each)) for each in hands[times:]]
    drops += [(Changed.SWARM, "")] * attack.is_swarm
    drops += [(Changed.TOUCH, "")] * bool(re.search(r"\b(?:touch|contact)\b", plain(attack.text)))
    effects = tuple(text for kind, text in details if kind is Dropped.EFFECT)
    return [
        Swing(bonus, str(hands[min(hand, len(hands) - 1)]), effects)
        for hand in range(times)
        for bonus in bonuses
    ]


def _no_swing(attacks: list[Attack]) -> ValueError:
    value = shown(", ".join(attack.text for attack in attacks))
    if not attacks:
        return ValueError(_("it has no attack"))
    if any(attack.is_swarm for attack in attacks):
        return ValueError(
            _("a swarm has no bonus to hit, and neither base attack nor Hit Dice to give it one")
        )
    if any(attack.bonuses and attack.damage for attack in attacks):
        return ValueError(_("its attacks take no hit points: {value}", value=value))
    return ValueError(_("no attack with a bonus to hit and damage can be read in {value}", value=value))
