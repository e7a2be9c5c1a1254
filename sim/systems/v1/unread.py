"""The keys that no rule of V1 reads in a given fight with no ability, and why."""

from sim.language import later
from sim.systems.system import Meeting, Unread
from sim.systems.v1.profiles import profile
from sim.systems.v1.schema import Creature

_NO_INITIATIVE = later("nobody here does anything that needs the initiative, and it gives no bonus")
_NO_CROWD = later("nobody is outnumbered")


def _has_melee_weapon(creature: Creature) -> bool:
    return bool(creature.weapon or creature.damage is not None or creature.attacks)


def _initiative_matters(fight: Meeting) -> bool:
    return bool(fight.settings.initiative_bonus) or any(
        each.specials or each.heals or each.flee_below or (each.ranged and not _has_melee_weapon(each))
        for each in fight.party + fight.foes
    )


def _friends_and_enemies(fight: Meeting, side: str) -> tuple[list[Creature], list[Creature]]:
    return (fight.party, fight.foes) if side == "party" else (fight.foes, fight.party)


def _unread_tactics(fight: Meeting, side: str) -> list[Unread]:
    friends, enemies = _friends_and_enemies(fight, side)
    # A crowd that picks at random shuffles its own line, which counts even against a single enemy.
    no_choice = fight.has_one_order and len(friends) == 1 and (len(enemies) == 1 or not friends[0].ranged)
    return [
        Unread(f"{side}_pick", no_choice, later("alone in contact, a fighter faces all who come")),
        Unread(
            f"{side}_pick",
            fight.has_one_order and len(enemies) == 1 and getattr(fight.settings, f"{side}_pick") != "random",
            later("there is only one target to choose"),
        ),
        Unread(
            f"{side}_focus",
            1 in (len(friends), len(enemies)),
            later("ganging up takes several fighters on each side"),
        ),
    ]


def unread_settings(fight: Meeting) -> list[Unread]:
    everyone, sides = fight.party + fight.foes, (fight.party, fight.foes)
    return [
        Unread("surprised", not _initiative_matters(fight), _NO_INITIATIVE),
        Unread(
            "heavy_fire",
            not all(any(each.ranged for each in side) for side in sides),
            later("it takes shooters on both sides"),
        ),
        Unread(
            "range", all(each.position != "back" for each in everyone), later("nobody stands at the back")
        ),
        *_unread_tactics(fight, "party"),
        *_unread_tactics(fight, "foes"),
        Unread("crowd_penalty", len(everyone) == 2, _NO_CROWD),
        Unread(
            "min_damage",
            all(each.min_damage is not None for each in everyone),
            later("everyone here has his own"),
        ),
        Unread(
            "same_source_penalty",
            all(profile(each, fight.settings, "").dice == 1 for each in set(everyone)),
            later("nobody has several attacks"),
        ),
    ]


def unread_stats(fight: Meeting, creature: Creature, side: str) -> list[Unread]:
    friends, enemies = _friends_and_enemies(fight, side)
    idle = not _initiative_matters(fight)
    return [
        Unread("initiative", idle, _NO_INITIATIVE),
        Unread(
            "dex_bonus",
            idle and (creature.ca, creature.ac) != (None, None),
            later("its CA is given whole, and nobody here needs the initiative"),
        ),
        Unread("pursuit", not any(each.flee_below for each in enemies), later("none of its enemies flees")),
        Unread("trade_attacks", len(enemies) == 1, _NO_CROWD),
        Unread("position", len(friends) == 1, later("nobody can stand in front of it")),
        Unread(
            "ranged",
            _has_melee_weapon(creature) and creature.position != "back" and not fight.settings.approach,
            later("it stands in front, and there is no approach to shoot in"),
        ),
    ]
