"""Threat points as rows, tables and sentences."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from sim.arena.arena import Arena
from sim.arena.grading import TELLING
from sim.arena.mixes import written
from sim.fields.spellings import term
from sim.language import _, number, percent
from sim.measuring.results import frame_of
from sim.output import mix_words, words
from sim.output.answer import Answer, Cell, Chart, Columns, Figured, Table, rows_of
from sim.questions.budget import findings, screen
from sim.questions.budget.scale import Budget
from sim.running.runner import Runner
from sim.scenario import GRADES, INTERVALS

_ENCOUNTER_COLUMNS = ["system", "foes", "points", "promised", "grade", "life_lost"]
_ENCOUNTER_COLUMNS += [*INTERVALS["life_lost"], "win_rate", "trials"]


@dataclass(frozen=True)
class Pricing:
    """The budget of each system that has one."""

    game: Arena
    budgets: Sequence[Budget]
    arenas: Sequence[Arena]  # theirs, and any in which every foe stalls
    left_out: Mapping[str, str]  # the other systems, with the reason
    ddms: Mapping[str, float]
    runner: Runner

    @property
    def foes(self) -> list[str]:
        """The mildest first."""
        shares: dict[str, list[float]] = {}
        for budget in self.budgets:
            for name, points in budget.scale.points.items():
                shares.setdefault(name, []).append(points / budget.scale.limits["hard"])
        return sorted(shares, key=lambda name: sum(shares[name]) / len(shares[name]))


def present(
    pricing: Pricing, show: str, grade: str | None = None, suggested: Sequence[pd.DataFrame] = ()
) -> Answer:
    """`suggested` has each budget's encounters of that grade."""
    game, budgets = pricing.game, pricing.budgets
    listed = [each.check for each in budgets] if show == "check" else suggested

    def tables() -> list[Table]:
        if show == "limits":
            return [_limits(budgets)]
        if show == "check":
            return [_encounters(pricing, listed, _("Fresh encounters, which played no part in the fit"))]
        caption = _("Suggestions, each confirmed by simulation: {grade}", grade=term(grade or ""))
        suggestions = [_encounters(pricing, listed, caption, confirmed=True)] if grade else []
        return [
            *suggestions,
            _limits(budgets),
            _points(pricing),
            mix_words.left_out_table(pricing.arenas),
        ]

    def chart() -> Chart:
        from sim.questions.budget.chart import promises

        return promises(budgets)

    def page() -> screen.Screen:
        return screen.lay_out(game, budgets, pricing.foes, suggested)

    none_found = [
        _(
            "{system}: no mix of these foes was confirmed as {grade}.",
            system=each.arena.system.upper(),
            grade=term(grade or ""),
        )
        for each, rows in zip(budgets, suggested, strict=False)
        if rows.empty
    ]
    return Answer(
        _frame(budgets, show, listed),
        _("Threat points against {party}", party=mix_words.party_name(budgets[0].arena)),
        tables,
        [*none_found, *_findings(pricing)],
        _method(pricing),
        chart,
        tables_first=show != "check",
        facts={
            "points": {each.arena.system: each.scale.points for each in budgets},
            "limits": {each.arena.system: each.scale.limits for each in budgets},
            "accuracy": {each.arena.system: each.accuracy._asdict() for each in budgets},
            "unusable": {each.system: dict(each.unusable) for each in pricing.arenas},
        },
        pages={".html": lambda: screen.as_html(page()), ".pdf": lambda: _as_pdf(page())},
    )


def _as_pdf(page: screen.Screen) -> bytes:
    from sim.questions.budget.screen_pdf import as_pdf

    return as_pdf(page)


