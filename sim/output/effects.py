"""What a change does to each encounter."""

from collections.abc import Iterator

import pandas as pd

from sim.fields.spellings import term
from sim.grouping import by_key, grouped
from sim.language import _, clauses, number
from sim.measuring.comparison import Comparison
from sim.measuring.verdicts import side
from sim.output import comparisons, words
from sim.output.answer import Answer, Chart, Table
from sim.output.cautions import cautions_of, names_of, why_idle
from sim.output.method import basis_of, counting_notes
from sim.output.naming import Namer
from sim.output.words import gap_in_words, metric_name, rows_of

_MOST_NAMED = 3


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
        lambda: [effects_table(comparison, comparison.life_lost)],
        list(_findings(comparison)),
        [paired, *counting_notes(before)],
        chart,
        cautions=[*_idle(comparison), *comparisons.stalemates(comparison), *cautions_of(before)],
        basis=basis_of(before, comparison.results.runner),
        more_tables=lambda: comparisons.detail_tables(comparison),
    )


def effects_table(comparison: Comparison, pairs: pd.DataFrame) -> Table:
    """Of those rows of its `life_lost`, without the fights that the change cannot alter."""
    altered = pairs.query("low < high or grade_a != grade_b")
    life, wins = rows_of(altered), rows_of(comparison.metric("win_rate").loc[altered.index])
    columns = Namer(comparison.frame, comparison.encounters).columns(life)
    for name, column in zip(comparisons.side_names(comparison), ("grade_a", "grade_b"), strict=True):
        columns.append((name, [words.grade(row[column]) for row in life]))
    for metric, rows in (("life_lost", life), ("win_rate", wins)):
        gaps = [words.gap(row["metric"], row["difference"], row["low"], row["high"]) for row in rows]
        columns.append((words.capitalised(metric_name(metric)), gaps))
    return Table(columns, _("Each grade, and what the change adds, in percentage points."))


def _idle(comparison: Comparison) -> Iterator[str]:
    """The fights in which no rule reads what was changed. One point that does read it speaks for a sweep."""
    sweeps = grouped(comparison.pairs, lambda pair: pair.a.template)
    for reason, encounters in by_key((why_idle(pairs), pairs[0].a) for pairs in sweeps).items():
        if reason:
            names = names_of(encounters)
            yield _("The change can alter nothing in {names}: {reason}.", names=names, reason=reason)


def _findings(comparison: Comparison) -> Iterator[str]:
    namer, life = Namer(comparison.frame, comparison.encounters), comparison.life_lost
    if not comparison.frame[["difference", "low", "high"]].to_numpy().any():
        yield _("The change altered none of these fights.")
        return
    life = life.sort_values("difference", key=abs, ascending=False, kind="stable")
    if moved := rows_of(life[life["grade_a"] != life["grade_b"]]):
        examples = (
            _(
                "{name}, from {old} to {new}",
                name=namer(row),
                old=term(row["grade_a"]),
                new=term(row["grade_b"]),
            )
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
