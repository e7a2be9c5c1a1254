"""A V1 round (A5, A6): shots and passes are rolled together, then their hits land."""

from collections.abc import Sequence

from sim.dice.stream import Stream
from sim.engine.fight import Fight, Setup
from sim.engine.recorder import Recorder
from sim.lanes.arrays import Array, anyone
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import NATURAL_CRITICAL, Fighter
from sim.systems.v1.rules.actions import leave
from sim.systems.v1.rules.hits import fall, land
from sim.systems.v1.rules.passes import fight_passes
from sim.systems.v1.rules.shooting import exchange_shots
from sim.systems.v1.tactics import line_of, pair_lines


class V1Fight(Fight):
    party: Troop[Fighter]

    def __init__(self, setups: Sequence[Setup], trials: int, dice: Stream, recorder: Recorder | None) -> None:
        super().__init__(setups, trials, dice, recorder)
        self.rules = rules = setups[0].rules
        self.sides = self.party, self.foes = self.enlist(Fighter), self.enlist(Fighter)
        largest_side = max(self.party.size, self.foes.size)
        self.muster(
            NATURAL_CRITICAL + largest_side * (rules.crowd_penalty + 1) // 4 + abs(rules.initiative_bonus)
        )
        self.has_effects = self.anyone_has("special_hampers")
        self.has_actions = self.anyone_has("flee_at", "must_load", "special_uses")
        # Initiative changes nothing by itself, so it is followed only where something reads it.
        self.has_initiative = self.has_actions or bool(rules.initiative_bonus) or recorder is not None

    def anyone_has(self, *stats: str) -> bool:
        return any(side.has(stat) for side in self.sides for stat in stats)

    def play_round(self) -> None:
        sides = [side.everyone for side in self.sides]
        contested = anyone(sides[0].standing) & self.foes_stand()
        if self.round <= self.rules.approach_rounds:
            hits = exchange_shots(self, [side.standing & contested for side in sides])
        else:
            lines, hits = [line_of(side) for side in sides], []
            if self.anyone_has("back"):
                behind = [side.standing & ~line & contested for side, line in zip(sides, lines, strict=True)]
                hits += exchange_shots(self, behind)
            hits += fight_passes(self, pair_lines(self.sides, lines, contested))
        for volley in hits:
            land(self, volley)
        for rule in (fall, leave):
            for side in sides:
                rule(self, side)

    def foes_stand(self) -> Array:
        return anyone(self.foes.everyone.standing)
