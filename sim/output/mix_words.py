"""What the printable tables say alike: of their party, their foes and their accuracy."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from sim.arena.arena import Arena, Mix
from sim.arena.grading import TELLING, Accuracy, grade_gaps
from sim.arena.mixes import ONE_PARTY, heads
from sim.errors import ScenarioError
from sim.grouping import by_key
from sim.language import _, clauses, later, listing, number, percent
from sim.output import words
from sim.output.answer import Columns, Table, rows_of
from sim.output.method import basis_of
from sim.output.naming import side_name
from sim.running.runner import Runner

_FEWEST_OF_A_SORT = 12
_WORSE_BY = 0.1  # a sort of encounter is worth a remark if it is graded right this much less often
_LEADER_TIMES = 2.5


def names(arena: Arena, creatures: Iterable[str], most: int = 6) -> str:
    return listing(map(arena.label, creatures), most)


def in_system(arena: Arena, sentence: str) -> str:
    return _("{system}: {sentence}", system=arena.system.upper(), sentence=sentence)


def shares(accuracy: Accuracy) -> dict[str, str]:
    """For a sentence's fields."""
    low, high = accuracy.interval
    return {
        "count": number(accuracy.encounters),
        "exact": percent(accuracy.exact, 0),
        "interval": f"({number(100 * low)}–{number(100 * high)})",
        "near": percent(accuracy.within_one, 0),
    }


def how_often_right(accuracy: Accuracy) -> str:
    if not accuracy.is_known:
        return _("These foes make too few fresh encounters to tell how often that is right.")
    return _(
        "Of {count} fresh encounters, {exact} {interval} got their exact grade, and {near} were within one.",
        **shares(accuracy),
    )


def where_it_fails(arena: Arena, points: Mapping[str, int], check: pd.DataFrame) -> Iterator[str]:
    """The sorts of encounter whose grade is right clearly less often than the rest."""

    def has_pack(mix: Mix, _party: Mix) -> bool:
        return sum(count for name, count in mix if getattr(arena.blocks[name], "pack", False)) > 1

    def has_leader(mix: Mix, _party: Mix) -> bool:
        (leader, count), *others = sorted(mix, key=lambda entry: -points[entry[0]])
        return count == 1 and bool(others) and points[leader] >= _LEADER_TIMES * points[others[0][0]]

    def is_crowd(mix: Mix, party: Mix) -> bool:
        return heads(mix) > 2 * (arena.heroes if party == ONE_PARTY else heads(party))

    def with_foe(name: str) -> Callable[[Mix, Mix], bool]:
        return lambda mix, _party: name in dict(mix)

    sorts: dict[str, Callable[[Mix, Mix], bool]] = {
        _("packs"): has_pack,
        _("a leader with followers"): has_leader,
        _("crowds of more than two foes a hero"): is_crowd,
        _("a lone foe"): lambda mix, _party: heads(mix) == 1,
        _("parties of one kind of hero"): lambda _mix, party: len(party) == 1,
    }
    met = pd.Series([name for mix in check["mix"] for name, _count in mix], dtype=object).value_counts()
    for name in met.index[met >= _FEWEST_OF_A_SORT]:
        sorts[_("fights with {foe}", foe=words.quoted(arena.label(name)))] = with_foe(name)
    gaps, failing = grade_gaps(check["promised"], check["grade"]), {}
    overall = Accuracy.of(gaps).exact
    for sort, belongs in sorts.items():
        ours = Accuracy.of(gaps[np.array(list(map(belongs, check["mix"], check["party"])), bool)])
        if (
            ours.encounters >= _FEWEST_OF_A_SORT
            and ours.exact < overall - _WORSE_BY
            and ours.interval[1] < overall
        ):
            failing[f"{sort} ({percent(ours.exact, 0)})"] = ours.exact
    if failing:
        yield _(
            "The grade is least often exact for {sorts}.",
            sorts=listing(sorted(failing, key=failing.__getitem__)[:3]),
        )


def encounters_table(checks: Sequence[tuple[Arena, pd.DataFrame]], caption: str) -> Table:
    """From each system's `graded` rows, with their points and promises."""
    rows = [(arena, row) for arena, frame in checks for row in rows_of(frame)]
    columns: Columns = [(_("System"), [arena.system.upper() for arena, _row in rows])]
    if any(row["party"] != ONE_PARTY for _arena, row in rows):
        columns.append((_("Party"), [side_name(row["party"], arena.label) for arena, row in rows]))
    columns += [
        (_("Foes"), [side_name(row["mix"], arena.label) for arena, row in rows]),
        (_("Points"), [words.count(row["points"]) for _arena, row in rows]),
        (_("Promised"), [words.grade(row["promised"]) for _arena, row in rows]),
        (_("Grade"), [words.grade(row["grade"]) for _arena, row in rows]),
        (_("Life lost"), [words.measured(row, "life_lost") for _arena, row in rows]),
    ]
    return Table(columns, caption)


def party_note(arena: Arena) -> str:
    if arena.origin:
        sentence = later(
            "The party is that of “{encounter}”, fresh, with no allies and no surprise: {party}."
        )
    elif all(map(arena.is_built_in, arena.party)):
        sentence = later("No encounter gives a party, so it is the built-in one: {party}.")
    else:
        sentence = later("No encounter gives a party, so it is the file's heroes: {party}.")
    return _(
        sentence, encounter=arena.origin and arena.origin.name, party=side_name(arena.party, arena.label)
    )


def fresh_note() -> str:
    return _(
        "Fresh encounters played no part in the fit, have other dice, "
        "and cost {low} to {high} of the party's life.",
        low=percent(TELLING[0], 0),
        high=percent(TELLING[1], 0),
    )


def basis(arenas: Sequence[Arena], runner: Runner) -> list[str]:
    return basis_of([each.encounter(foes={name: 1}) for each in arenas for name in each.foes], runner)


def left_out(arena: Arena, unusable: Mapping[str, str], system: str) -> Iterator[str]:
    if by_reason := by_key((reason, name) for name, reason in unusable.items()):
        groups = [f"{names(arena, group)} ({reason})" for reason, group in by_reason.items()]
        yield _("Left out of {system}: {foes}.", system=system.upper(), foes=clauses(groups))


def left_out_table(arenas: Sequence[Arena]) -> Table:
    """Where there are too many for a sentence to name them all."""
    rows = [(arena, *each) for arena in arenas if len(arena.unusable) > 6 for each in arena.unusable.items()]
    columns = [
        (_("Creature"), [arena.label(name) for arena, name, _reason in rows]),
        (_("System"), [arena.system.upper() for arena, _name, _reason in rows]),
        (_("Reason"), [reason for _arena, _name, reason in rows]),
    ]
    return Table(columns, _("Foes that cannot be used"))


def no_usable_foe(arena: Arena) -> ScenarioError:
    return ScenarioError(
        " ".join([_("no foe is left to play."), *left_out(arena, arena.unusable, arena.system)])
    )
