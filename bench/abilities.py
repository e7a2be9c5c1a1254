"""What abilities cost: the processor time of a round with two or three a side, over that of one with none.

Each system plays one fight many times, then 1,000 different fights of 200 trials, as an analysis would, whose
creatures draw on 60 different abilities. It exits with 1 if a ratio is over its argument.
"""

import random
import statistics
import sys
import time
import warnings
from typing import Any

from mixes import FOES, HEROES, draw

import sim

REPEATS, MIXES = 3, 1000
Keys = dict[str, Any]


def abilities(strength: int) -> dict[str, Keys]:
    fire = {"type": "fire", "damage": f"{strength}d6", "save": 0.5, "half": True}
    poisoned = {"when": "end", "type": "poison", "damage": strength}
    return {
        "rage": {"if": {"life_below": 0.5}, "attack": 1, "bonus_damage": strength},
        "banner": {"to": "allies", "attack": 1},
        "cleave": {"when": "kill", "to": "enemies", "count": 1, "damage": f"{strength}d4"},
        "venom": {"when": "hit", "to": "other", "save": 0.5, "give": [poisoned], "rounds": 3},
        "breath": {"when": "action", "to": "enemies", "count": 3, "recharge": "1d4", **fire},
        "ferocity": {"when": "down", "heal": strength, "uses": 1},
        "bones": {"unless": {"against": "fire"}, "taken": 1 - strength / 10},
        "blur": {"miss": strength / 20},
        "mending": {"when": "end", "unless": {"took": "fire"}, "heal": strength},
        "flank": {"if": {"ganged": True}, "bonus_damage": f"1d{strength + 1}"},
    }


def one_fight(system: str) -> tuple[Keys, Keys]:
    """A scenario, and the abilities of its creatures."""
    party = {"barbarian": 1, "veteran": 1, "warrior": 1, "archer": 1}
    foes = {"troll": 1, "wolf": 5}
    kits = {"barbarian": ["rage"], "veteran": ["banner", "cleave"], "troll": ["breath"], "wolf": ["venom"]}
    return {"abilities": abilities(2), "encounters": [{"name": system, "party": party, "foes": foes}]}, kits


def many_fights(_system: str) -> tuple[Keys, Keys]:
    dice = random.Random(1)
    defined = {f"{name} {n}": keys for n in range(1, 7) for name, keys in abilities(n).items()}
    names = dice.sample(list(defined), len(defined))
    kits = {name: [names.pop()] for name in HEROES if dice.random() < 0.7}
    kits |= {name: [names.pop() for _each in range(dice.randint(1, 2))] for name in FOES}
    mixes = (draw(dice) for _each in range(MIXES))
    fights = [
        {"name": f"e{n}", "party": dict(ours), "foes": dict(foes)} for n, (ours, foes) in enumerate(mixes)
    ]
    return {"abilities": defined, "encounters": fights}, kits


def cost(scenario: Keys, kits: Keys, system: str, trials: int) -> float:
    """Nanoseconds a round, loading included."""
    creatures = {name: {"like": name, "abilities": kits.get(name, [])} for name in [*HEROES, *FOES, "troll"]}
    start = time.process_time()
    table = sim.run(scenario | {"creatures": creatures}, system=system, trials=trials, jobs=1)
    return float((time.process_time() - start) * 1e9 / (table["rounds_mean"].sum() * trials))


def main(ceiling: float) -> bool:
    warnings.simplefilter("ignore", sim.ScenarioWarning)
    print(f"{'workload':16} {'ns a round':>11} {'with abilities':>15} {'ratio':>6}")
    ratios = []
    for workload, trials in ((one_fight, 100_000), (many_fights, 200)):
        for system in ("v1", "v2"):
            scenario, kits = workload(system)
            races = [
                [cost(scenario, each, system, trials) for each in ({}, kits)] for _race in range(REPEATS)
            ]
            without, with_them = map(statistics.median, zip(*races, strict=True))
            ratios.append(with_them / without)
            print(f"{system} {workload.__name__:13} {without:11,.0f} {with_them:15,.0f} {ratios[-1]:6.2f}")
    return max(ratios) <= ceiling


if __name__ == "__main__":
    sys.exit(0 if main(float(sys.argv[1]) if len(sys.argv) > 1 else float("inf")) else 1)
