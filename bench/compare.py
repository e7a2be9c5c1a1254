"""Time `sim.run` on one core beside the scalar C baseline, in turns, and print the ratios.

It needs a C compiler. It exits with 1 if a ratio of medians is under its argument (0 by default), or if
the two disagree on a win rate.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sim

HERE = Path(__file__).parent
FIGHTS = {"v1_duel": 2_000_000, "v1_skirmish": 300_000, "v2_horde": 600_000, "v2_boss": 1_000_000}
REPEATS = 5


@contextmanager
def compiled(name: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, name)
        subprocess.run(["cc", "-O3", "-march=native", HERE / f"{name}.c", "-o", program], check=True)
        yield program


def race(baseline: Path, name: str, fights: int, seed: int) -> tuple[float, float]:
    """Fights per second of processor time: ours, then C's."""
    start = time.process_time()
    table = sim.run(HERE / f"{name}.yaml", trials=fights, seed=seed, jobs=1)
    ours = fights / (time.process_time() - start)
    theirs, win_rate = map(float, subprocess.check_output([baseline, name, str(fights)]).split())
    if abs(table["win_rate"].iloc[0] - win_rate) > 5 * (0.5 / fights) ** 0.5:
        sys.exit(f"{name}: we win {table['win_rate'].iloc[0]}, and the baseline {win_rate}")
    return ours, theirs


def main(floor: float) -> bool:
    ratios = []
    with compiled("baseline") as baseline:
        print(f"{'workload':12} {'sim fights/s':>13} {'C fights/s':>13} {'ratio':>6}")
        for name, fights in FIGHTS.items():
            sim.run(HERE / f"{name}.yaml", trials=1000, jobs=1)
            races = [race(baseline, name, fights, seed) for seed in range(REPEATS)]
            ours, theirs = map(statistics.median, zip(*races, strict=True))
            ratios.append(ours / theirs)
            print(f"{name:12} {ours:13,.0f} {theirs:13,.0f} {ratios[-1]:6.2f}")
    return min(ratios) >= floor


if __name__ == "__main__":
    sys.exit(0 if main(float(sys.argv[1]) if len(sys.argv) > 1 else 0) else 1)
