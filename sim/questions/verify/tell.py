"""Whether each expectation holds."""

from collections.abc import Iterator, Sequence

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, later, listing, number
from sim.measuring.expectations import CAP_FACTOR, FAIL, PASS, UNDECIDED, metric_of
from sim.output import words
from sim.output.answer import Answer, Cell, Table, cell_text
from sim.output.words import Namer, Row, metric_name, rows_of
from sim.running.runner import Runner

_MOST_FAILURES = 5
_STATUS = {PASS: later("pass"), FAIL: later("FAIL"), UNDECIDED: later("undecided")}


def _figure(row: Row) -> str:
    return _("grade") if row["metric"] == "grade" else metric_name(metric_of(row["metric"]))


def _expected(row: Row) -> str:
    ends = row["expected"].split("..")
    if row["metric"] == "grade":
        return "..".join(map(term, ends))
    return "..".join(words.as_asked(metric_of(row["metric"]), float(end)) for end in ends)


def _is_one_value(row: Row) -> bool:
    return row["metric"] != "grade" and len(set(row["expected"].split(".."))) == 1


def _found(row: Row) -> Cell:
    figure = words.estimate(metric_of(row["metric"]), row["value"], row["low"], row["high"])
    return (
        figure._replace(text=f"{term(row['grade'])}, {figure.text}") if row["metric"] == "grade" else figure
    )


def checks_table(frame: pd.DataFrame, swept: Sequence[str], caption: str = "") -> Table:
    rows = rows_of(frame)
    columns = Namer(frame, swept).columns(rows)
    columns += [
        (_("Figure"), [_figure(row) for row in rows]),
        (_("Expected"), [_expected(row) for row in rows]),
        (_("Found"), [_found(row) for row in rows]),
        (_("Fights"), [words.count(row["trials"]) for row in rows]),
        (_("Status"), [_(_STATUS[row["status"]]) for row in rows]),
    ]
    return Table(columns, caption)


def findings(frame: pd.DataFrame, swept: Sequence[str]) -> Iterator[str]:
    namer = Namer(frame, swept)
    failed, undecided = (rows_of(frame[frame["status"] == status]) for status in (FAIL, UNDECIDED))
    yield _(
        "Expectations met: {passed}; failed: {failed}; undecided: {undecided}.",
        **words.side_counts(frame["status"], passed=PASS, failed=FAIL, undecided=UNDECIDED),
    )
    for row in failed[:_MOST_FAILURES]:
        yield _(
            "Outside what was expected, in {name}: {figure} at {found}, not {expected}.",
            name=namer(row),
            figure=_figure(row),
            found=term(row["grade"]) if row["metric"] == "grade" else cell_text(_found(row)),
            expected=_expected(row),
        )
    if close := [row for row in undecided if not _is_one_value(row)]:
        yield _(
            "Too near an end of the range to call, and so not failed: {names}.",
            names=listing(dict.fromkeys(map(namer, close))),
        )
    if exact := [row for row in undecided if _is_one_value(row)]:
        yield _(
            "No number of fights can prove an exact value, so these can fail but never pass: {names}. "
            "Write a range, such as 99.9%..100%.",
            names=listing(
                _("{figure} at {value} in {name}", figure=_figure(row), value=_expected(row), name=namer(row))
                for row in exact
            ),
        )


def present(frame: pd.DataFrame, swept: Sequence[str], runner: Runner) -> Answer:
    if frame.empty:
        nothing = _("No encounter here has an expect block, so nothing was checked.")
        return Answer(frame, _("Expectations"), findings=[nothing])
    method = _(
        "{trials} fights each, doubled up to {cap} while in doubt; seed {seed}. Brackets hold 95% intervals, "
        "widened for the repeated looks. A grade's figure is the life lost.",
        trials=number(runner.trials),
        cap=number(runner.trials * CAP_FACTOR),
        seed=runner.seed,
    )
    told, failed = list(findings(frame, swept)), bool((frame["status"] == FAIL).any())
    return Answer(
        frame, _("Expectations"), lambda: [checks_table(frame, swept)], told, [method], failed=failed
    )
