"""Processor time of 1,000 encounters of mixed head counts, against 1,000 of one head count.

It exits with 1 if a ratio is above its argument.
"""

import random
import statistics
import sys
import time

import sim

REPEATS = 5


def mixed():
    draw = random.Random(3).randint
    return [
        {
            "name": f"e{number}",
            "party": {"warrior": draw(2, 6)},
            "foes": {"bandit": draw(1, 8), "orc": draw(0, 5), "bandit_chief": draw(0, 2)},
        }
        for number in range(1000)
    ]


def alike(system):
    damage = [f"1d{faces}+{bonus}" for faces in (4, 6, 8, 10, 12) for bonus in range(5)]
    sweep = {f"warrior.{system}.hp": "15..54", f"warrior.{system}.damage": damage}
    foes = {"bandit": 5, "orc": 2, "bandit_chief": 1}
    return [{"name": "e", "party": {"warrior": 4}, "foes": foes, "sweep": sweep}]


def cost(encounters, system):
    start = time.process_time()
    sim.run({"encounters": encounters}, trials=200, jobs=1, system=system)
    return time.process_time() - start


if __name__ == "__main__":
    ratios = {
        system: statistics.median(cost(mixed(), system) / cost(alike(system), system) for _ in range(REPEATS))
        for system in ("v1", "v2")
    }
    print("mixed against alike:", ", ".join(f"{system} {ratio:.2f}" for system, ratio in ratios.items()))
    sys.exit(len(sys.argv) > 1 and max(ratios.values()) > float(sys.argv[1]))
