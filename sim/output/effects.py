"""What a change does to each encounter."""

from collections.abc import Iterator

import numpy as np

from sim.fields.spellings import term
from sim.lanes.arrays import Array
from sim.language import _, clauses, number
from sim.measuring.comparison import Comparison
from sim.measuring.verdicts import side
from sim.output import comparisons, words
from sim.output.answer import Answer, Chart, Table
from sim.output.cautions import cautions_of, grouped, names_of, why_idle
from sim.output.method import basis_of, counting_notes
from sim.output.naming import Namer
from sim.output.words import gap_in_words, metric_name, rows_of
from sim.scenario import Encounter

_MOST_NAMED = 3


def grades(comparison: Comparison) -> Array:
    """By (pair, side)."""
    return np.asarray(comparison.results.figures()["grade"].to_numpy()[comparison.rows])


def effects(comparison: Comparison, title: str) -> Answer:
    def chart() -> Chart:
        from sim.output.comparison_charts import two_sides

        return two_sides(comparison, "life_lost", title)

    before = [pair.a for pair in comparison.pairs]
    paired = _(
        "Both sides play the same fights with the same dice, and intervals come from the differences fight "
        "by fight."
    )
    return Answer(
        comparison.frame,
        title,
        lambda: [_table(comparison)],
        list(_findings(comparison)),
        [paired, *counting_notes(before)],
        chart,
        cautions=[*_idle(comparison), *comparisons.stalemates(comparison), *cautions_of(before)],
        basis=basis_of(before, comparison.results.runner),
        more_tables=lambda: comparisons.detail_tables(comparison),
    )


def _table(comparison: Comparison) -> Table:
    """Without the fights that the change cannot alter."""
    touched = np.less(*comparison.metric("life_lost")[["low", "high"]].to_numpy().T)
    life, wins = (rows_of(comparison.metric(metric)[touched]) for metric in ("life_lost", "win_rate"))
    columns = Namer(comparison.frame, comparison.encounters).columns(life)
    for name, own in zip(comparisons.side_names(comparison), grades(comparison)[touched].T, strict=True):
        columns.append((name, list(map(words.grade, own))))
    for metric, rows in (("life_lost", life), ("win_rate", wins)):
        gaps = [words.gap(row["metric"], row["difference"], row["low"], row["high"]) for row in rows]
        columns.append((words.capitalised(metric_name(metric)), gaps))
    return Table(columns, _("Each grade, and what the change adds, in percentage points."))


def _idle(comparison: Comparison) -> Iterator[str]:
    """The fights in which no rule reads what was changed. One point that does read it speaks for a sweep."""
    by_reason: dict[str, list[Encounter]] = {}
    for pairs in grouped(comparison.pairs, lambda pair: pair.a.template):
        by_reason.setdefault(why_idle(pairs), []).append(pairs[0].a)
    for reason, encounters in by_reason.items():
        if reason:
            names = names_of(encounters)
            yield _("The change can alter nothing in {names}: {reason}.", names=names, reason=reason)


def _findings(comparison: Comparison) -> Iterator[str]:
    namer, life = Namer(comparison.frame, comparison.encounters), comparison.metric("life_lost")
    if not comparison.frame[["difference", "low", "high"]].to_numpy().any():
        yield _("The change altered none of these fights.")
        return
    life[["before", "after"]] = grades(comparison)
    life = life.sort_values("difference", key=abs, ascending=False, kind="stable")
    if moved := rows_of(life[life["before"] != life["after"]]):
        examples = (
            _("{name}, from {old} to {new}", name=namer(row), old=term(row["before"]), new=term(row["after"]))
            for row in moved[:_MOST_NAMED]
        )
        counts = {"count": number(len(moved)), "total": number(len(life))}
        yield _("Grades that change, {count} of {total}: {examples}.", examples=clauses(examples), **counts)
    else:
        yield _("No grade changes.")
    for metric in ("life_lost", "win_rate"):
        rows = comparison.metric(metric).query("low < high")  # the others cannot differ, as `_idle` says
        largest = rows_of(rows.loc[[rows["difference"].abs().idxmax()]])[0]
        facts = {"metric": words.capitalised(metric_name(metric)), "name": namer(largest)}
        gap = gap_in_words(metric, largest["difference"], largest["low"], largest["high"])
        if side(rows["low"], rows["high"]).any():
            yield _("{metric}: the largest effect is {gap}, in {name}.", gap=gap, **facts)
        else:
            yield _("{metric}: no effect that the trials can tell.", **facts)
