from collections.abc import Sequence
from typing import Unpack

from sim.asking.options import Options, runner_of, selection_of
from sim.asking.question import question
from sim.measuring import expectations
from sim.measuring.results import Results
from sim.output.answer import Answer
from sim.questions.verify.tell import present
from sim.running.runner import Runner
from sim.scenario import Encounter, Source, load


@question()
def verify(source: Source, **options: Unpack[Options]) -> Answer:
    """Check each `expect` block: one row for each expectation, whose `status` is pass, fail or undecided.

    `trials` are doubled, up to 64 times as many, while an interval straddles an end of its range.
    """
    runner = runner_of(options)
    return answer(load(source, selection_of(options)), runner)


def answer(encounters: Sequence[Encounter], runner: Runner) -> Answer:
    expected = [each for each in encounters if each.template.expect]
    return present(expectations.verify(Results([[each] for each in expected], runner)), expected, runner)
