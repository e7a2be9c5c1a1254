from pathlib import Path

from sim import limits
from sim.analysis import ca, ddm, proposal
from sim.commands.options import (
    TRIALS,
    Assignments,
    Names,
    Numbers,
    Overrides,
    assignments,
    make_runner,
    option,
    whole_numbers,
)
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import spellings
from sim.fields.text import fold, shown
from sim.language import _
from sim.reporting.answer import Answer
from sim.reporting.delivery import FilePath, unknown_ending
from sim.reporting.views import ca as ca_view
from sim.reporting.views import ddm as ddm_view
from sim.reporting.writing import check_writable
from sim.scenario.files import YAML_SUFFIXES, sparing
from sim.scenario.loading import Selection, Source
from sim.scenario.stage import BOSS, FIGHTER, HERO, OPPONENT, Stage
from sim.scenario.validation import located

DDM_TRIALS = 1_000
_EVEN = ("even", "egal", "regulier")


def ddm_stage(source: Source | None, selection: Selection) -> Stage:
    return Stage.open(source, selection, "v2", {HERO: 1}, {OPPONENT: 1, BOSS: 1}).on_neutral_ground()


def ca_stage(source: Source | None, selection: Selection) -> Stage:
    return Stage.open(source, selection, "v1", {FIGHTER: 1}, {OPPONENT: 1})


def calibrate_ddm(
    source: Source | None = None,
    *,
    dice: Numbers | None = None,
    party_size: Numbers | None = None,
    mode: str | None = None,
    summary: bool = False,
    trials: int = DDM_TRIALS,
    seed: int = 0,
    jobs: int | None = None,
    overrides: Overrides = None,
    encounter: Names = None,
    system: str | None = None,
    scheduler: str | None = None,
) -> Answer:
    """V2 parties against extras, packs, a demi-boss and a boss of each DdM: one row for each fight.

    The party is that of the source's first V2 encounter, or else reference heroes of each number of
    `dice`. With `summary`, the rows are the DdM table: the most threat that stays within each grade.
    """
    runner = make_runner(trials, seed, jobs, scheduler)
    stage = ddm_stage(source, Selection(overrides, encounter, system))
    if dice is not None and not stage.is_reference:
        raise ScenarioError(
            [Fault(Place("--dice"), _("this is for the reference heroes: the file has a party of its own"))]
        )
    modes: tuple[str, ...] = ddm.MODES
    if mode is not None:
        modes = (option("mode", values.one_of(*ddm.MODES), mode),)
    elif any(change.target.keys == ("mode",) for change in stage.encounter.changes):
        modes = (stage.encounter.settings.mode,)
    pools = ddm.DICE if dice is None else whole_numbers("dice", dice, 0, limits.DICE)
    if party_size is not None and len(stage.party) > 1:
        message = _("this is for a party all of one creature: a mixed party is tried as it is written")
        raise ScenarioError([Fault(Place("--party-size"), message)])
    sizes = ddm.PARTY_SIZES if party_size is None else whole_numbers("party-size", party_size, 1, limits.SIDE)
    parties = ddm.parties(stage, pools, sizes)
    return ddm_view.present(ddm.calibrate(stage, parties, modes, runner), stage, runner, summary=summary)


def calibrate_ca(
    source: Source | None = None,
    *,
    target: Assignments | None = None,
    propose: FilePath | None = None,
    trials: int = TRIALS,
    seed: int = 0,
    jobs: int | None = None,
    overrides: Overrides = None,
    encounter: Names = None,
    system: str | None = None,
    scheduler: str | None = None,
) -> Answer:
    """What CA is worth in V1, and how each row of the tables measures up. `section` tells the rows apart.

    It varies the first creature of the source's first V1 encounter, or else a reference fighter. `target`
    is like `{"armors.leather": 0.55}`, or `"even"`; `propose` writes the proposed values to a YAML file.
    """
    runner = make_runner(trials, seed, jobs, scheduler)
    outputs = [] if propose is None else [Path(propose)]
    for path in outputs:
        check_writable(path)
        if path.suffix.lower() not in YAML_SUFFIXES:
            raise unknown_ending(path, YAML_SUFFIXES)
        if not target:
            raise ScenarioError(
                [Fault(Place("--propose"), _("say what to aim for, with --target ROW=RATE or --target even"))]
            )
    with sparing(outputs):
        bench = ca.Bench(ca_stage(source, Selection(overrides, encounter, system)))
    even, targets = _targets(target, bench)
    calibration = ca.calibrate(bench, runner)
    targets = (proposal.even_targets(calibration.tables) if even else {}) | targets
    proposed = proposal.propose(bench, targets, runner) if targets else None
    answer = ca_view.present(calibration, proposed, bench, runner)
    if proposed is not None:
        answer.files = {path: proposal.as_yaml(proposed, answer.method[0]).encode() for path in outputs}
    return answer


def _targets(given: Assignments | None, bench: ca.Bench) -> tuple[bool, dict[proposal.Row, float]]:
    """Whether even steps are asked for, and the win rates asked of single rows."""
    even = False
    if isinstance(given, str | list | tuple):
        texts = [given] if isinstance(given, str) else list(given)
        given = [text for text in texts if fold(str(text)) not in _EVEN]
        even = len(given) < len(texts)
    targets = {}
    for path, rate in assignments("target", given).items():
        parts = path.split(".")
        table, *row = parts[1:] if len(parts) > 1 and fold(parts[0]) == "v1" else parts
        with located(Place(f"--target {path}")):
            tables = spellings(proposal.TUNABLE)
            if fold(table) not in tables or not row:
                raise ValueError(
                    _(
                        "{value} is not a row of {tables}: write it like armors.leather",
                        value=shown(path),
                        tables=" | ".join(proposal.TUNABLE),
                    )
                )
            name = ".".join(row[:-1] if len(row) > 1 and fold(row[-1]) == "bonus" else row).lstrip("^")
            targets[tables[fold(table)], values.row_of(bench.rows(tables[fold(table)]), name)] = values.share(
                rate
            )
    return even, targets
