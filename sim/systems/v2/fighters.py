"""The fighters of a V2 fight: what each sort is, what changes in it, and what it rolls for."""

from enum import IntEnum

import numpy as np

from sim.dice.notation import Dice
from sim.lanes.arrays import Array, at_most, running_total
from sim.lanes.views import Combatant, Fighters, RoundState, Stat, State, StatTable

DICE_PER_DDM = 3
FACES = 6
CRITICAL_MARGIN = 3


class Roll(IntEnum):
    """What a roll is for."""

    ATTACK = 0
    DEFENCE = 1
    ACROBATICS = 2
    INITIATIVE = 3
    FOES_INITIATIVE = 4
    LEVEL = 5
    BOSS_ATTACK = 6
    BOSS_PARRY = 7
    BOSS_FACES = 8
    RAW_DODGE = 9
    SPECIAL_DAMAGE = 10
    HEAL = 11
    NPC_DAMAGE = 12
    OPPOSED_DAMAGE = 13
    HERO_DAMAGE = 14
    HERO_MARGIN = 15
    BOSS_DAMAGE = 16
    BOSS_MARGIN = 17
    PICK = 18
    LUCK = 19
    EXPLOSION = 20
    REST = 21


class Hero(Combatant):
    """A party member: a hero, or an ally who acts as one (B16)."""

    attack_pool = Stat()
    parry_pool = Stat()
    acrobatics_pool = Stat()
    initiative_pool = Stat()
    dodge_pool = Stat()
    protection = Stat()  # armour and soak
    damage = Stat()
    weapon_wounds = Stat(1)
    targets = Stat()  # the most that he takes on
    picks_targets = Stat()  # `targets: auto`
    flee_at = Stat(0)
    counts_wounds = Stat(False)  # an extra or a demi-boss, whose `hp` are its wounds
    at_the_back = Stat(False)
    regeneration = Stat(0)
    full_luck = Stat(0)
    full_heals = Stat(0)
    heal_dice = Stat(Dice())
    heal_below = Stat(0)  # a life share, over `heal_below_of`
    heal_below_of = Stat(1)

    hp = State("full_life", carried=True)
    luck = State("full_luck", carried=True)
    heals = State("full_heals", carried=True)
    setback = State()
    foes_first = State(False)  # `first: roll`, the same for the whole party
    defences = RoundState()  # defence rolls made
    boss_attacked = RoundState(-1)  # its slot
    successes = RoundState()  # those of his attack on that boss
    idle = RoundState(False)  # stunned

    @property
    def life(self) -> Array:
        return self.hp

    @property
    def missing_hp(self) -> Array:
        """What healing can give back: nothing, to one who counts wounds."""
        return np.asarray((self.full_life - self.hp) * ~self.counts_wounds)


class Extras(Fighters):
    """All the extras of one creature. Slots are sorted by falling DdM."""

    headcount = Stat(1)
    ddm = Stat()
    power = Stat()
    pack = Stat()
    tough = Stat()
    wounds = Stat()  # 1 unless tough
    has_score = Stat()
    wound_score = Stat()

    left = State("listed")
    carried = State()  # wounds too few to fell one (B7, `wounds`)
    wounds_taken = State()  # a tough creature's
    fled = State()  # sent away by an ability
    first_member = State("listed_before")  # its slot among the `Member`s
    queued = RoundState()  # the extras who came before this creature's in the deal

    @property
    def listed(self) -> Array:
        return self.headcount * self.present

    @property
    def listed_before(self) -> Array:
        listed = np.broadcast_to(self.listed, self.shape)
        ends = running_total(listed)
        return at_most(ends - listed, ends[-1] - (ends[-1] > 0))


class Member(Fighters):
    """One extra, for the abilities that tell extras apart. Each round, a creature's first members stand."""

    creature = Stat()  # its slot among the `Extras`
    full_life = Stat(1)
    missing_hp = Stat(0)

    standing = State("present")
    life = RoundState(1)


class DemiBoss(Fighters):
    ddm = Stat()
    power = Stat()
    full_life = Stat()  # its wounds
    has_score = Stat()
    wound_score = Stat()
    missing_hp = Stat(0)

    standing = State("present")
    wounds = State("full_life")
    level = RoundState("ddm")
    attacks_faced = RoundState()
    engaged = RoundState(False)  # a hero of the line attacked it, in an opposed exchange
    idle = RoundState(False)  # as if surprised: it is stunned, or has fired an action

    @property
    def life(self) -> Array:
        return self.wounds


class Boss(Fighters):
    dice = Stat()
    parry_pool = Stat()
    full_life = Stat()
    armor = Stat()
    attacks = Stat()
    damage = StatTable()  # by attack
    full_magic = Stat()
    flee_at = Stat()
    regeneration = Stat()

    specials = Stat()
    # By special.
    on_successes = StatTable()
    on_double = StatTable()  # a face, or 0 where the trigger is `on_successes`
    cost = StatTable()
    harms = StatTable()
    harms_all = StatTable()
    special_damage = StatTable()
    heal = StatTable()

    standing = State("present")
    hp = State("full_life")
    magic = State("full_magic")
    round_roll = RoundState()  # successes, in an opposed exchange
    attacks_faced = RoundState()
    engaged = RoundState(False)
    unexploded = RoundState()  # the successes of its first roll, before any explosion
    idle = RoundState(False)

    @property
    def life(self) -> Array:
        return self.hp

    @property
    def missing_hp(self) -> Array:
        return np.asarray(self.full_life - self.hp)
