"""A V2 creature, worked out into the numbers that a fight needs (B1, B16)."""

from sim import limits
from sim.dice.notation import Dice, d6
from sim.fields.blocks import Refusal
from sim.fields.values import exact
from sim.language import _
from sim.systems.v2 import schema
from sim.systems.v2.fighters import DICE_PER_DDM
from sim.systems.v2.stats import BossProfile, DemiBossProfile, ExtrasProfile, HeroProfile

Creature = schema.Hero | schema.DemiBoss | schema.Boss


def checked_pool(dice: int) -> int:
    if dice > limits.DICE:
        raise Refusal(_("a pool of {dice} dice is past the limit of {limit}", dice=dice, limit=limits.DICE))
    return max(dice, 0)


def power_of(creature: schema.DemiBoss) -> int:
    return creature.ddm if creature.power is None else creature.power


def _party_member(creature: Creature, settings: schema.Settings) -> HeroProfile:
    targets, weapon_wounds = settings.targets, 1
    if isinstance(creature, schema.Hero):
        skills = (creature.skill, creature.dodge)
        parry = creature.attribute + (sum(skills) if settings.parry == "sum" else max(skills))
        attack, parry = (
            creature.attribute + creature.skill,
            parry if creature.parry is None else creature.parry,
        )
        dodge, initiative = creature.attribute + creature.dodge, creature.skill + creature.intuition
        acrobatics = dodge if creature.acrobatics is None else creature.acrobatics
        life, protection, damage = creature.hp, creature.armor + creature.soak, creature.damage
        targets, weapon_wounds, flee_below = (
            creature.targets or targets,
            creature.weapon_wounds,
            creature.flee_below,
        )
    elif isinstance(creature, schema.Boss):
        attack = dodge = initiative = acrobatics = creature.pool
        parry = attack if creature.parry is None else creature.parry
        life, protection, damage, flee_below = (
            creature.hp,
            creature.armor,
            creature.damage[0],
            creature.flee_below,
        )
    else:
        attack = parry = dodge = initiative = acrobatics = DICE_PER_DDM * creature.ddm
        life, protection, damage, flee_below = creature.wounds or creature.ddm, 0, d6(power_of(creature)), 0
    return HeroProfile(
        full_life=life,
        attack_pool=checked_pool(attack + settings.bonus_dice),
        parry_pool=checked_pool(parry + settings.bonus_dice),
        acrobatics_pool=checked_pool(acrobatics),
        initiative_pool=checked_pool(initiative if settings.first == "roll" else 0),
        dodge_pool=checked_pool(dodge),
        protection=protection,
        damage=damage,
        weapon_wounds=weapon_wounds,
        targets=min(targets, limits.SIDE) if isinstance(targets, int) else limits.SIDE,
        picks_targets=targets == "auto",
        flee_at=int(exact(flee_below) * life),
        counts_wounds=isinstance(creature, schema.DemiBoss),
    )


def _boss(boss: schema.Boss) -> BossProfile:
    # The stand-in is never used: it keeps the tables from being empty.
    specials = boss.specials or (schema.Special.model_construct(),)
    return BossProfile(
        dice=boss.pool,
        parry_pool=boss.pool if boss.parry is None else boss.parry,
        full_hp=boss.hp,
        armor=boss.armor,
        attacks=boss.attacks,
        damage=tuple(boss.damage[attack % len(boss.damage)] for attack in range(boss.attacks)),
        full_magic=boss.magic,
        flee_at=int(exact(boss.flee_below) * boss.hp),
        specials=len(boss.specials),
        on_successes=tuple(special.on_successes or 0 for special in specials),
        on_double=tuple(special.on_double or 0 for special in specials),
        cost=tuple(special.cost for special in specials),
        harms=tuple(special.damage is not None for special in specials),
        harms_all=tuple(special.targets == "all" for special in specials),
        special_damage=tuple(special.damage or Dice() for special in specials),
        heal=tuple(special.heal for special in specials),
    )


def profile(
    creature: Creature, settings: schema.Settings, side: str
) -> HeroProfile | ExtrasProfile | DemiBossProfile | BossProfile:
    if side == "party":
        return _party_member(creature, settings)
    if isinstance(creature, schema.Hero):
        raise Refusal(
            _("a hero cannot be among the foes: give it kind: boss, or run it with system: v1"), "kind"
        )
    if isinstance(creature, schema.Boss):
        return _boss(creature)
    has_score, wounds = creature.wound_score is not None, creature.wounds or creature.ddm
    if isinstance(creature, schema.Extra):
        tough = has_score or creature.wounds is not None
        return ExtrasProfile(
            creature.ddm,
            power_of(creature),
            creature.pack,
            tough,
            wounds if tough else 1,
            has_score,
            creature.wound_score or 0,
        )
    return DemiBossProfile(creature.ddm, power_of(creature), wounds, has_score, creature.wound_score or 0)
