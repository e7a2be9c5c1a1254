"""Who faces whom (A6, A7, C2), and who shoots at whom (A14, C3).

Arrays by pairing are shaped (pairing, lane).
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sim.dice.stream import Label
from sim.engine.recorder import Listed
from sim.lanes.arrays import Array, Queue, anyone, at_least, choose, divide, running_total
from sim.lanes.ordering import Order, Sorted, falling, shuffled
from sim.lanes.picks import Picks, going_round, lap, times_round
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import Fighter, Roll

if TYPE_CHECKING:
    from sim.systems.v1.fight import V1Fight

# Under focus, this many join an anchor's first opponent before the next anchor gets any.
JOINERS = 5


class Tactic(NamedTuple):
    """How a side chooses among its enemies."""

    side: str
    pick: str
    focus: bool


class Corner(NamedTuple):
    """One side of every pairing."""

    picks: Picks[Fighter]
    extra_opponents: Array | int = 0  # those he faces beyond the first: only an anchor has any

    @property
    def fighter(self) -> Fighter:
        return self.picks.fighter


class Pairings(NamedTuple):
    exists: Array
    party: Corner
    foes: Corner
    party_anchors: Array


def line_of(side: Fighter) -> Array:
    """A6: the standing front fighters or, if there are none, all who stand."""
    front = side.standing & ~side.back
    line: Array = front | (side.standing & ~front.any(axis=0))
    return line


def pair_lines(fight: "V1Fight", lines: Sequence[Array], contested: Array) -> Pairings:
    """A7: pairing i sets fighter i of the longer line against anchor i mod m, of the m in the shorter."""
    if fight.party.size == fight.foes.size == 1:
        ours, theirs = (Corner(Picks(side.at(0), contested[None])) for side in fight.sides)
        return Pairings(contested[None], ours, theirs, np.ones((), bool))
    party, foes = map(Queue, lines)
    pairings = np.maximum(party.length, foes.length) * contested
    exists = np.arange(max(int(pairings.max()), 1), dtype=np.int16)[:, None] < pairings
    party_anchors = party.length <= foes.length
    our_line = _line_up(fight, fight.party, lines[0], party_anchors) or party
    their_line = _line_up(fight, fight.foes, lines[1], ~party_anchors) or foes
    _note_pick(fight, fight.party, our_line, party_anchors, "melee")
    _note_pick(fight, fight.foes, their_line, ~party_anchors, "melee")
    ours = _corner(fight.party, our_line, pairings, exists, _tactic_against(fight, fight.party))
    theirs = _corner(fight.foes, their_line, pairings, exists, _tactic_against(fight, fight.foes))
    return Pairings(exists, ours, theirs, party_anchors)


def _line_up(fight: "V1Fight", side: Troop[Fighter], line: Array, anchors: Array) -> Order | None:
    """C2: anchors stand as their enemies pick them; the others shuffle if they pick at random.

    None where that leaves the line as listed.
    """
    as_anchors = _tactic_against(fight, side).pick
    otherwise = "random" if fight.tactics[side.number].pick == "random" else "listed"
    if side.size == 1 or as_anchors == otherwise == "listed":
        return None
    keys = _keys(fight, side.everyone, as_anchors, Roll.PICK)
    if otherwise != as_anchors:
        keys = np.where(anchors, keys, _keys(fight, side.everyone, otherwise, Roll.PICK))
    return Sorted(line, keys)


def _corner(side: Troop[Fighter], line: Order, pairings: Array, exists: Array, enemy: Tactic) -> Corner:
    place, outnumbered = going_round(len(exists), line.length), line.length < pairings
    if not outnumbered.any():
        return Corner(Picks(side.at(line.slot_at(place)), exists, len(exists)))
    if enemy.focus:
        picks = Picks(side.at(line.slot_at(_ganging_up(place, line.length))), exists)
        opponents = picks.fighter.read(picks.times_picked()).astype(np.int16)
    else:
        picks = Picks(side.at(line.slot_at(place)), exists, lap(outnumbered, line.length, len(exists)))
        opponents = times_round(place, pairings, line.length)
    return Corner(picks, (opponents - 1) * exists)


def _ganging_up(place: Array, anchors: Array) -> Array:
    """C2: one for each anchor, then five more on the first, five on the second..., then round again."""
    spare = np.arange(len(place), dtype=np.int16)[:, None] - anchors
    return choose((spare >= 0) & (spare < JOINERS * anchors), spare // JOINERS, place)


def pick_targets(fight: "V1Fight", side: Troop[Fighter], shoots: Array) -> Picks[Fighter]:
    """A14, C3: the k-th who shoots takes the (k mod n)-th of the n standing enemies, or all the first."""
    tactic, enemies = fight.tactics[side.number], fight.sides[1 - side.number].everyone
    order: Order = (
        Queue(enemies.standing)
        if tactic.pick == "listed"
        else Sorted(enemies.standing, _keys(fight, enemies, tactic.pick, Roll.SHOT_PICK))
    )
    _note_pick(fight, enemies.troop, order, anyone(shoots), "shots")
    if tactic.focus:
        return Picks(enemies.troop.at(order.slot_at(np.zeros(shoots.shape, np.int16))), shoots)
    _laps, place = divide(running_total(shoots) - shoots, at_least(order.length, 1))
    apart = lap(anyone(shoots), order.length, len(shoots))
    return Picks(enemies.troop.at(order.slot_at(place)), shoots, apart)


def _tactic_against(fight: "V1Fight", side: Troop[Fighter]) -> Tactic:
    return fight.tactics[1 - side.number]


def _keys(fight: "V1Fight", side: Fighter, pick: str, purpose: Roll) -> Array:
    """C1: what a pick sorts by."""
    if pick == "random":
        return shuffled(fight.dice.words(Label(purpose, side)))
    if pick == "listed":
        return np.zeros((), np.int16)
    life = side.hp + side.health
    return falling(life) if pick == "strongest" else life


def _note_pick(fight: "V1Fight", picked: Troop[Fighter], order: Order, where: Array, purpose: str) -> None:
    tactic = _tactic_against(fight, picked)
    if fight.recorder and (tactic.focus or tactic.pick != "listed"):
        fighters = Listed([picked.at(slots) for slots in order.slot_at(picked.slots)], order.length)
        fight.note("pick", where & (order.length > 1), **tactic._asdict(), purpose=purpose, order=fighters)
