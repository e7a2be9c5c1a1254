"""A V1 creature and the tables, worked out into the numbers that a fight needs (A1, A2, A8, A14)."""

from typing import Any, NamedTuple

from sim.dice.notation import Dice
from sim.fields.blocks import Refusal
from sim.fields.values import exact
from sim.language import _
from sim.systems.v1.fighters import Fighter
from sim.systems.v1.schema import Creature, Level, RangedWeapon, Settings, Weapon

AC_OVER_CA = 10
DISARMED = Dice(((1, 3),))
BASE_DIFFICULTY, DIFFICULTY_PER_INCREMENT = 10, 2
MOST_INCREMENTS, MOST_INCREMENTS_THROWN = 10, 5


class _Shooting(NamedTuple):
    skill: int = 0
    shots: int = 0
    aim: int = 0
    damage: Dice = Dice()
    thrown: bool = False
    increment: float | None = None


class _Melee(NamedTuple):
    skill: int
    attacks: list[tuple[Dice, int | None]]  # each die's damage, and its own penalty if it has one
    has_sword: bool = False
    must_load: bool = False


def dice_for(skill: int, settings: Settings) -> int:
    return 1 + sum(skill >= threshold for threshold in settings.extra_attacks_at)


def ladder(dice: int, settings: Settings) -> tuple[int, ...]:
    """The penalty of each of that many dice. Past a row's end, its last penalty repeats."""
    row = settings.attack_penalties[max(count for count in settings.attack_penalties if count <= dice)]
    return row + row[-1:] * (dice - len(row))


def armour_class(creature: Creature, settings: Settings) -> int:
    """A1, without a main gauche."""
    if creature.ca is not None:
        return creature.ca
    if creature.ac is not None:
        return creature.ac - AC_OVER_CA
    worn, dex, natural = creature.armor or 0, creature.dex_bonus, creature.natural_armor
    if isinstance(worn, str):
        row = settings.armors[worn]
        worn, dex = row.bonus, dex if row.max_dex is None else min(dex, row.max_dex)
    if isinstance(natural, Level):
        natural = settings.hero_wars_ca[natural.row]
    shield = settings.shields[creature.shield] if creature.shield not in (None, "main_gauche") else 0
    return worn + dex + natural + shield + creature.ca_bonus


def as_dice(damage: Dice | Level, settings: Settings) -> Dice:
    return settings.hero_wars_damage[damage.row] if isinstance(damage, Level) else damage


def _weapon_dice(row: Weapon | RangedWeapon, settings: Settings) -> Dice:
    return row.runequest if settings.damage_table == "runequest" and row.runequest else row.damage


def _shooting(creature: Creature, settings: Settings) -> _Shooting:
    ranged = creature.ranged
    if ranged is None:
        return _Shooting()
    row = (
        settings.ranged_weapons[ranged.weapon]
        if ranged.weapon
        else RangedWeapon.model_construct(damage=Dice())
    )
    damage = _weapon_dice(row, settings) if ranged.damage is None else as_dice(ranged.damage, settings)
    thrown = row.thrown if ranged.thrown is None else ranged.thrown
    skill = creature.combat if ranged.skill is None else ranged.skill
    shots = ranged.shots or dice_for(skill, settings)
    damage = damage.plus(creature.str_bonus * thrown)
    return _Shooting(skill, shots, ranged.aim, damage, thrown, ranged.increment or row.increment)


def _melee(creature: Creature, shooting: _Shooting, settings: Settings) -> _Melee:
    strength = creature.str_bonus
    if creature.attacks:
        attacks = [(as_dice(each.damage, settings).plus(strength), each.penalty) for each in creature.attacks]
        return _Melee(creature.combat, attacks)
    if creature.damage is not None:
        damage, has_sword = as_dice(creature.damage, settings), False
    elif creature.weapon is None and creature.ranged is not None:
        dice = dice_for(shooting.skill, settings)
        return _Melee(shooting.skill, [(shooting.damage, None)] * dice, must_load=not shooting.thrown)
    else:
        row = settings.weapons[creature.weapon or "unarmed"]
        damage, has_sword = _weapon_dice(row, settings), row.one_handed_sword
    return _Melee(
        creature.combat, [(damage.plus(strength), None)] * dice_for(creature.combat, settings), has_sword
    )


