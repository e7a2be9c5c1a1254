from pathlib import Path
from typing import Unpack

from sim.arena.opening import first_fight
from sim.asking.options import Assignments, Options, assignments, runner_of, selection_of
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.spellings import spellings
from sim.language import _
from sim.language.text import fold, shown
from sim.output.answer import Answer
from sim.output.delivery import FilePath, unknown_ending
from sim.questions.ca import proposal, tell
from sim.questions.ca.compute import TUNABLE as TUNABLE
from sim.questions.ca.compute import Bench, calibrate
from sim.questions.ca.even import even_tables
from sim.running.runner import Runner
from sim.scenario import FIGHTER, OPPONENT, YAML_SUFFIXES, Scenario, Source, located

_EVEN = ("even", "egal", "regulier")


@question()
def calibrate_ca(
    source: Source | None = None,
    *,
    target: Assignments | None = None,
    propose: FilePath | None = None,
    **options: Unpack[Options],
) -> Answer:
    """What CA is worth in V1, and how each row of the tables measures up. `section` tells the rows apart.

    It varies the first creature of the source's first V1 encounter, or else a reference fighter. `target`
    is like `{"armors.leather": 0.55}`, or `"even"`; `propose` writes the proposed values to a YAML file.
    """
    runner = runner_of(options)
    if propose is not None and Path(propose).suffix.lower() not in YAML_SUFFIXES:
        raise unknown_ending(Path(propose), YAML_SUFFIXES)
    if propose is not None and not target:
        message = _("say what to aim for, with --target ROW=RATE or --target even")
        raise ScenarioError([Fault(Place("--propose"), message)])
    told = answer(Scenario.open(source, selection_of(options)), runner, target=target)
    if propose is not None:
        told.files = {Path(propose): str(told.facts["proposal"]).encode()}
    return told


def answer(scenario: Scenario, runner: Runner, *, target: Assignments | None = None) -> Answer:
    """With a target, `facts["proposal"]` is the YAML to include."""
    bench = Bench(first_fight(scenario, "v1", {FIGHTER: 1}, {OPPONENT: 1}))
    even, targets = _targets(target, bench)
    calibration = calibrate(bench, runner)
    if not (even or targets):
        return tell.present(calibration, bench, runner)
    evened = even_tables(bench, runner) if even else {}
    proposed = proposal.propose(bench, targets, [each for each in evened.values() if each], runner)
    told = tell.present(calibration, bench, runner, proposed, evened)
    told.facts["proposal"] = proposal.as_yaml(proposed, told.basis[0])
    return told


def _targets(given: Assignments | None, bench: Bench) -> tuple[bool, dict[proposal.Row, float]]:
    """Whether even steps are asked for, and the win rates asked of single rows."""
    even = False
    if isinstance(given, str | list | tuple):
        texts = [given] if isinstance(given, str) else list(given)
        given = [text for text in texts if fold(str(text)) not in _EVEN]
        even = len(given) < len(texts)
    targets = {}
    for path, rate in assignments("target", given).items():
        with located(Place(f"--target {path}")):
            targets[_row(path, bench)] = values.share(rate)
    return even, targets


def _row(path: str, bench: Bench) -> proposal.Row:
    parts = path.split(".")
    written, *row = parts[1:] if len(parts) > 1 and fold(parts[0]) == "v1" else parts
    if not (table := spellings(TUNABLE).get(fold(written))) or not row:
        message = _(
            "{value} is not a row of {tables}: write it like armors.leather",
            value=shown(path),
            tables=" | ".join(TUNABLE),
        )
        raise ValueError(message)
    name = ".".join(row[:-1] if len(row) > 1 and fold(row[-1]) == "bonus" else row).lstrip("^")
    return table, values.row_of(bench.rows(table), name)
