"""D1: who has what. This is how an encounter hands its abilities to the engine."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from sim.abilities.library import HELP
from sim.abilities.schema import Ability
from sim.engine.fight import Setup
from sim.fields.spellings import spelled
from sim.language.text import fold

# Tags, types and abilities that are the same name in English and in French.
COMMON_NAMES = (
    *("fire", "cold", "acid", "electricity", "sonic", "poison", "disease"),
    *("piercing", "slashing", "bludgeoning", "silver", "magical", "undead"),
    *HELP,
)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What all the ways to write a name have in common."""
    return fold(spelled(name, COMMON_NAMES) or name)


class Defined(NamedTuple):
    name: str
    ability: Ability
    place: int = 0  # of a gift, among the definitions


class Kit(NamedTuple):
    """What a creature brings to a fight."""

    tags: tuple[str, ...] = ()
    own: tuple[Defined, ...] = ()  # in order
    gifts: tuple[Defined, ...] = ()  # all that those can give, and that their gifts can

    @classmethod
    def of(
        cls,
        tags: Iterable[str],
        names: Iterable[str],
        found: Mapping[str, Ability],
        places: Mapping[str, int],
    ) -> "Kit":
        """`names` are his creature's, his block's, then his side's. `found` has them, and their gifts."""
        own = tuple(Defined(name, found[name]) for name in dict.fromkeys(names))
        gifts = sorted({gift for each in found.values() for gift in each.give}, key=places.__getitem__)
        return cls(
            tuple(dict.fromkeys(tags)), own, tuple(Defined(name, found[name], places[name]) for name in gifts)
        )

    @property
    def acts(self) -> bool:
        return any(each.ability.when == "action" for each in self.own + self.gifts)


class Kits(NamedTuple):
    """Each side's creatures by name, in order."""

    party: tuple[tuple[str, Kit], ...]
    foes: tuple[tuple[str, Kit], ...]

    @property
    def distinct(self) -> frozenset[Kit]:
        return frozenset(kit for side in self for _name, kit in side)


def equip(setup: Setup, party: Mapping[str, Kit], foes: Mapping[str, Kit]) -> Setup:
    """One fight, with the kit of each of its creatures, in C15's order. May raise `Refusal`."""
    if not any(kit.own for side in (party, foes) for kit in side.values()):
        return setup
    return setup.fight.equipped(setup._replace(abilities=Kits(tuple(party.items()), tuple(foes.items()))))
