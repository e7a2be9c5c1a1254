"""What is amiss in the encounters as written, why, and what would mend it."""

from collections.abc import Iterator, Sequence

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, listing, number, percent
from sim.measuring.expectations import FAIL, metric_of
from sim.measuring.results import STALEMATE_ABOVE
from sim.output import words
from sim.output.answer import Table, rows_of
from sim.output.cautions import grouped
from sim.output.words import Namer
from sim.questions.report import advice as advice_words
from sim.questions.report.measured import Measured
from sim.questions.report.remedies import EASIER, HARDER, Goal, advise
from sim.questions.report.section import Finding, Topic
from sim.questions.verify import tell as verify
from sim.scenario import GRADES, STALEMATE, Encounter
from sim.systems.registry import SYSTEMS

# In each system, a change is sought for this many results of each of these grades.
_MOST_MENDED = 3
_AIMS = {"deadly": ("hard", "medium", "easy"), "trivial": ("medium", "easy", "hard")}
# With fewer encounters for each missing grade, it is no surprise that they miss it.
_ENOUGH_TO_MISS = {("medium", "hard"): 4, ("medium",): 8, ("hard",): 8}


def grade_counts(frame: pd.DataFrame) -> str:
    counts = frame["grade"].value_counts()
    return ", ".join(
        _("{count} {grade}", count=number(counts[grade]), grade=term(grade))
        for grade in (*GRADES, STALEMATE)
        if grade in counts
    )


def _span(encounter: Encounter, least: int, most: int) -> tuple[float, float]:
    """The life lost from one grade to another, by their places."""
    ends = (0, *encounter.template.validator.grades.cuts, 1)
    return ends[least], ends[most + 1]


def _has_boss(encounter: Encounter) -> bool:
    boss = SYSTEMS[encounter.system].creatures.get("boss")
    return any(type(foe.creature) is boss for foe in encounter.foes)


