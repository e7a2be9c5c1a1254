"""D7 and D9: firing triggered abilities, at each step of a round."""

from collections.abc import Sequence

import numpy as np

from sim.abilities.book import share_a_name
from sim.abilities.conditions import about_an_exchange, about_the_holder, hold
from sim.abilities.effects import take_effect
from sim.abilities.exchanges import Landed
from sim.abilities.roster import Roll, Roster, Who
from sim.abilities.targets import Targets, drawn, within_reach
from sim.abilities.tries import Tries, by_row, tries_of, tries_of_hits
from sim.lanes.arrays import Array, Subset, positive


def _fire(tries: Tries) -> tuple[Tries, Targets]:
    """Those that are ready, and whose chance comes up, with all whom they could reach."""
    roster, ability, holder = tries.roster, tries.ability, tries.holder
    ready = roster.uses.allow(ability, holder.row, holder.lane, roster.round)
    ready = hold(ability, about_the_holder(holder, roster.round), ready)
    facts = (
        lambda: tries.other.read(roster.has),
        lambda: tries.fact("ganged"),
        lambda: tries.fact("critical"),
    )
    ready = hold(ability, about_an_exchange(*facts), ready)
    if "chance" in tries.shelf:
        ready &= holder.happens(Roll.CHANCE, tries.salt, ability["chance"]) | ~ability.has("chance")
    tries = tries.where(ready)
    targets, fires = within_reach(tries), np.zeros(len(tries), bool)
    fires[targets.tried] = True
    firing = tries.where(fires)
    _spend(firing)
    return firing, targets if firing is tries else targets._replace(
        tried=fires.cumsum().take(targets.tried) - 1
    )


def _spend(firing: Tries) -> None:
    roster, ability, holder = firing.roster, firing.ability, firing.holder
    wait = "recharge" in firing.shelf and positive(
        holder.roll(Roll.RECHARGE, firing.salt, ability["recharge"])
    )
    roster.uses.spend(ability, holder.row, holder.lane, roster.round + wait)
    roster.count(holder, ability["number"])
    if roster.fight.recorder:
        facts = {"ability": ability["name"], "when": ability["when"], "fighter": holder.told}
        roster.fight.note("ability_fires", np.ones(len(firing), bool), **facts)


def _land(firing: Tries, targets: Targets) -> None:
    if len(targets.tried):
        tried, who = drawn(firing, targets)
        take_effect(firing[tried], who)


def _fire_at_once(tries: Tries) -> None:
    if tries:
        _land(*_fire(tries))


def _holders(roster: Roster, step: str, among: Array) -> Who:
    return roster.where(share_a_name(roster.works, roster.bits(step)) & among)


def take_turns(roster: Roster, step: str) -> None:
    """`start` or `end`: whoever stands when his turn comes tries all of his."""
    if not roster.book[step]:
        return
    turn, stood = np.full(roster.width, -1, np.int16), np.zeros(roster.width, bool)
    for tries in tries_of(step, _holders(roster, step, roster.stands)).in_order:
        holder = tries.holder
        goes_on = turn.take(holder.lane) == holder.row
        turn[holder.lane] = holder.row
        stood[holder.lane] = acts = (goes_on & stood.take(holder.lane)) | (
            ~goes_on & holder.read(roster.stands)
        )
        _fire_at_once(tries.where(acts))


def end_round(roster: Roster, volleys: Sequence[Landed]) -> None:
    roster.look()
    for tries in tries_of_hits(roster, volleys).in_order if volleys and roster.book["on a hit"] else ():
        _fire_at_once(tries)
    take_turns(roster, "end")
    if roster.book["down"]:
        gone = _holders(roster, "down", ~roster.stands)
        for tries in tries_of("down", gone[np.flatnonzero(gone.ask("life") == 0)]).in_order:
            _fire_at_once(tries.where(~tries.holder.read(roster.stands)))


def take_actions(fighters: Who, free: Array) -> tuple[Array, list[Tries]]:
    """Each of the `free` takes the first of his that fires. Returns who does, and the firings."""
    roster = fighters.roster
    able = Subset(free & share_a_name(fighters.read(roster.works), roster.bits("action", fighters)))
    if not able:
        return np.zeros_like(free), []
    roster.look()
    tries, firings, acts = tries_of("action", fighters.within(able)), [], np.zeros_like(roster.stands)
    for wave in tries.waves(tries.holder.flat):
        firings.append(_fire(wave.where(~wave.holder.read(acts)))[0])
        firings[-1].holder.write(acts, True)
    return fighters.read(acts) & free, firings


def land_actions(roster: Roster, firings: Sequence[Tries], lanes: Array | None, if_standing: bool) -> None:
    """Troop by troop, in order. Their targets are drawn only now."""
    if firings := [each if lanes is None else each.where(lanes.take(each.holder.lane)) for each in firings]:
        roster.look()
        for wave in by_row(firings).in_order:
            firing = wave.where(wave.holder.read(roster.stands)) if if_standing else wave
            _land(firing, within_reach(firing))
