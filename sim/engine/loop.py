"""The round loop: plays a batch of fights from a given state, and takes each one's state as it ends."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.engine.fight import Carried, Fight, Fired
from sim.lanes.arrays import Array, anyone, entries_of, keep_lanes, lane_numbers

OUTCOMES = ("win", "loss", "draw", "retreat", "timeout")
WIN, LOSS, DRAW, RETREAT, TIMEOUT = range(len(OUTCOMES))

# Indexed by: a party member stands (4) + a foe stands (2) + a party member fled (1).
_OUTCOME_BY_STATE = np.array([DRAW, RETREAT, LOSS, RETREAT, WIN, WIN, TIMEOUT, TIMEOUT], np.int8)
# Finished lanes are dropped once playing them on would cost more than copying the others' state.
_DROP_SHARE, _DROP_LANES = 0.3, 32


class Falls(NamedTuple):
    """How each party member first went down, shaped (member, fight)."""

    round: Array  # 0 if he never did
    sudden: Array  # he was unhurt as that round began


class Endings(NamedTuple):
    """How each fight of a batch ended. Fights run through the trials of one setup, then of the next."""

    outcome: Array  # (fight,), an index into OUTCOMES
    rounds: Array  # (fight,)
    life: Array  # (member, fight), 0 for a party member who is down
    full_life: Array  # broadcasts to `life`
    went_down: Array  # (member, fight)
    falls: Falls | None
    party: Carried  # empty unless it was asked for
    by_fight: Sequence[Array] = ()  # in a series whose falls are watched: the moments of each fight played
    fired: Sequence[Fired] = ()  # by setup, where abilities are in play


def play_out(fight: Fight, max_rounds: int, watch_falls: bool, carry: bool, in_order: bool) -> Endings:
    """From whatever state the fight is in, until every lane has ended."""
    party, width = fight.party, fight.party.width
    full_life = party.everyone.full_life
    carried = [name for name, state in party.view.states.items() if state.carried and carry]
    falls = (
        Falls(*(np.zeros((party.size, width), kind) for kind in (np.int32, bool))) if watch_falls else None
    )
    # By lane: its fight, and whether that goes on.
    fights, running = np.arange(width, dtype=np.int32), np.ones(width, bool)
    pieces: list[list[Array]] = []  # by round: how the fights ended
    done = []  # by round: which they were
    left = width
    while left:
        before = party.everyone.life * running if falls else None
        fight.next_round()
        if falls and before is not None:
            _note_falls(fight, before, fights, falls)
        party_stands, foes_stand = anyone(party.stored("standing")), fight.foes_stand()
        ending = running & ~(party_stands & foes_stand) if fight.round < max_rounds else running
        ended = entries_of(ending)
        last = party.in_lanes(ended)
        state = (
            anyone(last.standing) * np.int8(4)
            + keep_lanes(foes_stand, ended) * np.int8(2)
            + anyone(last.fled)
        )
        pieces.append([state, last.life, *(getattr(last, name) for name in carried)])
        done += [keep_lanes(fights, ended)] if in_order else []
        running, left = running ^ ending, left - len(ended)
        if left and len(running) - left > max(_DROP_SHARE * len(running), _DROP_LANES):
            lanes = entries_of(running)
            fight.keep(lanes)
            fights, running = keep_lanes(fights, lanes) if in_order else fights, np.ones(left, bool)
    rounds = np.arange(1, len(pieces) + 1, dtype=np.int16).repeat([len(piece[0]) for piece in pieces])
    columns = [rounds, *(np.concatenate(column, axis=-1) for column in zip(*pieces, strict=True))]
    if in_order:
        order = np.empty(width, np.intp)
        order[np.concatenate(done)] = lane_numbers(width)
        columns = [keep_lanes(column, order) for column in columns]
    rounds, state, life, *kept = columns
    taken = dict(zip(carried, kept, strict=True))
    return Endings(keep_lanes(_OUTCOME_BY_STATE, state), rounds, life, full_life, life == 0, falls, taken)


def _note_falls(fight: Fight, before: Array, fights: Array, falls: Falls) -> None:
    party = fight.party.everyone
    member, lane = np.divmod(np.flatnonzero((before > 0) & (party.life == 0)), len(fights))
    falls.round[member, fights[lane]] = fight.round
    falls.sudden[member, fights[lane]] = (before == party.full_life)[member, lane]
