"""The figures of one encounter, more precise at each look. The last are those of `sim run`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.asking.options import TRIALS
from sim.measuring.comparison import Pair, compare_pairs
from sim.measuring.doubling import doubling
from sim.measuring.lethality import ANYONE, lethality_frame
from sim.measuring.results import Results
from sim.output.answer import rows_of
from sim.output.effects import effects, grades
from sim.output.words import Row
from sim.questions.run.ask import told
from sim.running.runner import Runner
from sim.scenario import Encounter

# The first look plays about this many fighters, so that it comes as soon for a horde as for a skirmish.
_FIRST_FIGHTERS = 5_000
_FEWEST_FIRST, _MOST_FIRST = 20, 500


class Figures(NamedTuple):
    """Of one system."""

    encounter: Encounter
    row: Row
    members: list[Row]
    spread: list[Row]
    fights: list[Row]  # of a series
    changes: dict[str, Row]  # since the pin, by metric
    pinned_grade: str | None


class Look(NamedTuple):
    trials: int
    systems: dict[str, Figures]
    findings: Sequence[str]  # these two come with the last look alone
    cautions: Sequence[str]


def looks(encounters: Sequence[Encounter], pinned: Sequence[Encounter] = ()) -> Iterator[Look]:
    results = Results([[each] for each in encounters], Runner(TRIALS, jobs=1), lethality=True)
    pairs = [Pair(pin, each) for each in encounters for pin in pinned if pin.system == each.system]
    fighters = sum(member.copies for member in encounters[0].members)
    fewest = min(max(_FIRST_FIGHTERS // fighters, _FEWEST_FIRST), _MOST_FIRST)
    # Four times the fights halve an interval.
    for trials in (*doubling(fewest, TRIALS // 2)[:-1:2], TRIALS):
        yield _look(results.play(trials), pairs, trials)


def _look(results: Results, pairs: Sequence[Pair], trials: int) -> Look:
    views = ["members", "spread", *(["fights"] if results.encounters[0].is_series else [])]
    places = range(len(results.encounters))
    rows = {view: rows_of(lethality_frame(results, places, view)) for view in views}
    since = compare_pairs(pairs, Runner(trials, jobs=1)) if pairs else None
    changes = rows_of(since.frame) if since else []
    before = dict(zip((pair.a.system for pair in pairs), grades(since)[:, 0], strict=True)) if since else {}
    systems = {
        each.system: Figures(
            each,
            row,
            [one for one in rows["members"] if one["system"] == each.system and one["member"] != ANYONE],
            [one for one in rows["spread"] if one["system"] == each.system],
            [one for one in rows.get("fights", ()) if one["system"] == each.system],
            {one["metric"]: one for one in changes if one["system"] == each.system},
            before.get(each.system),
        )
        for each, row in zip(results.encounters, rows_of(results.figures()), strict=True)
    }
    if trials < TRIALS:
        return Look(trials, systems, (), ())
    findings = told(results, "fights").findings if "fights" in views else ()
    cautions = [*(effects(since, "").cautions if since else ()), *told(results).cautions]
    return Look(trials, systems, findings, list(dict.fromkeys(cautions)))
