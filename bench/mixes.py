"""Time the fights that analyses play, which is what designers wait for, beside mixes.c.

These are 2,000 different V1 encounters of 200 trials, under the default settings: 2 to 6 built-in heroes
against up to 36 foes, with shooters, healers and specials. It needs a C compiler. It exits with 1 if the
ratio is under its argument (0 by default), or if the two disagree on the life lost.
"""

import random
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from compare import compiled

import sim

# Rough strengths, to draw fights that are not one-sided. The order is that of KINDS in mixes.c.
HEROES = {
    "novice": 1,
    "militiaman": 2,
    "warrior": 4.5,
    "veteran": 9,
    "barbarian": 5.5,
    "duelist": 3.8,
    "archer": 3,
    "mage": 3,
    "priest": 3.5,
}
FOES = {
    "peasant": 0.5,
    "goblin": 1.1,
    "wolf": 1.8,
    "skeleton": 0.9,
    "bandit": 1.3,
    "bandit_archer": 0.9,
    "orc": 1.9,
    "guard": 2,
    "bandit_chief": 3.8,
    "orc_chief": 6.5,
    "ogre": 8,
}
ROWS = [*HEROES, *FOES]
MIXES, TRIALS, REPEATS = 2000, 200, 3
MOST_FOES_A_HERO = 6
MOST_DISAGREEMENT = 0.015

Mix = tuple[Counter[str], Counter[str]]


def draw(dice: random.Random) -> Mix:
    party = Counter(dice.choices(list(HEROES), k=dice.randint(2, 6)))
    strength = sum(HEROES[name] for name in party.elements()) * dice.uniform(0.3, 0.9)
    kinds = dice.sample(list(FOES), dice.randint(1, 3))
    foes = Counter({name: max(1, round(strength / len(kinds) / FOES[name])) for name in kinds})
    return (party, foes) if foes.total() <= MOST_FOES_A_HERO * party.total() else draw(dice)


def ours(mixes: list[Mix], seed: int) -> tuple[float, float]:
    """Seconds of processor time, loading included, and the mean life lost."""
    encounters = [
        {"name": f"e{number}", "party": dict(party), "foes": dict(foes)}
        for number, (party, foes) in enumerate(mixes)
    ]
    start = time.process_time()
    table = sim.run({"encounters": encounters}, system="v1", trials=TRIALS, seed=seed, jobs=1)
    return time.process_time() - start, table["life_lost"].mean()


def theirs(mixes: list[Mix], baseline: Path) -> tuple[float, ...]:
    numbers = (
        each for mix in mixes for side in mix for each in (side.total(), *map(ROWS.index, side.elements()))
    )
    told = subprocess.check_output([baseline, str(TRIALS)], input=" ".join(map(str, numbers)), text=True)
    return tuple(map(float, told.split()))


def main(floor: float) -> bool:
    dice = random.Random(1)
    mixes = [draw(dice) for _ in range(MIXES)]
    ours(mixes[:1], 0)
    with compiled("mixes") as baseline:
        races = [(*ours(mixes, seed), *theirs(mixes, baseline)) for seed in range(REPEATS)]
    seconds, lost, c_seconds, c_lost = map(statistics.median, zip(*races, strict=True))
    ratio = c_seconds / seconds
    print(f"mixes: sim {seconds:.2f} s, C {c_seconds:.2f} s, ratio {ratio:.2f}")
    print(f"life lost: sim {lost:.3f}, C {c_lost:.3f}")
    return ratio >= floor and abs(lost - c_lost) <= MOST_DISAGREEMENT


if __name__ == "__main__":
    sys.exit(0 if main(float(sys.argv[1]) if len(sys.argv) > 1 else 0) else 1)
