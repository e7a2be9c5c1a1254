from sim.output.answer import Answer
from sim.questions.sensitivity import compute as analysis
from sim.questions.sensitivity.tell import present
from sim.questions.shared.options import TRIALS, Names, Overrides, make_runner, read_metric
from sim.scenario.loading import Selection, Source, load


def sensitivity(
    source: Source,
    *,
    metric: str = "win_rate",
    trials: int = TRIALS,
    seed: int = 0,
    jobs: int | None = None,
    overrides: Overrides = None,
    encounter: Names = None,
    system: Names = None,
    scheduler: str | None = None,
) -> Answer:
    """What +1 on each stat, and each other value of each ruling and option, does to a figure; largest first.

    Sweeps are left out. `real` marks the effects that stand once the number of changes tried is allowed for.
    """
    runner, metric = make_runner(trials, seed, jobs, scheduler), read_metric("metric", metric)
    encounters = load(source, Selection(overrides, encounter, system, sweeps=False))
    return present(analysis.sensitivity(encounters, metric, runner), encounters, runner)
