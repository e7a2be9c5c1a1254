"""An encounter as written, and which changes reach it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from sim.abilities.kits import Kit
from sim.errors import Place, ScenarioError
from sim.fields.tree import Map, from_python
from sim.language import _
from sim.scenario.encounters.amending import has_key
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.building import Builder
from sim.scenario.encounters.changes import Axis, Changes, Target, on_creature
from sim.scenario.encounters.encounter import Encounter
from sim.scenario.encounters.outfitter import Listed, Outfit
from sim.scenario.encounters.sides import read_side
from sim.scenario.encounters.steps import WrittenStep
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import merged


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
    house_rules: Map = field(default_factory=lambda: Map(Place()))  # the file's, under its own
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
        return (
            merged(self.settings, own[0].patch, schema.settings_shape(self.system)) if own else self.settings
        )

    def concerns(self, target: Target, changes: Changes = ()) -> bool:
        """Once those changes are made."""
        if target.system not in (None, self.system) or (target.step or 0) > len(self.steps):
            return False
        if target.ability:
            try:
                return any(
                    each.name == target.ability for kit in self.kits(changes) for each in kit.own + kit.gifts
                )
            except ScenarioError:  # building it will give the cause
                return True
        if target.side and target.keys:
            names = self.foes if target.side == "foes" else {**self.party, **self.allies}
            blocks = (self.validator.creatures.creature(name).get(self.system) for name in names)
            return any(block is not None and has_key(block, target) for block in blocks)
        if target.part not in schema.CAMPS:
            return target.creature is None or target.creature in self.names
        return target.creature in self._side(target) if target.keys else not self.needs_step(target)

    def house_rules_of(self, side: str, changes: Changes) -> Listed | None:
        rules = self.house_rules
        for change in changes:
            if change.target.part == "house_rules" and side in change.patch:
                rules = change.patch
        return Listed(rules, side, ("house_rules",)) if rules.get(side) else None

    def outfit(self, name: str, side: str, changes: Changes) -> Outfit:
        on_abilities = tuple(each for each in changes if each.target.part == "ability")
        rules, own = self.house_rules_of(side, changes), on_creature(changes, name, side)
        return self.validator.outfit(name, self.system, rules, own, on_abilities)

    def kits(self, changes: Changes) -> list[Kit]:
        """Of all whom it lists, be it with a count of 0."""
        sides = {"party": {**self.party, **self.allies}, "foes": self.foes}
        return [self.outfit(name, side, changes).kit for side, names in sides.items() for name in names]

    def on(self, name: str, changes: Changes) -> Changes:
        """Those that reach a creature: as a foe, if it is on both sides."""
        return on_creature(changes, name, "foes" if name in self.foes else "party")

    def needs_step(self, target: Target) -> bool:
        """Whether it is about foes, in a series, and does not say of which fight."""
        return target.part == "foes" and bool(self.steps) and target.step is None and not target.side

    def _side(self, target: Target) -> Map:
        counts: Map = getattr(self.steps[target.step - 1] if target.step else self, target.part)
        return counts

    def enlist(self, target: Target, written: Iterable[object], place: Place) -> list[str]:
        """Those whom these values of a side bring. They are listed at 0, so that other changes reach them."""
        if target.part not in schema.CAMPS or target.side:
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
