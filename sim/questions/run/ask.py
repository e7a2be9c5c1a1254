from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from sim.asking.options import TRIALS, Options, option, runner_of, selection_of, warn_of_idle_cluster
from sim.asking.question import question
from sim.errors import ScenarioError
from sim.fields import values
from sim.measuring.doubling import PRECISION_CAP, run_to_precision
from sim.measuring.firings import Watch
from sim.measuring.inversions import inversions
from sim.measuring.results import Results
from sim.output.answer import Answer
from sim.output.idle_abilities import idle_abilities
from sim.output.inversions import inversion_notes
from sim.questions.run import abilities, fights, members, spread, trials
from sim.questions.run.tell import present
from sim.running.runner import Runner
from sim.scenario import Encounter, Source, both_given, load

_VIEWS = {
    "fights": fights.present,
    "members": members.present,
    "spread": spread.present,
    "abilities": abilities.present,
}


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
    instead a row for each of the "fights" of a series, for each of the party's "members", for each grade
    in the "spread" of single fights, for each creature's "abilities", or for each of the "trials".
    """
    half_width = None if precision is None else option("precision", values.positive_share, precision)
    view = None if show is None else option("show", values.one_of(*_VIEWS, "trials"), show)
    if half_width and view == "trials":
        raise ScenarioError(both_given("--precision", "--show trials"))
    runner = runner_of(options, PRECISION_CAP if half_width else TRIALS)
    return answer(load(source, selection_of(options)), runner, precision=half_width, show=view)


def answer(
    encounters: Sequence[Encounter],
    runner: Runner,
    *,
    precision: float | None = None,
    show: str | None = None,
) -> Answer:
    if show == "trials":
        warn_of_idle_cluster(runner)
        return trials.present(encounters, runner)
    results = Results([[each] for each in encounters], runner, lethality=show is not None)
    return told(results if precision else results.play(runner.trials), show, precision)


def told(results: Results, show: str | None = None, precision: float | None = None) -> Answer:
    """Of fights that were played, with lethality if there is a view to `show`."""
    frame = run_to_precision(results, precision) if precision else results.table()
    usual = present(frame, results.encounters, results.runner, precision)
    usual.cautions = [
        *inversion_notes(inversions(results)),
        *usual.cautions,
        *idle_abilities(results.tell(Watch())),
    ]
    if show is None:
        return usual
    view = _VIEWS[show](results)
    cautions, method = [*view.cautions, *usual.cautions], [*view.method, *usual.method]
    return replace(view, cautions=cautions, basis=usual.basis, method=method)
