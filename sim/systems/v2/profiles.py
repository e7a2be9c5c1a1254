"""A V2 creature, worked out into the numbers that a fight needs (B1, B16)."""

from typing import Any

from sim import limits
from sim.dice.notation import Dice, d6
from sim.fields.blocks import Refusal
from sim.fields.values import exact
from sim.language import _
from sim.systems.v2 import schema
from sim.systems.v2.fighters import DICE_PER_DDM, Boss, DemiBoss, Extras, Hero

Creature = schema.Hero | schema.DemiBoss | schema.Boss


def checked_pool(dice: int) -> int:
    if dice > limits.DICE:
        raise Refusal(_("a pool of {dice} dice is past the limit of {limit}", dice=dice, limit=limits.DICE))
    return max(dice, 0)


def power_of(creature: schema.DemiBoss) -> int:
    return creature.ddm if creature.power is None else creature.power


def _own_pool(creature: Creature) -> int:
    """The dice that it attacks with in the party, before `bonus_dice`."""
    if isinstance(creature, schema.Hero):
        return creature.attribute + creature.skill
    return creature.pool if isinstance(creature, schema.Boss) else DICE_PER_DDM * creature.ddm


def rank(creature: Creature, side: str) -> tuple[int, ...]:
    """C15: the best of the party strike last, at a foe who is worn down; the frailest foes fall first."""
    if side == "party":
        return (_own_pool(creature),)
    if isinstance(creature, schema.DemiBoss):
        return creature.wounds or creature.ddm, -power_of(creature)
    return (creature.hp,)


def _only_of_a_hero(hero: schema.Hero) -> dict[str, Any]:
    stats = {
        "weapon_wounds": hero.weapon_wounds,
        "at_the_back": hero.position == "back",
        "full_luck": hero.luck,
    }
    if not hero.heals:
        return stats
    below, of = exact(hero.heals.below).as_integer_ratio()
    return stats | {
        "full_heals": hero.heals.uses,
        "heal_dice": hero.heals.dice,
        "heal_below": below,
        "heal_below_of": of,
    }


def _party_member(creature: Creature, settings: schema.Settings) -> Any:
    targets, own = settings.targets, dict[str, Any]()
    attack = parry = dodge = initiative = acrobatics = _own_pool(creature)
    if isinstance(creature, schema.Hero):
        dodge = creature.attribute + creature.dodge
        parry = attack + creature.dodge if settings.parry == "sum" else max(attack, dodge)
        initiative = creature.skill + creature.intuition
        acrobatics = dodge if creature.acrobatics is None else creature.acrobatics
        protection, damage, targets = (
            creature.armor + creature.soak,
            creature.damage,
            creature.targets or targets,
        )
        own |= _only_of_a_hero(creature)
    elif isinstance(creature, schema.Boss):
        protection, damage = creature.armor, creature.damage[0]
    else:
        protection, damage = 0, d6(power_of(creature))
    if isinstance(creature, schema.DemiBoss):
        own |= {"full_life": creature.wounds or creature.ddm, "counts_wounds": True}
    else:
        own |= {"full_life": creature.hp, "flee_at": int(exact(creature.flee_below) * creature.hp)}
        own |= {"regeneration": creature.regeneration}
        parry = parry if creature.parry is None else creature.parry
    return Hero.Profile(
        attack_pool=checked_pool(attack + settings.bonus_dice),
        parry_pool=checked_pool(parry + settings.bonus_dice),
        acrobatics_pool=checked_pool(acrobatics),
        initiative_pool=checked_pool(initiative if settings.first == "roll" else 0),
        dodge_pool=checked_pool(dodge),
        protection=protection,
        damage=damage,
        targets=min(targets, limits.SIDE) if isinstance(targets, int) else limits.SIDE,
        picks_targets=targets == "auto",
        **own,
    )


def _boss(boss: schema.Boss) -> Any:
    # The stand-in is never used: it keeps the tables from being empty.
    specials = boss.specials or (schema.Special.model_construct(),)
    return Boss.Profile(
        dice=boss.pool,
        parry_pool=boss.pool if boss.parry is None else boss.parry,
        full_life=boss.hp,
        armor=boss.armor,
        attacks=boss.attacks,
        damage=tuple(boss.damage[attack % len(boss.damage)] for attack in range(boss.attacks)),
        full_magic=boss.magic,
        flee_at=int(exact(boss.flee_below) * boss.hp),
        regeneration=boss.regeneration,
        specials=len(boss.specials),
        on_successes=tuple(special.on_successes or 0 for special in specials),
        on_double=tuple(special.on_double or 0 for special in specials),
        cost=tuple(special.cost for special in specials),
        harms=tuple(special.damage is not None for special in specials),
        harms_all=tuple(special.targets == "all" for special in specials),
        special_damage=tuple(special.damage or Dice() for special in specials),
        heal=tuple(special.heal for special in specials),
    )


def profile(creature: Creature, settings: schema.Settings, side: str) -> Any:
    if side == "party":
        return _party_member(creature, settings)
    if isinstance(creature, schema.Hero):
        raise Refusal(
            _("a hero cannot be among the foes: give it kind: boss, or run it with system: v1"), "kind"
        )
    if isinstance(creature, schema.Boss):
        return _boss(creature)
    has_score, wounds = creature.wound_score is not None, creature.wounds or creature.ddm
    stats = {"ddm": creature.ddm, "power": power_of(creature), "wound_score": creature.wound_score or 0}
    if not isinstance(creature, schema.Extra):
        return DemiBoss.Profile(**stats, has_score=has_score, full_life=wounds)
    tough = has_score or creature.wounds is not None
    return Extras.Profile(
        **stats, has_score=has_score, pack=creature.pack, tough=tough, wounds=wounds if tough else 1
    )
