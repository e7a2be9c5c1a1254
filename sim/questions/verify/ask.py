from dataclasses import replace
from typing import Unpack

from sim.asking.options import Options, runner_of, selection_of
from sim.asking.question import question
from sim.measuring import expectations as analysis
from sim.measuring.results import Results, swept_paths
from sim.output.answer import Answer
from sim.output.cautions import idle_overrides
from sim.output.method import built_in_notes, counting_notes
from sim.questions.verify.tell import present
from sim.scenario import Source, load


@question()
def verify(source: Source, **options: Unpack[Options]) -> Answer:
    """Check each `expect` block: one row for each expectation, whose `status` is pass, fail or undecided.

    `trials` are doubled, up to 64 times as many, while an interval straddles an end of its range.
    """
    runner = runner_of(options)
    encounters = load(source, selection_of(options))
    expected = Results([[each] for each in encounters if each.template.expect], runner)
    answer = present(analysis.verify(expected), swept_paths(encounters), runner)
    return replace(
        answer,
        findings=[*answer.findings, *idle_overrides(expected.encounters)],
        method=[*answer.method, *counting_notes(expected.encounters), *built_in_notes(expected.encounters)],
    )
