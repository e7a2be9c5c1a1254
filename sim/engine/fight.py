"""What the engine asks of a rule system."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from sim.dice.notation import Dice
from sim.dice.sampler import expression_sampler
from sim.dice.stream import Label, Stream
from sim.engine.recorder import Recorder
from sim.lanes.arrays import Array, integer_type
from sim.lanes.troop import Lineup, Troop, heads
from sim.lanes.views import Fighters, View

# No rule adds up more than this many stats, dice or doublings of them.
_HEADROOM = 16
_PLAIN = (str, int, float, type(None))


class Rules(frozenset[tuple[str, Any]]):
    """The settings that all lanes of a batch share, each an attribute."""

    @classmethod
    def of(cls, settings: object, **worked_out: Hashable) -> "Rules":
        """Every setting that is a plain value. The tables have already gone into each fighter's stats."""
        plain = {name: value for name, value in vars(settings).items() if isinstance(value, _PLAIN)}
        return _one_copy(tuple((plain | worked_out).items()))

    def __getattr__(self, name: str) -> Any:
        vars(self).update(iter(self))
        return object.__getattribute__(self, name)


# Thousands of encounters have the same rules, and need not each keep and hash their own.
_one_copy = lru_cache(maxsize=1024)(Rules)


class Rest(NamedTuple):
    hp: Fraction = Fraction(0)  # shares of the starting value
    health: Fraction = Fraction(0)
    revive: bool = False
    uses: bool = False
    dice: Dice | None = None
    heals: bool = False


class Setup(NamedTuple):
    """An encounter as numbers, ready to be played."""

    fight: "type[Fight]"
    rules: Any  # a `Rules`
    lineups: tuple[Lineup, ...]  # one for each troop, the party first
    max_rounds: int
    weight: int  # array entries that a lane needs, roughly: it sets the size of batches
    allies: int = 0  # the last of the party's lineup, who are left out of the figures (C13)
    then: "tuple[Setup | Rest, ...]" = ()  # the rest of a series
    abilities: Any = None  # who has what, where anyone has an ability

    @property
    def fights(self) -> "list[Setup]":
        return [self, *(step for step in self.then if isinstance(step, Setup))]

    @property
    def shape(self) -> Hashable:
        """Setups of one shape can share a batch, whatever their `sizes`."""
        later = tuple(step.shape if isinstance(step, Setup) else step for step in self.then)
        return self.fight, self.rules, self.max_rounds, self.abilities is None, later

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(heads(lineup) for fight in self.fights for lineup in fight.lineups)

    @property
    def counted(self) -> int:
        """How many of the party's side, from the first, the figures are about."""
        return heads(self.lineups[0]) - self.allies


# What the party's side takes from one fight to the next: each state by name, shaped (member, lane).
Carried = dict[str, Array]
# By side, creature and ability: how often it fired, or applied.
Fired = Counter[tuple[str, str, str]]


@lru_cache(maxsize=4096, typed=True)
def _survey(stats: tuple[Any, ...]) -> tuple[int, tuple[Dice, ...]]:
    """The largest magnitude among a profile's stats and rolls, and its dice."""
    if type(stats) is Dice:
        return stats.highest, (stats,)
    nested = [_survey(stat) for stat in stats if isinstance(stat, tuple)]
    numbers = [abs(stat) for stat in stats if not isinstance(stat, tuple)]
    numbers += [largest for largest, _dice in nested]
    return max(numbers), sum((dice for _largest, dice in nested), ())


class Fight(ABC):
    """A batch of fights under way. A system's subclass holds the troops and plays a round.

    A lane whose fight is over may be played on for a while, but its ending has been taken by then.
    """

    party: Troop[Any]  # its view is a `Combatant`
    # The array entries that a batch may take so as to have lanes enough: a few hundred megabytes.
    most_entries: int

    def __init__(self, setups: Sequence[Setup], trials: int, dice: Stream, recorder: Recorder | None) -> None:
        self.dice, self.recorder = dice, recorder
        self.round = self.rests_taken = 0
        self._setups, self._trials = setups, trials
        self._troops: list[Troop[Any]] = []

    @classmethod
    def equipped(cls, setup: Setup) -> Setup:
        """The setup, once it has been given abilities. May raise `Refusal`."""
        raise NotImplementedError

    def enlist(self, view: type[View], lineups: Sequence[Lineup] = ()) -> Troop[View]:
        """The troop for those lineups, or else for the setups' next."""
        number = len(self._troops)
        lineups = lineups or [setup.lineups[number] for setup in self._setups]
        self._troops.append(Troop(view, number, lineups, self._trials))
        return self._troops[-1]

    def muster(self, largest_other: int) -> None:
        """Get ready to play. `largest_other` bounds whatever is neither a stat nor a stat's dice."""
        self._largest_other = largest_other
        surveys = [_survey(profile) for troop in self._troops for profile in troop.profiles]
        self._expressions = list(
            dict.fromkeys([Dice(), *(each for _largest, dice in surveys for each in dice)])
        )
        largest = max(largest for largest, _dice in surveys)
        self.integer = integer_type(max(_HEADROOM * (largest + largest_other), len(self._expressions)))
        self._sampler = expression_sampler(self._expressions)
        numbers = {dice: number for number, dice in enumerate(self._expressions)}
        for troop in self._troops:
            troop.muster(numbers, self.integer)

    def resume(self, lanes: Array, party: Carried, rests: Sequence[Rest], spent: Carried) -> None:
        """Play only those lanes, with the party as an earlier fight and the rests since then left it.

        `spent` has the uses of each ability, in all lanes.
        """
        self.keep(lanes)
        self.muster(max(self._largest_other, *(int(values.max()) for values in party.values())))
        for name, values in party.items():
            setattr(self.party.everyone, name, values)
        for rest in rests:
            self.rest(rest)
            self.rests_taken += 1
            for uses in spent.values() if rest.uses else ():
                uses[:, lanes] *= ~self.party.everyone.standing
        self.party.everyone.standing &= self.party.everyone.present  # a rest may have revived the absent

    def rest(self, rest: Rest) -> None:
        raise NotImplementedError

    def roll_for_rest(self, dice: Dice, purpose: int) -> Array:
        """D11: for each party member."""
        label = Label(purpose, self.party.everyone, self.rests_taken)
        return self.dice.roll(expression_sampler([dice]), np.zeros((), np.int16), label)

    def hand_on(self, spent: Carried) -> None:  # noqa: B027
        """Once every lane has ended: bring `spent` up to date."""

    def fired(self) -> list[Fired]:
        """By setup, or nothing where no ability is in play."""
        return []

    def roll(self, expression: Array, label: Label) -> Array:
        """Roll a stat that holds dice. The result is never below 0."""
        return self.dice.roll(self._sampler, expression, label).astype(self.integer, copy=False)

    def note(self, kind: str, where: Array | bool | Fighters, **facts: object) -> None:
        """Tell the recorder, if there is one, what happened wherever `where` is true, or to all of a view."""
        if self.recorder:
            where = np.ones(where.shape, bool) if isinstance(where, Fighters) else where
            self.recorder.note(self.round, kind, where, facts, self._expressions)

    def next_round(self) -> None:
        self.round += 1
        self.dice.start_round(self.round)
        self.play_round()
        for troop in self._troops:
            troop.end_round()

    def keep(self, lanes: Array) -> None:
        self.dice.keep(lanes)
        for troop in self._troops:
            troop.keep(lanes)

    @abstractmethod
    def play_round(self) -> None: ...

    @abstractmethod
    def foes_stand(self) -> Array:
        """For each lane, whether any foe is standing."""
