"""A change taken from a file of settings and creatures, which wins over a scenario's own."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sim.errors import Fault, Place, ScenarioError
from sim.fields.text import shown
from sim.language import _
from sim.scenario import schema
from sim.scenario.changes import Change, Changes, Target
from sim.scenario.documents import Document, DocumentReader
from sim.scenario.encounter import Template
from sim.scenario.tree import Map
from sim.scenario.validation import validated_kind
from sim.systems.registry import SYSTEMS


def read_overlay(path: Path, templates: Sequence[Template]) -> dict[Template, Changes]:
    """A creature's block that is complete replaces its namesake's; one that is not is laid over it."""
    faults: list[Fault] = []
    document = DocumentReader(faults).read(path)
    if faults:
        raise ScenarioError(faults)
    by_file = {(each.workshop, each.system): each for each in templates}
    changes = {key: tuple(_changes(document, template)) for key, template in by_file.items()}
    fitted = {
        each: tuple(change for change in changes[each.workshop, each.system] if each.concerns(change.target))
        for each in templates
    }
    for name, creature in document.creatures.items():
        blocks = [(system, creature[system]) for system in SYSTEMS if creature.get(system)]
        is_patch = not creature.get("like") and not all(_is_complete(*block) for block in blocks)
        if is_patch and not any(workshop.cast.find(name) for workshop, _system in by_file):
            message = _("the scenario has no creature {name} for these keys to change", name=shown(name))
            faults.append(Fault(document.creatures.places[name], message))
    if not faults and not any(fitted.values()):
        faults.append(Fault(Place(str(path)), _("nothing in this file concerns the chosen encounters")))
    if faults:
        raise ScenarioError(faults)
    return fitted


def _changes(document: Document, template: Template) -> Iterator[Change]:
    system, cast = template.system, template.workshop.cast
    if settings := document.settings.get(system):
        yield Change(Target("settings", (), system), settings)
    extended = cast.extended(document.creatures)
    for written in document.creatures:
        if (name := cast.find(written)) and (block := extended.creature(written).get(system)):
            yield Change(Target("creature", (), system, name), block, replaces=_is_complete(system, block))


def _is_complete(system: str, block: Map) -> bool:
    """Its table rows are not judged here, since the scenario's own tables may hold them."""
    shape = schema.block_shape(system)
    try:
        required = [key for key, field in shape.model(block).model_fields.items() if field.is_required()]
    except ValueError:
        return False
    if not all(block.get(key) is not None for key in required):
        return False
    if SYSTEMS[system].tables_file:
        return True
    try:
        validated_kind(shape, block, "", None)
    except ScenarioError:
        return False
    return True
