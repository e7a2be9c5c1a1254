"""Bringing creatures in. They go in a file beside the scenario, which includes it and is saved with it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sim import limits
from sim.errors import Fault, ScenarioError, collected_warnings
from sim.fields.tree import too_large
from sim.language import _, later, listing
from sim.output.answer import Answer
from sim.output.method import overridden, usual_settings
from sim.output.path_words import assignment
from sim.questions.importing.ask import import_bestiary
from sim.scenario import YAML_SUFFIXES, Document, confined, read_documents
from sim.scenario.editing import as_list, creature_route
from sim.systems.registry import SYSTEMS
from sim.web.contents import Contents
from sim.web.draft import Draft
from sim.web.folder import SHEETS, Folder, as_typed
from sim.web.workbench import Unconfirmed, Workbench

_SUFFIXES = (*SHEETS, ".txt", *YAML_SUFFIXES)


def start_from_sheet(bench: Workbench, name: str, data: bytes) -> None:
    _refuse_unusable(name, data, SHEETS)
    path = _home(bench.folder, bench.draft.path, name, data, ())
    draft = Draft.of_sheet(bench.folder, path).holding(path.name, data)
    if faults := Contents(draft).faults:
        raise ScenarioError(faults)
    bench.start(draft)


def include_sheet(bench: Workbench, name: str, data: bytes) -> list[str]:
    """What to tell the user. It takes the place of an included one of that name."""
    _refuse_unusable(name, data, _SUFFIXES)
    name = bench.choices.get(f"uploaded {name}", given := name)
    if name not in as_list(bench.contents.at("include")):
        name = _home(bench.folder, bench.draft.path, given, data, list(bench.draft.uploads)).name
    bench.choices[f"uploaded {given}"] = name
    return _include(bench, name, data)


def import_file(bench: Workbench, name: str, data: bytes) -> list[str]:
    """Published stat blocks, which are read without being kept."""
    _refuse_unusable(name, data, ("",))
    path = bench.folder.beside(bench.draft.path, name)
    with confined(bench.folder.path, {path: data}):
        return _include_imported(bench, f"{path.stem}.yaml", import_bestiary(as_typed(path)))


def import_text(bench: Workbench, text: str) -> list[str]:
    return _include_imported(bench, _("imported.yaml"), import_bestiary(text=text))


def _include_imported(bench: Workbench, name: str, answer: Answer) -> list[str]:
    data, draft = answer.pages[".yaml"](), bench.draft
    same = (each for each, other in draft.uploads.items() if other == data)
    name = next(same, _home(bench.folder, draft.path, name, data, list(draft.uploads)).name)
    return _include(bench, name, data, answer.sentences())


def _refuse_unusable(name: str, data: bytes, endings: tuple[str, ...]) -> None:
    if not name.lower().endswith(endings):
        raise ScenarioError(_("this ending names no format: use {endings}", endings=", ".join(endings)))
    if len(data) > limits.FILE_BYTES:
        raise ScenarioError(too_large())


def _home(folder: Folder, other: Path, name: str, data: bytes, taken: Sequence[str]) -> Path:
    """Under its own name if that is free, or is this very file's."""
    path = folder.beside(other, name)
    is_there = not path.is_symlink() and folder.holds(path) == data and name not in taken
    return path if is_there else folder.free_name(other, name, [*taken, other.name])


def _read(draft: Draft, name: str) -> Document:
    faults: list[Fault] = []
    with draft.readable(), collected_warnings():
        documents = read_documents(as_typed(draft.path.with_name(name)), faults)
    if faults:
        raise ScenarioError(faults)
    return documents[0]


def _include(bench: Workbench, name: str, data: bytes, findings: Sequence[str] = ()) -> list[str]:
    before, included = bench.contents, as_list(bench.contents.at("include"))
    draft = bench.draft.holding(name, data)
    brought = _read(draft, name).creatures
    replaced = _read(bench.draft, name).creatures if name in included and not before.faults else {}
    in_use = {
        *before.document.creatures,
        *(each for one in before.all_encounters for each in one.template.names),
    }
    namesakes = {
        found: creature
        for each, creature in brought.items()
        if (found := before.find(each)) in in_use and each not in replaced
    }

    def edit(_contents: Contents) -> Draft:
        text = draft.written if name in included else draft.written.put(("include", len(included)), name)
        # The file's own entry would win, so it gives way, and keeps only what the newcomer lacks.
        for each, creature in namesakes.items():
            if text.has(*(entry := creature_route(text, str(each)))):
                text = text.put((*entry, "like"), entry[-1])
                for key in creature:
                    text = text.remove((*entry, key))
        return replace(draft, written=text)

    def bring() -> list[str]:
        bench.edit_if_sound(edit)
        added = [each for each in brought if not before.find(each)]
        bench.choices["creature"] = bench.contents.find(next(iter([*added, *brought]), "")) or ""
        told = (
            later("{name} replaces its last version.")
            if name in included
            else later("The scenario includes {name}.")
        )
        news = [_("New creatures: {names}.", names=listing(added))] if added else []
        others = (str(each) for each in bench.contents.warnings if each not in before.warnings)
        return [
            _(told, name=name),
            *news,
            *_side_effects(before, bench.contents),
            *findings,
            *others,
        ]

    if namesakes:
        names = listing((before.label(str(each)) for each in namesakes), most=12)
        raise Unconfirmed(_("The scenario already has {names}. Replace their stats?", names=names), bring)
    return bring()


def _side_effects(before: Contents, after: Contents) -> Iterator[str]:
    """An included file can change the fights that were already there."""
    redefined = [
        before.label(name)
        for name in before.creature_names()
        if before.creature(name) != after.creature(name)
    ]
    if redefined:
        yield _("It replaces {names} throughout the scenario.", names=listing(redefined))
    for system in SYSTEMS:
        old, new = (
            overridden(system, each.settled(system, None) or usual_settings(system))
            for each in (before, after)
        )
        if settings := [assignment(path, value) for path, value in new.items() if old.get(path) != value]:
            yield _("It also sets {settings} for every encounter: see Rules.", settings=listing(settings))
