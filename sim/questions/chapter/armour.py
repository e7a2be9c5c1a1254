"""What each of a game's armours and shields adds to the points that a V1 party can face."""

from collections.abc import Mapping
from functools import partial
from math import exp, log
from random import Random
from typing import NamedTuple

import numpy as np

from sim.arena import fit
from sim.arena.arena import Arena, Mix
from sim.arena.mixes import Mixer, encounters_of, other_dice, random_for
from sim.arena.parties import Level
from sim.arena.pricing import Pricing, fit_trials
from sim.fields.spellings import term
from sim.lanes.arrays import Array
from sim.measuring.results import simulate
from sim.running.runner import Runner

Rows = Mapping[str, Mapping[str, str]]  # by table: the designer's own, with their names

# For each table: the key that names a row, and its value for wearing none.
_TABLES: dict[str, tuple[str, object]] = {"armors": ("armor", 0), "shields": ("shield", None)}
_MIXES, _FEWEST_MIXES = 40, 6
_SPAN = (0.12, 2.5)  # of the mixes' points, over the party's highest limit: from bare to heavily armoured
_MIDDLING = 0.35  # life lost


class Piece(NamedTuple):
    table: str
    row: str
    name: str
    ca: int
    gains: dict[Level, float]  # over wearing none, as a share, where it could be measured


def pieces_of(pricing: Pricing, parties: Mapping[Level, Mix], rows: Rows, runner: Runner) -> list[Piece]:
    """Everyone in the party wears it, in the same fights and with the same dice as with none."""
    arena, pieces = pricing.arena, _in_the_game(pricing.arena, rows)
    random, dice = random_for(runner, "armour"), other_dice(runner, "armour", fit_trials(runner))
    foes = {name: points for name, points in pricing.scale.points.items() if name not in pricing.deadly}
    for level, party in parties.items() if pieces else ():
        own, most = arena.with_sides(party), max(pricing.scale.limits(party).values())
        mixes = Mixer(own, foes).draw(random, _MIXES, partial(_some_points, random, most))
        if len(mixes) < _FEWEST_MIXES:
            continue
        totals = np.array([pricing.scale.total(mix) for mix in mixes])
        outfits: list[tuple[str, object]] = [(_TABLES[piece.table][0], piece.row) for piece in pieces]
        outfits += dict.fromkeys(_TABLES[piece.table] for piece in pieces)
        fights = [each for outfit in outfits for each in encounters_of(_wearing(own, *outfit), mixes)]
        lost = simulate(fights, dice).estimate("life_lost").value.reshape(len(outfits), len(mixes))
        faced = {outfit: _faced(totals, row) for outfit, row in zip(outfits, lost, strict=True)}
        for piece, outfit in zip(pieces, outfits, strict=False):
            if (bare := faced[_TABLES[piece.table]]) and (worn := faced[outfit]):
                piece.gains[level] = worn / bare - 1
    return pieces


def _some_points(random: Random, most: int) -> float:
    return most * exp(random.uniform(*map(log, _SPAN)))


def _in_the_game(arena: Arena, rows: Rows) -> list[Piece]:
    """The rows that its files give, and those of ours that its creatures wear."""
    pieces = []
    for table, (key, _nothing) in _TABLES.items():
        worn = {getattr(block, key) for block in arena.blocks.values()}
        own = [
            Piece(
                table,
                row,
                rows[table].get(row) or term(row).replace("_", " "),
                getattr(value, "bonus", value),
                {},
            )
            for row, value in getattr(arena.settings, table).items()
            if row in worn or row in rows[table]
        ]
        pieces += sorted(own, key=lambda piece: piece.ca)
    return pieces


def _wearing(arena: Arena, key: str, row: object) -> Arena:
    """Giving any part of a CA drops one that was given whole, so that it is dropped with no row too."""
    changes = []
    for name in arena.party:
        changes += [arena.stat(name, "ca_bonus", arena.blocks[name].ca_bonus), arena.stat(name, key, row)]
    return arena.changed(*changes)


def _faced(totals: Array, life_lost: Array) -> float | None:
    """The points that cost a middling share of life, unless those lie outside the mixes'."""
    [points] = fit.totals_at_cuts(totals, life_lost, (_MIDDLING,))
    return float(points) if totals.min() <= points <= totals.max() else None
