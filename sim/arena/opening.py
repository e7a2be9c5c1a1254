"""Arenas from a scenario: whose party it is, and which foes it may meet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sim.arena.arena import Arena, Counts
from sim.errors import Fault, Place, ScenarioError
from sim.language import _
from sim.language.text import fold, shown
from sim.scenario import CAMPS, Encounter, Scenario, Template, counts_of, located, made_up, several

BUILT_IN_PARTY = ("militiaman", "warrior", "duelist", "archer")
_MOST_HEROES = 6  # more than this in a file with no encounter are a list to choose from, not a party


def first_fight(scenario: Scenario, system: str, party: Counts, foes: Counts) -> Arena:
    """That of its first encounter in that system, or else those reference sides under its settings."""
    if others := [each for each in several(scenario.selection.system) if fold(str(each)) not in ("", system)]:
        message = _("this command is about {system}, not {value}", system=system, value=shown(others[0]))
        raise ScenarioError([Fault(Place("--system"), message)])
    scenario.refuse_idle_bestiaries()
    written = [each.template for each in scenario.chosen if each.system == system]
    if not written and several(scenario.selection.encounter):
        message = _("no encounter here runs in {system}", system=shown(system))
        raise ScenarioError([Fault(Place("--encounter"), message)])
    reference = scenario.grounds()[system].with_sides(party, foes)
    changes = scenario.changes([*written, reference])
    if not written:
        return replace(Arena.of(reference.build(changes[reference])), origin=None)
    first = next(each for each in scenario.chosen if each.template is written[0])
    arena = Arena.of(first.template.build(first.changes + changes[first.template]))
    own = {each.target for each in arena.changes}
    more = (each for each in changes[reference] if each.target.part == "creature" and each.target not in own)
    return arena.changed(*more)


def against_bestiary(
    scenario: Scenario, foes: str | Sequence[str] | None = None, encounter: Encounter | None = None
) -> dict[str, Arena]:
    """By system, a party on neutral ground with one of each foe that it may meet, able to fight or not.

    The party is that of `encounter`, or of the first that was chosen, as it is written. `foes` is `--foes`.
    """
    origin = first_chosen(scenario, encounter)
    grounds = scenario.grounds(origin)
    ground = next(iter(grounds.values()))
    heroes = [name for name in scenario.creatures if made_up.is_hero(ground, name)]
    usual = heroes if 0 < len(heroes) <= _MOST_HEROES else named(ground, "--foes", BUILT_IN_PARTY)
    party = counts_of(origin.party) if origin else dict.fromkeys(usual, 1)
    return with_foes(scenario, grounds.values(), party, foes, origin)


def first_chosen(scenario: Scenario, encounter: Encounter | None = None) -> Encounter | None:
    """As it is written. `encounter` stands for `--encounter`, of which there may be only one."""
    if encounter:
        return next(
            each for each in scenario.written if (each.file, each.name) == (encounter.file, encounter.name)
        )
    if len(several(scenario.selection.encounter)) > 1:
        raise ScenarioError([Fault(Place("--encounter"), _("this takes one party: name one encounter"))])
    return next(iter(scenario.chosen), None)


def with_foes(
    scenario: Scenario,
    grounds: Iterable[Template],
    party: Counts,
    foes: str | Sequence[str] | None,
    origin: Encounter | None,
) -> dict[str, Arena]:
    """By default the foes are all the creatures, less heroes and whoever is only ever in a party."""
    grounds = list(grounds)
    friends = {*party, *(name for each in scenario.written for name in each.template.party)}
    friends -= {name for each in scenario.written for name in each.template.foes} - party.keys()
    others = [
        name for name in scenario.creatures if name not in friends and not made_up.is_hero(grounds[0], name)
    ]
    if not (names := named(grounds[0], "--foes", foes) if several(foes) else others):
        raise ScenarioError(_("there is no foe here: define some, or name built-in ones with --foes"))
    arenas = {}
    for template, changes in scenario.changes(
        [each.with_sides(party, dict.fromkeys(names, 1)) for each in grounds]
    ).items():
        if any(each.target.part == "foes" for each in changes):
            raise ScenarioError(
                [Fault(Place("--set"), _("the foes are mixed for you: choose them with --foes"))]
            )
        arena = Arena(template, tuple(each for each in changes if each.target.part not in CAMPS), origin)
        counts = made_up.party_of(template, changes)
        arenas[template.system] = arena.with_sides(party=counts)
    return arenas


def playable(arenas: Mapping[str, Arena], systems: Iterable[str]) -> tuple[list[Arena], dict[str, str]]:
    """Those systems' arenas that can be played, and why each other cannot. It is an error if none can."""
    kept, left_out = [], {}
    for system in systems:
        try:
            kept.append(arenas[system].playable())
        except ScenarioError as error:
            left_out[system] = error.faults[0].message
    if not kept:
        raise ScenarioError(Fault(Place(), f"{name.upper()}: {why}") for name, why in left_out.items())
    return kept, left_out


def named(ground: Template, option: str, given: str | Sequence[str] | None) -> list[str]:
    """Creatures, from `A,B` or a list. A name that itself holds a comma is found whole."""
    names: list[str] = []
    with located(Place(option)):
        for text in several(given):
            names += map(
                ground.named, [text] if ground.knows(text) else filter(str.strip, str(text).split(","))
            )
    return list(dict.fromkeys(names))
