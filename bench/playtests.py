"""How often `sim playtests` raises an alarm on logs of 24 fights, and whether it finds the cause."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

import sim

FOES = {
    "goblin": (4, 9),
    "bandit": (3, 8),
    "wolf": (3, 6),
    "orc": (2, 6),
    "guard": (2, 6),
    "skeleton": (4, 9),
}
HEROES = ("militiaman", "warrior", "duelist", "archer", "veteran")
WEAKER = "every_hero.v1.combat-"


def generated_book(random: np.random.Generator) -> dict:
    party = [str(each) for each in random.choice(HEROES, 4)]
    encounters = [
        {"name": foe, "party": party, "foes": {foe: int(random.integers(*counts))}, "system": "v1"}
        for foe, counts in FOES.items()
    ]
    return {"encounters": encounters}


def judged(book: dict, log: Path, seed: int, overrides: dict | None = None):
    """Four fights of each encounter, on other dice than the simulation's."""
    fights = sim.run(book, show="trials", trials=4 * len(FOES), seed=seed, overrides=overrides)
    # Encounters share a trial's dice, as fights at a table do not: so each takes trials of its own.
    fights = fights[fights["trial"] % len(FOES) == fights.groupby("encounter").ngroup()]
    fights.drop(columns=["file", "trial"]).to_csv(log, index=False)
    return sim.playtests(book, log=log, trials=2_000, jobs=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fair", type=int, default=200, help="logs drawn from the simulation itself")
    parser.add_argument("--weaker", type=int, default=30, help="logs with every hero's Combat 4 lower")
    arguments, random = parser.parse_args(), np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "log.csv"
        fair = [judged(generated_book(random), log, seed) for seed in range(1, arguments.fair + 1)]
        weaker = [
            judged(generated_book(random), log, seed, {WEAKER: 4}) for seed in range(1, arguments.weaker + 1)
        ]
    for name, logs in (("fair", fair), ("weaker", weaker)):
        print(f"{name}: {sum(each['surprising'].any() for each in logs)} alarms in {len(logs)} logs")
    told = [" ".join(each.attrs["findings"]) for each in weaker]
    for words in (
        "best with every hero's Combat lower",
        "every hero's Combat lower by 4",
        "every hero's Combat lower",
    ):
        print(f"“{words}”: {sum(words in each for each in told)} of {len(told)}")


if __name__ == "__main__":
    main()
