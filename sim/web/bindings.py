"""The value that a control stands for: what is in force there, and how to change that alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from sim.errors import Place
from sim.fields.tree import from_python
from sim.scenario import encounter_shape
from sim.scenario.editing import (
    Key,
    Keys,
    Listing,
    Route,
    ScenarioText,
    ability_shape,
    as_list,
    creature_route,
    creature_shape,
    house_rules_shape,
    merged,
    normalised,
    settings_shape,
    step_shape,
    value_at,
    with_count,
    with_value,
)
from sim.systems.registry import SYSTEMS
from sim.web.changes import counts
from sim.web.contents import Contents


class Count(NamedTuple):
    """How many of a creature are on a side."""

    side: Route
    creature: str

    @property
    def path(self) -> Route:
        return (*self.side, self.creature)

    def read(self, contents: Contents) -> Any:
        return counts(contents, self.side).get(self.creature)

    def write(self, contents: Contents, value: Any) -> ScenarioText:
        return with_count(contents.written, self.side, self.creature, value or 0)


@dataclass(frozen=True)
class Binding:
    """A key of a block."""

    block: Route  # where its block is written, or would be
    shape: Any  # of that block
    in_force: Callable[[Contents], Any]  # that block, with all that it inherits
    route: Route = ()  # within it

    @classmethod
    def plain(cls, block: Route, shape: Any) -> Self:
        """A block that inherits nothing."""
        return cls(block, shape, lambda contents: normalised(contents.at(*block), shape, Place(), []))

    @classmethod
    def encounter(cls, block: Route) -> Self:
        """Or a step of a series."""
        return cls.plain(block, step_shape() if "fights" in block else encounter_shape())

    @classmethod
    def creature(cls, contents: Contents, name: str) -> Self:
        return cls(creature_route(contents.written, name), creature_shape(), lambda now: now.creature(name))

    @classmethod
    def ability(cls, contents: Contents, name: str) -> Self:
        return cls(("abilities", contents.ability_key(name)), ability_shape(), lambda now: now.ability(name))

    @classmethod
    def house_rules(cls, encounter: int | None) -> Self:
        def in_force(contents: Contents) -> Any:
            encounters = [written for written, _place in contents.document.encounters]
            written = None if encounter is None else value_at(encounters, encounter)
            own = normalised(value_at(written, "house_rules"), house_rules_shape(), Place(), [])
            return merged(
                contents.document.settings.get("house_rules"),
                own or from_python({}, Place()),
                house_rules_shape(),
            )

        owner: Route = () if encounter is None else ("encounters", encounter)
        return cls((*owner, "house_rules"), house_rules_shape(), in_force)

    @classmethod
    def settings(cls, system: str, encounter: int | None) -> Self:
        block: Route = (system,) if encounter is None else ("encounters", encounter, system)
        return cls(block, settings_shape(system), lambda contents: contents.settings(system, encounter))

    def inner(self, *route: Key) -> Self:
        return replace(self, route=(*self.route, *route))

    @property
    def path(self) -> Route:
        return (*self.block, *self.route)

    @property
    def _is_settings(self) -> bool:
        return not self._is_named and self.block[-1] in (*SYSTEMS, "house_rules")

    @property
    def _is_named(self) -> bool:
        """A creature or an ability, which may be built in, included or `like` another."""
        return self.block[0] in ("creatures", "abilities")

    def read(self, contents: Contents) -> Any:
        return value_at(self.in_force(contents), *self.route)

    def is_override(self, contents: Contents) -> bool:
        """Whether it is written here, over a value from elsewhere."""
        if not (self._is_settings or contents.at(*self.block, "like")) or self._list() is not None:
            return False
        own = normalised(contents.at(*self.block), self.shape, Place(), [])
        return contents.written.has(*self.path) or value_at(own, *self.route) is not None

    def write(self, contents: Contents, value: Any) -> ScenarioText:
        """None leaves a creature's key blank, and a setting as it is around here."""
        text = contents.written
        if self._is_named and not text.has(*self.block):
            text = text.put(self.block, {"like": self.block[-1]})
        # A list is inherited whole, or not at all.
        if (outer := self._list()) is not None and not text.at(*self.block, *outer):
            inherited = as_list(value_at(self.in_force(contents), *outer))
            text = with_value(text, self.block, self.shape, outer, inherited) if inherited else text
        if value is not None:
            return with_value(text, self.block, self.shape, self.route, value)
        text = self._without(text)
        if outer or not text.at(*self.block, "like"):
            return text
        is_inherited = self.read(Contents(replace(contents.draft, written=text))) is not None
        return with_value(text, self.block, self.shape, self.route, None) if is_inherited else text

    def reverted(self, contents: Contents) -> ScenarioText:
        return self._without(contents.written)

    def _list(self) -> Route | None:
        """The list that it lies in, if any."""
        return next((self.route[:at] for at, key in enumerate(self.route) if isinstance(key, int)), None)

    def _without(self, text: ScenarioText) -> ScenarioText:
        """The blocks that this leaves empty go too, where an empty one says nothing."""
        path, holder = self.path, self._holder()
        if isinstance(text.at(*path[:-1]), str) and isinstance(holder, Keys) and holder.shorthand == path[-1]:
            path = path[:-1]
        text = text.remove(path)
        while self._is_settings and len(path := path[:-1]) >= len(self.block) and text.at(*path) == {}:
            text = text.remove(path)
        return text

    def _holder(self) -> Any:
        shape = self.shape
        for key in self.route[:-1]:
            shape = shape.entry if isinstance(shape, Listing) else shape and shape.inner(key)
        return shape
