from dataclasses import replace
from typing import Unpack

from sim.asking.options import TRIALS, Options, option, runner_of, selection_of
from sim.asking.question import question
from sim.fields import values
from sim.measuring.doubling import PRECISION_CAP, run_to_precision
from sim.measuring.results import Results, swept_paths
from sim.output.answer import Answer
from sim.output.cautions import idle_overrides, idle_sweeps
from sim.output.method import built_in_notes, counting_notes
from sim.questions.run import fights, members
from sim.questions.run.tell import present
from sim.scenario import Source, load

_VIEWS = {"fights": fights.present, "members": members.present}


@question()
def run(
    source: Source,
    *,
    precision: float | str | None = None,
    show: str | None = None,
    **options: Unpack[Options],
) -> Answer:
    """Fight each encounter many times: one row for each encounter, system and sweep point.

    `source` is a path, a list of paths or a dict shaped like a file. With `precision`, each row runs
    until its win rate's interval has that half-width, and `trials`, if given, is the cap. `show` gives
    instead a row for each of the "fights" of a series, or for each of the party's "members".
    """
    half_width = None if precision is None else option("precision", values.positive_share, precision)
    view = None if show is None else option("show", values.one_of(*_VIEWS), show)
    runner = runner_of(options, PRECISION_CAP if half_width else TRIALS)
    encounters = load(source, selection_of(options))
    results = Results([[each] for each in encounters], runner, lethality=view is not None)
    frame = run_to_precision(results, half_width) if half_width else results.play(runner.trials).table()
    answer = present(frame, swept_paths(encounters), runner, half_width)
    cautions = [*answer.findings, *idle_overrides(encounters)]
    cautions += [*idle_sweeps(encounters)]
    method = [
        *answer.method,
        *counting_notes(encounters, series=view != "fights"),
        *built_in_notes(encounters),
    ]
    if view is None:
        return replace(answer, findings=cautions, method=method)
    answer = _VIEWS[view](results)
    return replace(answer, findings=[*answer.findings, *cautions], method=[*answer.method, *method])
