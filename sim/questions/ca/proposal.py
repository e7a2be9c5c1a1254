"""Proposing whole-number values for the rows of V1's CA tables, to meet target win rates."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
import pandas as pd
import yaml

from sim.language import _, percent
from sim.language.text import printable
from sim.measuring.intervals import Estimate
from sim.measuring.results import frame_of, simulate
from sim.questions.ca.compute import Bench
from sim.questions.ca.even import Evened
from sim.questions.solve.compute import contenders
from sim.running.runner import Runner
from sim.scenario import Change, Encounter

CANDIDATES = range(25)
_MOST_PASSES = 4

Row = tuple[str, str]  # a table, and a row of it


class _Proposer:
    def __init__(self, bench: Bench, runner: Runner) -> None:
        self._bench, self._runner = bench, runner
        self._figures: dict[object, Any] = {}

    def _set(self, row: Row, value: int) -> Change:
        return self._bench.stage.setting(*row, *(["bonus"] if row[0] == "armors" else []), value=value)

    def curves(self, values: Mapping[Row, int], varied: Collection[Row]) -> dict[Row, pd.DataFrame]:
        """For each row, the figures of its value or, if it is varied, of each candidate, while the other
        rows keep these values."""
        others = {row: [self._set(*other) for other in values.items() if other[0] != row] for row in values}
        candidates = {row: CANDIDATES if row in varied else [value] for row, value in values.items()}
        tried = {
            row: [self._bench.using(*row, *others[row], self._set(row, value)) for value in candidates[row]]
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


def _even_rows(bench: Bench, evened: Mapping[str, Evened | None]) -> dict[Row, dict[str, Any]]:
    rows = {}
    for each in filter(None, evened.values()):
        for name, value in bench.rows(table := each.table).items():
            tier = each.values.index(value)
            rows[table, name] = {
                "table": table,
                "row": name,
                "value": value,
                "target": each.targets[tier],
                "proposed": each.proposed[tier],
                "bracketed": True,
                "rival": None,
                "mean_win_rate_before": each.before.value[tier],
                "mean_win_rate": each.after.value[tier],
                "mean_win_rate_low": each.after.low[tier],
                "mean_win_rate_high": each.after.high[tier],
            }
    return rows


def propose(
    bench: Bench, targets: Mapping[Row, float], evened: Mapping[str, Evened | None], runner: Runner
) -> pd.DataFrame:
    """The figures given are those under the whole proposal, which may also change what the foes wear."""
    proposer = _Proposer(bench, runner)
    spaced = {row: each for row, each in _even_rows(bench, evened).items() if row not in targets}
    current = {row: bench.rows(row[0])[row[1]] for row in targets}
    values = {row: each["proposed"] for row, each in spaced.items()} | current
    curves = proposer.curves(values, targets)
    for _pass in range(_MOST_PASSES):
        closest = {row: _closest(curves[row], target, current[row]) for row, target in targets.items()}
        if closest.items() <= values.items():
            break
        values |= closest
        curves = proposer.curves(values, targets)
    rows = [each | curves[row].iloc[0].to_dict() for row, each in spaced.items()]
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
    return frame_of(rows, ("table", "row", "value", "target", "proposed"))


def as_yaml(proposal: pd.DataFrame, heading: str) -> str:
    """A `v1` block to include in a scenario, with the promised win rates in a comment above it."""
    tables: dict[str, dict[Any, Any]] = {}
    comments = [heading]
    for table, row, value, rate in proposal.reindex(
        columns=["table", "row", "proposed", "win_rate"]
    ).to_numpy():
        tables.setdefault(table, {})[int(row) if row.isdigit() else row] = (
            {"bonus": value} if table == "armors" else value
        )
        comments.append(
            _("{row} at {value} wins {rate}", row=f"{table}.{row}", value=value, rate=percent(rate))
        )
    body = yaml.safe_dump({"v1": tables}, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return "".join(f"# {' '.join(printable(comment).split())}\n" for comment in comments) + body
