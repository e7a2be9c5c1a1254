"""Published damage, such as `1d8+3/19-20 plus 1d6 fire`."""

import re

from sim.dice.notation import Dice, parse_dice
from sim.language import _
from sim.language.text import shown
from sim.scenario.reading.published.line import Dropped, Drops, Line, plain

DICE = r"(?<![a-z\d])\d{0,9} ?d{1,2} ?\d"
_RANGE = r"1\d ?[-?/a] ?20(?!\d)"
_NUMBER = r"\d{1,9}?(?=1[5-9]-20|\D|$)"  # a critical range may be glued to it
_BONUS = rf"(?:\+ ?-|[+-]) ?{_NUMBER}(?! ?d+ ?\d|-20)"
AMOUNT = rf"\d{{0,9}} ?d{{1,2}} ?(?P<faces>{_NUMBER})(?: ?{_BONUS})?|{_NUMBER}"
_FACES = {*range(2, 21), 100}
CRITICAL = (
    rf"[/,;]? ?(?:crit\w*\.? ?:? ?)?(?:(?<![+-]){_RANGE}|(?<![a-z])x ?\d(?![\dd]))"
    r"|/ ?\??\d\d?(?: ?- ?\d\d)?+(?! ?d ?\d|\d)x?"
)
_JOINT = r"(?:[,;] ?)?(?<![a-z])(plus|and|et|avec|with|or|ou)(?![a-z])|([,;&/]|\+(?= ?\w))"
_GARBLED = r"(?!\d{1,9}d\d)[^\sa-z(\[]{0,3}\d|d\b(?! ?')|[+-]"
# What may follow dice that take hit points.
_TYPES = (
    r"(?:(?:fire|cold|acide?|electri\w+|sonic|force|negative|positive|energy|holy|unholy|good|evil|divine|feu"
    r"|froid|son|soniques?|energie|sacres?|impies?|slashing|piercing|bludgeoning|tranchants?|perforants?"
    r"|contondants?|points?|of|damage|degats|dommages|des?|d)\b[ ']*|[()])*"
)
_NO_HIT_POINTS = re.compile(
    r"\D*\b(?:(?i:str|dex|con|int|wis|cha|for|sag|strength|dexterit[ye]|constitution|intelligence|wisdom"
    r"|sagesse|charism[ae]|ability|caracteristiques?|drain|affaiblissement|diminution|absorption|levels?"
    r"|niveaux?|bleed\w*|saignements?|rounds?|minutes?|hours?|heures?|vs|against|contre|if|si|on a))\b"
)


def read_damage(text: str, drops: Drops) -> list[Dice]:
    """The hit points that it takes: nothing, one amount, or one for each hand, as in `1d6+2, 1d6+1`."""
    line = Line(text)
    hands: list[list[str]] = [[]]
    while line:
        start = line.at
        if start and line.take(CRITICAL):
            drops.append((Dropped.CRITICAL, line.since(start).strip("/ ")))
            continue
        joint = (match[1] or match[2]) if (match := line.take(_JOINT)) else ""
        start, amount = line.at, _amount(line, text)
        words = line.until(f"{CRITICAL}|{_JOINT}")
        # The French ability Force is not a force effect.
        is_type = re.fullmatch(_TYPES, plain(words)) and "Force" not in words
        if amount and not start and not _NO_HIT_POINTS.match(plain(words.replace("Force", "str"))):
            hands[0].append(amount)
            drops += [(Dropped.EFFECT, words)] * (not is_type)
        elif "d" in amount and joint in (",", "/") and not words and hands[-1]:
            hands.append([amount])
        elif amount and is_type and ("d" in amount or words) and joint not in ("or", "ou", "/"):
            hands[-1].append(amount)
        elif amount or not is_type:
            drops.append((Dropped.EFFECT, line.since(start)))
    amounts = [parse_dice("+".join(hand)) for hand in hands if hand]
    return [dice for dice in amounts if dice.terms or dice.bonus > 0]


def _amount(line: Line, whole: str) -> str:
    """Figures that run on past the dice would change them, so they are never guessed at."""
    if not (amount := line.take(AMOUNT)):
        return ""
    runs_on = line.sees(_GARBLED) and not line.sees(f"{CRITICAL}|{_JOINT}")
    if runs_on or (amount["faces"] and int(amount["faces"]) not in _FACES):
        raise ValueError(_("its damage {value} cannot be read", value=shown(whole)))
    return amount[0].replace("dd", "d")