def _frame(budgets: Sequence[Budget], show: str, listed: Sequence[pd.DataFrame]) -> pd.DataFrame:
    if show == "points":
        return frame_of(
            [
                {
                    "system": each.arena.system,
                    "creature": name,
                    "points": points,
                    "off_scale": "above" if name in each.deadly_alone else None,
                }
                for each in budgets
                for name, points in each.scale.points.items()
            ]
        )
    if show == "limits":
        return frame_of(
            [
                {
                    "system": each.arena.system,
                    "grade": grade,
                    "most_points": most,
                    "most_points_ganged_up": (each.ganged_up or {}).get(grade),
                }
                for each in budgets
                for grade, most in each.scale.limits.items()
            ]
        )
    rows = [{**row, "foes": written(row["mix"])} for row in _rows(budgets, listed)]
    return frame_of([{name: row[name] for name in _ENCOUNTER_COLUMNS} for row in rows], _ENCOUNTER_COLUMNS)


def _rows(budgets: Sequence[Budget], listed: Sequence[pd.DataFrame]) -> list[words.Row]:
    return [
        row
        for budget, rows in zip(budgets, listed, strict=True)
        for row in rows_of(rows.sort_values("points", kind="stable").assign(system=budget.arena.system))
    ]


def _limits(budgets: Sequence[Budget]) -> Table:
    columns: Columns = [(_("Grade"), [words.grade(grade) for grade in GRADES])]
    for each in budgets:
        bands = [Figured(screen.band_name(each.scale, grade), each.scale.band(grade)[0]) for grade in GRADES]
        columns.append((each.arena.system.upper(), bands))
    return Table(columns, _("Add up the points of the foes, and read off the grade."))


def _points(pricing: Pricing) -> Table:
    def cell(budget: Budget, name: str) -> Cell:
        if (points := budget.scale.points.get(name)) is None:
            return "–"
        return Figured(_("deadly alone") if name in budget.deadly_alone else number(points), points)

    foes = pricing.foes
    columns: Columns = [(_("Creature"), [pricing.game.label(name) for name in foes])]
    columns += [(each.arena.system.upper(), [cell(each, name) for name in foes]) for each in pricing.budgets]
    return Table(columns, _("Points of each foe"))


def _encounters(
    pricing: Pricing, listed: Sequence[pd.DataFrame], caption: str, *, confirmed: bool = False
) -> Table:
    rows = _rows(pricing.budgets, listed)
    grades: Columns = [
        (_("Promised"), [words.grade(row["promised"]) for row in rows]),
        (_("Grade"), [words.grade(row["grade"]) for row in rows]),
    ]
    columns: Columns = [
        (_("System"), [row["system"].upper() for row in rows]),
        (_("Foes"), [mix_words.mix_name(pricing.game, row["mix"]) for row in rows]),
        (_("Points"), [words.count(row["points"]) for row in rows]),
        *([] if confirmed else grades),
        (_("Life lost"), [words.measured(row, "life_lost") for row in rows]),
    ]
    return Table(columns, caption)


def _findings(pricing: Pricing) -> Iterator[str]:
    for budget in pricing.budgets:
        yield from findings.accuracy(budget)
    for budget in pricing.budgets:
        yield from findings.cautions(pricing.game, budget, pricing.ddms)
    for arena in pricing.arenas:
        yield from mix_words.left_out(pricing.game, arena.unusable, arena.system)
    for system, reason in pricing.left_out.items():
        yield _("There is no table for {system}: {reason}.", system=system.upper(), reason=reason)


def _method(pricing: Pricing) -> list[str]:
    arenas, runner = [each.arena for each in pricing.budgets], pricing.runner
    return [
        mix_words.party_note(arenas[0]),
        _(
            "The points were fitted on {count} mixes of one to three kinds, of up to {most} foes. Fresh "
            "encounters are other mixes, played with other dice, "
            "that cost {low} to {high} of the party's life.",
            count=number(sum(len(each.fitted) for each in pricing.budgets)),
            most=arenas[0].most_foes,
            low=percent(TELLING[0], 0),
            high=percent(TELLING[1], 0),
        ),
        *mix_words.settings_notes(arenas),
        mix_words.trials_note(runner),
    ]
