"""What the tactics and every rule work on: a batch's two sides, and which rules are in play."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from sim.abilities.cast import Corps
from sim.abilities.fight import AbleFight
from sim.dice.sampler import SignedSampler
from sim.dice.stream import Label, Stream
from sim.engine.fight import Setup
from sim.engine.recorder import Recorder
from sim.lanes.arrays import Array, anyone
from sim.lanes.troop import Troop
from sim.systems.v1.fighters import NATURAL_CRITICAL, Fighter


class Tactic(NamedTuple):
    """How a side chooses among its enemies."""

    side: str
    pick: str
    focus: bool


class Melee(AbleFight):
    party: Troop[Fighter]
    most_entries = 5_000_000

    def __init__(self, setups: Sequence[Setup], trials: int, dice: Stream, recorder: Recorder | None) -> None:
        super().__init__(setups, trials, dice, recorder)
        self.rules = rules = setups[0].rules
        self.sides = self.party, self.foes = self.enlist(Fighter), self.enlist(Fighter)
        self.tactics = (
            Tactic("party", rules.party_pick, rules.party_focus),
            Tactic("foes", rules.foes_pick, rules.foes_focus),
        )
        crowd = max(self.party.size, self.foes.size) * (rules.crowd_penalty + 1) // 4
        if setups[0].abilities:
            self.enrol([Corps(side, [each.lineups[side.number] for each in setups]) for side in self.sides])
        self.muster(NATURAL_CRITICAL + crowd + abs(rules.initiative_bonus))
        self.has_effects = self.anyone_has("special_hampers")
        self.has_actions = self.anyone_has("flee_at", "must_load", "special_uses", "heal_uses")
        self.has_actions |= self.in_play("action") or self.in_play("stunned")
        # Initiative changes nothing by itself, so it is followed only where something reads it.
        self.has_initiative = self.has_actions or bool(rules.initiative_bonus) or recorder is not None

    def anyone_has(self, *stats: str) -> bool:
        return any(side.has(stat) for side in self.sides for stat in stats)

    @cached_property
    def highest_rolls(self) -> Array:
        """By a stat's dice: the most that they give with no explosion, even below 0."""
        return np.array([dice.highest_unexploded for dice in self._expressions])

    @cached_property
    def _signed_sampler(self) -> SignedSampler:
        return SignedSampler(self._expressions)

    def roll_signed(self, expression: Array, label: Label) -> Array:
        """Like `roll`, where a bonus is still to be added before the total is raised to 0."""
        return self.dice.roll(self._signed_sampler, expression, label)

    def foes_stand(self) -> Array:
        return anyone(self.foes.everyone.standing)
