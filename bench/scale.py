"""Time whole commands on many encounters, many trials, two cores and large fights. For Linux and macOS.

Name some of grid, jobs, sizes and mixed to run only those.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
DUEL = HERE / "v1_duel.yaml"
CONFORMANCE = HERE.parent / "tests" / "conformance"
SIZES, ROUNDS = (5, 50, 500), 3
# Fighters too sturdy to fall, so that every size fights the same number of full rounds.
STURDY = """
creatures:
  sentry:
    v1: {{combat: 6, ca: 4, hp: 500, damage: 1d8+2}}
    v2: {{attribute: 3, skill: 4, hp: 500}}
  robber:
    v1: {{combat: 3, ca: 2, hp: 500, damage: 1d6+1}}
    v2: {{kind: extra, ddm: 2, wounds: 100000}}
  chief: {{like: robber, v2: {{kind: demi_boss}}}}
  tyrant: {{like: robber, v2: {{kind: boss, hp: 5000}}}}
encounters:
  - name: crowd
    party: {{sentry: {size}}}
    foes: {{robber: {most}, chief: {fifth}, tyrant: {fifth}}}
    max_rounds: {rounds}
"""


class Run(NamedTuple):
    seconds: float  # of processor time
    by_the_clock: float
    megabytes: float


def run(path: Path, *options: object) -> Run:
    command = [sys.executable, "-m", "sim", "run", str(path), *map(str, options)]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes)


def separate_duels(path: Path) -> Path:
    """5,000 duels between 10,000 creatures, no two alike."""
    stats = [
        (c, ca, hp, h, d)
        for c in (3, 4, 5)
        for ca in range(6)
        for hp in range(5, 17)
        for h in range(7, 15)
        for d in range(6)
    ]
    chosen = random.Random(0).sample(stats, 10_000)
    dice = ("1d6", "1d6+1", "1d6+2", "1d8", "1d8+1", "1d8+2")
    lines = ["v1: {critical: none}", "creatures:"]
    for number, (combat, ca, hp, health, damage) in enumerate(chosen):
        block = {"combat": combat, "ca": ca, "hp": hp, "health": health, "damage": dice[damage]}
        lines.append(f"  c{number}: {{v1: {json.dumps(block)}}}")
    lines += [
        "encounters:",
        *(f"  - {{name: d{n}, party: {{c{2 * n}: 1}}, foes: {{c{2 * n + 1}: 1}}}}" for n in range(5_000)),
    ]
    path.write_text("\n".join(lines))
    return path


def grid(folder: Path) -> None:
    one = run(DUEL, "--trials", 10_000_000, "--jobs", 1)
    print(f"one duel, 10 million trials: {one.seconds:.1f} s, {one.megabytes:.0f} MB")
    for name, path in (
        ("a sweep of 5,000", HERE / "v1_grid.yaml"),
        ("5,000 written out", separate_duels(folder / "duels.yaml")),
    ):
        many = run(path, "--trials", 2_000, "--jobs", 1)
        print(f"{name} x 2,000 trials: {many.seconds:.1f} s, {many.seconds / one.seconds:.2f} of that")


def jobs(_folder: Path) -> None:
    one, two = (run(DUEL, "--trials", 50_000_000, "--jobs", count) for count in (1, 2))
    print(f"one duel, 50 million trials: {one.seconds:.1f} s, {one.megabytes:.0f} MB")
    print(f"the same with two jobs: {one.by_the_clock / two.by_the_clock:.2f} times faster by the clock")


def sizes(folder: Path) -> None:
    for system in ("v1", "v2"):
        costs = []
        for size in SIZES:
            path, trials = folder / "crowd.yaml", 3_000_000 // size
            path.write_text(
                STURDY.format(size=size, most=size - 2 * (size // 5), fifth=size // 5, rounds=ROUNDS)
            )
            start_up = run(DUEL, "--trials", 1, "--jobs", 1)
            whole = run(path, "--trials", trials, "--jobs", 1, "--system", system)
            costs.append((whole.seconds - start_up.seconds) / (trials * ROUNDS))
            growth = f", {costs[-1] / costs[-2]:.1f} times the last" if len(costs) > 1 else ""
            print(
                f"{system}, {size} a side: {costs[-1] * 1e6:.1f} µs a round{growth}, {whole.megabytes:.0f} MB"
            )


def mixed(_folder: Path) -> None:
    for system, trials in (("v1", 200_000), ("v2", 500_000)):
        options = (CONFORMANCE / f"{system}.yaml", "--encounter", "mixed battle", "--jobs", 1, "--trials")
        seconds = run(*options, trials).seconds - run(*options, 1).seconds
        print(f"{system}, mixed battle: {trials / seconds:,.0f} fights/s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (grid, jobs, sizes, mixed)}
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))
