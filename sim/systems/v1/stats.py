"""The numbers that a fight needs of a creature; `state` says what each is.

They stand apart from how they are worked out, so that workers need not import the schemas.
"""

from typing import NamedTuple

from sim.dice.notation import Dice


class Profile(NamedTuple):
    full_hp: int
    full_health: int
    full_life: int
    flee_at: int
    ca: int
    main_gauche: int
    pursuit: int
    initiative: int
    back: bool
    skill: int
    dice: int
    spare_dice: int
    penalty: tuple[tuple[int, ...], ...]
    damage: tuple[Dice, ...]
    disarmed_damage: Dice
    has_sword: bool
    must_load: bool
    special_uses: tuple[int, ...]
    special_damage: tuple[Dice, ...]
    special_ignores_ca: tuple[bool, ...]
    special_hampers: tuple[bool, ...]
    special_disarms: tuple[bool, ...]
    shots: int
    shot_skill: int
    shot_penalty: tuple[int, ...]
    shot_damage: Dice
    aims: bool
    thrown: bool
    in_range: tuple[bool, ...]
    difficulty: tuple[int, ...]
