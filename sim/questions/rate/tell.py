"""Each foe's effective DdM."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, inf

import pandas as pd

from sim.language import _, clauses, later, listing, number, percent
from sim.output import words
from sim.output.answer import Answer, Chart, Columns, Figured, Table
from sim.output.method import basis_of, described
from sim.output.words import Row, measured, rows_of
from sim.questions.rate.compute import Rating
from sim.running.runner import Runner
from sim.scenario import STALEMATE, Encounter

# Two ratings of one creature are worth a remark when they are this far apart.
_FAR_APART = 1


def _rating(row: Row) -> Figured:
    if row["off_scale"] == "above":
        return Figured(f"≥ {number(floor(10 * row['low']) / 10, 1)}", row["low"])
    if row["off_scale"] == "below":
        return Figured(f"≤ {number(ceil(10 * row['high']) / 10, 1)}", row["high"])
    value = row["effective_ddm"]
    return Figured(number(value, 1), value, f"({number(row['low'], 1)}–{number(row['high'], 1)})")


def present(rating: Rating, duels: Sequence[Encounter], scale: Sequence[Encounter], runner: Runner) -> Answer:
    # Built-in creatures are shown under their name in the reader's language.
    labels = [each.label(each.foes[0].name) for each in duels]
    frame = rating.creatures.assign(creature=labels)
    rows = rows_of(frame)

    def tables() -> list[Table]:
        columns: Columns = [(_("File"), list(frame["file"]))] if frame["file"].nunique() > 1 else []
        columns += [
            (_("Creature"), [row["creature"] for row in rows]),
            (_("System"), [row["system"].upper() for row in rows]),
            (_("Effective DdM"), [_rating(row) for row in rows]),
            (_("Life lost"), [measured(row, "life_lost") for row in rows]),
            (_("Win rate"), [measured(row, "win_rate") for row in rows]),
        ]
        return [Table(columns)]

    def chart() -> Chart:
        from sim.questions.rate.chart import ratings

        return ratings(frame)

    steps = rating.scale[rating.scale["file"] == rating.scale["file"].iloc[0]]
    heroes = dict.fromkeys(
        f"{each.system.upper()} {described(each.party[0], each.label)}" for each in (*duels, scale[0])
    )
    method = [
        _(
            "A foe's effective DdM is that of the plain V2 extra that costs one hero as much life. "
            "The hero: {heroes}.",
            heroes=clauses(heroes),
        ),
        _(
            "Life that a plain extra costs him: {scale}.",
            scale=clauses(
                _("{cost} at DdM {ddm}", cost=percent(row["life_lost"]), ddm=row["ddm"])
                for row in rows_of(steps)
            ),
        ),
    ]
    return Answer(
        rating.creatures,
        _("Effective DdM, in a duel"),
        tables,
        [*_extremes(frame), *_apart(rows)],
        method,
        chart,
        cautions=list(_cautions(rows)),
        basis=basis_of([*duels, *scale], runner),
    )


def _extremes(frame: pd.DataFrame) -> Iterator[str]:
    shown = frame["effective_ddm"].fillna(frame["off_scale"].map({"below": 0, "above": inf}))
    for system, rows in frame.assign(shown=shown).groupby("system"):
        ranked = rows_of(rows.sort_values(["shown", "life_lost"]))
        mildest, worst = (
            f"{words.quoted(row['creature'])} (DdM {_rating(row).text})" for row in (ranked[0], ranked[-1])
        )
        if len(ranked) == 1:
            yield _("In {system}, the one foe is {foe}.", system=str(system).upper(), foe=worst)
        else:
            sentence = later("In {system}, the foes run from {mildest} to {worst}.")
            yield _(sentence, system=str(system).upper(), mildest=mildest, worst=worst)


def _gap(first: Row, second: Row) -> float:
    """How far the first is surely above the second."""
    return float((first["low"] or 0) - (inf if second["high"] is None else second["high"]))


def _cautions(rows: Sequence[Row]) -> Iterator[str]:
    def names(chosen: Sequence[Row]) -> str:
        return listing(
            dict.fromkeys(f"{words.quoted(row['creature'])} ({row['system'].upper()})" for row in chosen)
        )

    if above := [row for row in rows if row["off_scale"] == "above"]:
        yield _(
            "Too strong for this hero to rate: {names}. Name a stronger one with --hero.", names=names(above)
        )
    if below := [row for row in rows if row["off_scale"] == "below"]:
        yield _("Too mild for this hero to rate: {names}.", names=names(below))
    if stalemates := [row for row in rows if row["grade"] == STALEMATE]:
        yield _("Stalemates, whose rating depends on the limit on rounds: {names}.", names=names(stalemates))
    yield _("A duel says little of a fight between groups: to weigh an encounter, use threat points.")


def _apart(rows: Sequence[Row]) -> Iterator[str]:
    v1 = {(row["file"], row["creature"]): row for row in rows if row["system"] == "v1"}
    apart = dict.fromkeys(
        _(
            "{name} ({v1} in V1, {v2} in V2)",
            name=words.quoted(row["creature"]),
            v1=_rating(other).text,
            v2=_rating(row).text,
        )
        for row in rows
        if row["system"] == "v2" and (other := v1.get((row["file"], row["creature"])))
        if max(_gap(row, other), _gap(other, row)) >= _FAR_APART
    )
    if apart:
        yield _(
            "Against this hero, V1 and V2 are a point of DdM or more apart for {names}.", names=listing(apart)
        )
