from typing import Unpack

from sim import limits
from sim.arena.arena import Arena
from sim.arena.opening import first_fight
from sim.asking.options import Numbers, Options, option, runner_of, selection_of, whole_numbers
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.language import _, number
from sim.output.answer import Answer
from sim.questions.ddm import compute as ddm
from sim.questions.ddm import tell as ddm_view
from sim.scenario import BOSS, HERO, OPPONENT, Scenario, Selection, Source

DDM_TRIALS = 1_000


def ddm_stage(source: Source | None, selection: Selection) -> Arena:
    return first_fight(
        Scenario.open(source, selection), "v2", {HERO: 1}, {OPPONENT: 1, BOSS: 1}
    ).on_neutral_ground()


@question(DDM_TRIALS)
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
    runner = runner_of(options, DDM_TRIALS)
    stage = ddm_stage(source, selection_of(options))
    if dice is not None and stage.origin:
        raise ScenarioError(
            [Fault(Place("--dice"), _("this is for the reference heroes: the file has a party of its own"))]
        )
    modes: tuple[str, ...] = ddm.MODES
    if mode is not None:
        modes = (option("mode", values.one_of(*ddm.MODES), mode),)
    elif any(change.target.keys == ("mode",) for change in stage.changes):
        modes = (stage.settings.mode,)
    pools = ddm.DICE if dice is None else whole_numbers("dice", dice, 0, limits.DICE)
    if party_size is not None and len(stage.party) > 1:
        message = _("this is for a party all of one creature: a mixed party is tried as it is written")
        raise ScenarioError([Fault(Place("--party-size"), message)])
    sizes = ddm.PARTY_SIZES if party_size is None else whole_numbers("party-size", party_size, 1, limits.SIDE)
    parties = ddm.parties(stage, pools, sizes)
    if (count := ddm.count_encounters(parties, modes)) > limits.ENCOUNTERS:
        message = _(
            "--dice and --party-size make {count} encounters, past the limit of {limit}: ask for fewer",
            count=number(count),
            limit=number(limits.ENCOUNTERS),
        )
        raise ScenarioError(message)
    return ddm_view.present(ddm.calibrate(stage, parties, modes, runner), stage, runner, summary=summary)
