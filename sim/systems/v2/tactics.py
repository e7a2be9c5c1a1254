"""Who faces whom: the deal (B3, B12), and the foe that a hero goes for (B5)."""

import itertools
from functools import cached_property
from typing import TypeVar

import numpy as np

from sim.lanes.arrays import Array, Frontier, Queue, at_least, at_most, choose, divide, first_true
from sim.lanes.troop import Troop
from sim.systems.v2.fighters import Boss, DemiBoss, Extras, Hero

Leader = TypeVar("Leader", DemiBoss, Boss)


class Deal:
    """One round's picks. Rules ask it who faces whom, and assume nothing about the answer.

    A section is a list of *runs*, each some extras of one creature. With few creatures, run r is
    creature r; with more creatures than seats, it is the r-th seat, and `creatures` says who has it.
    """

    def __init__(
        self,
        party: Troop[Hero],
        extras: Troop[Extras],
        leaders: tuple[Troop[DemiBoss], Troop[Boss]],
        seats: int,
    ) -> None:
        self._party, self._demi_bosses = party, leaders[0].size
        self._in_line = party.everyone.standing.copy()
        self._leaders = [troop.everyone.standing.copy() for troop in leaders if troop.size]
        self.counts: list[Array] = []  # by run, (hero, lane): its members, as they fall
        self.creatures: list[Array] = []
        if extras.size:
            self._seat(Queue(extras.everyone.left), seats)
            self.occupied: Array = sum(self.counts[1:], self.counts[0]) > 0

    @cached_property
    def _line(self) -> Queue:
        return Queue(self._in_line)

    def _seat(self, extras: Queue, seats: int) -> None:
        """Extra j joins the section of hero j mod n."""
        ranks, heroes = self._line.ranks, at_least(self._line.length, 1)
        if len(extras.ends) > seats:
            places = [ranks + seat * heroes.astype(np.int32) for seat in range(seats)]
            self.counts = [
                ((each < extras.length) & self._in_line).astype(extras.ends.dtype) for each in places
            ]
            self.creatures = [extras.slot_at(each) for each in places]
            return
        # Of the first j extras, the hero of rank h gets j // n, and one more if h < j mod n.
        shares = (divide(end, heroes) for end in extras.ends)
        seated = [at_most(each + (ranks < rest), seats) * self._in_line for each, rest in shares]
        self.counts = [seated[0], *(b - a for a, b in itertools.pairwise(seated))]

    @cached_property
    def _leader_places(self) -> Array:
        """(leader, lane): the demi-bosses, then the bosses, are dealt on one count."""
        return Queue(np.concatenate(self._leaders)).ranks

    def _slot_at(self, place: Array) -> Array:
        return self._line.slot_at(divide(place, at_least(self._line.length, 1))[1])

    @cached_property
    def demi_boss_targets(self) -> Array:
        """(demi-boss, lane): the slot of the hero that each attacks."""
        return self._slot_at(self._leader_places[: self._demi_bosses])

    def boss_target(self, boss: Boss, attack: int = 0) -> Hero:
        """Its attacks go round the line, from its own hero."""
        if self._party.size == 1:
            return self._party.at(0)
        return self._party.at(self._slot_at(boss.read(self._leader_places[self._demi_bosses :]) + attack))

    def section_for(self, hero: Hero, acting: Array) -> tuple[Hero, Array]:
        """Whose section he attacks, his own or else the first with anyone in it; and the lanes with one."""
        own = hero.read(self.occupied)
        if self._party.size > 1 and (helping := acting & ~own).any():
            first, found = self._first_section.first(helping)
            if found.any():
                return self._party.at(choose(found, first, hero.slot)), acting & own | found
        return hero, acting & own

    @cached_property
    def _first_section(self) -> Frontier:
        return Frontier(self.occupied)


def leader_for(leaders: Troop[Leader], acting: Array) -> tuple[Leader, Array]:
    """The one that a hero attacks, the first that stands; and the lanes with one."""
    slot, found = first_true(leaders.everyone.standing)
    return leaders.at(slot), acting & found
