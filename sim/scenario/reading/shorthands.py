"""What designers type in a sheet and nowhere else: several attacks in one cell, or a row of totals."""

import re
from collections.abc import Iterator
from typing import Any

from sim import limits
from sim.fields import values
from sim.language.text import fold, plain_signs
from sim.scenario.reading.cells import Lines, Row
from sim.scenario.reading.titles import Keys

_BETWEEN_ATTACKS = re.compile(r" ?[/;] ?|, | (?:et|and) ")
_ATTACK = re.compile(r"(?:(?P<times>\d{1,3}) ?[x×*] ?)?(?P<dice>\d*d\d[\dd +-]*)", re.IGNORECASE)
_DAILY = re.compile(
    r"(?P<dice>[\dd +-]+)[(,] ?(?P<uses>\d+) ?[x×]? ?(/|par|per|a) ?(j|jour|day)\)?", re.IGNORECASE
)
_TOTALS = re.compile(
    r"(sous|sub|grand)?(tota(ls?|ux)(general)?|sommes?|sums?|moyennes?|moy|means?|averages?|avg|mediane?)"
)


def spelled_out(keys: Keys, cell: Any) -> Iterator[tuple[Keys, Any]]:
    """The keys that a cell gives: as a rule, its column's alone."""
    text = plain_signs(cell) if isinstance(cell, str) else ""
    attacks = _attacks(text) if keys[1:] in (("damage",), ("attacks",)) else []
    if len(attacks) > 1 and keys[0] == "v1":
        yield ("v1", "attacks"), attacks
    elif len(attacks) > 1:
        yield ("v2", "damage"), attacks
        yield ("v2", "attacks"), len(attacks)
    elif keys[1:] in (("heals",), ("heals", "dice")) and (daily := _DAILY.fullmatch(text)):
        yield (keys[0], "heals", "dice"), daily["dice"]
        yield (keys[0], "heals", "uses"), daily["uses"]
    elif keys in (("if",), ("unless",)) and ":" in text and not text.startswith("{"):
        yield keys, f"{{{cell}}}"
    elif keys[-1] in ("abilities", "tags") and isinstance(cell, Lines) and cell[0] not in "[{":
        yield keys, "\n".join(cell.lines)
    else:
        yield keys, str(cell) if isinstance(cell, Lines) else cell


def _attacks(text: str) -> list[str]:
    """`2 x 1d4+1` or `1d6+5/1d6+2`. Each must be dice, so `1d8/x3` and `1d8/19-20` are none."""
    attacks: list[str] = []
    for piece in _BETWEEN_ATTACKS.split(text, limits.ATTACKS):
        if not (attack := _ATTACK.fullmatch(piece)):
            return []
        attacks += [attack["dice"]] * int(attack["times"] or 1)
    return attacks


def figure(cell: Any) -> float | None:
    try:
        return values.decimal(cell)
    except ValueError:
        return None


def names_totals(name: str, *, wholly: bool) -> bool:
    """`Total` does so wholly. `Total des PV` starts to, and so does `Average Joe`."""
    return bool(_TOTALS.fullmatch(fold(name if wholly else name.partition(" ")[0]).rstrip(":")))


def sums_up(row: Row, above: list[Row]) -> bool:
    """Each of its figures is the sum or the mean of several above it, and it holds no dice."""
    figures = {column: each for column, cell in row.cells.items() if (each := figure(cell)) is not None}
    for column, found in figures.items():
        those = [each for other in above if (each := figure(other.cells.get(column))) is not None]
        if len(those) < 2 or min(abs(found - sum(those)), abs(found - sum(those) / len(those))) > 0.5:
            return False
    return bool(figures) and not any(_attacks(str(cell)) for cell in row.cells.values())
