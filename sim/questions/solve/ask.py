from typing import Any, Unpack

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
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.tree import from_python
from sim.measuring.variants import refuse_too_many
from sim.output.answer import Answer
from sim.output.cautions import idle_overrides
from sim.questions.solve import compute as analysis
from sim.questions.solve.tell import present
from sim.scenario import Change, Encounter, Source, fit, load, located, plain, read_axis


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
    if isinstance(candidates, str) and "," in candidates:
        candidates = [each.strip() for each in candidates.split(",")]
    questions = _questions(load(source, selection_of(options)), path, candidates)
    tried = [candidate for each in questions for candidate in each.candidates]
    cautions = [*idle_overrides(tried)]
    return present(analysis.solve(questions, metric, wanted, runner), questions, path, runner, cautions)


def _questions(encounters: list[Encounter], path: str, candidates: Any) -> list[analysis.Question]:
    faults: list[Fault] = []
    place = Place(f"--vary {path}")
    # Any value tells which encounters the path fits.
    fitted = fit(
        {path: None},
        list(dict.fromkeys(each.template for each in encounters)),
        "--vary",
        faults,
        joining=True,
    )
    if faults:
        raise ScenarioError(faults)
    targets = {template: changes[0].target for template, changes in fitted.items() if changes}
    starts: dict[object, Encounter] = {}
    for each in (each for each in encounters if each.template in targets):
        # The varied path takes the place of the same path in a sweep.
        kept = [change.swept for change in each.changes if change.target != targets[each.template]]
        if (key := (each.template, *map(each.point.get, kept))) not in starts:
            starts[key] = each.unswept(kept)
    with located(place):
        written = from_python(candidates, place)
        axes = {target: read_axis(path, written, place, target) for target in set(targets.values())}
        refuse_too_many(sum(len(axes[targets[each.template]]) for each in starts.values()))
    changes = {target: axis.changes(faults) for target, axis in axes.items()}
    if faults:
        raise ScenarioError(faults)
    return [_question(each, changes[targets[each.template]]) for each in starts.values()]


def _question(start: Encounter, changes: list[Change]) -> analysis.Question:
    built = [start.changed([change]) for change in changes]
    by_value = {plain(each.value_at(changes[0].target)): each for each in built}
    tried = sorted(by_value) if analysis.has_order(by_value) else list(by_value)
    return analysis.Question(start, tried, [by_value[value] for value in tried])
