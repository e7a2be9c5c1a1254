from pathlib import Path
from typing import Unpack

from sim.arena.arena import Arena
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
from sim.questions.ca import compute as ca
from sim.questions.ca import proposal
from sim.questions.ca import tell as ca_view
from sim.questions.ca.even import even_tables
from sim.scenario import FIGHTER, OPPONENT, YAML_SUFFIXES, Scenario, Selection, Source, located

_EVEN = ("even", "egal", "regulier")


def ca_stage(source: Source | None, selection: Selection) -> Arena:
    return first_fight(Scenario.open(source, selection), "v1", {FIGHTER: 1}, {OPPONENT: 1})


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
    outputs = [] if propose is None else [Path(propose)]
    for path in outputs:
        if path.suffix.lower() not in YAML_SUFFIXES:
            raise unknown_ending(path, YAML_SUFFIXES)
        if not target:
            raise ScenarioError(
                [Fault(Place("--propose"), _("say what to aim for, with --target ROW=RATE or --target even"))]
            )
    bench = ca.Bench(ca_stage(source, selection_of(options)))
    even, targets = _targets(target, bench)
    calibration = ca.calibrate(bench, runner)
    evened = even_tables(bench, runner) if even else {}
    proposed = proposal.propose(bench, targets, evened, runner) if targets or even else None
    answer = ca_view.present(calibration, proposed, bench, runner, evened)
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
            tables = spellings(ca.TUNABLE)
            if fold(table) not in tables or not row:
                raise ValueError(
                    _(
                        "{value} is not a row of {tables}: write it like armors.leather",
                        value=shown(path),
                        tables=" | ".join(ca.TUNABLE),
                    )
                )
            name = ".".join(row[:-1] if len(row) > 1 and fold(row[-1]) == "bonus" else row).lstrip("^")
            targets[tables[fold(table)], values.row_of(bench.rows(tables[fold(table)]), name)] = values.share(
                rate
            )
    return even, targets
