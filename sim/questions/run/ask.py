from typing import Unpack

from sim.fields import values
from sim.measuring.doubling import PRECISION_CAP, run_to_precision
from sim.measuring.results import Results, swept_paths
from sim.output.answer import Answer
from sim.questions.run.tell import present
from sim.questions.shared.asking import question
from sim.questions.shared.method import naming_built_ins
from sim.questions.shared.options import TRIALS, Options, option, runner_of, selection_of
from sim.scenario import Source, load


@question()
def run(source: Source, *, precision: float | str | None = None, **options: Unpack[Options]) -> Answer:
    """Fight each encounter many times: one row for each encounter, system and sweep point.

    `source` is a path, a list of paths or a dict shaped like a file. With `precision`, each row runs
    until its win rate's interval has that half-width, and `trials`, if given, is the cap.
    """
    half_width = None if precision is None else option("precision", values.positive_share, precision)
    runner = runner_of(options, PRECISION_CAP if half_width else TRIALS)
    encounters = load(source, selection_of(options))
    results = Results([[each] for each in encounters], runner)
    frame = run_to_precision(results, half_width) if half_width else results.play(runner.trials).table()
    return naming_built_ins(present(frame, swept_paths(encounters), runner, half_width), encounters)
