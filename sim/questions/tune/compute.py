"""Tuning a book: the verdicts before, the search, the verdicts after, and what stands in the way."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sim.measuring.expectations import FAIL, PASS, metric_of, range_of, verify
from sim.measuring.results import Results
from sim.output.words import Row, rows_of
from sim.questions.tune.knobs import Knob
from sim.questions.tune.search import Move, Search, moved
from sim.questions.tune.trying import Book, Revision
from sim.running.runner import Runner
from sim.scenario import Encounter

Which = tuple[int, int]  # a row of the book, and one of its expectations
_OUTCOMES = ("win_rate", "loss_rate", "draw_rate", "retreat_rate", "timeout_rate")


class Obstacle(NamedTuple):
    """Why an expectation is not met."""

    unmet: Which
    against: Sequence[Which] = ()  # those that meeting it would break
    move: Move | None = None  # the change that comes nearest; none if no figures could meet them all
    reaches: float | None = None  # its figure under that change, if that still falls short

    @property
    def clashing(self) -> list[int]:
        """Those of them that are in its own `expect` block."""
        return [place for row, place in self.against if row == self.unmet[0]]


class Tuning(NamedTuple):
    rows: Sequence[Encounter]
    aimed: Collection[int]
    revision: Revision
    revised: Sequence[Encounter]
    before: Sequence[Sequence[Row]]  # by row, the verdicts of `verify`
    after: Sequence[Sequence[Row]]
    obstacles: Sequence[Obstacle]
    fights: int


def _verdicts(rows: Sequence[Encounter], runner: Runner) -> list[list[Row]]:
    found = iter(rows_of(verify(Results([[each] for each in rows if each.template.expect], runner))))
    return [[next(found) for _each in row.template.expect] for row in rows]


def tune(rows: Sequence[Encounter], aimed: Collection[int], knobs: Sequence[Knob], runner: Runner) -> Tuning:
    """Both sets of verdicts are on the runner's own dice, so `verify` gives them again."""
    before = _verdicts(rows, runner)
    book, locked = Book(rows, before, knobs, runner), set[Knob]()
    revision: Revision = {}
    while True:
        search = Search(book, aimed, locked)
        revision = search.best({knob: value for knob, value in revision.items() if knob not in locked})
        revised = [book.revised(row, revision) for row in rows]
        touched = book.touched(revision)
        fresh = dict(zip(touched, _verdicts([revised[row] for row in touched], runner), strict=True))
        after = [fresh.get(row, own) for row, own in enumerate(before)]
        # Rarely, these dice break what the search took to hold. What reaches it is then left alone.
        broken = {
            row
            for row in touched
            for old, new in zip(before[row], after[row], strict=True)
            if old["status"] != FAIL == new["status"]
        }
        if not broken:
            break
        locked |= {knob for knob in revision if book.rows_of[knob] & broken}
    if not any(
        old["status"] == FAIL != new["status"]
        for row in touched
        for old, new in zip(before[row], after[row], strict=True)
    ):
        revision, revised, after = {}, list(rows), before  # the search was only lucky
    unmet = [
        (row, place)
        for row in sorted(aimed)
        for place, each in enumerate(after[row])
        if each["status"] == FAIL
    ]
    obstacles = [_obstacle(each, book, search, revision) for each in unmet]
    revision = {knob: revision[knob] for knob in knobs if knob in revision}
    return Tuning(rows, aimed, revision, revised, before, after, obstacles, book.fights)


def _obstacle(unmet: Which, book: Book, search: Search, revision: Revision) -> Obstacle:
    row, place = unmet
    if against := list(_contradicting(book.rows[row], place)):
        return Obstacle(unmet, [(row, other) for other in against])
    for move in search.cures(revision, row, place)[:1]:
        pairs = {
            each: [book.standings(book.case(each, one)) or [] for one in (revision, moved(revision, move))]
            for each in book.touched([move[0]])
        }
        now, then = (standings[place] for standings in pairs[row])
        if then.status == FAIL or then.away:
            return Obstacle(unmet, (), move if then.away < now.away else None, then.value)
        lost = [
            (each, other)
            for each, (old, new) in pairs.items()
            for other, (was, would_be) in enumerate(zip(old, new, strict=False))
            if was.status not in (FAIL, would_be.status)
            and (each, other) != unmet
            and would_be.status != PASS
        ]
        return Obstacle(unmet, lost, move)
    return Obstacle(unmet)


def _contradicting(encounter: Encounter, place: int) -> Iterator[int]:
    """Its other expectations that no figures could meet along with this one."""
    ranges = [(metric_of(each.metric), *range_of(each, encounter)) for each in encounter.template.expect]
    metric, least, most = ranges[place]
    outcomes = sum({name: low for name, low, _high in ranges if name in _OUTCOMES}.values())
    for other, (name, low, high) in enumerate(ranges):
        if name == metric:
            clash = low > most or high < least
        else:
            clash = name in _OUTCOMES and metric in _OUTCOMES and low > 0 and outcomes > 1
        if clash:
            yield other
