"""The figures of one encounter, more precise at each look. The last are those of `sim run`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.asking.options import TRIALS
from sim.measuring.doubling import doubling
from sim.measuring.intervals import Estimate
from sim.measuring.lethality import ANYONE, lethality_frame
from sim.measuring.results import HEADLINE_METRICS, Results
from sim.output.cautions import why_idle
from sim.output.words import Row, rows_of
from sim.running.runner import Runner
from sim.scenario import Encounter

# The first look plays about this many fighters, so that it comes as soon for a horde as for a skirmish.
_FIRST_FIGHTERS = 5_000
_FEWEST_FIRST, _MOST_FIRST = 20, 500


class Figures(NamedTuple):
    """Of one system."""

    encounter: Encounter
    row: Row
    members: list[Row]
    fights: list[Row]  # of a series
    pinned: Row | None
    changes: dict[str, tuple[float, float, float]]  # since the pin, with the interval of paired fights
    why_unchanged: str


class Look(NamedTuple):
    trials: int
    systems: dict[str, Figures]


def looks(encounters: Sequence[Encounter], pinned: Sequence[Encounter] = ()) -> Iterator[Look]:
    families = [[each, *(pin for pin in pinned if pin.system == each.system)] for each in encounters]
    results = Results(families, Runner(TRIALS, jobs=1), lethality=True)
    fighters = sum(member.copies for member in encounters[0].members)
    fewest = min(max(_FIRST_FIGHTERS // fighters, _FEWEST_FIRST), _MOST_FIRST)
    # Four times the fights halve an interval.
    for trials in (*doubling(fewest, TRIALS // 2)[:-1:2], TRIALS):
        rows = rows_of(results.play(trials).figures())
        gaps = {metric: results.difference(metric) for metric in HEADLINE_METRICS} if pinned else {}
        systems = {}
        for family, first in zip(families, results.first_rows.tolist(), strict=True):
            is_paired = len(family) > 1
            systems[family[0].system] = Figures(
                family[0],
                rows[first],
                [row for row in _view(results, first, "members") if row["member"] != ANYONE],
                _view(results, first, "fights") if family[0].is_series else [],
                rows[first + 1] if is_paired else None,
                {metric: _reversed(gap, first + 1) for metric, gap in gaps.items() if is_paired},
                why_idle((pin, family[0]) for pin in family[1:]),
            )
        yield Look(trials, systems)


def _view(results: Results, row: int, view: str) -> list[Row]:
    return list(rows_of(lethality_frame(results, [row], view)))


def _reversed(gap: Estimate, row: int) -> tuple[float, float, float]:
    """Results measure from the first of a family, which here is the newer encounter."""
    return -float(gap.value[row]), -float(gap.high[row]), -float(gap.low[row])
