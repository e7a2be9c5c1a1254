"""A published block's figures, less its attacks. Each reader takes what it knows, or gives None."""

import re
from fractions import Fraction

from sim.language import _
from sim.language.text import shown
from sim.scenario.reading.published.line import Line

_NUMBER = r"(\d{1,3}(?:[ ,.]\d{3})+(?![\dd])|\d{1,9}+)"
_HP = r"(?:hp|pv|pdv|hit points?|points? de vie)(?![a-z])"
_HIT_DIE = r"(\d{0,3})(?:/([1-9]))? ?d ?(\d{1,2}+)"
_HIT_DICE = rf"{_HIT_DIE}(?: ?(?:[+-]|plus|et) ?(?:{_HIT_DIE}|\d{{1,9}}+(?! ?{_HP})))*+(?!\d| ?\?)"
_SIGNED = r"([+-]?) ?(\d{1,9}+)(?!d\d|[.?]\d)"
# An armour class's or an initiative's parts, which its total holds.
_PARTS = r"\((?:[^()]*[+-] ?\d[^()]*|dex)(?:\)|$)"
_OTHER_CLASSES = r"(?:touch|flat-? ?footed|ff|contact|(?:pris au )?depourvu|surpris)[ :]*(?:-?\d+|-)"
_SCORE = r"(?:(\d{1,9}+)(?!\.\d)|(?:-++|n/?a|none|aucune?|ø)(?!\d))(?: ?\([+-]?\d+\))?"
_ABILITY = (
    r"(str|for|dex|con|int|wis|sag|cha)(?:ength|ce|terit[ye]|st(?:itution)?|elligence|dom|esse|r(?:ism[ae])?)?"
    r"(?![a-z])[ .:_=]*"
)
_IN_ORDER = ("str", "dex", "con", "int", "wis", "cha")


def hit_points(line: Line) -> int | None:
    """A stated total, before the mean of its dice."""
    totals: list[str] = []
    means = []
    while True:
        if dice := line.take(_HIT_DICE):
            means.append(mean_roll(dice[0]))
        elif total := line.take(rf"{_NUMBER} ?{_HP}") or line.take(rf"{_HP} ?:? ?{_NUMBER}(?!d)"):
            totals.insert(0, total[1])
        elif line.take(r"\d+ ?(?:hd|dv|des? de vie)\b|each|chacune?|[(),;:=]"):
            continue
        elif not totals and (total := line.take(rf"{_NUMBER}(?! ?(?:d ?\d|[/+?]|[.,-]\d))")):
            totals.append(total[1])
        else:
            return int(re.sub(r"\D", "", totals[0])) if totals else next(iter(means), None)


def mean_roll(dice: str) -> int:
    """Rounded down, and at least 1. `1/2 d8` is half a die."""
    mean = Fraction()
    for minus, count, share, faces, flat in re.findall(rf"(-)? ?(?:{_HIT_DIE}|(\d+))", dice):
        term = int(flat) if flat else Fraction(int(count or 1) * (int(faces) + 1), 2 * int(share or 1))
        mean += -term if minus else term
    return max(int(mean), 1)


def hit_dice(text: str) -> int:
    return sum(int(count) for count in re.findall(r"(?<![\d/])(\d{1,3}) ?d ?\d", text, re.ASCII))


def armour_class(line: Line) -> int | None:
    if not (total := line.take(r"(?:(?:ac|ca) ?:? ?)?(-?\d{1,9}+)(?![.?]?\d)")):
        return None
    while line.take(rf"{_PARTS}|\(?{_OTHER_CLASSES}|[,;)]"):
        pass
    return int(total[1])


def modifier(line: Line) -> int | None:
    signed = line.take(rf"(?:init\w*\.? ?:? ?)?{_SIGNED} ?(?:{_PARTS})?")
    return int(signed[1] + signed[2]) if signed else None


def score(line: Line) -> int | None:
    """0 for a creature that lacks the ability."""
    if bonus := line.sees(r"[+-]\d+"):
        raise ValueError(_("{value} is a bonus, where an ability score is expected", value=shown(bonus[0])))
    return int(match[1] or 0) if (match := line.take(_SCORE)) else None


def scores(line: Line) -> tuple[dict[str, int], list[str]]:
    """From `Str 21, Dex 15, Con 14`, or from the six scores alone; and what was not understood."""
    found: dict[str, int] = {}
    left = []
    unnamed = iter(_IN_ORDER if line.sees(rf"(?:{_SCORE}[ ,;/.]*+){{6}}$") else ())
    while line:
        start = line.at
        ability = named[1] if (named := line.take(_ABILITY)) else next(unnamed, None)
        if ability and (value := score(line)) is not None:
            found.setdefault(ability, value)
        else:
            line.until(rf"(?<![a-z]){_ABILITY}")
            left.append(line.since(start))
        line.take(r"[,;/.][ ,;/.]*")
    return found, left
