from functools import partial
from pathlib import Path
from typing import Any, Unpack

from sim.arena.opening import against_bestiary
from sim.asking.options import Names, Options, runner_of, selection_of
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError
from sim.language import _
from sim.output.answer import Answer
from sim.output.bestiary_file import ENDINGS, bestiary_file
from sim.output.delivery import FilePath, unknown_ending
from sim.questions.convert import compute, mapping, tell
from sim.scenario import Scenario, Source

TRIALS = 1_000


@question(TRIALS)
def convert(
    source: Source | None = None,
    *,
    foes: Names = None,
    propose: FilePath | None = None,
    **options: Unpack[Options],
) -> Answer:
    """For each V1 foe, the V2 block that costs the party as much life, so that adventures play the same.

    The party is that of the source's first encounter, or of `encounter`; with no source, a built-in one.
    `foes` names the foes to convert, by default all that the source brings. `propose` writes the creatures,
    with both their blocks, to a .yaml, .csv or .xlsx file that `include` reads.
    """
    runner = runner_of(options, TRIALS)
    if options.get("system"):
        raise ScenarioError([Fault(Place("--system"), _("a conversion plays both systems: leave this out"))])
    paths = [] if propose is None else [Path(propose)]
    for path in paths:
        if path.suffix.lower() not in ENDINGS:
            raise unknown_ending(path, ENDINGS)
    scenario = Scenario.open(source, selection_of(options))
    conversion = compute.convert(scenario, against_bestiary(scenario, foes), runner)
    proposal = partial(
        bestiary_file,
        conversion.creatures,
        comments=[tell.comment(conversion)],
        abilities=conversion.abilities,
    )
    told = tell.present(conversion, runner, paths)
    told.facts["proposal"] = proposal(".yaml").decode()
    told.files = {path: proposal(path.suffix) for path in paths}
    return told


def mapped(creature: Any, settings: Any, *, is_hero: bool) -> dict[str, Any]:
    """The V2 block that a conversion gives a V1 hero, or starts from for a foe."""
    return mapping.mapped(creature, settings, "hero" if is_hero else mapping.kind_by_strength(creature))
