"""The figures of one encounter, more precise at each look. The last are those of `sim run`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.asking.options import TRIALS
from sim.measuring.comparison import Pair, compare_pairs
from sim.measuring.doubling import doubling
from sim.measuring.lethality import ANYONE, lethality_frame
from sim.measuring.results import Results
from sim.output.answer import rows_of
from sim.output.effects import effects
from sim.output.method import unplayed_notes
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
    abilities: list[Row]  # with the last look alone
    changes: dict[str, Row]  # since the pin, by metric
    pinned_grade: str | None


class Look(NamedTuple):
    trials: int
    systems: dict[str, Figures]
    findings: Sequence[str]
    cautions: Sequence[str]  # with the last look alone


def looks(encounters: Sequence[Encounter], pinned: Sequence[Encounter] = ()) -> Iterator[Look]:
    results = Results([[each] for each in encounters], Runner(TRIALS, jobs=1), lethality=True)
    pairs = [Pair(pin, each) for each in encounters for pin in pinned if pin.system == each.system]
    fighters = sum(member.copies for member in encounters[0].members)
    fewest = min(max(_FIRST_FIGHTERS // fighters, _FEWEST_FIRST), _MOST_FIRST)
    # Four times the fights halve an interval.
    for trials in (*doubling(fewest, TRIALS // 2)[:-1:2], TRIALS):
        yield _look(results.play(trials), pairs, trials)


def _look(results: Results, pairs: Sequence[Pair], trials: int) -> Look:
    encounters, is_last = results.encounters, trials == TRIALS
    views = ["members", "spread", *(["fights"] if encounters[0].is_series else [])]
    rows = {view: rows_of(lethality_frame(results, range(len(encounters)), view)) for view in views}
    since = compare_pairs(pairs, Runner(trials, jobs=1)) if pairs else None
    rows["changes"] = rows_of(since.frame) if since else []
    before = {row["system"]: row["grade_a"] for row in rows_of(since.life_lost)} if since else {}
    findings, cautions = told(results, "fights").findings if "fights" in views else (), list[str]()
    if is_last:
        fired = told(results, "abilities")
        rows["abilities"] = rows_of(fired.frame)
        cautions += dict.fromkeys([*(effects(since, "").cautions if since else ()), *fired.cautions])
        cautions += unplayed_notes(member for each in encounters for member in each.members)

    def figures(encounter: Encounter, row: Row) -> Figures:
        def own(view: str) -> list[Row]:
            return [each for each in rows.get(view, ()) if each["system"] == encounter.system]

        members = [each for each in own("members") if each["member"] != ANYONE]
        changes = {each["metric"]: each for each in own("changes")}
        views = own("spread"), own("fights"), own("abilities")
        return Figures(encounter, row, members, *views, changes, before.get(encounter.system))

    systems = map(figures, encounters, rows_of(results.figures()))
    return Look(trials, {each.encounter.system: each for each in systems}, findings, cautions)
