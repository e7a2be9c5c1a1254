"""The search for a revision that meets the most expectations, with few and small changes.

It takes the best single change, again and again. Where none helps, it forces one, such as a head count that
cures V2 and spoils V1, or the loss of a change that it made. It then mends what that broke, and keeps the
whole if it is better.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from sim.measuring.expectations import FAIL, PASS
from sim.questions.tune.knobs import Knob
from sim.questions.tune.trying import Book, Case, Revision

Move = tuple[Knob, Any]

# Costs, where an expectation that is not met costs 1.
_TOO_NEAR_AN_END, _BROKEN, _IMPOSSIBLE = 0.5, 1e3, 1e6
_A_CHANGE, _ITS_SIZE, _A_NEW_KEY = 0.08, 0.08, 0.03
_PULL = 3  # for each share that a figure is off, so that a change which only comes nearer is a gain
_NO_GAIN = 1e-9
_LOOKED_AT, _FORCED = 3, 3  # moves for each encounter
_CLOSE_LOOKS_A_ROW = 60  # past this much work, nothing more is forced


def moved(revision: Revision, move: Move) -> Revision:
    knob, value = move
    rest = {each: old for each, old in revision.items() if each is not knob}
    return rest if value == knob.before else rest | {knob: value}


class Search:
    def __init__(self, book: Book, aimed: Collection[int], locked: Collection[Knob] = ()) -> None:
        """It aims at the expectations of those rows, and only keeps those of the others from breaking."""
        self._book, self._aimed = book, aimed
        self._knobs = [knob for knob in book.knobs if knob not in locked]
        self._rows = [place for place, row in enumerate(book.rows) if row.template.expect]

    def best(self, start: Revision) -> Revision:
        best, tried = self._settled(start), set[Move]()
        most_fights = _CLOSE_LOOKS_A_ROW * self._book.close * len(self._rows)
        while self._book.fights < most_fights:
            move = next((each for each in self._worth_forcing(best) if each not in tried), None)
            if move is None:
                break
            tried.add(move)
            other = self._settled(moved(best, move), held=move[0])
            best = other if self._cost(other) < self._cost(best) - _NO_GAIN else best
        return best

    def _settled(self, revision: Revision, held: Knob | None = None) -> Revision:
        """Then each change that only came nearer is taken back, and the others are made smaller."""
        revision = self._descended(revision, [knob for knob in self._knobs if knob is not held], _PULL)
        revision = self._descended(revision, list(revision), 0)
        return min(revision, {}, key=self._cost)

    def _descended(self, revision: Revision, knobs: Sequence[Knob], pull: float) -> Revision:
        book = self._book
        while True:
            book.measure((book.case(row, revision) for row in self._rows), book.close)
            moves = self._promising(revision, knobs, pull)
            unsure = [case for move in moves for case in self._cases(revision, move)]
            unsure = [case for case in unsure if not book.is_known(case, book.close)]
            book.measure(unsure, book.close)
            taken: set[int] = set()
            for move in self._ranked(revision, moves, pull):
                if taken.isdisjoint(book.rows_of[move[0]]):
                    revision, taken = moved(revision, move), taken | book.rows_of[move[0]]
            if not taken and not unsure:
                return revision

    def _promising(self, revision: Revision, knobs: Sequence[Knob], pull: float) -> list[Move]:
        """At a glance. A move is played in the encounters that are well only if it helps one that is not."""
        book, ailing = self._book, self._ailing(revision)
        moves = self._glanced(revision, knobs, ailing) if pull else []
        moves = [move for move in moves if self._gain(revision, move, pull, ailing) > _NO_GAIN]
        moves += [
            (knob, value)
            for knob in knobs
            if knob in revision
            for value in (knob.before, *knob.values)
            if not pull or value == knob.before
        ]
        book.measure((case for move in moves for case in self._cases(revision, move)), book.glance)
        ranked = self._ranked(revision, moves, pull)
        by_row = (
            [move for move in ranked if row in book.rows_of[move[0]]][:_LOOKED_AT] for row in self._rows
        )
        return list(dict.fromkeys(move for some in by_row for move in some))

    def _glanced(self, revision: Revision, knobs: Iterable[Knob], rows: Collection[int]) -> list[Move]:
        """Every move that reaches those rows, once it is played in them."""
        book = self._book
        moves = [
            (knob, value)
            for knob in knobs
            if book.touched([knob], rows)
            for value in (knob.before, *knob.values)
        ]
        book.measure((case for move in moves for case in self._cases(revision, move, rows)), book.glance)
        return moves

    def _worth_forcing(self, revision: Revision) -> Iterator[Move]:
        for row in self._ailing(revision):
            moves = self._ranked(revision, self._glanced(revision, self._knobs, [row]), _PULL, [row])
            firsts = {move[0]: move for move in reversed(moves)}
            yield from [move for move in moves if firsts[move[0]] is move][:_FORCED]
        if len(revision) > 1:
            yield from ((knob, knob.before) for knob in revision)

    def cures(self, revision: Revision, row: int, expectation: int) -> list[Move]:
        """The few moves that come nearest to meeting it, each looked at closely, the least harmful first."""
        book = self._book

        def shortfall(move: Move) -> tuple[float, float]:
            standings = book.standings(book.case(row, moved(revision, move)))
            if standings is None:
                return _IMPOSSIBLE, 0
            own = standings[expectation]
            return own.away + (own.status == FAIL), _cost_of(move)

        moves = sorted(self._glanced(revision, book.knobs, [row]), key=shortfall)[: _LOOKED_AT * _FORCED]
        book.measure((case for move in moves for case in self._cases(revision, move)), book.close)
        moves = [move for move in moves if shortfall(move)[0] < _IMPOSSIBLE]
        return sorted(moves, key=lambda move: (shortfall(move)[0], -self._gain(revision, move, 0)))

    def _ailing(self, revision: Revision) -> list[int]:
        return [row for row in self._rows if self._loss(self._book.case(row, revision), 0)]

    def _cases(self, revision: Revision, move: Move, among: Collection[int] | None = None) -> list[Case]:
        after = moved(revision, move)
        return [self._book.case(row, after) for row in self._book.touched([move[0]], among)]

    def _ranked(
        self, revision: Revision, moves: Iterable[Move], pull: float, among: Collection[int] | None = None
    ) -> list[Move]:
        """Those that gain, the best first."""
        gains = {move: self._gain(revision, move, pull, among) for move in moves}
        return sorted((move for move in gains if gains[move] > _NO_GAIN), key=lambda move: -gains[move])

    def _gain(
        self, revision: Revision, move: Move, pull: float, among: Collection[int] | None = None
    ) -> float:
        knob = move[0]
        gain = _cost_of((knob, revision.get(knob, knob.before))) - _cost_of(move)
        for case in self._cases(revision, move, among):
            gain += self._loss(self._book.case(case[0], revision), pull) - self._loss(case, pull)
        return gain

    def _cost(self, revision: Revision) -> float:
        losses = (self._loss(self._book.case(row, revision), 0) for row in self._rows)
        return sum(losses) + sum(map(_cost_of, revision.items()))

    def _loss(self, case: Case, pull: float) -> float:
        if (standings := self._book.standings(case)) is None:
            return _IMPOSSIBLE
        loss = sum(_BROKEN + pull * standings[place].away for place in self._book.broken(case))
        for old, new in zip(self._book.before[case[0]], standings, strict=True):
            if old.status == FAIL and new.status != PASS and case[0] in self._aimed:
                loss += (1 if new.status == FAIL or new.away else _TOO_NEAR_AN_END) + pull * new.away
        return loss


def _cost_of(move: Move) -> float:
    knob, value = move
    if value == knob.before:
        return 0
    return _A_CHANGE + _ITS_SIZE * knob.size(value) + _A_NEW_KEY * (not knob.is_typed)
