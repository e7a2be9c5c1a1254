"""A published block's figures, less its attacks. A reader takes plain text, and gives None if it fails."""

import re
from fractions import Fraction

from sim.language import _
from sim.language.text import shown

_NUMBER = r"\d{1,3}(?:[ ,.]\d{3})+(?!\d)|\d{1,9}+"
_HP_WORD = r"(?:hp|pv|pdv|hit points?|points? de vie)\b"
_HP_TOTALS = [
    re.compile(rf"^(?:{_HP_WORD} ?:? ?)?((?>{_NUMBER}))(?! ?(?:d ?\d|hd|dv|des? |[/+?]|[.,-]?\d))", re.ASCII),
    re.compile(rf"(?<![\dd+])((?>{_NUMBER})) ?{_HP_WORD}", re.ASCII),
    re.compile(rf"\((?:{_HP_WORD} ?:? ?)?((?>{_NUMBER})) ?\)", re.ASCII),
]
_HIT_DIE = r"(\d{0,4})(?:/([1-9]))? ?d ?(\d{1,4})"
_HIT_DICE = re.compile(
    rf"\(?{_HIT_DIE}(?: ?(?:[+-]|plus|et) ?(?:{_HIT_DIE}|\d{{1,9}}))*+(?! ?[?\d])", re.ASCII
)
_TERM = re.compile(rf"(-)? ?(?:{_HIT_DIE}|(\d+))", re.ASCII)
_ARMOUR_CLASS = re.compile(r"(?:(?:ac|ca) ?:? ?)?(-?\d{1,9}+)(?![.?]?\d)", re.ASCII)
_MODIFIER = re.compile(r"(?:init\w*\.? ?:? ?)?([+-]?) ?(\d{1,9}+)(?!d\d|\.\d)", re.ASCII)
_SCORE = re.compile(r"(\d{1,9}+)(?!\.\d)|(?:-+|n/?a|none|aucune?|ø)(?!\d)", re.ASCII)
_ABILITIES = {"dex": r"dex(?:terit[ye])?", "con": r"con(?:st(?:itution)?)?"}
_IN_ORDER = ("str", "dex", "con", "int", "wis", "cha")
_SOAK = re.compile(
    r"\b(?:damage reduction|dr|rd|reduction (?:des?|aux) (?:degats|dommages))[ :(]{0,3}(\d{1,9})", re.ASCII
)
_HEALING = [
    re.compile(rf"\b(?:{words})[ :(]{{0,3}}(\d{{1,9}})", re.ASCII)
    for words in ("regeneration|regen", "fast healing|guerison (?:acceleree|rapide)")
]


def stated_hit_points(text: str) -> int | None:
    for pattern in _HP_TOTALS:
        if match := pattern.search(text.partition(";")[0]):
            return int(re.sub(r"\D", "", match[1]))
    return None


def mean_roll(text: str) -> int | None:
    """Rounded down, and at least 1. `1/2 d8` is half a die."""
    if not (dice := _HIT_DICE.match(text)):
        return None
    mean = Fraction()
    for minus, count, share, faces, flat in _TERM.findall(dice[0]):
        term = int(flat) if flat else Fraction(int(count or 1) * (int(faces) + 1), 2 * int(share or 1))
        mean += -term if minus else term
    return max(int(mean), 1)


def hit_dice(text: str) -> int:
    return sum(int(count) for count in re.findall(r"(?<![\d/])(\d{1,3}) ?d ?\d", text, re.ASCII))


def armour_class(text: str) -> int | None:
    return int(match[1]) if (match := _ARMOUR_CLASS.match(text)) else None


def modifier(text: str) -> int | None:
    return int(match[1] + match[2]) if (match := _MODIFIER.match(text)) else None


def score(text: str) -> int | None:
    """0 for a creature that lacks the ability."""
    if re.match(r"[+-]\d", text):
        raise ValueError(_("{value} is a bonus, where an ability score is expected", value=shown(text)))
    return int(match[1] or 0) if (match := _SCORE.match(text)) else None


def score_among(ability: str, text: str) -> int | None:
    """From `Str 21, Dex 15, Con 14`, or from the six scores alone."""
    if named := re.search(rf"(?<![a-z]){_ABILITIES[ability]}(?![a-z])[ .:_=]*", text):
        return score(text[named.end() :])
    scores = re.split(r"[ ,;/]+", text)
    return score(scores[_IN_ORDER.index(ability)]) if len(scores) == len(_IN_ORDER) else None


def soak(text: str) -> int:
    return int(match[1]) if (match := _SOAK.search(text)) else 0


def regeneration(text: str) -> int:
    """Fast healing and regeneration add up."""
    return sum(int(match[1]) for pattern in _HEALING if (match := pattern.search(text)))
