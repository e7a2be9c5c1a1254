"""What an encounter is made of, once it is built."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sim.abilities.kits import Kit
from sim.engine.fight import Rest, Setup
from sim.scenario.validating import schema


class Member(NamedTuple):
    name: str
    copies: int
    creature: Any  # its validated block
    kit: Kit = Kit()  # its tags and abilities, with its side's house rules
    unplayed: tuple[str, ...] = ()  # the abilities that a sheet lists for it, and that nothing defines


class FightStep(NamedTuple):
    number: int  # its place in the series, from 1, rests counted
    name: str  # empty if it has none
    foes: tuple[Member, ...]
    settings: Any
    situation: schema.Situation
    setup: Setup  # of this fight alone


class RestStep(NamedTuple):
    number: int
    name: str
    rest: Rest
    written: schema.Rest


def counts_of(side: Iterable[Member]) -> dict[str, int]:
    return {member.name: member.copies for member in side}
