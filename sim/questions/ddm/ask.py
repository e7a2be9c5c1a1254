from collections.abc import Sequence
from typing import Unpack

from sim import limits
from sim.arena.opening import first_fight
from sim.asking.options import Numbers, Options, option, runner_of, selection_of, whole_numbers
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.language import _
from sim.output.answer import Answer
from sim.questions.ddm import compute as ddm
from sim.questions.ddm import tell as ddm_view
from sim.running.runner import Runner
from sim.scenario import BOSS, HERO, OPPONENT, Scenario, Source, refuse_too_many

TRIALS = 1_000


@question(TRIALS)
def calibrate_ddm(
    source: Source | None = None,
    *,
    dice: Numbers | None = None,
    party_size: Numbers | None = None,
    mode: str | None = None,
    summary: bool = False,
    **options: Unpack[Options],
) -> Answer:
    """V2 parties against extras, packs, a demi-boss and a boss of each DdM: one row for each fight.

    The party is that of the source's first V2 encounter, or else reference heroes of each number of
    `dice`. With `summary`, the rows are the DdM table: the most threat that stays within each grade.
    """
    runner = runner_of(options, TRIALS)
    return answer(
        Scenario.open(source, selection_of(options)),
        runner,
        pools=None if dice is None else whole_numbers("dice", dice, 0, limits.DICE),
        sizes=None if party_size is None else whole_numbers("party-size", party_size, 1, limits.SIDE),
        mode=None if mode is None else option("mode", values.one_of(*ddm.MODES), mode),
        summary=summary,
    )


def answer(
    scenario: Scenario,
    runner: Runner,
    *,
    pools: Sequence[int] | None = None,
    sizes: Sequence[int] | None = None,
    mode: str | None = None,
    summary: bool = False,
) -> Answer:
    stage = first_fight(scenario, "v2", {HERO: 1}, {OPPONENT: 1, BOSS: 1}).on_neutral_ground()
    if pools and stage.origin:
        message = _("this is for the reference heroes: the file has a party of its own")
        raise ScenarioError([Fault(Place("--dice"), message)])
    if sizes and len(stage.party) > 1:
        message = _("this is for a party all of one creature: a mixed party is tried as it is written")
        raise ScenarioError([Fault(Place("--party-size"), message)])
    if mode is None and any(change.target.keys == ("mode",) for change in stage.changes):
        mode = stage.settings.mode
    modes = (mode,) if mode else ddm.MODES
    parties = ddm.parties(stage, pools or ddm.DICE, sizes or ddm.PARTY_SIZES)
    refuse_too_many(ddm.count_encounters(parties, modes))
    return ddm_view.present(ddm.calibrate(stage, parties, modes, runner), stage, runner, summary=summary)
