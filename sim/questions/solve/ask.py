from collections.abc import Iterator, Sequence
from typing import Unpack

from sim.asking.options import (
    Assignments,
    Options,
    one_assignment,
    option,
    read_metric,
    runner_of,
    selection_of,
)
from sim.asking.question import question
from sim.fields import values
from sim.measuring.results import has_order
from sim.output.answer import Answer
from sim.questions.solve import compute
from sim.questions.solve.tell import present
from sim.scenario import Encounter, Source, load, plain, read_candidates


@question()
def solve(source: Source, *, vary: Assignments, target: Assignments, **options: Unpack[Options]) -> Answer:
    """The value that brings a figure closest to a target, for each encounter and system.

    `vary` is like `"foes.goblin=1..30"` or `{"foes.goblin": range(1, 31)}`, and `target` like
    `"win_rate=0.7"` or `{"win_rate": 0.7}`. Candidates that are too close to call get more trials.
    """
    runner = runner_of(options)
    (path, candidates), (metric, goal) = one_assignment("vary", vary), one_assignment("target", target)
    metric = read_metric("target", metric)
    wanted = option("target", values.decimal if metric == "rounds_mean" else values.share, goal)
    ranges = list(_ranges(load(source, selection_of(options)), path, candidates))
    return present(compute.solve(ranges, metric, wanted, runner), runner)


def _ranges(encounters: Sequence[Encounter], path: str, candidates: object) -> Iterator[compute.Range]:
    changes, seen = read_candidates(path, candidates, encounters), set()
    for each in (each for each in encounters if each.template in changes):
        target = changes[each.template][0].target
        # The varied path takes the place of the same path in a sweep.
        kept = [change.swept for change in each.changes if change.target != target]
        if (key := (each.template, *map(each.point.get, kept))) not in seen:
            seen.add(key)
            start = each.unswept(kept)
            built = (start.changed([change]) for change in changes[each.template])
            by_value = {plain(one.value_at(target)): one for one in built}
            tried = sorted(by_value) if has_order(by_value) else list(by_value)
            yield compute.Range(start, target, tried, [by_value[value] for value in tried])
