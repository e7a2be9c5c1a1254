"""The creatures that a file can name, with `like` worked out."""

from functools import cached_property
from typing import Any

from sim.errors import Fault, ScenarioError
from sim.fields import values
from sim.fields.spellings import spellings
from sim.fields.text import fold, nearest, shown
from sim.language import _
from sim.scenario.documents import bestiary
from sim.scenario.schema import creature_shape
from sim.scenario.shapes import merged
from sim.scenario.tree import Map
from sim.scenario.validation import located

# Finding the nearest name is slow in a large cast, and a file can be wrong thousands of times.
_MOST_SUGGESTIONS = 100


class Cast:
    """A file's own creatures, over the built-in ones."""

    def __init__(self, own: Map) -> None:
        self.own = own
        self._resolved: dict[str, Map | ScenarioError] = {}
        self._suggestions = 0

    def extended(self, creatures: Map) -> "Cast":
        own = self.own.copy()
        own.update(creatures)
        own.places.update(creatures.places)
        return Cast(own)

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        """Own names in any case or accents; built-in ones in French too, unless the file redefines them."""
        own: dict[str, list[str]] = {}
        for name in self.own:
            own.setdefault(fold(name), []).append(name)
        built_in = spellings(name for name in bestiary().creatures if fold(name) not in own)
        return {spelling: [name] for spelling, name in built_in.items()} | own

    def find(self, text: Any) -> str | None:
        name = values.name(text)
        if name in self.own:
            return name
        matches = self._spellings.get(fold(name), [])
        return matches[0] if len(matches) == 1 else None

    def name(self, text: Any) -> str:
        """The creature's own spelling, or a ValueError."""
        if found := self.find(text):
            return found
        self._suggestions += 1
        names = (
            {spelling: names[0] for spelling, names in self._spellings.items()}
            if self._suggestions < _MOST_SUGGESTIONS
            else {}
        )
        near = nearest(str(text), names)
        hint = (
            _("did you mean {name}?", name=shown(near))
            if near
            else _("define it under creatures, or see sim bestiary")
        )
        raise ValueError(_("unknown creature {name}: {hint}", name=shown(text), hint=hint))

    def creature(self, name: str) -> Map:
        """Its block for each system."""
        if name not in self._resolved:
            self._resolve(name)
        result = self._resolved[name]
        if isinstance(result, ScenarioError):
            raise ScenarioError(result.faults)
        return result

    def _written(self, name: str) -> Map:
        written: Map = self.own[name] if name in self.own else bestiary().creatures[name]
        return written

    def _resolve(self, name: str) -> None:
        chain = {name: self._written(name)}
        base: Map | ScenarioError | None = None
        try:
            while (like := chain[name].get("like")) is not None:
                place = chain[name].places["like"]
                with located(place, f"{name}.like"):
                    name = self.name(like)
                if name in chain:
                    cycle = " → ".join([*list(chain)[list(chain).index(name) :], name])
                    raise ScenarioError(
                        [
                            Fault(
                                place,
                                _("these creatures are like one another in a cycle: {cycle}", cycle=cycle),
                            )
                        ]
                    )
                if name in self._resolved:
                    base = self._resolved[name]
                    break
                chain[name] = self._written(name)
        except ScenarioError as error:
            base = error
        for link, written in reversed(chain.items()):
            if not isinstance(base, ScenarioError):
                base = written if base is None else merged(base, written, creature_shape())
            self._resolved[link] = base
