"""Loaded encounters under further changes: those of `--vs` and of `--vary`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import from_python
from sim.scenario.encounters.changes import Changes, Target
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.encounters.overlay import Overlay
from sim.scenario.encounters.selection import fit
from sim.scenario.encounters.sweeps import plain, read_axis, refuse_too_many
from sim.scenario.validating.validation import collecting, located


class Varied(NamedTuple):
    start: Encounter  # its `point` has the other paths of its sweep
    target: Target
    by_value: dict[object, Encounter]


def _fitted(
    encounters: Sequence[Encounter], paths: Mapping[str, object], option: str, faults: list[Fault]
) -> dict[Template, Changes]:
    before = {each.template: each.changes for each in encounters}
    return fit(paths, list(before), option, faults, joining=option == "--vary", before=before)


def changed(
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


def varied(encounters: Sequence[Encounter], path: str, candidates: object) -> list[Varied]:
    """Those that the path fits, each at every value. It takes the place of the same path in a sweep."""
    faults, place = list[Fault](), Place(f"--vary {path}")
    fitted = _fitted(encounters, {path: None}, "--vary", faults)  # any value tells which it fits
    targets = {template: changes[0].target for template, changes in fitted.items() if changes}
    starts: dict[object, Encounter] = {}
    for each in (each for each in encounters if each.template in targets):
        kept = [change.swept for change in each.changes if change.target != targets[each.template]]
        if (key := (each.template, *map(each.point.get, kept))) not in starts:
            starts[key] = each.unswept(kept)
    with located(place):
        written = from_python(candidates, place)
        axes = {target: read_axis(path, written, place, target) for target in set(targets.values())}
    refuse_too_many(sum(len(axes[targets[each.template]]) for each in starts.values()), place)
    changes = {target: axis.changes(faults) for target, axis in axes.items()}
    if faults:
        raise ScenarioError(faults)
    found = []
    for start in starts.values():
        target = targets[start.template]
        built = (start.template.build((*start.changes, change), start.point) for change in changes[target])
        found.append(Varied(start, target, {plain(each.value_at(target)): each for each in built}))
    return found
