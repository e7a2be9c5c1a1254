"""The creatures that a file can name, with `like` worked out."""

import re
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import Verbatim, spellings, term
from sim.fields.tree import Map
from sim.language import _
from sim.language.text import cycle_of, did_you_mean, fold, nearest, shown
from sim.scenario.reading.documents import built_in_bestiary, identity
from sim.scenario.validating.schema import creature_shape
from sim.scenario.validating.shapes import merged
from sim.scenario.validating.validation import located

# Finding the nearest name is slow in a large bestiary, and a file can be wrong thousands of times.
_MOST_SUGGESTIONS = 100
_SEVERAL = re.compile(r"^\d+ ?[x×]? \D| [x×] ?\d+$|, ")


class UnknownCreature(ValueError):
    """This file has no such creature, though another may."""


class KnownCreatures:
    """A file's own creatures, over the built-in ones."""

    def __init__(self, own: Map) -> None:
        self.own = own
        self._resolved: dict[str, Map | ScenarioError] = {}
        self._suggestions = 0

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        """Names in any case or accents. A built-in one may be named, and redefined, in either language."""
        own: dict[str, list[str]] = {}
        namesakes: dict[str, list[str]] = {}
        for name in self.own:
            own.setdefault(fold(name), []).append(name)
            namesakes.setdefault(identity(name), []).append(name)
        built_in = spellings(built_in_bestiary().creatures)
        return {spelling: namesakes.get(name, [name]) for spelling, name in built_in.items()} | own

    def find(self, text: Any) -> str | None:
        name = text if type(text) is str and text in self.own else values.name(text)
        if name in self.own:
            return name
        matches = self._spellings.get(fold(name), [])
        return matches[0] if len(matches) == 1 else None

    def name(self, text: Any) -> str:
        """The creature's own spelling, or a ValueError."""
        if found := self.find(text):
            return found
        if self.own.unread:  # it may be in the part that was refused
            raise ScenarioError([])
        raise UnknownCreature(
            _("unknown creature {name}: {hint}", name=shown(text), hint=self._hint(str(text)))
        )

    def key(self, name: str) -> str:
        """Its name as a part of a path, where only a built-in one is ours to translate."""
        return Verbatim(name) if name in self.own else name

    def label(self, name: str) -> str:
        return str(term(self.key(name)))

    def _hint(self, text: str) -> str:
        if ":" in text:
            return _("put a space after the colon")
        if _SEVERAL.search(text[:100]):
            example = f"{{{term('goblin')}: 3, {term('wolf')}: 1}}"
            return _("write several creatures like {example}", example=example)
        self._suggestions += 1
        if self._suggestions < _MOST_SUGGESTIONS:
            names = {spelling: names[0] for spelling, names in self._spellings.items()}
            if near := nearest(text, names):
                return did_you_mean(self.label(near))
        return _("define it under creatures, or see sim bestiary")

    def creature(self, name: str) -> Map:
        """Its block for each system."""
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
                base = written if base is None else merged(base, written, creature_shape())
            self._resolved[link] = base

    def _follow(self, name: str, chain: dict[str, Map]) -> Map | ScenarioError | None:
        """Adds the creatures that it is like to the chain, and gives what the last starts from."""
        while name not in self._resolved:
            if name not in self.own:
                return _built_in().creature(name)
            written = chain[name] = self.own[name]
            like, place = written.at("like")
            if like is None:
                return None
            with located(place, (self.key(name), "like")):
                name = self.name(like)
            if name in chain:
                return self._leave_cycle([*list(chain)[list(chain).index(name) :], name], chain, place)
        return self._resolved[name]

    def _leave_cycle(self, cycle: list[str], chain: dict[str, Map], place: Place) -> Map:
        """A creature like itself, or like its name in the other language, starts from the built-in."""
        for link, following in sorted(pairwise(cycle)):
            like = values.name(chain[link]["like"])
            if (link == following or fold(like) != fold(following)) and (found := _built_in().find(like)):
                while next(reversed(chain)) != link:
                    chain.popitem()
                return _built_in().creature(found)
        message = _("these creatures are like one another in a cycle: {cycle}", cycle=cycle_of(cycle))
        raise ScenarioError([Fault(place, message)])


@cache
def _built_in() -> KnownCreatures:
    """Apart, so that redefining one built-in creature does not change those that are like it."""
    return KnownCreatures(built_in_bestiary().creatures)
