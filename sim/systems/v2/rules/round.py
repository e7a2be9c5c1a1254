"""B2: a round."""

import numpy as np

from sim.dice.stream import Label
from sim.engine.fight import Rest
from sim.lanes.arrays import Array
from sim.systems.v2.fighters import DICE_PER_DDM, Roll
from sim.systems.v2.rules import bosses, demi_bosses
from sim.systems.v2.rules.flight import flee
from sim.systems.v2.rules.healing import regenerate, take_rest
from sim.systems.v2.rules.melee import Melee
from sim.systems.v2.rules.sections import deal
from sim.systems.v2.rules.turns import foes_turn, heroes_turn


class V2Fight(Melee):
    def play_round(self) -> None:
        rules, foes_first = self.rules, self._foes_first()
        deal(self)
        demi_bosses.roll_levels(self)
        bosses.roll_for_the_round(self)
        foes_turn(self, foes_first)
        if not (self.round == 1 and rules.surprised == "party"):
            heroes_turn(self)
        foes_turn(self, ~foes_first)
        if not self.foes_surprised:
            if rules.demi_boss_exchange == "opposed":
                demi_bosses.attack_unopposed(self)
            if rules.boss_exchange == "opposed":
                bosses.attack(self, np.ones_like(foes_first))
        regenerate(self)
        if rules.rout_at or self.party.has("flee_at") or self.bosses.has("flee_at"):
            flee(self)

    def rest(self, rest: Rest) -> None:
        take_rest(self, rest)

    def _foes_first(self) -> Array:
        if self.rules.first != "roll":
            return np.full(self.party.width, self.rules.first == "foes")
        if self.round == 1:
            self._roll_for_first()
        return self.party.at(0).foes_first

    def _roll_for_first(self) -> None:
        heroes, extras, demi, boss = (
            self.party.everyone,
            self.extras.everyone,
            self.demi_bosses.everyone,
            self.bosses.everyone,
        )
        pools = [extras.ddm * DICE_PER_DDM * (extras.left > 0)] if self.extras.size else []
        pools += [demi.ddm * DICE_PER_DDM * demi.standing] if self.demi_bosses.size else []
        pools += [boss.dice * boss.standing] if self.bosses.size else []
        largest = np.concatenate(pools).max(axis=0)
        best = (self.pool(heroes.initiative_pool, Label(Roll.INITIATIVE, heroes)) * heroes.standing).max(
            axis=0
        )
        theirs = self.pool(largest, Label(Roll.FOES_INITIATIVE, self.party.at(0)))
        heroes.foes_first = theirs > best
        self.note("first", theirs >= 0, party_best=best, foes_dice=largest, foes_successes=theirs)
