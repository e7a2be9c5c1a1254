"""How the creatures, fights and rests of an encounter are named to a reader."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sim.language import _, percent
from sim.output.naming import head_count
from sim.scenario import Encounter, FightStep, RestStep


def labelled(encounter: Encounter) -> Encounter:
    """A copy to tell of, whose built-in creatures have their names in the reader's language."""
    label = encounter.label

    def side(members: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(each._replace(name=label(each.name)) for each in members)

    def step(each: FightStep | RestStep) -> FightStep | RestStep:
        if isinstance(each, RestStep):
            return each
        setup = each.setup._replace(lineups=tuple(map(side, each.setup.lineups)))
        return each._replace(foes=side(each.foes), setup=setup)

    steps = tuple(map(step, encounter.steps))
    return replace(encounter, party=side(encounter.party), allies=side(encounter.allies), steps=steps)


def step_name(step: FightStep | RestStep) -> str:
    """A fight with no name goes by its foes."""
    if isinstance(step, RestStep):
        return step.name or _("rest")
    return step.name or ", ".join(head_count(each.name, each.copies) for each in step.foes)


def rest_in_words(step: RestStep, system: str) -> str:
    rest = step.rest
    effects = {
        _("the fallen get up"): rest.revive,
        _("{share} of hit points back", share=percent(float(rest.hp), 0)): rest.hp,
        _("{share} of Santé back", share=percent(float(rest.health), 0)): rest.health and system == "v1",
        _("uses back"): rest.uses,
    }
    told = ", ".join(text for text, happens in effects.items() if happens)
    return f"{step_name(step)} ({told})" if told else step_name(step)
