"""D7: whom a triggered ability reaches."""

from typing import Any, NamedTuple

import numpy as np

from sim.abilities.conditions import reaches
from sim.abilities.roster import Roll, Who
from sim.abilities.tries import Tries
from sim.lanes.arrays import Array, Subset, keep_lanes, lane_numbers
from sim.lanes.ordering import places_in_groups


class Targets(NamedTuple):
    """A flat list, with the entry of each one's try."""

    tried: Array
    who: Who

    def where(self, mask: Array) -> "Targets":
        some = np.flatnonzero(mask)
        return self if len(some) == len(mask) else Targets(self.tried.take(some), self.who[some])


def within_reach(tries: Tries) -> Targets:
    """All of its `to` who stand, less those whom it passes over."""
    found = [reach(tries, some) for reach, some in _by_reach(tries) if some.size]
    tried, row = (
        (np.concatenate(each) for each in zip(*found, strict=True)) if found else [lane_numbers(0)] * 2
    )
    targets = Targets(tried, Who(tries.roster, row, tries.holder.lane.take(tried)))
    if not any(key in tries.shelf for key in ("only", "except", "only heals")):
        return targets
    ability, who = tries[tried].ability, targets.who
    kept = reaches(ability, lambda: who.read(tries.roster.has), np.ones(len(who), bool))
    if "only heals" in tries.shelf:
        kept &= (who.ask("missing_hp") > 0) | ~(ability.has("only heals") & ~ability.has("rises"))
    return targets.where(kept)


def _by_reach(tries: Tries) -> list[tuple[Any, Array]]:
    alone = np.broadcast_to(tries.ability.has("to one"), len(tries))
    return [(_one, np.flatnonzero(alone)), (_several, np.flatnonzero(~alone))]


def _one(tries: Tries, some: Array) -> tuple[Array, Array]:
    tries = tries if len(some) == len(tries) else tries[some]
    ability, target = tries.ability, tries.holder
    if "to other" in tries.shelf:
        target = Who(
            tries.roster, np.where(ability.has("to other"), tries.other.row, target.row), target.lane
        )
    reached = target.read(tries.roster.stands) | ability.has("rises")
    if tries.shelf is tries.roster.book["on a hit"]:
        reached &= ~target.is_extra  # D10
    kept = np.flatnonzero(reached)
    return some.take(kept), target.row.take(kept)


def _several(tries: Tries, some: Array) -> tuple[Array, Array]:
    tries, roster = tries[some], tries.roster
    ability, holder, rows = tries.ability, tries.holder, lane_numbers(len(roster.stands))[:, None]
    on_foes = holder.side ^ ability.has("to enemies")
    reached = keep_lanes(roster.stands, holder.lane)  # (row, try)
    reached[roster.sides[0]] &= ~on_foes
    reached[roster.sides[1]] &= on_foes
    if "to allies" in tries.shelf:
        reached[holder.row, lane_numbers(len(holder))] &= ~ability.has("to allies")
    found = Subset(reached)
    return some.take(found.lane), np.broadcast_to(found.of(rows), len(found))


def drawn(tries: Tries, targets: Targets) -> Targets:
    """`count` of each try's targets, at random."""
    if "count" not in tries.shelf:
        return targets
    each, who = tries[targets.tried], targets.who
    crowd = np.bincount(targets.tried).take(targets.tried)
    draws = np.flatnonzero(each.ability.has("count") & (crowd > each.ability["count"]))
    each = each[draws]
    place = places_in_groups(targets.tried.take(draws), who[draws].words(Roll.DRAW, each.salt))
    kept = np.ones(len(who), bool)
    kept[draws] = place < each.ability["count"]
    return targets.where(kept)
