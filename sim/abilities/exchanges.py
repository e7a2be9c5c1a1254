"""D4 and D5: one fighter's attack on another, as a rule of either system sees it."""

from collections.abc import Sequence
from functools import cached_property, reduce
from typing import Any, NamedTuple, Protocol

import numpy as np

from sim.abilities.book import pick
from sim.abilities.modifiers import Modifiers
from sim.abilities.roster import Roster, Who
from sim.lanes.arrays import Array, Number, Subset, lane_numbers, positive


class Party(Protocol):
    """A view of one side of an exchange."""

    @property
    def troop_number(self) -> int: ...
    @property
    def slot(self) -> Number: ...
    @property
    def lane(self) -> Array | None: ...
    def within(self, subset: Subset) -> Any: ...


class Landed(NamedTuple):
    """Hits that may trigger something, as flat lists."""

    lane: Array
    striker: Array  # rows
    target: Array
    dealt: Array
    felled: Array
    critical: Array
    ganged: Array
    index_: Array
    place: Array


class Exchange:
    """Where no ability is in play. Each method is about the entries of its mask, in the order of the rule."""

    records = False  # whether anything is waiting to hear of its hits

    @property
    def watches_kills(self) -> bool:
        """If not, `record` need not know whom they felled."""
        return False

    def within(self, subset: Subset) -> "Exchange":
        return self

    def numbered(self, index: Number) -> "Exchange":
        """`index` tells apart a round's hits by one striker on one target."""
        return self

    def attack(self, attacks: Array) -> Number:
        """The striker's `attack`."""
        return 0

    def defence(self, attacks: Array) -> Number:
        """The target's `defence`."""
        return 0

    def edge(self, attacks: Array) -> Number:
        return self.attack(attacks) - self.defence(attacks)

    def lands(self, hits: Array) -> Array:
        """Those that `miss` spares."""
        return hits

    def with_bonus(self, damage: Array, hits: Array, nth: Number = 0) -> Array:
        """With the striker's `bonus_damage`, and raised to 0. `nth` tells apart the rolls of one hit."""
        return damage

    def dealt(self, damage: Array, hits: Array) -> Array:
        """After the target's `taken` and `soak` modifiers. His own protection is still to come off."""
        return damage

    def record(self, hits: Array, dealt: Number, felled: Array, critical: Array, place: Number = 0) -> None:
        """The hits have landed, one after the other by `place`."""


PLAIN = Exchange()


class AbleExchange(Exchange):
    def __init__(
        self, roster: Roster, landed: list[Landed], views: Sequence[Party], ganged: Any, index: Number = 0
    ) -> None:
        """`views` are the striker's, then the target's."""
        self._roster, self._landed, self._views = roster, landed, views
        self._ganged, self._index = np.asarray(ganged), index
        self.records = bool(roster.book["on a hit"] or roster.book["took"])

    def within(self, subset: Subset) -> Exchange:
        views = [view.within(subset) for view in self._views]
        ganged, index = (subset.of(np.asarray(each)) for each in (self._ganged, self._index))
        return AbleExchange(self._roster, self._landed, views, ganged, index)

    def numbered(self, index: Number) -> Exchange:
        same = AbleExchange(self._roster, self._landed, self._views, self._ganged, index)
        same._both = self._both
        return same

    @cached_property
    def _both(self) -> list[Who]:
        return [self._roster.who(view) for view in self._views]

    @property
    def _strikers(self) -> Modifiers:
        return Modifiers(*self._both, ganged=self._ganged)

    @property
    def _targets(self) -> Modifiers:
        return Modifiers(*self._both[::-1])

    @property
    def watches_kills(self) -> bool:
        return self._both[0].may_be_concerned("kill")

    def attack(self, attacks: Array) -> Number:
        return self._strikers.attack(attacks) if self._roster.book["attack"] else 0

    def defence(self, attacks: Array) -> Number:
        return self._targets.defence(attacks) if self._roster.book["defence"] else 0

    def lands(self, hits: Array) -> Array:
        if not self._roster.book["miss"]:
            return hits
        return self._targets.spared(hits, self._index)

    def with_bonus(self, damage: Array, hits: Array, nth: Number = 0) -> Array:
        if not self._roster.book["bonus_damage"]:
            return damage
        bonus = self._strikers.bonus_damage(hits, self._index + nth)
        return positive(damage + bonus).astype(self._roster.fight.integer, copy=False)

    def dealt(self, damage: Array, hits: Array) -> Array:
        if not (self._roster.book["taken"] or self._roster.book["soak"]):
            return damage
        dealt, integer = self._targets.lessen(damage, hits), self._roster.fight.integer
        # What a batch's integers cannot hold is far past anyone's life.
        return damage if dealt is damage else dealt.clip(max=np.iinfo(integer).max).astype(integer)

    def record(self, hits: Array, dealt: Number, felled: Array, critical: Array, place: Number = 0) -> None:
        roster, (striker, target) = self._roster, self._both
        listeners = (striker, "hit"), (target, "hurt"), (target, "took")
        masks = [who.is_concerned(shelf) for who, shelf in listeners if who.may_be_concerned(shelf)]
        masks += [striker.is_concerned("kill") & felled] if self.watches_kills else []
        if not masks:
            return
        noticed = reduce(np.logical_or, masks) & hits & (np.asarray(dealt) > 0)
        if not (some := Subset(noticed)):
            return
        views = (roster.fight.singled_out(view.within(some)) for view in self._views)
        striker, target = (roster.who(view)[lane_numbers(len(some))] for view in views)
        if roster.book["took"]:
            np.bitwise_or.at(roster.took.reshape(-1), target.flat, striker.read(roster.has))
        if roster.book["on a hit"]:
            facts = (dealt, felled, critical, self._ganged, self._index, place)
            lists = (np.full(len(some), pick(each, some.lane)) for each in facts)
            self._landed.append(Landed(striker.lane, striker.row, target.row, *lists))
