from dataclasses import replace
from typing import Any, Unpack

from sim.asking.options import Options, option, read_systems, runner_of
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
    KnownCreatures,
    Selection,
    Source,
    block_shape,
    load_documents,
    load_quietly,
    no_block,
    read_documents,
    with_references,
)
from sim.systems.registry import SYSTEMS

_SCALE = "(scale)"


@question()
def rate(source: Source, *, hero: str | None = None, **options: Unpack[Options]) -> Answer:
    """Each foe's effective DdM, in each system: the DdM of the plain V2 extra that costs as much life.

    Foes are fought one at a time by the reference hero, or by the creature named `hero`, under the file's
    settings: this rates a duel, and converts nothing. Off the scale, `effective_ddm` is empty. In a file
    with no encounter, such as a bestiary, every creature but the heroes is rated.
    """
    runner = runner_of(options)
    systems = read_systems(options.get("system"))
    faults: list[Fault] = []
    documents = read_documents(source, faults)
    written = load_documents(
        documents, Selection(None, options.get("encounter"), sweeps=False), faults, allow_none=True
    )
    staged = [_with_duels(document, written, systems, hero) for document in documents]
    if not (with_foes := [each for each in staged if len(each.encounters) > 1]):
        raise ScenarioError(_("there is no foe to rate here"))
    encounters = load_quietly(with_foes, Selection(options.get("overrides")))
    targets = [change.target for each in encounters for change in each.changes[len(each.point) :]]
    if any(each.part in CAMPS or (each.creature, each.keys) == (OPPONENT, ("ddm",)) for each in targets):
        message = _("each foe is rated alone, on a fixed scale: counts and the scale's DdM cannot be set")
        raise ScenarioError([Fault(Place("--set"), message)])
    duels, scale = (
        [each for each in encounters if (each.name == _SCALE) == wanted] for wanted in (False, True)
    )
    return present(analysis.rate(duels, scale, runner), duels, scale, runner)


def _with_duels(
    document: Document, written: list[Encounter], systems: list[str], hero: str | None
) -> Document:
    """The document's creatures and settings, with the hero's duels in place of its encounters."""
    creatures = KnownCreatures(with_references(document, []).creatures)
    champion = option("hero", creatures.name, hero or HERO)
    blocks = creatures.creature(champion)
    if blocks.get("v2") is None:
        raise ScenarioError([Fault(Place("--hero"), no_block(champion, "v2"))])
    foes = {name: None for each in written if each.file == document.source for name in each.template.foes}
    duels: list[dict[str, Any]] = []
    for name in foes if document.encounters else document.creatures:
        creature = creatures.creature(name)
        is_hero = (
            creature.get("v2") is not None
            and block_shape("v2").model(creature["v2"]) is SYSTEMS["v2"].creatures["hero"]
        )
        able = [
            each
            for each in systems
            if creature.get(each) and blocks.get(each) and not (is_hero and each == "v2")
        ]
        if able and (document.encounters or not is_hero):
            duels.append(
                {"name": f"#{len(duels)}", "party": {champion: 1}, "foes": {name: 1}, "system": able}
            )
    scale = {"name": _SCALE, "party": {champion: 1}, "foes": {OPPONENT: 1}, "system": "v2"}
    scale["sweep"] = {f"{OPPONENT}.v2.ddm": analysis.SCALE}
    return with_references(replace(document, encounters=[]), [*duels, scale])
