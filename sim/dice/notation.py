"""Dice expressions such as `2d6+1d4-1`, `2d6!` or `4d6kh3`."""

import re
from collections import Counter
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from sim import limits
from sim.language import _
from sim.language.text import plain_signs, shown

_TERM = r"(?:(\d*) ?d ?(\d+)((?: ?(?:!|k[hl] ?\d*))*)|(\d+))"
_SIGNED_TERM = re.compile(rf" ?(\+ ?-|\+|-)? ?{_TERM}", re.ASCII | re.IGNORECASE)
_MARK = re.compile(r"(!|kh|kl)(\d*)")
_LONGEST_NUMBER = 18
_MOST_TERMS = 2 * limits.DICE


# Runs of explosions less likely than this are dropped: they would take less than one word of a roll.
_NEGLIGIBLE = 2.0**-36


@lru_cache(maxsize=256)
def explosion_chances(dice: int, faces: int) -> tuple[float, ...]:
    """The chances of 0, 1, 2... explosions in all, when each die explodes on one of its faces."""
    chances = [(1 - 1 / faces) ** dice]
    while 1 - fsum(chances) > _NEGLIGIBLE:
        chances.append(chances[-1] * (dice + len(chances) - 1) / (len(chances) * faces))
    return tuple(chances)


class Marked(NamedTuple):
    """C12: dice that explode (`!`), or of which only the `kept` highest (`kh`) or lowest (`kl`) count."""

    sign: int
    dice: int
    faces: int
    mark: str
    kept: int

    @property
    def most(self) -> int:
        if self.mark != "!":
            return self.kept * self.faces
        return self.dice * (self.faces - 1) + self.faces * (len(explosion_chances(self.dice, self.faces)) - 1)

    def __str__(self) -> str:
        return f"{self.sign * self.dice:+}d{self.faces}{self.mark}{'' if self.mark == '!' else self.kept}"


class Dice(NamedTuple):
    """A sum of dice and a bonus. `terms` holds (count, faces); a negative count is subtracted."""

    terms: tuple[tuple[int, int], ...] = ()
    bonus: int = 0
    marked: tuple[Marked, ...] = ()

    def plus(self, bonus: int) -> "Dice":
        return Dice(self.terms, self.bonus + bonus, self.marked)

    @property
    def lowest(self) -> int:
        marked = sum(each.kept if each.sign > 0 else -each.most for each in self.marked)
        return self.bonus + marked + sum(min(count, count * faces) for count, faces in self.terms)

    @property
    def highest(self) -> int:
        marked = sum(each.most if each.sign > 0 else -each.kept for each in self.marked)
        return self.bonus + marked + sum(max(count, count * faces) for count, faces in self.terms)

    @property
    def highest_unexploded(self) -> int:
        return Dice(
            (*self.terms, *((each.sign * each.kept, each.faces) for each in self.marked)), self.bonus
        ).highest

    def __str__(self) -> str:
        text = "".join([*map(str, self.marked), *(f"{count:+}d{faces}" for count, faces in self.terms)])
        return (text + (f"{self.bonus:+}" if self.bonus or not text else "")).removeprefix("+")


def d6(count: int) -> Dice:
    return Dice(((count, 6),) if count else ())


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    """Read an expression in any letter case and spacing, or raise ValueError with the cause."""
    counts: Counter[tuple[int, int]] = Counter()
    marked: list[Marked] = []
    bonus = 0
    for sign, count, faces, marks in _terms(text):
        if faces is None:
            bonus += sign * count
        elif count and faces and marks:
            marked.append(_marked(text, sign, count, faces, marks))
        elif count and faces:
            counts[faces, sign] += count
        else:
            raise ValueError(_("{value} has no dice or no faces: write dice like 1d8+2", value=shown(text)))
    if counts.total() + sum(each.dice for each in marked) > limits.DICE:
        raise _too_many_dice(text)
    if max([0, *(faces for faces, _sign in counts), *(each.faces for each in marked)]) > limits.FACES:
        raise ValueError(
            _("{value} is past the limit of {limit} faces", value=shown(text), limit=limits.FACES)
        )
    if abs(bonus) > limits.STAT:
        raise ValueError(_("{value} is past the limit of {limit}", value=shown(text), limit=limits.STAT))
    terms = sorted(counts.items(), key=lambda item: item[0][::-1], reverse=True)
    return Dice(tuple((sign * count, faces) for (faces, sign), count in terms), bonus, tuple(marked))


def _marked(text: str, sign: int, count: int, faces: int, marks: str) -> Marked:
    (mark, digits), *others = _MARK.findall(marks.lower().replace(" ", ""))
    kept = count if mark == "!" else _capped(digits or "1")
    if others:
        raise ValueError(
            _("{value} has two marks on the same dice: use one of !, kh and kl", value=shown(text))
        )
    if mark == "!" and faces == 1:
        raise ValueError(_("{value} would explode for ever: a die needs 2 faces or more", value=shown(text)))
    if not 0 < kept <= count:
        raise ValueError(
            _(
                "{value} keeps {kept} of {count} dice: keep from 1 to {count}",
                value=shown(text),
                kept=kept,
                count=count,
            )
        )
    return Marked(sign, count, faces, mark, kept)


def not_dice(value: object) -> ValueError:
    return ValueError(
        _("{value} is not a dice expression: write it like 1d8+2, 2d6 or 3", value=shown(value))
    )


def _too_many_dice(text: str) -> ValueError:
    return ValueError(_("{value} is past the limit of {limit} dice", value=shown(text), limit=limits.DICE))


def _terms(text: str) -> list[tuple[int, int, int | None, str]]:
    """Each term's sign, count, faces and marks; a plain number has no faces."""
    cleaned = plain_signs(text)
    terms: list[tuple[int, int, int | None, str]] = []
    position = 0
    while position < len(cleaned) or not terms:
        match = _SIGNED_TERM.match(cleaned, position)
        if not match or (terms and not match[1]):
            raise not_dice(text)
        if len(terms) == _MOST_TERMS:
            raise _too_many_dice(text)
        sign = -1 if "-" in (match[1] or "") else 1
        count = _capped(match[5] or match[2] or "1")
        terms.append((sign, count, _capped(match[3]) if match[3] else None, match[4] or ""))
        position = match.end()
    return terms


def _capped(digits: str) -> int:
    """Python refuses to convert thousands of digits, and the first few are past every limit."""
    return int(digits.lstrip("0")[:_LONGEST_NUMBER] or "0")
