from dataclasses import replace
from typing import Any, Unpack

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.tree import from_python
from sim.output.answer import Answer
from sim.questions.shared.asking import question
from sim.questions.shared.options import (
    Assignments,
    Options,
    one_assignment,
    option,
    read_metric,
    runner_of,
    selection_of,
)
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
    return present(analysis.solve(questions, metric, wanted, runner), questions, path, runner)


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
    changes: dict[object, list[Change]] = {}
    questions: dict[object, analysis.Question] = {}
    for each in (each for each in encounters if fitted[each.template]):
        validator, varied = each.template.validator, fitted[each.template][0].target
        if validator not in changes:
            with located(place):
                axis = read_axis(path, from_python(candidates, place), place, validator.creatures)
                if (count := len(axis) * len(encounters)) > limits.ENCOUNTERS:
                    raise ValueError(values.too_many_entries(count, limits.ENCOUNTERS))
            changes[validator] = axis.changes(faults)
            if faults:
                raise ScenarioError(faults)
        # The varied path takes the place of the same path in a sweep.
        swept = zip(each.point.items(), each.changes, strict=False)
        point = dict(item for item, change in swept if change.target != varied)
        if (key := (each.template, *point.values())) not in questions:
            built = [each.changed([change]) for change in changes[validator]]
            by_value = {plain(one.value_at(varied)): one for one in built}
            tried = sorted(by_value) if analysis.has_order(by_value) else list(by_value)
            questions[key] = analysis.Question(
                replace(each, point=point), tried, [by_value[one] for one in tried]
            )
    return list(questions.values())
