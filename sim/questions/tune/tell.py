"""The changes to make, what they do to each expectation, and what could not be met."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, listing, number
from sim.measuring.expectations import FAIL, UNDECIDED, metric_of
from sim.measuring.results import frame_of, identities
from sim.output import expected, path_words, words
from sim.output.answer import Answer, Table
from sim.output.cautions import cautions_of, names_of
from sim.output.method import basis_of, counting_notes
from sim.output.naming import Namer
from sim.output.words import Label, Row, quoted, rows_of
from sim.questions.tune.compute import Obstacle, Tuning, Which
from sim.questions.tune.knobs import Knob
from sim.questions.tune.proposal import edits_of
from sim.running.runner import Runner
from sim.scenario import STALEMATE, plain

SHOWN = ("changes", "expectations")
_CHANGES = ("encounter", "path", "before", "after", "file")
_EXPECTATIONS = ("encounter", "system", "metric", "expected", "before", "after", "status")
_KEPT = ("metric", "expected", "status", "low", "high", "grade", "trials")
_MOST_OBSTACLES = 3


def present(tuning: Tuning, runner: Runner, show: str) -> Answer:
    teller = _Teller(tuning)
    frames = {"changes": _changes(tuning), "expectations": _expectations(tuning)}
    tables: list[Callable[[], Table]] = [
        teller.changes_table,
        partial(teller.expectations_table, frames["expectations"]),
    ]
    first, second = tables if show == SHOWN[0] else reversed(tables)
    obstacles = teller.obstacles()
    chosen = [tuning.rows[row] for row in sorted(tuning.aimed)]
    method = _(
        "The search played {fights} fights, with dice of its own. The figures before and after are those of "
        "the check on expectations, which widens its intervals for its repeated looks.",
        fights=number(tuning.fights),
    )
    return Answer(
        frames[show],
        _("What to change"),
        lambda: [first()],
        [_headline(frames["expectations"], len(tuning.revision)), *obstacles[:_MOST_OBSTACLES]],
        [method, *counting_notes(chosen)],
        cautions=[*teller.cautions(frames["expectations"]), *cautions_of(chosen)],
        basis=basis_of(chosen, runner),
        more=obstacles[_MOST_OBSTACLES:],
        more_tables=lambda: [second()],
        frames={name: frame for name, frame in frames.items() if name != show},
        facts={"edits": edits_of(tuning.revision)},
    )


def _changes(tuning: Tuning) -> pd.DataFrame:
    rows = []
    for knob, value in tuning.revision.items():
        file, encounter = knob.owner or (None, None)
        cells = (encounter, knob.target.path, plain(knob.before), plain(value), file)
        rows.append(dict(zip(_CHANGES, cells, strict=True)))
    return frame_of(rows, _CHANGES)


def _expectations(tuning: Tuning) -> pd.DataFrame:
    names, rows = rows_of(identities(tuning.rows)), []
    for place in sorted(tuning.aimed):
        for old, new in zip(tuning.before[place], tuning.after[place], strict=True):
            before = {"before": old["value"], "status_before": old["status"], "grade_before": old["grade"]}
            rows.append(names[place] | before | {"after": new["value"]} | {name: new[name] for name in _KEPT})
    return frame_of(rows, (*_EXPECTATIONS, "status_before", "file"))


def _headline(frame: pd.DataFrame, changes: int) -> str:
    if frame.empty:
        return _("No encounter here has an expectation, so there is nothing to aim for.")
    failing, unmet = (int((frame[name] == FAIL).sum()) for name in ("status_before", "status"))
    facts = {"total": number(len(frame)), "failing": number(failing), "left": number(unmet)}
    if not failing:
        return _("No expectation fails: there is nothing to change.")
    if not changes:
        return _("No change was found that helps. Expectations that fail: {failing} of {total}.", **facts)
    made = _("this one change") if changes == 1 else _("these {count} changes", count=number(changes))
    if unmet:
        text = _("With {changes}, the expectations that fail go from {failing} to {left}, out of {total}.")
    else:
        text = _("With {changes}, no expectation fails any more, against {failing} out of {total} today.")
    return text.format(changes=made, **facts)


def _label(knob: Knob) -> Label:
    return next(iter(knob.reach)).label


def _path(knob: Knob) -> str:
    return knob.target._replace(step=None).path


class _Teller:
    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        names = identities(tuning.rows)
        self._namer, self._names = Namer(names, tuning.rows), rows_of(names)

    def _where(self, knob: Knob) -> str:
        if knob.owner is None:
            return (
                _("everywhere, in {system}", system=knob.target.system.upper()) if knob.target.system else ""
            )
        name = self._namer.encounter(dict(zip(("file", "encounter"), knob.owner, strict=True)))
        if not (step := knob.target.step):
            return name
        return f"{name} · {next(iter(knob.reach)).steps[step - 1].name or step}"

    def changes_table(self) -> Table:
        changes = self._tuning.revision.items()
        return Table(
            [
                (_("Where"), [self._where(knob) for knob, _value in changes]),
                (
                    _("What"),
                    [path_words.path_in_words(_path(knob), _label(knob)) for knob, _value in changes],
                ),
                (_("Today"), [words.setting_value(plain(knob.before)) for knob, _value in changes]),
                (_("Proposed"), [words.setting_value(plain(value)) for _knob, value in changes]),
            ]
        )

    def expectations_table(self, frame: pd.DataFrame) -> Table:
        rows = rows_of(frame)

        def before(row: Row) -> str:
            is_graded = row["metric"] == "grade"
            return (
                term(row["grade_before"])
                if is_graded
                else words.amount(metric_of(row["metric"]), row["before"])
            )

        return Table(
            [
                *self._namer.columns(rows),
                (_("Expected"), [expected.wish(row) for row in rows]),
                (_("Before"), [before(row) for row in rows]),
                (_("After"), [expected.found(row | {"value": row["after"]}) for row in rows]),
                (_("Status"), [expected.status(row) for row in rows]),
            ]
        )

    def _wish(self, which: Which) -> str:
        row, place = which
        wish = expected.wish(self._tuning.after[row][place])
        return _("{wish} in {name}", wish=wish, name=self._namer(self._names[row]))

    def _move(self, knob: Knob, value: Any) -> str:
        choice = path_words.value_in_words(_path(knob), plain(value), _label(knob))
        return f"{choice} ({self._where(knob)})" if knob.target.step else choice

    def obstacles(self) -> list[str]:
        """Those within one encounter come first, each told once for both systems and for a whole sweep."""
        clashes = (self._clash(each) for each in self._tuning.obstacles if each.clashing)
        others = (self._obstacle(each) for each in self._tuning.obstacles if not each.clashing)
        return [*dict.fromkeys(clashes), *others]

    def _clash(self, obstacle: Obstacle) -> str:
        row, place = obstacle.unmet
        verdicts = self._tuning.after[row]
        facts = {
            "name": quoted(self._namer.encounter(self._names[row])),
            "wishes": listing(expected.wish(verdicts[each]) for each in sorted([place, *obstacle.clashing])),
        }
        if obstacle.move is None:
            return _("In {name}, these expectations contradict each other: {wishes}.", **facts)
        return _("In {name}, these expectations seem to contradict each other: {wishes}.", **facts)

    def _obstacle(self, obstacle: Obstacle) -> str:
        (row, place), against, move, reaches = obstacle
        verdicts, wish = self._tuning.after[row], self._wish(obstacle.unmet)
        if move is None and verdicts[place]["grade"] == STALEMATE:
            return _("Not met: {wish}. That fight is a stalemate.", wish=wish)
        if move is None:
            return _("Not met: {wish}. No change that is allowed comes any nearer.", wish=wish)
        facts = {"wish": wish, "change": self._move(*move)}
        if reaches is not None:
            figure = words.amount(metric := metric_of(verdicts[place]["metric"]), reaches)
            return _(
                "Not met: {wish}. The nearest change, {change}, still leaves {metric} at {figure}.",
                metric=words.metric_name(metric),
                figure=figure,
                **facts,
            )
        if not against:
            return _(
                "Not met: {wish}. The nearest change, {change}, is too near an end of the range.", **facts
            )
        others = listing(map(self._wish, against), 3)
        return _("Not met: {wish}. It takes {change}, which goes against {others}.", others=others, **facts)

    def cautions(self, frame: pd.DataFrame) -> Iterator[str]:
        rows = rows_of(frame[(frame["status"] == UNDECIDED) & (frame["status_before"] != UNDECIDED)])
        if rows:
            yield _(
                "Too near an end of the range to call, and so not failed: {names}.",
                names=listing(dict.fromkeys(map(self._namer, rows))),
            )
        pairs = zip(self._tuning.rows, self._tuning.revised, strict=True)
        if others := [old for old, new in pairs if not old.template.expect and old.setup != new.setup]:
            yield _("These changes also reach {names}, where nothing is expected.", names=names_of(others))