class Balance:
    def __init__(self, plain: Sequence[Encounter], measured: Measured, swept: Sequence[str]) -> None:
        """`plain` are the encounters with no sweep, and `swept` the paths of those that expect something."""
        self._measured, self._rows, self._swept = measured, measured.rows, swept
        self._namer = Namer(measured.frame(list(measured.rows)), swept)
        mildest_first = sorted(plain, key=self._lost)
        self._systems = sorted(
            grouped(mildest_first, lambda each: each.system), key=lambda some: some[0].system
        )
        self._failed = self._failed_expectations()
        goals = [goal for some in self._systems for goal in self._goals(some)]
        self._advice = advise([*self._failed, *goals], measured.runner)

    def findings(self) -> Iterator[Finding]:
        checks = self._measured.checks
        if (checks["status"] == FAIL).any():
            tally, first, *_others = verify.findings(checks, self._swept)
            yield Finding(Topic.EXPECTATION, first, [tally], [self._try(goal) for goal in self._failed])
        amiss = [each for some in self._systems for each in (*self._missing(some), *self._extremes(some))]
        yield from amiss
        if self._systems and not amiss:
            counts = map(self._counts, self._systems)
            yield Finding(
                Topic.GRADES, _("No encounter is deadly, trivial or a stalemate by surprise."), [*counts]
            )

    def suggestions(self) -> tuple[Table, pd.DataFrame]:
        filling = [goal for some in self._systems for goal in self._filling(some)]
        unused = {
            goal
            for some in self._systems
            for each in self._absent(some)
            for goal in self._nearest(some, each)
        }
        unused -= {*filling, *self._failed}
        advice = {goal: each for goal, each in self._advice.items() if goal not in unused}
        before = {goal: self._rows[goal.encounter] for goal in advice}
        return advice_words.suggestions(advice, before, self._namer)

    def _lost(self, encounter: Encounter) -> float:
        return float(self._rows[encounter]["life_lost"])

    def _name(self, encounter: Encounter) -> str:
        return words.quoted(self._namer.encounter(self._rows[encounter]))

    def _try(self, goal: Goal) -> str:
        return advice_words.what_to_try(goal, self._advice[goal], self._name(goal.encounter))

    def _mendable(self, goals: Sequence[Goal]) -> Goal:
        """The first for which a change was confirmed, or else the first."""
        return next((goal for goal in goals if self._advice[goal].remedy), goals[0])

    def _counts(self, encounters: Sequence[Encounter]) -> str:
        counts = grade_counts(self._measured.frame(encounters))
        return _("Grades in {system}: {counts}.", system=encounters[0].system.upper(), counts=counts)

    def _goal(self, encounter: Encounter, metric: str, *ranges: tuple[float, float]) -> Goal:
        is_over = self._rows[encounter][metric] > ranges[0][1]
        ways = {"life_lost": (EASIER if is_over else HARDER,), "timeout_rate": (EASIER,)}
        worst = self._measured.worst_fight(encounter)
        step = worst[0] if worst else encounter.fights[-1].number if encounter.is_series else None
        return Goal(encounter, metric, ranges, ways.get(metric, (EASIER, HARDER)), step)

    def _graded_goal(self, encounter: Encounter, *grades: str) -> Goal:
        places = map(GRADES.index, grades)
        return self._goal(encounter, "life_lost", *(_span(encounter, place, place) for place in places))

    def _mending(self, encounter: Encounter) -> Goal:
        if (grade := self._rows[encounter]["grade"]) == STALEMATE:
            return self._goal(encounter, "timeout_rate", (0, STALEMATE_ABOVE))
        return self._graded_goal(encounter, *_AIMS[grade])

    def _goals(self, encounters: Sequence[Encounter]) -> Iterator[Goal]:
        for grade in self._absent(encounters):
            yield from self._nearest(encounters, grade)
        for grade in ("deadly", STALEMATE, "trivial"):
            yield from map(self._mending, self._unwanted(encounters, grade)[:_MOST_MENDED])

    def _failed_expectations(self) -> list[Goal]:
        """The first, which the finding tells of."""
        checks = self._measured.checks
        for check in rows_of(checks[checks["status"] == FAIL].head(1)):
            keys = ("file", "encounter", "system", *self._swept)
            encounter = next(
                each
                for each, row in self._rows.items()
                if all(row.get(key) == check.get(key) for key in keys)
            )
            metric, least, most, _text = next(e for e in encounter.template.expect if e[0] == check["metric"])
            if metric != "grade":
                return [self._goal(encounter, metric_of(metric), (least, most))]
            if least < len(GRADES):
                span = _span(encounter, int(least), min(int(most), len(GRADES) - 1))
                return [self._goal(encounter, "life_lost", span)]
        return []

    def _unwanted(self, encounters: Sequence[Encounter], grade: str) -> list[Encounter]:
        """Those of that grade that do not expect it, the most extreme first."""
        place = (*GRADES, STALEMATE).index(grade)
        return [
            each
            for each in (encounters if grade == "trivial" else reversed(encounters))
            if self._rows[each]["grade"] == grade
            and not any(
                what == "grade" and least <= place <= most
                for what, least, most, _text in each.template.expect
            )
        ]

    def _extremes(self, encounters: Sequence[Encounter]) -> Iterator[Finding]:
        system = encounters[0].system.upper()
        for grade, topic in (
            ("deadly", Topic.DEADLY),
            (STALEMATE, Topic.STALEMATE),
            ("trivial", Topic.GRADES),
        ):
            if not (unwanted := self._unwanted(encounters, grade)):
                continue
            goal = self._mendable(list(map(self._mending, unwanted[:_MOST_MENDED])))
            unwanted.remove(goal.encounter)
            facts = {"system": system, "grade": term(grade)}
            claim = _("{name} is {grade} in {system}.", name=self._name(goal.encounter), **facts)
            if grade == STALEMATE:
                claim = _(
                    "{name} is a stalemate in {system}.", name=self._name(goal.encounter), system=system
                )
            evidence = list(self._cause(goal))
            if others := listing(map(self._name, unwanted), most=4):
                evidence.append(_("The same grade goes to {names}.", names=others))
            yield Finding(topic, claim, evidence, [self._try(goal)])

    def _cause(self, goal: Goal) -> Iterator[str]:
        row, foes = self._rows[goal.encounter], advice_words.foes_in_words(goal)
        life, rounds = percent(row["life_lost"], 0), number(row["rounds_mean"], 1)
        if row["grade"] == STALEMATE:
            yield _(
                "Against {foes}, {share} of fights reach the limit on rounds with no winner, and the party "
                "loses {life} of its life.",
                foes=foes,
                share=percent(row["timeout_rate"], 0),
                life=life,
            )
            return
        yield _(
            "Against {foes}, the party wins {won} of the time and loses {life} of its life, in "
            "{rounds} rounds on average.",
            foes=foes,
            won=percent(row["win_rate"], 0),
            life=life,
            rounds=rounds,
        )
        culprit = self._advice[goal].culprit
        if culprit and culprit.figures["life_lost_high"] < row["life_lost_low"]:
            yield _(
                "With {change}, it would lose {life}.",
                change=advice_words.change_in_words(goal, culprit),
                life=percent(culprit.figures["life_lost"], 0),
            )

    def _ending(self, encounters: Sequence[Encounter]) -> list[Encounter]:
        return [each for each in encounters if self._rows[each]["grade"] != STALEMATE]

    def _absent(self, encounters: Sequence[Encounter]) -> tuple[str, ...]:
        grades = [self._rows[each]["grade"] for each in self._ending(encounters)]
        absent = tuple(grade for grade in ("medium", "hard") if grade not in grades)
        return absent if absent and len(grades) >= _ENOUGH_TO_MISS[absent] else ()

    def _nearest(self, encounters: Sequence[Encounter], grade: str) -> list[Goal]:
        """To bring to that grade each of the few that are nearest to it."""
        goals = [self._graded_goal(each, grade) for each in self._ending(encounters)]
        goals.sort(key=lambda goal: abs(self._lost(goal.encounter) - sum(goal.ranges[0]) / 2))
        return goals[:_MOST_MENDED]

    def _filling(self, encounters: Sequence[Encounter]) -> list[Goal]:
        """For each missing grade, a different encounter that can be brought to it."""
        chosen: dict[Encounter, Goal] = {}
        for grade in self._absent(encounters):
            goals = [goal for goal in self._nearest(encounters, grade) if goal.encounter not in chosen]
            goal = self._mendable(goals)
            chosen[goal.encounter] = goal
        return list(chosen.values())

    def _missing(self, encounters: Sequence[Encounter]) -> Iterator[Finding]:
        if not (absent := self._absent(encounters)):
            return
        system, ending = encounters[0].system.upper(), self._ending(encounters)
        claim = _("{system} has no {grade} fight at all.", system=system, grade=term(absent[0]))
        if len(absent) > 1:
            claim = _("{system} has no medium or hard fight at all.", system=system)
        below = [each for each in ending if GRADES.index(self._rows[each]["grade"]) < GRADES.index(absent[0])]
        evidence = [*self._gap(below, [each for each in ending if each not in below])]
        evidence += map(self._counts, sorted(self._systems, key=lambda some: some is not encounters))
        yield Finding(Topic.MISSING_GRADE, claim, evidence, list(map(self._try, self._filling(encounters))))

    def _gap(self, below: Sequence[Encounter], above: Sequence[Encounter]) -> Iterator[str]:
        def cost(encounter: Encounter) -> str:
            return _("{life} in {name}", life=percent(self._lost(encounter)), name=self._name(encounter))

        if not above:
            yield _("The party never loses more of its life than {cost}.", cost=cost(below[-1]))
        elif not below:
            yield _("The party never loses less of its life than {cost}.", cost=cost(above[0]))
        else:
            yield _(
                "The life that the party loses jumps from {low} to {high}.",
                low=cost(below[-1]),
                high=cost(above[0]),
            )
            if all(map(_has_boss, above)) and not any(map(_has_boss, below)):
                yield _("Bosses make the difference: every fight above that gap has one, and none below it.")
