"""Which stats and rulings matter most."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import pandas as pd

from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, TACTIC
from sim.fields.spellings import term
from sim.language import _, clauses, later, listing, number
from sim.measuring.variants import STAT
from sim.output import words
from sim.output.answer import Answer, Chart, Columns, Figured, Table
from sim.output.method import counting_notes, rulings_notes, trials_note
from sim.output.words import Namer, Row, change_name, gap_in_words, metric_name, rows_of
from sim.running.runner import Runner
from sim.scenario import Encounter

_MOST_ROWS, _MOST_BARS, _EXAMPLES, _MOST_IDLE_STATS = 40, 24, 3, 6
# Past this, a rate has no room left to move one way.
_NEARLY_ALWAYS = 0.99
_LEADING = {
    TACTIC: later("The tactics that matter most ({metric}): {examples}."),
    HOUSE_RULE: later("The house rules that matter most ({metric}): {examples}."),
    STAT: later("The stats that matter most ({metric}): {examples}."),
}


def _reality(row: Row) -> str:
    return _("yes") if row["real"] else _("not in play") if row["unread"] else _("cannot tell")


def _is_of_one(frame: pd.DataFrame) -> bool:
    return len(frame[["file", "encounter", "system"]].drop_duplicates()) == 1


def effects_table(frame: pd.DataFrame, most: int = _MOST_ROWS) -> Table:
    rows = rows_of(frame.head(most))
    caption = _(
        "The {shown} largest of {count} changes; exports hold them all.", shown=most, count=number(len(frame))
    )
    columns: Columns = [] if _is_of_one(frame) else Namer(frame).columns(rows)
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
        *counting_notes(encounters),
        *rulings_notes(encounters),
        trials_note(runner),
    ]
    title = _("What moves {metric}", metric=metric)
    if _is_of_one(frame):
        title += f" — {Namer(frame)(rows_of(frame.head(1))[0])}"
    findings = list(_findings(frame, labels(encounters).__getitem__))
    return Answer(frame, title, lambda: [effects_table(frame)], findings, method, chart)


def labels(encounters: Sequence[Encounter]) -> dict[str, str]:
    """Each creature's name as the reader knows it."""
    return {
        one.name: each.template.validator.creatures.label(one.name)
        for each in encounters
        for one in each.members
    }


def _examples(frame: pd.DataFrame, *kinds: str, label: Callable[[str], str] = str) -> str:
    """The largest real effects, with their encounter where there are several."""
    namer, alone = Namer(frame), _is_of_one(frame)
    largest = frame[frame["real"] & frame["kind"].isin(kinds)].drop_duplicates("path").head(_EXAMPLES)
    return clauses(
        _(
            later("{gap} with {change}") if alone else later("{gap} with {change}, in {name}"),
            change=words.meaning(row["change"], label),
            gap=gap_in_words(row["metric"], row["difference"], row["low"], row["high"]),
            name=namer(row),
        )
        for row in rows_of(largest)
    )


def rulings_finding(frame: pd.DataFrame) -> str:
    metric = metric_name(frame["metric"].iloc[0])
    if examples := _examples(frame, RULING, OPTION):
        return _(
            "The rulings and options that matter most ({metric}): {examples}.",
            metric=metric,
            examples=examples,
        )
    return _("No ruling or option has an effect on {metric} that the trials can tell.", metric=metric)


def _findings(frame: pd.DataFrame, label: Callable[[str], str]) -> Iterator[str]:
    metric = frame["metric"].iloc[0]
    if metric.endswith("_rate") and not frame["baseline"].between(1 - _NEARLY_ALWAYS, _NEARLY_ALWAYS).any():
        yield _(
            "This figure ({metric}) is near 0% or 100% everywhere here, which hides all but the largest "
            "effects: try --metric {other}.",
            metric=metric_name(metric),
            other=term("life_lost"),
        )
    yield rulings_finding(frame)
    for kind, sentence in _LEADING.items():
        if examples := _examples(frame, kind, label=label):
            yield _(sentence, metric=metric_name(metric), examples=examples)
    yield from _without_effect(frame, label)


def _without_effect(frame: pd.DataFrame, label: Callable[[str], str]) -> Iterator[str]:
    """What the trials did not show is kept apart from what the rules rule out."""
    paths = frame.assign(idle=frame["unread"].notna()).groupby("path", sort=False)
    paths_are = paths.agg(real=("real", "any"), idle=("idle", "all"), kind=("kind", "first"))
    settings = paths_are[paths_are["kind"] != STAT]
    if settings["real"].any() and len(unseen := settings.index[~settings["real"] & ~settings["idle"]]):
        yield _(
            "No effect on this figure ({metric}) was shown for {names}. Other figures may differ.",
            metric=metric_name(frame["metric"].iloc[0]),
            names=listing(map(words.path_name, unseen), most=20),
        )
    if len(idle := settings.index[settings["idle"]]):
        yield _("Never in play in these fights: {names}.", names=listing(map(words.path_name, idle), most=20))
    stats = frame[(frame["kind"] == STAT) & frame["path"].map(paths_are["idle"])].drop_duplicates("path")
    stats = stats.join(stats["change"].str.extract(words.RAISED).set_axis(["creature", "stat"], axis=1))
    for (stat, reason), rows in islice(stats.groupby(["stat", "unread"], sort=False), _MOST_IDLE_STATS):
        yield _(
            "Raising {stat} for {names} alters nothing here: {reason}.",
            stat=words.path_name(str(stat)),
            names=listing(map(label, rows["creature"].unique()), most=4),
            reason=reason,
        )
