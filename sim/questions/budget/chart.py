"""What fresh encounters cost, against the sum of their points."""

from collections.abc import Sequence

from sim.language import _, percent
from sim.output import style
from sim.output.answer import Chart
from sim.output.grade_chart import grade_panel
from sim.questions.budget.scale import Budget


def promises(budgets: Sequence[Budget]) -> Chart:
    title = _("Life lost in fresh encounters, by the sum of their threat points")
    figure, panels = style.canvas(title, 4.6, columns=len(budgets), sharey=True)
    for budget, axes in zip(budgets, panels[0], strict=True):
        rows, limits = budget.check, budget.scale.limits.values()
        edges = [0, *(most + 0.5 for most in limits), 1.03 * max([1.25 * max(limits), *rows["points"]])]
        is_right = rows["promised"] == rows["grade"]
        grade_panel(axes, edges, budget.arena.cuts, (rows["points"], rows["life_lost"]), is_right)
        system = budget.arena.system.upper()
        exact = _("{name}: {exact} exact", name=system, exact=percent(budget.accuracy.exact, 0))
        axes.set_title(exact if budget.accuracy.is_known else system)
        axes.set(xlabel=_("Sum of the points"), xticklabels=list(map(str, limits)))
    panels[0, 0].set_ylabel(_("Life lost"))
    style.legend(figure, panels[0, 0])
    return Chart(figure, title)
