"""Which stats and rulings matter most."""

from collections.abc import Iterator, Sequence
from itertools import islice

import pandas as pd

from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, TACTIC
from sim.language import _, later, listing, number
from sim.measuring.variants import STAT
from sim.output import path_words, words
from sim.output.answer import Answer, Chart, Columns, Table
from sim.output.cautions import cautions_of
from sim.output.method import basis_of, counting_notes
from sim.output.naming import Namer, labels
from sim.output.path_words import path_in_words
from sim.output.words import Label, Row, gap_in_words, metric_name, rows_of
from sim.running.runner import Runner
from sim.scenario import Encounter

_FIRST_ROWS, _MOST_ROWS, _MOST_BARS, _MOST_IDLE_STATS = 8, 60, 24, 6
# Past this, a rate has no room left to move one way.
_NEARLY_ALWAYS = 0.99
_LEADING = {
    (RULING, OPTION): later("The ruling to settle first: {change}, worth {gap} of {metric} in {name}."),
    (STAT,): later("The stat that matters most: {change}, worth {gap} of {metric} in {name}."),
    (TACTIC, HOUSE_RULE): later(
        "The tactic or house rule that matters most: {change}, worth {gap} of {metric} in {name}."
    ),
}


def present(frame: pd.DataFrame, encounters: Sequence[Encounter], runner: Runner) -> Answer:
    metric, label = metric_name(frame["metric"].iloc[0]), labels(encounters)
    # Each change once, where it does most, so that one ruling does not fill the table.
    largest = frame.drop_duplicates("change")
    is_alone = len(frame.drop_duplicates(["file", "encounter"])) == 1

    def chart() -> Chart:
        from sim.questions.sensitivity.chart import sensitivity

        rows = largest.head(_MOST_BARS)
        title = _("The largest effect of each change on {metric}, with 95% intervals", metric=metric)
        return sensitivity(rows, [_in_system(row, label) for row in rows_of(rows)], title)

    method = _(
        "Each change is tried alone, on the same dice as the encounter as written. An effect is called "
        "real at a level that allows for all {count} changes tried.",
        count=number(len(frame)),
    )
    first = _("The largest real effects, each where it does most.")
    every = _("The largest of {count} changes; exports hold them all.", count=number(len(frame)))
    return Answer(
        frame,
        _("What moves {metric}", metric=metric),
        lambda: [
            Table(_columns(largest[largest["real"]].head(_FIRST_ROWS), label, is_alone=is_alone)[:2], first)
        ],
        list(_findings(frame, label)),
        [method, *counting_notes(encounters)],
        chart,
        cautions=[*_no_room(frame), *cautions_of(encounters)],
        basis=basis_of(encounters, runner),
        more=list(_without_effect(frame, label)),
        more_tables=lambda: [Table(_columns(frame.head(_MOST_ROWS), label, is_alone=is_alone), every)],
    )


def _meaning(row: Row, label: Label) -> str:
    changes = [row["change"]] if row["kind"] == STAT else row["change"].split(", ")
    return listing(path_words.meaning(change, label) for change in changes)


def _in_system(row: Row, label: Label) -> str:
    return f"{_meaning(row, label)} · {row['system'].upper()}"


def _columns(frame: pd.DataFrame, label: Label, *, is_alone: bool) -> Columns:
    """A lone encounter needs no naming."""
    rows, namer = rows_of(frame), Namer(frame)
    names = [
        _in_system(row, label) if is_alone else f"{_meaning(row, label)} · {namer.label(row)}" for row in rows
    ]
    reality = [
        _("yes") if row["real"] else _("not in play") if row["unread"] else _("cannot tell") for row in rows
    ]
    return [
        (_("Change"), names),
        (
            _("Difference"),
            [words.gap(row["metric"], row["difference"], row["low"], row["high"]) for row in rows],
        ),
        (_("Before"), [words.amount(row["metric"], row["baseline"]) for row in rows]),
        (_("Real effect"), reality),
    ]


def _findings(frame: pd.DataFrame, label: Label) -> Iterator[str]:
    metric, namer = frame["metric"].iloc[0], Namer(frame)
    for kinds, sentence in _LEADING.items():
        for row in rows_of(frame[frame["real"] & frame["kind"].isin(kinds)].head(1)):
            gap = gap_in_words(metric, row["difference"], row["low"], row["high"])
            yield _(
                sentence, change=_meaning(row, label), gap=gap, metric=metric_name(metric), name=namer(row)
            )
            break
        else:
            if RULING in kinds:
                yield _(
                    "No ruling or option has an effect on {metric} that the trials can tell.",
                    metric=metric_name(metric),
                )


def _no_room(frame: pd.DataFrame) -> Iterator[str]:
    metric = frame["metric"].iloc[0]
    if metric.endswith("_rate") and not frame["baseline"].between(1 - _NEARLY_ALWAYS, _NEARLY_ALWAYS).any():
        yield _(
            "This figure ({metric}) is near 0% or 100% everywhere here, which hides all but the largest "
            "effects: look at {other} instead.",
            metric=metric_name(metric),
            other=words.quoted(metric_name("life_lost")),
        )


def _without_effect(frame: pd.DataFrame, label: Label) -> Iterator[str]:
    """What the trials did not show is kept apart from what the rules rule out."""
    paths = frame.assign(idle=frame["unread"].notna()).groupby("path", sort=False)
    paths_are = paths.agg(real=("real", "any"), idle=("idle", "all"), kind=("kind", "first"))
    settings = paths_are[paths_are["kind"] != STAT]
    if settings["real"].any() and len(unseen := settings.index[~settings["real"] & ~settings["idle"]]):
        yield _(
            "No effect on this figure ({metric}) was shown for {names}. Other figures may differ.",
            metric=metric_name(frame["metric"].iloc[0]),
            names=listing(map(path_in_words, unseen), most=20),
        )
    if len(idle := settings.index[settings["idle"]]):
        yield _("Never in play in these fights: {names}.", names=listing(map(path_in_words, idle), most=20))
    stats = frame[(frame["kind"] == STAT) & frame["path"].map(paths_are["idle"])].drop_duplicates("path")
    for reason, rows in islice(stats.groupby("unread", sort=False), _MOST_IDLE_STATS):
        names = listing((path_in_words(path, label) for path in rows["path"]), most=4)
        yield _("Raising {stats} alters nothing here: {reason}.", stats=names, reason=reason)
