"""Who is on a side, and how many of each."""

from typing import Any

from sim import limits
from sim.errors import Fault, Place
from sim.fields import values
from sim.fields.spellings import Verbatim
from sim.fields.tree import Map, entries_of, given_twice
from sim.language.text import unquoted
from sim.scenario.encounters.amending import moved
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.changes import Change, Changes
from sim.scenario.encounters.known import KnownCreatures
from sim.scenario.validating.validation import Owner, collecting


def read_side(written: Any, place: Place, side: Owner, creatures: KnownCreatures, faults: list[Fault]) -> Map:
    """Counts by creature, from a block of counts, a list of names, or one name."""
    counts = Map(place)
    if side == ("allies",) and values.is_none(written) and not (written and creatures.find(written)):
        return counts
    for entry, entry_place in entries_of(written, place):
        for text, count in entry.items() if isinstance(entry, Map) else [(entry, 1)]:
            where = entry.places[text] if isinstance(entry, Map) else entry_place
            name, number = _read_count(text, count, where, side, creatures, faults)
            counts.unread |= name is None or number is None
            if name and name in counts and entry is written:
                faults.append(given_twice(text, where, counts.places[name]))
            elif name:
                # With a bad count, one is enough to have the creature checked.
                counts.put(name, counts.get(name, 0) + (1 if number is None else number), where)
    return counts


def _read_count(
    text: Any, count: Any, place: Place, side: Owner, creatures: KnownCreatures, faults: list[Fault]
) -> tuple[str | None, int | None]:
    name = None
    try:
        name = creatures.name(text)
    except ValueError:
        with collecting(faults, place, side):
            raise
    try:
        return name, values.whole(count, 0, limits.SIDE)
    except ValueError:
        # `{goblin:3}` has no count, and that is one fault.
        with collecting(
            faults if name or count is not None else [], place, (*side, Verbatim(unquoted(text)))
        ):
            raise
    return name, None


def changed_side(
    counts: Map, changes: Changes, side: Owner, validator: BlockValidator, faults: list[Fault]
) -> Map:
    for change in changes:
        if change.target.operation or change.target.side:
            counts = _recounted(counts, change, side, faults)
            continue
        read, own_faults = validator.cached((change, side), _read_change, change, side, validator.creatures)
        faults += own_faults
        counts = Map(read.place).take(counts).take(read) if change.target.keys else read
    return counts


def _recounted(counts: Map, change: Change, side: Owner, faults: list[Fault]) -> Map:
    counts, target, place = counts.copy(), change.target, change.patch.place
    names = target.keys or [name for name, count in counts.items() if count]
    with collecting(faults, place, side):
        for name in names if change.value is not None else ():
            count = moved(change, (0, limits.SIDE), counts.get(name, 0)) if target.operation else change.value
            counts.put(name, values.whole(count, 0, limits.SIDE), place)
    return counts


def _read_change(change: Change, side: Owner, creatures: KnownCreatures) -> tuple[Map, list[Fault]]:
    written, faults = change.patch if change.target.keys else change.patch[side[-1]], list[Fault]()
    return read_side(written, change.patch.place, side, creatures, faults), faults
