"""Threat points as rows, tables and sentences."""

from collections.abc import Sequence

import pandas as pd

from sim.arena.pricing import Priced
from sim.language import _, number
from sim.measuring.results import frame_of
from sim.output import booklet_files, mix_words, point_words, words
from sim.output.answer import Answer, Chart, Table
from sim.output.mix_words import in_system
from sim.output.naming import side_name
from sim.questions.budget import findings, screen
from sim.questions.budget.compute import Budget
from sim.running.runner import Runner
from sim.scenario import GRADES

_ENCOUNTER_COLUMNS = ["system", "foes", "points", "promised", "grade", "life_lost"]


def present(
    priced: Priced, budgets: Sequence[Budget], show: str, grade: str | None, runner: Runner
) -> Answer:
    pricings, arena = priced.pricings, priced.arenas[0]
    checks = [(each.arena, each.check.sort_values("points", kind="stable")) for each in pricings]
    suggested = [(each.pricing.arena, each.suggested) for each in budgets if each.suggested is not None]

    def tables() -> list[Table]:
        if not pricings:
            return []
        if show == "check":
            return [
                mix_words.encounters_table(checks, _("Fresh encounters, which played no part in the fit"))
            ]
        if show == "suggestions":
            return [mix_words.encounters_table(suggested, _("Suggestions, each confirmed by simulation"))]
        if show == "limits":
            return [screen.limits_table(pricings)]
        return [point_words.points_table(pricings, point_words.rising(pricings), _("deadly alone"))]

    def chart() -> Chart:
        from sim.questions.budget.chart import promises

        return promises(pricings)

    none_found = [
        in_system(own, _("No mix of these foes was confirmed as {grade}.", grade=words.grade(grade).text))
        for own, rows in suggested
        if grade and rows.empty
    ]
    missing = list(point_words.what_is_missing(priced.arenas, priced.no_table))
    frames = {
        "points": lambda: point_words.points_frame(pricings),
        "limits": lambda: _limits_frame(budgets),
        "check": lambda: point_words.encounters_frame(checks, _ENCOUNTER_COLUMNS),
        "suggestions": lambda: point_words.encounters_frame(suggested, _ENCOUNTER_COLUMNS),
    }
    limits = {each.arena.system: each.scale.limits() for each in pricings}
    count = number(sum(len(each.fitted) for each in pricings))
    return Answer(
        frames[show](),
        _("Threat points against {party}", party=side_name(arena.party, arena.label)),
        tables,
        [*map(findings.headline, budgets), *none_found] or missing,
        [
            mix_words.party_note(arena),
            _(
                "The points were fitted on {count} mixes of up to {most} foes.",
                count=count,
                most=arena.most_foes,
            ),
            mix_words.fresh_note(),
        ],
        chart,
        cautions=[
            *(missing if budgets else []),
            *(in_system(each.arena, caution) for each in pricings for caution in findings.cautions(each)),
        ],
        basis=mix_words.basis([each.arena for each in pricings], runner),
        more=[
            in_system(each.pricing.arena, sentence) for each in budgets for sentence in findings.more(each)
        ],
        more_tables=lambda: [mix_words.left_out_table(priced.arenas)],
        facts=point_words.facts(pricings, priced.arenas) | {"limits": limits},
        pages=booklet_files.formats(lambda: screen.lay_out(arena, budgets, missing), ".html", ".pdf"),
    )


def _limits_frame(budgets: Sequence[Budget]) -> pd.DataFrame:
    rows = [
        {
            "system": each.pricing.arena.system,
            "grade": grade,
            "most_points": each.pricing.scale.limits().get(grade),
            "most_points_ganged_up": (each.ganged_up or {}).get(grade),
        }
        for each in budgets
        for grade in GRADES[:-1]
    ]
    return frame_of(rows, ["system", "grade", "most_points"])
