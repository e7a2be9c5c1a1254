"""The round loop: plays a batch until every fight has ended."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.dice.stream import Stream
from sim.engine.fight import Fight, Setup
from sim.engine.recorder import Recorder
from sim.lanes.arrays import Array, anyone, keep_lanes, lane_numbers

OUTCOMES = ("win", "loss", "draw", "retreat", "timeout")
WIN, LOSS, DRAW, RETREAT, TIMEOUT = range(len(OUTCOMES))

# Indexed by: a party member stands (4) + a foe stands (2) + a party member fled (1).
_OUTCOME_BY_STATE = np.array([DRAW, RETREAT, LOSS, RETREAT, WIN, WIN, TIMEOUT, TIMEOUT], np.int8)
# Finished lanes are dropped once playing them on would cost more than copying the others' state.
_DROP_SHARE, _DROP_LANES = 0.2, 32


class Falls(NamedTuple):
    """How each party member went down, shaped (member, fight)."""

    round: Array  # 0 if he never did
    sudden: Array  # he was unhurt as that round began


class Endings(NamedTuple):
    """How each fight of a batch ended. Fights run through the trials of one setup, then of the next."""

    outcome: Array  # (fight,), an index into OUTCOMES
    rounds: Array  # (fight,)
    life: Array  # (member, fight), 0 for a party member who is down
    full_life: Array  # broadcasts to `life`
    falls: Falls | None


def play(
    setups: Sequence[Setup],
    trials: int,
    dice: Stream,
    *,
    watch_falls: bool = False,
    recorder: Recorder | None = None,
) -> Endings:
    """Play `trials` fights of each of the setups, which have one shape."""
    fight = setups[0].fight(setups, trials, dice, recorder)
    fights = lane_numbers(len(setups) * trials)  # the fight that each lane plays
    life = np.empty((fight.party.size, len(fights)), fight.integer)
    falls = Falls(np.zeros(life.shape, np.int16), np.zeros(life.shape, bool)) if watch_falls else None
    outcome, rounds = np.empty(len(fights), np.int8), np.empty(len(fights), np.int16)
    endings = Endings(outcome, rounds, life, fight.party.everyone.full_life, falls)
    while fights.size:
        played, running = _play_until_many_end(fight, setups[0].max_rounds, fights, falls)
        party = fight.party.everyone
        state = anyone(party.standing) * np.int8(4) + fight.foes_stand() * np.int8(2) + anyone(party.fled)
        ended, lanes = (~running).nonzero()[0], running.nonzero()[0]
        done = keep_lanes(fights, ended)
        outcome[done] = _OUTCOME_BY_STATE.take(keep_lanes(state, ended))
        rounds[done] = keep_lanes(played, ended)
        for member, left in zip(life, party.life, strict=True):
            member[done] = keep_lanes(left, ended)
        fight.keep(lanes)
        fights = keep_lanes(fights, lanes)
    return endings


def _play_until_many_end(
    fight: Fight, max_rounds: int, fights: Array, falls: Falls | None
) -> tuple[Array, Array]:
    """The rounds that each lane's fight has lasted, and whether it goes on."""
    played = np.full(len(fights), fight.round + 1, np.int16)
    while True:
        if falls is None:
            fight.next_round()
        else:
            _play_and_watch(fight, fights, falls)
        if fight.round == max_rounds:
            return played, np.zeros(len(fights), bool)
        running = anyone(fight.party.everyone.standing) & fight.foes_stand()
        still_running = np.count_nonzero(running)
        if not still_running or len(fights) - still_running > max(_DROP_SHARE * len(fights), _DROP_LANES):
            return played, running
        played += running


def _play_and_watch(fight: Fight, fights: Array, falls: Falls) -> None:
    before = fight.party.everyone.life.copy()
    fight.next_round()
    party = fight.party.everyone
    fell = (before > 0) & (party.life == 0)
    member, lane = np.divmod(np.flatnonzero(fell), len(fights))
    falls.round[member, fights[lane]] = fight.round
    falls.sudden[member, fights[lane]] = (before == party.full_life)[member, lane]
