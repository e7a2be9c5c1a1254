"""The published names of the built-in abilities, and the figures that a book gives for them."""

import re
from collections.abc import Callable
from typing import Any

from sim.scenario.reading.published.damage import read_damage
from sim.scenario.reading.published.line import plain
from sim.scenario.reading.published.traits import ENERGIES

_AREA = ("damage", "type", "save")
# Each with its names, and the figures that it takes.
POWERS = {
    "venom": (r"poison|venom|venin", ("save", "rounds", "damage")),
    "paralysis": (r"paraly\w+( \w+)?|\w+ paralysante?s?", ("save", "rounds")),
    "grab": (r"(improved )?grab|etreinte( amelioree)?", ()),
    "constrict": (r"constrict(ion)?", ("damage",)),
    "trip": (r"trip|croc-en-jambe", ()),
    "bleed": (r"bleed|saignement", ("amount",)),
    "energy_drain": (r"energy drain|(absorption|drain) d ?'? ?energie", ("levels",)),
    "breath": (r"(\w+ )?(?<!hold )breath( weapons?)?|souffle( d.*| \w+)?", (*_AREA, "recharge", "uses")),
    "turn_undead": (r"turn undead|renvoi des morts-vivants", ("save", "uses")),
    "rage": (r"(blood |greater |mighty )?rage( de berserker| sanguinaire| de sang)?", ()),
    "sneak_attack": (r"sneak attack|attaque sournoise", ("damage",)),
    "fear": (r"fear aura|frightful presence|aura de (peur|terreur)|presence terrifiante", ("save", "rounds")),
    "ferocity": (r"(orc )?ferocity|ferocite( orque)?", ()),
    "death_burst": (r"death throes|(derniers|ultimes) soubresauts|mort explosive", _AREA),
    "incorporeal": (r"(traits? des )?(incorpore|intangib)\w+( traits| subtype)?", ()),
}
_FIGURES = r"^[\dd+]+ (de )?(?=[a-z])| ?[(\[+\d].*"  # around a name
_ROUNDS = r"(\d{1,2}(?:d\d{1,2}(?: ?\+ ?\d{1,2})?)?) (?:rounds?|rds?)\b"
_DIGITS = {"once": 1, "twice": 2, "three times": 3, "une fois": 1, "deux fois": 2, "trois fois": 3}
_DICE = (
    r"(?<![a-z\d])\d\d?d(?:1[02]|20|[2-468])(?!\d)(?: ?[+-] ?\d{1,3}(?![d\d]))?+"
    r"(?! ?(?:rounds?|rds?|min|hour|heure|day|jour))"
)
_ENERGY = "|".join(ENERGIES.values())
# In the order in which they are taken out of the text.
_PATTERNS = {
    "save": r"\b(?:dc|dd) ?(\d\d?)\b",
    "recharge": rf"(?:every|tous les|1/|once per|wait|attendre) ?{_ROUNDS}",
    "rounds": _ROUNDS,
    "uses": rf"(\d\d?|{'|'.join(_DIGITS)})(?: fois| times)? ?(?:/|per|par|a) ?(?:day|jour)",
    "levels": r"\b([1-9]) (?:negative )?(?:levels?|niveaux?)",
    "damage": rf"({_DICE}(?: (?:plus|et) {_DICE} (?:d[e'] ?)?(?:{_ENERGY})\b)?)",
    "amount": rf"({_DICE}|(?<![^ (])\d\d?\b(?![ /-]*(?:ft|m|day|jour)))",
    "type": rf"\b({_ENERGY})\b",
}
# Beside those figures, these say nothing that the ability does not.
_IDLE = re.compile(
    r"\b(?:\d+[ -]?(?:ft|foot|m)|cone|line|ligne|fort\w*|ref\w*|will|vig\w*|vol\w*|js|save|half|1/2|for|pour"
    r"|usable|utilisable|points?|of|de?|damage|degats)\b"
)
_FACES = 20


def power_named(trait: str) -> str | None:
    """By what is left without its figures: `constrict 1d6+4`, `1d4 bleed`, `poison (DC 14)`."""
    name = re.sub(_FIGURES, "", plain(trait))
    return next((power for power, (names, _keys) in POWERS.items() if re.fullmatch(names, name)), None)


def save_chance(dc: int, level: int) -> float:
    """A typical hero has +3, and 2 more every 3 levels: between a good and a poor save, with his gear."""
    successes = _FACES + 1 - (dc - 3 - 2 * level // 3)
    return min(max(successes, 1), _FACES - 1) / _FACES


def published_keys(power: str, text: str, level: int) -> dict[str, Any]:
    """Those that the text has figures for."""
    readers: dict[str, Callable[[str], Any]] = {
        "save": lambda dc: save_chance(int(dc), level),
        "uses": lambda uses: _DIGITS.get(uses) or int(uses),
        "type": lambda energy: energies_in(energy)[0],
        "damage": lambda dice: "+".join(map(str, read_damage(dice, []))),
    }
    keys = {key: readers.get(key, str)(figure) for key, figure in _taken(power, text)[0].items()}
    if levels := int(keys.pop("levels", 0)):
        keys["give"] = {"like": "drained", "attack": -levels, "saves": -levels / _FACES}
    elif amount := keys.pop("amount", None):
        keys["give"] = {"like": "bleeding", "damage": amount}
    elif power == "venom" and "damage" in keys:
        keys["give"] = {"like": "poisoned", "damage": keys.pop("damage")}
    elif power == "sneak_attack" and "damage" in keys:
        keys["bonus_damage"] = keys.pop("damage")
    return keys


def unplayed_details(power: str, trait: str) -> str:
    """What a trait says beside its name and the figures that are taken."""
    left = _taken(power, trait)[1]
    name = re.sub(_FIGURES, "", plain(trait))
    left = _IDLE.sub(_blank, re.sub(re.escape(name), _blank, left, count=1))
    kept = "".join(letter if mark != " " else " " for letter, mark in zip(trait, left, strict=True))
    return " ".join(word for word in re.split(r"[ ,;()\[\]]+", kept) if word.strip("+-.'"))


def _taken(power: str, text: str) -> tuple[dict[str, str], str]:
    """The first figure of each kind, and the plain text with blanks in their place."""
    found, left = {}, plain(text)
    for key in (key for key in _PATTERNS if key in POWERS[power][1]):
        if figure := re.search(_PATTERNS[key], left, re.ASCII):
            found[key], left = figure[1], left[: figure.start()] + _blank(figure) + left[figure.end() :]
    return found, left


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def energies_in(text: str) -> list[str]:
    """In the order in which it names them."""
    found = {energy: re.search(rf"\b(?:{names})\b", plain(text)) for energy, names in ENERGIES.items()}
    return [energy for _at, energy in sorted((at.start(), energy) for energy, at in found.items() if at)]
