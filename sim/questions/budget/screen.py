"""The game master's screen: one party's limits and points, on one page."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from sim.arena.arena import Arena
from sim.arena.mixes import heads
from sim.arena.pricing import Pricing
from sim.arena.scale import grade_of
from sim.language import _, number
from sim.language.text import fold
from sim.output import mix_words, point_words, words
from sim.output.answer import Cell, Columns, Figured, Table
from sim.output.booklet import COLUMNS, Block, Booklet, Listing, Note, Page, grade_title
from sim.output.naming import side_name
from sim.questions.budget import findings
from sim.questions.budget.compute import Budget
from sim.scenario import GRADES

_FULLEST = max(columns * rows for columns, (rows, _size) in COLUMNS.items())


def band(limits: Mapping[str, int], grade: str) -> Cell:
    """The totals that have that grade."""
    fewest = limits.get(GRADES[GRADES.index(grade) - 1], -1) + 1
    if (most := limits.get(grade)) is not None:
        return Figured(f"{fewest}–{most}" if fewest < most else str(most), most)
    return Figured(f"{fewest}+", fewest) if grade == grade_of(np.inf, limits) else point_words.NO_FIGURE


def limits_table(pricings: Sequence[Pricing]) -> Table:
    columns: Columns = [(_("System"), [each.arena.system.upper() for each in pricings])]
    columns += [
        (grade_title(grade), [band(each.scale.limits(), grade) for each in pricings]) for grade in GRADES
    ]
    return Table(columns)


def lay_out(arena: Arena, budgets: Sequence[Budget], missing: Sequence[str]) -> Booklet:
    """If the foes overflow one page, those deadly alone go, and the rest run on to more pages."""
    title, pricings = _("Threat points"), [each.pricing for each in budgets]
    if not pricings:
        return Booklet(title, [Page(title, missing)], [])
    foes = listed = point_words.rising(pricings)
    notes = [_("{sign} Deadly alone.", sign=point_words.DEADLY_ALONE)] * any(each.deadly for each in pricings)
    if len(foes) > _FULLEST:
        measured = {name for each in pricings for name in each.scale.points.keys() - each.deadly}
        if unlisted := len(foes) - len(listed := [name for name in foes if name in measured]):
            notes.append(_("{count} more foes are deadly alone, and are not listed.", count=number(unlisted)))
    columns = next(
        (count for count, (rows, _size) in COLUMNS.items() if len(listed) <= count * rows), max(COLUMNS)
    )
    if columns > 1:  # a long list is for looking a name up
        listed = sorted(listed, key=lambda name: fold(arena.label(name)))
    notes += [mix_words.in_system(each.pricing.arena, " ".join(_notes(each))) for each in budgets]
    head: list[Block] = [
        _(
            "Against {party}, add up the foes' points and read off the grade.",
            party=side_name(arena.party, arena.label),
        ),
        Listing(limits_table(pricings)),
    ]
    tables = (
        point_words.points_table(pricings, listed[at : at + _FULLEST])
        for at in range(0, len(listed), _FULLEST)
    )
    pages = [
        Page(title, [*head, Listing(table, columns), *map(Note, notes)], is_single=True) for table in tables
    ]
    return Booklet(title, pages, [arena.label(name) for name in (*arena.party, *listed)])


def _notes(budget: Budget) -> Iterator[str]:
    pricing = budget.pricing
    scale, rows = pricing.scale, pricing.check if budget.suggested is None else budget.suggested
    right = rows[
        (rows["promised"] == rows["grade"]) & ((budget.suggested is not None) | (rows["grade"] == "medium"))
    ]
    for mix in sorted(right["mix"], key=lambda mix: (len(mix) != 2, heads(mix)))[:1]:
        yield _(
            "{foes} make {sums} = {total} points: {grade}.",
            foes=side_name(mix, pricing.arena.label),
            sums=" + ".join(f"{count} × {scale.points[name]}" for name, count in mix),
            total=scale.total(mix),
            grade=words.grade(scale.promise(mix)).text,
        )
    yield mix_words.how_often_right(pricing.accuracy)
    yield from findings.ganging_up(budget)
