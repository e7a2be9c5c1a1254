"""V1 as the rest of the product sees it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from sim.abilities.kits import Kit
from sim.engine.fight import Rules, Setup
from sim.fields.blocks import Refusal
from sim.fields.spellings import spelled
from sim.lanes.troop import Entry, Lineup, heads
from sim.language import _, later
from sim.systems.shared import or_nothing
from sim.systems.system import System
from sim.systems.v1.fighters import HAMPERED_PENALTY, NATURAL_CRITICAL
from sim.systems.v1.narration import narrate
from sim.systems.v1.profiles import as_dice, profile, rank
from sim.systems.v1.rules.round import V1Fight
from sim.systems.v1.schema import Creature, Settings
from sim.systems.v1.unread import unread_settings, unread_stats
from sim.systems.v1.worked_out import amend

FIXED_RULINGS = {
    "A3": later("Damage comes off hit points, then Santé; each hit that lowers Santé is a lasting −1."),
    "A5": later("A round is simultaneous: every die uses the state at its start."),
    "A6": later("Back fighters shoot or heal until no front fighter stands."),
    "A7": later("The lines are paired afresh each round, in the order of the picks."),
    "A8": later("A fourth natural attack, and each later one, takes the last penalty of the ladder."),
    "A11": later("Initiative ties are a coin toss; later, the anchor's memory decides who holds it."),
    "A12": later("With the initiative one flees, heals, reloads, uses a special or attacks, in that order."),
    "A13": later("A special strikes once for each pairing won; a trip or a disarm costs 4."),
    "A14": later("Shooters spread their shots in the order of their pick; each full increment adds 2."),
    "A15": later("Aiming or heavy fire costs a round of reloading."),
    "C7": later("A healer tends the worst hurt of his side; in contact he needs the initiative."),
    "C8": later("Regeneration gives back hit points, never Santé, to those who still stand."),
    "C15": later("A side lines up from its best fighter down, however it is typed, unless a pick is listed."),
}


def assemble(
    party: Lineup, foes: Lineup, settings: Settings, surprised: str | None, max_rounds: int
) -> Setup:
    # Where heavy fire cannot happen its value is set aside, so that a comparison plays the fight once.
    both_shoot = all(any(entry.profile.shots for entry in side) for side in (party, foes))
    rules = Rules.of(
        settings,
        approach_rounds=len(settings.approach),
        surprised=surprised,
        heavy_fire=settings.heavy_fire if both_shoot else 1,
        # These have gone into the fighters' stats, and need not keep fights out of one batch.
        range=None,
        damage_table=None,
        min_damage=None,
    )
    pairings = max(heads(party), heads(foes))
    dice = sum(max(max(entry.profile.dice, entry.profile.shots) for entry in side) for side in (party, foes))
    return Setup(V1Fight, rules, (party, foes), max_rounds, weight=pairings * (dice + 2))


def lacks(given: Mapping[str, Any], kit: Kit) -> Refusal | None:
    position = given.get("position")
    idle = not kit.acts and all(or_nothing(given.get(name)) is None for name in ("ranged", "heals"))
    if isinstance(position, str) and spelled(position, ["back"]) and idle:
        message = _("a fighter at the back needs a ranged weapon, healing, or an ability that is an action")
        return Refusal(message, "position")
    return None


def harmless_sides(setup: Setup) -> Iterator[str]:
    if setup.abilities:
        return
    party, foes = setup.lineups
    for side, strikers, targets in (("party", party, foes), ("foes", foes, party)):
        # Others on either side only make it easier, and the same duels come back in many encounters.
        if _could_hurt_alone(strikers[0].profile, targets[0].profile, setup.rules):
            continue
        if not _could_hurt(strikers, [entry.profile for entry in targets], setup.rules):
            yield side


@lru_cache(maxsize=4096)
def _could_hurt_alone(striker: Any, target: Any, rules: Rules) -> bool:
    return _could_hurt((Entry("", striker, 1),), [target], rules)


def _could_hurt(strikers: Lineup, targets: list[Any], rules: Rules) -> bool:
    """With the best rolls against the worst, and every penalty on the weakest target."""
    profiles = [entry.profile for entry in strikers]
    handicap = rules.crowd_penalty * (heads(strikers) - 1) + abs(rules.initiative_bonus)
    handicap += HAMPERED_PENALTY * any(any(each.special_hampers) for each in profiles)
    worst = [(1 + each.skill - max(map(min, each.penalty)) - handicap, each.ca) for each in targets]
    to_win, to_hit = min(total for total, _ca in worst), min(total + ca for total, ca in worst)
    lowest_ca, lowest_soak = min(each.ca for each in targets), min(each.soak for each in targets)
    doubling = 2 if rules.critical == "double" else 1
    for each in profiles:
        eased = each.dice * rules.same_source_penalty
        best = NATURAL_CRITICAL + each.skill - min(map(min, each.penalty)) + eased
        best_shot = NATURAL_CRITICAL + each.shot_skill - min(each.shot_penalty)
        plain = [(dice, best > to_hit) for dice in each.damage]
        plain += [(each.disarmed_damage, best > to_hit and any(any(foe.special_disarms) for foe in targets))]
        shots = zip(each.in_range, each.difficulty, strict=True)
        plain += [(each.shot_damage, reach and best_shot > needed + lowest_ca) for reach, needed in shots]
        blows = [(max(dice.highest, each.min_damage) * doubling, lands) for dice, lands in plain]
        specials = zip(each.special_damage, each.special_ignores_ca, strict=True)
        blows += [(dice.highest, best > (to_win if ignores_ca else to_hit)) for dice, ignores_ca in specials]
        if any(lands and damage > lowest_soak for damage, lands in blows):
            return True
    return False


def raised_stats(creature: Creature, settings: Settings, _side: str) -> dict[str, object]:
    given = creature.model_fields_set
    armour = "ca" if creature.ca is not None else "ac" if creature.ac is not None else "ca_bonus"
    stats = ["combat", "hp", "health", "str_bonus", "dex_bonus", armour]
    stats += [stat for stat in ("initiative", "pursuit", "soak", "regeneration") if stat in given]
    raised: dict[str, object] = {stat: getattr(creature, stat) + 1 for stat in stats}
    if creature.damage is not None:
        raised["damage"] = str(as_dice(creature.damage, settings).plus(1))
    if creature.ranged is not None:
        raised["ranged.skill"] = (
            creature.combat if creature.ranged.skill is None else creature.ranged.skill
        ) + 1
    if creature.heals is not None:
        raised |= {"heals.dice": str(creature.heals.dice.plus(1)), "heals.uses": creature.heals.uses + 1}
    return raised


V1 = System(
    name="v1",
    creatures={"": Creature},
    settings=Settings,
    tables_file="v1-tables.yaml",
    profile=profile,
    amend=amend,
    rank=rank,
    assemble=assemble,
    lacks=lacks,
    harmless_sides=harmless_sides,
    raised_stats=raised_stats,
    unread_settings=unread_settings,
    unread_stats=unread_stats,
    narrate=narrate,
    fixed_rulings=FIXED_RULINGS,
)
