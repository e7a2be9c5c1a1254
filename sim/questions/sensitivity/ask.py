from collections.abc import Sequence
from typing import Unpack

from sim.asking.options import Options, read_metric, runner_of, selection_of
from sim.asking.question import question
from sim.measuring.inversions import inversions
from sim.output.answer import Answer
from sim.output.inversions import inversion_notes
from sim.questions.sensitivity import compute as analysis
from sim.questions.sensitivity.tell import present
from sim.running.runner import Runner
from sim.scenario import Encounter, Source, load


@question()
def sensitivity(source: Source, *, metric: str = "win_rate", **options: Unpack[Options]) -> Answer:
    """What +1 on each stat, and each other ruling, option, tactic or house rule, does to a figure.

    The largest come first, and sweeps are left out. `real` marks the effects that stand once the number of
    changes tried is allowed for, and `unread` says why a change can alter nothing.
    """
    runner, metric = runner_of(options), read_metric("metric", metric)
    return answer(load(source, selection_of(options, sweeps=False)), runner, metric=metric)


def answer(encounters: Sequence[Encounter], runner: Runner, *, metric: str = "win_rate") -> Answer:
    frame, results = analysis.sensitivity(encounters, metric, runner)
    told = present(frame, encounters, runner)
    told.cautions = [*inversion_notes(inversions(results)), *told.cautions]
    return told
