"""Keeps what the rules note about a single fight, as plain values."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple, Protocol

import numpy as np

from sim.dice.notation import Dice
from sim.lanes.arrays import Array, Number
from sim.lanes.views import Fighters

Event = dict[str, Any]


class Listed(NamedTuple):
    """A fact that is a list: the first `length` entries down the first axis of `values`."""

    values: Array | Sequence[object]
    length: Number


class OneOf(NamedTuple):
    """A fact that is one of several, by its number."""

    values: Sequence[object]
    number: Number


class Rolled(NamedTuple):
    """A fact that is a stat holding dice."""

    expression: Array


class Recorder:
    def __init__(self, *names: Sequence[Sequence[str]]) -> None:
        """For each fight of a series, `names` holds each troop's fighters, by slot."""
        self._by_fight, self._names = names, names[0]
        self._heading: Event = {}
        self.events: list[Event] = []

    def start_fight(self, number: int) -> None:
        """Events from here on say which fight of the series they belong to, or lead up to, from 1."""
        self._names, self._heading = self._by_fight[number], {"fight": number + 1}

    def note(
        self, round_: int, kind: str, where: Array | bool, facts: Mapping[str, object], dice: Sequence[Dice]
    ) -> None:
        shape = np.shape(where)

        def read(fact: Any, position: tuple[int, ...]) -> Any:
            if isinstance(fact, Mapping):
                return {key: read(value, position) for key, value in fact.items()}
            if isinstance(fact, Fighters):
                return self._names[fact.troop_number][read(fact.slot, position)]
            if isinstance(fact, Listed):
                return [read(value, position) for value in fact.values[: read(fact.length, position)]]
            if isinstance(fact, OneOf):
                return read(fact.values[read(fact.number, position)], position)
            if isinstance(fact, Rolled):
                return str(dice[read(fact.expression, position)])
            return None if fact is None else np.broadcast_to(fact, shape)[position].item()

        for position in np.argwhere(where):
            self.events.append(
                {**self._heading, "round": round_, "kind": kind, **read(facts, tuple(position))}
            )


class _Copies(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def copies(self) -> int: ...


def fighter_names(lineup: Sequence[_Copies], taken: Iterable[str] = ()) -> list[str]:
    """A name of its own for each slot, numbered where a creature is listed several times.

    Beside a creature called `goblin 2`, two goblins are `goblin #1` and `goblin #2`.
    """
    names, used, listed = [], set(taken), {entry.name for entry in lineup}
    for entry in lineup:
        for marks in count():
            numbered = [f"{entry.name} {'#' * marks}{copy + 1}" for copy in range(entry.copies)]
            own = numbered if marks or entry.copies > 1 else [entry.name]
            if not any(name in used or (name in listed and name != entry.name) for name in own):
                break
        names += own
        used.update(own)
    return names
