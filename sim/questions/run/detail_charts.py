"""Figures of a series fight by fight, and of a party member by member."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.fields.spellings import term
from sim.grouping import grouped
from sim.lanes.arrays import Array
from sim.language import _, number
from sim.measuring.intervals import wilson, z_score
from sim.measuring.variants import evenly
from sim.output import style
from sim.output.answer import Chart
from sim.output.curves import series_of
from sim.output.steps import step_name
from sim.output.words import Row, bounded
from sim.questions.run.details import Detail, got_through
from sim.scenario import GRADES, RestStep

_MOST_PANELS, _MOST_MEMBERS, _MOST_NAMED_STEPS = 6, 16, 12
_MOST_BARS = 64
# They darken in order, so that they read in grey.
_GRADE_COLOURS = ("#dfe9f2", "#a9d2ec", "#f5c65c", "#d98200", "#8f3500")


def _by_label(details: Sequence[Detail], title: str) -> tuple[list[list[Detail]], str]:
    """The first few encounters, each with its systems, and a title that owns up to the rest."""
    groups = grouped(details, lambda each: each.label)
    return groups[:_MOST_PANELS], style.owning_up(title, _MOST_PANELS, len(groups))


def _figures(rows: Sequence[Row], column: str) -> Any:
    """(value, low, high) by row, with NaN where there is none."""
    return np.array([bounded(row, column) for row in rows], float).T


def wearing_down(details: Sequence[Detail]) -> Chart:
    groups, title = _by_label(details, _("How the party wears down, with 95% intervals"))
    figure, axes = style.canvas(title, 0.9 + 3 * len(groups), len(groups), 2)
    for (life, going), group in zip(axes, groups, strict=True):
        for detail in group:
            _draw_series(life, going, detail)
        life.set_title(style.label(group[0].label))
        for panel, name in (
            (life, _("Life left, in the runs that get there")),
            (going, _("Runs still going")),
        ):
            style.share_axis(panel, name)
            _mark_steps(panel, group[0])
    style.legend(figure, *axes[:, 0])
    return Chart(figure, title)


def _draw_series(life: Any, going: Any, detail: Detail) -> None:
    """Step k lasts from k − 1 to k. A line that rises with no rest has lost the runs that went worst."""
    rows, system = detail.rows, detail.encounter.system
    places = [place for fight in detail.encounter.fights for place in (fight.number - 1, fight.number)]
    lost = np.stack([_figures(rows, column) for column in ("life_lost_before", "life_lost")], axis=-1)
    left, high, low = 1 - lost.reshape(3, -1)
    style.curve(life, places, left, low, high, series_of(system), system.upper())
    reached = _figures(rows, "reach_rate")
    through = np.array(wilson(np.array([got_through(detail)]), rows[-1]["trials"], z_score()))
    past = np.stack([reached, np.hstack([reached[:, 1:], through])], axis=-1)
    share, low, high = past.reshape(3, -1)
    style.curve(going, places, share, low, high, series_of(system))


def _mark_steps(panel: Any, detail: Detail) -> None:
    steps = detail.encounter.steps
    for step in steps:
        if isinstance(step, RestStep):
            panel.axvspan(step.number - 1, step.number, color=style.GREEN, alpha=0.14, lw=0, label=_("rest"))
    if len(steps) <= _MOST_NAMED_STEPS:
        names = [style.label(step_name(step), 20) for step in steps]
        panel.set_xticks(np.arange(len(steps)) + 0.5, names, rotation=35, ha="right", rotation_mode="anchor")
        panel.tick_params(axis="x", length=0)
        panel.grid(visible=False, axis="x")
    else:
        panel.set_xlabel(_("Step"))
        style.in_numbers(panel.xaxis, whole=True)


def by_member(details: Sequence[Detail]) -> Chart:
    groups, title = _by_label(details, _("Who goes down, and the life that each keeps, with 95% intervals"))
    sizes = [min(len(group[0].rows) - 1, _MOST_MEMBERS) for group in groups]
    heights = [0.9 + 0.25 * size for size in sizes]
    figure, axes = style.canvas(title, 1 + sum(heights), len(groups), 2, sharey="row", height_ratios=heights)
    for panels, group, size in zip(axes, groups, sizes, strict=True):
        for panel, column, name in zip(
            panels, ("down_rate", "life_left"), (_("Goes down"), _("Life left")), strict=True
        ):
            for detail in group:
                system = detail.encounter.system
                places = np.arange(size) + 0.24 * (series_of(system) - 0.5) * (len(group) > 1)
                share, low, high = _figures(detail.rows[:size], column)
                style.dots(panel, places, share, low, high, series_of(system), system.upper())
            panel.set(xlabel=name, xlim=(-0.04, 1.04))
            style.in_percent(panel.xaxis)
        style.named_rows(panels[0], [row["member"] for row in group[0].rows[:size]])
        panels[0].set_title(style.owning_up(style.label(group[0].label), size, len(group[0].rows) - 1))
    style.legend(figure, *axes[:, 0])
    return Chart(figure, title)


def spread_bars(shares: Array, names: Sequence[str], life_lost: Array) -> Chart:
    """One bar an encounter, the costliest on top. `shares` is by (encounter, grade)."""
    title = _("How single fights spread over the grades")
    rows = evenly(np.argsort(-life_lost).tolist(), _MOST_BARS)
    if len(rows) < len(names):
        title += " " + _("({shown} of {count})", shown=len(rows), count=number(len(names)))
    figure, axes = style.canvas(title, 1.4 + 0.17 * len(rows))
    panel, starts = axes[0, 0], shares.cumsum(axis=1) - shares
    for place, (grade, colour) in enumerate(zip(GRADES, _GRADE_COLOURS, strict=True)):
        panel.barh(
            range(len(rows)), shares[rows, place], 0.8, starts[rows, place], color=colour, label=term(grade)
        )
    style.named_rows(panel, [names[row] for row in rows])
    panel.set(xlabel=_("Share of fights"), xlim=(0, 1))
    style.in_percent(panel.xaxis)
    style.legend(figure, panel)
    return Chart(figure, title)
