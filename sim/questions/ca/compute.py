"""Calibrating CA: what a point is worth, and how the rows of V1's tables measure up."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim.arena.arena import Arena
from sim.language import _
from sim.measuring.intervals import Estimate, clearly_apart
from sim.measuring.results import Results, frame_of
from sim.output.words import Row, bounded, rows_of
from sim.running.runner import Runner
from sim.scenario import Change, Encounter, plain
from sim.systems.v1.profiles import armour_class, dice_for
from sim.systems.v1.system import harmless_sides

CAS, GAPS = range(13), range(-5, 6)
WORTH_AT = range(0, 13, 2)
# The key that makes a fighter use a row of each table.
TABLES = {
    "armors": "armor",
    "shields": "shield",
    "hero_wars_ca": "natural_armor",
    "hero_wars_damage": "damage",
}
TUNABLE = ("armors", "shields", "hero_wars_ca")
# Within this of never or always, a win rate has too little room left to show a step.
SATURATED = 0.05
# One hit point does too little to measure well, so several are added and the gain is shared out.
_HIT_POINTS_TRIED = 4
_HIGHEST_CA_TRIED = 1000
# A step of a table is out of line when it is this many times larger, or smaller, than the median step.
_OUT_OF_LINE = 2


class Bench:
    """The party's first creature, whose CA is varied, in his encounter."""

    def __init__(self, stage: Arena) -> None:
        self.encounter, self.settings = stage.encounter(), stage.settings
        self.name, self.fighter = self.encounter.party[0].name, self.encounter.party[0].creature
        self.opponent = self.encounter.foes[0].creature
        self.stage = stage.told_apart(self.name)
        self.label = stage.label(self.name) if stage.origin else _("the reference fighter")
        # The reference fighter wears nothing, so that each row can be put on him.
        self.usual_ca = armour_class(self.fighter if stage.origin else self.opponent, self.settings)

    def build(self, *changes: Change, **stats: object) -> Encounter:
        return self.stage.encounter(
            *(self.stage.stat(self.name, key, value) for key, value in stats.items()), *changes
        )

    def using(self, table: str, row: str, *changes: Change) -> Encounter:
        return self.build(*changes, **{TABLES[table]: f"^{row}" if table.startswith("hero_wars") else row})

    def rows(self, table: str) -> dict[str, Any]:
        """Each row's value: the CA that it adds, or its dice."""
        return {
            row: plain(value.bonus if table == "armors" else value)
            for row, value in getattr(self.settings, table).items()
        }


class Calibration(NamedTuple):
    grid: pd.DataFrame  # by `ca` and `gap`
    worth: pd.DataFrame  # by `ca`
    unhurt: pd.DataFrame  # by `gap`
    tables: pd.DataFrame  # by `table` and `row`
    jumps: pd.DataFrame  # by `combat`

    @property
    def metric(self) -> str:
        """What shows the effect of CA: the life lost, where the fight is won whatever he wears."""
        return "life_lost" if self.tables["win_rate"].min() > 1 - SATURATED else "win_rate"


Case = tuple[dict[str, Any], list[Encounter]]  # a row's heading; its encounter, then those compared with it


def _grid(bench: Bench) -> Iterator[Case]:
    for gap in GAPS:
        for ca in CAS:
            combat = bench.opponent.combat + gap
            yield {"ca": ca, "gap": gap, "combat": combat}, [bench.build(ca=ca, combat=combat)]


def _worth(bench: Bench) -> Iterator[Case]:
    combat, hp = bench.fighter.combat, bench.fighter.hp
    # An ordinary point of Combat is one that brings no extra attack.
    step = 1 if dice_for(combat + 1, bench.settings) == dice_for(combat, bench.settings) else -1
    for ca in WORTH_AT:
        variants = [{"ca": ca + 1}, {"combat": combat + step}, {"hp": hp + _HIT_POINTS_TRIED}]
        yield {"ca": ca, "step": step}, [bench.build(**{"ca": ca, **stats}) for stats in ({}, *variants)]


def _tables(bench: Bench) -> Iterator[Case]:
    for table in TABLES:
        for row, value in bench.rows(table).items():
            yield {"table": table, "row": row, "value": value}, [bench.using(table, row)]


