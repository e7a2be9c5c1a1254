"""Sections as they stand (B3), and their threat (B4)."""

from typing import Any, NamedTuple

import numpy as np

from sim.abilities.exchanges import PLAIN, Exchange
from sim.engine.recorder import Listed
from sim.lanes.arrays import Array, at_least, choose
from sim.systems.v2.fighters import Extras, Hero
from sim.systems.v2.rules.melee import Melee
from sim.systems.v2.rules.members import StandIn, fell_members
from sim.systems.v2.tactics import Deal, Line


def deal(fight: Melee) -> None:
    line = Line(fight.party, fight.rules.foes_pick, fight.dice)
    fight.deal = Deal(line, (fight.party, fight.extras, fight.demi_bosses, fight.bosses), fight.rules)
    count_the_pack(fight)
    if fight.recorder:
        _tell_the_deal(fight, line)


def count_the_pack(fight: Melee) -> None:
    if fight.extras.has("pack"):
        extras, heroes = fight.extras.everyone, fight.party.everyone
        fight.pack_lead = (extras.left * extras.pack).sum(axis=0, dtype=fight.integer)
        fight.pack_lead -= heroes.standing.sum(axis=0, dtype=fight.integer)


def _tell_the_deal(fight: Melee, line: Line) -> None:
    heroes, order, rules = fight.party.everyone, line.order, fight.rules
    fight.note("at_the_back", heroes.standing & ~line.members, hero=heroes)
    if rules.foes_pick != "listed" or rules.foes_focus:
        picked = [
            fight.party.at(order.slot_at(np.full_like(order.length, rank)))
            for rank in range(fight.party.size)
        ]
        facts = {"pick": rules.foes_pick, "focus": rules.foes_focus}
        fight.note("picks", order.length > 1, heroes=Listed(picked, order.length), **facts)
    for hero in fight.party if fight.extras.size else ():
        for run in Section(fight, hero).runs:
            fight.note("deal", run.members > 0, hero=hero, creature=run.extras, count=run.members)


class Run(NamedTuple):
    """Members of a section who are all one creature."""

    extras: Extras
    members: Array
    counts: Array  # the deal's, for every hero


class Section:
    """The section that faces its owner in each lane, as it stands now."""

    def __init__(self, fight: Melee, owner: Hero) -> None:
        self._fight, self.owner, deal = fight, owner, fight.deal
        creatures = [owner.read(each) for each in deal.creatures] or range(len(deal.counts))
        self.runs = [
            Run(fight.extras.at(creatures[run], owner.lane), members, counts)
            for run, counts in enumerate(deal.counts)
            if np.count_nonzero(members := owner.read(counts)) or run == 0
        ]
        self.members = [run.members for run in self.runs]
        self.size: Array = sum(self.members[1:], self.members[0])

    def first(self, count: Array) -> list[Array]:
        """How many of each run are among the first `count` members, of whom it has that many."""
        taken = []
        for run in self.runs[:-1]:
            taken.append(np.minimum(run.members, count))
            count = count - taken[-1]
        return [*taken, count]

    def total(self, stat: str, members: list[Array]) -> Array:
        """A stat summed over that many members of each run."""
        parts = [getattr(run.extras, stat) * count for run, count in zip(self.runs, members, strict=True)]
        total: Array = sum(parts[1:], parts[0])
        return total

    def member(self, stat: str, place: int) -> Array:
        """That of the member at that place, from 0. Past the end it is the last run's."""
        value: Array = getattr(self.runs[0].extras, stat)
        end = self.members[0]
        for run in self.runs[1:]:
            value, end = choose(end <= place, getattr(run.extras, stat), value), end + run.members
        return value

    def exchange(self, hero: Hero, role: str, place: int = 0, ganged: Any = False) -> Exchange:
        """D5: with the member at that place, as the "target", the "striker", or the "fallen" striker."""
        fight, ahead = self._fight, place
        if not fight.roster:
            return PLAIN
        extras = fight.extras.at(self.member("slot", place), self.owner.lane)
        if place:
            ahead -= sum(run.members * (run.extras.slot < extras.slot) for run in self.runs)
        member = StandIn(fight, self.owner, extras, None if role == "fallen" else ahead)
        return (
            fight.exchange(hero, member) if role == "target" else fight.exchange(member, hero, ganged=ganged)
        )

    def pack_bonus(self, *, attacking: bool) -> Array:
        """What it gains if it is a pack, with the +1 for outnumbering the heroes."""
        fight, rules = self._fight, self._fight.rules
        bonus = np.asarray(rules.pack_bonus, fight.integer)
        outnumbering_counts = rules.outnumber == "both" or (rules.outnumber == "attack" and attacking)
        if outnumbering_counts and fight.extras.has("pack"):
            return bonus + (fight.pack_lead[self.owner.lanes] > 0)
        return bonus

    def modifier(self, *, attacking: bool) -> Array:
        fight, cohesion = self._fight, self._fight.integer(self._fight.rules.cohesion)
        in_pack = self.total("pack", self.members) if fight.extras.has("pack") else 0
        bonus = self.pack_bonus(attacking=attacking)
        return np.asarray(modifier_of(self.size if cohesion else 0, cohesion, in_pack, bonus))

    def remove(self, felled: list[Array]) -> Array:
        """Take the fallen out of each run. Returns how many still stand."""
        fight, left = self._fight, self.size - sum(felled[1:], felled[0])
        for run, count in zip(self.runs, felled, strict=True):
            fight.note("felled", count > 0, creature=run.extras, count=count)
            self.owner.write(run.counts, run.members - count)
            run.extras.left -= count
            if fight.roster:
                fell_members(fight, self.owner, run.extras, count)
            if fight.extras.has("pack"):
                fight.pack_lead[self.owner.lanes] -= count * run.extras.pack
        self.owner.write(fight.deal.occupied, left > 0)
        return left


def modifier_of(members: Any, cohesion: Any, in_pack: Any, pack_bonus: Any) -> Any:
    """Cohesion takes two members, and so does a pack."""
    return (members >= 2) * cohesion + (in_pack >= 2) * pack_bonus


def threat(summed_ddm: Array, modifier: Array) -> Array:
    return at_least(summed_ddm + modifier, 1) if modifier.any() else summed_ddm
