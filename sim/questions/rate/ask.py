from dataclasses import replace
from typing import Unpack

from sim.arena.arena import Arena
from sim.asking.options import Options, option, runner_of, selection_of
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError
from sim.language import _
from sim.output.answer import Answer
from sim.questions.rate import compute as analysis
from sim.questions.rate.tell import present
from sim.scenario import (
    CAMPS,
    HERO,
    OPPONENT,
    Document,
    Encounter,
    Scenario,
    Source,
    Template,
    made_up,
    no_block,
    refuse_too_many,
)


@question()
def rate(source: Source, *, hero: str | None = None, **options: Unpack[Options]) -> Answer:
    """Each foe's effective DdM, in each system: the DdM of the plain V2 extra that costs as much life.

    Foes are fought one at a time by the reference hero, or by the creature named `hero`, under the file's
    settings: this rates a duel, and converts nothing. Off the scale, `effective_ddm` is empty. In a file
    with no encounter, such as a bestiary, every creature but the heroes is rated.
    """
    runner = runner_of(options)
    scenario = Scenario.open(source, selection_of(options))
    duels, scale = _duels(scenario, hero)
    return present(analysis.rate(duels, scale, runner), duels, scale, runner)


def _duels(scenario: Scenario, hero: str | None) -> tuple[list[Encounter], list[Encounter]]:
    """The hero against each foe, and against each step of the scale, under each file's own settings."""
    files = [sides for document in scenario.documents if (sides := _sides(scenario, document, hero))]
    if not files:
        raise ScenarioError(_("there is no foe to rate here"))
    refuse_too_many(sum(map(len, files)))
    changes = scenario.changes([template for sides in files for template in sides])
    targets = [change.target for own in changes.values() for change in own]
    if any(each.part in CAMPS or (each.creature, each.keys) == (OPPONENT, ("ddm",)) for each in targets):
        message = _("each foe is rated alone, on a fixed scale: counts and the scale's DdM cannot be set")
        raise ScenarioError([Fault(Place("--set"), message)])
    duels, steps = [], []
    for sides in files:
        *arenas, scale = (Arena(template, changes[template]) for template in sides)
        # What is done to every foe is not done to the scale.
        scale = replace(scale, changes=tuple(each for each in scale.changes if each.target.side != "foes"))
        duels += [arena.encounter() for arena in arenas]
        steps += [scale.encounter(scale.stat(OPPONENT, "ddm", ddm)) for ddm in analysis.SCALE]
    return duels, steps


def _sides(scenario: Scenario, document: Document, hero: str | None) -> list[Template]:
    """That file's duels, then the scale's. Nothing if it has no foe."""
    grounds = replace(scenario, documents=[document]).grounds()
    ground = grounds["v2"]
    champion = option("hero", ground.named, hero or HERO)
    if not ground.has_block(champion, "v2"):
        raise ScenarioError([Fault(Place("--hero"), no_block(champion, "v2"))])
    fought = [name for each in scenario.chosen if each.file == document.source for name in each.template.foes]
    duels = [
        grounds[system].with_sides({champion: 1}, {name: 1})
        for name in dict.fromkeys(fought if document.encounters else document.creatures)
        for system in scenario.systems
        if ground.has_block(name, system) and ground.has_block(champion, system)
        if not made_up.is_hero(grounds["v2"], name) or (document.encounters and system != "v2")
    ]
    return [*duels, grounds["v2"].with_sides({champion: 1}, {OPPONENT: 1})] if duels else []
