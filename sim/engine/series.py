"""C14: a series is a fold over its fights, in which the party's state goes from each to the next."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from sim.dice.stream import Stream
from sim.engine.fight import Carried, Fired, Rest, Setup
from sim.engine.loop import WIN, Endings, Falls, play_out
from sim.engine.recorder import Recorder
from sim.engine.tallies import fight_moments
from sim.lanes.arrays import Array, keep_lanes, lane_numbers


def _fights(setups: Sequence[Setup]) -> Iterator[tuple[list[Rest], list[Setup]]]:
    """Each fight of those series, which have one shape, with the rests that come before it."""
    rests: list[Rest] = []
    for steps in zip(*((setup, *setup.then) for setup in setups), strict=True):
        if isinstance(steps[0], Rest):
            rests.append(steps[0])
        else:
            yield rests, list(steps)
            rests = []


def play(
    setups: Sequence[Setup],
    trials: int,
    dice: Stream,
    *,
    watch_falls: bool = False,
    any_order: bool = False,
    recorder: Recorder | None = None,
) -> Endings:
    """Play `trials` runs of each of the setups, which have one shape. A lone fight is a series of one.

    With `any_order`, the endings may come in the order in which the fights ended, which is quicker.
    """
    fights, by_fight = list(_fights(setups)), []
    runs = lane_numbers(len(setups) * trials)  # those that reach the fight
    whole = last = None
    spent: Carried = {}
    is_able = any(stage[0].abilities for _rests, stage in fights)
    fired: list[Fired] = [Counter() for _setup in setups if is_able]
    in_order = watch_falls or len(fights) > 1 or not any_order
    for number, (rests, stage) in enumerate(fights):
        if last is not None and not (last.outcome == WIN).any():
            break
        fight = stage[0].fight(stage, trials, dice.for_fight(number) if number else dice, recorder)
        if recorder and len(fights) > 1:
            recorder.start_fight(number)
        if last is not None:
            won = np.flatnonzero(last.outcome == WIN)
            runs, party = runs[won], last.party | {"standing": last.life > 0}
            fight.resume(
                runs, {name: keep_lanes(values, won) for name, values in party.items()}, rests, spent
            )
        fight.note("fight", len(fights) > 1)
        life_before = fight.party.everyone.life if watch_falls else None
        last = play_out(fight, stage[0].max_rounds, watch_falls, number + 1 < len(fights), in_order)
        if number + 1 < len(fights):
            fight.hand_on(spent)
        for total, counts in zip(fired, fight.fired(), strict=False):
            total.update(counts)
        whole = last if whole is None else _followed_by(whole, runs, last)
        if life_before is not None:
            by_fight.append(fight_moments(whole, setups, runs, life_before, last.rounds))
    assert whole is not None
    return whole._replace(by_fight=by_fight, fired=fired)


def _followed_by(whole: Endings, runs: Array, last: Endings) -> Endings:
    """The runs so far, once those of `runs` have fought one more fight."""

    def updated(before: Array, after: Array) -> Array:
        merged = before.astype(np.result_type(before, after))
        merged[..., runs] = after
        return merged

    earlier_rounds, was_down = whole.rounds[runs].astype(np.int32), whole.went_down[:, runs]
    falls = whole.falls
    if falls and last.falls:
        first = last.went_down & ~was_down
        new = (earlier_rounds + last.falls.round, last.falls.sudden)
        falls = Falls(
            *(updated(old, np.where(first, each, old[:, runs])) for old, each in zip(falls, new, strict=True))
        )
    return whole._replace(
        outcome=updated(whole.outcome, last.outcome),
        rounds=updated(whole.rounds, earlier_rounds + last.rounds),
        life=updated(whole.life, last.life),
        went_down=updated(whole.went_down, was_down | last.went_down),
        falls=falls,
    )
