"""Which stats and rulings matter most."""

from collections.abc import Iterator, Sequence

import pandas as pd

from sim.language import _, clauses, listing, number
from sim.measuring.variants import STAT
from sim.output.answer import Answer, Chart, Figured, Table
from sim.questions.shared import words
from sim.questions.shared.method import rulings_notes, trials_note
from sim.questions.shared.words import Namer, Row, change_name, gap_in_words, metric_name, rows_of
from sim.running.runner import Runner
from sim.scenario import Encounter

_MOST_ROWS, _MOST_BARS, _EXAMPLES = 40, 24, 3


def _reality(row: Row) -> str:
    return _("yes") if row["real"] else _("cannot tell") if row["low"] or row["high"] else _("none seen")


def effects_table(frame: pd.DataFrame, most: int = _MOST_ROWS) -> Table:
    rows = rows_of(frame.head(most))
    caption = _(
        "The {shown} largest of {count} changes; exports hold them all.", shown=most, count=number(len(frame))
    )
    columns = Namer(frame).columns(rows)
    columns += [
        (_("Change"), [change_name(row["change"]) for row in rows]),
        (
            _("Before"),
            [Figured(words.amount(row["metric"], row["baseline"]), row["baseline"]) for row in rows],
        ),
        (
            _("Difference"),
            [words.gap(row["metric"], row["difference"], row["low"], row["high"]) for row in rows],
        ),
        (_("Real effect"), [_reality(row) for row in rows]),
    ]
    return Table(columns, caption if most < len(frame) else "")


def present(frame: pd.DataFrame, encounters: Sequence[Encounter], runner: Runner) -> Answer:
    metric = metric_name(frame["metric"].iloc[0])

    def chart() -> Chart:
        from sim.questions.sensitivity.chart import sensitivity

        # Each change once, where it does most, so that one ruling does not fill the figure.
        rows, namer = frame.drop_duplicates("change").head(_MOST_BARS), Namer(frame)
        several = frame["encounter"].nunique() > 1
        names = [
            change_name(row["change"]) + (f" · {namer.encounter(row)}" if several else "")
            for row in rows_of(rows)
        ]
        return sensitivity(
            rows, names, _("The largest effect of each change on {metric}, with 95% intervals", metric=metric)
        )

    method = [
        _(
            "Each change is tried alone, on the same dice as the encounter as written. An effect is called "
            "real at a "
            "level that allows for all {count} changes tried.",
            count=number(len(frame)),
        ),
        *rulings_notes(encounters),
        trials_note(runner),
    ]
    return Answer(
        frame,
        _("What moves {metric}", metric=metric),
        lambda: [effects_table(frame)],
        list(_findings(frame)),
        method,
        chart,
    )


def _examples(frame: pd.DataFrame, rows: pd.DataFrame) -> str:
    namer = Namer(frame)
    return clauses(
        _(
            "{change}, {gap} in {name}",
            change=change_name(row["change"]),
            gap=gap_in_words(row["metric"], row["difference"], row["low"], row["high"]),
            name=namer(row),
        )
        for row in rows_of(rows[rows["real"]].drop_duplicates("path").head(_EXAMPLES))
    )


def rulings_finding(frame: pd.DataFrame) -> str:
    metric = metric_name(frame["metric"].iloc[0])
    if examples := _examples(frame, frame[frame["kind"] != STAT]):
        return _(
            "The rulings and options that matter most to {metric}: {examples}.",
            metric=metric,
            examples=examples,
        )
    return _("No ruling or option has an effect on {metric} that the trials can tell.", metric=metric)


def _findings(frame: pd.DataFrame) -> Iterator[str]:
    yield rulings_finding(frame)
    if examples := _examples(frame, frame[frame["kind"] == STAT]):
        yield _("The stats that matter most: {examples}.", examples=examples)
    matters = frame[frame["kind"] != STAT].groupby("path", sort=False)["real"].any()
    if matters.any() and not matters.all():
        yield _(
            "No effect was shown here for {names}.",
            names=listing(map(words.path_name, matters.index[~matters]), most=20),
        )
