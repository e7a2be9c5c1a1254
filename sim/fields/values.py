"""Reading one value as people type it. Each reader gives the value, or a ValueError that names the cause.

Files give every scalar as text, so `010` or `no` means whatever its key calls for.
"""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from numbers import Real
from typing import Any

from sim import limits
from sim.dice.notation import Dice, parse_dice
from sim.fields.spellings import spellings
from sim.fields.text import clean_name, fold, plain_signs, shown, suggestion
from sim.language import _

_NUMBER = re.compile(r"([+-]?) ?(\d{1,3}(?: \d{3})+|\d*)(?:[.,](\d*))?", re.ASCII)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_RANGE = re.compile(r"(.*?\S) ?\.{2,3} ?([^.].*)")
_MOST_DIGITS = 30
_SWITCHES = dict.fromkeys(("true", "yes", "y", "on", "oui", "o", "vrai", "1"), True)
_SWITCHES |= dict.fromkeys(("false", "no", "n", "off", "non", "faux", "0"), False)


class CommaSplit(str):
    """Half of something like `0,25`, which YAML cuts in two inside brackets."""

    whole_text: str
    list_is_spaced: bool  # the list's other commas have a space after them


def decimal_comma(text: str) -> str:
    return _(
        "inside brackets or braces, a comma splits {value} into two values: write {fixed}",
        value=shown(text),
        fixed=text.replace(",", "."),
    )


def _number(value: object) -> Fraction | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return Fraction(value)
    if isinstance(value, Real):
        return Fraction(str(float(value))) if math.isfinite(value) else None
    match = _NUMBER.fullmatch(plain_signs(value)) if isinstance(value, str) else None
    if not match or not (match[2] or match[3]):
        return None
    units = match[2].replace(" ", "").lstrip("0")[:_MOST_DIGITS]
    return Fraction(f"{match[1]}0{units}.{(match[3] or '')[:_MOST_DIGITS]}0")


def _refuse_ambiguous_thousands(value: object) -> None:
    if isinstance(value, str) and _MAYBE_THOUSANDS.fullmatch(plain_signs(value)):
        raise ValueError(
            _("{value} could be thousands or a decimal: write it without a separator", value=shown(value))
        )


def _within_limit(number: float | Fraction, value: object, limit: int) -> None:
    if abs(number) > limit:
        raise ValueError(_("{value} is past the limit of {limit}", value=shown(value), limit=limit))


def whole(value: object, least: int | None = None, limit: int = limits.STAT) -> int:
    if isinstance(value, str) and len(value) < _MOST_DIGITS and value.isascii() and value.isdigit():
        number: int | Fraction = int(value)
    else:
        _refuse_ambiguous_thousands(value)
        read = _number(value)
        if read is None or read.denominator != 1:
            raise ValueError(_("{value} is not a whole number: write one, such as 3", value=shown(value)))
        number = read
    if least is not None and number < least:
        raise ValueError(_("{value} is too low: write {least} or more", value=shown(value), least=least))
    _within_limit(number, value, limit)
    return int(number)


def decimal(value: object) -> float:
    """Any number: `0,5`, `50 %` and `1/2` are all 0.5."""
    if isinstance(value, CommaSplit) and (value.list_is_spaced or value.whole_text.startswith("0,")):
        raise ValueError(decimal_comma(value.whole_text))
    number = _number(value)
    if number is None and isinstance(value, str):
        text = plain_signs(value)
        top, bottom = (text[:-1], "100") if text.endswith("%") else text.partition("/")[::2]
        numerator, denominator = _number(top), _number(bottom)
        number = numerator / denominator if numerator is not None and denominator else None
    if number is None:
        raise ValueError(_("{value} is not a number: write one, such as 0.5", value=shown(value)))
    _within_limit(number, value, limits.TRIALS)
    return float(number)


def share(value: object) -> float:
    number = decimal(value)
    if not 0 <= number <= 1:
        raise ValueError(_("{value} is not a share: write 0 to 1, or 0% to 100%", value=shown(value)))
    return number


def positive_share(value: object) -> float:
    if number := share(value):
        return number
    raise ValueError(_("{value} is too low: write more than 0", value=shown(value)))


def exact(number: float) -> Fraction:
    """The number that was meant, so that 0.1 of 30 is exactly 3."""
    return Fraction(number).limit_denominator(10**9)


def metres(value: object) -> float:
    text = value
    if isinstance(value, str) and not isinstance(value, CommaSplit):
        text = re.sub(r"(?<=\d) ?(m|m[eè]t(re|er)s?)$", "", plain_signs(value), flags=re.IGNORECASE)
    _refuse_ambiguous_thousands(text)
    number = decimal(text)
    if number < 0:
        raise ValueError(_("{value} is too low: write {least} or more", value=shown(value), least=0))
    _within_limit(number, value, limits.STAT)
    return number


def looks_numeric(value: object) -> bool:
    return not isinstance(value, str) or re.match(r"[-+.,\d]", plain_signs(value)) is not None


def switch(value: object) -> bool:
    if isinstance(value, str | Real) or type(value).__module__ == "numpy":
        text = plain_signs(str(value)).casefold() if not isinstance(value, int) or abs(value) < 2 else ""
        if text in _SWITCHES:
            return _SWITCHES[text]
    raise ValueError(_("{value} is not a switch: write true or false", value=shown(value)))


def dice(value: object) -> Dice:
    if isinstance(value, str) and not _number(value):
        return parse_dice(value)
    if _number(value) is None:
        raise ValueError(
            _("{value} is not a dice expression: write it like 1d8+2, 2d6 or 3", value=shown(value))
        )
    return Dice(bonus=whole(value))


def name(value: object) -> str:
    is_number = isinstance(value, Real) and not isinstance(value, bool) and abs(value) < 10**_MOST_DIGITS
    text = clean_name(str(value)) if isinstance(value, str) or is_number else ""
    if not text:
        raise ValueError(_("{value} is not a name: write some text", value=shown(value)))
    return text


def one_of(*names: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        known = spellings(names)
        text = "false" if value is False else name(value)
        if fold(text) not in known:
            raise ValueError(
                _("unknown value {value}: write {names}", value=shown(value), names=" | ".join(names))
            )
        return known[fold(text)]

    return read


def row_of(table: Any, value: object) -> str:
    """The name of the table's row."""
    text = name(value)
    if text in table:
        return text
    known = spellings(table)
    if fold(text) not in known:
        raise ValueError(_("unknown name {value}: {hint}", value=shown(value), hint=suggestion(text, known)))
    return known[fold(text)]


def is_none(value: object) -> bool:
    return value is None or value is False or (isinstance(value, str) and fold(value) in spellings(["none"]))


def range_ends(value: object) -> tuple[str, str] | None:
    """The two sides of `a..b`."""
    match = _RANGE.fullmatch(plain_signs(value)) if isinstance(value, str) else None
    return (match[1], match[2]) if match else None


def refuse_backward(value: object, low: float, high: float) -> None:
    if low > high:
        raise ValueError(_("the range {value} runs backward: write its lower end first", value=shown(value)))


def whole_range(value: object) -> range | None:
    """`a..b` with both ends, or None if the value is no range."""
    ends = range_ends(value)
    if ends is None:
        return None
    try:
        low, high = (whole(end, limit=limits.TRIALS) for end in ends)
    except ValueError as error:
        raise ValueError(
            _(
                "in the range {value}, {cause}; for other steps, list the values",
                value=shown(value),
                cause=error,
            )
        ) from None
    refuse_backward(value, low, high)
    return range(low, high + 1)
