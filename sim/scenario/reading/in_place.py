"""Abilities written where a name could stand. Each becomes a definition, and leaves its name there."""

from typing import Any

from sim.abilities.library import HELP
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import spelled
from sim.fields.tree import Map, Seq, entries_of, given_twice
from sim.language import _
from sim.language.text import fold, unquoted
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import normalised
from sim.scenario.validating.validation import collecting, fault_at
from sim.systems.registry import SYSTEMS


class _Left(str):
    """A name of its own identity, which tells it from the same name typed elsewhere."""


class Definitions:
    """Gathers the abilities of one file, in the order in which it defines them."""

    def __init__(self, written: Any, place: Place, faults: list[Fault]) -> None:
        self.found, self._faults = Map(place), faults
        self._names: dict[str, str] = {}
        self.left: dict[int, str] = {}  # the very names that it put in lists, by their ids
        if isinstance(written, Map):
            self.found.unread = written.unread
            for name, ability in written.items():
                self._define(name, ability, written.places[name])
        elif written:
            self.found.unread = True
            faults.append(fault_at(None, (), "abilities", values.not_a_block(written), place))

    def take_from_creature(self, name: str, creature: Map) -> None:
        self._take(creature, "abilities", name)
        for system in (system for system in SYSTEMS if creature.get(system)):
            self._take(creature[system], "abilities", f"{name} {system}")

    def take_from_house_rules(self, rules: Map | None, owner: str) -> None:
        for side in rules or ():
            assert rules is not None
            self._take(rules, side, f"{owner} {side}".strip())

    def take_from_encounter(self, written: Any) -> Any:
        """It is not normalised yet, and an alias may share it, so it is copied."""
        if not isinstance(written, Map):
            return written
        keys = {schema.encounter_shape().spellings.get(fold(key)): key for key in written}
        if (key := keys.get("house_rules")) is None:
            return written
        rules = normalised(written[key], schema.house_rules_shape(), written.places[key], self._faults)
        self.take_from_house_rules(rules, unquoted(written.get(keys.get("name", ""), "")))
        copy = written.copy()
        copy[key], copy.inherited = rules, written.inherited
        return copy

    def _take(self, block: Map, key: str, owner: str) -> None:
        entries = entries_of(*block.at(key))
        if not any(isinstance(entry, Map) for entry, _place in entries):
            return
        block[key] = names = Seq(block.places[key])
        for number, (entry, place) in enumerate(entries, start=1):
            if not isinstance(entry, Map):
                names.put(entry, place)
                continue
            named = [(name, ability, entry.places[name]) for name, ability in entry.items()]
            if not all(map(_is_a_named_one, entry.items())):
                named = [(_name_of(entry, owner, number, names), entry, place)]
            for text, ability, where in named:
                if name := self._define(text, ability, where):
                    names.put(left := _Left(name), where)
                    self.left[id(left)] = left

    def _define(self, text: Any, written: Any, place: Place) -> str | None:
        ability = normalised(written, schema.ability_shape(), place, self._faults)
        ability = Map(place) if ability is None else ability
        with collecting(self._faults, place):
            name = self._names.setdefault(fold(values.name(text)), values.name(text))
            if fold(str(ability.pop("name", None) or name)) != fold(name):
                raise ValueError(_("this ability has two names: keep one"))
            first = self.found.places.get(name)
            before = self.found.setdefault(name, ability)
            self.found.places.setdefault(name, place)
            self._take(ability, "give", name)
            if first and before != ability:
                raise ScenarioError([given_twice(name, place, first)])
            return name
        self.found.unread = True
        return None


def _is_a_named_one(item: tuple[str, Any]) -> bool:
    """As in `{venom: {when: hit}}`. Of an ability's own keys, only these three hold a block."""
    return isinstance(item[1], Map) and not spelled(item[0], ("if", "unless", "give"))


def _name_of(entry: Map, owner: str, number: int, taken: list[Any]) -> Any:
    """Its `name`, or else one that no language changes, since it labels its dice."""
    given = {spelled(key, ("name", "like")): value for key, value in entry.items() if value is not None}
    if "name" in given:
        return given["name"]
    if "like" not in given:
        return f"{owner} ({number})"
    like = spelled(typed := unquoted(given["like"]), HELP) or typed
    return f"{like} ({owner} {number})" if f"{like} ({owner})" in taken else f"{like} ({owner})"
