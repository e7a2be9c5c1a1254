"""The bestiary's mapping from a V1 block to a V2 block, as docs/bestiary.md gives it."""

from typing import Any

from sim import limits
from sim.dice.notation import Dice
from sim.output.bestiary_file import as_written
from sim.systems.v1.profiles import as_dice, profile
from sim.systems.v1.schema import Creature, Level, Settings
from sim.systems.v2.fighters import DICE_PER_DDM

Keys = dict[str, Any]  # a block, as a file would have it

_DICE_OVER_SKILL = 2
_LIFE_A_WOUND = 10
_MEAN_D6 = 3.5
# The life and the Combat from which a foe is of each kind. They are those of the bestiary's own roles.
_KINDS = (("boss", 60, 11), ("demi_boss", 33, 6))


def kind_by_strength(creature: Creature) -> str:
    life = creature.hp + creature.health
    return next((kind for kind, least, skill in _KINDS if life >= least or creature.combat >= skill), "extra")


def mean(dice: Dice) -> float:
    """Exact but for dice that explode or are dropped."""
    return (dice.lowest + dice.highest_unexploded) / 2


def mapped(creature: Creature, settings: Settings, kind: str) -> Keys:
    fighter, life = profile(creature, settings, "foes"), creature.hp + creature.health
    skill = creature.combat if not creature.ranged or creature.ranged.skill is None else creature.ranged.skill
    dice = min(max(max(creature.combat, skill) + _DICE_OVER_SKILL, 1), limits.DICE)
    ddm = max(dice // DICE_PER_DDM, 1)
    melee = fighter.damage if creature.attacks else fighter.damage[:1]
    damage: list[Dice] = [fighter.shot_damage] if skill > creature.combat else list(melee)
    body = {"hp": min(life, limits.STAT), "armor": _armor(creature, settings)}
    if kind == "extra":
        return {"kind": kind, "ddm": ddm}
    if kind == "demi_boss":
        power = min(max(round(mean(damage[0]) / _MEAN_D6), 1), limits.DICE)
        return {"kind": kind, "ddm": ddm, "power": power, "wounds": max(life // _LIFE_A_WOUND, 1)}
    if kind == "hero":
        pools = {"attribute": dice // 3, "skill": dice - dice // 3, "dodge": creature.dex_bonus}
        heals = {"heals": as_written(creature.heals)} if creature.heals else {}
        return pools | body | {"damage": str(damage[0])} | heals
    boss = {"kind": kind, "dice": dice, **body, "damage": list(map(str, damage)), "attacks": fighter.dice}
    specials = [
        ({"name": each.name} if each.name else {})
        | {"on_successes": ddm, "cost": 1, "damage": str(as_dice(each.damage, settings)), "targets": "all"}
        for each in creature.specials
    ]
    magic = min(sum(each.uses for each in creature.specials), limits.STAT)
    return boss | {"magic": magic, "specials": specials} if specials else boss


def _armor(creature: Creature, settings: Settings) -> int:
    """What is worn, grown or held. A CA that is given whole stands for all three."""
    if creature.ca is not None or creature.ac is not None:
        return int(profile(creature, settings, "foes").ca)
    worn, natural = creature.armor or 0, creature.natural_armor
    return max(
        (settings.armors[worn].bonus if isinstance(worn, str) else worn)
        + (settings.hero_wars_ca[natural.row] if isinstance(natural, Level) else natural)
        + (settings.shields[creature.shield] if creature.shield else 0),
        0,
    )
