"""Win rates by CA, and by row of V1's tables."""

from collections.abc import Sequence

from sim.language import _, number
from sim.output import style
from sim.output.answer import Chart
from sim.questions.ca.compute import Calibration
from sim.questions.shared.words import capitalised, metric_name


def ca_curves(calibration: Calibration, row_names: Sequence[str]) -> Chart:
    title = _("What CA does to a fight, with 95% intervals")
    figure, axes = style.canvas(title, 9, 2, 2, height_ratios=(1, 1.9))
    for series, gap in enumerate((-4, -2, 0, 2, 4)):
        rows, name = (
            calibration.grid[calibration.grid["gap"] == gap],
            _("gap {gap}", gap=number(gap, signed=True)),
        )
        style.curve(axes[0, 0], rows["ca"], rows["win_rate"], rows["win_low"], rows["win_high"], series, name)
        style.curve(
            axes[0, 1], rows["ca"], rows["rounds_mean"], rows["rounds_low"], rows["rounds_high"], series, name
        )
    for panel in axes[0]:
        panel.set_xlabel("CA")
        style.in_numbers(panel.xaxis, whole=True)
    style.share_axis(axes[0, 0], capitalised(metric_name("win_rate")))
    axes[0, 1].set(ylabel=capitalised(metric_name("rounds_mean")), ylim=(0, None))
    style.in_numbers(axes[0, 1].yaxis)
    style.legend(axes[0, 1], axes[0, 0], ncols=2, loc="lower center")
    tables = calibration.tables.assign(name=row_names)
    is_armour = tables["table"] == "armors"
    for panel, rows, heading in (
        (axes[1, 0], tables[is_armour], _("Armours")),
        (axes[1, 1], tables[~is_armour], _("Shields and Hero Wars levels")),
    ):
        style.dots(panel, range(len(rows)), rows["win_rate"], rows["win_low"], rows["win_high"])
        style.named_rows(panel, list(rows["name"]), 26)
        panel.set(title=heading, xlabel=capitalised(metric_name("win_rate")), xlim=(-0.03, 1.03))
        style.in_percent(panel.xaxis)
    return Chart(
        figure,
        _("{title}. Curves of win rate and length by CA, above the win rate of each table row.", title=title),
    )
