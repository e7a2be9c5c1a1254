"""A frozen encounter, ready to run."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sim.engine.fight import Setup
from sim.errors import ScenarioError
from sim.fields import values
from sim.fields.blocks import value_under
from sim.scenario.encounters.building import Builder
from sim.scenario.encounters.changes import Change, Changes, Target
from sim.scenario.encounters.outline import Outline
from sim.scenario.encounters.parts import FightStep, Member, RestStep, counts_of
from sim.scenario.validating import schema


class Template(Outline):
    """An outline that encounters are built from."""

    def build(self, changes: Changes = (), point: Mapping[str, object] | None = None) -> "Encounter":
        """Raises ScenarioError with everything that is wrong with it."""
        return Encounter(self, changes, *Builder(self, changes).built(), {} if point is None else point)


@dataclass(frozen=True, slots=True, eq=False)
class Encounter:
    """One row of results: a fight or a series, in one system, at one point of its sweep."""

    template: Template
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
        return self.template.file

    @property
    def home(self) -> object:
        """The same for all the encounters of one file or dict, and for no other."""
        return self.template.validator

    @property
    def cuts(self) -> tuple[float, ...]:
        return self.template.cuts

    @property
    def names(self) -> list[str]:
        """Every creature that it lists, be it with a count of 0."""
        return self.template.listed(self.changes, *schema.CAMPS)

    def label(self, name: str) -> str:
        return self.template.label(name)

    def is_built_in(self, name: str) -> bool:
        return self.template.is_built_in(name)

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
        """Itself with those of the changes that concern it. A count brings its creature."""
        fitting = tuple(
            each for each in changes if self.template.concerns(each.target, (*self.changes, each))
        )
        return self.template.build(self.changes + fitting, self.point) if fitting else self

    def without(self, target: Target) -> "Encounter":
        """Raises ScenarioError if it needs the changes to that target."""
        return self.template.build(tuple(each for each in self.changes if each.target != target))

    def unswept(self, kept: Container[str] = ()) -> "Encounter":
        """With only those paths of its sweep. If it needs the others, they keep their values."""
        if not self.point:
            return self
        point = {path: value for path, value in self.point.items() if path in kept}
        try:
            return self.template.build(
                tuple(c for c in self.changes if not c.swept or c.swept in kept), point
            )
        except ScenarioError:
            return replace(self, point=point)

    def value_at(self, target: Target) -> Any:
        """What the target holds once validated. For a change such as `hp*=1.5`, that is the 1.5."""
        if target.operation or (target.side and not target.keys):
            given = next((each.value for each in reversed(self.changes) if each.target == target), None)
            return None if given is None else values.decimal(given)
        if target.ability:
            outfitter = self.template.gear("party", self.changes).outfitter
            return value_under(outfitter.ability(target.ability), target.keys)
        if target.part == "house_rules" or (target.part == "creature" and not target.system):
            names = next((each.value for each in reversed(self.changes) if each.target == target), None)
            return (tuple(names) if isinstance(names, list | tuple) else names) or None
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
            sides = {"party": self.party + self.allies, "foes": self.foes}
            held = (
                value_under(each.creature, target.keys)
                for side, members in sides.items()
                for each in members
                if target.reaches(each.name, side)
            )
            return next((value for value in held if value is not None), None)
        return value_under(getattr(holder, target.part), target.keys)
