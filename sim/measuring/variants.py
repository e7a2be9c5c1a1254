"""The variants of an encounter that analyses try: another value of a ruling, or a number raised a step."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

import numpy as np

from sim.dice.notation import Dice
from sim.errors import ScenarioError
from sim.fields.blocks import Block, settings_of
from sim.scenario import Change, Encounter, Target
from sim.systems.registry import SYSTEMS

STAT = "stat"
_SHARE_STEP = 0.1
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
    step: object = 1  # what a stat is raised by

    @property
    def name(self) -> str:
        return f"{self.path} +{self.step}" if self.kind == STAT else f"{self.path}={str(self.value).lower()}"


def evenly(items: Sequence[Item], most: int | None) -> list[Item]:
    """All of them, or that many, evenly spaced."""
    if most is None or len(items) <= most:
        return list(items)
    return [items[round(place)] for place in np.linspace(0, len(items) - 1, most)]


def setting_change(system: str, name: str, value: object) -> Change:
    return Change.made_up(Target("settings", (name,), system), value)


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
    kits = (member.kit for member in encounter.members)
    for name, ability in {each.name: each.ability for kit in kits for each in kit.own + kit.gifts}.items():
        for keys, step in _numbers_of(ability):
            yield Tweak(STAT, Target("ability", keys, ability=name, operation="+"), step)


def _numbers_of(block: Block) -> Iterator[tuple[tuple[str, ...], float]]:
    """The keys of those that it gives, each with its step."""
    for key, value in block:
        if isinstance(value, Block):
            yield from (((key, *keys), step) for keys, step in _numbers_of(value))
        elif type(value) in (int, float, Dice):
            yield (key,), _SHARE_STEP if isinstance(value, float) else 1


def variants_of(encounter: Encounter, tweaks: Iterable[Tweak]) -> Iterator[Variant]:
    """Without those that a change takes past a limit."""
    for kind, target, value in tweaks:
        owner = ("abilities", target.ability) if target.ability else (target.creature, target.system)
        path, step = ".".join(filter(None, (*owner, *target.keys))), value if target.operation else 1
        with suppress(ScenarioError):
            changed = encounter.changed([Change.made_up(target, value)])
            yield Variant(kind, path, None if kind == STAT else value, changed, step)
