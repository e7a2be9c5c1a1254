"""The game master's screen: what goes on the page, and the page as HTML."""

from collections.abc import Sequence
from importlib.resources import files
from math import ceil
from typing import NamedTuple

import pandas as pd

from sim.arena.arena import Arena
from sim.arena.mixes import heads
from sim.fields.spellings import term
from sim.language import _, language, listing, number, percent
from sim.language.text import fold, printable
from sim.output import mix_words
from sim.output.words import capitalised
from sim.questions.budget.scale import Budget, Scale
from sim.scenario import GRADES

GRADE_COLOURS = ("#e8f1f8", "#d3ebdd", "#fbf0c4", "#f8d5b0", "#eeb4ae")
DEADLY_ALONE = "†"
# For ever longer lists: the columns, the rows of each, and the size of the type in points.
_LAYOUTS = ((1, 14, 15), (1, 25, 12), (2, 20, 12), (2, 30, 9.5), (3, 40, 8), (4, 60, 6.5))
_LIST_HEIGHT, _TALLEST_ROW = 160, 11  # millimetres
_LONGEST_PARTY, _LONGEST_EXAMPLE = 150, 70

Line = tuple[str, ...]  # a name, then a cell for each system


class Screen(NamedTuple):
    title: str
    party: str
    how: str
    systems: list[str]
    grades: list[str]
    costs: list[str]  # the life lost at each grade
    bands: list[Line]  # a name, then the points of each grade
    header: Line
    pages: list[list[list[Line]]]  # the foes, by page and column
    row_height: float  # millimetres
    type_size: float  # points
    notes: list[str]


def band_name(scale: Scale, grade: str) -> str:
    fewest, most = scale.band(grade)
    if most is None:
        return f"{fewest}+"
    return "–" if most < fewest else str(most) if most == fewest else f"{fewest}–{most}"


def lay_out(
    game: Arena, budgets: Sequence[Budget], foes: Sequence[str], suggested: Sequence[pd.DataFrame]
) -> Screen:
    """One A4 page. If the foes overflow it, those deadly alone go, and the rest run on to more pages."""
    fullest = _LAYOUTS[-1][0] * _LAYOUTS[-1][1]
    priced = [
        name for name in foes if any(name in each.scale.points.keys() - each.deadly_alone for each in budgets)
    ]
    listed = list(foes) if len(foes) <= fullest else priced or list(foes)
    columns, rows, size = next((each for each in _LAYOUTS if len(listed) <= each[0] * each[1]), _LAYOUTS[-1])
    if columns > 1:  # a long list is for looking a name up
        listed.sort(key=lambda name: fold(game.label(name)))
    lines = [(printable(game.label(name)), *(_cell(each, name) for each in budgets)) for name in listed]
    rows = min(rows, ceil(len(lines) / columns))
    systems, cuts = [each.arena.system.upper() for each in budgets], budgets[0].arena.cuts
    party = printable(mix_words.party_name(budgets[0].arena))
    return Screen(
        title=_("Threat points"),
        party=_("Against {party}", party=party[:_LONGEST_PARTY] + "…" * (len(party) > _LONGEST_PARTY)),
        how=_("Add up the points of the foes, and read off the grade."),
        systems=systems,
        grades=[capitalised(term(grade)) for grade in GRADES],
        costs=[_("Life lost"), *(f"< {percent(cut, 0)}" for cut in cuts), f"≥ {percent(cuts[-1], 0)}"],
        bands=[
            (system, *(band_name(each.scale, grade) for grade in GRADES))
            for system, each in zip(systems, budgets, strict=True)
        ],
        header=(_("Creature"), *systems),
        pages=[
            [page[first : first + rows] for first in range(0, rows * columns, rows)]
            for page in (
                lines[first : first + rows * columns] for first in range(0, len(lines), rows * columns)
            )
        ],
        row_height=min(_LIST_HEIGHT / (rows + 1), _TALLEST_ROW),
        type_size=size,
        notes=[printable(note) for note in _notes(game, budgets, suggested, len(foes) - len(listed))],
    )


def _cell(budget: Budget, name: str) -> str:
    return DEADLY_ALONE if name in budget.deadly_alone else str(budget.scale.points.get(name, "–"))


def _notes(
    game: Arena, budgets: Sequence[Budget], suggested: Sequence[pd.DataFrame], unlisted: int
) -> list[str]:
    notes = []
    if unlisted:
        notes.append(_("{count} more foes are deadly alone, and are not listed.", count=number(unlisted)))
    elif any(each.deadly_alone for each in budgets):
        notes.append(_("{sign} Deadly alone.", sign=DEADLY_ALONE))
    for place, budget in enumerate(budgets):
        rows, accuracy = suggested[place] if suggested else budget.check, budget.accuracy
        rows = rows[(rows["promised"] == rows["grade"]) & (bool(suggested) | rows["grade"].isin(GRADES[2:4]))]
        parts = []
        short = (mix for mix in rows["mix"] if len(mix_words.mix_name(game, mix)) <= _LONGEST_EXAMPLE)
        if examples := sorted(short, key=lambda mix: (len(mix) != 2, heads(mix)))[:1]:
            sums = " + ".join(f"{count} × {budget.scale.points[name]}" for name, count in examples[0])
            fields = {"sums": sums, "total": budget.scale.total(examples[0])}
            grade, foes = term(budget.scale.promise(examples[0])), mix_words.mix_name(game, examples[0])
            parts.append(_("{foes} make {sums} = {total} points: {grade}.", foes=foes, grade=grade, **fields))
        if accuracy.is_known:
            shares = {"exact": percent(accuracy.exact, 0), "near": percent(accuracy.within_one, 0)}
            parts.append(
                _("On fresh encounters, {exact} of grades were exact and {near} within one.", **shares)
            )
        if accuracy.is_poor or not accuracy.is_known:
            parts.append(_("Take a total as a first guess only."))
        if budget.ganged_up:
            limits = listing(budget.ganged_up.values())
            parts.append(_("If the foes gang up on the weakest, the limits are {limits}.", limits=limits))
        notes.append(_("{system}: {sentence}", system=budget.arena.system.upper(), sentence=" ".join(parts)))
    return notes


def as_html(screen: Screen) -> bytes:
    import jinja2

    source = (files("sim.questions.budget") / "screen.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    return template.render(screen._asdict(), colours=GRADE_COLOURS, lang=language()).encode()
