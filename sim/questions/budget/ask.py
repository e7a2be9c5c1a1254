from typing import Unpack

from sim.arena.arena import Arena
from sim.arena.mixes import Mixer
from sim.arena.opening import against_bestiary, playable
from sim.asking.options import Names, Options, option, runner_of, selection_of
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.language import _
from sim.output.answer import Answer
from sim.output.mix_words import no_usable_foe
from sim.questions.budget.suggestions import suggest as suggestions
from sim.questions.budget.tell import Pricing, present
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
    `suggest` names). `out` may also be a .html or .pdf file: a screen to print.
    """
    runner = runner_of(options, TRIALS)
    grade = None if suggest is None else option("suggest", values.one_of(*GRADES), suggest)
    show = option("show", values.one_of(*_SHOWS), show or ("suggestions" if grade else "points"))
    if show == "suggestions" and not grade:
        raise ScenarioError([Fault(Place("--show"), _("say which grade to suggest, such as --suggest hard"))])
    return answer(Scenario.open(source, selection_of(options)), runner, foes, show, grade)


def answer(
    scenario: Scenario, runner: Runner, foes: Names = None, show: str = "points", grade: str | None = None
) -> Answer:
    pricing = _price(against_bestiary(scenario, foes), scenario.systems, runner)
    suggested = [suggestions(each, grade, runner) for each in pricing.budgets] if grade else []
    return present(pricing, show, grade, suggested)


def _price(game: dict[str, Arena], system: list[str], runner: Runner, *, quick: bool = False) -> Pricing:
    from sim.questions.budget import compute  # it needs SciPy, which is slow to import

    effort = compute.QUICK if quick else compute.FULL
    arenas, left_out = playable(game, system)
    ddms = {name: ddm for name, block in game["v2"].blocks.items() if (ddm := compute.ddm_of(block))}
    mixers = [Mixer.weigh(arena, runner) for arena in arenas]
    budgets = [compute.make_budget(mixer, ddms, runner, effort) for mixer in mixers if mixer.arena.foes]
    if not budgets:
        raise no_usable_foe(mixers[0].arena)
    return Pricing(arenas[0], budgets, [mixer.arena for mixer in mixers], left_out, ddms, runner)
