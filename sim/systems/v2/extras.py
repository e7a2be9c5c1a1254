"""Attacks on sections (B7, B8), and by them (B9)."""

from typing import TYPE_CHECKING

import numpy as np

from sim.lanes.arrays import Array, at_most, divide
from sim.systems.v2.damage import beats_wound_score
from sim.systems.v2.deal import Run, Section, threat
from sim.systems.v2.defence import suffer_attack, yes_but
from sim.systems.v2.state import Hero
from sim.systems.v2.targeting import targets_taken

if TYPE_CHECKING:
    from sim.systems.v2.fight import V2Fight


def attack_section(fight: "V2Fight", hero: Hero, acting: Array, successes: Array, owed: int) -> Array:
    """Returns the lanes in which he had a section to attack."""
    section, attacks = fight.deal.section_to_attack(hero, acting)
    if section is None:
        return attacks
    modifier = section.modifier(attacking=False)
    count = targets_taken(fight, hero, section, modifier, owed)
    taken = section.first(count)
    summed = section.total("ddm", taken)
    difficulty = threat(summed, modifier)
    margin = successes - difficulty
    fight.note(
        "section_attacked",
        attacks,
        hero=hero,
        owner=section.owner,
        size=section.size,
        taken=count,
        ddm=summed,
        modifier=modifier,
        difficulty=difficulty,
        margin=margin,
    )
    hits = attacks & (margin >= 0)
    felled = _KILLS[fight.rules.kills](
        fight, hero, section, [members * hits for members in taken], margin * hits
    )
    if fight.extras.has("tough"):
        felled = _wound_the_tough(fight, hero, section, felled, margin * hits)
    for run, fallen in zip(section.runs, felled, strict=True) if fight.recorder else ():
        fight.note("felled", fallen > 0, creature=run.extras, count=fallen)
    has_price = fight.rules.yes_but == "setback" and fight.rules.kills != "surplus"
    leader = (section.member("ddm", 0), section.member("power", 0)) if has_price else None
    left = fight.deal.remove(section, felled)
    if leader:
        yes_but(fight, hero, hits & (margin == 0), left, *leader)
    return attacks


def _fell_declared(
    fight: "V2Fight", hero: Hero, section: Section, taken: list[Array], margin: Array
) -> list[Array]:
    return taken


def _fell_by_wounds(
    fight: "V2Fight", hero: Hero, section: Section, taken: list[Array], margin: Array
) -> list[Array]:
    wounds, felled = hero.weapon_wounds + margin, []
    for (extras, _members, _number), count in zip(section.runs, taken, strict=True):
        carried = extras.carried * (count > 0)
        fallen = np.minimum(count, divide(wounds + carried, extras.ddm)[0])
        rest, stopped = wounds + carried - fallen * extras.ddm, fallen < count
        fight.note(
            "wounds", count > 0, creature=extras, dealt=wounds, carried=carried, carries=rest * stopped
        )
        extras.carried = extras.carried - carried + rest * stopped
        wounds = rest * ~stopped
        felled.append(fallen)
    return felled


def _fell_by_surplus(
    fight: "V2Fight", hero: Hero, section: Section, taken: list[Array], margin: Array
) -> list[Array]:
    felled = []
    for run, count in zip(section.runs, taken, strict=True):
        fallen = np.minimum(count, divide(margin, run.extras.ddm)[0])
        margin = (margin - fallen * run.extras.ddm) * (fallen == count)
        felled.append(fallen)
    return felled


_KILLS = {"declared": _fell_declared, "wounds": _fell_by_wounds, "surplus": _fell_by_surplus}


def _wound_the_tough(
    fight: "V2Fight", hero: Hero, section: Section, struck: list[Array], margin: Array
) -> list[Array]:
    """A tough extra takes a wound where another would fall, and falls to its creature's last wound."""
    felled, earlier = [], np.zeros_like(margin)
    for run, count in zip(section.runs, struck, strict=True):
        extras = run.extras
        wounding = _past_the_score(fight, hero, run, count, margin, earlier)
        fallen, extras.wounds_taken = divide(extras.wounds_taken + wounding, extras.wounds)
        if fight.recorder:
            facts = {"wounding": wounding, "taken": extras.wounds_taken, "wounds": extras.wounds}
            fight.note("tough", extras.tough & (count > 0), creature=extras, struck=count, **facts)
        felled.append(fallen)
        earlier = earlier + count
    return felled


def _past_the_score(
    fight: "V2Fight", hero: Hero, run: Run, count: Array, margin: Array, earlier: Array
) -> Array:
    """How many of those struck are wounded. `earlier` were struck before them by the same attack."""
    rolls = count * run.extras.has_score
    wounding: Array = count - rolls
    for member in range(int(rolls.max())):
        wounding += beats_wound_score(fight, hero, run.extras, member < rolls, margin, earlier + member)
    return wounding


def attack_hero(fight: "V2Fight", hero: Hero, lanes: Array) -> None:
    """What is left of his section attacks him."""
    attacked = lanes & hero.standing & hero.read(fight.deal.occupied)
    if not attacked.any():
        return
    section, behind = fight.deal.section_of(hero), fight.rules.behind
    if fight.rules.extras_attack == "one_by_one":
        for place in range(int(section.size.max())):
            attacked = attacked & hero.standing & (place < section.size)
            if not attacked.any():
                return
            ddm, power = section.member("ddm", place), section.member("power", place)
            fight.note("extra_attacks", attacked, hero=hero, place=place + 1, ddm=ddm, behind=place < behind)
            suffer_attack(fight, hero, attacked, ddm + (place < behind), power)
        return
    summed, modifier = section.total("ddm", section.members), section.modifier(attacking=True)
    from_behind = at_most(section.size, behind) if behind else 0
    facts = {"size": section.size, "ddm": summed, "modifier": modifier, "behind": from_behind}
    fight.note("section_attacks", attacked, hero=hero, **facts)
    difficulty = threat(summed, modifier) + from_behind
    suffer_attack(fight, hero, attacked, difficulty, section.total("power", section.members))
