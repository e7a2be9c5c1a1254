"""All that a chapter holds, for each system."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from sim.arena.arena import Mix
from sim.arena.mixes import other_dice, play
from sim.arena.parties import USUAL_SIZE, Level
from sim.arena.pricing import Priced, Pricing, fit_trials, price_each
from sim.language import _
from sim.measuring.inversions import Inversion, inversions
from sim.measuring.variants import evenly
from sim.questions.chapter.armour import Piece, pieces_of
from sim.questions.chapter.builds import Builds, builds_of, strengths
from sim.questions.chapter.cast import Cast
from sim.questions.chapter.groups import Group, groups_of
from sim.questions.chapter.ladders import Ladder, ladders_of, with_plain_foes
from sim.running.runner import Runner

_MOST_FOES_COMPARED = 40


class Part(NamedTuple):
    """One system's."""

    pricing: Pricing
    typical: Mapping[Level, Mix]  # a party of the usual size, for each level that has allowances
    builds: Builds
    groups: Mapping[tuple[str, Level], Group]
    inversions: list[Inversion]
    ladders: list[Ladder]  # in V2
    pieces: list[Piece]  # in V1


class Chapter(NamedTuple):
    cast: Cast
    priced: Priced
    parts: list[Part]


def write(cast: Cast, runner: Runner) -> Chapter:
    priced = price_each(cast.arenas, cast.left_out, runner, cast.parties)
    return Chapter(cast, priced, [_part(each, cast, runner) for each in priced.pricings])


def _part(pricing: Pricing, cast: Cast, runner: Runner) -> Part:
    system, parties, worth = pricing.arena.system, pricing.parties, strengths(pricing)
    runner = replace(runner, label=_("{system} pages", system=system.upper()))
    levels = [level for level in parties.levels if pricing.grades_at(level)]
    sized = {(level, size): parties.typical(level, size, worth) for level in levels for size in parties.sizes}
    typical = {level: sized[level, USUAL_SIZE] for level in levels}
    return Part(
        pricing,
        typical,
        builds_of(pricing),
        groups_of(pricing, typical, runner),
        _inversions(pricing, typical, runner),
        ladders_of(pricing, sized, runner) if system == "v2" else [],
        pieces_of(pricing, typical, cast.rows, runner) if system == "v1" else [],
    )


def _inversions(pricing: Pricing, parties: Mapping[Level, Mix], runner: Runner) -> list[Inversion]:
    """Among lone foes: the game's own, and V2's plain ones."""
    arena, plain = with_plain_foes(pricing.arena) if pricing.arena.system == "v2" else (pricing.arena, {})
    foes = [*evenly(sorted(arena.foes), _MOST_FOES_COMPARED), *plain.values()]
    mixes, sides = zip(*((((name, 1),), party) for party in parties.values() for name in foes), strict=True)
    return inversions(play(arena, mixes, other_dice(runner, "lone", 2 * fit_trials(runner)), sides))
