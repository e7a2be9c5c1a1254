"""From the names that a creature and its side list, to the abilities that it brings to a fight (D1)."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import Any, NamedTuple

from sim import limits
from sim.abilities.kits import Kit
from sim.abilities.schema import Ability
from sim.dice.notation import Dice
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import Move
from sim.fields.tree import Map, entries_of
from sim.language import _
from sim.language.text import fold
from sim.scenario.encounters.amending import patched
from sim.scenario.encounters.changes import Changes
from sim.scenario.encounters.known import KnownAbilities
from sim.scenario.reading.documents import ABILITIES
from sim.scenario.validating import schema
from sim.scenario.validating.validation import Owner, collecting, fault_at, mistakes_in, validated

# `Immune (poison, sleep)` and `Immune: poison, sleep` are one name each, and give nobody a spell.
_LISTED_NAME = re.compile(r"(?:\([^()]*\)|:[^;\n]*|[^,;\n])+")
# What a key that is left out amounts to.
_NEUTRAL: dict[str, object] = {"attack": 0, "defence": 0, "soak": 0, "bonus_damage": Dice()}
_NEUTRAL |= {"miss": 0.0, "saves": 0.0, "save": 0.0, "taken": 1.0, "chance": 1.0}


class Listed(NamedTuple):
    """A key that lists abilities."""

    block: Map
    key: str
    owner: Owner


class Outfit(NamedTuple):
    kit: Kit = Kit()
    unplayed: tuple[str, ...] = ()  # what a sheet lists, and nothing defines


class Outfitter:
    """A file's abilities, as some changes leave them. Each is validated once."""

    def __init__(self, known: KnownAbilities, changes: Changes = ()) -> None:
        self.known, self._changes = known, changes
        self._abilities: dict[str, tuple[Ability, Map]] = {}

    def ability(self, name: str) -> Ability:
        """What it gives is spelled as it is defined."""
        if name not in self._abilities:
            owner, faults = self.known.path(name), list[Fault]()
            read = partial(_validated, owner=owner)
            own = tuple(each for each in self._changes if each.target.ability == name)
            block = patched(self.known.resolved(name), own, schema.ability_shape(), read, owner, _neutral)
            gifts = self._names(Listed(block, "give", owner), faults, None)
            with collecting(faults):
                model = read(block)
            if faults:
                # The library has no line that a designer could mend.
                mine = own[-1].patch.place if own else self.known.own.places.get(name, block.place)
                raise ScenarioError(
                    each._replace(place=mine) if each.place.source == ABILITIES.file else each
                    for each in faults
                )
            self._abilities[name] = model.model_copy(update={"give": tuple(gifts)}) if gifts else model, block
        return self._abilities[name][0]

    def mistakes(self) -> Iterator[Fault]:
        """The likely ones, in those that it has validated."""
        for name, (ability, block) in list(self._abilities.items()):
            yield from mistakes_in(ability, block, self.known.path(name))

    def outfit(self, creature: Map, owner: Owner, lists: Iterable[Listed]) -> Outfit:
        faults, unplayed, tags = list[Fault](), list[str](), list[str]()
        for text, place in _entries(Listed(creature, "tags", owner), faults):
            with collecting(faults, place, (*owner, "tags")):
                tags += _split(text)
        names = [name for each in lists for name in self._names(each, faults, unplayed)]
        found, waiting = dict[str, Ability](), names[::-1]
        while waiting and len(found) <= limits.ABILITIES:
            with collecting(faults):
                if (name := waiting.pop()) not in found:
                    found[name] = self.ability(name)
                    waiting += found[name].give
        if len(found) > limits.ABILITIES:
            cause = _("its abilities and their gifts are past the limit of {limit}", limit=limits.ABILITIES)
            faults.append(fault_at(None, (), owner, cause, creature.place))
        if faults:
            raise ScenarioError(faults)
        return Outfit(Kit.of(tags, names, found, self.known.order), tuple(dict.fromkeys(unplayed)))

    def names_in(self, entry: str) -> list[str]:
        """A name may itself hold a comma."""
        return [entry] if self.known.find(entry) else _split(entry)

    @cached_property
    def _awaited(self) -> set[str]:
        """A scenario may repeat what a sheet lists, since it can only add to a list by writing it whole."""
        return {fold(name) for cell in self.known.awaited for name in _split(cell)}

    def _names(self, listed: Listed, faults: list[Fault], unplayed: list[str] | None) -> list[str]:
        names, owner = [], (*listed.owner, listed.key)
        for entry, place in _entries(listed, faults):
            with collecting(faults, place, owner):
                for text in self.names_in(entry):
                    is_known = self.known.find(text)
                    if (
                        unplayed is not None
                        and not is_known
                        and (place.column or fold(text) in self._awaited)
                    ):
                        unplayed.append(text)
                    else:
                        with collecting(faults, place, owner):
                            names.append(self.known.name(text))
        return names


def _entries(listed: Listed, faults: list[Fault]) -> list[tuple[Any, Place]]:
    written, place = listed.block.at(listed.key)
    entries = [] if values.is_none(written) else entries_of(written, place)
    if len(entries) <= limits.ABILITIES:
        return entries
    cause = values.too_many_entries(len(entries), limits.ABILITIES)
    faults.append(fault_at(None, (), (*listed.owner, listed.key), cause, place))
    return []


def _split(entry: object) -> list[str]:
    """A list without its brackets, as a sheet's cell holds it."""
    parts = _LISTED_NAME.findall(entry.replace(" / ", ",")) if isinstance(entry, str) else [entry]
    return [values.name(part) for part in parts if str(part).strip()]


def _validated(block: Map, owner: Owner) -> Ability:
    return validated(Ability, block.only(key for key in block if key in Ability.model_fields), owner)


def _neutral(ability: Ability, path: str, move: Move) -> dict[str, object] | None:
    if path not in _NEUTRAL or getattr(ability, path) is not None:
        return None
    return {} if (new := move(_NEUTRAL[path])) == _NEUTRAL[path] else {path: new}
