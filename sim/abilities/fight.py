"""The seams between a system's rules and abilities. With none in play, each does nothing."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.abilities.cast import Corps
from sim.abilities.exchanges import PLAIN, AbleExchange, Exchange, Landed, Party
from sim.abilities.firing import end_round, land_actions, take_actions, take_turns
from sim.abilities.modifiers import EVERY, Modifiers
from sim.abilities.program import program_of
from sim.abilities.roster import Roster
from sim.abilities.seams import Seams
from sim.abilities.settling import settle
from sim.abilities.tries import Tries
from sim.engine.fight import Carried, Fired, Rest, Setup
from sim.lanes.arrays import Array
from sim.lanes.views import Fighters

# A step lists each fighter once for every ability of its sort. Past the usual few, the list needs room.
_USUALLY_ALIKE, _LONGEST_LIST = 5, 4_000_000


class AbleFight(Seams):
    """A fight in which fighters may have abilities. A rule asks what modifies it, and names none."""

    roster: Roster | None = None

    @classmethod
    def equipped(cls, setup: Setup, more_heads: int = 0) -> Setup:
        unusual = max(program_of(setup.abilities.distinct).most_alike - _USUALLY_ALIKE, 0)
        each = 1 + unusual * cls.most_entries // _LONGEST_LIST
        return setup._replace(weight=setup.weight + (sum(setup.sizes) + more_heads) * each)

    def enrol(self, corps: Sequence[Corps]) -> None:
        """Bring the setups' abilities into play, before the troops are mustered."""
        self.roster = Roster(self, corps, [setup.abilities for setup in self._setups], self._trials)
        self._landed: list[Landed] = []
        self._actions: list[list[Tries]] = []

    def muster(self, largest_other: int) -> None:
        rounds, programs = self._setups[0].max_rounds, self.roster.book.programs if self.roster else ()
        super().muster(
            largest_other + max((each.swing(rounds) + each.largest_bonus for each in programs), default=0)
        )

    def in_play(self, modifier_or_trigger: str) -> bool:
        return self.roster is not None and bool(self.roster.book[modifier_or_trigger])

    # What its rules call, in the order of a round.

    def fire_start_abilities(self) -> None:
        if self.roster and self.round == 1 and self.roster.book["start"]:
            settle(self.roster)
            take_turns(self.roster, "start")

    def settle_abilities(self) -> None:
        if self.roster:
            self.roster.round, self._landed, self._actions = self.round, [], [[], []]
            settle(self.roster)

    def stun(self) -> None:
        """D6: mark as `idle` those who lose this round."""
        if self.roster and any((held := self.roster.concerned("stunned")).rows):
            fighters = self.roster.where(held.mask & ~self.roster.extras[:, None])
            stunned = np.full(len(fighters), Modifiers(fighters).stunned(EVERY), bool)
            for entries, fighter in fighters.by_troop:
                fighter.idle = stunned.take(entries)

    def take_actions(self, fighter: Fighters, free: Array) -> Array:
        """Those of the `free` who fire an action, where `action` is in play. It is still to land."""
        assert self.roster
        acts, firings = take_actions(self.roster.who(fighter), free)
        self._actions[fighter.troop_number > 0] += firings
        return acts

    def land_actions(self, side: int, lanes: Array | None = None, *, if_standing: bool = False) -> None:
        """Those that the party (0) or the foes (1) have taken, in all lanes or in some."""
        if self.roster:
            land_actions(self.roster, self._actions[side], lanes, if_standing)
            if lanes is None:
                self._actions[side] = []

    def exchange(self, striker: Party, target: Party, *, ganged: Any = False) -> Exchange:
        return AbleExchange(self.roster, self._landed, (striker, target), ganged) if self.roster else PLAIN

    def fire_last_abilities(self) -> None:
        """After the round's last attack: those of its hits, then `end`, then `down`."""
        if self.roster:
            end_round(self.roster, self._landed)

    # What the engine calls.

    def keep(self, lanes: Array) -> None:
        super().keep(lanes)
        if self.roster:
            self.roster.keep(lanes)

    def resume(self, lanes: Array, party: Carried, rests: Sequence[Rest], spent: Carried) -> None:
        super().resume(lanes, party, rests, spent)
        if self.roster:
            self.roster.uses.take_over(spent)

    def hand_on(self, spent: Carried) -> None:
        if self.roster:
            self.roster.uses.hand_on(spent)

    def fired(self) -> list[Fired]:
        return self.roster.cast.fired() if self.roster else []
