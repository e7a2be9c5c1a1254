"""Attacks on sections (B7, B8), and by them (B9, C6)."""

import numpy as np

from sim.abilities.exchanges import Exchange
from sim.lanes.arrays import Array, at_most, divide
from sim.lanes.views import narrowed
from sim.systems.v2.fighters import CRITICAL_MARGIN, Hero
from sim.systems.v2.rules.attack_roll import AttackRoll
from sim.systems.v2.rules.damage import beats_wound_score
from sim.systems.v2.rules.defence import PartingBlow, suffer_attack, yes_but
from sim.systems.v2.rules.melee import Melee
from sim.systems.v2.rules.sections import Run, Section, threat
from sim.systems.v2.rules.targeting import targets_taken


def attack_section(fight: Melee, roll: AttackRoll, acting: Array) -> Array:
    """Returns the lanes in which he had a section to attack."""
    owner, found = fight.deal.section_for(roll.hero, acting)
    if not found.any():
        return found
    attacks, roll, owner = narrowed(found, roll, owner)
    hero, section = roll.hero, Section(fight, owner)
    exchange, modifier = section.exchange(hero, "target"), section.modifier(attacking=False)
    successes = roll.successes(attacks, exchange.edge(attacks))
    count = targets_taken(fight, hero, section, attacks, roll.owed)
    taken = section.first(count)
    summed = section.total("ddm", taken)
    difficulty = threat(summed, modifier)
    margin = successes - difficulty
    facts = {"size": section.size, "taken": count, "ddm": summed, "modifier": modifier, "margin": margin}
    fight.note("section_attacked", attacks, hero=hero, owner=owner, difficulty=difficulty, **facts)
    # Under `surplus`, a margin of 0 fells nobody and has no price.
    hits = exchange.lands(attacks & (margin >= int(fight.rules.kills == "surplus")))
    felled = [members * hits for members in taken]
    if fight.rules.kills == "wounds":
        felled = _fell_by_wounds(fight, section, felled, hero.weapon_wounds + margin * hits)
    elif fight.rules.kills == "surplus":
        felled = _fell_by_surplus(section, felled, margin * hits)
    if fight.extras.has("tough"):
        felled = _wound_the_tough(fight, hero, section, felled, margin * hits, exchange)
    if exchange.records:
        fells = sum(felled[1:], felled[0]) > 0
        exchange.record(hits, fight.rules.wound_size, fells, margin >= CRITICAL_MARGIN)
    left = section.remove(felled)
    if fight.rules.yes_but == "setback" and fight.rules.kills != "surplus":
        blow = PartingBlow(
            section.member("ddm", 0), section.member("power", 0), section.exchange(hero, "fallen")
        )
        yes_but(fight, hero, hits & (margin == 0), left, blow)
    return found


def _fell_by_wounds(fight: Melee, section: Section, taken: list[Array], wounds: Array) -> list[Array]:
    felled = []
    for (extras, _members, _counts), count in zip(section.runs, taken, strict=True):
        carried = extras.carried * (count > 0)
        fallen = np.minimum(count, divide(wounds + carried, extras.ddm)[0])
        rest, stopped = wounds + carried - fallen * extras.ddm, fallen < count
        carries = rest * stopped
        fight.note("wounds", count > 0, creature=extras, dealt=wounds, carried=carried, carries=carries)
        extras.carried += carries - carried
        wounds = rest * ~stopped
        felled.append(fallen)
    return felled


def _fell_by_surplus(section: Section, taken: list[Array], margin: Array) -> list[Array]:
    felled = []
    for run, count in zip(section.runs, taken, strict=True):
        fallen = np.minimum(count, divide(margin, run.extras.ddm)[0])
        margin = (margin - fallen * run.extras.ddm) * (fallen == count)
        felled.append(fallen)
    return felled


def _wound_the_tough(
    fight: Melee, hero: Hero, section: Section, struck: list[Array], margin: Array, exchange: Exchange
) -> list[Array]:
    """A tough extra takes a wound where another would fall, and falls to its creature's last wound."""
    felled, earlier = [], np.zeros_like(margin)
    for run, count in zip(section.runs, struck, strict=True):
        extras = run.extras
        wounding = _past_the_score(fight, hero, run, count, margin, earlier, exchange)
        fallen, extras.wounds_taken = divide(extras.wounds_taken + wounding, extras.wounds)
        if fight.recorder:
            facts = {"wounding": wounding, "taken": extras.wounds_taken, "wounds": extras.wounds}
            fight.note("tough", extras.tough & (count > 0), creature=extras, struck=count, **facts)
        felled.append(fallen)
        earlier = earlier + count
    return felled


def _past_the_score(
    fight: Melee, hero: Hero, run: Run, count: Array, margin: Array, earlier: Array, exchange: Exchange
) -> Array:
    """How many of those struck are wounded. `earlier` were struck before them by the same attack."""
    rolls = count * run.extras.has_score
    wounding: Array = count - rolls
    for member in range(int(rolls.max())):
        wounding += beats_wound_score(
            fight, hero, run.extras, member < rolls, margin, exchange, earlier + member
        )
    return wounding


def attack_his_back(fight: Melee, hero: Hero, turns_away: Array) -> None:
    """An opportunity attack, by whoever stands in his own section."""
    if fight.extras.size and not fight.foes_surprised:
        fight.note("opportunity", turns_away & hero.read(fight.deal.occupied), hero=hero)
        attack_hero(fight, hero, turns_away)


def attack_hero(fight: Melee, hero: Hero, lanes: Array) -> None:
    """What is left of his section attacks him."""
    attacked = lanes & hero.standing & hero.read(fight.deal.occupied)
    if not attacked.any():
        return
    attacked, hero = narrowed(attacked, hero)
    section, behind = Section(fight, hero), fight.rules.behind
    ganged = section.size >= 2
    if fight.rules.extras_attack == "one_by_one":
        for place in range(int(section.size.max())):
            attacked = attacked & hero.standing & (place < section.size)
            if not attacked.any():
                return
            ddm, power = section.member("ddm", place), section.member("power", place)
            fight.note("extra_attacks", attacked, hero=hero, place=place + 1, ddm=ddm, behind=place < behind)
            exchange = section.exchange(hero, "striker", place, ganged)
            suffer_attack(fight, hero, attacked, ddm + (place < behind), power, exchange)
        return
    summed, modifier = section.total("ddm", section.members), section.modifier(attacking=True)
    from_behind = at_most(section.size, behind) if behind else 0
    facts = {"size": section.size, "ddm": summed, "modifier": modifier, "behind": from_behind}
    fight.note("section_attacks", attacked, hero=hero, **facts)
    difficulty = threat(summed, modifier) + from_behind if behind else threat(summed, modifier)
    exchange = section.exchange(hero, "striker", ganged=ganged)
    suffer_attack(fight, hero, attacked, difficulty, section.total("power", section.members), exchange)
