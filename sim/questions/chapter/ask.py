from typing import Unpack

from sim.asking.options import Names, Options, option, runner_of, selection_of
from sim.asking.question import question
from sim.fields import values
from sim.output.answer import Answer
from sim.running.runner import Runner
from sim.scenario import Scenario, Source

TRIALS = 1_000
PAGES = (".pdf", ".html", ".md", ".xlsx")
_SHOWS = ("points", "heroes", "crowds", "check", "builds")


@question(TRIALS, pages=PAGES)
def chapter(
    source: Source | None = None,
    *,
    heroes: Names = None,
    foes: Names = None,
    show: str | None = None,
    **options: Unpack[Options],
) -> Answer:
    """The rulebook's chapter on building encounters: one table of points for any party, at any level.

    `heroes` are by default the source's V2 heroes and the members of its parties, and `foes` all its other
    creatures; with no source, the built-in ones. `show` picks the rows: the foes' `points`, the allowances
    of the `heroes`, the factors for `crowds`, the `check` on fresh encounters, or the strength of `builds`.
    `out` may be a .pdf, .html, .md or .xlsx file: the pages. `trials` is the most that any encounter gets.
    """
    runner, show = runner_of(options, TRIALS), option("show", values.one_of(*_SHOWS), show or "points")
    return answer(Scenario.open(source, selection_of(options)), runner, heroes=heroes, foes=foes, show=show)


def answer(
    scenario: Scenario, runner: Runner, *, heroes: Names = None, foes: Names = None, show: str = "points"
) -> Answer:
    from sim.questions.chapter import cast, compute, tell  # they need SciPy, which is slow to import

    return tell.present(compute.write(cast.of(scenario, heroes, foes), runner), show, PAGES, runner)
