"""D7: uses and recharges."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from sim import limits
from sim.abilities.book import Abilities
from sim.abilities.program import Program
from sim.engine.fight import Carried
from sim.lanes.arrays import Array, keep_lanes, lane_numbers


class Uses:
    """Arrays are by (limited ability, row, fight). Few entries are ever read, so no fight is ever dropped."""

    def __init__(self, programs: Sequence[Program], program: Array, rows: int, party: slice) -> None:
        """`program` is by fight, and `party` has the rows whose uses go on to the next."""
        self._programs, self._program, self._party = programs, program, party
        self._fights = lane_numbers(len(program))  # by lane
        shape = max(len(each.limited) for each in programs), rows, len(program)
        self._spent, self._ready_from = np.zeros(shape, np.int32), np.zeros(shape, np.int16)

    def keep(self, lanes: Array) -> None:
        self._fights = keep_lanes(self._fights, lanes)

    def _entries(self, ability: Abilities, row: Array, lane: Array) -> Array:
        _limited, rows, fights = self._spent.shape
        return np.asarray((ability["limit"] * np.intp(rows) + row) * fights + self._fights.take(lane))

    def allow(self, ability: Abilities, row: Array, lane: Array, round_: int) -> Array:
        """Whether it has a use left, and is not recharging."""
        barred = np.zeros(len(lane), bool)
        if "limit" in ability.shelf:
            entries = self._entries(ability, row, lane)
            if "uses" in ability.shelf:
                barred |= ability.having("uses", self._spent.take(entries) >= ability["uses"])
            if "recharge" in ability.shelf:
                barred |= ability.having("recharge", self._ready_from.take(entries) > round_)
        return ~barred

    def spend(self, ability: Abilities, row: Array, lane: Array, last_idle_round: Any) -> None:
        if "limit" in ability.shelf:
            limited = np.broadcast_to(ability.has("limit"), len(lane))
            entries = self._entries(ability, row, lane)[limited]
            self._spent.reshape(-1)[entries] += 1
            if "recharge" in ability.shelf:
                self._ready_from.put(entries, last_idle_round[limited].clip(max=limits.ROUNDS) + 1)

    def _by_name(self) -> Iterator[tuple[str, Array, Array]]:
        """Each ability's uses spent by the party, and the fights in which that entry is that ability's."""
        programs = defaultdict(list)
        for number, program in enumerate(self._programs):
            for limit, name in enumerate(program.limited):
                programs[name, limit].append(number)
        for (name, limit), numbers in programs.items():
            yield name, self._spent[limit, self._party], np.isin(self._program, numbers)

    def take_over(self, spent: Carried) -> None:
        """From the earlier fights of a series, whose programs numbered the abilities otherwise."""
        for name, ours, fights in self._by_name():
            if name in spent:
                np.copyto(ours, spent[name], where=fights)

    def hand_on(self, spent: Carried) -> None:
        for name, ours, fights in self._by_name():
            np.copyto(spent.setdefault(name, np.zeros_like(ours)), ours, where=fights)
