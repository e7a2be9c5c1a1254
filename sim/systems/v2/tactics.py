"""Who faces whom: the line (C1, C4), the deal (B3, B12), and the foe that a hero goes for (B5)."""

import itertools
from collections.abc import Iterator
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from sim.dice.stream import Label, Stream
from sim.engine.fight import Rules
from sim.lanes.arrays import (
    Array,
    Frontier,
    Queue,
    anyone,
    at_least,
    at_most,
    choose,
    divide,
    keep_lanes,
    positive,
)
from sim.lanes.ordering import Order, Sorted, falling, shuffled
from sim.lanes.troop import Troop
from sim.lanes.views import Fighters
from sim.systems.v2.fighters import Boss, DemiBoss, Extras, Hero, Roll

Leader = TypeVar("Leader", DemiBoss, Boss)


class Line:
    """The heroes whom foes can face this round, in the order that the foes pick."""

    def __init__(self, party: Troop[Hero], pick: str, dice: Stream) -> None:
        heroes, self._has_back_rank = party.everyone, party.has("at_the_back")
        self.members = heroes.standing
        if self._has_back_rank:
            self.members &= ~(heroes.at_the_back & anyone(self.members & ~heroes.at_the_back))
        self._keys = None
        if pick == "random":
            self._keys = shuffled(dice.words(Label(Roll.PICK, heroes)))
        elif pick != "listed":
            self._keys = heroes.hp if pick == "weakest" else falling(heroes.hp)

    @cached_property
    def order(self) -> Order:
        return Queue(self.members) if self._keys is None else Sorted(self.members, self._keys)

    def holds(self, hero: Hero, lanes: Array) -> Array:
        """Of lanes in which he stands, those in which he is in the line."""
        return lanes & hero.read(self.members) if self._has_back_rank else lanes


class Deal:
    """One round's picks. Rules ask it who faces whom, and assume nothing about the answer.

    A section is a list of *runs*, each some extras of one creature. With few creatures, run r is
    creature r; with more creatures than seats, it is the r-th seat, and `creatures` says who has it.
    """

    def __init__(
        self,
        line: Line,
        troops: tuple[Troop[Hero], Troop[Extras], Troop[DemiBoss], Troop[Boss]],
        rules: Rules,
    ) -> None:
        self._party, extras, demis, bosses = troops
        self.line, self._demi_bosses, self._focus, self._seats = (
            line,
            demis,
            rules.foes_focus,
            rules.max_section,
        )
        self._dealt = {leaders.view: leaders.everyone.standing for leaders in (demis, bosses) if leaders.size}
        self._frontiers: dict[Troop[Any], Frontier] = {}
        self.counts: list[Array] = []  # by run, (hero, lane): its members, as they fall
        self.creatures: list[Array] = []
        if extras.size:
            self._seat(Queue(extras.everyone.left), rules.max_section)
            self.occupied: Array = sum(self.counts[1:], self.counts[0]) > 0

    def _seat(self, extras: Queue, seats: int) -> None:
        """Extra j joins the section of hero j mod n, or under focus of hero j div `seats`."""
        ranks, in_line, counts = self.line.order.ranks, self.line.members, extras.ends.dtype
        heroes = at_least(self.line.order.length, 1)
        if len(extras.ends) > seats:
            first, step = (ranks * np.int32(seats), 1) if self._focus else (ranks, heroes.astype(np.int32))
            places = [first + seat * step for seat in range(seats)]
            self.counts = [((each < extras.length) & in_line).astype(counts) for each in places]
            self.creatures = [extras.slot_at(each) for each in places]
            return
        # For the extras up to the last of each creature: how many of them come to each hero.
        if self._focus:
            shares = [positive(end - ranks * np.int32(seats)).astype(counts) for end in extras.ends]
        else:
            shares = [each + (ranks < rest) for each, rest in (divide(end, heroes) for end in extras.ends)]
        seated = [at_most(share, seats) * in_line for share in shares]
        self.counts = [seated[0], *(b - a for a, b in itertools.pairwise(seated))]

    def unseat(self, extras: Extras, place: Array) -> None:
        """A list of extras leave the fight, each from that place among all who were dealt or left waiting."""
        order, heroes = self.line.order, self._party.in_lanes(extras.lane)
        assert heroes.lane is not None
        length = keep_lanes(order.length, heroes.lane)
        rank, seat = divmod(place, self._seats) if self._focus else divmod(place, at_least(length, 1))[::-1]
        owners = heroes.read(self.line.members) & (heroes.read(order.ranks) == rank) & (seat < self._seats)
        for run, counts in enumerate(self.counts):
            counts -= heroes.where(owners & ((seat if self.creatures else extras.slot) == run)).times_listed()
        self.occupied[:] = sum(self.counts[1:], self.counts[0]) > 0

    @cached_property
    def _leaders(self) -> dict[type[Fighters], Queue]:
        return {sort: Queue(standing) for sort, standing in self._dealt.items()}

    def demi_bosses_of(self, hero: Hero, wanted: Array) -> Iterator[DemiBoss]:
        """In those lanes, as lists: the first that was dealt to him, then the second..."""
        demis, order = self._leaders[DemiBoss], self.line.order
        place = hero.read(order.ranks)
        dealt = wanted & hero.read(self.line.members) & (place < demis.length)
        lanes = np.flatnonzero(dealt & (place == 0) if self._focus else dealt)
        place = place.take(lanes)
        while lanes.size:
            yield self._demi_bosses.at(demis.slot_in(lanes, place), lanes)
            place = place + (1 if self._focus else order.length.take(lanes))
            more = place < demis.length.take(lanes)
            lanes, place = lanes.compress(more), place.compress(more)

    def target_of(self, leader: DemiBoss | Boss, attack: int = 0) -> Hero:
        """Demi-bosses, then bosses, go round the line on one count; a boss's attacks go on from there."""
        if self._party.size == 1:
            return self._party.at(0)
        order = self.line.order
        if self._focus:
            return self._party.at(order.slot_at(np.zeros_like(order.length)))
        place = leader.read(self._leaders[type(leader)].ranks) + attack
        if isinstance(leader, Boss) and self._demi_bosses.size:
            place = place + self._leaders[DemiBoss].length
        return self._party.at(order.slot_at(divide(place, at_least(order.length, 1))[1]))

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
