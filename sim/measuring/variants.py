"""The variants of an encounter that analyses try: another value of a ruling, or a stat raised by 1."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from sim import limits
from sim.errors import Place, ScenarioError
from sim.fields.blocks import settings_of
from sim.language import _, number
from sim.scenario import Change, Encounter, Target
from sim.systems.registry import SYSTEMS

STAT = "stat"
Item = TypeVar("Item")


class Tweak(NamedTuple):
    """A change to try. It is cheap to list, so that they can be counted before any is built."""

    kind: str  # a setting's kind, or STAT
    target: Target
    value: object


class Variant(NamedTuple):
    kind: str
    path: str
    value: object  # None for a stat
    encounter: Encounter

    @property
    def name(self) -> str:
        return f"{self.path} +1" if self.kind == STAT else f"{self.path}={str(self.value).lower()}"


def evenly(items: Sequence[Item], most: int | None) -> list[Item]:
    """All of them, or that many, evenly spaced."""
    if most is None or len(items) <= most:
        return list(items)
    return [items[round(place)] for place in np.linspace(0, len(items) - 1, most)]


def unswept(encounter: Encounter, keeping: Sequence[str] = ()) -> Encounter:
    """As written, but for those paths of its sweep, whose changes come first and in order."""
    swept = zip(encounter.point, encounter.changes, strict=False)
    changes = (
        *(change for path, change in swept if path in keeping),
        *encounter.changes[len(encounter.point) :],
    )
    with suppress(ScenarioError):  # it makes sense only with its sweep, so this point stands for it
        return encounter.template.build(changes, {path: encounter.point[path] for path in keeping})
    return encounter


def refuse_too_many(count: int) -> None:
    if count > limits.ENCOUNTERS:
        message = _(
            "trying all these changes would make {count} encounters, past the limit of {limit}",
            count=number(count),
            limit=number(limits.ENCOUNTERS),
        )
        raise ScenarioError(message)


@lru_cache(maxsize=4096, typed=True)
def _change(target: Target, value: object) -> Change:
    """What is built from a change is kept by its identity, so encounters that share one share the work."""
    return Change.setting(target, value, Place())


def setting_change(system: str, name: str, value: object) -> Change:
    return _change(Target("settings", (name,), system), value)


def setting_tweaks(encounter: Encounter, kinds: Collection[str]) -> Iterator[Tweak]:
    for setting in settings_of(SYSTEMS[encounter.system].settings):
        for value in setting.values if setting.kind in kinds else ():
            if value != getattr(encounter.settings, setting.name):
                yield Tweak(setting.kind, Target("settings", (setting.name,), encounter.system), value)


def stat_tweaks(encounter: Encounter) -> Iterator[Tweak]:
    system = encounter.system
    stats = {
        Target("creature", tuple(path.split(".")), system, member.name): value
        for side, members in (("party", encounter.party + encounter.allies), ("foes", encounter.foes))
        for member in members
        for path, value in SYSTEMS[system].raised_stats(member.creature, encounter.settings, side).items()
    }
    for target, value in stats.items():
        yield Tweak(STAT, target, tuple(value) if isinstance(value, list) else value)


def variants_of(encounter: Encounter, tweaks: Iterable[Tweak]) -> Iterator[Variant]:
    """Without those that a change takes past a limit."""
    for kind, target, value in tweaks:
        path = ".".join(filter(None, (target.creature, target.system, *target.keys)))
        with suppress(ScenarioError):
            changed = encounter.changed([_change(target, value)])
            yield Variant(kind, path, None if kind == STAT else value, changed)
