"""What a V1 fight keeps track of."""

from enum import IntEnum

import numpy as np

from sim.dice.notation import Dice
from sim.lanes.arrays import Array
from sim.lanes.views import Combatant, RoundState, Stat, State, StatTable

NATURAL_CRITICAL = 20
HAMPERED_PENALTY = 4
# Roll labels give each opponent this many indices, one for each die.
DICE_PER_OPPONENT = 32


class Roll(IntEnum):
    """What a roll is for."""

    PASS = 0
    DAMAGE = 1
    INITIATIVE = 2
    COIN = 3
    SHOT = 4
    SHOT_DAMAGE = 5
    PICK = 6
    SHOT_PICK = 7
    HEAL = 8
    REST = 9


class Fighter(Combatant):
    full_hp = Stat()
    full_health = Stat()
    flee_at = Stat()  # he tries to break off with this much life or less
    ca = Stat()  # never below 0, since a hit needs a margin above 0 as well
    main_gauche = Stat()  # what it adds to `ca` against a one-handed sword
    whole_ca = StatTable()  # even below 0: against anything else, then against such a sword
    pursuit = Stat()
    initiative = Stat()
    back = Stat()
    soak = Stat()
    regeneration = Stat()

    skill = Stat()
    dice = Stat()
    spare_dice = Stat()  # how many he will trade against a crowd
    penalty = StatTable()  # by dice traded, then die
    damage = StatTable()  # by die
    disarmed_damage = Stat()
    min_damage = Stat()
    has_sword = Stat()
    must_load = Stat()  # he fights passes with a bow or crossbow

    # By special, with one more entry, of no uses, after the last.
    special_uses = StatTable()
    special_damage = StatTable()
    special_ignores_ca = StatTable()
    special_hampers = StatTable()
    special_disarms = StatTable()

    shots = Stat(0)
    shot_skill = Stat(0)  # aim included
    shot_penalty = StatTable((0,))  # by die
    shot_damage = Stat(Dice())
    aims = Stat(False)
    thrown = Stat(False)
    # By approach round, with one more entry for all later rounds.
    in_range = StatTable((False,))
    difficulty = StatTable((0,))

    heal_uses = Stat()
    heal_dice = Stat()
    heal_below = StatTable()  # a share of life: its numerator, then its denominator

    hp = State("full_hp", carried=True)
    health = State("full_health", carried=True)
    wounds = State(carried=True)
    special = State(carried=True)  # the one that he uses next
    special_spent = State(carried=True)
    heals_spent = State(carried=True)
    holds_initiative = State(False)
    loaded = State(True)
    hampered = State(False)  # tripped or disarmed
    disarmed = State(False)
    broke_off = State(False)
    can_heal = RoundState(False)  # he has a use left, and a patient
    patient = RoundState()
    healing = RoundState(False)
    idle = RoundState(False)  # stunned

    @property
    def life(self) -> Array:
        life: Array = (self.hp + self.health) * (self.standing | self.fled)
        return life

    @property
    def missing_hp(self) -> Array:
        return np.asarray(self.full_hp - self.hp)
