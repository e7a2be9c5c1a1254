"""Proposing whole-number values for the rows of V1's CA tables, to meet target win rates."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd
import yaml

from sim.arena.search import Curve, Found, search
from sim.language import _, percent
from sim.language.text import printable
from sim.measuring.results import frame_of, simulate
from sim.output.answer import rows_of
from sim.questions.ca.compute import Bench
from sim.questions.ca.even import Evened
from sim.running.runner import Runner
from sim.scenario import Encounter

_CANDIDATES = range(25)
_MOST_PASSES = 4

Row = tuple[str, str]  # a table, and a row of it


def _wearing(bench: Bench, row: Row, values: Mapping[Row, int]) -> Encounter:
    changes = (
        bench.stage.setting(*each, *["bonus"] * (each[0] == "armors"), value=value)
        for each, value in values.items()
    )
    return bench.using(*row, *changes)


def _even_rows(bench: Bench, evened: Sequence[Evened]) -> Iterator[tuple[Row, dict[str, Any]]]:
    for each in evened:
        for name, value in bench.rows(each.table).items():
            tier = each.values.index(value)
            cells = {"target": each.targets[tier], "proposed": each.proposed[tier], "bracketed": True}
            names = ("mean_win_rate_before", "mean_win_rate", "mean_win_rate_low", "mean_win_rate_high")
            rates = (part[tier] for part in (each.before.value, *each.after))
            yield (each.table, name), cells | {"rival": None} | dict(zip(names, rates, strict=True))


def _aimed_rows(
    bench: Bench, targets: Mapping[Row, float], values: dict[Row, int], runner: Runner
) -> Iterator[tuple[Row, dict[str, Any]]]:
    """A foe may wear a row that changes, so the search starts again until the values hold still."""
    # Of two values that do equally well, the nearer to today's comes first.
    tried = {row: sorted(_CANDIDATES, key=lambda value: abs(value - values[row])) for row in targets}
    played: list[object] = []
    found: dict[Row, Found] = {}
    for _pass in range(_MOST_PASSES):
        curves = [
            Curve([_wearing(bench, row, values | {row: value}) for value in tried[row]], target)
            for row, target in targets.items()
        ]
        if (setups := [each.setup for curve in curves for each in curve.candidates]) == played:
            break
        played, found = [*setups], dict(zip(targets, search(curves, "win_rate", runner), strict=True))
        values = values | {row: tried[row][each.closest[0]] for row, each in found.items()}
    for row, each in found.items():
        rival = next((tried[row][place] for place in each.closest[1:]), None)
        yield (
            row,
            {"target": each.goal, "proposed": values[row], "bracketed": each.is_reached, "rival": rival},
        )


def propose(
    bench: Bench, targets: Mapping[Row, float], evened: Sequence[Evened], runner: Runner
) -> pd.DataFrame:
    """The figures given are those under the whole proposal."""
    rows = dict(_even_rows(bench, evened))
    today = {row: bench.rows(row[0])[row[1]] for row in (*rows, *targets)}
    values = {row: today[row] if row in targets else rows[row]["proposed"] for row in today}
    rows |= _aimed_rows(bench, targets, values, runner)
    values = {row: cells["proposed"] for row, cells in rows.items()}
    figures = (
        simulate([_wearing(bench, row, values) for row in rows], runner).figures() if rows else frame_of([])
    )
    headed = [{"table": row[0], "row": row[1], "value": today[row], **cells} for row, cells in rows.items()]
    return pd.concat([frame_of(headed, ("table", "row", "value", "target", "proposed")), figures], axis=1)


def as_yaml(proposal: pd.DataFrame, heading: str) -> str:
    """A `v1` block to include in a scenario, with the promised win rates in a comment above it."""
    tables: dict[str, dict[Any, Any]] = {}
    comments = [heading]
    for each in rows_of(proposal):
        table, row, value = each["table"], each["row"], each["proposed"]
        written = {"bonus": value} if table == "armors" else value
        tables.setdefault(table, {})[int(row) if row.isdigit() else row] = written
        comments.append(
            _(
                "{row} at {value} wins {rate}",
                row=f"{table}.{row}",
                value=value,
                rate=percent(each["win_rate"]),
            )
        )
    body = yaml.safe_dump({"v1": tables}, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return "".join(f"# {' '.join(printable(comment).split())}\n" for comment in comments) + body
