"""Changing a value of a V1 creature that follows from its other keys, such as the CA of its armour."""

from collections.abc import Mapping

from sim.fields.blocks import Move
from sim.systems.v1.profiles import AC_OVER_CA, armour_class, as_dice, profile
from sim.systems.v1.schema import AVERAGE_SCORE, Creature, Level, Settings


def amend(creature: Creature, path: str, move: Move, settings: Settings) -> Mapping[str, object] | None:
    if path in (parts := _parts_of_ca(creature, settings)):
        # Only the sum counts in a fight, so the armour and the shield stay on.
        key = "ca" if creature.ca is not None else "ac" if creature.ac is not None else "ca_bonus"
        return {key: getattr(creature, key) + move(parts[path]) - parts[path]}
    if path == "damage":
        return _damage(creature, move, settings)
    value = _defaults(creature, settings).get(path)
    return None if value is None else {path: move(value)}


def _parts_of_ca(creature: Creature, settings: Settings) -> dict[str, int]:
    ca, armor, natural = armour_class(creature, settings), creature.armor, creature.natural_armor
    return {
        "ca": ca,
        "ac": ca + AC_OVER_CA,
        "armor": settings.armors[armor].bonus if isinstance(armor, str) else armor or 0,
        "natural_armor": settings.hero_wars_ca[natural.row] if isinstance(natural, Level) else natural,
        "ca_bonus": creature.ca_bonus,
    }


def _damage(creature: Creature, move: Move, settings: Settings) -> Mapping[str, object] | None:
    """That of whatever he fights passes with."""
    if creature.attacks:
        attacks = ((move(as_dice(each.damage, settings)), each.penalty) for each in creature.attacks)
        return {"attacks": tuple({"damage": damage, "penalty": penalty} for damage, penalty in attacks)}
    if creature.ranged and creature.weapon is None and creature.damage is None:
        return amend(creature, "ranged.damage", move, settings)
    dice = profile(creature, settings, "").damage[0].plus(-creature.str_bonus)
    return {"weapon": creature.weapon, "damage": move(dice)}  # a sword is still one, to a main gauche


def _defaults(creature: Creature, settings: Settings) -> dict[str, object]:
    fighter = profile(creature, settings, "")
    defaults: dict[str, object] = {
        "str": AVERAGE_SCORE + 2 * creature.str_bonus if creature.str is None else None,
        "dex": AVERAGE_SCORE + 2 * creature.dex_bonus if creature.dex is None else None,
        "pursuit": fighter.pursuit,
        "min_damage": fighter.min_damage,
    }
    if ranged := creature.ranged:
        row = settings.ranged_weapons.get(ranged.weapon or "")
        defaults |= {
            "ranged.damage": fighter.shot_damage.plus(-creature.str_bonus * fighter.thrown),
            "ranged.skill": fighter.shot_skill - ranged.aim,
            "ranged.shots": fighter.shots,
            "ranged.increment": ranged.increment or (row and row.increment),
        }
    return defaults
