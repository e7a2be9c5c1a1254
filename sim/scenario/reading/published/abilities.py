"""A block's traits as abilities: the built-in ones, with its published figures in place of theirs."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from sim.abilities.kits import COMMON_NAMES
from sim.fields.spellings import spelled, term
from sim.fields.tree import Map
from sim.language import _, later
from sim.scenario.reading.published.labels import DESCRIBED
from sim.scenario.reading.published.line import Line, plain
from sim.scenario.reading.published.powers import energies_in, power_named, published_keys, unplayed_details
from sim.scenario.reading.published.traits import AFFLICTIONS, ENERGIES, defence, protection_in

_FIGURES = (
    *("save", "count", "damage", "rounds", "recharge", "uses", "heal"),
    *("attack", "defence", "bonus_damage", "saves", "soak", "miss", "taken"),
)
_PROTECTIONS = {"i": "immunity", "r": "resistance", "v": "vulnerability"}
_NAMES = {
    "immunity": later("{type} immunity"),
    "resistance": later("{type} resistance"),
    "vulnerability": later("{type} vulnerability"),
}
_UNDEAD = r"\bundead\b|\bmorts?-vivants?\b"
_UNLIVING = r"construct|elemental|ooze|plant|creatures? artificielles?|elementaires?|vases?|plantes?"
_TRAITS_OF_A_TYPE = rf"(?:traits d[eu]s? )?({_UNDEAD}|{_UNLIVING})(?: traits)?|(?:fire|cold) subtype"
_WHAT_CARRIES_A_TAG = r"\b(?:weapons?|spells?|effects?|armes?|sorts?|effets?)\b(?: d[eu]\b| d'| en\b)?"
_OPPOSITES = {"fire": "cold", "cold": "fire"}


class Outfit(NamedTuple):
    keys: dict[str, list[Any]]  # `abilities` and `tags`, as a scenario would have them
    assumed: dict[str, list[str]]  # by ability, the keys whose figures are the library's


class AbilityReader:
    """Takes a creature's traits one by one. `level` is that of the heroes whom it is meant for."""

    def __init__(self, library: Map, descriptions: str, level: int) -> None:
        self._library, self._level = library, level
        titles = list(re.finditer(rf"(?:^|(?<=[.;] )|(?<=\., )){DESCRIBED}", plain(descriptions)))
        ends = [*(each.start() for each in titles[1:]), None]
        self.described = {
            descriptions[slice(*title.span("title"))]: descriptions[title.end() : end]
            for title, end in zip(titles, ends, strict=False)
        }
        self.unplayed: list[str] = []  # details of those that it took
        self._mentions: dict[str, list[str]] = {}  # by power
        self._chances: dict[str, float] = {}
        self._others: dict[str, dict[str, Any]] = {}
        self._assumed: dict[str, list[str]] = {}
        self._tags: list[str] = []

    def take_kind(self, kind: str) -> None:
        """Its type and subtypes, which bring traits of their own."""
        kind = plain(kind)
        if re.search(_UNDEAD, kind):
            self._tags = ["undead"]
        if self._tags or re.search(rf"\b(?:{_UNLIVING})\b", kind):
            for affliction in ("poison", "paralysis", "sleep"):
                self._protect("immunity", affliction)
        if re.search(r"incorpore|intangib", kind):
            self._mentions.setdefault("incorporeal", [])
        for energy in (each for each in energies_in(kind) if each in _OPPOSITES):
            self._protect("immunity", energy)
            self._protect("vulnerability", _OPPOSITES[energy])

    def take_effects(self, swings: list[tuple[str, ...]]) -> set[str]:
        """Those of each swing. An effect that only some carry has their share as its chance."""
        played = {each: power for effects in swings for each in effects if (power := self._mention(each))}
        for power in played.values():
            carriers = sum(power in map(played.get, effects) for effects in swings)
            if carriers < len(swings) and self._library[power].get("when") == "hit":
                self._chances[power] = round(carriers / len(swings), 2)
        return set(played)

    def take(self, trait: str) -> list[str]:
        """What is left of it."""
        if read := defence(trait):
            return [] if self._defend(*read) else [trait]
        if protection := protection_in(trait):
            return self._take_protection(trait, protection)
        if re.fullmatch(_TRAITS_OF_A_TYPE, plain(trait)):
            self.take_kind(trait)
            return []
        return [] if self._mention(trait) else [trait]

    def outfit(self) -> Outfit:
        if "constrict" in self._mentions:  # it crushes only whom it holds
            self._mentions.setdefault("grab", [])
        powers = [self._power(name) for name in self._library if name in self._mentions]
        written = [
            each["like"] if each.keys() == {"like"} else each for each in (*powers, *self._others.values())
        ]
        keys: dict[str, list[Any]] = {"abilities": written, "tags": self._tags}
        assumed = {name: each for name, each in self._assumed.items() if each}
        return Outfit({key: each for key, each in keys.items() if each}, assumed)

    def _mention(self, trait: str) -> str | None:
        if not (power := power_named(trait)):
            return None
        texts = [trait, *(text for title, text in self.described.items() if power_named(title) == power)]
        text = " ; ".join(texts)
        # A breath that is described, and with no dice, is a gas or a curse.
        details = unplayed_details(power, trait)
        is_described = (
            texts[1:] or details or re.search(r"\b(?:dc|dd) ?\d|sleep|sommeil|gas|gaz", plain(trait))
        )
        if power == "breath" and is_described and "damage" not in published_keys(power, text, self._level):
            return None
        self._mentions.setdefault(power, []).append(text)
        if details:
            self.unplayed.append(f"{term(power)} ({details})")
        return power

    def _power(self, name: str) -> dict[str, Any]:
        figures = published_keys(name, " ; ".join(self._mentions[name]), self._level)
        usual = self._library[name]
        gift = self._library[usual["give"]] if "give" in usual and "give" not in figures else {}
        figured = (*_FIGURES, "type") if usual.get("type") in ENERGIES else _FIGURES
        self._assumed[name] = [key for key in figured if key not in figures and (key in usual or key in gift)]
        return {"like": name, **figures} | ({"chance": self._chances[name]} if name in self._chances else {})

    def _defend(self, kind: str, amount: int, past: str) -> bool:
        """Damage reduction that nothing gets past, and fast healing, are plain keys."""
        if kind == "regeneration":
            described = " ".join(text for title, text in self.described.items() if plain(title) == kind)
            stops = _tags_in(past) or energies_in(described)
            self._assumed.setdefault(kind, [] if stops else ["took"])
            unless = {"unless": {"took": stops}} if stops else {}
            self._others.setdefault(kind, {"like": kind, "heal": amount, **unless})
        elif kind == "soak" and (tags := _tags_in(past)):
            # Where it takes two things, a second ability stops those who have only the first.
            needed = [[tag] for tag in tags] if re.search(r"\b(?:and|et)\b", past) else [tags]
            for number, (has, lacks) in enumerate(pairwise([[], *needed[:2]])):
                conditions = ({"if": {"against": has}} if has else {}) | {"unless": {"against": lacks}}
                self._others[f"soak {number}"] = {"like": "damage_reduction", "soak": amount, **conditions}
        else:
            return False
        return True

    def _take_protection(self, trait: str, word: re.Match[str]) -> list[str]:
        """`resistance to cold 10 and fire 5`, or `cold and fire resistance 20`."""
        kind, left = _PROTECTIONS[word[0][0]], []
        types = ENERGIES | AFFLICTIONS if kind == "immunity" else ENERGIES
        parts = Line(trait).pieces(r"\b(?:and|et)\b")
        for number, part in enumerate(parts):
            found = [each for each, names in types.items() if re.search(rf"\b(?:{names})\b", plain(part))]
            amount = re.search(r"\d{1,4}", " ".join(parts[number:]), re.ASCII)
            for each in found:
                self._protect(kind, each, int(amount[0]) if amount and kind == "resistance" else None)
            if not found:
                left.append(part if word[0] in plain(part) else f"{trait[slice(*word.span())]} {part}")
        return left

    def _protect(self, kind: str, against: str, amount: int | None = None) -> None:
        """The library has the usual ones, and the others are made alike."""
        name, called = f"{against}_{kind}", f"{_(_NAMES[kind], type=term(against))} {amount or ''}".strip()
        ability: dict[str, Any] = {"like": name}
        if name not in self._library:
            model: dict[str, Any] = {"saves": 1} if against in AFFLICTIONS else {"like": f"fire_{kind}"}
            ability = {"name": called, **model, "if": {"against": against}}
        self._others.setdefault(name, ability)
        self._assumed.setdefault(name, ["soak"] if kind == "resistance" else [])
        # One figure serves the whole list before it: `resist cold, fire and acid 5`.
        for each, assumed in self._assumed.items() if amount else ():
            if assumed == ["soak"]:
                self._others[each]["soak"], self._assumed[each] = amount, []


def _tags_in(text: str) -> list[str]:
    """`cold iron or good`, `+1`, `feu ou acide`."""
    text = re.sub(r"^\+\d$|\bmagie\b", "magical", text.lower())
    # `5/- against arrows` names what it stops, and nothing that gets past it.
    pieces = re.split(r"[,/]|\b(?:or|ou|and|et)\b", re.sub(r"(\)|\b(?:against|vs|contre)\b).*", "", text))
    words = (re.sub(_WHAT_CARRIES_A_TAG, "", each).strip() for each in pieces)
    tags = (
        spelled(each, COMMON_NAMES) or each for each in words if re.fullmatch(r"[^\W\d][\w' -]{0,30}", each)
    )
    return list(dict.fromkeys(tags))
