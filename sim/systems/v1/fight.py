"""A V1 round (A5, A6): shots and passes are rolled together, then their hits land."""

from collections.abc import Sequence
from typing import cast

from sim.dice.stream import Stream
from sim.engine.fight import Fight, Setup
from sim.engine.recorder import Recorder
from sim.lanes.arrays import Array, anyone
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import NATURAL_CRITICAL, Fighter, Rules
from sim.systems.v1.rules.hits import Hits, fall, land
from sim.systems.v1.rules.passes import fight_passes
from sim.systems.v1.rules.shooting import exchange_shots
from sim.systems.v1.tactics import pair_lines


class V1Fight(Fight):
    party: Troop[Fighter]

    def __init__(self, setups: Sequence[Setup], trials: int, dice: Stream, recorder: Recorder | None) -> None:
        super().__init__(setups, trials, dice, recorder)
        self.rules = rules = cast(Rules, setups[0].rules)
        self.sides = self.party, self.foes = self.enlist(Fighter), self.enlist(Fighter)
        largest_side = max(self.party.size, self.foes.size)
        self.muster(
            NATURAL_CRITICAL + largest_side * (rules.crowd_penalty + 1) // 4 + abs(rules.initiative_bonus)
        )
        self.has_back_rank = self._anyone_has("back")
        self.has_specials = self._anyone_has("special_uses")
        self.has_effects = self._anyone_has("special_hampers")
        self.has_actions = self.has_specials or self._anyone_has("flee_at") or self._anyone_has("must_load")
        # Initiative changes nothing by itself, so it is followed only where something reads it.
        self.has_initiative = self.has_actions or bool(rules.initiative_bonus) or recorder is not None

    def _anyone_has(self, stat: str) -> bool:
        return self.party.has(stat) or self.foes.has(stat)

    def play_round(self) -> None:
        standing = [side.everyone.standing for side in self.sides]
        hits: list[Hits] = []
        if self.round <= self.rules.approach_rounds:
            hits += exchange_shots(self, standing)
        else:
            lines = standing
            if self.has_back_rank:
                lines = [_line(side.everyone) for side in self.sides]
                hits += exchange_shots(self, [up & ~line for up, line in zip(standing, lines, strict=True)])
            hits += fight_passes(self, pair_lines(self.sides, lines))
        for volley in hits:
            land(self, volley)
        for side in self.sides:
            fall(self, side.everyone)
        for side in self.sides if self.has_actions else ():
            _leave(self, side.everyone)

    def foes_stand(self) -> Array:
        return anyone(self.foes.everyone.standing)


def _line(side: Fighter) -> Array:
    """A6: the standing front fighters or, if there are none, all who stand."""
    front = side.standing & ~side.back
    line: Array = front | (side.standing & ~front.any(axis=0))
    return line


def _leave(fight: V1Fight, side: Fighter) -> None:
    """A12: whoever broke off has fled, unless this round's hits brought him down."""
    leaves = side.broke_off & side.standing
    fight.note("flight", leaves, fighter=side)
    side.fled = side.fled | leaves
    side.standing = side.standing & ~leaves
