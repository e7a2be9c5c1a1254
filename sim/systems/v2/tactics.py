"""Who faces whom: the deal (B3, B12), and the foe that a hero goes for (B5)."""

import itertools
from collections.abc import Iterator
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from sim.lanes.arrays import Array, Frontier, Queue, at_least, at_most, choose, divide
from sim.lanes.troop import Fighters, Troop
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
        demis: Troop[DemiBoss],
        bosses: Troop[Boss],
        seats: int,
    ) -> None:
        self._party, self._demi_bosses = party, demis
        self._in_line = party.everyone.standing
        self._dealt = {leaders.view: leaders.everyone.standing for leaders in (demis, bosses) if leaders.size}
        self._frontiers: dict[Troop[Any], Frontier] = {}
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
    def _leaders(self) -> dict[type[Fighters], Queue]:
        return {sort: Queue(standing) for sort, standing in self._dealt.items()}

    def demi_bosses_of(self, hero: Hero) -> Iterator[tuple[DemiBoss, Array]]:
        """Those dealt to him, in order, each with the lanes in which he has that many."""
        demis, place = self._leaders[DemiBoss], hero.read(self._line.ranks)
        dealt = hero.read(self._in_line)
        while (dealt := dealt & (place < demis.length)).any():
            yield self._demi_bosses.at(demis.slot_at(place)), dealt
            place = (place + self._line.length) * dealt

    def target_of(self, leader: DemiBoss | Boss, attack: int = 0) -> Hero:
        """Demi-bosses, then bosses, go round the line on one count; a boss's attacks go on from there."""
        if self._party.size == 1:
            return self._party.at(0)
        place = leader.read(self._leaders[type(leader)].ranks) + attack
        if isinstance(leader, Boss) and self._demi_bosses.size:
            place = place + self._leaders[DemiBoss].length
        return self._party.at(self._line.slot_at(divide(place, at_least(self._line.length, 1))[1]))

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

    def leader_for(self, leaders: Troop[Leader], acting: Array) -> tuple[Leader, Array]:
        """The one that a hero attacks, the first that stands; and the lanes with one."""
        if leaders not in self._frontiers:
            self._frontiers[leaders] = Frontier(leaders.stored("standing"))
        slot, found = self._frontiers[leaders].first(acting)
        return leaders.at(slot), found
