"""Extras one by one, for abilities (D5, D10). All other rules only count their heads."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from sim.lanes.arrays import Array, Subset, keep_lanes, positive, running_total
from sim.systems.v2.fighters import Extras, Hero, Member
from sim.systems.v2.rules.melee import Melee


def number_members(fight: Melee) -> None:
    """Before the deal. Extras keep nothing from round to round, so any may take the place of the fallen."""
    if fight.roster and fight.extras.size:
        extras, members = fight.extras.everyone, fight.members.everyone
        left, standing = extras.left, np.zeros(members.shape, bool)
        for first, count in zip(extras.first_member, left, strict=True):
            standing |= (members.slot >= first) & (members.slot < first + count)
        members.standing, extras.queued = standing, running_total(left) - left


def creature_of(fight: Melee, member: Member) -> Extras:
    return fight.extras.listed(np.broadcast_to(member.creature, member.shape), member.lane)


def _first_standing(
    fight: Melee, owner: Hero, extras: Extras, count: Array
) -> Iterator[tuple[Member, Array]]:
    """For lists: that creature's members in his section, until `count` are found standing, and which do."""
    order, seats, lane = fight.deal.line.order, fight.rules.max_section, extras.lane
    assert lane is not None
    rank, queued = owner.read(order.ranks), extras.queued
    step: Any = 1 if fight.rules.foes_focus else keep_lanes(order.length, lane)
    nth = positive(rank * np.int32(seats) - queued) if fight.rules.foes_focus else (rank - queued) % step
    slot = (extras.first_member + nth).astype(np.int16)
    for _seat in range(seats):
        member = fight.members.listed(slot, lane)
        found = member.standing & (count > 0)
        yield member, found
        if not (count := count - found).any():
            return
        slot = slot + step * (count > 0)


def fell_members(fight: Melee, owner: Hero, extras: Extras, count: Array) -> None:
    """The first of that creature in his section have fallen to an attack."""
    if some := Subset(count > 0):
        for member, found in _first_standing(fight, owner.within(some), extras.within(some), some.of(count)):
            fallen = member.where(found)
            fallen.standing, fallen.life = False, 0


class StandIn:
    """A member of a section, in an exchange. All of a creature's have the same names and modifiers, so its
    first stands in for it, and only a hit that counts for something is traced to the right one."""

    def __init__(self, fight: Melee, owner: Hero, extras: Extras, ahead: Any) -> None:
        """`ahead` of that creature stand before it in the section; None if the section has just fallen."""
        self._fight, self._owner, self._extras, self._ahead = fight, owner, extras, ahead
        self.troop_number, self.lane = fight.members.number, owner.lane

    @cached_property
    def slot(self) -> Any:
        return 0 if self._fight.extras.size == 1 else self._extras.first_member

    def within(self, subset: Subset) -> "StandIn":
        ahead = None if self._ahead is None else subset.of(np.asarray(self._ahead))
        return StandIn(self._fight, self._owner.within(subset), self._extras.within(subset), ahead)

    def itself(self) -> Member:
        count = np.zeros(self._extras.shape, np.int16) + (0 if self._ahead is None else self._ahead + 1)
        *_before, (member, _found) = _first_standing(self._fight, self._owner, self._extras, count)
        return member


def take_out(fight: Melee, member: Member) -> None:
    """An effect has felled them, or sent them away."""
    extras = creature_of(fight, member)
    member.standing = False
    extras.left -= extras.read(extras.times_listed())
    if fight.roster and fight.roster.round:  # those of `start` come before any deal
        fight.deal.unseat(extras, extras.queued + member.slot - extras.first_member)
