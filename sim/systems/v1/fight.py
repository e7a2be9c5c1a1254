"""A V1 round (A5, A6): shots and passes are rolled together, then hits land, then healing."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sim.dice.stream import Stream
from sim.engine.fight import Fight, Setup
from sim.engine.recorder import Recorder
from sim.engine.series import Rest
from sim.lanes.arrays import Array, anyone
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import NATURAL_CRITICAL, Fighter
from sim.systems.v1.rules.actions import leave
from sim.systems.v1.rules.healing import find_patient, heal_out_of_contact, land_heals, regenerate, take_rest
from sim.systems.v1.rules.hits import Hits, fall, land
from sim.systems.v1.rules.passes import fight_passes
from sim.systems.v1.rules.shooting import exchange_shots
from sim.systems.v1.tactics import Tactic, line_of, pair_lines


class V1Fight(Fight):
    party: Troop[Fighter]

    def __init__(self, setups: Sequence[Setup], trials: int, dice: Stream, recorder: Recorder | None) -> None:
        super().__init__(setups, trials, dice, recorder)
        self.rules = rules = setups[0].rules
        self.sides = self.party, self.foes = self.enlist(Fighter), self.enlist(Fighter)
        self.tactics = (
            Tactic("party", rules.party_pick, rules.party_focus),
            Tactic("foes", rules.foes_pick, rules.foes_focus),
        )
        crowd = max(self.party.size, self.foes.size) * (rules.crowd_penalty + 1) // 4
        self.muster(NATURAL_CRITICAL + crowd + abs(rules.initiative_bonus))
        self.has_effects = self.anyone_has("special_hampers")
        self.has_actions = self.anyone_has("flee_at", "must_load", "special_uses", "heal_uses")
        # Initiative changes nothing by itself, so it is followed only where something reads it.
        self.has_initiative = self.has_actions or bool(rules.initiative_bonus) or recorder is not None

    def anyone_has(self, *stats: str) -> bool:
        return any(side.has(stat) for side in self.sides for stat in stats)

    @cached_property
    def highest_rolls(self) -> Array:
        """By a stat's dice: the most that they give with no explosion."""
        return np.array([max(dice.highest_unexploded, 0) for dice in self._expressions], self.integer)

    def play_round(self) -> None:
        sides = [side.everyone for side in self.sides]
        standing = [side.standing for side in sides]
        contested = anyone(standing[0]) & anyone(standing[1])
        for side in sides:
            find_patient(side)
        if self.round <= self.rules.approach_rounds:
            hits = self._act_from_afar([up & contested for up in standing])
        else:
            lines, hits = standing, []
            if self.anyone_has("back"):
                lines = [line_of(side) for side in sides]
                hits += self._act_from_afar(
                    [up & ~line & contested for up, line in zip(standing, lines, strict=True)]
                )
            hits += fight_passes(self, pair_lines(self, lines, contested))
        for volley in hits:
            land(self, volley)
        for rule in (fall, land_heals, regenerate, leave):
            for side in sides:
                rule(self, side)

    def _act_from_afar(self, free: Sequence[Array]) -> list[Hits]:
        by_side = zip(self.sides, free, strict=True)
        return exchange_shots(self, [heal_out_of_contact(side.everyone, each) for side, each in by_side])

    def rest(self, rest: Rest) -> None:
        take_rest(self, self.party.everyone, rest)

    def foes_stand(self) -> Array:
        return anyone(self.foes.everyone.standing)
