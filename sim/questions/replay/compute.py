"""One fight, played by the engine itself with a recorder."""

from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from sim.dice.stream import Stream
from sim.engine.loop import OUTCOMES
from sim.engine.recorder import Event, Recorder, fighter_names
from sim.engine.series import play
from sim.language import _
from sim.measuring.single_fights import batches
from sim.output.ability_words import ability_name
from sim.output.steps import labelled, step_name
from sim.scenario import Encounter, FightStep
from sim.systems.registry import SYSTEMS

EXTREMES = ("longest", "shortest")


class Replay(NamedTuple):
    trial: int
    outcome: str
    rounds: int  # of all the fights of a series
    party: list[dict[str, Any]]  # each member's name, life and full_life at the end, and if he went_down
    allies: list[dict[str, Any]]
    events: list[Event]  # each has its `round`, `kind`, facts and `text`; in a series, its `fight`


def _cast(encounter: Encounter, fight: FightStep) -> tuple[list[list[str]], dict[str, Any]]:
    """Each troop's names by slot, and the creature behind each name."""
    party, *troops = fight.setup.lineups
    foes = [entry for troop in troops for entry in troop]
    in_party = {entry.name for entry in party}
    marked = (
        each._replace(name=f"{each.name} ({_('foe')})") if each.name in in_party else each for each in foes
    )
    names = fighter_names(party)
    names += fighter_names(tuple(marked), names)
    blocks = {member.name: member.creature for member in encounter.members}
    creatures = [blocks[entry.name] for entry in (*party, *foes) for _copy in range(entry.copies)]
    ends = accumulate(fight.setup.sizes, initial=0)
    return [names[start:end] for start, end in pairwise(ends)], dict(zip(names, creatures, strict=True))


def replay(encounter: Encounter, seed: int, trial: int) -> Replay:
    """Texts name the built-in creatures in the reader's language; facts are the same in any language."""
    fight, told = _recorded(encounter, seed, trial), labelled(encounter)
    if told.members == encounter.members:
        return fight
    texts = (event["text"] for event in _recorded(told, seed, trial).events)
    return fight._replace(
        events=[event | {"text": text} for event, text in zip(fight.events, texts, strict=True)]
    )


def _recorded(encounter: Encounter, seed: int, trial: int) -> Replay:
    names, creatures = zip(*(_cast(encounter, fight) for fight in encounter.fights), strict=True)
    recorder = Recorder(*names)
    endings = play([encounter.setup], 1, Stream(seed, range(trial, trial + 1)), recorder=recorder)

    def told(event: Event) -> str:
        fight = event.get("fight", 1) - 1
        if event["kind"] == "fight":
            return step_heading(encounter.fights[fight])
        named = {fact: ability_name(event[fact]) for fact in event.keys() & ("ability", "gift")}
        return "\n".join(SYSTEMS[encounter.system].narrate(event | named, creatures[fight]))

    full_life = np.broadcast_to(endings.full_life, endings.life.shape)
    side = [
        {"name": name, "life": int(life), "full_life": int(full), "went_down": bool(down)}
        for name, (life,), (full,), (down,) in zip(
            names[0][0], endings.life, full_life, endings.went_down, strict=True
        )
    ]
    side = [side[slot] for slot in encounter.typed_slots]
    counted, events = encounter.setup.counted, [event | {"text": told(event)} for event in recorder.events]
    return Replay(
        trial, OUTCOMES[endings.outcome[0]], int(endings.rounds[0]), side[:counted], side[counted:], events
    )


def step_heading(step: FightStep) -> str:
    return _("Step {step}: {name}", step=step.number, name=step_name(step))


def find(encounter: Encounter, seed: int, trials: int, wanted: str) -> int | None:
    """The first of those trials with that outcome, or the first of the longest or shortest."""
    best: tuple[int, int] | None = None
    for batch, endings in batches(encounter, seed, trials):
        if wanted in EXTREMES:
            ranks = endings.rounds * (-1 if wanted == "longest" else 1)
            here = (int(ranks.min()), batch[int(ranks.argmin())])
            best = min(best or here, here)
        elif (matches := np.flatnonzero(endings.outcome == OUTCOMES.index(wanted))).size:
            return batch[int(matches[0])]
    return best[1] if best else None
