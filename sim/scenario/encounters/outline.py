"""An encounter as written, and which changes reach it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from sim.abilities.kits import Kit
from sim.errors import Place, ScenarioError
from sim.fields.blocks import Block
from sim.fields.spellings import term
from sim.fields.tree import Map, from_python
from sim.language import _
from sim.scenario.encounters.amending import has_key
from sim.scenario.encounters.block_validator import BlockValidator, Gear
from sim.scenario.encounters.changes import Axis, Changes, Target, by_part, on_creature
from sim.scenario.encounters.known import KnownCreatures
from sim.scenario.encounters.outfitter import Listed
from sim.scenario.encounters.sides import changed_side
from sim.scenario.encounters.steps import WrittenStep
from sim.scenario.reading.documents import built_in_bestiary, identity
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import merged

_CAMPS_OF = {"party": ("party", "allies"), "foes": ("foes",)}

HERO, FIGHTER = "reference_hero", "reference_fighter"
OPPONENT, BOSS = "reference_opponent", "reference_boss"
REFERENCES = (HERO, FIGHTER, OPPONENT, BOSS)


@dataclass(frozen=True, eq=False)
class Outline:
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
    def file(self) -> str:
        return self.validator.source

    @property
    def creatures(self) -> KnownCreatures:
        """All that its file can name."""
        return self.validator.creatures

    @property
    def cuts(self) -> tuple[float, ...]:
        """The life lost at which each grade ends, from trivial to hard."""
        return self.validator.grades.cuts

    @property
    def names(self) -> list[str]:
        """Every creature that it lists, be it with a count of 0."""
        return list({**self.party, **self.allies, **self.foes})

    def label(self, name: str) -> str:
        """A creature's name, as it is printed: ours are in the reader's language, with spaces."""
        if self.is_built_in(name) or name in REFERENCES:
            return term(name).replace("_", " ")
        return name.replace("_", " ") if identity(name) in built_in_bestiary().creatures else name

    def is_built_in(self, name: str) -> bool:
        return name not in self.creatures.own

    def named(self, text: object) -> str:
        """The creature of its file that a text names. Raises ValueError."""
        return self.creatures.name(text)

    def knows(self, text: object) -> bool:
        return self.creatures.find(text) is not None

    def has_block(self, name: str, system: str) -> bool:
        return self.creatures.creature(name).get(system) is not None

    def with_sides(self, party: Mapping[str, int], foes: Mapping[str, int]) -> Self:
        """One fight between just those."""
        own, other, nobody = (from_python(counts, self.place) for counts in (party, foes, {}))
        return replace(self, party=own, foes=other, allies=nobody, steps=())

    def settings_in(self, step: int | None) -> Map:
        own = self.steps[step - 1].settings.get(self.system, ()) if step else ()
        return (
            merged(self.settings, own[0].patch, schema.settings_shape(self.system)) if own else self.settings
        )

    def listed(self, changes: Changes, *parts: str, step: int | None = None) -> list[str]:
        """The creatures of those sides, be it with a count of 0, and those that the changes bring."""
        holder = self.steps[step - 1] if step else self
        names = [name for part in parts for name in getattr(holder, part) or ()]
        for change in changes:
            if change.target.part in parts and step in (None, change.target.step):
                names += changed_side(Map(self.place), (change,), (change.target.part,), self.validator, [])
        return list(dict.fromkeys(names))

    def concerns(self, target: Target, changes: Changes = ()) -> bool:
        """Once those changes are made."""
        if target.system not in (None, self.system) or (target.step or 0) > len(self.steps):
            return False
        if target.ability:
            try:
                return any(
                    target.ability == each.name for kit in self.kits(changes) for each in kit.own + kit.gifts
                )
            except ScenarioError:  # building it will give the cause
                return True
        if target.side and target.keys:
            names = self.listed(changes, *_CAMPS_OF[target.side])
            blocks = (self.creatures.creature(name).get(self.system) for name in names)
            return any(block is not None and has_key(block, target) for block in blocks)
        if target.part not in schema.CAMPS:
            return target.creature is None or target.creature in self.listed(changes, *schema.CAMPS)
        if target.keys:
            return target.creature in self.listed(changes, target.part, step=target.step)
        return not self.needs_step(target)

    def needs_step(self, target: Target) -> bool:
        """Whether it is about foes, in a series, and does not say of which fight."""
        return target.part == "foes" and bool(self.steps) and target.step is None and not target.side

    def gear(self, side: str, changes: Changes) -> Gear:
        if not (rules := self.house_rules) and not changes:
            return self.validator.bare
        for change in changes:
            if change.target.part == "house_rules" and side in change.patch:
                rules = change.patch
        listed = Listed(rules, side, ("house_rules",)) if rules.get(side) else None
        return self.validator.gear(listed, tuple(each for each in changes if each.target.part == "ability"))

    def house_kit(self, side: str, changes: Changes = ()) -> Kit:
        """That side's house rules."""
        if not (gear := self.gear(side, changes)).house_rules:
            return Kit()
        return gear.outfitter.outfit(Map(self.place), (), [gear.house_rules]).kit

    def kits(self, changes: Changes) -> list[Kit]:
        """Of all whom it lists."""
        return [
            self.validator.outfit(
                name, self.system, self.gear(side, changes), on_creature(changes, name, side)
            ).kit
            for side, parts in _CAMPS_OF.items()
            for name in self.listed(changes, *parts)
        ]

    def block_of(self, name: str, changes: Changes) -> Block:
        """A creature by itself, as the changes leave it: as a foe, if it is on both sides."""
        side = "foes" if name in self.foes else "party"
        settings = self.validator.settings(self.system, self.settings, by_part(changes)["settings"])
        own, gear = on_creature(changes, name, side), self.gear(side, changes)
        creature: Block = self.validator.fighter(name, "party", settings, gear, own).creature
        return creature


def name_the_fight() -> str:
    return _("in a series, say which fight, as in fights.1.foes.goblin")
