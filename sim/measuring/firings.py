"""Which abilities applied, over all the fights that a question plays."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from sim.abilities.kits import Defined
from sim.engine.fight import Fired
from sim.scenario import Encounter, Member


class Holder(NamedTuple):
    encounter: Encounter
    side: str
    member: Member
    ability: Defined

    @property
    def key(self) -> tuple[str, str, str]:
        return self.side, self.member.name, self.ability.name


def sides_of(encounter: Encounter) -> dict[str, tuple[Member, ...]]:
    return {"party": encounter.party + encounter.allies, "foes": encounter.foes}


def holders_in(encounter: Encounter) -> Iterator[Holder]:
    """Each creature with each of its own abilities, and its side's house rules."""
    for side, members in sides_of(encounter).items():
        yield from (Holder(encounter, side, member, each) for member in members for each in member.kit.own)


class Watch:
    def __init__(self) -> None:
        self.applied: set[tuple[str, str, str]] = set()  # system, creature and ability
        self._encounters: dict[Encounter, None] = {}

    def note(self, encounter: Encounter, fired: Fired) -> None:
        if any(fight.abilities for fight in encounter.setup.fights):
            self._encounters[encounter] = None
        self.applied |= {(encounter.system, *key[1:]) for key, count in fired.items() if count}

    @property
    def holders(self) -> Iterator[Holder]:
        return (holder for encounter in self._encounters for holder in holders_in(encounter))


current: ContextVar[Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watching() -> Iterator[Watch]:
    """Every result that is played within this block, in this thread, tells the watch of its firings."""
    token = current.set(watch := Watch())
    try:
        yield watch
    finally:
        current.reset(token)
