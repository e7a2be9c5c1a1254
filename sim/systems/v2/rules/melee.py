"""What every rule works on: a batch's fighters, their dice (B1), and the round's deal."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from sim import limits
from sim.abilities.cast import Corps
from sim.abilities.fight import AbleFight
from sim.abilities.program import program_of
from sim.dice.stream import Label, Stream
from sim.engine.fight import Setup
from sim.engine.recorder import Recorder
from sim.lanes.arrays import Array, anyone
from sim.lanes.troop import Entry, Lineup, Troop, heads
from sim.systems.v2.fighters import FACES, Boss, DemiBoss, Extras, Hero, Member
from sim.systems.v2.profiles import checked_pool
from sim.systems.v2.tactics import Deal


@lru_cache(maxsize=4096)
def _members_of(extras: Lineup) -> Lineup:
    return tuple(
        Entry(each.name, Member.Profile(slot), each.profile.headcount) for slot, each in enumerate(extras)
    )


class Melee(AbleFight):
    party: Troop[Hero]
    members: Troop[Member]  # only where abilities are in play
    deal: Deal
    pack_lead: Array  # the standing pack extras less the standing heroes, where there is a pack (B4)
    most_entries = 48_000_000

    def __init__(self, setups: Sequence[Setup], trials: int, dice: Stream, recorder: Recorder | None) -> None:
        super().__init__(setups, trials, dice, recorder)
        self.rules = rules = setups[0].rules
        self.chance = Fraction(rules.success_faces, FACES)
        self.party, self.extras = self.enlist(Hero), self.enlist(Extras)
        self.demi_bosses, self.bosses = self.enlist(DemiBoss), self.enlist(Boss)
        members = [_members_of(setup.lineups[1]) for setup in setups] if setups[0].abilities else []
        if members:
            self.members = self.enlist(Member, members)
            troops: list[Troop[Any]] = [self.party, self.demi_bosses, self.bosses]
            corps = [Corps(troop, [each.lineups[troop.number] for each in setups]) for troop in troops]
            self.enrol([*corps, Corps(self.members, members, extras=True)])
        section_ddm = rules.max_section * max((extras.ddm for extras in self.extras.profiles), default=0)
        defences = 3 * rules.max_section + self.demi_bosses.size + self.bosses.size * limits.ATTACKS
        settings = (rules.movement, rules.handicap, rules.behind, rules.cohesion, rules.pack_bonus)
        successes = limits.DICE * (1 + rules.explode)  # no 32-bit word gives a full pool more
        self.muster(successes + section_ddm + defences + rules.max_section + sum(map(abs, settings)))
        self._may_idle = self.in_play("stunned") or self.in_play("action")

    @classmethod
    def equipped(cls, setup: Setup, more_heads: int = 0) -> Setup:
        party, extras, *_leaders = setup.lineups
        pool = max(max(each.profile.attack_pool, each.profile.parry_pool) for each in party)
        checked_pool(pool + program_of(setup.abilities.distinct).swing(setup.max_rounds))
        return super().equipped(setup, more_heads + heads(_members_of(extras)))

    def not_idle(self, fighter: Hero | DemiBoss | Boss, lanes: Array) -> Array:
        """D6, D9: those of the lanes in which he is neither stunned nor busy with an action."""
        return lanes & ~fighter.idle if self._may_idle else lanes

    def pool(self, dice: Array, label: Label, *, plain: bool = False) -> Array:
        """B1: the successes of a pool of 0 dice or more. C11: its sixes may explode, unless it is `plain`."""
        explode = self.rules.explode and not plain
        return self.dice.pool(dice, self.chance, label, explode).astype(self.integer, copy=False)

    def d6s(self, count: Array, label: Label) -> Array:
        return self.dice.d6s(count, label).astype(self.integer, copy=False)

    @property
    def foes_surprised(self) -> bool:
        return self.round == 1 and self.rules.surprised == "foes"

    def foes_stand(self) -> Array:
        stand = (
            anyone(self.extras.everyone.left > 0) if self.extras.size else np.zeros(self.party.width, bool)
        )
        for leaders in (self.demi_bosses, self.bosses):
            if leaders.size:
                stand |= anyone(leaders.everyone.standing)
        return stand
