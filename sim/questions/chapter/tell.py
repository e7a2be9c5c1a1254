"""A chapter as rows, tables and sentences."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pandas as pd

from sim.language import _, number
from sim.measuring.results import frame_of
from sim.output import booklet_files, mix_words, point_words, words
from sim.output.answer import Answer, Chart, Columns, Figured, Table
from sim.output.inversions import inversion_notes
from sim.output.mix_words import in_system
from sim.output.naming import side_name
from sim.questions.chapter import findings, pages
from sim.questions.chapter.compute import Chapter, Part
from sim.running.runner import Runner
from sim.scenario import GRADES, counts_of

_COLUMNS = {
    "heroes": ["system", "creature", "level", "grade", "points"],
    "crowds": ["system", "heroes", "foes", "factor"],
    "check": ["system", "party", "foes", "promised", "grade", "life_lost"],
    "builds": ["system", "level", "creature", "strength", "low", "high"],
}


def present(chapter: Chapter, show: str, endings: Sequence[str], runner: Runner) -> Answer:
    cast, priced, parts = chapter
    pricings = priced.pricings

    def each_says(sentences: Callable[[Part], Iterable[str]], *, together: bool = False) -> list[str]:
        said = ((part.pricing.arena, list(sentences(part))) for part in parts)
        return [
            in_system(arena, text)
            for arena, own in said
            if own
            for text in ([" ".join(own)] if together else own)
        ]

    def chart() -> Chart:
        from sim.questions.chapter.chart import builds

        return builds(parts)

    missing = list(point_words.what_is_missing(priced.arenas, priced.no_table))
    accuracies = each_says(lambda part: [mix_words.how_often_right(part.pricing.accuracy)])
    frames = {name: _frame(parts, name) for name in ("points", *_COLUMNS)}
    count = number(sum(len(each.fitted) for each in pricings))
    return Answer(
        frames.pop(show),
        _("Points for any party"),
        lambda: _tables(parts, show),
        [
            *[" ".join([_("These points grade a fight for any 2 to 6 heroes of one level."), *accuracies])]
            * bool(parts),
            *each_says(lambda part: [*findings.progression(part), *findings.builds(part)], together=True),
        ]
        or missing,
        [
            _("The points were fitted on {count} encounters, of 2 to 6 heroes of one level.", count=count),
            mix_words.fresh_note(),
        ],
        chart,
        cautions=[
            *findings.heroless(cast),
            *(missing if parts else []),
            *each_says(lambda part: findings.missing(cast, part.pricing), together=True),
            *inversion_notes(
                [each for part in parts for each in part.inversions],
                lambda each: side_name(counts_of(each.party), cast.arenas[0].label),
            ),
            *each_says(
                lambda part: mix_words.where_it_fails(
                    part.pricing.arena, part.pricing.scale.points, part.pricing.check
                )
            ),
        ],
        basis=mix_words.basis([each.arena for each in pricings], runner),
        more=each_says(
            lambda part: [
                *findings.accuracy_in_detail(part.pricing),
                *findings.leanings(part),
                *findings.bestiary(part),
            ]
        ),
        more_tables=lambda: [
            *(
                table
                for other in ("points", "heroes", "crowds", "builds")
                if other != show
                for table in _tables(parts, other)
            ),
            mix_words.left_out_table(priced.arenas),
        ],
        lines=[_("For the pages to print, add --out chapter.pdf (or .html, .md, .xlsx).")] * bool(parts),
        frames=frames,
        facts=point_words.facts(pricings, priced.arenas),
        pages=booklet_files.formats(lambda: pages.lay_out(parts, missing), *endings),
    )


def _frame(parts: Sequence[Part], show: str) -> pd.DataFrame:
    pricings = [part.pricing for part in parts]
    if show == "points":
        return point_words.points_frame(pricings)
    if show == "check":
        return point_words.encounters_frame([(each.arena, each.check) for each in pricings], _COLUMNS[show])
    rows = ((part.pricing.arena.system, *row) for part in parts for row in _rows(part, show))
    return frame_of([dict(zip(_COLUMNS[show], row, strict=True)) for row in rows], _COLUMNS[show])


def _rows(part: Part, show: str) -> list[tuple[Any, ...]]:
    scale = part.pricing.scale
    heroes = [(level, name) for level in part.typical for name in part.pricing.parties.levels[level]]
    if show == "heroes":
        return [
            (name, level, grade, scale.allowances[name].get(grade))
            for level, name in heroes
            for grade in GRADES[:-1]
        ]
    if show == "crowds":
        return [(size, *band) for size, row in scale.factors.items() for band in row.items()]
    return [(level, name, *part.builds.overall[name]) for level, name in heroes]


def _tables(parts: Sequence[Part], show: str) -> list[Table]:
    pricings = [part.pricing for part in parts]
    if show == "points" and parts:
        return [point_words.points_table(pricings, point_words.rising(pricings), _("deadly alone"))]
    if show == "check":
        caption = _("Fresh encounters, which played no part in the fit")
        return [mix_words.encounters_table([(each.arena, each.check) for each in pricings], caption)]
    return [_own_table(part, show) for part in parts]


def _own_table(part: Part, show: str) -> Table:
    pricing = part.pricing
    names = [name for level in part.typical for name in pricing.parties.levels[level]]
    if show == "heroes":
        table, caption = pages.heroes_table(pricing, names), _("Each hero's allowance")
    elif show == "crowds":
        table, caption = pages.crowds_table(pricing), _("The factor for crowds")
    else:
        cells = [
            Figured(number(strength, 2), strength, words.span(number(low, 2), number(high, 2)))
            for strength, low, high in map(part.builds.overall.__getitem__, names)
        ]
        columns: Columns = [(_("Hero"), list(map(pricing.arena.label, names))), (_("Worth"), cells)]
        table, caption = Table(columns), _("What a hero is worth to a party, where his level's mean is 1")
    return table._replace(caption=in_system(pricing.arena, caption))
