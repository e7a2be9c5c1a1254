from sim.fields import values
from sim.measuring.doubling import PRECISION_CAP, run_to_precision
from sim.measuring.results import simulate, swept_paths
from sim.output.answer import Answer
from sim.questions.run.tell import present
from sim.questions.shared.options import TRIALS, Names, Overrides, make_runner, option
from sim.scenario.loading import Selection, Source, load


def run(
    source: Source,
    *,
    trials: int = TRIALS,
    seed: int = 0,
    jobs: int | None = None,
    overrides: Overrides = None,
    encounter: Names = None,
    system: Names = None,
    precision: float | str | None = None,
    scheduler: str | None = None,
) -> Answer:
    """Fight each encounter many times: one row for each encounter, system and sweep point.

    `source` is a path, a list of paths or a dict shaped like a file. With `precision`, each row runs
    until its win rate's interval has that half-width, and `trials`, if given, is the cap.
    """
    half_width = None if precision is None else option("precision", values.positive_share, precision)
    runner = make_runner(PRECISION_CAP if half_width and trials is TRIALS else trials, seed, jobs, scheduler)
    encounters = load(source, Selection(overrides, encounter, system))
    frame = (
        run_to_precision(encounters, runner, half_width)
        if half_width
        else simulate(encounters, runner).table()
    )
    return present(frame, swept_paths(encounters), runner, half_width)
