"""A V1 creature and the tables, worked out into the numbers that a fight needs (A1, A2, A8, A14)."""

from typing import Any

from sim.dice.notation import Dice
from sim.fields.blocks import Refusal
from sim.fields.values import exact
from sim.language import _
from sim.systems.v1.fighters import Fighter
from sim.systems.v1.schema import Creature, Level, Ranged, RangedWeapon, Settings, Weapon

AC_OVER_CA = 10
DISARMED = Dice(((1, 3),))
BASE_DIFFICULTY, DIFFICULTY_PER_INCREMENT = 10, 2
MOST_INCREMENTS, MOST_INCREMENTS_THROWN = 10, 5
_NO_ROW = RangedWeapon.model_construct(damage=Dice())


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


def _shooting(creature: Creature, ranged: Ranged, settings: Settings) -> dict[str, Any]:
    row = settings.ranged_weapons[ranged.weapon] if ranged.weapon else _NO_ROW
    damage = _weapon_dice(row, settings) if ranged.damage is None else as_dice(ranged.damage, settings)
    thrown = row.thrown if ranged.thrown is None else ranged.thrown
    skill = creature.combat if ranged.skill is None else ranged.skill
    shots = ranged.shots or dice_for(skill, settings)
    distances = [*settings.approach, *([settings.range] if creature.position == "back" else [])]
    difficulties = [
        _difficulty(each, ranged.increment or row.increment, thrown, settings) for each in distances
    ]
    return {
        "shots": shots,
        "shot_skill": skill + ranged.aim,
        "shot_penalty": ladder(shots, settings),
        "shot_damage": damage.plus(creature.str_bonus * thrown),
        "aims": ranged.aim != 0,
        "thrown": thrown,
        "in_range": (*(difficulty is not None for difficulty in difficulties), False),
        "difficulty": (*(difficulty or 0 for difficulty in difficulties), 0),
    }


def _difficulty(
    distance: str | float, increment: float | None, thrown: bool, settings: Settings
) -> int | None:
    """None if the target is out of range."""
    if isinstance(distance, str):
        return settings.range_bands[distance]
    if increment is None:
        message = _(
            "shooting at {distance} m needs the weapon's increment: give it one, or use a range band",
            distance=f"{distance:g}",
        )
        raise Refusal(message, "ranged")
    increments = exact(distance) / (exact(increment) or exact(1e-9))
    if increments > (MOST_INCREMENTS_THROWN if thrown else MOST_INCREMENTS):
        return None
    return BASE_DIFFICULTY + DIFFICULTY_PER_INCREMENT * int(increments)


def _melee(creature: Creature, shooting: dict[str, Any], settings: Settings) -> dict[str, Any]:
    skill, strength, must_load = creature.combat, creature.str_bonus, False
    row = settings.weapons[creature.weapon or "unarmed"]
    if creature.attacks:
        damage = [as_dice(each.damage, settings).plus(strength) for each in creature.attacks]
    elif creature.damage is not None:
        damage = [as_dice(creature.damage, settings).plus(strength)] * dice_for(skill, settings)
    elif creature.weapon is None and creature.ranged is not None:
        skill, must_load = shooting["shot_skill"] - creature.ranged.aim, not shooting["thrown"]
        damage = [shooting["shot_damage"]] * dice_for(skill, settings)
    else:
        damage = [_weapon_dice(row, settings).plus(strength)] * dice_for(skill, settings)
    spare_dice = len(damage) - 1 if creature.trade_attacks else 0
    return {
        "skill": skill,
        "dice": len(damage),
        "spare_dice": spare_dice,
        "penalty": tuple(
            _penalties(creature, len(damage) - traded, settings) for traded in range(spare_dice + 1)
        ),
        "damage": tuple(damage),
        "has_sword": creature.weapon is not None and row.one_handed_sword,
        "must_load": must_load,
    }


def _penalties(creature: Creature, dice: int, settings: Settings) -> tuple[int, ...]:
    """Those of his first `dice` attacks, once he has dropped the rest."""
    own = {die: each.penalty for die, each in enumerate(creature.attacks) if each.penalty is not None}
    return tuple(own.get(die, rung) for die, rung in enumerate(ladder(dice, settings)))


def rank(creature: Creature, _side: str) -> tuple[int, ...]:
    """C15: the best fighters first."""
    return -creature.combat, -creature.hp


def profile(creature: Creature, settings: Settings, _side: str) -> Any:
    shooting = _shooting(creature, creature.ranged, settings) if creature.ranged else {}
    life, ca = creature.hp + creature.health, armour_class(creature, settings)
    parried_ca = ca + settings.shields["main_gauche"] if creature.shield == "main_gauche" else ca
    heals = creature.heals
    specials = [special for special in creature.specials if special.uses]
    return Fighter.Profile(
        full_hp=creature.hp,
        full_health=creature.health,
        full_life=life,
        flee_at=int(exact(creature.flee_below) * life) if creature.flee_below else 0,
        ca=max(ca, 0),
        main_gauche=max(parried_ca, 0) - max(ca, 0),
        whole_ca=(ca, parried_ca),
        pursuit=creature.dex_bonus if creature.pursuit is None else creature.pursuit,
        initiative=creature.dex_bonus + creature.initiative,
        back=creature.position == "back",
        soak=creature.soak,
        regeneration=creature.regeneration,
        disarmed_damage=DISARMED.plus(creature.str_bonus),
        min_damage=max(settings.min_damage if creature.min_damage is None else creature.min_damage, 0),
        special_uses=(*(special.uses for special in specials), 0),
        special_damage=(*(as_dice(special.damage, settings) for special in specials), Dice()),
        special_ignores_ca=(*(special.ignore_ca for special in specials), False),
        special_hampers=(*(special.effect != "none" for special in specials), False),
        special_disarms=(*(special.effect == "disarm" for special in specials), False),
        heal_uses=heals.uses if heals else 0,
        heal_dice=heals.dice if heals else Dice(),
        heal_below=exact(heals.below).as_integer_ratio() if heals else (0, 1),
        **_melee(creature, shooting, settings),
        **shooting,
    )
