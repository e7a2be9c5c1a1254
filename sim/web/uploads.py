"""Bringing creatures in. They go in a file beside the scenario, which then includes it."""

from collections.abc import Iterator

from sim import limits
from sim.errors import ScenarioError
from sim.fields.tree import too_large
from sim.language import _, listing
from sim.output.answer import Answer
from sim.output.method import overridden, usual_settings
from sim.output.words import assignment
from sim.questions.importing.ask import import_bestiary
from sim.scenario import confined
from sim.systems.registry import SYSTEMS
from sim.web import changes
from sim.web.contents import Contents
from sim.web.folder import as_typed
from sim.web.workbench import Workbench

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".yaml", ".yml")


def include_sheet(bench: Workbench, name: str, data: bytes) -> list[str]:
    """What to tell the user. One that cannot be used is refused with its faults, and not kept."""
    if not name.lower().endswith(SUFFIXES):
        raise ScenarioError(_("this ending names no format: use {endings}", endings=", ".join(SUFFIXES)))
    path, before = bench.folder.free_name(bench.draft.path, name), bench.contents
    _refuse_too_large(data)
    bench.folder.write(path, data)
    try:
        bench.edit_if_sound(changes.include(bench.contents, path.name))
    except ScenarioError:
        path.unlink()
        raise
    known = set(map(bench.contents.find, before.creature_names()))
    added = [each for each in bench.contents.creature_names() if each not in known]
    bench.creature = next(iter(added), bench.creature)
    told = [_("{name} is now beside the scenario, which includes it.", name=path.name)]
    if added:
        told.append(_("New creatures: {names}.", names=listing(added)))
    return [*told, *_side_effects(before, bench.contents)]


def _side_effects(before: Contents, after: Contents) -> Iterator[str]:
    """An included file can change the fights that were already there."""
    redefined = [
        before.label(name)
        for name in before.creature_names()
        if any(before.block(name, each) != after.block(after.find(name) or name, each) for each in SYSTEMS)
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


def _refuse_too_large(data: bytes) -> None:
    if len(data) > limits.FILE_BYTES:
        raise ScenarioError(too_large())


def import_file(bench: Workbench, name: str, data: bytes) -> list[str]:
    """Published stat blocks, which are read without being kept."""
    path = bench.folder.free_name(bench.draft.path, name)
    _refuse_too_large(data)
    with confined(bench.folder.path, {path: data}):
        answer = import_bestiary(as_typed(path))
    return _include_imported(bench, f"{path.stem}.yaml", answer)


def import_text(bench: Workbench, text: str) -> list[str]:
    return _include_imported(bench, _("imported.yaml"), import_bestiary(text=text))


def _include_imported(bench: Workbench, name: str, answer: Answer) -> list[str]:
    return [*include_sheet(bench, name, answer.pages[".yaml"]()), *answer.findings]
