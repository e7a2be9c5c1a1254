"""Bringing creatures in. They go in a file beside the scenario, which then includes it."""

from sim import limits
from sim.errors import ScenarioError
from sim.fields.tree import too_large
from sim.language import _, listing
from sim.output.answer import Answer
from sim.questions.importing.ask import import_bestiary
from sim.scenario import confined
from sim.web import changes
from sim.web.folder import as_typed
from sim.web.workbench import Workbench

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".yaml", ".yml")


def include_sheet(bench: Workbench, name: str, data: bytes) -> list[str]:
    """What to tell the user. One that cannot be used is refused with its faults, and not kept."""
    if not name.lower().endswith(SUFFIXES):
        raise ScenarioError(_("this ending names no format: use {endings}", endings=", ".join(SUFFIXES)))
    path, known = bench.folder.free_name(bench.draft.path, name), bench.contents.creature_names()
    _refuse_too_large(data)
    bench.folder.write(path, data)
    try:
        bench.edit_if_sound(changes.include(bench.contents, path.name))
    except ScenarioError:
        path.unlink()
        raise
    added = [each for each in bench.contents.creature_names() if each not in known]
    bench.creature = next(iter(added), bench.creature)
    told = [_("{name} is now beside the scenario, which includes it.", name=path.name)]
    return [*told, _("New creatures: {names}.", names=listing(added))] if added else told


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
