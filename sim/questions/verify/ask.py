from sim.measuring.results import swept_paths
from sim.output.answer import Answer
from sim.questions.shared.options import TRIALS, Names, Overrides, make_runner
from sim.questions.verify import compute as analysis
from sim.questions.verify.tell import present
from sim.scenario.loading import Selection, Source, load


def verify(
    source: Source,
    *,
    trials: int = TRIALS,
    seed: int = 0,
    jobs: int | None = None,
    overrides: Overrides = None,
    encounter: Names = None,
    system: Names = None,
    scheduler: str | None = None,
) -> Answer:
    """Check each `expect` block: one row for each expectation, whose `status` is pass, fail or undecided.

    `trials` are doubled, up to 64 times as many, while an interval straddles an end of its range.
    """
    runner = make_runner(trials, seed, jobs, scheduler)
    encounters = load(source, Selection(overrides, encounter, system))
    return present(analysis.verify(encounters, runner), swept_paths(encounters), runner)
