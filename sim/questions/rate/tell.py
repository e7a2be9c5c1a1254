"""Each foe's effective DdM."""

from collections.abc import Iterator, Sequence

from sim.language import _, clauses, listing, number, percent
from sim.output.answer import Answer, Chart, Columns, Figured, Table
from sim.questions.rate.compute import Rating
from sim.questions.shared import words
from sim.questions.shared.method import described, rulings_notes, trials_note
from sim.questions.shared.words import Row, measured, rows_of
from sim.running.runner import Runner
from sim.scenario import STALEMATE, Encounter

# Two ratings of one creature are worth a remark when they are this far apart.
_FAR_APART = 1


def _rating(row: Row) -> Figured:
    value = row["effective_ddm"]
    if row["off_scale"] == "above":
        return Figured(f"≥ {number(row['low'], 1)}", value)
    if row["off_scale"] == "below":
        return Figured("< 1" if value < 1 else f"≤ {number(row['high'], 1)}", value)
    return Figured(number(value, 1), value, f"({number(row['low'], 1)}–{number(row['high'], 1)})")


def present(rating: Rating, duels: Sequence[Encounter], scale: Sequence[Encounter], runner: Runner) -> Answer:
    frame = rating.creatures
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
    heroes = dict.fromkeys(f"{each.system.upper()} {described(each.party[0])}" for each in (*duels, scale[0]))
    method = [
        _("Each foe is fought alone by: {heroes}.", heroes=clauses(heroes)),
        _(
            "Life that a plain extra costs him: {scale}.",
            scale=clauses(f"DdM {row['ddm']} {percent(row['life_lost'])}" for row in rows_of(steps)),
        ),
        *rulings_notes([*duels, *scale]),
        trials_note(runner),
    ]
    return Answer(frame, _("Effective DdM"), tables, list(_findings(rows)), method, chart)


def _findings(rows: Sequence[Row]) -> Iterator[str]:
    def names(chosen: Sequence[Row]) -> str:
        return listing(
            dict.fromkeys(f"{words.quoted(row['creature'])} ({row['system'].upper()})" for row in chosen)
        )

    if above := [row for row in rows if row["off_scale"] == "above"]:
        yield _(
            "Above the scale, so rate them against a stronger hero with --hero: {names}.", names=names(above)
        )
    if below := [row for row in rows if row["off_scale"] == "below"]:
        yield _("Below the scale, too mild for this hero to rate: {names}.", names=names(below))
    if stalemates := [row for row in rows if row["grade"] == STALEMATE]:
        yield _("Stalemates, whose rating depends on max_rounds: {names}.", names=names(stalemates))
    v1 = {(row["file"], row["creature"]): row for row in rows if row["system"] == "v1"}
    apart = dict.fromkeys(
        f"{words.quoted(row['creature'])} (V1 {_rating(other).text}, V2 {_rating(row).text})"
        for row in rows
        if row["system"] == "v2" and (other := v1.get((row["file"], row["creature"])))
        if max(row["low"] - other["high"], other["low"] - row["high"]) >= _FAR_APART
    )
    if apart:
        yield _("The two blocks differ by a point of DdM or more for {names}.", names=listing(apart))
