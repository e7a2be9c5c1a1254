"""D4 and D5: one fighter's attack on another, as a rule of either system sees it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np

from sim.abilities.book import share_a_name
from sim.abilities.conditions import about_an_exchange
from sim.abilities.modifiers import Modifiers
from sim.abilities.roster import Roster, Who, spread
from sim.lanes.arrays import Array, Number, Subset, positive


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
        return AbleExchange(self._roster, self._landed, self._views, self._ganged, index)

    @cached_property
    def _striker(self) -> Who:
        return self._roster.who(self._views[0])

    @cached_property
    def _target(self) -> Who:
        return self._roster.who(self._views[1])

    @cached_property
    def _strikers(self) -> Modifiers:
        tests = about_an_exchange(lambda: self._target.read(self._roster.has), lambda: self._ganged)
        return Modifiers(self._striker, tests, self._target)

    @cached_property
    def _targets(self) -> Modifiers:
        return Modifiers(
            self._target, about_an_exchange(lambda: self._striker.read(self._roster.has)), self._striker
        )

    def _fitted(self, damage: Array) -> Array:
        """In the batch's integers, with room to be doubled. What is cut off is far past anyone's life."""
        integer = self._roster.fight.integer
        return (
            damage
            if damage.dtype == integer
            else np.minimum(damage, np.iinfo(integer).max // 2).astype(integer)
        )

    def attack(self, attacks: Array) -> Number:
        return self._strikers.attack(attacks)

    def defence(self, attacks: Array) -> Number:
        return self._targets.defence(attacks)

    def lands(self, hits: Array) -> Array:
        if not self._roster.book["miss"]:
            return hits
        return self._targets.spared(hits, self._striker.salt(self._index))

    def with_bonus(self, damage: Array, hits: Array, nth: Number = 0) -> Array:
        if self._roster.book["bonus_damage"]:
            damage = damage + self._strikers.bonus_damage(hits, self._target.salt(self._index + nth))
        return self._fitted(positive(damage))

    def dealt(self, damage: Array, hits: Array) -> Array:
        return self._fitted(self._targets.lessen(damage, hits))

    def record(self, hits: Array, dealt: Number, felled: Array, critical: Array, place: Number = 0) -> None:
        roster, book = self._roster, self._roster.book
        hits = hits & (dealt > 0)
        if not book["took"]:
            strikers = roster.bits("hit", self._striker) | roster.bits("kill", self._striker)
            hits &= share_a_name(self._striker.read(roster.works), strikers) | share_a_name(
                self._target.read(roster.works), roster.bits("hurt", self._target)
            )
        if not (some := Subset(hits)):
            return
        striker, target = (
            roster.who(roster.fight.singled_out(view.within(some))).listed for view in self._views
        )
        if book["took"]:
            np.bitwise_or.at(roster.took.reshape(-1), target.flat, striker.read(roster.has))
        facts = (spread(some, each) for each in (dealt, felled, critical, self._ganged, self._index, place))
        self._landed.append(Landed(striker.lane, striker.row, target.row, *facts))
