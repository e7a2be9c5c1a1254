"""`--target even`: equal steps along each table, in values that a designer could adopt.

One opponent would be always beaten from some CA on, and later steps would look worthless. So each table is
measured in duels against a ladder of opponents, and the measure is the mean of those win rates.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sim.lanes.arrays import Array
from sim.measuring.intervals import Estimate
from sim.measuring.results import simulate
from sim.questions.ca.compute import TUNABLE, Bench
from sim.running.runner import Runner
from sim.scenario import OPPONENT
from sim.systems.v1.profiles import armour_class

# Opponents are looked for this far from the fighter's own Combat, with few trials.
_SCOUTED, _SCOUTING_TRIALS = range(-24, 41, 2), 200
# The ladder runs from one whom the lowest row nearly always beats, to one whom the highest nearly never does.
_NEARLY_NEVER = 0.1
# Every other rung chooses the values, and the rest judge them.
_RUNGS = 11
_MOST_CAS_PLAYED = 30
_BARE = {"ca": None, "ac": None, "armor": None, "shield": None, "natural_armor": 0}


class Ladder(NamedTuple):
    opponent: str
    combats: list[int]


class Evened(NamedTuple):
    """One table. Its rows of one value are a tier, and each array is by tier, from the lowest."""

    table: str
    ladder: Ladder
    values: list[int]
    proposed: list[int]
    # Mean win rates, against opponents and with dice that played no part in the choice.
    before: Estimate
    after: Estimate

    @property
    def targets(self) -> Array:
        return _even(self.before.value)


def even_tables(bench: Bench, runner: Runner) -> dict[str, Evened | None]:
    """None for a table that no opponent can measure."""
    return {table: _Duels(bench, table, runner).evened() for table in TUNABLE}


def _even(rates: Array) -> Array:
    return np.linspace(rates[0], rates[-1], len(rates))


def unevenness(rates: Array) -> float:
    """How far the inner tiers typically are from equal steps between the ends."""
    return float(np.sqrt(((rates - _even(rates)) ** 2).sum() / max(len(rates) - 2, 1)))


def closest_rising(costs: Array) -> list[int]:
    """The rising columns, one for each row of `costs`, with the least total."""
    totals = costs.astype(float)
    for row in range(1, len(totals)):
        totals[row] += np.append(np.inf, np.minimum.accumulate(totals[row - 1])[:-1])
    columns = [totals.shape[1]]
    for row_totals in totals[::-1]:
        columns.append(int(row_totals[: columns[-1]].argmin()))
    return columns[:0:-1]


class _Duels:
    """The fighter alone, with a row of one table and nothing from the others."""

    def __init__(self, bench: Bench, table: str, runner: Runner) -> None:
        self._bench, self._table, self._runner = bench, table, runner
        self._stage = bench.stage.on_neutral_ground()
        rows = bench.rows(table)
        self._values = sorted(set(rows.values()))
        # By tier: the rest of his CA under each of its rows, since an armour may cap his Dexterity.
        self._besides = [
            [self._rest_of_ca(row) for row in rows if rows[row] == each] for each in self._values
        ]
        besides = [ca for tier in self._besides for ca in tier]
        self._lowest, self._highest = min(besides) + self._values[0], max(besides) + self._values[-1]

    def _rest_of_ca(self, row: str) -> int:
        is_armour, settings = self._table == "armors", self._bench.settings
        bare = self._bench.fighter.model_copy(update=_BARE | ({"armor": row} if is_armour else {}))
        return armour_class(bare, settings) - (settings.armors[row].bonus if is_armour else 0)

    def evened(self) -> Evened | None:
        ladder = self._ladder(next(iter(self._bench.stage.foes))) or self._ladder(OPPONENT)
        if ladder is None:
            return None
        values = self._values
        # The ends stay, and so does a row under 1, such as no armour at all.
        first = max(sum(value < 1 for value in values), 1)
        free = np.arange(max(values[first - 1] + 1, 1), values[-1])
        proposed = values
        if len(free) > len(values[first:-1]) > 0:
            curve = self._curve(ladder.opponent, ladder.combats[1::2], self._runner)
            targets = _even(self._rates(curve, values).value)
            tiers = range(first, len(values) - 1)
            costs = np.array([(self._rate(curve, 0, tier, free) - targets[tier]) ** 2 for tier in tiers])
            proposed = [*values[:first], *free[closest_rising(costs)].tolist(), values[-1]]
        fresh = replace(self._runner, seed=self._runner.seed + 1)
        curve = self._curve(ladder.opponent, ladder.combats[::2], fresh)
        before, after = self._rates(curve, values), self._rates(curve, proposed)
        # Half the margin is about a standard error, and on the safe side since all values share their dice.
        if unevenness(before.value) - unevenness(after.value) <= before.margin.max() / 2:
            proposed, after = values, before
        return Evened(self._table, ladder, values, proposed, before, after)

    def _ladder(self, opponent: str) -> Ladder | None:
        """None if no Combat makes that opponent both beatable and a threat."""
        combats = self._bench.fighter.combat + np.array(_SCOUTED)
        scout = replace(self._runner, trials=_SCOUTING_TRIALS)
        rates = self._win_rates(opponent, combats.tolist(), [self._lowest, self._highest], scout)
        lowest, highest = rates.value
        if not lowest.min() < 0.5 < lowest.max():
            return None
        weakest = combats[max(int((lowest < 1 - _NEARLY_NEVER).argmax()) - 1, 0)]
        strongest = combats[
            min(np.flatnonzero(np.maximum(lowest, highest) > _NEARLY_NEVER)[-1] + 1, len(combats) - 1)
        ]
        return Ladder(
            opponent, np.unique(np.linspace(weakest, strongest, _RUNGS).round()).astype(int).tolist()
        )

    def _win_rates(
        self, opponent: str, combats: Sequence[int], cas: Sequence[int], runner: Runner
    ) -> Estimate:
        """(CA, opponent)"""
        stage, name = self._stage, self._bench.name
        sides = {"party": {name: 1}, "foes": {opponent: 1}}
        duels = [
            stage.encounter(stage.stat(name, "ca", ca), stage.stat(opponent, "combat", combat), **sides)
            for ca in cas
            for combat in combats
        ]
        return Estimate(
            *(each.reshape(len(cas), -1) for each in simulate(duels, runner).estimate("win_rate"))
        )

    def _curve(self, opponent: str, combats: Sequence[int], runner: Runner) -> tuple[Array, Estimate]:
        """Each CA played, and its mean win rate."""
        cas = np.unique(np.linspace(self._lowest, self._highest, _MOST_CAS_PLAYED).round()).astype(int)
        rates = self._win_rates(opponent, combats, cas.tolist(), runner)
        return cas, Estimate(*(each.mean(axis=1) for each in rates))

    def _rate(self, curve: tuple[Array, Estimate], part: int, tier: int, values: Array | int) -> Array:
        """That part of the estimate, for a tier at each of those values."""
        cas, rates = curve
        return np.asarray(
            np.mean([np.interp(values + ca, cas, rates[part]) for ca in self._besides[tier]], axis=0)
        )

    def _rates(self, curve: tuple[Array, Estimate], values: Sequence[int]) -> Estimate:
        return Estimate(
            *(np.array([self._rate(curve, part, *tier) for tier in enumerate(values)]) for part in range(3))
        )
