"""Loaded encounters under further changes: those of `--vs` and of `--vary`."""

from collections.abc import Mapping, Sequence

from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import from_python
from sim.scenario.encounters.changes import Change, Changes
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.encounters.overlay import Overlay
from sim.scenario.encounters.selection import fit
from sim.scenario.encounters.sweeps import read_axis, refuse_too_many
from sim.scenario.validating.validation import collecting, located


def _fitted(
    encounters: Sequence[Encounter], paths: Mapping[str, object], option: str, faults: list[Fault]
) -> dict[Template, Changes]:
    before = {each.template: each.changes for each in encounters}
    return fit(paths, list(before), option, faults, joining=option == "--vary", before=before)


def with_changes(
    encounters: Sequence[Encounter], paths: Mapping[str, object], overlay: Overlay | None = None
) -> list[Encounter]:
    """Each of them under `--vs` and `--vs-file`."""
    faults: list[Fault] = []
    fitted, after = _fitted(encounters, paths, "--vs", faults), []
    rebuilds = overlay.apply(encounters) if overlay else [each.changes for each in encounters]
    for each, rebuild in zip(encounters, rebuilds, strict=True):
        with collecting(faults):
            after.append(each.template.build(rebuild + fitted[each.template], each.point))
    if faults:
        raise ScenarioError(faults)
    return after


def read_candidates(
    path: str, given: object, encounters: Sequence[Encounter]
) -> dict[Template, list[Change]]:
    """For `--vary`, a change for each value, in each encounter that the path fits."""
    faults, place = list[Fault](), Place(f"--vary {path}")
    fitted = _fitted(encounters, {path: None}, "--vary", faults)  # any value tells where it fits
    if faults:
        raise ScenarioError(faults)
    targets = {template: changes[0].target for template, changes in fitted.items() if changes}
    if isinstance(given, str) and "," in given:
        given = [each.strip() for each in given.split(",")]
    with located(place):
        written = from_python(given, place)
        axes = {target: read_axis(path, written, place, target) for target in targets.values()}
    # The path takes the place of the same one in a sweep, whose points then count once.
    starts = {
        (each.template, tuple(one for one in each.changes if one.target != targets[each.template]))
        for each in encounters
        if each.template in targets
    }
    refuse_too_many(sum(len(axes[targets[template]]) for template, _changes in starts), place)
    changes = {target: axis.changes(faults) for target, axis in axes.items()}
    if faults:
        raise ScenarioError(faults)
    return {template: changes[target] for template, target in targets.items()}
