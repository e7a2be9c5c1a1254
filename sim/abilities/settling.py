"""D3: settling, as a round starts, which abilities work and whom the constant ones reach."""

import numpy as np

from sim.abilities.book import share_a_name
from sim.abilities.conditions import about_the_holder, hold, reaches
from sim.abilities.roster import Roster
from sim.lanes.arrays import Array, anyone


def settle(roster: Roster) -> None:
    roster.look()
    for gift, until in enumerate(roster.until):
        roster.has &= ~((until < roster.round).astype(roster.has.dtype) << gift)
    # A fight that is over may be played on, and must then count nothing and spend nothing.
    party, foes = (anyone(roster.stands[rows]) for rows in roster.sides)
    stands = roster.stands & party & foes if roster.round > 1 else roster.stands
    works = roster.has * stands
    if roster.book["not for extras"] and roster.extras.any():
        works[roster.extras] &= ~roster.bits("not for extras")
    reached = _reached(roster, _active(roster, works)) * stands
    for ability in roster.book["choosy"].each(roster.program):
        spared = ~reaches(ability, lambda: roster.has, np.True_)
        reached &= ~(spared.astype(reached.dtype) * ability["bit"])
    roster.start_round(works, reached)


def _active(roster: Roster, works: Array) -> Array:
    """What works, less the constant abilities whose conditions about the holder fail."""
    if not (shelf := roster.book["conditional"]):
        return works
    holders = roster.where(share_a_name(works, roster.bits("conditional")))
    some, ability = shelf.among(holders.read(works), holders.program)
    holder, active = holders[some], works.copy()
    holds = hold(ability, about_the_holder(holder, max(roster.round, 1)), np.ones(len(holder), bool))
    np.subtract.at(active.reshape(-1), holder.flat, (~holds).astype(active.dtype) * ability["bit"])
    return active


def _reached(roster: Roster, active: Array) -> Array:
    book, reached = roster.book, active & roster.bits("self")
    if book["side"] or book["allies"] or book["enemies"]:
        for ours, theirs in (roster.sides, roster.sides[::-1]):
            once, twice = np.zeros((2, roster.width), active.dtype)
            for row in active[ours]:
                twice |= once & row
                once |= row
            reached[ours] |= once & roster.bits("side")
            reached[ours] |= (twice | (once & ~active[ours])) & roster.bits("allies")
            reached[theirs] |= once & roster.bits("enemies")
    return np.asarray(reached)
