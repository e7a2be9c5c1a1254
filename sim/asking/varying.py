"""`--vary PATH=RANGE`: the values that a search may try."""

from collections.abc import Sequence

from sim.errors import Fault, Place, ScenarioError
from sim.fields.tree import from_python
from sim.measuring.variants import refuse_too_many
from sim.scenario import Change, Encounter, Template, fit, located, read_axis


def read_candidates(
    path: str, given: object, encounters: Sequence[Encounter]
) -> dict[Template, list[Change]]:
    """A change for each value, in each encounter that the path fits."""
    faults: list[Fault] = []
    place = Place(f"--vary {path}")
    templates = list(dict.fromkeys(each.template for each in encounters))
    fitted = fit({path: None}, templates, "--vary", faults, joining=True)  # any value tells where it fits
    if faults:
        raise ScenarioError(faults)
    targets = {template: changes[0].target for template, changes in fitted.items() if changes}
    if isinstance(given, str) and "," in given:
        given = [each.strip() for each in given.split(",")]
    with located(place):
        written = from_python(given, place)
        axes = {target: read_axis(path, written, place, target) for target in targets.values()}
        refuse_too_many(
            sum(len(axes[targets[each.template]]) for each in encounters if each.template in targets)
        )
    changes = {target: axis.changes(faults) for target, axis in axes.items()}
    if faults:
        raise ScenarioError(faults)
    return {template: changes[target] for template, target in targets.items()}
