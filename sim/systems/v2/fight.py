"""A V2 round (B2), and the flight that may end it (B15)."""

from collections.abc import Sequence
from fractions import Fraction
from typing import cast

import numpy as np

from sim import limits
from sim.dice.stream import Label, Stream
from sim.engine.fight import Fight, Setup
from sim.engine.recorder import Recorder
from sim.lanes.arrays import Array, anyone, keep_lanes
from sim.lanes.troop import Troop
from sim.systems.v2 import bosses, demi_bosses
from sim.systems.v2.deal import Deal
from sim.systems.v2.state import DICE_PER_DDM, FACES, Boss, DemiBoss, Extras, Hero, Roll, Rules
from sim.systems.v2.turns import foes_turn, heroes_turn


class V2Fight(Fight):
    party: Troop[Hero]
    deal: Deal
    fewest_lanes = 65_536

    def __init__(self, setups: Sequence[Setup], trials: int, dice: Stream, recorder: Recorder | None) -> None:
        super().__init__(setups, trials, dice, recorder)
        self.rules = rules = cast(Rules, setups[0].rules)
        self.chance = Fraction(rules.success_faces, FACES)
        self.party, self.extras = self.enlist(Hero), self.enlist(Extras)
        self.demi_bosses, self.bosses = self.enlist(DemiBoss), self.enlist(Boss)
        section_ddm = rules.max_section * max((extras.ddm for extras in self.extras.profiles), default=0)
        defences = rules.max_section + self.demi_bosses.size + self.bosses.size * limits.ATTACKS
        settings = (rules.movement, rules.handicap, rules.behind, rules.cohesion, rules.pack_bonus)
        self.muster(limits.DICE + section_ddm + defences + rules.max_section + sum(map(abs, settings)))
        self.foes_first = np.full(self.party.width, rules.first == "foes")

    def pool(self, dice: Array, label: Label, where: Array | None = None) -> Array:
        """B1: the successes of a pool of 0 dice or more."""
        return self.roll_where(
            lambda dice, label: self.dice.pool(dice, self.chance, label), dice, label, where
        )

    def d6s(self, count: Array, label: Label) -> Array:
        return self.roll_where(self.dice.d6s, count, label, count > 0)

    @property
    def foes_surprised(self) -> bool:
        return self.round == 1 and self.rules.surprised == "foes"

    def play_round(self) -> None:
        rules = self.rules
        if self.round == 1 and rules.first == "roll":
            self._roll_for_first()
        self.deal = Deal(self)
        demi_bosses.roll_levels(self)
        bosses.roll_for_the_round(self)
        foes_turn(self, self.foes_first)
        if not (self.round == 1 and rules.surprised == "party"):
            heroes_turn(self)
        foes_turn(self, ~self.foes_first)
        if not self.foes_surprised:
            if rules.demi_boss_exchange == "opposed":
                demi_bosses.attack_unopposed(self)
            if rules.boss_exchange == "opposed":
                bosses.attack(self, np.ones_like(self.foes_first))
        if rules.rout_at or self.party.has("flee_at") or self.bosses.has("flee_at"):
            self._flee()

    def _roll_for_first(self) -> None:
        heroes = self.party.everyone
        pools = [troop.everyone.ddm * DICE_PER_DDM for troop in (self.extras, self.demi_bosses) if troop.size]
        pools += [self.bosses.everyone.dice] if self.bosses.size else []
        largest = np.zeros(len(self.foes_first), self.integer)
        for pool in pools:
            np.maximum(largest, np.atleast_2d(pool).max(axis=0), out=largest)
        best = self.pool(heroes.initiative_pool, Label(Roll.INITIATIVE, heroes)).max(axis=0)
        theirs = self.pool(largest, Label(Roll.FOES_INITIATIVE, self.party.at(0)))
        self.foes_first = theirs > best
        self.note("first", theirs >= 0, party_best=best, foes_dice=largest, foes_successes=theirs)

    def _flee(self) -> None:
        heroes = self.party.everyone
        both_stand = heroes.standing.any(axis=0) & self.foes_stand()
        routed = both_stand & self._routed()
        leaves = heroes.standing & (heroes.hp <= heroes.flee_at) & both_stand
        self.note("flight", leaves, fighter=heroes)
        heroes.fled = heroes.fled | leaves
        heroes.standing = heroes.standing & ~leaves
        self.note("rout", routed)
        if self.bosses.size:
            boss = self.bosses.everyone
            leaves = boss.standing & (boss.hp <= boss.flee_at) & both_stand
            self.note("flight", leaves, fighter=boss)
            boss.standing = boss.standing & ~leaves & ~routed
        if self.demi_bosses.size:
            self.demi_bosses.everyone.standing = self.demi_bosses.everyone.standing & ~routed
        if self.extras.size:
            self.extras.everyone.left = self.extras.everyone.left * ~routed

    def _routed(self) -> Array:
        """Whether the share of foes who are down, by head count, has reached `rout_at`."""
        down = np.zeros(len(self.foes_first), np.int64)
        if not self.rules.rout_at:
            return down > 0
        heads = down + self.demi_bosses.size + self.bosses.size
        if self.extras.size:
            extras = self.extras.everyone
            heads += np.broadcast_to(extras.headcount, extras.left.shape).sum(axis=0)
            down += (extras.headcount - extras.left).sum(axis=0)
        if self.demi_bosses.size:
            down += (~self.demi_bosses.everyone.standing).sum(axis=0)
        if self.bosses.size:
            down += (self.bosses.everyone.hp == 0).sum(axis=0)
        return down * self.rules.rout_at.denominator >= heads * self.rules.rout_at.numerator

    def foes_stand(self) -> Array:
        stand = np.zeros(len(self.foes_first), bool)
        if self.extras.size:
            stand |= anyone(self.extras.everyone.left > 0)
        for leaders in (self.demi_bosses, self.bosses):
            if leaders.size:
                stand |= anyone(leaders.everyone.standing)
        return stand

    def keep(self, lanes: Array) -> None:
        super().keep(lanes)
        self.foes_first = keep_lanes(self.foes_first, lanes)
