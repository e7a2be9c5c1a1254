from typing import Unpack

from sim.arena.opening import against_bestiary, playable
from sim.asking.options import Names, Options, option, runner_of, selection_of
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.language import _
from sim.output.answer import Answer
from sim.running.runner import Runner
from sim.scenario import GRADES, Scenario, Source

TRIALS = 1_000
_SHOWS = ("points", "limits", "check", "suggestions")


@question(TRIALS, pages=(".html", ".pdf"))
def budget(
    source: Source | None = None,
    *,
    foes: Names = None,
    show: str | None = None,
    suggest: str | None = None,
    **options: Unpack[Options],
) -> Answer:
    """Threat points that add up: whole points for each foe, and the most points within each grade.

    The party is that of the source's first encounter, or of `encounter`; with no source, a built-in one.
    `foes` names the foes to price, by default all that the source brings. `show` picks the rows: `points`,
    `limits`, `check` (fresh encounters, unused in the fit) or `suggestions` (encounters of the grade that
    `suggest` names). `out` may also be a .html or .pdf file: a screen to print. `trials` is the most that
    any encounter gets.
    """
    runner = runner_of(options, TRIALS)
    grade = None if suggest is None else option("suggest", values.one_of(*GRADES), suggest)
    show = option("show", values.one_of(*_SHOWS), show or ("suggestions" if grade else "points"))
    if show == "suggestions" and not grade:
        raise ScenarioError([Fault(Place("--show"), _("say which grade to suggest, such as --suggest hard"))])
    return answer(Scenario.open(source, selection_of(options)), runner, foes=foes, show=show, suggest=grade)


def answer(
    scenario: Scenario,
    runner: Runner,
    *,
    foes: Names = None,
    show: str = "points",
    suggest: str | None = None,
) -> Answer:
    # They need SciPy, which is slow to import.
    from sim.arena.pricing import price_each
    from sim.questions.budget import compute, tell

    arenas = against_bestiary(scenario, foes)
    priced = price_each(*playable(arenas, scenario.systems), runner)
    ddms = compute.ddms_of(arenas["v2"])
    budgets = [compute.budget_of(each, ddms, suggest, runner) for each in priced.pricings]
    return tell.present(priced, budgets, show, suggest, runner)
