"""From paths, or a dict shaped like a file, to the encounters that a command works on."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim import limits
from sim.errors import Fault, Place, ScenarioError, ScenarioWarning
from sim.fields import values
from sim.fields.text import by_fold, clean_name, fold, shown, suggestion
from sim.language import _
from sim.scenario import files
from sim.scenario.changes import Change, Changes, UnknownCreature, read_path, refuse_unknown_row
from sim.scenario.documents import Document, DocumentReader
from sim.scenario.drafts import Draft, Drafter
from sim.scenario.encounter import Encounter, Template
from sim.scenario.sweeps import count_points, expand
from sim.scenario.tree import from_python
from sim.scenario.validation import collecting, located
from sim.systems.registry import SYSTEMS

OnePath = str | os.PathLike[str]
Source = OnePath | Mapping[str, Any] | Sequence[OnePath | Mapping[str, Any]]
DICT_SOURCE = "<dict>"


@dataclass(frozen=True)
class Selection:
    """The options that every command which reads scenarios takes."""

    overrides: Mapping[str, object] | None = None
    encounter: str | Sequence[str] | None = None
    system: str | Sequence[str] | None = None
    sweeps: bool = True  # false leaves each encounter as written


def read_documents(source: Source, faults: list[Fault]) -> list[Document]:
    reader, documents = DocumentReader(faults), []
    sources: Any = source if isinstance(source, list | tuple) else [source]
    if not sources:
        raise ScenarioError(_("no scenario was given: name a file or a folder"))
    for each in sources:
        with collecting(faults):
            if isinstance(each, Mapping):
                documents.append(reader.from_tree(from_python(each, Place(DICT_SOURCE)), DICT_SOURCE, Path()))
            elif not isinstance(each, str | os.PathLike):
                raise ScenarioError(
                    _("{value} is not a scenario: give a path, a list of paths or a dict", value=shown(each))
                )
            elif os.path.isdir(each):  # noqa: PTH112 - it answers False for a path that cannot exist
                documents += _read_folder(Path(each), reader, faults)
            else:
                documents.append(reader.read(Path(each)))
    seen: dict[object, Document] = {}
    for document in documents:
        seen.setdefault(
            id(document) if document.source == DICT_SOURCE else Path(document.source).resolve(), document
        )
    return list(seen.values())


def _read_folder(folder: Path, reader: DocumentReader, faults: list[Fault]) -> list[Document]:
    documents, before = [], len(faults)
    for path in files.scenario_files(folder):
        with collecting(faults):
            if (document := reader.read_if_scenario(path)) and document.encounters:
                documents.append(document)
    if not documents and len(faults) == before:
        raise files.refuse(folder, _("this folder holds no scenario: sim init writes one to start from"))
    return documents


def load(source: Source, selection: Selection = Selection()) -> list[Encounter]:
    """Raises ScenarioError with every fault found, and warns of likely slips."""
    faults: list[Fault] = []
    return load_documents(read_documents(source, faults), selection, faults)


def load_documents(
    documents: list[Document], selection: Selection, faults: list[Fault], *, allow_none: bool = False
) -> list[Encounter]:
    drafters = [Drafter(document, faults) for document in documents]
    by_file = [drafter.drafts() for drafter in drafters]
    drafts = [draft for each in by_file for draft in each]
    if not drafts and not faults and not allow_none:
        faults += [
            Fault(Place(each.source), _("there is no encounter here: add one under encounters"))
            for each in documents
        ]
    in_systems = _in_systems(drafts, selection.system)
    chosen = _named(in_systems, selection.encounter, [] if faults else faults)
    if drafts and not in_systems and not faults:
        raise ScenarioError(_("no encounter here runs in {system}", system=shown(selection.system)))
    _refuse_too_many(chosen if selection.sweeps else [], faults)
    overrides = fit(selection.overrides or {}, [draft.template for draft in chosen], "--set", faults)
    encounters: list[Encounter] = []
    for draft in chosen:
        encounters += _build(draft, overrides[draft.template], selection.sweeps, faults)
    for draft in in_systems if len(chosen) < len(in_systems) else ():
        if draft.template not in overrides:
            next(expand(draft.template, draft.axes, (), faults), None)
    for drafter, own in zip(drafters, by_file, strict=True):
        drafter.check_other_creatures(own)
    if faults:
        raise ScenarioError(sorted(faults, key=lambda fault: fault.place[:2]))
    slips = [slip for drafter in drafters for slip in drafter.workshop.slips.values()]
    for slip in dict.fromkeys([*slips, *_harmless_sides(encounters)]):
        warnings.warn(ScenarioWarning(str(slip)), stacklevel=2)
    return encounters


def _build(draft: Draft, overrides: Changes, sweeps: bool, faults: list[Fault]) -> Iterable[Encounter]:
    if sweeps or not draft.axes:
        return expand(draft.template, draft.axes, overrides, faults)
    try:
        return [draft.template.build(overrides)]
    except ScenarioError:  # it makes sense only with its sweep, so the first point stands for it
        first = next(expand(draft.template, draft.axes, overrides, faults), None)
        return [first] if first else []


def _several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple | set) else [] if value is None else [value]


def _in_systems(drafts: list[Draft], wanted: object) -> list[Draft]:
    with located(Place("--system")):
        systems = [values.one_of(*SYSTEMS)(system) for system in _several(wanted)]
    return [draft for draft in drafts if draft.template.system in systems or not systems]


def _named(drafts: list[Draft], wanted: object, faults: list[Fault]) -> list[Draft]:
    if not _several(wanted) or not drafts:
        return drafts
    names, chosen = {draft.template.name: None for draft in drafts}, set()
    for text in map(str, _several(wanted)):
        name = clean_name(text) if clean_name(text) in names else by_fold(names).get(fold(text))
        if name is None:
            message = _(
                "unknown encounter {name}: {hint}", name=shown(text), hint=suggestion(text, by_fold(names))
            )
            faults.append(Fault(Place("--encounter"), message))
        chosen.add(name)
    return [draft for draft in drafts if draft.template.name in chosen]


def _refuse_too_many(drafts: list[Draft], faults: list[Fault]) -> None:
    points: dict[object, int] = {}
    total = 0
    for draft in drafts:
        template, count = draft.template, count_points(draft.axes)
        key = (template.workshop, template.name)
        total += max(count - points.get(key, 0), 0)
        points[key] = max(count, points.get(key, 0))
        if total > limits.ENCOUNTERS:
            message = _(
                "the sweeps make {count} encounters, past the limit of {limit}",
                count=shown(total).strip("'"),
                limit=limits.ENCOUNTERS,
            )
            raise ScenarioError(
                [*faults, Fault(draft.axes[0].place if draft.axes else template.place, message)]
            )


def fit(
    overrides: Mapping[str, object], templates: Sequence[Template], option: str, faults: list[Fault]
) -> dict[Template, Changes]:
    """The changes that each template takes. A path that fits none of them is a fault."""
    fitted: dict[Template, Changes] = dict.fromkeys(templates, ())
    if not isinstance(overrides, Mapping):
        raise ScenarioError(
            [
                Fault(
                    Place(option),
                    _("expected keys with their values here, not {value}", value=shown(overrides)),
                )
            ]
        )
    for path, value in overrides.items():
        place = Place(f"{option} {path}")
        by_file: dict[object, Change | None] = {}
        misfit = _("it fits no encounter: none has that creature in that place, or runs in that system")
        fits = False
        with collecting(faults, place):
            for template in fitted:
                if template.workshop not in by_file:
                    try:
                        by_file[template.workshop] = Change.setting(
                            read_path(str(path), template.workshop.cast), value, place
                        )
                    except UnknownCreature as error:
                        by_file[template.workshop] = None
                        misfit = misfit if any(by_file.values()) else str(error)
                change = by_file[template.workshop]
                if change and template.concerns(change.target):
                    try:
                        refuse_unknown_row(change.target, template.settings)
                    except ValueError as error:
                        misfit = str(error)
                        continue
                    fitted[template], fits = (*fitted[template], change), True
            if templates and not fits:
                raise ValueError(misfit)
    return fitted


def _harmless_sides(encounters: Iterable[Encounter]) -> Iterator[Fault]:
    warned: set[Template] = set()
    for encounter in encounters:
        for side in (
            () if encounter.template in warned else SYSTEMS[encounter.system].harmless_sides(encounter.setup)
        ):
            warned.add(encounter.template)
            point = ", ".join(f"{path}={value}" for path, value in encounter.point.items())
            name = shown(encounter.name) + (f" ({point})" if point else "")
            message = (
                _(
                    "in {name}, {system}, the party can never hurt the foes",
                    name=name,
                    system=encounter.system,
                )
                if side == "party"
                else _(
                    "in {name}, {system}, the foes can never hurt the party",
                    name=name,
                    system=encounter.system,
                )
            )
            yield Fault(encounter.template.place, message)
