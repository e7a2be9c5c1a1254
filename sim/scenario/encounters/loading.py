"""From paths, or a dict shaped like a file, to the encounters that a command works on."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from math import prod
from pathlib import Path
from typing import Any

from sim.errors import Fault, Place, ScenarioError, warn
from sim.fields.tree import from_python
from sim.language import _
from sim.language.text import shown
from sim.scenario.encounters.ambiguities import idle_bestiaries, idle_plurals
from sim.scenario.encounters.changes import Changes
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.encounters.likely_mistakes import warn_of_mistakes
from sim.scenario.encounters.selection import Selection, fit, in_systems, named, several
from sim.scenario.encounters.sweeps import expand, probe, refuse_too_many
from sim.scenario.encounters.template_reader import TemplateReader
from sim.scenario.reading import files
from sim.scenario.reading.documents import Document, DocumentReader
from sim.scenario.validating.validation import collecting

OnePath = str | os.PathLike[str]
Source = OnePath | Mapping[str, Any] | Sequence[OnePath | Mapping[str, Any]]


def source_names(sources: Iterable[object]) -> Iterator[str]:
    """Each dict has its own, so that their encounters of one name stay apart."""
    dicts = chain(["<dict>"], (f"<dict {number}>" for number in count(2)))
    return (next(dicts) if isinstance(each, Mapping) else str(each) for each in sources)


def read_documents(source: Source, faults: list[Fault]) -> list[Document]:
    """A file that is named twice is read once."""
    if not (sources := several(source)):
        raise ScenarioError(_("no scenario was given: name a file or a folder"))
    reader = DocumentReader(faults)
    documents: dict[object, Document] = {}
    for each, name in zip(sources, source_names(sources), strict=True):
        with collecting(faults):
            for document in _read_source(each, name, reader, faults):
                identity = name if isinstance(each, Mapping) else Path(document.source).resolve()
                documents.setdefault(identity, document)
    for file, warning in reader.unused.items():
        if file not in documents:
            warn(warning)
    return list(documents.values())


def _read_source(source: object, name: str, reader: DocumentReader, faults: list[Fault]) -> list[Document]:
    if isinstance(source, Mapping):
        return [reader.from_tree(from_python(source, Place(name)), name, Path())]
    if not isinstance(source, str | os.PathLike):
        message = _("{value} is not a scenario: give a path, a list of paths or a dict", value=shown(source))
        raise ScenarioError(message)
    if not os.path.isdir(source):  # noqa: PTH112 - it answers False for a path that cannot exist
        return [reader.read(Path(source))]
    documents, before = [], len(faults)
    for path in files.scenario_files(Path(source)):
        with collecting(faults):
            if document := reader.read_if_scenario(path):
                documents.append(document)
    if not documents and len(faults) == before:
        raise files.refuse(
            Path(source), _("this folder holds no scenario: sim init writes one to start from")
        )
    return documents


def load(source: Source, selection: Selection = Selection()) -> list[Encounter]:  # noqa: B008
    """Raises ScenarioError with every fault found, and warns of likely slips."""
    faults: list[Fault] = []
    return load_documents(read_documents(source, faults), selection, faults)


def load_documents(
    documents: list[Document], selection: Selection, faults: list[Fault], *, allow_none: bool = False
) -> list[Encounter]:
    """With `allow_none`, the command works on the files' creatures, and needs no encounter."""
    faults += () if allow_none else idle_bestiaries(documents)
    readers = [TemplateReader(document, faults) for document in documents]
    by_file = [reader.templates() for reader in readers]
    templates = [template for each in by_file for template in each]
    if not templates and not faults and not allow_none:
        message = _("there is no encounter here: add one under encounters")
        faults += [Fault(Place(each.source), message) for each in documents]
    encounters = _selected(templates, selection, faults)
    for reader, own in zip(readers, by_file, strict=True):
        reader.check_the_rest(own)
    unread = sorted({fault for each in documents for fault in each.unread})
    for fault, is_typed_there in idle_plurals(documents, templates, encounters):
        (faults if is_typed_there else unread).append(fault)
    if faults:
        warn_of_mistakes([], [], unread)  # what was not read may be the cause
        raise ScenarioError(sorted(faults, key=lambda fault: fault.place[:2]))
    warn_of_mistakes(readers, encounters, unread)
    return encounters


def _selected(templates: list[Template], selection: Selection, faults: list[Fault]) -> list[Encounter]:
    """The encounters that were asked for. The others of the same systems are only checked."""
    checked = in_systems(templates, selection, faults)
    chosen = named(checked, selection.encounter, faults)
    overrides = fit(selection.overrides, chosen, "--set", faults)
    if selection.sweeps:
        with collecting(faults):
            _count(chosen)
    for template in checked:
        if template.axes or template not in overrides:
            probe(template, overrides.get(template, ()), faults)
    encounters: list[Encounter] = []
    for template in chosen:
        if not (faults and template.axes):
            encounters += _build(template, overrides[template], selection.sweeps, faults)
    return encounters


def _build(template: Template, overrides: Changes, sweeps: bool, faults: list[Fault]) -> Iterable[Encounter]:
    if sweeps and template.axes:
        return expand(template, template.axes, overrides, faults)
    with collecting([] if template.axes else faults):
        return [template.build(overrides)]
    # It makes sense only with its sweep, so the first point stands for it.
    firsts = [axis.first() for axis in template.axes]
    return expand(template, firsts, overrides, faults) if firsts else []


def _count(templates: list[Template]) -> None:
    """An encounter counts once, in the system where its sweep is largest."""
    points: dict[object, int] = {}
    total = 0
    for template in templates:
        size = prod(map(len, template.axes))
        key = (template.validator, template.name)
        total += max(size - points.get(key, 0), 0)
        points[key] = max(size, points.get(key, 0))
        refuse_too_many(total, template.axes[0].place if template.axes else template.place)
