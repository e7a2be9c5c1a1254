"""Whom a chapter is about: its heroes by level, and its foes, in each system."""

from typing import NamedTuple

from sim.arena import opening
from sim.arena.arena import Arena
from sim.arena.parties import Level, Parties
from sim.asking.options import Names
from sim.errors import Fault, Place, ScenarioError
from sim.language import _
from sim.scenario import Scenario, built_in_bestiary, made_up, several


class Cast(NamedTuple):
    arenas: list[Arena]  # each with all the heroes who can fight in its system, as one party
    left_out: dict[str, str]  # why each other system cannot be played
    levels: dict[Level, list[str]]  # every level that a creature has, with its heroes; none is the last
    is_borrowed: bool  # the file has no hero, so ours stand in
    rows: dict[str, dict[str, str]]  # by V1 table: those that the files give, with their names

    def parties(self, arena: Arena) -> Parties:
        own = {level: [name for name in names if name in arena.party] for level, names in self.levels.items()}
        return Parties({level: names for level, names in own.items() if names})


def of(scenario: Scenario, heroes: Names, foes: Names) -> Cast:
    origin = opening.first_chosen(scenario) if several(scenario.selection.encounter) else None
    grounds = scenario.grounds(origin)
    ground = grounds["v2"]
    own = [name for name in scenario.creatures if made_up.is_hero(ground, name)]
    own += [name for each in scenario.written for name, count in each.template.party.items() if count]
    own = opening.named(ground, "--heroes", heroes) if several(heroes) else list(dict.fromkeys(own))
    ours = [ground.named(name) for name in built_in_bestiary().creatures]
    party = dict.fromkeys(own or (name for name in ours if made_up.is_hero(ground, name)), 1)
    opened = opening.with_foes(scenario, grounds.values(), party, foes, origin)
    if any(arena.party != party for arena in opened.values()):
        raise ScenarioError([Fault(Place("--set"), _("the parties are drawn for you: choose with --heroes"))])
    arenas = {system: _able(arena) for system, arena in opened.items()}
    level_of = {name: made_up.level(ground, name) for name in (*party, *opened["v2"].foes)}
    found = {level for name, level in level_of.items() if name in party or level is not None}
    rising = sorted(found, key=lambda level: (level is None, level or 0))
    levels = {level: [name for name in party if level_of[name] == level] for level in rising}
    rows = {table: scenario.own_rows("v1", table) for table in ("armors", "shields")}
    return Cast(*opening.playable(arenas, scenario.systems), levels, not own, rows)


def _able(arena: Arena) -> Arena:
    """Without the heroes who have no block there, unless that leaves none. A hero is not also a foe."""
    heroes = {name: 1 for name in arena.party if name in arena.blocks}
    both = arena.foes.keys() & arena.party.keys()
    if len(both) == len(arena.foes):
        raise ScenarioError([Fault(Place("--foes"), _("these are all heroes: name some foes"))])
    return arena.without(dict.fromkeys(sorted(both), _("it is one of the party"))).with_sides(party=heroes)
