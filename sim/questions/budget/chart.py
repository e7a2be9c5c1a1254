"""What fresh encounters cost, against the sum of their points."""

from collections.abc import Sequence

from sim.arena.pricing import Pricing
from sim.language import _, percent
from sim.output import style
from sim.output.answer import Chart
from sim.output.grade_chart import grade_panel
from sim.scenario import GRADES


def promises(pricings: Sequence[Pricing]) -> Chart:
    title = _("Life lost in fresh encounters, by the sum of their threat points")
    figure, panels = style.canvas(title, 4.6, columns=len(pricings), sharey=True)
    for pricing, axes in zip(pricings, panels[0], strict=True):
        rows, limits = pricing.check, pricing.scale.limits()
        edges = [
            0,
            *(most + 0.5 for most in limits.values()),
            1.03 * max([1.25 * max(limits.values()), *rows["points"]]),
        ]
        is_right = rows["promised"] == rows["grade"]
        grade_panel(
            axes,
            edges,
            pricing.arena.cuts,
            (rows["points"], rows["life_lost"]),
            is_right,
            GRADES.index(next(iter(limits))),
        )
        system = pricing.arena.system.upper()
        exact = _("{name}: {exact} exact", name=system, exact=percent(pricing.accuracy.exact, 0))
        axes.set_title(exact if pricing.accuracy.is_known else system)
        axes.set(xlabel=_("Sum of the points"), xticklabels=list(map(str, limits.values())))
    panels[0, 0].set_ylabel(_("Life lost"))
    style.legend(figure, panels[0, 0])
    return Chart(figure, title)
