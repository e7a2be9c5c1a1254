"""Which V1 encounter is set against which V2 one."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from sim.grouping import by_key
from sim.measuring.comparison import Pair
from sim.measuring.results import as_written
from sim.scenario import Encounter


class Pairing(NamedTuple):
    pairs: list[Pair]
    uncrossed: list[str]  # encounters whose one-system paths were left as written
    skipped: list[str]  # encounters that run in one system only


def pair_systems(encounters: Sequence[Encounter]) -> Pairing:
    """V1 with V2, at the same values of the paths that they share.

    Where each system also sweeps paths of its own, nothing says which values go together, so those paths
    are left as written.
    """
    written = [by_key((each.system, each) for each in rows) for rows in as_written(encounters)]
    pairs, uncrossed = [], []
    for systems in (each for each in written if "v1" in each and "v2" in each):
        shared = [path for path in systems["v1"][0].point if path in systems["v2"][0].point]
        points: dict[object, tuple[list[Encounter], list[Encounter]]] = defaultdict(lambda: ([], []))
        for place, system in enumerate(("v1", "v2")):
            for each in systems[system]:
                points[tuple(each.point[path] for path in shared)][place].append(each)
        if any(len(v1) > 1 and len(v2) > 1 for v1, v2 in points.values()):
            uncrossed.append(systems["v1"][0].name)
            pairs += [Pair(v1[0].unswept(shared), v2[0].unswept(shared)) for v1, v2 in points.values()]
        else:
            pairs += [Pair(*pair) for sides in points.values() for pair in product(*sides)]
    skipped = [next(iter(systems.values()))[0].name for systems in written if len(systems) == 1]
    return Pairing(pairs, uncrossed, skipped)
