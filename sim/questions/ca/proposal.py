"""Proposing whole-number values for the rows of V1's CA tables, to meet target win rates."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import yaml

from sim.language import _, percent
from sim.language.text import printable
from sim.measuring.intervals import Estimate
from sim.measuring.results import frame_of, simulate
from sim.questions.ca.compute import Bench
from sim.questions.solve.compute import contenders
from sim.running.runner import Runner
from sim.scenario import Change, Encounter

TUNABLE = ("armors", "shields", "hero_wars_ca")
CANDIDATES = range(25)
_MOST_PASSES = 4

Row = tuple[str, str]  # a table, and a row of it


def even_targets(measured: pd.DataFrame) -> dict[Row, float]:
    """Equal steps between each table's lowest and highest values. Rows of one value share a step."""
    targets: dict[Row, float] = {}
    for table in TUNABLE:
        rows = measured[measured["table"] == table]
        tiers = rows.groupby(rows["value"].astype(int))["win_rate"].mean()
        steps = dict(zip(tiers.index, np.linspace(tiers.iloc[0], tiers.iloc[-1], len(tiers)), strict=True))
        targets |= {
            (table, row): float(steps[value]) for row, value in zip(rows["row"], rows["value"], strict=True)
        }
    return targets


class _Proposer:
    def __init__(self, bench: Bench, runner: Runner) -> None:
        self._bench, self._runner = bench, runner
        self._figures: dict[object, Any] = {}

    def _set(self, row: Row, value: int) -> Change:
        return self._bench.stage.setting(*row, *(["bonus"] if row[0] == "armors" else []), value=value)

    def curves(self, values: Mapping[Row, int]) -> dict[Row, pd.DataFrame]:
        """For each row, the figures of each candidate while the other rows keep these values."""
        others = {row: [self._set(*other) for other in values.items() if other[0] != row] for row in values}
        tried = {
            row: [self._bench.using(*row, *others[row], self._set(row, value)) for value in CANDIDATES]
            for row in values
        }
        new: list[Encounter] = [
            each for some in tried.values() for each in some if each.setup not in self._figures
        ]
        if new:
            figures = simulate(new, self._runner).figures().to_dict("records")
            self._figures |= {each.setup: row for each, row in zip(new, figures, strict=True)}
        return {
            row: pd.DataFrame([self._figures[each.setup] for each in some]) for row, some in tried.items()
        }


def _closest(curve: pd.DataFrame, target: float, current: int) -> int:
    distance = (curve["win_rate"] - target).abs()
    return min(CANDIDATES, key=lambda value: (distance[value], abs(value - current)))


def propose(bench: Bench, targets: Mapping[Row, float], runner: Runner) -> pd.DataFrame:
    """The figures given are those under the whole proposal, which may also change what the foes wear."""
    proposer = _Proposer(bench, runner)
    current = {row: bench.rows(row[0])[row[1]] for row in targets}
    values, curves = current, proposer.curves(current)
    for _pass in range(_MOST_PASSES):
        before, values = (
            values,
            {row: _closest(curves[row], target, current[row]) for row, target in targets.items()},
        )
        if values == before:
            break
        curves = proposer.curves(values)
    rows = []
    for row, target in targets.items():
        rates = Estimate(*(curves[row][name].to_numpy() for name in ("win_rate", "win_low", "win_high")))
        rivals = [value for value in np.flatnonzero(contenders(rates, target)) if value != values[row]]
        rows.append(
            {"table": row[0], "row": row[1], "value": current[row], "target": target, "proposed": values[row]}
            | {
                "bracketed": rates.reaches(target),
                "rival": min(rivals, key=lambda value: abs(value - values[row]), default=None),
            }
            | curves[row].iloc[values[row]].to_dict()
        )
    return frame_of(rows)


def as_yaml(proposal: pd.DataFrame, heading: str) -> str:
    """A `v1` block to include in a scenario, with the promised win rates in a comment above it."""
    tables: dict[str, dict[Any, Any]] = {}
    comments = [heading]
    for table, row, value, rate in zip(
        *(proposal[name] for name in ("table", "row", "proposed", "win_rate")), strict=True
    ):
        tables.setdefault(table, {})[int(row) if row.isdigit() else row] = (
            {"bonus": value} if table == "armors" else value
        )
        comments.append(
            _("{row} at {value} wins {rate}", row=f"{table}.{row}", value=value, rate=percent(rate))
        )
    body = yaml.safe_dump({"v1": tables}, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return "".join(f"# {' '.join(printable(comment).split())}\n" for comment in comments) + body
