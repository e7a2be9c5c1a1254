"""V2 as the rest of the product sees it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from math import inf
from typing import Any

from sim import limits
from sim.engine.fight import Rules, Setup
from sim.fields.blocks import Refusal
from sim.fields.values import exact
from sim.lanes.troop import Entry, Lineup, heads
from sim.language import _, later
from sim.systems.system import System
from sim.systems.v2 import schema
from sim.systems.v2.fighters import FACES, Boss, DemiBoss, Extras
from sim.systems.v2.narration import narrate
from sim.systems.v2.profiles import Creature, power_of, profile, rank
from sim.systems.v2.rules.round import V2Fight
from sim.systems.v2.unread import unread_settings, unread_stats
from sim.systems.v2.worked_out import amend

FIXED_RULINGS = {
    "B2": later(
        "Turns follow one another and take effect at once; a surprised side loses its first attacks."
    ),
    "B3": later("Foes are dealt round the heroes each round, the most threatening extras first."),
    "B5": later("A hero attacks his own section before the others, and demi-bosses before bosses."),
    "B6": later("Movement and handicap come off the successes of an attack."),
    "B7": later("A tough extra's wounds are counted for the creature, not for the individual."),
    "B10": later("A demi-boss is easier to hit by 1 for each attack already made on it in the round."),
    "B11": later("A blow deals the weapon's dice and a d6 for each point of margin."),
    "B12": later("A boss spreads its attacks round the heroes, unless the foes focus."),
    "B14": later("A boss uses one special a round at most, and it cannot be parried."),
    "B15": later("Flight happens at the end of a round, and always succeeds."),
    "B16": later("Allies act as heroes; extras and demi-bosses then roll 3 dice for each point of DdM."),
    "C4": later("No foe faces the back rank while someone stands in front."),
    "C7": later("A healer treats whoever has the lowest share of life, in place of attacking."),
    "C9": later("A hero spends luck on any failed defence, until it succeeds or his luck runs out."),
    "C15": later("The best hero strikes last and the frailest foe falls first, unless the pick is listed."),
}


# The settings that matter only against some foes. Without such foes they are put back to their defaults,
# so that encounters which differ only there share a batch, and a comparison plays them once.
_ONLY_AGAINST = (
    ("kills", "extras_attack", "behind", "cohesion", "max_section", "leaders_first", "opportunity"),
    ("outnumber", "pack_bonus"),
    ("demi_boss_exchange", "demi_boss_dice"),
    ("boss_exchange", "raw_dodge"),
)
# Those that have gone into each hero's stats, and so need not keep encounters out of one batch.
_IN_THE_STATS = ("bonus_dice", "parry", "targets")


def success_faces(settings: schema.Settings) -> int:
    return min(max(FACES + 1 - settings.success_on, 0), FACES)


@lru_cache(maxsize=256)
def _rules(settings: schema.Settings, surprised: str | None, present: tuple[bool, ...]) -> Rules:
    """`present` says whether there are extras, a pack, demi-bosses and bosses."""
    worked_out: dict[str, Any] = {
        "surprised": surprised,
        "rout_at": max(exact(settings.rout_at), Fraction(1, limits.SIDE)) if settings.rout_at else None,
        "success_faces": success_faces(settings),
        "max_section": min(settings.max_section, limits.SIDE),
    }
    for matters, names in zip(present, _ONLY_AGAINST, strict=True):
        worked_out |= {name: schema.Settings.model_fields[name].default for name in names if not matters}
    return Rules.of(settings, **worked_out, **dict.fromkeys(_IN_THE_STATS))


@lru_cache(maxsize=4096)
def _in_one_slot(extras: Entry) -> Entry:
    """The extras of one creature share a slot, so that their number is only a stat."""
    return Entry(extras.name, extras.profile._replace(headcount=extras.copies))


def assemble(
    party: Lineup, foes: Lineup, settings: schema.Settings, surprised: str | None, max_rounds: int
) -> Setup:
    extras, demi_bosses, bosses = (
        tuple(entry for entry in foes if isinstance(entry.profile, kind))
        for kind in (Extras.Profile, DemiBoss.Profile, Boss.Profile)
    )
    extras = tuple(map(_in_one_slot, sorted(extras, key=lambda entry: -entry.profile.ddm)))
    has_pack = any(entry.profile.pack for entry in extras)
    rules = _rules(settings, surprised, (bool(extras), has_pack, bool(demi_bosses), bool(bosses)))
    if (dice := _largest_section_dice(extras, rules)) > limits.DICE:
        message = later("a section could deal {dice} dice, past the limit of {limit}")
        raise Refusal(_(message, dice=dice, limit=limits.DICE))
    runs, leaders = min(len(extras), rules.max_section), heads(demi_bosses + bosses)
    weight = heads(party) * (3 + runs) + 2 * (len(extras) + leaders) + rules.max_section // 4
    return Setup(V2Fight, rules, (party, extras, demi_bosses, bosses), max_rounds, weight)


def _fullest_section(extras: Lineup, stat: str, seats: int) -> int:
    runs = ([getattr(each.profile, stat)] * min(each.profile.headcount, seats) for each in extras)
    return int(sum(sorted(chain(*runs))[-seats:]))


def _largest_section_dice(extras: Lineup, rules: Rules) -> int:
    """The most d6 that one attack by extras can deal, setbacks and repeated defences aside."""
    if not extras or rules.npc_damage == "cran":
        return 0
    together = rules.extras_attack == "section"
    seats = min(rules.max_section if together else 1, sum(entry.profile.headcount for entry in extras))
    if rules.npc_damage == "power":
        return _fullest_section(extras, "power", seats)
    pack = max(rules.pack_bonus + 1, 0) * any(entry.profile.pack for entry in extras)
    modifier = max(rules.cohesion, 0) + pack if seats > 1 else 0
    return _fullest_section(extras, "ddm", seats) + modifier + min(rules.behind, seats)


def harmless_sides(setup: Setup) -> Iterator[str]:
    if setup.abilities:
        return
    rules = setup.rules
    heroes, extras, demi_bosses, bosses = ([entry.profile for entry in lineup] for lineup in setup.lineups)
    pool = max(hero.attack_pool for hero in heroes) * (rules.success_faces > 0)
    best = inf if pool and rules.explode else pool - rules.handicap
    easing = min(rules.cohesion, 0) + min(rules.pack_bonus, 0)
    needed = [max(extra.ddm + easing, 1) + extra.ddm * (rules.kills == "surplus") for extra in extras]
    helpers = heads(setup.lineups[0]) - 1
    needed += [
        (1 if rules.demi_boss_dice else max(demi.ddm - helpers, 1)) + (rules.mode == "detailed")
        for demi in demi_bosses
    ]
    if best < min(needed + [1] * len(bosses)):
        yield "party"
    # Only damage by power has a bound that margins and setbacks cannot lift.
    if rules.npc_damage == "power" and not bosses and not any(hero.counts_wounds for hero in heroes):
        dice = max([_largest_section_dice(setup.lineups[1], rules), *(demi.power for demi in demi_bosses)])
        if dice * FACES * (2 if rules.no_and == "double" else 1) <= min(hero.protection for hero in heroes):
            yield "foes"


def raised_stats(creature: Creature, _settings: schema.Settings, side: str) -> dict[str, object]:
    stats: dict[str, int]
    if isinstance(creature, schema.DemiBoss):
        stats = {"ddm": creature.ddm, "power": power_of(creature)}
        tough = creature.wounds is not None or creature.wound_score is not None
        if tough or side == "party" or not isinstance(creature, schema.Extra):
            stats["wounds"] = creature.wounds or creature.ddm
    elif isinstance(creature, schema.Boss):
        stats = {"dice": creature.pool} | creature.model_dump(include={"hp", "armor", "attacks"})
    else:
        names = ("attribute", "skill", "dodge", "hp", "armor", "soak", "weapon_wounds")
        stats = {name: getattr(creature, name) for name in names}
    for name in ("wound_score", "parry", "acrobatics", "intuition", "magic", "luck", "regeneration"):
        if name in creature.model_fields_set and getattr(creature, name) is not None:
            stats[name] = getattr(creature, name)
    raised: dict[str, object] = {name: value + 1 for name, value in stats.items()}
    if isinstance(creature, schema.Hero):
        raised["damage"] = str(creature.damage.plus(1))
        if creature.heals:
            raised |= {"heals.dice": str(creature.heals.dice.plus(1)), "heals.uses": creature.heals.uses + 1}
    elif isinstance(creature, schema.Boss):
        raised["damage"] = [str(dice.plus(1)) for dice in creature.damage]
    return raised


V2 = System(
    name="v2",
    creatures={"hero": schema.Hero, "extra": schema.Extra, "demi_boss": schema.DemiBoss, "boss": schema.Boss},
    settings=schema.Settings,
    tables_file=None,
    profile=profile,
    amend=amend,
    rank=rank,
    assemble=assemble,
    harmless_sides=harmless_sides,
    raised_stats=raised_stats,
    unread_settings=unread_settings,
    unread_stats=unread_stats,
    narrate=narrate,
    fixed_rulings=FIXED_RULINGS,
)
