"""The numbers that a fight needs of a creature; `state` says what each is.

They stand apart from how they are worked out, so that workers need not import the schemas.
"""

from typing import NamedTuple

from sim.dice.notation import Dice


class HeroProfile(NamedTuple):
    full_life: int
    attack_pool: int
    parry_pool: int
    acrobatics_pool: int
    initiative_pool: int
    dodge_pool: int
    protection: int
    damage: Dice
    weapon_wounds: int
    targets: int
    picks_targets: bool
    flee_at: int
    counts_wounds: bool


class ExtrasProfile(NamedTuple):
    ddm: int
    power: int
    pack: bool
    tough: bool
    wounds: int
    has_score: bool
    wound_score: int
    headcount: int = 1


class DemiBossProfile(NamedTuple):
    ddm: int
    power: int
    full_wounds: int
    has_score: bool
    wound_score: int


class BossProfile(NamedTuple):
    dice: int
    parry_pool: int
    full_hp: int
    armor: int
    attacks: int
    damage: tuple[Dice, ...]
    full_magic: int
    flee_at: int
    specials: int
    on_successes: tuple[int, ...]
    on_double: tuple[int, ...]
    cost: tuple[int, ...]
    harms: tuple[bool, ...]
    harms_all: tuple[bool, ...]
    special_damage: tuple[Dice, ...]
    heal: tuple[Dice, ...]
