"""D7 and D9: firing triggered abilities, at each step of a round."""

from collections.abc import Iterator, Sequence

import numpy as np

from sim.abilities.conditions import about_an_exchange, about_the_holder, hold
from sim.abilities.effects import Effects, take_effect
from sim.abilities.exchanges import Landed
from sim.abilities.roster import Roll, Roster, Who
from sim.abilities.targets import Targets, drawn, within_reach
from sim.abilities.tries import Tries, by_row, tries_of, tries_of_hits
from sim.lanes.arrays import Array, entries_of, positive


def _fire(tries: Tries) -> tuple[Tries, Targets] | None:
    """Those that are ready, and whose chance comes up, with all whom they could reach; if any."""
    roster, ability, holder = tries.roster, tries.ability, tries.holder
    about_the_hit = about_an_exchange(
        lambda: tries.other.read(roster.has), lambda: tries.fact("ganged"), lambda: tries.fact("critical")
    )
    ready = roster.uses.allow(ability, holder.row, holder.lane, roster.round)
    ready = hold(ability, about_the_holder(holder, roster.round) | about_the_hit, ready)
    if "chance" in tries.shelf:
        ready &= ~ability.having("chance", ~holder.happens(Roll.CHANCE, tries.salt, ability["chance"]))
    if not (tries := tries.where(ready)) or not (targets := within_reach(tries)).who:
        return None
    fires = np.zeros(len(tries), bool)
    fires[targets.tried] = True
    if (firing := tries.where(fires)) is not tries:
        targets = targets._replace(tried=fires.cumsum().take(targets.tried) - 1)
    _spend(firing)
    return firing, targets


def _spend(firing: Tries) -> None:
    roster, ability, holder = firing.roster, firing.ability, firing.holder
    wait = (
        holder.roll(Roll.RECHARGE, firing.salt, ability["recharge"]) if "recharge" in firing.shelf else None
    )
    roster.uses.spend(
        ability, holder.row, holder.lane, None if wait is None else positive(wait) + roster.round
    )
    roster.count(holder, ability["number"])
    _note("ability_fires", firing)


def _note(kind: str, firing: Tries) -> None:
    if (fight := firing.roster.fight).recorder and firing:
        facts = {"ability": firing.ability["name"], "when": firing.ability["when"]}
        fight.note(kind, np.ones(len(firing), bool), fighter=firing.holder.told, **facts)


def _land(firing: Tries, targets: Targets) -> None:
    if len(targets.tried):
        tried, who = drawn(firing, targets)
        take_effect(Effects(firing[tried], who))


def _fire_at_once(waves: Iterator[Tries]) -> None:
    for tries in filter(None, waves):
        if fired := _fire(tries):
            _land(*fired)


def take_turns(roster: Roster, step: str) -> None:
    """`start` or `end`."""
    if any((able := roster.concerned(step)).rows):
        _fire_at_once(_of_those_standing(tries_of(step, roster.where(able.mask & roster.stands))))


def _of_those_standing(tries: Tries) -> Iterator[Tries]:
    """Whoever stands when his turn comes tries all of his, even if one of them fells him."""
    stands, has_begun = tries.roster.stands, np.zeros_like(tries.roster.stands)
    for wave in tries.in_order():
        goes_on = wave.holder.read(stands) | wave.holder.read(has_begun)
        wave.holder.write(has_begun, goes_on)
        yield wave.where(goes_on)


def end_round(roster: Roster, volleys: Sequence[Landed]) -> None:
    roster.look()
    if volleys:
        _fire_at_once(tries_of_hits(roster, volleys).in_order())
    take_turns(roster, "end")
    if any((able := roster.concerned("down")).rows) and (gone := roster.where(able.mask & ~roster.stands)):
        waves = tries_of("down", gone[entries_of(gone.ask("life") == 0)]).in_order()
        _fire_at_once(wave.where(~wave.holder.read(roster.stands)) for wave in waves)


def take_actions(fighters: Who, free: Array) -> tuple[Array, list[Tries]]:
    """Each of the `free` takes the first of his that fires. Returns who does, and the firings."""
    roster = fighters.roster
    if not (able := fighters.concerned(free, "action")).size:
        return np.zeros_like(free), []
    roster.look()
    holders = fighters[able]
    holders.write(once := np.zeros_like(roster.stands), True)  # a list may have him in several pairings
    tries, firings, acts = tries_of("action", roster.where(once)), [], np.zeros_like(once)
    for wave in tries.waves(tries.holder.flat):
        if fired := _fire(wave.where(~wave.holder.read(acts))):
            firings.append(fired[0])
            firings[-1].holder.write(acts, True)
    taken = np.zeros_like(free)
    taken.put(able, holders.read(acts))
    return taken, firings


def land_actions(roster: Roster, firings: Sequence[Tries], lanes: Array | None, if_standing: bool) -> None:
    """Troop by troop, in order. Their targets are drawn only now."""
    if lanes is not None:
        firings = [each.where(lanes.take(each.holder.lane)) for each in firings]
    if any(firings):
        roster.look()
        for wave in by_row(firings).in_order():
            firing = wave.where(wave.holder.read(roster.stands)) if if_standing else wave
            _note("ability_lands", firing)
            _land(firing, within_reach(firing))
