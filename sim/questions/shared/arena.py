"""A party in one system, against whom the printable tables make up encounters."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sim import limits
from sim.errors import Place, ScenarioError
from sim.fields.tree import from_python
from sim.measuring.variants import setting_change
from sim.scenario import Encounter, Member, counts_of

Mix = tuple[tuple[str, int], ...]  # each foe's name, and how many there are

PICKS = ("party_pick", "foes_pick")
_FOES_A_HERO, _SMALLEST_CROWD = 6, 12


def with_random_picks(encounter: Encounter) -> Encounter:
    """With every pick `random`, but for those that the file or --set chose."""
    settings = encounter.settings
    free = [name for name in PICKS if name in type(settings).model_fields.keys() - settings.model_fields_set]
    return encounter.changed(setting_change(encounter.system, name, "random") for name in free)


@dataclass(frozen=True, eq=False)
class Arena:
    """The party in one system, and the foes that can fight it there."""

    sample: Encounter  # against one of the foes: it has the party, the settings and the grades
    foes: Mapping[str, Any]  # each one's validated block
    unusable: Mapping[str, str]  # each of the others, with the reason

    @property
    def system(self) -> str:
        return self.sample.system

    @property
    def party(self) -> tuple[Member, ...]:
        return self.sample.party

    @property
    def heroes(self) -> int:
        return sum(member.copies for member in self.party)

    @property
    def cuts(self) -> tuple[float, ...]:
        """The life lost at which each grade ends, from trivial to hard."""
        return self.sample.template.validator.grades.cuts

    @property
    def most_foes(self) -> int:
        """The largest crowd that is worth a game master's while."""
        return min(max(_FOES_A_HERO * self.heroes, _SMALLEST_CROWD), limits.SIDE)

    def encounter(self, mix: Mix) -> Encounter:
        """Raises ScenarioError if that many foes are past a limit."""
        return self.sample.template.with_sides(counts_of(self.party), dict(mix)).build(self.sample.changes)

    def holds(self, mix: Mix) -> bool:
        try:
            self.encounter(mix)
        except ScenarioError:
            return False
        return True

    def under(self, **settings: object) -> "Arena":
        changes = [setting_change(self.system, name, value) for name, value in settings.items()]
        return replace(self, sample=self.sample.changed(changes))

    def without(self, reasons: Mapping[str, str]) -> "Arena":
        foes = {name: block for name, block in self.foes.items() if name not in reasons}
        return replace(self, foes=foes, unusable={**self.unusable, **reasons})

    def enlist(self, name: str, block: Mapping[str, object]) -> None:
        """Lets mixes name a made-up creature, which is not one of `foes`."""
        creature = from_python({self.system: block}, Place())
        self.sample.template.validator.creatures.own.put(name, creature, Place())
