"""The round loop: plays a batch until every fight has ended."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.dice.stream import Stream
from sim.engine.arrays import Array
from sim.engine.fight import Fight, Setup
from sim.engine.recorder import Recorder

OUTCOMES = ("win", "loss", "draw", "retreat", "timeout")
WIN, LOSS, DRAW, RETREAT, TIMEOUT = range(len(OUTCOMES))

# Indexed by: a party member stands (4) + a foe stands (2) + a party member fled (1).
_OUTCOME_BY_STATE = np.array([DRAW, RETREAT, LOSS, RETREAT, WIN, WIN, TIMEOUT, TIMEOUT], np.int8)
# Copying the state costs about as much as playing this share of it for nothing.
_DROP_FINISHED_AT = 0.12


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
    fights = np.arange(len(setups) * trials)
    life = np.empty((fight.party.size, len(fights)), fight.integer)
    falls = Falls(np.zeros(life.shape, np.int16), np.zeros(life.shape, bool)) if watch_falls else None
    outcome, rounds = np.empty(len(fights), np.int8), np.empty(len(fights), np.int16)
    endings = Endings(outcome, rounds, life, fight.party.everyone.full_life, falls)
    running = np.ones(len(fights), bool)
    while True:
        if falls is None:
            fight.next_round()
        else:
            _play_and_watch(fight, running, fights, falls)
        party_stands, foes_stand = fight.party.everyone.standing.any(axis=0), fight.foes_stand()
        goes_on = running & party_stands & foes_stand & (fight.round < setups[0].max_rounds)
        ended = np.flatnonzero(running ^ goes_on)
        if ended.size:
            party, done = fight.party.everyone, fights.take(ended)
            state = party_stands * np.int8(4) + foes_stand * np.int8(2) + party.fled.any(axis=0)
            outcome[done] = _OUTCOME_BY_STATE.take(state.take(ended))
            rounds[done] = fight.round
            life[:, done] = party.life.take(ended, axis=1)
        running = goes_on
        still_running = np.count_nonzero(running)
        if not still_running:
            return endings
        if still_running < len(running) * (1 - _DROP_FINISHED_AT):
            lanes = np.flatnonzero(running)
            fight.keep(lanes)
            fights, running = fights.take(lanes), np.ones(still_running, bool)


def _play_and_watch(fight: Fight, running: Array, fights: Array, falls: Falls) -> None:
    before = fight.party.everyone.life.copy()
    fight.next_round()
    party = fight.party.everyone
    member, lane = np.nonzero((before > 0) & (party.life == 0) & running)
    falls.round[member, fights[lane]] = fight.round
    falls.sudden[member, fights[lane]] = (before == party.full_life)[member, lane]
