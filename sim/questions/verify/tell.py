"""Whether each expectation holds."""

from collections.abc import Iterator, Sequence

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, listing, number
from sim.measuring.expectations import CAP_FACTOR, FAIL, PASS, UNDECIDED
from sim.output import expected
from sim.output.answer import Answer, Table, cell_text
from sim.output.cautions import cautions_of
from sim.output.method import basis_of, counting_notes
from sim.output.naming import Namer
from sim.output.words import Row, rows_of
from sim.running.runner import Runner
from sim.scenario import STALEMATE, Encounter

_MOST_FAILURES = 3
# Past this, those that pass are a detail.
_MOST_ROWS = 20


def _is_one_value(row: Row) -> bool:
    return row["metric"] != "grade" and len(set(row["expected"].split(".."))) == 1


def _table(frame: pd.DataFrame, namer: Namer) -> Table:
    rows = rows_of(frame)
    return Table(
        [
            *namer.columns(rows),
            (_("Figure"), [expected.figure(row) for row in rows]),
            (_("Expected"), [expected.wanted(row) for row in rows]),
            (_("Found"), [expected.found(row) for row in rows]),
            (_("Status"), [expected.status(row) for row in rows]),
        ]
    )


def _failure(row: Row, namer: Namer) -> str:
    if row["grade"] == STALEMATE:
        return _("{name} is a stalemate, which meets no expectation.", name=namer(row))
    return _(
        "Outside what was expected, in {name}: {figure} at {found}, not {expected}.",
        name=namer(row),
        figure=expected.figure(row),
        found=term(row["grade"]) if row["metric"] == "grade" else cell_text(expected.found(row)),
        expected=expected.wanted(row),
    )


def _doubts(undecided: Sequence[Row], namer: Namer) -> Iterator[str]:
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
                _(
                    "{figure} at {value} in {name}",
                    figure=expected.figure(row),
                    value=expected.wanted(row),
                    name=namer(row),
                )
                for row in exact
            ),
        )


def present(frame: pd.DataFrame, encounters: Sequence[Encounter], runner: Runner) -> Answer:
    if frame.empty:
        nothing = _("No encounter here has an expect block, so nothing was checked.")
        return Answer(frame, _("Expectations"), findings=[nothing])
    namer = Namer(frame, encounters)
    failed, undecided = (rows_of(frame[frame["status"] == status]) for status in (FAIL, UNDECIDED))
    tally = _(
        "Expectations met: {passed}; failed: {failed}; undecided: {undecided}.",
        passed=number(len(frame) - len(failed) - len(undecided)),
        failed=number(len(failed)),
        undecided=number(len(undecided)),
    )
    failures = list(dict.fromkeys(_failure(row, namer) for row in failed))
    method = _(
        "Fights are doubled up to {cap} while in doubt, and intervals are widened for those looks. A grade's "
        "figure is the life lost.",
        cap=number(runner.trials * CAP_FACTOR),
    )
    is_long = len(frame) > _MOST_ROWS
    return Answer(
        frame,
        _("Expectations"),
        lambda: [_table(frame[frame["status"] != PASS] if is_long else frame, namer)],
        [tally, *failures[:_MOST_FAILURES]],
        [method, *counting_notes(encounters)],
        cautions=[*_doubts(undecided, namer), *cautions_of(encounters)],
        basis=basis_of(encounters, runner),
        more_tables=lambda: [_table(frame[frame["status"] == PASS], namer)] * is_long,
        failed=bool(failed),
    )
