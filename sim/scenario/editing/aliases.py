"""Spelling out the aliases through which an edit would reach another entry."""

from collections.abc import Iterator, Sequence

from sim.scenario.editing.notation import spelt_out
from sim.scenario.editing.outline import Entry, Node, Outline
from sim.scenario.editing.splices import Splice
from sim.scenario.reading.yaml_builder import MERGE


def unshared(outline: Outline, changed: Sequence[Entry], gone: Sequence[Node]) -> Iterator[Splice]:
    """The values of those entries change, each inside the one before, and those nodes go with all they hold.

    The anchor of a node that goes moves to its first alias, so that the others can stay.
    """
    lost = {each for node in gone for each in node.walk()}
    aliases = [(alias, alias.meant) for alias in outline.aliases if alias not in lost]
    last_use = {target: alias for alias, target in aliases}
    ways_in = {entry.holder: entry for entry in changed}
    values = {entry.value for entry in changed}
    for alias, target in aliases:
        if target in lost:
            moved = {each for each in target.walk() if last_use.get(each, alias).start > alias.start} & lost
            lost -= moved
            yield Splice(alias.start, alias.end, spelt_out(target, moved))
        elif target in values and not _overrides(alias.merged_into, ways_in.get(target)):
            yield Splice(alias.start, alias.end, spelt_out(target))


def _overrides(block: Node | None, entry: Entry | None) -> bool:
    """Whether a block that merges the entry has a value of its own for it."""
    return bool(block and entry and entry.name != MERGE and any(e.name == entry.name for e in block.entries))
