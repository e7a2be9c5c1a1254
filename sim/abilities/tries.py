"""D9: the triggered abilities that a step of the round tries, as flat lists, and the order to try them in."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from sim.abilities.book import Abilities, Shelf
from sim.abilities.exchanges import Landed
from sim.abilities.roster import Roster, Who
from sim.lanes.arrays import Array, choose, entries_of, everywhere, integer_type
from sim.lanes.ordering import in_turns

Facts = dict[str, Array]


class Tries:
    """Some of a step's tries. `facts` has the `row`, `lane` and `ability` of them all, and those of a hit."""

    def __init__(self, roster: Roster, shelf: Shelf, facts: Facts, entries: Array) -> None:
        self.roster, self.shelf, self._facts, self.entries = roster, shelf, facts, entries

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, some: Array) -> "Tries":
        return Tries(self.roster, self.shelf, self._facts, self.entries.take(some))

    def where(self, mask: Array) -> "Tries":
        return self if everywhere(mask) else self[entries_of(mask)]

    def fact(self, name: str) -> Array:
        return self._facts[name].take(self.entries)

    @cached_property
    def holder(self) -> Who:
        return Who(self.roster, self.fact("row"), self.fact("lane"))

    @cached_property
    def other(self) -> Who:
        return Who(self.roster, self.fact("other"), self.holder.lane)

    @cached_property
    def ability(self) -> Abilities:
        return Abilities(self.shelf, self.fact("ability"))

    @property
    def salt(self) -> Array:
        """What tells this try's dice from those of any other in its round."""
        return self.fact("salt")

    @property
    def are_of_hits(self) -> bool:
        return "other" in self._facts

    @property
    def lone_target(self) -> Who:
        """Of those that go to `self` or to `other`."""
        if "to other" not in self.shelf:
            return self.holder
        row = choose(self.ability.has("to other"), self.other.row, self.holder.row)
        return Who(self.roster, row, self.holder.lane)

    def waves(self, by: Array) -> Iterator["Tries"]:
        """The first of each run of tries that are alike `by` something, then the second..."""
        return map(self.__getitem__, in_turns(by))

    def in_order(self) -> Iterator["Tries"]:
        """Each firing takes effect at once, so a lane has one try at a time. But those that each concern
        one fighter alone cannot tell, and go together, unless the fight is being told."""
        if "private" not in self.shelf or self.roster.fight.recorder:
            return self.waves(self.fact("lane"))
        target = self.lone_target
        wounds_an_extra = self.ability.having("damage", target.is_extra)  # B7's count is its creature's
        private = self.ability.having("private", ~wounds_an_extra)
        if everywhere(private) and not self.are_of_hits:  # each holder's are side by side
            return self.waves(self.holder.flat)
        if len(turns := list(in_turns(target.lane))) < 2:
            return iter([self])
        wave = self._earliest_waves(turns, target, private)
        order, ends = wave.argsort(kind="stable"), np.bincount(wave).cumsum().tolist()
        return (self[order[start:end]] for start, end in pairwise(ends))

    def _earliest_waves(self, turns: list[Array], target: Who, private: Array) -> Array:
        """From 1: each comes after all of its lane that it could depend on."""
        waves = np.empty(len(self), integer_type(len(turns)))
        last_public, last = np.zeros((2, self.roster.width), waves.dtype)
        last_on_him = np.zeros(self.roster.has.size, waves.dtype)
        for entries in turns:
            lane, him, alone = target.lane.take(entries), target.flat.take(entries), private.take(entries)
            public, latest = last_public.take(lane), last.take(lane)
            wave = choose(alone, np.maximum(public, last_on_him.take(him)), latest) + 1
            waves[entries] = last_on_him[him] = wave
            last_public[lane], last[lane] = choose(alone, public, wave), np.maximum(latest, wave)
        return waves


def _tries(roster: Roster, shelf: Shelf, holder: Who, works: Array, turn: Array, facts: Facts) -> Tries:
    """One for each ability in `works`. In a lane they go by `turn`, then in their holder's order."""
    occasion, ability = shelf.among(works, holder.program)
    holder = holder[occasion]
    order = roster.cast.order
    turn, places = turn.take(occasion), int(order.max()) + 1
    keys = (holder.lane * (int(turn.max(initial=0)) + 1) + turn) * places
    keys += order.take(holder.of_cast(roster.cast.first_cells) + ability["number"])
    facts = {name: values.take(occasion) for name, values in facts.items()}
    facts |= {"row": holder.row, "lane": holder.lane, "ability": np.full(len(holder), ability.index)}
    hit = Who(roster, facts["other"], holder.lane).salt(facts["index"]) if "other" in facts else 0
    facts["salt"] = ability["salt"] + holder.salt(hit)
    return Tries(roster, shelf, facts, keys.argsort(kind="stable"))


def tries_of(step: str, holder: Who) -> Tries:
    """The party's go first, in order, then the foes'."""
    roster = holder.roster
    turn = holder.of_cast(roster.cast.turns)
    return _tries(roster, roster.book[step], holder, holder.read(roster.works), turn, {})


def by_row(parts: Sequence[Tries]) -> Tries:
    """As one list, in which a lane's go troop by troop."""
    roster, shelf = parts[0].roster, parts[0].shelf
    names = ("row", "lane", "ability", "salt")
    facts = {name: np.concatenate([each.fact(name) for each in parts]) for name in names}
    return Tries(
        roster, shelf, facts, (facts["lane"] * len(roster.has) + facts["row"]).argsort(kind="stable")
    )


def tries_of_hits(roster: Roster, volleys: Sequence[Landed]) -> Tries:
    """For each hit, the party's first: the striker's `hit` and `kill` abilities, then the target's `hurt`."""
    hits = Landed(*map(np.concatenate, zip(*volleys, strict=True)))
    striker, target = Who(roster, hits.striker, hits.lane), Who(roster, hits.target, hits.lane)
    volley = np.arange(len(volleys)).repeat([len(each.lane) for each in volleys])
    turn = (striker.side * len(volleys) + volley) * (int(hits.place.max()) + 1) + hits.place
    kills = hits.felled.astype(roster.has.dtype) * striker.of_lane(roster.bits("kill"))
    works = [
        striker.read(roster.works) & (striker.of_lane(roster.bits("hit")) | kills),
        target.read(roster.works) & target.of_lane(roster.bits("hurt")),
    ]
    holder = Who(roster, np.concatenate([hits.striker, hits.target]), np.tile(hits.lane, 2))
    shared = {"dealt": hits.dealt, "critical": hits.critical, "ganged": hits.ganged, "index": hits.index_}
    facts = {name: np.tile(values, 2) for name, values in shared.items()}
    facts["other"] = np.concatenate([hits.target, hits.striker])
    return _tries(roster, roster.book["on a hit"], holder, np.concatenate(works), np.tile(turn, 2), facts)
