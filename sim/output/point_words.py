"""What one party's points and a chapter's say alike."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from sim.arena.arena import Arena
from sim.arena.mixes import written
from sim.arena.pricing import Pricing
from sim.language import _, number
from sim.measuring.results import frame_of
from sim.output import mix_words
from sim.output.answer import Cell, Columns, Figured, Table, rows_of
from sim.scenario import INTERVALS

DEADLY_ALONE, NO_FIGURE = "†", "–"


def rising(pricings: Sequence[Pricing]) -> list[str]:
    """The foes, the mildest first."""
    places: dict[str, list[float]] = {}
    for points in (each.scale.points for each in pricings):
        for name, own in points.items():
            places.setdefault(name, []).append(own / max(points.values()))
    return sorted(places, key=lambda name: (sum(places[name]) / len(places[name]), name))


def points_cell(pricing: Pricing, name: str, deadly: str = DEADLY_ALONE) -> Cell:
    if (points := pricing.scale.points.get(name)) is None:
        return NO_FIGURE
    return Figured(deadly if name in pricing.deadly else number(points), points)


def points_table(pricings: Sequence[Pricing], foes: Sequence[str], deadly: str = DEADLY_ALONE) -> Table:
    columns: Columns = [(_("Foe"), [pricings[0].arena.label(name) for name in foes])]
    for each in pricings:
        title = each.arena.system.upper() if len(pricings) > 1 else _("Points")
        columns.append((title, [points_cell(each, name, deadly) for name in foes]))
    return Table(columns)


def points_frame(pricings: Sequence[Pricing]) -> pd.DataFrame:
    rows = [
        {
            "system": each.arena.system,
            "creature": name,
            "points": points,
            "off_scale": "above" if name in each.deadly else None,
        }
        for each in pricings
        for name, points in each.scale.points.items()
    ]
    return frame_of(rows, ["system", "creature", "points", "off_scale"])


def encounters_frame(checks: Sequence[tuple[Arena, pd.DataFrame]], first: Sequence[str]) -> pd.DataFrame:
    """`party` and `foes` can be pasted into a scenario."""
    columns = dict.fromkeys([*first, *INTERVALS["life_lost"], "win_rate", "trials", "points"])
    rows: list[dict[Any, Any]] = [
        row | {"system": arena.system, "foes": written(row["mix"]), "party": written(row["party"])}
        for arena, frame in checks
        for row in rows_of(frame)
    ]
    return frame_of([{name: row[name] for name in columns} for row in rows], columns)


def what_is_missing(arenas: Sequence[Arena], no_table: Mapping[str, str]) -> Iterator[str]:
    for system, reason in no_table.items():
        yield _("There is no table for {system}: {reason}.", system=system.upper(), reason=reason)
    for arena in arenas:
        yield from mix_words.left_out(arena, arena.unusable, arena.system)


def facts(pricings: Sequence[Pricing], arenas: Sequence[Arena]) -> dict[str, object]:
    return {
        "points": {each.arena.system: each.scale.points for each in pricings},
        "deadly_alone": {each.arena.system: list(each.deadly) for each in pricings},
        "accuracy": {each.arena.system: each.accuracy._asdict() for each in pricings},
        "unusable": {each.system: dict(each.unusable) for each in arenas},
    }
