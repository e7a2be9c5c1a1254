from pathlib import Path
from typing import Unpack

from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.language import _
from sim.output.answer import Answer
from sim.output.delivery import FilePath
from sim.questions.compare import change, lethality
from sim.questions.compare import compute as analysis
from sim.questions.compare import tell as view
from sim.questions.compare.compute import Pair
from sim.questions.shared.asking import question
from sim.questions.shared.options import Assignments, Options, assignments, option, runner_of, selection_of
from sim.scenario import Encounter, Overlay, Source, collecting, fit, load

VIEWS = ("survival", "lengths", "members")


@question()
def compare(
    source: Source,
    *,
    vs: Assignments | None = None,
    vs_file: FilePath | None = None,
    quick: bool = False,
    show: str | None = None,
    **options: Unpack[Options],
) -> Answer:
    """V1 (a) against V2 (b); or, with `vs` or `vs_file`, the file as it stands (a) against a change (b).

    One row for each encounter and metric, with the difference b - a from paired fights. `quick` skips
    trying the other rulings. `show` gives another table instead: "survival", "lengths", "members" or
    "rulings".
    """
    runner = runner_of(options)
    shown = None if show is None else option("show", values.one_of(*VIEWS, "rulings"), show)
    changes = assignments("vs", vs)
    is_change = bool(changes) or vs_file is not None
    if shown == "rulings" and (quick or is_change):
        raise ScenarioError(
            [Fault(Place("--show"), _("the rulings are not tried with --quick, --vs or --vs-file"))]
        )
    encounters = load(source, selection_of(options))
    if is_change:
        overlay = None if vs_file is None else Overlay(Path(vs_file))
        comparison = analysis.compare_change(_changed(encounters, changes, overlay), runner)
        answer = change.present(comparison, changes, overlay, runner)
    else:
        pairing = analysis.pair_systems(encounters)
        if not pairing.pairs:
            return view.nothing_to_compare()
        skips_rulings = quick or shown in VIEWS
        comparison = analysis.compare_systems(pairing.pairs, runner, most_tried=0 if skips_rulings else None)
        answer = view.present(comparison, pairing, runner)
    return lethality.in_full(answer, comparison, shown) if shown else answer


def _changed(encounters: list[Encounter], changes: dict[str, object], overlay: Overlay | None) -> list[Pair]:
    faults: list[Fault] = []
    fitted = fit(changes, list(dict.fromkeys(each.template for each in encounters)), "--vs", faults)
    rebuilds = overlay.apply(encounters) if overlay else [each.changes for each in encounters]
    pairs = []
    for each, rebuild in zip(encounters, rebuilds, strict=True):
        with collecting(faults):
            pairs.append(Pair(each, each.template.build(rebuild + fitted[each.template], each.point)))
    if faults:
        raise ScenarioError(faults)
    return pairs
