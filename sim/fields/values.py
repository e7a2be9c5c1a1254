"""Reading one value as people type it. Each reader gives the value, or a ValueError that names the cause.

Files give every scalar as text, so `010` or `no` means whatever its key calls for.
"""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from sim import limits
from sim.dice.notation import Dice, not_dice, parse_dice
from sim.fields.spellings import spelled, spoken, term
from sim.language import _, clauses
from sim.language.text import clean_name, did_you_mean, nearest, plain_signs, shown, suggestion, unquoted

_NUMBER = re.compile(r"([+-]?) ?(\d{1,3}(?: \d{3})+|\d*)(?:[.,](\d*))?([eE][+-]?\d{1,3})?", re.ASCII)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_RANGE = re.compile(r"(.*?\S) ?\.{2,3} ?([^.].*)")
_DASHED_DAMAGE = re.compile(r"(\d{1,4}) ?- ?(\d{1,4})(?= ?[+-]|$)", re.ASCII)
_MOST_DIGITS = 30
_SWITCHES = dict.fromkeys(("true", "yes", "y", "on", "oui", "o", "vrai", "1", "x", "✓"), True)
_SWITCHES |= dict.fromkeys(("false", "no", "n", "off", "non", "faux", "0"), False)


class CommaSplit(str):
    """Half of something like `0,25`, which YAML cuts in two inside brackets."""

    whole_text: str
    list_is_spaced: bool  # the list's other commas have a space after them


def decimal_comma(text: str) -> str:
    return _(
        "inside brackets or braces, a comma splits {value} into two values: write {fixed}, "
        "or put a space after the comma",
        value=shown(text),
        fixed=text.replace(",", "."),
    )


def _number(value: object) -> Fraction | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return Fraction(value)
    if isinstance(value, Fraction):
        return value
    if isinstance(value, Real | Decimal):
        return Fraction(str(float(value))) if math.isfinite(value) else None
    match = _NUMBER.fullmatch(plain_signs(value)) if isinstance(value, str) else None
    if not match or not (match[2] or match[3]):
        return None
    units = match[2].replace(" ", "").lstrip("0")[:_MOST_DIGITS]
    return Fraction(f"{match[1]}0{units}.{(match[3] or '')[:_MOST_DIGITS]}0{match[4] or ''}")


def _refuse_ambiguous_thousands(value: object) -> None:
    if isinstance(value, str) and _MAYBE_THOUSANDS.fullmatch(plain_signs(value)):
        raise ValueError(
            _("{value} could be thousands or a decimal: write it without a separator", value=shown(value))
        )


def _refuse_outside(value: object, number: float | Fraction, least: int | None, limit: int) -> None:
    if least is not None and number < least:
        raise ValueError(_("{value} is too low: write {least} or more", value=shown(value), least=least))
    if not -limit <= number <= limit:
        raise ValueError(_("{value} is past the limit of {limit}", value=shown(value), limit=limit))


def whole(value: object, least: int | None = None, limit: int = limits.STAT) -> int:
    if isinstance(value, str) and len(value) < _MOST_DIGITS and value.isascii() and value.isdigit():
        number = int(value)
    elif type(value) is int:
        number = value
    else:
        _refuse_ambiguous_thousands(value)
        read = _number(value)
        if read is None or read.denominator != 1:
            raise ValueError(_("{value} is not a whole number: write one, such as 3", value=shown(value)))
        number = int(read)
    _refuse_outside(value, number, least, limit)
    return number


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
    _refuse_outside(value, number, None, limits.TRIALS)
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
    _refuse_outside(value, number, 0, limits.STAT)
    return number


def looks_numeric(value: object) -> bool:
    return not isinstance(value, str) or re.match(r"[-+.,\d]", plain_signs(value)) is not None


def switch(value: object) -> bool:
    text = plain_signs(unquoted(value)).casefold().removesuffix(".0")
    if text in _SWITCHES:
        return _SWITCHES[text]
    raise ValueError(_("{value} is not a switch: write true or false", value=shown(value)))


def _refuse_range(text: str) -> None:
    """Older bestiaries write 1d8 as `1-8`, which is also a sum."""
    ends = _DASHED_DAMAGE.match(plain_signs(text))
    if not ends or (low := int(ends[1])) >= (high := int(ends[2])):
        return
    is_even = low and high % low == 0
    rolled = Dice(((low, high // low),)) if is_even else Dice(((1, high - low + 1),), low - 1)
    message = _(
        "{value} could be a range or a subtraction: write {dice} for the range, or {sum} for the number",
        value=shown(ends[0]),
        dice=rolled,
        sum=low - high,
    )
    raise ValueError(message)


def dice(value: object) -> Dice:
    # `1e6` is a slip for 1d6, not a million.
    if isinstance(value, str) and ("d" in value or "e" in value.lower() or _number(value) is None):
        _refuse_range(value)
        return parse_dice(value)
    if _number(value) is None:
        raise not_dice(value)
    return Dice(bonus=whole(value))


def name(value: object) -> str:
    is_text = isinstance(value, str) or _number(value) is not None
    text = clean_name(value if isinstance(value, str) else unquoted(value)) if is_text else ""
    if not text:
        raise ValueError(_("{value} is not a name: write some text", value=shown(value)))
    return text


def one_of(*names: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        text = "false" if value is False else unquoted(value) if isinstance(value, Real) else value
        if isinstance(text, str) and (found := spelled(text, names)):
            return found
        message = _(
            "unknown value {value}: write {names}", value=shown(value), names=" | ".join(map(term, names))
        )
        near = nearest(text, spoken(names)) if isinstance(text, str) and len(text) > 2 else None
        raise ValueError(clauses([message, did_you_mean(near)]) if near else message)

    return read


def row_of(table: Any, value: object) -> str:
    """The name of the table's row."""
    text = name(value)
    if text in table:
        return text
    if found := spelled(text, table):
        return found
    hint = suggestion(text, spoken(table))
    raise ValueError(_("unknown name {value}: {hint}", value=shown(value), hint=hint))


def is_none(value: object) -> bool:
    return (
        spelled(value, ("none",)) is not None if isinstance(value, str) else value is None or value is False
    )


def too_many_entries(count: int, limit: int) -> str:
    return _("{count} entries are past the limit of {limit}", count=count, limit=limit)


def empty_list() -> str:
    return _("the list is empty: give at least one value")


def not_a_block(value: object) -> str:
    return _("expected keys with their values here, not {value}", value=shown(value))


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
