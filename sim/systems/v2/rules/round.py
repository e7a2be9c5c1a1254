"""B2: a round."""

from typing import Any

import numpy as np

from sim.dice.stream import Label
from sim.engine.fight import Rest
from sim.lanes.arrays import Array
from sim.lanes.troop import Troop
from sim.lanes.views import Fighters
from sim.systems.v2.fighters import DICE_PER_DDM, Boss, DemiBoss, Hero, Member, Roll
from sim.systems.v2.rules import bosses, demi_bosses, effects
from sim.systems.v2.rules.effects import Target
from sim.systems.v2.rules.flight import flee
from sim.systems.v2.rules.healing import regenerate, take_rest
from sim.systems.v2.rules.melee import Melee
from sim.systems.v2.rules.members import StandIn, number_members
from sim.systems.v2.rules.sections import count_the_pack, deal
from sim.systems.v2.rules.turns import foes_turn, heroes_turn


class V2Fight(Melee):
    def play_round(self) -> None:
        self.fire_start_abilities()
        number_members(self)
        self.settle_abilities()
        rules, foes_first = self.rules, self._foes_first()
        deal(self)
        self._stun_and_act()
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
        self.fire_last_abilities()
        regenerate(self)
        if rules.rout_at or self.party.has("flee_at") or self.bosses.has("flee_at"):
            flee(self)

    def rest(self, rest: Rest) -> None:
        take_rest(self, rest)

    def _stun_and_act(self) -> None:
        """D6, D9: who loses this round, and which leaders fire an action."""
        self.stun()
        troops: list[Troop[Any]] = [self.demi_bosses, self.bosses]
        for troop in troops if self.in_play("action") and not self.foes_surprised else ():
            if troop.size:
                leaders = troop.everyone.where(troop.everyone.standing & ~troop.everyone.idle)
                leaders.idle = self.take_actions(leaders, np.ones(leaders.shape, bool))

    def harm(self, fighter: Target, damage: Array) -> None:
        effects.harm(self, fighter, damage)
        count_the_pack(self)

    def get_up(self, fighter: Hero | DemiBoss | Boss, heal: Array) -> None:
        effects.get_up(fighter, heal)
        count_the_pack(self)

    def send_away(self, fighter: Target) -> None:
        effects.send_away(self, fighter)
        count_the_pack(self)

    def singled_out(self, fighter: Any) -> Fighters:
        return fighter.itself() if isinstance(fighter, StandIn) else fighter

    def told_as(self, fighter: Fighters) -> Fighters:
        return self.extras.at(int(fighter.creature.flat[0])) if isinstance(fighter, Member) else fighter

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
