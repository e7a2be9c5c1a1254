"""The parties that a table of points serves: one that is given, or any 2 to 6 heroes of a level."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from sim.arena.arena import Arena, Mix
from sim.arena.mixes import ONE_PARTY, WHOLE, heads, total

Level = int | None
USUAL_SIZE, FOES_A_HERO = 4, 4
_SHUFFLES = 60


class Parties(NamedTuple):
    levels: Mapping[Level, Sequence[str]]  # each one's heroes
    sizes: Sequence[int] = range(2, 7)
    bands: Sequence[int] = (1, 3, 5, 7, 10, 14)  # the least number of foes under each factor

    @property
    def is_one(self) -> bool:
        return self is THE_PARTY

    def most_foes(self, arena: Arena, party: Mix) -> int:
        return arena.most_foes if self.is_one else FOES_A_HERO * heads(party)

    def draw(self, random: Random) -> Mix:
        heroes = random.choice(list(self.levels.values()))
        return counted(random.choices(heroes, k=random.choice(self.sizes)))

    def typical(
        self, level: Level, size: int = USUAL_SIZE, strengths: Mapping[str, float] | None = None
    ) -> Mix:
        """As varied as can be, and of the level's mean strength as nearly as can be."""
        if self.is_one:
            return ONE_PARTY
        heroes, random = sorted(self.levels[level]), Random(0)
        worth = strengths or dict.fromkeys(heroes, 1)
        usual = size * sum(worth[name] for name in heroes) / len(heroes)
        tried = (list(islice(cycle(random.sample(heroes, len(heroes))), size)) for _try in range(_SHUFFLES))
        return min(map(counted, tried), key=lambda party: abs(total(party, worth) - usual))


THE_PARTY = Parties({None: [WHOLE]}, [1], [1])  # the arena's own


def counted(names: Iterable[str]) -> Mix:
    return tuple(sorted(Counter(names).items()))