def _jumps(bench: Bench) -> Iterator[Case]:
    """From equal Combat and CA just under each threshold, the point that crosses it and the one before."""
    for threshold in sorted(set(bench.settings.extra_attacks_at)):
        foes = [bench.stage.stat(foe, "combat", threshold - 1) for foe in bench.stage.foes]
        ca = armour_class(bench.opponent, bench.settings)
        yield (
            {"combat": threshold},
            [bench.build(*foes, ca=ca, combat=threshold + offset) for offset in (-1, 0, -2)],
        )


def _ratio(gain: Estimate, unit: Estimate) -> Estimate:
    """Its bounds are the worst cases of the two intervals. It has no value if the unit may be worth
    nothing."""
    known = np.where(unit.low > 0, 1, np.nan)
    corners = [top / (bottom * known) for top in gain[1:] for bottom in unit[1:]]
    return Estimate(gain.value / (unit.value * known), np.min(corners, axis=0), np.max(corners, axis=0))


def _with(frame: pd.DataFrame, **estimates: Estimate) -> pd.DataFrame:
    suffixes = ("", "_low", "_high")
    return frame.assign(
        **{
            name + suffix: values
            for name, each in estimates.items()
            for suffix, values in zip(suffixes, each, strict=True)
        }
    )


def unhurt_from(bench: Bench, gap: int) -> int | None:
    """The lowest CA at which no roll of the foes can hurt him, if he stands alone."""

    def is_safe(ca: int) -> bool:
        stats = (
            bench.stage.stat(bench.name, key, value)
            for key, value in (("ca", ca), ("combat", bench.opponent.combat + gap))
        )
        return "foes" in harmless_sides(bench.stage.encounter(*stats, party={bench.name: 1}).setup)

    ca = bisect_left(range(_HIGHEST_CA_TRIED), True, key=is_safe)
    return ca if ca < _HIGHEST_CA_TRIED else None


def calibrate(bench: Bench, runner: Runner) -> Calibration:
    sections = [list(cases(bench)) for cases in (_grid, _worth, _tables, _jumps)]
    results = Results([family for cases in sections for _heading, family in cases], runner).play(
        runner.trials
    )
    figures, gains = results.figures(), results.difference("win_rate")
    first_rows = np.split(results.first_rows, np.cumsum([len(cases) for cases in sections])[:-1])
    grid, worth, tables, jumps = (
        pd.concat(
            [frame_of([heading for heading, _family in cases]), figures.iloc[rows].reset_index(drop=True)],
            axis=1,
        )
        for cases, rows in zip(sections, first_rows, strict=True)
    )

    def gain(section: int, variant: int) -> Estimate:
        return gains.at(first_rows[section] + variant)

    worth = _with(
        worth.drop(columns="step"),
        gain=gain(1, 1),
        life_change=results.difference("life_lost").at(first_rows[1] + 1),
        combat_points=_ratio(gain(1, 1), gain(1, 2).times(worth["step"].to_numpy())),
        hit_points=_ratio(gain(1, 1), gain(1, 3).times(1 / _HIT_POINTS_TRIED)),
    )
    jumps = _with(jumps, gain=gain(3, 1), usual_gain=gain(3, 2).times(-1))
    unhurt = frame_of([{"gap": gap, "ca": unhurt_from(bench, gap)} for gap in GAPS])
    return Calibration(grid, worth, unhurt, tables, jumps)


def out_of_line(tables: pd.DataFrame, name: str) -> list[tuple[Row, Row]] | None:
    """The steps of that table that fall, or are far from its usual one. None if the fight cannot tell."""
    table = tables[tables["table"] == name]
    if not SATURATED < table["win_rate"].median() < 1 - SATURATED:
        return None
    rows = rows_of(table if name == "hero_wars_damage" else table.sort_values("value", kind="stable"))
    pairs = [(a, b) for a, b in pairwise(rows) if a["value"] != b["value"]]
    if not pairs:
        return []
    before, after = (
        Estimate(*np.array([bounded(row, "win_rate") for row in side]).T) for side in zip(*pairs, strict=True)
    )
    step, noise = after.value - before.value, (after.high - after.low + before.high - before.low) / 4
    usual = np.median(np.abs(step))
    odd = (step - noise > usual * _OUT_OF_LINE) | (step + noise < usual / _OUT_OF_LINE)
    return [pairs[place] for place in np.flatnonzero(odd | (clearly_apart(after, before, len(pairs)) < 0))]
