"""What a rule system gives the rest of the product."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sim.abilities.kits import Kit
from sim.engine.fight import Setup
from sim.engine.recorder import Event
from sim.fields.blocks import Block, Refusal
from sim.lanes.troop import Lineup


class Meeting(NamedTuple):
    """Who is in a fight, with one creature for each head, and under which settings."""

    party: list[Any]
    foes: list[Any]
    settings: Any

    @property
    def has_one_order(self) -> bool:
        """Each side is all alike, so that a pick of `listed` cannot put it in another order (C15)."""
        return all(side.count(side[0]) == len(side) for side in (self.party, self.foes))


class Unread(NamedTuple):
    """Where it `applies`, no value of these keys can alter the fight."""

    keys: str  # separated by spaces
    applies: bool
    reason: str


@dataclass(frozen=True)
class System:
    name: str
    # The block for each value of a creature's `kind`, the default first; "" where there are no kinds.
    creatures: Mapping[str, type[Block]]
    settings: type[Block]
    # A YAML file in `sim.data` with the settings' default tables.
    tables_file: str | None
    # (creature, settings, side) -> the numbers that the engine needs. May raise `Refusal`.
    profile: Callable[[Any, Any, str], Any]
    # (creature, path, move, settings) -> the paths to write so as to move a value that follows from others.
    amend: Callable[..., Mapping[str, object] | None]
    # (creature, side) -> what its side is sorted by, before its name (C15).
    rank: Callable[[Any, str], tuple[int, ...]]
    # (party, foes, settings, surprised, max_rounds) -> the encounter. May raise `Refusal`.
    assemble: Callable[[Lineup, Lineup, Any, str | None, int], Setup]
    # The sides, of "party" and "foes", that certainly cannot hurt the other: none, if abilities are in play.
    harmless_sides: Callable[[Setup], Iterable[str]]
    # (creature, settings, side) -> each of its stats in play, with its value once raised by 1.
    raised_stats: Callable[[Any, Any, str], Mapping[str, object]]
    # The settings that no rule reads in a fight; and the stats, for a creature on a side.
    unread_settings: Callable[[Meeting], Iterable[Unread]]
    unread_stats: Callable[[Meeting, Any, str], Iterable[Unread]]
    # (event, each fighter's creature by name) -> the lines of a replay that tell it.
    narrate: Callable[[Event, Mapping[str, Any]], Sequence[str]]
    # Our readings of the rules that no setting switches, by rule number.
    fixed_rulings: Mapping[str, str]
    # (a creature's block as written, its kit) -> what it needs and has from neither.
    lacks: Callable[[Mapping[str, Any], Kit], Refusal | None] = lambda _given, _kit: None
