"""Files whose V1 figures, taken together, look like D&D's under our keys, or the reverse."""

from contextlib import suppress
from statistics import median_low
from typing import NamedTuple

from sim.errors import Fault, Place
from sim.fields import values
from sim.fields.spellings import Verbatim, term
from sim.fields.tree import Map
from sim.language import _, later
from sim.scenario.validating.validation import fault_at
from sim.systems.v1.profiles import AC_OVER_CA
from sim.systems.v1.schema import AVERAGE_SCORE, LOOKS_LIKE_AN_AC

_LOWEST_USUAL_SCORE = 8
_FEWEST_TO_REFUSE = {"ca": 1, "armor": 2}  # one great armour is likelier than one great CA
_AC = later(
    "this file's CAs could be D&D's armour classes: for that, write {other}: {value}; "
    "for a true CA of {value}, write {other}: {true}"
)
_CA = later(
    "this file's armour classes are low for D&D's, and could be CAs: for that, write {other}: {value}; "
    "for a true armour class of {value}, write {other}: {true}"
)
_SCORE = later(
    "this file's bonuses could be scores: for that, write {other}: {value}; "
    "for a true bonus of {value}, write {other}: {true}"
)


class _Typed(NamedTuple):
    value: int
    place: Place
    creature: str
    key: str


def check_figures(creatures: Map, faults: list[Fault], warnings: set[Fault]) -> None:
    """A fault if all of a kind look so, and a warning if most do. Each key is named at its first use."""
    blocks = {name: each["v1"] for name, each in creatures.items() if each.get("v1")}
    # Beside an `ac`, they come from someone who knows both games.
    without_ac = {name: each for name, each in blocks.items() if "ac" not in each}
    bonuses = _typed(without_ac, "str_bonus", "dex_bonus")
    for key, fewest in _FEWEST_TO_REFUSE.items():
        if cas := _typed(blocks, key):
            fault = _fault(cas[0], _AC, "ac", cas[0].value + AC_OVER_CA)
            if len(cas) >= fewest and min(cas).value >= AC_OVER_CA and max(cas).value >= LOOKS_LIKE_AN_AC:
                faults.append(fault)
            elif _mostly(cas, AC_OVER_CA):
                warnings.add(fault)
    # An import gives each creature its `min_damage`, and may well hold only oozes.
    acs = _typed({name: each for name, each in blocks.items() if "min_damage" not in each}, "ac")
    if len(acs) > 1 and max(acs).value < AC_OVER_CA:
        faults.append(_fault(acs[0], _CA, "ca", acs[0].value - AC_OVER_CA))
    for each in _firsts(bonuses):
        fault = _fault(each, _SCORE, each.key.removesuffix("_bonus"), AVERAGE_SCORE + 2 * each.value)
        if min(bonuses).value >= AVERAGE_SCORE:
            faults.append(fault)
        elif _mostly([other for other in bonuses if other.key == each.key], _LOWEST_USUAL_SCORE):
            warnings.add(fault)


def _mostly(typed: list[_Typed], least: int) -> bool:
    return len(typed) > 2 and median_low(each.value for each in typed) >= least


def _typed(blocks: dict[str, Map], *keys: str) -> list[_Typed]:
    typed = []
    for name, block in blocks.items():
        for key in (key for key in keys if key in block):
            with suppress(ValueError):  # validation will name it
                typed.append(_Typed(values.whole(block[key]), block.places[key], name, key))
    return typed


def _firsts(typed: list[_Typed]) -> list[_Typed]:
    return list({each.key: each for each in reversed(typed)}.values())


def _fault(typed: _Typed, message: str, other: str, true: int) -> Fault:
    cause = _(message, value=typed.value, other=term(other), true=true)
    return fault_at(None, (), (Verbatim(typed.creature), "v1", typed.key), cause, typed.place)
