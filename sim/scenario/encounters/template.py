"""An encounter as written, and which changes reach it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from sim.errors import Place
from sim.fields.tree import Map, from_python
from sim.language import _
from sim.scenario.encounters.block_validator import BlockValidator, patched
from sim.scenario.encounters.building import Builder
from sim.scenario.encounters.changes import Axis, Changes, Target
from sim.scenario.encounters.encounter import Encounter
from sim.scenario.encounters.sides import read_side
from sim.scenario.encounters.steps import WrittenStep
from sim.scenario.validating import schema


@dataclass(frozen=True, eq=False)
class Template:
    """An encounter in one system, before its sweep or any other change."""

    validator: BlockValidator
    name: str
    system: str
    place: Place
    party: Map  # counts by creature
    foes: Map  # for a series, the names of all its fights' foes
    situation: Map
    settings: Map  # the defaults, the file's and its own, merged
    allies: Map = field(default_factory=lambda: Map(Place()))
    steps: tuple[WrittenStep, ...] = ()  # empty unless it is written as a series
    expect: tuple[schema.Expectation, ...] = ()
    swept: tuple[str, ...] = ()  # every path of its sweep, the other system's too
    axes: Sequence[Axis] = ()  # those that concern its system

    @property
    def names(self) -> list[str]:
        """Every creature that it lists, be it with a count of 0."""
        return list({**self.party, **self.allies, **self.foes})

    def build(self, changes: Changes = (), point: Mapping[str, object] | None = None) -> Encounter:
        """Raises ScenarioError with everything that is wrong with it."""
        return Builder(self, changes).encounter({} if point is None else point)

    def with_sides(self, party: Mapping[str, int], foes: Mapping[str, int]) -> "Template":
        """One fight between just those."""
        own, other, nobody = (from_python(counts, self.place) for counts in (party, foes, {}))
        return replace(self, party=own, foes=other, allies=nobody, steps=())

    def settings_in(self, step: int | None) -> Map:
        own = self.steps[step - 1].settings.get(self.system, ()) if step else ()
        return patched(self.settings, own, schema.settings_shape(self.system))

    def concerns(self, target: Target) -> bool:
        if target.system not in (None, self.system) or (target.step or 0) > len(self.steps):
            return False
        if target.part not in schema.CAMPS:
            return target.creature is None or target.creature in self.names
        return target.creature in self._side(target) if target.keys else not self.needs_step(target)

    def needs_step(self, target: Target) -> bool:
        """Whether it is about foes, in a series, and does not say of which fight."""
        return target.part == "foes" and bool(self.steps) and target.step is None

    def _side(self, target: Target) -> Map:
        counts: Map = getattr(self.steps[target.step - 1] if target.step else self, target.part)
        return counts

    def enlist(self, target: Target, written: Iterable[object], place: Place) -> list[str]:
        """Those whom these values of a side bring. They are listed at 0, so that other changes reach them."""
        if target.part not in schema.CAMPS:
            return []
        if self.needs_step(target) and target.creature not in self.foes:
            raise ValueError(name_the_fight())
        sides = (read_side(each, place, (target.part,), self.validator.creatures, []) for each in written)
        names = list(target.keys or (name for side in sides for name in side))
        for counts in (self._side(target), getattr(self, target.part)):
            for name in (name for name in names if name not in counts):
                counts.put(name, 0, place)
        return names


def name_the_fight() -> str:
    return _("in a series, say which fight, as in fights.1.foes.goblin")
