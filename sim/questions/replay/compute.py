"""One fight, played by the engine itself with a recorder."""

from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from sim.dice.stream import Stream
from sim.engine.loop import OUTCOMES
from sim.engine.recorder import Event, Recorder, fighter_names
from sim.engine.series import play
from sim.language import _
from sim.running.batching import lanes_for
from sim.running.progress import stop_if_cancelled
from sim.scenario import Encounter
from sim.systems.registry import SYSTEMS

EXTREMES = ("longest", "shortest")


class Replay(NamedTuple):
    trial: int
    outcome: str
    rounds: int
    party: list[dict[str, Any]]  # each member's name, life and full_life at the end
    events: list[Event]  # each has its `round`, its `kind`, its facts and its `text`


def _cast(encounter: Encounter) -> tuple[list[list[str]], dict[str, Any]]:
    """Each troop's names by slot, and the creature behind each name."""
    party, *troops = encounter.setup.lineups
    foes = [entry for troop in troops for entry in troop]
    in_party = {entry.name for entry in party}
    marked = (
        each._replace(name=f"{each.name} ({_('foe')})") if each.name in in_party else each for each in foes
    )
    names = fighter_names(party)
    names += fighter_names(tuple(marked), names)
    blocks = {member.name: member.creature for member in encounter.party + encounter.foes}
    creatures = [blocks[entry.name] for entry in (*party, *foes) for _copy in range(entry.copies)]
    ends = accumulate((sum(entry.copies for entry in troop) for troop in (party, *troops)), initial=0)
    return [names[start:end] for start, end in pairwise(ends)], dict(zip(names, creatures, strict=True))


def replay(encounter: Encounter, seed: int, trial: int) -> Replay:
    names, creatures = _cast(encounter)
    recorder = Recorder(names)
    endings = play([encounter.setup], 1, Stream(seed, range(trial, trial + 1)), recorder=recorder)
    narrate = SYSTEMS[encounter.system].narrate
    events = [event | {"text": "\n".join(narrate(event, creatures))} for event in recorder.events]
    full_life = np.broadcast_to(endings.full_life, endings.life.shape)
    party = [
        {"name": name, "life": int(life), "full_life": int(full)}
        for name, life, full in zip(names[0], endings.life[:, 0], full_life[:, 0], strict=True)
    ]
    return Replay(trial, OUTCOMES[endings.outcome[0]], int(endings.rounds[0]), party, events)


def find(encounter: Encounter, seed: int, trials: int, wanted: str) -> int | None:
    """The first of those trials with that outcome, or the first of the longest or shortest."""
    best: tuple[int, int] | None = None
    step = lanes_for(encounter.setup)
    for start in range(0, trials, step):
        stop_if_cancelled()
        batch = range(start, min(start + step, trials))
        endings = play([encounter.setup], len(batch), Stream(seed, batch))
        if wanted in EXTREMES:
            ranks = endings.rounds * (-1 if wanted == "longest" else 1)
            here = (int(ranks.min()), start + int(ranks.argmin()))
            best = min(best or here, here)
        elif (matches := np.flatnonzero(endings.outcome == OUTCOMES.index(wanted))).size:
            return start + int(matches[0])
    return best[1] if best else None
