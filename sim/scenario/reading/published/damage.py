"""Published damage, such as `1d8+3/19-20 plus 1d6 fire`, and the kinds of things that V1 cannot keep."""

import re
from enum import Enum

from sim.dice.notation import Dice, parse_dice
from sim.language import _, later
from sim.language.text import shown


class Dropped(Enum):
    """Each with what an import says of it."""

    CRITICAL = later("Critical ranges and multipliers are dropped: {names}.")
    EFFECT = later("Effects beside damage are dropped: {names}.")
    HARMLESS = later("Attacks that take no hit points are dropped: {names}.")
    OPTION = later("Attack options after the first are dropped: {names}.")
    ITERATIVE = later("Beside other attacks, a weapon keeps only its first swing: {names}.")
    MANY = later("Attacks past the limit are dropped: {names}.")
    UNREAD = later("Some text was not understood, and is dropped: {names}.")
    TOUCH = later("Touch attacks must beat the whole armour class: {names}.")
    SWARM = later("Swarms must roll to hit, with their base attack bonus: {names}.")
    BYPASS = later("No weapon gets past damage reduction, or stops regeneration: {names}.")
    NO_SCORES = later("Dex or Con is not given, and has its default: {names}.")


Drops = list[tuple[Dropped, str]]

DICE = r"(?<![a-z\d])\d{0,9} ?d ?\d"
_AMOUNT = re.compile(r"(?:\d{0,9} ?d ?)?\d{1,9}+(?: ?(?:\+ ?-|[+-]) ?(?:\d{0,9}d)?\d{1,9}+)*", re.ASCII)
_CRITICAL = re.compile(
    r" ?(?:[/,;] ?| )(?:crit\w*\.? ?)?1\d ?[-?/a] ?20\b| ?(?:[/,;] ?)?(?:crit\w*\.? ?)?(?<![a-z])x ?\d\b"
    r"| ?/ ?\??\d\d?(?: ?- ?\d\d)?+(?![\dd])x?",
    re.ASCII,
)
_JOINT = re.compile(r"(\b(?:plus|and|et|avec|with|or|ou)\b|[,;&/]|\+(?= ?(?:[a-z]|\d+ ?d ?\d)))")
_NO_HIT_POINTS = re.compile(
    r"\b(?:str|dex|con|int|wis|cha|for|sag|strength|dexterit[ye]|constitution|intelligence|wisdom|sagesse"
    r"|charism[ae]|ability|caracteristiques?|drain|affaiblissement|diminution|absorption|levels?|niveaux?"
    r"|bleed\w*|saignements?|rounds?|minutes?|hours?|heures?|vs|against|contre|if|si|on a|burn|combustion)\b"
)
_ENERGY = re.compile(r"\b(?:fire|cold|acide?|electricit[ye]|sonic|feu|froid|son|energ(?:y|ie))\b")
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]?")


def read_damage(text: str, drops: Drops) -> list[Dice]:
    """The hit points that it takes: nothing, one amount, or one for each hand, as in `1d6+2, 1d6+1`."""
    drops += [(Dropped.CRITICAL, each.strip(" /,;")) for each in _CRITICAL.findall(text)]
    drops += [(Dropped.EFFECT, each) for each in _ASIDE.findall(text)]
    parts = ["", *_JOINT.split(_CRITICAL.sub("", _ASIDE.sub("", text)))]
    hands: list[list[str]] = [[]]
    for joint, part in zip(parts[::2], map(str.strip, parts[1::2]), strict=True):
        amount = _AMOUNT.match(part)
        rest = part[amount.end() :] if amount else part
        if amount and re.match(r" ?[^\sa-z]{0,3}\d|d\b| ?[+-]", rest):
            raise ValueError(_("its damage {value} cannot be read", value=shown(text)))
        is_added = amount and ("d" in amount[0] or not joint or _ENERGY.search(rest))
        if amount and is_added and joint not in ("or", "ou", "/") and not _NO_HIT_POINTS.search(rest):
            if joint == "," and not rest and hands[-1]:
                hands.append([])
            hands[-1].append(amount[0])
        elif part:
            drops.append((Dropped.EFFECT, part))
    amounts = [parse_dice("+".join(hand)) for hand in hands if hand]
    return [dice for dice in amounts if dice.terms or dice.bonus > 0]
