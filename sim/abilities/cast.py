"""Who each row of a batch is, in each setup; and how often each creature's abilities have counted."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from sim.abilities.kits import Kit, Kits
from sim.abilities.program import Program
from sim.engine.fight import Fired
from sim.lanes.arrays import Array
from sim.lanes.troop import Lineup, Troop


class Corps(NamedTuple):
    """A troop of single fighters. Its view has `standing`, `life`, `full_life` and `missing_hp`."""

    troop: Troop[Any]
    lineups: Sequence[Lineup]  # by setup
    extras: bool = False  # D10


class _Part(NamedTuple):
    """A creature in one setup."""

    setup: int
    side: int
    name: str
    turn: int
    kit: Kit


class Cast:
    """Tables are by (setup, row). Each part has a run of *cells*, one for each ability of its program."""

    def __init__(self, corps: Sequence[Corps], kits: Sequence[Kits], programs: Sequence[Program]) -> None:
        self._kits, self._programs = kits, programs
        self._parts: list[_Part] = []
        first_rows = list(accumulate((each.troop.size for each in corps), initial=0))
        self._part_at = np.full((len(kits), first_rows[-1]), -1)  # nobody, where a lineup is short
        for setup, sides in enumerate(kits):
            listed = [{name: (turn, kit) for turn, (name, kit) in enumerate(side)} for side in sides]
            for each, row in zip(corps, first_rows, strict=False):
                side = int(row > 0)
                for entry in each.lineups[setup]:
                    self._part_at[setup, row : (row := row + entry.copies)] = len(self._parts)
                    self._parts.append(_Part(setup, side, entry.name, *listed[side][entry.name]))

        rows, present = np.arange(first_rows[-1]), self._part_at >= 0
        is_foe = rows >= first_rows[1]
        sizes = [(present & (is_foe == side)).sum(axis=1, keepdims=True) for side in (False, True)]
        self.side_sizes = np.where(is_foe, sizes[1], sizes[0])
        # D9: the party in order, then the foes as listed, whatever their troops.
        self.turns = (
            np.array([part.turn * part.side for part in self._parts])[self._part_at] * len(rows) + rows
        )
        self._cells = list(accumulate((len(programs[part.setup].names) for part in self._parts), initial=0))
        self.first_cells = np.array(self._cells)[self._part_at]
        self.order = np.array(
            [place for part in self._parts for place in programs[part.setup].order[part.kit]]
        )
        self._counts = np.zeros(len(self.order), np.int64)

    def has(self, mask_type: DTypeLike) -> Array:
        """(row, setup)"""
        masks = [self._programs[part.setup].has[part.kit] for part in self._parts]
        return np.asarray(np.array([*masks, 0], mask_type)[self._part_at.T])

    def count(self, cells: Array) -> None:
        np.add.at(self._counts, cells, 1)

    def fired(self) -> list[Fired]:
        """By setup."""
        fired: list[Fired] = [Counter() for _each in self._kits]
        cells = np.flatnonzero(self._counts)
        parts = np.searchsorted(self._cells, cells, "right") - 1
        for cell, number, count in zip(
            cells.tolist(), parts.tolist(), self._counts[cells].tolist(), strict=True
        ):
            part = self._parts[number]
            ability = self._programs[part.setup].names[cell - self._cells[number]]
            for side, creature in self._owners(part, ability) or [(part.side, part.name)]:
                fired[part.setup][Kits._fields[side], creature, ability] += count
        return fired

    def _owners(self, reached: _Part, name: str) -> list[tuple[int, str]]:
        """Those whose aura that is, if it is one. It was counted for the creature that it reached."""
        if (to := self._programs[reached.setup].auras.get(name)) is None:
            return []
        side = reached.side ^ (to == "enemies")
        creatures = self._kits[reached.setup][side]
        return [(side, creature) for creature, kit in creatures if any(each.name == name for each in kit.own)]
