"""The creatures and the abilities that a file can name, with `like` worked out."""

import re
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import Verbatim, spellings, term
from sim.fields.tree import Map, from_python
from sim.language import _
from sim.language.text import cycle_of, did_you_mean, fold, nearest, shown
from sim.scenario.reading.documents import ABILITIES, CREATURES, Family, identity
from sim.scenario.validating.shapes import merged
from sim.scenario.validating.validation import Owner, located

# Finding the nearest name is slow in a large bestiary, and a file can be wrong thousands of times.
_MOST_SUGGESTIONS = 100
_SEVERAL = re.compile(r"^\d+ ?[x×]? \D| [x×] ?\d+$|, ")


class UnknownName(ValueError):
    """This file has no such creature or ability, though another may."""


class _Known(ABC):
    """A file's own, over the built-in ones."""

    def __init__(self, own: Map, family: Family) -> None:
        self.own, self._family = own, family
        self._resolved: dict[str, Map | ScenarioError] = {}
        self._suggestions = 0

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        """Names in any case or accents. A built-in one may be named, and redefined, in either language."""
        own: dict[str, list[str]] = {}
        namesakes: dict[str, list[str]] = {}
        for name in self.own:
            own.setdefault(fold(name), []).append(name)
            namesakes.setdefault(identity(name, self._family), []).append(name)
        built_in = spellings(self._family.built_in)
        return {spelling: namesakes.get(name, [name]) for spelling, name in built_in.items()} | own

    def find(self, text: Any) -> str | None:
        if type(text) is str and (text in self.own or self._spellings.get(fold(text)) == [text]):
            return text
        name = values.name(text)
        if name in self.own:
            return name
        matches = self._spellings.get(fold(name), [])
        return matches[0] if len(matches) == 1 else None

    def name(self, text: Any) -> str:
        """Its own spelling, or a ValueError."""
        if found := self.find(text):
            return found
        if self.own.unread:  # it may be in the part that was refused
            raise ScenarioError([])
        raise UnknownName(self._unknown(text))

    @cached_property
    def bases(self) -> set[str]:
        """Those that others are `like`, and that may leave required keys to them."""
        bases = set()
        for name, block in self.own.items():
            with suppress(ValueError):
                if block.get("like") is not None and (base := self.find(block["like"])) and base != name:
                    bases.add(base)
        return bases

    def key(self, name: str) -> str:
        """Its name as a part of a path, where only a built-in one is ours to translate."""
        return Verbatim(name) if name in self.own else name

    def label(self, name: str) -> str:
        return str(term(self.key(name)))

    def path(self, name: str) -> Owner:
        return (self.key(name),) if self._family is CREATURES else (self._family.key, self.key(name))

    @abstractmethod
    def _unknown(self, text: Any) -> str:
        """What to say of a name that nothing has."""

    def _nearest(self, text: str) -> str | None:
        self._suggestions += 1
        if self._suggestions >= _MOST_SUGGESTIONS:
            return None
        near = nearest(text, {spelling: names[0] for spelling, names in self._spellings.items()})
        return did_you_mean(self.label(near)) if near else None

    def resolved(self, name: str) -> Map:
        """Its keys, with those that it has from what it is `like`."""
        own: Map | None = self.own.get(name)
        if own is not None and "like" not in own:
            return own
        if name not in self._resolved:
            self._resolve(name)
        result = self._resolved[name]
        if isinstance(result, ScenarioError):
            raise ScenarioError(result.faults)
        return result

    def _resolve(self, name: str) -> None:
        """With a loop, since a chain of `like` may be longer than Python's stack."""
        chain: dict[str, Map] = {}
        try:
            base: Map | ScenarioError | None = self._follow(name, chain)
        except ScenarioError as error:
            base = error
        if not chain and base is not None:
            self._resolved[name] = base
        for link, written in reversed(chain.items()):
            if not isinstance(base, ScenarioError):
                base = written if base is None else merged(base, written, self._family.shape())
            self._resolved[link] = base

    def _follow(self, name: str, chain: dict[str, Map]) -> Map | ScenarioError | None:
        """Adds those that it is like to the chain, and gives what the last starts from."""
        while name not in self._resolved:
            if name not in self.own:
                return _built_in(self._family).resolved(name)
            written = chain[name] = self.own[name]
            like, place = written.at("like")
            if like is None:
                return None
            with located(place, (*self.path(name), "like")):
                name = self.name(like)
            if name in chain:
                return self._leave_cycle([*list(chain)[list(chain).index(name) :], name], chain, place)
        return self._resolved[name]

    def _leave_cycle(self, cycle: list[str], chain: dict[str, Map], place: Place) -> Map:
        """One that is like itself, or like its name in the other language, starts from the built-in."""
        for link, following in sorted(pairwise(cycle)):
            like = values.name(chain[link]["like"])
            if (link == following or fold(like) != fold(following)) and (
                found := _built_in(self._family).find(like)
            ):
                while next(reversed(chain)) != link:
                    chain.popitem()
                return _built_in(self._family).resolved(found)
        message = _("these are like one another in a cycle: {cycle}", cycle=cycle_of(cycle))
        raise ScenarioError([Fault(place, message)])


@cache
def _built_in(family: Family) -> _Known:
    """Apart, so that redefining a built-in one does not change those that are like it."""
    return (KnownCreatures if family is CREATURES else KnownAbilities)(family.built_in)


class KnownCreatures(_Known):
    def __init__(self, own: Map) -> None:
        super().__init__(own, CREATURES)

    creature = _Known.resolved

    def heirs(self, name: str, system: str, patch: Map) -> list[str]:
        """Those who would change if that were written in its block: itself, and who is `like` it there."""
        own, edit = self.own.copy(), Map(patch.place)
        edit.put(system, patch, patch.place)
        written = own.get(name) or from_python({"like": name}, patch.place)
        own.put(name, merged(written, edit, CREATURES.shape()), patch.place)
        edited = KnownCreatures(own)
        likes = (each for each in own if each != name and "like" in own[each])
        return [name, *(each for each in likes if edited.creature(each) != self.creature(each))]

    def _unknown(self, text: Any) -> str:
        if ":" in (typed := str(text)):
            hint = _("put a space after the colon")
        elif _SEVERAL.search(typed[:100]):
            example = f"{{{term('goblin')}: 3, {term('wolf')}: 1}}"
            hint = _("write several creatures like {example}", example=example)
        else:
            hint = self._nearest(typed) or _("define it under creatures, or see sim bestiary")
        return _("unknown creature {name}: {hint}", name=shown(text), hint=hint)


class KnownAbilities(_Known):
    def __init__(self, own: Map, awaited: frozenset[str] = frozenset()) -> None:
        super().__init__(own, ABILITIES)
        self.awaited = awaited

    @cached_property
    def order(self) -> dict[str, int]:
        """Each one's place among the definitions, the built-in ones first."""
        names = dict.fromkeys([*(name for name in ABILITIES.built_in if name not in self.own), *self.own])
        return {name: place for place, name in enumerate(names)}

    def _unknown(self, text: Any) -> str:
        hint = self._nearest(str(text)) or _(
            "define it under abilities or, if it is a bare name, make it a tag"
        )
        return _("unknown ability {name}: {hint}", name=shown(text), hint=hint)
