"""B3 and B4: dealing the foes round the heroes, and the threat of a section."""

import itertools
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.lanes.arrays import Array, Frontier, Queue, at_least, at_most, choose, divide
from sim.systems.v2.state import Extras, Hero

if TYPE_CHECKING:
    from sim.systems.v2.fight import V2Fight


class Deal:
    """Who stood as the round began, and the sections as they are now.

    A section is a list of *runs*, each some extras of one creature. With few creatures, run r is
    creature r; with more creatures than seats, it is the r-th seat, and `_creatures` says who has it.
    """

    def __init__(self, fight: "V2Fight") -> None:
        self._fight = fight
        standing = fight.party.everyone.standing
        self.heroes = Queue(standing)
        self.hero_count = at_least(self.heroes.length, 1)
        self.heroes_left = self.heroes.length.copy()
        self.demi_bosses = Queue(fight.demi_bosses.everyone.standing) if fight.demi_bosses.size else None
        self.bosses = Queue(fight.bosses.everyone.standing) if fight.bosses.size else None
        if fight.extras.size:
            self._deal_extras(standing)

    def _deal_extras(self, standing: Array) -> None:
        fight, ranks = self._fight, self.heroes.ranks
        extras = fight.extras.everyone
        queue = Queue(extras.left)
        self.pack_left = (extras.left * extras.pack).sum(axis=0, dtype=fight.integer)
        self._creatures: list[Array] | None = None
        if fight.extras.size <= fight.rules.max_section:
            # Of the first j extras, the hero of rank h gets j // n, and one more if h < j mod n.
            shares = (divide(end, self.hero_count) for end in queue.ends)
            seated = [
                at_most(each + (ranks < rest), fight.rules.max_section) * standing for each, rest in shares
            ]
            self._counts = [seated[0], *(b - a for a, b in itertools.pairwise(seated))]
        else:
            places = [
                ranks + seat * self.hero_count.astype(np.int32) for seat in range(fight.rules.max_section)
            ]
            self._counts = [((place < queue.length) & standing).astype(fight.integer) for place in places]
            self._creatures = [queue.slot_at(place) for place in places]
        self.occupied: Array = sum(self._counts[1:], self._counts[0]) > 0
        if fight.recorder:
            for hero in fight.party:
                for run in self.section_of(hero).runs:
                    fight.note("deal", run.members > 0, hero=hero, creature=run.extras, count=run.members)

    def hero_at(self, place: Array) -> Hero:
        """The hero whom the deal reaches at that count, going round those who stood."""
        if self._fight.party.size == 1:
            return self._fight.party.at(0)
        return self._fight.party.at(self.heroes.slot_at(divide(place, self.hero_count)[1]))

    def section_of(self, hero: Hero) -> "Section":
        extras = self._fight.extras
        runs = [
            Run(
                extras.at(hero.read(self._creatures[run]) if self._creatures else run), hero.read(counts), run
            )
            for run, counts in enumerate(self._counts)
            if len(self._counts) == 1 or hero.read(counts).any()
        ]
        return Section(self._fight, hero, runs)

    def section_to_attack(self, hero: Hero, acting: Array) -> tuple["Section | None", Array]:
        """B5: his own section, or else the first with anyone standing; and the lanes that have one."""
        own = hero.read(self.occupied)
        attacks, owner = acting & own, hero
        if self._fight.party.size > 1 and (helping := acting & ~own).any():
            first, found = self._first_section.first(helping)
            if found.any():
                attacks, owner = attacks | found, self._fight.party.at(choose(found, first, hero.slot))
        return (self.section_of(owner) if attacks.any() else None), attacks

    def remove(self, section: "Section", felled: list[Array]) -> Array:
        """Take the fallen out of each run. Returns how many still stand in the section."""
        left = section.size - sum(felled[1:], felled[0])
        for run, count in zip(section.runs, felled, strict=True):
            section.owner.write(self._counts[run.number], run.members - count)
            run.extras.left = run.extras.left - count
            if self._fight.extras.has("pack"):
                self.pack_left -= count * run.extras.pack
        section.owner.write(self.occupied, left > 0)
        return left

    @cached_property
    def _first_section(self) -> Frontier:
        return Frontier(self.occupied)

    @cached_property
    def first_demi_boss(self) -> Frontier:
        return Frontier(self._fight.demi_bosses.everyone.standing)

    @cached_property
    def first_boss(self) -> Frontier:
        return Frontier(self._fight.bosses.everyone.standing)


class Run(NamedTuple):
    extras: Extras
    members: Array
    number: int


class Section:
    """One section in each lane, as it stands now."""

    def __init__(self, fight: "V2Fight", owner: Hero, runs: list[Run]) -> None:
        self._fight, self.owner, self.runs = fight, owner, runs
        self.members = [run.members for run in runs]
        self.size: Array = sum(self.members, np.zeros((), fight.integer))

    def first(self, count: Array) -> list[Array]:
        """How many of each run are among the first `count` members."""
        taken = []
        for run in self.runs:
            taken.append(np.minimum(run.members, count))
            count = count - taken[-1]
        return taken

    def total(self, stat: str, members: list[Array]) -> Array:
        """A stat summed over that many members of each run."""
        parts = [getattr(run.extras, stat) * count for run, count in zip(self.runs, members, strict=True)]
        total: Array = sum(parts[1:], parts[0])
        return total

    def member(self, stat: str, place: int) -> Array:
        return stat_at(place, self.members, [getattr(run.extras, stat) for run in self.runs])

    def modifier(self, *, attacking: bool) -> Array:
        """B4: cohesion, the pack's bonus, and its +1 for outnumbering the heroes."""
        fight, rules = self._fight, self._fight.rules
        modifier = (self.size >= 2) * fight.integer(rules.cohesion) if rules.cohesion else fight.integer(0)
        if fight.extras.has("pack"):
            bonus = fight.integer(rules.pack_bonus)
            if rules.outnumber == "both" or (rules.outnumber == "attack" and attacking):
                bonus = bonus + (fight.deal.pack_left > fight.deal.heroes_left)
            modifier = modifier + (self.total("pack", self.members) >= 2) * bonus
        return np.asarray(modifier)


def stat_at(place: int, members: Sequence[Array], stats: Sequence[Array]) -> Array:
    """That of the member at that place, from 0, given each run's. Past the last member it is the last
    run's."""
    value, end = stats[0], members[0]
    for count, stat in zip(members[1:], stats[1:], strict=True):
        value, end = choose(end <= place, stat, value), end + count
    return value


def threat(summed_ddm: Array, modifier: Array) -> Array:
    return at_least(summed_ddm + modifier, 1)
