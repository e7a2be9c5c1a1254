"""What a revision changed, what that did to each encounter, and which change did it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, listing, number
from sim.measuring.comparison import Comparison, Pair, compare_pairs
from sim.measuring.expectations import FAIL, checks
from sim.measuring.results import HEADLINE_METRICS, Z_95, frame_of, identities, simulate
from sim.measuring.revision import Revision
from sim.output import words
from sim.output.answer import Answer, Columns, Table
from sim.output.cautions import names_of
from sim.output.effects import effects, grades
from sim.output.naming import Namer, labels
from sim.output.words import Label, Row, rows_of
from sim.running.runner import Runner

SHOWN = ("effects", "changes", "causes")
_COLUMNS = (
    "file",
    "encounter",
    "system",
    "metric",
    "a",
    "b",
    "difference",
    "low",
    "high",
    "grade_a",
    "grade_b",
)
_MOST_TOLD, _MOST_ROWS = 4, 14
# Causes whose sum is further than this from the whole, in life lost, act on one another.
_APART = 0.05


def revision_answer(revision: Revision, runner: Runner, title: str, show: str = SHOWN[0]) -> Answer:
    changes, label = revision.changes, labels([*revision.old.encounters, *revision.new.encounters])
    count = _("Changes: {count}.", count=number(len(changes))) if len(changes) else _("Nothing differs.")
    if show == "changes":
        return Answer(changes, title, lambda: [_changes_table(changes, label)], [count])
    comparison = compare_pairs(revision.touched, runner) if revision.touched else None
    frame, cautions = _effects_frame(revision, comparison, runner), list(_come_and_gone(revision))
    if comparison is None:
        unplayed = _("None alters a fight that both versions have.") if len(changes) else ""
        frame = revision.causes([], runner).drop(columns="pair") if show == "causes" else frame
        findings = [f"{count} {unplayed}".strip(), *cautions]
        return Answer(frame, title, lambda: [_changes_table(changes, label)], findings)
    told, broken = effects(comparison, title), _broken(comparison)
    life = comparison.metric("life_lost").assign(broken=broken)
    life[["before", "after"]] = grades(comparison)
    amiss = life[life["broken"] | (life["before"] != life["after"])]
    order = amiss.assign(size=amiss["difference"].abs()).sort_values(
        ["broken", "size"], ascending=False, kind="stable"
    )
    opening = list(order.index[:_MOST_TOLD] if len(amiss) else life["difference"].abs().nlargest(1).index)
    sought = list(life.index) if show == "causes" else opening
    causes = revision.causes([comparison.pairs[place] for place in sought], runner)
    causes["pair"] = [sought[place] for place in causes["pair"]]
    namer, rows = Namer(comparison.frame, comparison.encounters), rows_of(life)
    headline = _(
        "{count} Grades that change: {moved}; expectations that break: {broken}.",
        count=count,
        moved=number(int((life["before"] != life["after"]).sum())),
        broken=number(sum(broken)),
    )
    stories = [_story(rows[place], namer, causes[causes["pair"] == place], label) for place in opening]
    cautions = [*_not_adding_up(life, causes, namer), *cautions, *told.cautions]
    told = replace(
        told, frame=frame, findings=[headline, *stories], cautions=cautions, frames={"changes": changes}
    )
    tables, more = told.tables, told.more_tables
    if show == "causes":
        table = _causes_table(causes, namer, label)
        return replace(told, frame=causes.drop(columns="pair"), tables=lambda: [table])
    if len(life) > _MOST_ROWS and len(amiss):
        shown = replace(told, tables=lambda: [_only(each, amiss.index) for each in tables()])
        return replace(shown, more_tables=lambda: [_changes_table(changes, label), *tables(), *more()])
    return replace(told, more_tables=lambda: [_changes_table(changes, label), *more()])


def _only(table: Table, rows: Sequence[int]) -> Table:
    return table._replace(columns=[(header, [cells[row] for row in rows]) for header, cells in table.columns])


def _effects_frame(revision: Revision, comparison: Comparison | None, runner: Runner) -> pd.DataFrame:
    """What nothing touched is not played, and what has no partner is played alone."""
    lone = [row for pair in revision.rows if not all(pair) for row in pair if row]
    alone = dict(zip(lone, rows_of(simulate(lone, runner).figures()), strict=True)) if lone else {}
    played: dict[Pair, list[dict[str, object]]] = {}
    if comparison:
        for (place, pair), (before, after) in zip(
            enumerate(comparison.pairs), grades(comparison), strict=True
        ):
            own = comparison.frame.iloc[place * len(HEADLINE_METRICS) :][: len(HEADLINE_METRICS)]
            figures = rows_of(own[["a", "b", "difference", "low", "high"]])
            played[pair] = [
                {str(key): value for key, value in row.items()} | {"grade_a": before, "grade_b": after}
                for row in figures
            ]
    named = [row for a, b in revision.rows for row in [b or a] if row]
    rows = []
    for (a, b), heading in zip(revision.rows, rows_of(identities(named)), strict=True):
        for at, metric in enumerate(HEADLINE_METRICS):
            if a and b:
                cells = (
                    played[Pair(a, b)][at]
                    if (a, b) in played
                    else dict.fromkeys(("difference", "low", "high"), 0.0)
                )
            else:
                side, row = ("a", alone[a]) if a else ("b", alone[b])  # type: ignore[index]
                cells = {side: row[metric], f"grade_{side}": row["grade"]}
            rows.append({**heading, "metric": metric, **cells, "trials": runner.trials, "seed": runner.seed})
    return frame_of(rows, _COLUMNS).astype(dict.fromkeys(("a", "b", "difference", "low", "high"), float))


def _broken(comparison: Comparison) -> list[bool]:
    """For each pair, whether an expectation now fails that did not."""
    failed = {
        (row, check["metric"]) for row, check in checks(comparison.results, Z_95) if check["status"] == FAIL
    }
    return [
        any((b, each.metric) in failed and (a, each.metric) not in failed for each in pair.b.template.expect)
        for pair, (a, b) in zip(comparison.pairs, comparison.rows.tolist(), strict=True)
    ]


def _value(value: object) -> str:
    return "–" if value is None else words.setting_value(value).replace("_", " ")


def _change(row: Row, label: Label) -> str:
    return f"{words.path_in_words(row['path'], label)}, {_value(row['a'])} → {_value(row['b'])}"


def _story(row: Row, namer: Namer, causes: pd.DataFrame, label: Label) -> str:
    facts = {"name": namer(row), "old": term(row["before"]), "new": term(row["after"])}
    if row["before"] == row["after"]:
        gap = words.gap_in_words("life_lost", row["difference"], row["low"], row["high"])
        parts = [
            _("{name} stays {new}, with {gap} of life lost.", name=facts["name"], new=facts["new"], gap=gap)
        ]
    else:
        parts = [_("{name} goes from {old} to {new}.", **facts)]
    parts += [_("It no longer meets its expectation.")] * row["broken"]
    towards = causes["difference"] * (-1 if row["difference"] < 0 else 1)
    for cause in rows_of(causes.loc[towards[towards > 0].nlargest(1).index]) if len(causes) else ():
        gap = words.gap_in_words("life_lost", cause["difference"], cause["low"], cause["high"])
        parts.append(
            _("Main cause: {change}, worth {gap} of life lost.", change=_change(cause, label), gap=gap)
        )
    return " ".join(parts)


def _not_adding_up(life: pd.DataFrame, causes: pd.DataFrame, namer: Namer) -> Iterator[str]:
    sums = (
        causes.assign(noise=causes["high"] - causes["difference"])
        .groupby("pair")[["difference", "noise"]]
        .sum()
    )
    apart = (life["difference"][sums.index] - sums["difference"]).abs() > sums["noise"].clip(lower=_APART)
    if rows := rows_of(life.loc[sums.index[apart.to_numpy(bool)]]):
        yield _(
            "The changes, taken one at a time, do not add up to the whole effect in {names}.",
            names=listing(map(namer, rows), most=4),
        )


def _come_and_gone(revision: Revision) -> Iterator[str]:
    if new := [b for a, b in revision.rows if b and not a]:
        yield _("New: {names}.", names=names_of(new))
    if gone := [a for a, b in revision.rows if a and not b]:
        yield _("Gone: {names}.", names=names_of(gone))


def _changes_table(changes: pd.DataFrame, label: Label) -> Table:
    rows = rows_of(changes)
    columns: Columns = [
        (_("Change"), [words.path_in_words(row["path"], label) for row in rows]),
        (_("Before"), [_value(row["a"]) for row in rows]),
        (_("After"), [_value(row["b"]) for row in rows]),
    ]
    own = [row["encounter"] or "" for row in rows]
    return Table([*columns, (_("Encounter"), own)] if any(own) else columns)


def _causes_table(causes: pd.DataFrame, namer: Namer, label: Label) -> Table:
    rows = rows_of(causes)
    columns = namer.columns(rows)
    columns.append((_("Change"), [_change(row, label) for row in rows]))
    gaps = [words.gap("life_lost", row["difference"], row["low"], row["high"]) for row in rows]
    return Table(
        [*columns, (_("Life lost"), gaps)], _("What each change adds by itself, in percentage points.")
    )
