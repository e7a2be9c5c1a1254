"""A frozen encounter, ready to run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from sim.engine.fight import Setup
from sim.engine.series import Rest
from sim.fields import values
from sim.fields.spellings import spelled
from sim.scenario.encounters.changes import Change, Changes, Target
from sim.scenario.validating import schema

if TYPE_CHECKING:
    from sim.scenario.encounters.template import Template


class Member(NamedTuple):
    name: str
    copies: int
    creature: Any  # its validated block


class FightStep(NamedTuple):
    number: int  # its place in the series, from 1, rests counted
    name: str  # empty if it has none
    foes: tuple[Member, ...]
    settings: Any
    situation: schema.Situation
    setup: Setup  # of this fight alone


class RestStep(NamedTuple):
    number: int
    name: str
    rest: Rest
    written: schema.Rest


@dataclass(frozen=True, slots=True, eq=False)
class Encounter:
    """One row of results: a fight or a series, in one system, at one point of its sweep."""

    template: "Template"
    changes: Changes
    party: tuple[Member, ...]
    allies: tuple[Member, ...]
    steps: tuple[FightStep | RestStep, ...]  # a lone fight is a series of one
    settings: Any  # these two are its own: a fight of a series may have others
    situation: schema.Situation
    setup: Setup
    point: Mapping[str, object]

    @property
    def name(self) -> str:
        return self.template.name

    @property
    def system(self) -> str:
        return self.template.system

    @property
    def file(self) -> str:
        return self.template.validator.source

    @property
    def is_series(self) -> bool:
        """Whether it was written with `fights`, be there only one."""
        return bool(self.template.steps)

    @property
    def fights(self) -> list[FightStep]:
        return [step for step in self.steps if isinstance(step, FightStep)]

    @property
    def foes(self) -> tuple[Member, ...]:
        """Over all its fights."""
        met: dict[str, Member] = {}
        for foe in (foe for fight in self.fights for foe in fight.foes):
            met[foe.name] = foe._replace(copies=foe.copies + met[foe.name].copies) if foe.name in met else foe
        return tuple(met.values())

    @property
    def members(self) -> tuple[Member, ...]:
        return self.party + self.allies + self.foes

    @property
    def typed_slots(self) -> list[int]:
        """Each head of the party, then of the allies, as typed: his place in the order of fighting (C15)."""
        setup = self.fights[0].setup
        names = [entry.name for entry in setup.lineups[0] for _copy in range(entry.copies)]
        sides = ((self.party, range(setup.counted)), (self.allies, range(setup.counted, len(names))))
        return [slot for side, slots in sides for each in side for slot in slots if names[slot] == each.name]

    def changed(self, changes: Iterable[Change]) -> "Encounter":
        """Itself with those of the changes that concern it."""
        fitting = tuple(change for change in changes if self.template.concerns(change.target))
        return self.template.build(self.changes + fitting, self.point) if fitting else self

    def value_at(self, target: Target) -> Any:
        """What the target holds once validated."""
        holder: Any = self if target.step is None else self.steps[target.step - 1]
        if target.part in schema.CAMPS:
            counts = counts_of(getattr(holder, target.part))
            if target.part == "foes" and holder is self and self.is_series:
                # It stands for the count in each fight that it reaches, and not for their sum.
                for change in (change for change in self.changes if change.target == target):
                    counts |= {name: values.whole(count) for name, count in change.patch.items()}
            return counts.get(target.keys[0], 0) if target.keys else counts or None
        if target.part == "rest":
            return value_under(holder.written, target.keys[1:])
        if target.part == "creature":
            blocks = {member.name: member.creature for member in self.members}
            return value_under(blocks.get(target.creature or ""), target.keys)
        return value_under(getattr(holder, target.part), target.keys)


def counts_of(side: Iterable[Member]) -> dict[str, int]:
    return {member.name: member.copies for member in side}


def value_under(value: Any, keys: Iterable[str]) -> Any:
    """What the keys lead to in a validated block, or None."""
    for key in keys:
        if isinstance(value, dict):
            rows = {str(row): entry for row, entry in value.items()}
            value = rows.get(spelled(key, rows) or key)
        else:
            value = getattr(value, key, None)
    return value
