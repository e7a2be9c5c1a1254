"""The exact odds."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import pandas as pd

from sim.language import _, listing, number, percent, percentage
from sim.output import words
from sim.output.answer import Answer, Cell, Chart, Columns, Figured, Table
from sim.output.path_words import value_in_words
from sim.output.words import Row, cross_table, rows_of, setting_value
from sim.scenario import plain

_PASS_SETTINGS = ("extra_attacks_at", "attack_penalties", "crowd_penalty", "same_source_penalty")
_MOST_SENTENCES = 6


def _case(row: Row) -> str:
    if "combat" not in row:
        return number(row["gap"], signed=True)
    case = _("{combat} against {against}", combat=number(row["combat"]), against=number(row["against"]))
    if row["opponents"] == 1:
        return case
    return f"{case} × {row['opponents']}, " + (_("trading") if row["trade_attacks"] else _("not trading"))


def _chance(value: float, decimals: int = 2) -> Cell:
    return Figured(percentage(value, decimals), 100 * value)


def present_pass(frame: pd.DataFrame, settings: Any) -> Answer:
    """`settings` are those of multiple attacks, or None for one die each."""
    cases = frame.assign(case=[_case(row) for row in rows_of(frame)])
    firsts = rows_of(cases.drop_duplicates("case"))
    heading = _("Gap") if settings is None else _("Combat")

    def tables(decimals: int = 1) -> list[Table]:
        hits = cross_table(cases, "case", "ca", lambda row: _chance(row["hit"], decimals))
        columns: Columns = [
            (heading, [row["case"] for row in firsts]),
            (_("Win"), [_chance(row["win"], decimals) for row in firsts]),
            (_("Tie"), [_chance(row["tie"], decimals) for row in firsts]),
            *((number(ca), cells) for ca, cells in hits),
        ]
        return [Table(columns, _("Chances in %: to win the pass, to tie, and to hit each CA."))]

    def chart() -> Chart:
        from sim.questions.odds.chart import odds_map

        cells = cases.pivot(index="case", columns="ca", values="hit").loc[[row["case"] for row in firsts]]
        return odds_map(cells, _("Exact chance to hit in one pass, in %"), _("The opponent's CA"), heading)

    method = [_("Exact odds, for one d20 against one d20.")]
    if settings is not None:
        used = ", ".join(
            value_in_words(f"v1.{name}", plain(getattr(settings, name))) for name in _PASS_SETTINGS
        )
        method = [_("Exact odds of one pairing, with multiple attacks: {settings}.", settings=used)]
    findings = [*_ca_findings(cases), *(_trading_findings(firsts) if settings is not None else ())]
    return Answer(
        frame, _("Odds of a pass"), tables, findings, chart=chart, basis=method, more_tables=lambda: tables(2)
    )


def _ca_findings(cases: pd.DataFrame) -> Iterator[str]:
    rows = rows_of(cases[cases["case"] == cases["case"].iloc[cases["gap"].abs().argmin()]])
    first, last = rows[0], rows[-1]
    if len(rows) > 1:
        yield _(
            "On the row {case}, the chance to hit goes from {first} at CA {low} to {last} at CA {high}.",
            case=words.quoted(first["case"]),
            first=percent(first["hit"], 2),
            low=number(first["ca"]),
            last=percent(last["hit"], 2),
            high=number(last["ca"]),
        )
    if hopeless := rows_of(cases[cases["hit"] == 0].drop_duplicates("case")):
        where = listing(
            _("from CA {ca} on the row {case}", ca=number(row["ca"]), case=words.quoted(row["case"]))
            for row in hopeless
        )
        yield _("No hit is possible {where}.", where=where)


def _trading_findings(firsts: list[dict[Any, Any]]) -> list[str]:
    return [
        _(
            "Combat {combat} against {count} of Combat {against} wins a pairing {traded} of the time by "
            "trading attacks, and {kept} by keeping them.",
            combat=number(kept["combat"]),
            count=kept["opponents"],
            against=number(kept["against"]),
            traded=percent(traded["win"], 2),
            kept=percent(kept["win"], 2),
        )
        for kept, traded in pairwise(firsts)
        if traded["trade_attacks"] and traded["win"] != kept["win"]
    ][:_MOST_SENTENCES]


def present_pool(frame: pd.DataFrame, success_on: int, explode: bool) -> Answer:
    def table(name: str, caption: str) -> Table:
        columns = cross_table(frame, "dice", "difficulty", lambda row: _chance(row[name]))
        pools = [words.count(dice) for dice in frame["dice"].unique()]
        return Table(
            [(_("Dice"), pools), *((setting_value(needed), cells) for needed, cells in columns)], caption
        )

    def chart() -> Chart:
        from sim.questions.odds.chart import odds_map

        cells = frame.pivot(index="dice", columns="difficulty", values="meet")
        return odds_map(cells, _("Exact chance to meet a difficulty, in %"), _("Difficulty"), _("Dice"))

    method = [_("Exact odds. A d6 is a success on {face} or more.", face=success_on)]
    method += [_("Each 6 adds one more die, which may explode too.")] if explode else []
    return Answer(
        frame,
        _("Odds of a pool"),
        lambda: [table("meet", _("Chance in % to meet each difficulty."))],
        list(_pool_findings(frame)),
        chart=chart,
        basis=method,
        more_tables=lambda: [table("exactly", _('Chance in % to meet it exactly: a "yes, but".'))],
    )


def _pool_findings(frame: pd.DataFrame) -> Iterator[str]:
    if even := rows_of(frame[frame["meet"] >= 0.5].groupby("difficulty").first().reset_index()):
        needs = listing(
            _("{dice} dice for difficulty {difficulty}", dice=row["dice"], difficulty=row["difficulty"])
            for row in even
        )
        yield _("The smallest of these pools with an even chance or better: {needs}.", needs=needs)
    following = frame.groupby("dice")[["meet", "difficulty"]].shift(-1)
    drops = (frame["meet"] - following["meet"])[following["difficulty"] == frame["difficulty"] + 1]
    if len(drops) and drops.max() > 0:
        row = rows_of(frame.loc[[drops.idxmax()]])[0]
        yield _(
            "The steepest cliff is for a pool of {dice}: from {before} at difficulty {difficulty} to "
            "{after} at one more.",
            dice=row["dice"],
            difficulty=row["difficulty"],
            before=percent(row["meet"]),
            after=percent(row["meet"] - drops.max()),
        )
