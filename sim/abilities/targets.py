"""D7: whom a triggered ability reaches."""

from typing import NamedTuple

import numpy as np

from sim.abilities.book import pick
from sim.abilities.conditions import reaches
from sim.abilities.roster import Roll, Who, rows_of
from sim.abilities.tries import Tries
from sim.lanes.arrays import Array, Subset, entries_of, everywhere, keep_lanes, lane_numbers
from sim.lanes.ordering import places_in_groups


class Targets(NamedTuple):
    """A flat list, with the entry of each one's try."""

    tried: Array
    who: Who

    def where(self, mask: Array) -> "Targets":
        some = entries_of(mask)
        return self if len(some) == len(mask) else Targets(self.tried.take(some), self.who[some])


def within_reach(tries: Tries) -> Targets:
    """All of its `to` who stand, less those whom it passes over."""
    alone = tries.ability.has("to one")
    if everywhere(alone):
        targets = _one(tries)
    elif everywhere(~alone):
        targets = _several(tries)
    else:
        parts = [
            (some, reach(tries[some]))
            for reach, some in ((_one, entries_of(alone)), (_several, entries_of(~alone)))
        ]
        tried = np.concatenate([some.take(each.tried) for some, each in parts])
        rows = np.concatenate([each.who.row for _some, each in parts])
        targets = Targets(tried, Who(tries.roster, rows, tries.holder.lane.take(tried)))
    if not tries.shelf.isdisjoint(("only", "except", "only heals")):
        ability, who = tries.ability.at(targets.tried), targets.who
        kept = reaches(ability, lambda: who.read(tries.roster.has), np.ones(len(who), bool))
        if (heals := entries_of(ability.having("only heals", kept))).size:
            kept[heals] = who[heals].ask("missing_hp") > 0
        targets = targets.where(kept)
    return targets


def _one(tries: Tries) -> Targets:
    target = tries.lone_target
    reached = target.read(tries.roster.stands)
    if "rises" in tries.shelf:
        reached |= tries.ability.has("rises")
    if tries.are_of_hits:
        reached &= ~target.is_extra  # D10
    return Targets(lane_numbers(len(tries)), target).where(reached)


def _several(tries: Tries) -> Targets:
    roster, ability, holder = tries.roster, tries.ability, tries.holder
    on_foes = holder.side ^ ability.has("to enemies")
    sides = [rows for rows, needed in zip(roster.sides, (~on_foes, on_foes), strict=True) if needed.any()]
    rows = slice(sides[0].start, sides[-1].stop) if sides else roster.sides[0]
    reached = keep_lanes(roster.stands[rows], holder.lane)  # (row, try)
    row = np.arange(rows.start, rows.stop, dtype=np.int16)[:, None]
    if len(sides) > 1:
        reached &= (row >= roster.sides[1].start) == on_foes
    if "to allies" in tries.shelf:
        reached &= ~ability.having("to allies", row == holder.row)
    found = Subset(reached)
    return Targets(found.lane, Who(roster, rows_of(found) + rows.start, holder.lane.take(found.lane)))


def drawn(tries: Tries, targets: Targets) -> Targets:
    """`count` of each try's targets, at random."""
    if "count" not in tries.shelf:
        return targets
    count = tries.ability["count"]
    crowded = tries.ability.having("count", np.bincount(targets.tried, minlength=len(tries)) > count)
    if not (draws := entries_of(crowded.take(targets.tried))).size:
        return targets
    tried, kept = targets.tried.take(draws), np.ones(len(targets.tried), bool)
    places = places_in_groups(tried, targets.who[draws].words(Roll.DRAW, tries.salt.take(tried)))
    kept[draws] = places < pick(count, tried)
    return targets.where(kept)
