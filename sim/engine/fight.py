"""What the engine asks of a rule system."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from sim.dice.notation import Dice
from sim.dice.sampler import expression_sampler
from sim.dice.stream import Label, Stream
from sim.engine.arrays import Array, integer_type
from sim.engine.recorder import Recorder
from sim.engine.troop import Lineup, Troop, View

# No rule adds up more than this many stats, dice or doublings of them.
_HEADROOM = 16


class Setup(NamedTuple):
    """An encounter as numbers, ready to be played."""

    fight: "type[Fight]"
    rules: Hashable  # the settings that all lanes of a batch share
    lineups: tuple[Lineup, ...]  # one for each troop, the party first
    max_rounds: int
    weight: int  # array entries that a lane needs, roughly: it sets the size of batches

    @property
    def shape(self) -> Hashable:
        """Setups of one shape can share a batch."""
        sizes = tuple(sum(entry.copies for entry in lineup) for lineup in self.lineups)
        return self.fight, self.rules, sizes, self.max_rounds, self.weight


class Fight(ABC):
    """A batch of fights under way. A system's subclass holds the troops and plays a round.

    Lanes whose fight is over may be played on for a while: rules need only not fail on them.
    """

    party: Troop[Any]  # its view is a `Combatant`

    def __init__(self, setups: Sequence[Setup], trials: int, dice: Stream, recorder: Recorder | None) -> None:
        self.dice, self.recorder = dice, recorder
        self.round = 0
        self._setups, self._trials = setups, trials
        self._troops: list[Troop[Any]] = []
        self._expressions = {Dice(): 0}

    def enlist(self, view: type[View]) -> Troop[View]:
        """The troop for the setups' next lineup."""
        number = len(self._troops)
        lineups = [setup.lineups[number] for setup in self._setups]
        self._troops.append(Troop(view, number, lineups, self._trials, self._expressions))
        return self._troops[-1]

    def muster(self, largest_other: int) -> None:
        """Get ready to play. `largest_other` bounds whatever is neither a stat nor a stat's dice."""
        largest = max(
            *(troop.largest_stat for troop in self._troops), *(dice.highest for dice in self._expressions)
        )
        self.integer = integer_type(_HEADROOM * (largest + largest_other))
        self._sampler = expression_sampler(list(self._expressions))
        for troop in self._troops:
            troop.muster(self.integer)

    def roll(self, expression: Array, label: Label) -> Array:
        """Roll a stat that holds dice. The result is never below 0."""
        return self.dice.roll(self._sampler, expression, label).astype(self.integer, copy=False)

    def note(self, kind: str, where: Array | bool, **facts: object) -> None:
        """Tell the recorder, if there is one, what happened wherever `where` is true."""
        if self.recorder:
            dice = list(self._expressions)
            self.recorder.note(self.round, kind, where, facts, dice)

    def next_round(self) -> None:
        self.round += 1
        self.dice.start_round(self.round)
        for troop in self._troops:
            troop.start_round()
        self.play_round()

    def keep(self, lanes: Array) -> None:
        self.dice.keep(lanes)
        for troop in self._troops:
            troop.keep(lanes)

    @abstractmethod
    def play_round(self) -> None: ...

    @abstractmethod
    def foes_stand(self) -> Array:
        """For each lane, whether any foe is standing."""
