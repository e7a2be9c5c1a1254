"""What fresh mixes cost in V2, before and after, against what they cost in V1."""

from sim.language import _, percent
from sim.output import style
from sim.output.answer import Chart
from sim.output.grade_chart import grade_panel
from sim.questions.convert.compute import Conversion, kept_grades


def before_and_after(conversion: Conversion) -> Chart:
    title = _("Life lost in V2 against V1, in fresh mixes of the foes")
    figure, panels = style.canvas(title, 4.8, columns=2, sharey=True)
    rows, own, cuts = conversion.fresh, conversion.own, conversion.v1.cuts
    for axes, stage, name in zip(
        panels[0], ("before", "after"), (_("V2 before"), _("V2 after")), strict=True
    ):
        lost = rows["life_lost_v1"], rows[f"life_lost_{stage}"]
        grade_panel(axes, [0, *cuts, 1], cuts, lost, rows["grade_v1"] == rows[f"grade_{stage}"])
        if len(own):
            look = {"color": "black", "markerfacecolor": "none", "markersize": 6, "clip_on": False}
            axes.plot(
                own["life_lost_v1"], own[f"life_lost_{stage}"], "D", label=_("your own encounters"), **look
            )
        kept = kept_grades(rows, stage)
        axes.set_title(
            _("{name}: {exact} exact", name=name, exact=percent(kept.exact, 0)) if kept.is_known else name
        )
        axes.set_xlabel(_("Life lost in {system}", system="V1"))
        style.in_percent(axes.xaxis)
    panels[0, 0].set_ylabel(_("Life lost in {system}", system="V2"))
    style.legend(figure, panels[0, 0])
    return Chart(figure, title)
