"""Whether two encounters are the same fight, as the rules prove it and not as some trials suggest."""

from collections.abc import Iterable, Iterator
from typing import Any

from sim.language import later
from sim.scenario import Encounter, FightStep, RestStep
from sim.systems.registry import SYSTEMS
from sim.systems.system import Meeting, Unread

NO_CHANGE = later("that is already its value")
_SAME_NUMBERS = later("every fighter's numbers work out the same")


def why_the_same(before: Encounter, after: Encounter) -> list[str]:
    """The reasons, still to be translated, why no fight of the two can differ. Empty if one might."""
    if before is after:
        return [NO_CHANGE]
    reasons = list(dict.fromkeys(_reasons(before, after)))
    if all(reasons):
        return reasons or [NO_CHANGE]
    return [_SAME_NUMBERS] if before.setup == after.setup else []


def _reasons(before: Encounter, after: Encounter) -> Iterator[str]:
    """For each key that differs in each fight, why it is not read, or "" if it is."""
    if _outline(before) != _outline(after):
        yield ""
        return
    system = SYSTEMS[before.system]
    # An ability may read anything, and what it does in one fight of a series shows in the next.
    proves = not any(fight.setup.abilities for fight in before.fights)
    for old, new in zip(before.fights, after.fights, strict=True):
        meetings = _meeting(before, old), _meeting(after, new)
        if keys := _differing(old.settings, new.settings) + _differing(old.situation, new.situation):
            yield from _shared(keys, *map(system.unread_settings, meetings)) if proves else [""]
        sides = {
            "party": (before.party + before.allies, after.party + after.allies),
            "foes": (old.foes, new.foes),
        }
        for side, members in sides.items():
            for was, now in zip(*members, strict=True):
                if keys := _differing(was.creature, now.creature):
                    both = zip(meetings, (was.creature, now.creature), strict=True)
                    unread = (system.unread_stats(*each, side) for each in both)
                    yield from _shared(keys, *unread) if proves else [""]


def _outline(encounter: Encounter) -> object:
    """Who fights, with what abilities, and the rests."""
    sides = (encounter.party, encounter.allies, *(fight.foes for fight in encounter.fights))
    return (
        encounter.system,
        [[(each.name, each.copies, type(each.creature), each.kit) for each in side] for side in sides],
        [step.rest if isinstance(step, RestStep) else None for step in encounter.steps],
    )


def _meeting(encounter: Encounter, fight: FightStep) -> Meeting:
    party, foes = (
        [each.creature for each in side for _copy in range(each.copies)]
        for side in (encounter.party + encounter.allies, fight.foes)
    )
    return Meeting(party, foes, fight.settings)


def _differing(old: Any, new: Any) -> list[str]:
    return [] if old is new else [key for key, value in old if value != getattr(new, key)]


def _shared(keys: list[str], before: Iterable[Unread], after: Iterable[Unread]) -> Iterator[str]:
    """A key must be unread at both of its values."""
    holding = [old for old, new in zip(before, after, strict=True) if old.applies and new.applies]
    for key in keys:
        yield next((each.reason for each in holding if key in each.keys.split()), "")
