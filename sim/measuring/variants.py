"""The variants of an encounter that analyses try: another value of a ruling, or a stat raised by 1."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from sim.errors import Place, ScenarioError
from sim.fields.blocks import settings_of
from sim.scenario import SIDES, Change, Encounter, Target
from sim.systems.registry import SYSTEMS

STAT = "stat"


class Variant(NamedTuple):
    kind: str  # a setting's kind, or STAT
    path: str
    value: object  # None for a stat
    encounter: Encounter

    @property
    def name(self) -> str:
        return f"{self.path} +1" if self.kind == STAT else f"{self.path}={str(self.value).lower()}"


@cache
def setting_change(system: str, name: str, value: object) -> Change:
    return Change.setting(Target("settings", (name,), system), value, Place())


def _within_limits(encounter: Encounter, change: Change) -> list[Encounter]:
    """The changed encounter, or nothing if the change takes it past a limit."""
    try:
        return [encounter.changed([change])]
    except ScenarioError:
        return []


def other_settings(encounter: Encounter, kinds: Collection[str]) -> Iterator[Variant]:
    system = encounter.system
    for setting in settings_of(SYSTEMS[system].settings):
        for value in setting.values if setting.kind in kinds else ():
            if value != getattr(encounter.settings, setting.name):
                for variant in _within_limits(encounter, setting_change(system, setting.name, value)):
                    yield Variant(setting.kind, f"{system}.{setting.name}", value, variant)


def raised_stats(encounter: Encounter) -> Iterator[Variant]:
    system = encounter.system
    stats = {
        (member.name, path): value
        for side in SIDES
        for member in getattr(encounter, side)
        for path, value in SYSTEMS[system].raised_stats(member.creature, encounter.settings, side).items()
    }
    for (name, path), value in stats.items():
        change = Change.setting(Target("creature", tuple(path.split(".")), system, name), value, Place())
        for variant in _within_limits(encounter, change):
            yield Variant(STAT, f"{name}.{system}.{path}", None, variant)
