from typing import Unpack

from sim import limits
from sim.asking.options import Options, option, runner_of, selection_of, warn_of_idle_cluster
from sim.asking.question import question
from sim.engine.loop import OUTCOMES
from sim.errors import ScenarioError
from sim.fields import values
from sim.language import _, listing
from sim.language.text import command_line, shown
from sim.output.answer import Answer
from sim.questions.replay import compute as analysis
from sim.questions.replay import tell as view
from sim.scenario import Encounter, Source, both_given, load


@question()
def replay(
    source: Source, *, trial: int | None = None, find: str | None = None, **options: Unpack[Options]
) -> Answer:
    """One fight, the very one that `run` counted: a row for each event, with its `round`, `kind` and `text`.

    `trial` numbers it from 0. Or `find` picks the first among `trials` with an outcome, or the "longest" or
    "shortest". `attrs` holds its `outcome`, `rounds`, `party` and `events`, as the JSON does.
    """
    warn_of_idle_cluster(runner := runner_of(options))
    if trial is not None and find is not None:
        raise ScenarioError(both_given("--trial", "--find"))
    number: int | None = option("trial", values.whole, trial or 0, 0, limits.TRIALS)
    wanted = None if find is None else option("find", values.one_of(*OUTCOMES, *analysis.EXTREMES), find)
    chosen = _only_one(load(source, selection_of(options)))
    if wanted:
        number = analysis.find(chosen, runner.seed, runner.trials, wanted)
    if number is None:
        return view.not_found(chosen, str(wanted), runner)
    return view.present(analysis.replay(chosen, runner.seed, number), chosen, runner.seed)


def _only_one(encounters: list[Encounter]) -> Encounter:
    names = dict.fromkeys(shown(each.name) for each in encounters)
    if len(names) > 1:
        raise ScenarioError(
            _("choose one encounter with --encounter, among {names}", names=listing(names, most=12))
        )
    if len({each.home for each in encounters}) > 1:
        raise ScenarioError(_("several files have this encounter: name only one of them"))
    if len({each.system for each in encounters}) > 1:
        raise ScenarioError(_("this encounter runs in both systems: choose one with --system"))
    if len(encounters) > 1:
        point = " ".join(
            command_line(["--set", f"{path}={value}"]) for path, value in encounters[0].point.items()
        )
        raise ScenarioError(_("this encounter is a sweep: choose one point, such as {point}", point=point))
    return encounters[0]
