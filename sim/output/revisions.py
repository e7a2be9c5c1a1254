"""What a revision changed, what that did to each encounter, and which change did it."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, listing, number
from sim.measuring.comparison import Comparison, compare_pairs
from sim.measuring.revision import Revision, broken
from sim.output import path_words, words
from sim.output.answer import Answer, Columns, Table
from sim.output.cautions import names_of
from sim.output.effects import effects, effects_table
from sim.output.naming import Namer, labels
from sim.output.words import Label, Row, rows_of
from sim.running.runner import Runner
from sim.systems.registry import SYSTEMS

SHOWN = ("effects", "changes", "causes")
_MOST_TOLD, _MOST_ROWS = 4, 14
# Causes whose sum is further than this from the whole, in life lost, act on one another.
_APART = 0.05


def revision_answer(revision: Revision, runner: Runner, title: str, show: str = SHOWN[0]) -> Answer:
    changes, label = revision.changes, labels([*revision.old.encounters, *revision.new.encounters])
    count = _("Changes: {count}.", count=number(len(changes))) if len(changes) else _("Nothing differs.")
    listed = Answer(changes, title, lambda: [_changes_table(changes, label)], [count])
    if show == "changes":
        return listed
    if revision.touched:
        return _played(revision, compare_pairs(revision.touched, runner), listed, show)
    unplayed = _("None alters a fight that both versions have.") if len(changes) else ""
    frame = (
        revision.effects(None, runner)
        if show == "effects"
        else revision.causes({}, runner).drop(columns="pair")
    )
    findings = [f"{count} {unplayed}".strip(), *_come_and_gone(revision)]
    told = replace(listed, frame=frame, findings=findings, frames={"changes": changes})
    return told if len(changes) <= _MOST_ROWS else replace(told, tables=list, more_tables=listed.tables)


def _played(revision: Revision, comparison: Comparison, listed: Answer, show: str) -> Answer:
    """`listed` is the answer that only lists the changes."""
    runner, life = comparison.results.runner, comparison.life_lost.assign(broken=broken(comparison))
    moved = life["grade_a"] != life["grade_b"]
    amiss = life[life["broken"] | moved]
    opening = _gravest_first(amiss).head(_MOST_TOLD) if len(amiss) else _gravest_first(life).head(1)
    sought = (life if show == "causes" else opening).index
    causes = revision.causes({place: comparison.pairs[place] for place in sought}, runner)
    namer, usual = Namer(comparison.frame, comparison.encounters), effects(comparison, listed.title)
    headline = _(
        "{count} Grades that change: {moved}; expectations that break: {broken}.",
        count=listed.headline,
        moved=number(int(moved.sum())),
        broken=number(int(life["broken"].sum())),
    )
    stories = (
        _story(row, namer, causes[causes["pair"] == place])
        for place, row in zip(opening.index, rows_of(opening), strict=True)
    )
    told = replace(
        usual,
        findings=[headline, *stories],
        cautions=[*_not_adding_up(life, causes, namer), *_come_and_gone(revision), *usual.cautions],
        frames={"changes": listed.frame},
    )
    if show == "causes":
        return replace(told, frame=causes.drop(columns="pair"), tables=lambda: [_causes_table(causes, namer)])
    is_long = len(life) > _MOST_ROWS and not amiss.empty
    return replace(
        told,
        frame=revision.effects(comparison, runner),
        tables=lambda: [effects_table(comparison, amiss if is_long else life)],
        more_tables=lambda: [*listed.tables(), *(usual.tables() if is_long else ()), *usual.more_tables()],
    )


def _gravest_first(life: pd.DataFrame) -> pd.DataFrame:
    return life.sort_values(["broken", "difference"], key=abs, ascending=False, kind="stable")


def _value(value: object, absent: str = "–") -> str:
    """A list without its brackets."""
    text = "" if value is None else words.setting_value(value).replace("_", " ")
    return (text[1:-1] if text.startswith("[") else text) or absent


def _system(path: str) -> str:
    return next((each.upper() for each in path.split(".") if each in SYSTEMS), "")


def _change(row: Row, label: Label) -> str:
    before, after = (_value(row[side], _("nothing")) for side in "ab")
    return f"{path_words.path_in_words(row['path'], label)}, {before} → {after}"


def _gap(row: Row) -> str:
    return words.gap_in_words("life_lost", row["difference"], row["low"], row["high"])


def _story(row: Row, namer: Namer, causes: pd.DataFrame) -> str:
    name, old, new = namer(row), term(row["grade_a"]), term(row["grade_b"])
    if old == new:
        parts = [_("{name} stays {new}, with {gap} of life lost.", name=name, new=new, gap=_gap(row))]
    else:
        parts = [_("{name} goes from {old} to {new}.", name=name, old=old, new=new)]
    if row["broken"]:
        parts.append(_("It now fails its expectation."))
    if pushing := [each for each in rows_of(causes) if each["difference"] * row["difference"] > 0]:
        main = max(pushing, key=lambda each: abs(each["difference"]))
        change = _change(main, namer.creature)
        parts.append(_("Main cause: {change}, worth {gap} of life lost.", change=change, gap=_gap(main)))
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
    """A sweep that only gains or loses points is neither."""
    kept = {each.template for pair in revision.rows if all(pair) for each in pair if each}
    if new := [b for _a, b in revision.rows if b and b.template not in kept]:
        yield _("New: {names}.", names=names_of(new))
    if gone := [a for a, _b in revision.rows if a and a.template not in kept]:
        yield _("Gone: {names}.", names=names_of(gone))


def _changes_table(changes: pd.DataFrame, label: Label) -> Table:
    rows = rows_of(changes)
    columns: Columns = [
        (_("Change"), [path_words.path_in_words(row["path"], label) for row in rows]),
        (_("System"), [_system(row["path"]) for row in rows]),
        (_("Before"), [_value(row["a"]) for row in rows]),
        (_("After"), [_value(row["b"]) for row in rows]),
    ]
    own = [row["encounter"] or "" for row in rows]
    return Table([*columns, (_("Encounter"), own)] if any(own) else columns)


def _causes_table(causes: pd.DataFrame, namer: Namer) -> Table:
    rows = rows_of(causes)
    columns = namer.columns(rows)
    columns.append((_("Change"), [_change(row, namer.creature) for row in rows]))
    gaps = [words.gap("life_lost", row["difference"], row["low"], row["high"]) for row in rows]
    return Table(
        [*columns, (_("Life lost"), gaps)], _("What each change adds by itself, in percentage points.")
    )
