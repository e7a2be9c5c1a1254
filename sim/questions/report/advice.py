"""What to try, in words and as a table."""

from collections.abc import Mapping

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, later, listing, number, percent
from sim.measuring.results import frame_of
from sim.output import words
from sim.output.answer import Table
from sim.output.steps import labelled, step_name
from sim.output.words import Namer, Row
from sim.questions.report.remedies import COUNT, ROUNDS, Advice, Attempt, Goal

_CHANGES = {
    COUNT: later("{value} × {name} in place of {now}"),
    ROUNDS: later("a limit of {value} rounds in place of {now}"),
    "dice": later("{value} dice in place of {now} for {name}"),
    "ddm": later("DdM {value} in place of {now} for {name}"),
    "power": later("{value}d6 of damage in place of {now}d6 for {name}"),
    "combat": later("Combat {value} in place of {now} for {name}"),
    "hp": later("{value} hit points in place of {now} for {name}"),
    "ca": later("CA {value} in place of {now} for {name}"),
}
_FIGURES = ("grade", "win_rate", "life_lost", "life_lost_low", "life_lost_high", "trials", "seed")


def foe_name(goal: Goal, name: str) -> str:
    return goal.encounter.template.validator.creatures.label(name)


def foes_in_words(goal: Goal) -> str:
    foes = goal.encounter.foes
    return listing(
        f"{each.copies}\u00a0×\u00a0" * (each.copies > 1) + foe_name(goal, each.name) for each in foes
    )


def change_in_words(goal: Goal, attempt: Attempt) -> str:
    """It reads after "with"."""
    stat, foe, now, _target = attempt.lever
    change = _(_CHANGES[stat], name=foe_name(goal, foe), value=number(attempt.value), now=number(now))
    if stat == COUNT and not attempt.value:
        change = _("{name} left out", name=foe_name(goal, foe))
    if stat == COUNT and goal.step:
        fight = step_name(labelled(goal.encounter).steps[goal.step - 1])
        return _("{change} in {fight}", change=change, fight=words.quoted(fight))
    return change


def what_to_try(goal: Goal, advice: Advice, name: str) -> str:
    """`name` is the encounter's."""
    if not advice.remedy:
        return _(
            "For {name}, no single change to the number of foes or to one of their stats was confirmed.",
            name=name,
        )
    figures = advice.remedy.figures
    facts = {"change": change_in_words(goal, advice.remedy), "name": name, "grade": term(figures["grade"])}
    figure = (
        number(figures[goal.metric], 1) if goal.metric == "rounds_mean" else percent(figures[goal.metric], 0)
    )
    metric = "life_lost" if goal.metric == "timeout_rate" else goal.metric
    if metric == "life_lost":
        life = percent(figures["life_lost"], 0)
        return _("With {change}, {name} would be {grade}: {life} of life lost.", life=life, **facts)
    return _(
        "With {change}, {name} would be {grade} ({metric}: {figure}).",
        metric=words.metric_name(metric),
        figure=figure,
        **facts,
    )


def _setting(goal: Goal, attempt: Attempt) -> str:
    """As --set takes it."""
    part, keys, system, creature, step = attempt.lever.target
    start = [f"fights.{step}" if step else None, "foes" if part == "foes" else creature, system]
    return f"{'.'.join(filter(None, [*start, *keys]))}={attempt.value}"


def suggestions(
    advice: Mapping[Goal, Advice], before: Mapping[Goal, Row], namer: Namer
) -> tuple[Table, pd.DataFrame]:
    # Two goals may lead to one change.
    goals = {
        (goal.encounter, each.remedy.lever, each.remedy.value): goal
        for goal, each in advice.items()
        if each.remedy
    }
    found = {goal: remedy for goal in goals.values() if (remedy := advice[goal].remedy)}
    rows = [before[goal] for goal in found]
    columns = [
        *namer.columns(rows),
        (_("As written"), [words.grade(row["grade"]) for row in rows]),
        (_("Change"), [change_in_words(*entry) for entry in found.items()]),
        (_("It becomes"), [words.grade(each.figures["grade"]) for each in found.values()]),
        *(
            (
                words.capitalised(words.metric_name(metric)),
                [words.measured(each.figures, metric) for each in found.values()],
            )
            for metric in ("win_rate", "life_lost")
        ),
    ]
    frame = frame_of(
        [
            {key: before[goal][key] for key in ("file", "encounter", "system")}
            | {"change": _setting(goal, remedy), "was": remedy.lever.now}
            | {key: remedy.figures[key] for key in _FIGURES}
            for goal, remedy in found.items()
        ]
    )
    caption = _("What to try. Each change was solved for, then confirmed with other dice.")
    return Table(columns, caption), frame
