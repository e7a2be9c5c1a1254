"""The keys that no rule of V2 reads in a given fight with no ability, and why."""

from typing import Any

from sim.language import later
from sim.systems.system import Meeting, Unread

_ONE_TARGET = later("there is only one target to choose")
_NO_EXTRA = later("no foe is an extra")
_WHOLE_SECTION = later("under kills: surplus, a hero always takes on a whole section")


def _foes_by_kind(fight: Meeting) -> list[list[Any]]:
    return [[each for each in fight.foes if each.kind == kind] for kind in ("extra", "demi_boss", "boss")]


def unread_settings(fight: Meeting) -> list[Unread]:
    settings, (extras, demi_bosses, bosses) = fight.settings, _foes_by_kind(fight)
    ties_count = (extras and settings.kills != "surplus") or (bosses and settings.boss_exchange == "opposed")
    heroes = [each for each in fight.party if each.kind == "hero" and each.parry is None]
    has_both = bool(extras and (demi_bosses or bosses))
    flees = any(getattr(each, "flee_below", 0) for each in fight.party)
    return [
        Unread("foes_pick", len(fight.party) == 1 and fight.has_one_order, _ONE_TARGET),
        Unread("foes_focus", len(fight.party) == 1, _ONE_TARGET),
        Unread("wound_size", True, later("no ability is in play")),
        Unread("leaders_first", not has_both, later("it takes both extras and a leader")),
        Unread(
            "opportunity",
            not ((has_both and settings.leaders_first) or (extras and flees)),
            later("no hero turns his back on extras, to reach a leader or to flee"),
        ),
        Unread("kills targets extras_attack behind cohesion max_section", not extras, _NO_EXTRA),
        Unread("targets", settings.kills == "surplus", _WHOLE_SECTION),
        Unread("outnumber pack_bonus", sum(each.pack for each in extras) < 2, later("there is no pack")),
        Unread("demi_boss_exchange demi_boss_dice", not demi_bosses, later("no foe is a demi-boss")),
        Unread("boss_exchange raw_dodge", not bosses, later("no foe is a boss")),
        Unread("no_and repeat_defense", not (extras or demi_bosses), later("it does not apply to a boss")),
        Unread(
            "yes_but",
            not (ties_count or demi_bosses),
            later("under these rulings, a margin of 0 fells and wounds none of these foes"),
        ),
        Unread(
            "parry",
            all(each.dodge == 0 <= each.skill for each in heroes),
            later("no hero has a dodge to add to his parry"),
        ),
    ]


def unread_stats(fight: Meeting, creature: Any, side: str) -> list[Unread]:
    return _of_party_member(fight, creature) if side == "party" else _of_foe(fight, creature)


def _of_party_member(fight: Meeting, member: Any) -> list[Unread]:
    settings, (extras, demi_bosses, bosses) = fight.settings, _foes_by_kind(fight)
    tumbles = settings.mode == "detailed" and settings.movement > 0
    wounds_a_leader = any(each.wound_score is None for each in demi_bosses)
    return [
        Unread(
            "weapon_wounds",
            not wounds_a_leader and not extras,
            later("against these foes a blow counts by its damage, not by its wounds"),
        ),
        Unread(
            "weapon_wounds",
            not wounds_a_leader and settings.kills != "wounds",
            later("a weapon's wounds count against extras only under kills: wounds"),
        ),
        Unread(
            "damage power",
            not bosses and all(each.wound_score is None for each in extras + demi_bosses),
            later("the party's damage counts only against a boss, or a foe with a wound_score"),
        ),
        Unread("position", len(fight.party) == 1, later("nobody can stand in front of it")),
        Unread("intuition", settings.first != "roll", later("initiative is rolled only under first: roll")),
        Unread("acrobatics", not tumbles, later("acrobatics are rolled only for movement in detailed mode")),
        Unread(
            "dodge",
            member.kind == "hero"
            and (member.parry is not None or (settings.parry == "max" and member.dodge <= member.skill))
            and not (tumbles or (settings.raw_dodge and bosses)),
            later("the parry does not use that dodge, which is never rolled alone"),
        ),
        Unread("targets", not extras, _NO_EXTRA),
        Unread("targets", settings.kills == "surplus", _WHOLE_SECTION),
    ]


def _of_foe(fight: Meeting, foe: Any) -> list[Unread]:
    settings = fight.settings
    return [
        Unread("power", settings.npc_damage != "power", later("power counts only under npc_damage: power")),
        Unread(
            "parry",
            settings.boss_exchange == "opposed",
            later("a boss parries only under boss_exchange: attack_parry"),
        ),
        Unread(
            "magic",
            foe.kind == "boss" and not any(special.cost for special in foe.specials),
            later("it has no special that costs magic"),
        ),
    ]