def _penalties(melee: _Melee, dice: int, settings: Settings) -> tuple[int, ...]:
    """Those of his first `dice` attacks, once he has dropped the rest."""
    rungs = zip(melee.attacks, ladder(dice, settings), strict=False)
    return tuple(rung if own is None else own for (_damage, own), rung in rungs)


def _difficulty(distance: str | float, shooting: _Shooting, settings: Settings) -> int | None:
    """None if the target is out of range."""
    if isinstance(distance, str):
        return settings.range_bands[distance]
    if shooting.increment is None:
        message = _(
            "shooting at {distance} m needs the weapon's increment: give it one, or use a range band",
            distance=f"{distance:g}",
        )
        raise Refusal(message, "ranged")
    increments = exact(distance) / (exact(shooting.increment) or exact(1e-9))
    if increments > (MOST_INCREMENTS_THROWN if shooting.thrown else MOST_INCREMENTS):
        return None
    return BASE_DIFFICULTY + DIFFICULTY_PER_INCREMENT * int(increments)


def profile(creature: Creature, settings: Settings, _side: str) -> Any:
    shooting = _shooting(creature, settings)
    melee = _melee(creature, shooting, settings)
    dice, life, back = len(melee.attacks), creature.hp + creature.health, creature.position == "back"
    spare_dice = dice - 1 if creature.trade_attacks else 0
    ca = armour_class(creature, settings)
    parried_ca = ca + settings.shields["main_gauche"] if creature.shield == "main_gauche" else ca
    specials = [special for special in creature.specials if special.uses]
    difficulties = [
        _difficulty(distance, shooting, settings) for distance in settings.approach if shooting.shots
    ]
    difficulties = difficulties or [None] * len(settings.approach)
    difficulties.append(_difficulty(settings.range, shooting, settings) if back else None)
    return Fighter.Profile(
        full_hp=creature.hp,
        full_health=creature.health,
        full_life=life,
        flee_at=int(exact(creature.flee_below) * life) if creature.flee_below else 0,
        ca=max(ca, 0),
        main_gauche=max(parried_ca, 0) - max(ca, 0),
        pursuit=creature.dex_bonus if creature.pursuit is None else creature.pursuit,
        initiative=creature.dex_bonus + creature.initiative,
        back=back,
        skill=melee.skill,
        dice=dice,
        spare_dice=spare_dice,
        penalty=tuple(_penalties(melee, dice - traded, settings) for traded in range(spare_dice + 1)),
        damage=tuple(damage for damage, _penalty in melee.attacks),
        disarmed_damage=DISARMED.plus(creature.str_bonus),
        has_sword=melee.has_sword,
        must_load=melee.must_load,
        special_uses=(*(special.uses for special in specials), 0),
        special_damage=(*(as_dice(special.damage, settings) for special in specials), Dice()),
        special_ignores_ca=(*(special.ignore_ca for special in specials), False),
        special_hampers=(*(special.effect != "none" for special in specials), False),
        special_disarms=(*(special.effect == "disarm" for special in specials), False),
        shots=shooting.shots,
        shot_skill=shooting.skill + shooting.aim,
        shot_penalty=ladder(shooting.shots or 1, settings),
        shot_damage=shooting.damage,
        aims=shooting.aim != 0,
        thrown=shooting.thrown,
        in_range=tuple(difficulty is not None for difficulty in difficulties),
        difficulty=tuple(difficulty or 0 for difficulty in difficulties),
    )
