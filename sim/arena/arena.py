"""A party, its foes and their settings in one system, from which analyses make up fights."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from sim import limits
from sim.errors import ScenarioError
from sim.language import _
from sim.language.text import shown
from sim.scenario import CAMPS, Change, Changes, Encounter, Target, Template, counts_of, made_up

Counts = Mapping[str, int]
Mix = tuple[tuple[str, int], ...]  # each creature's name, and how many there are

_FOES_A_HERO, _SMALLEST_CROWD = 6, 12


@dataclass(frozen=True, eq=False)
class Arena:
    """A value: whatever changes it gives a new one. `sim.arena.opening` makes them from a scenario."""

    template: Template
    changes: Changes = ()
    origin: Encounter | None = None  # the designer's encounter that gave the party, if one did
    unusable: Mapping[str, str] = field(default_factory=dict)  # foes that were left out, with the reason

    @classmethod
    def of(cls, encounter: Encounter) -> "Arena":
        """Its first fight, without allies. The reference creatures may be named in it."""
        sides = counts_of(encounter.party), counts_of(encounter.fights[0].foes)
        kept = (each for each in encounter.changes if each.target.part not in CAMPS and not each.target.step)
        return cls(made_up.with_references(encounter.template).with_sides(*sides), tuple(kept), encounter)

    @property
    def system(self) -> str:
        return self.template.system

    @property
    def party(self) -> Counts:
        return self.template.party

    @property
    def foes(self) -> Counts:
        return self.template.foes

    @property
    def heroes(self) -> int:
        return sum(self.party.values())

    @property
    def most_foes(self) -> int:
        """The largest crowd that is worth a game master's while."""
        return min(max(_FOES_A_HERO * self.heroes, _SMALLEST_CROWD), limits.SIDE)

    @property
    def cuts(self) -> tuple[float, ...]:
        """The life lost at which each grade ends, from trivial to hard."""
        return self.template.cuts

    @property
    def _first_foe(self) -> Counts:
        return {next(iter(self.foes)): 1}

    @cached_property
    def sample(self) -> Encounter:
        """The party against one of the first foe, to read their numbers from."""
        return self.encounter(foes=self._first_foe)

    @property
    def settings(self) -> Any:
        return self.sample.settings

    @cached_property
    def blocks(self) -> dict[str, Any]:
        """Of the party and the foes, for those that have one in this system."""
        return made_up.blocks_of(self.template, self.changes, {**self.party, **self.foes}, [])

    def is_built_in(self, name: str) -> bool:
        return self.template.is_built_in(name)

    def label(self, name: str) -> str:
        return self.template.label(name)

    def encounter(self, *changes: Change, party: Counts | Mix = (), foes: Counts | Mix = ()) -> Encounter:
        """With its own sides, unless others are given. Raises ScenarioError past a limit."""
        template = self.with_sides(party, foes).template if party or foes else self.template
        return template.build(self.changes + changes)

    def holds(self, foes: Mix, party: Mix = ()) -> bool:
        try:
            self.encounter(party=party, foes=foes)
        except ScenarioError:
            return False
        return True

    def numbers(self, name: str) -> tuple[Hashable, Hashable]:
        """That creature's stats and abilities, as the rules read them: the same for two of one block."""
        sides = {"foes": {name: 1}} if name in self.foes else {"party": {name: 1}, "foes": self._first_foe}
        setup = self.encounter(**sides).setup
        kits = tuple(kit for side in setup.abilities or () for _name, kit in side)
        return tuple(entry.profile for lineup in setup.lineups for entry in lineup), kits

    def stat(self, creature: str, key: str, value: object) -> Change:
        return Change.made_up(Target("creature", (key,), self.system, creature), value)

    def setting(self, *keys: str, value: object) -> Change:
        return Change.made_up(Target("settings", keys, self.system), value)

    def under(self, **settings: object) -> "Arena":
        return self.changed(*(self.setting(name, value=value) for name, value in settings.items()))

    def changed(self, *changes: Change) -> "Arena":
        return replace(self, changes=self.changes + changes)

    def with_sides(self, party: Counts | Mix = (), foes: Counts | Mix = ()) -> "Arena":
        """A side that is not given stays."""
        return replace(
            self, template=self.template.with_sides(dict(party) or self.party, dict(foes) or self.foes)
        )

    def without(self, reasons: Mapping[str, str]) -> "Arena":
        foes = {name: count for name, count in self.foes.items() if name not in reasons}
        template = self.template.with_sides(self.party, foes)
        return replace(self, template=template, unusable={**self.unusable, **reasons})

    def on_neutral_ground(self) -> "Arena":
        """Without the surprise and the round limit that are written in its encounter."""
        return replace(self, template=made_up.on_neutral_ground(self.template))

    def with_blocks(
        self, blocks: Mapping[str, Mapping[str, object]], like: Mapping[str, str] | None = None
    ) -> "Arena":
        """With those blocks in this system. A new creature takes the rest from the one that it is `like`."""
        return replace(self, template=made_up.with_blocks(self.template, blocks, like or {}))

    def unchanged(self, foes: Collection[str]) -> "Arena":
        """Without what `--set` does to the blocks of those."""
        names, kept = frozenset(foes), []
        for each in self.changes:
            target = each.target
            if target.side == "foes" and target.system:
                kept.append(replace(each, target=target._replace(spared=target.spared | names)))
            elif not target.system or target.creature not in names:
                kept.append(each)
        return replace(self, changes=tuple(kept))

    def told_apart(self, name: str) -> "Arena":
        """If that creature is among the foes too, a twin takes its place, whom changes to it leave alone."""
        if name not in self.foes:
            return self
        twin = f"{name} ({_('foe')})"
        own = (each for each in self.changes if each.target.creature == name)
        return (
            self.with_blocks({twin: {}}, {twin: name})
            .with_sides(foes={twin if foe == name else foe: count for foe, count in self.foes.items()})
            .changed(*(replace(each, target=each.target._replace(creature=twin)) for each in own))
        )

    def playable(self) -> "Arena":
        """Without the foes that cannot fight the party. Raises ScenarioError if it cannot, or if none can."""
        for name in (name for name in self.party if name not in self.blocks):
            raise ScenarioError(
                _("{name}, of the party, has no {system} block", name=shown(name), system=self.system)
            )
        reasons = {}
        for name in self.foes:
            try:
                if name not in self.blocks:
                    raise ScenarioError(_("no {system} block", system=self.system))
                self.encounter(foes={name: 1})
            except ScenarioError as error:
                reasons[name] = error.faults[0].message
        if len(reasons) == len(self.foes):
            raise ScenarioError(_("no foe can be used ({reason})", reason=next(iter(reasons.values()))))
        return self.without(reasons)
