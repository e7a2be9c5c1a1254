"""Dice expressions such as `2d6+1d4-1`."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from sim import limits
from sim.language import _
from sim.language.text import plain_signs, shown

_TERM = r"(?:(\d*) ?[dD] ?(\d+)|(\d+))"
_SIGNED_TERM = re.compile(rf" ?(\+ ?-|\+|-)? ?{_TERM}", re.ASCII)
_LONGEST_NUMBER = 18
_MOST_TERMS = 2 * limits.DICE


class Dice(NamedTuple):
    """A sum of dice and a bonus. `terms` holds (count, faces); a negative count is subtracted."""

    terms: tuple[tuple[int, int], ...] = ()
    bonus: int = 0

    def plus(self, bonus: int) -> "Dice":
        return Dice(self.terms, self.bonus + bonus)

    @property
    def lowest(self) -> int:
        return self.bonus + sum(min(count, count * faces) for count, faces in self.terms)

    @property
    def highest(self) -> int:
        return self.bonus + sum(max(count, count * faces) for count, faces in self.terms)

    def __str__(self) -> str:
        text = "".join(f"{count:+}d{faces}" for count, faces in self.terms)
        return (text + (f"{self.bonus:+}" if self.bonus or not text else "")).removeprefix("+")


def d6(count: int) -> Dice:
    return Dice(((count, 6),) if count else ())


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    """Read an expression in any letter case and spacing, or raise ValueError with the cause."""
    counts: Counter[tuple[int, int]] = Counter()
    bonus = 0
    for sign, count, faces in _terms(text):
        if faces is None:
            bonus += sign * count
        elif count and faces:
            counts[faces, sign] += count
        else:
            raise ValueError(_("{value} has no dice or no faces: write dice like 1d8+2", value=shown(text)))
    if counts.total() > limits.DICE:
        raise _too_many_dice(text)
    if any(faces > limits.FACES for faces, _sign in counts):
        raise ValueError(
            _("{value} is past the limit of {limit} faces", value=shown(text), limit=limits.FACES)
        )
    if abs(bonus) > limits.STAT:
        raise ValueError(_("{value} is past the limit of {limit}", value=shown(text), limit=limits.STAT))
    terms = sorted(counts.items(), key=lambda item: item[0][::-1], reverse=True)
    return Dice(tuple((sign * count, faces) for (faces, sign), count in terms), bonus)


def not_dice(value: object) -> ValueError:
    return ValueError(
        _("{value} is not a dice expression: write it like 1d8+2, 2d6 or 3", value=shown(value))
    )


def _too_many_dice(text: str) -> ValueError:
    return ValueError(_("{value} is past the limit of {limit} dice", value=shown(text), limit=limits.DICE))


def _terms(text: str) -> list[tuple[int, int, int | None]]:
    """Each term's sign, count and faces; a plain number has no faces."""
    cleaned = plain_signs(text)
    terms: list[tuple[int, int, int | None]] = []
    position = 0
    while position < len(cleaned) or not terms:
        match = _SIGNED_TERM.match(cleaned, position)
        if not match or (terms and not match[1]):
            raise not_dice(text)
        if len(terms) == _MOST_TERMS:
            raise _too_many_dice(text)
        sign = -1 if "-" in (match[1] or "") else 1
        count = _capped(match[4] or match[2] or "1")
        terms.append((sign, count, _capped(match[3]) if match[3] else None))
        position = match.end()
    return terms


def _capped(digits: str) -> int:
    """Python refuses to convert thousands of digits, and the first few are past every limit."""
    return int(digits.lstrip("0")[:_LONGEST_NUMBER] or "0")
