"""All that a session holds. It lives in the server, so a reload keeps it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial, reduce
from pathlib import Path
from typing import NamedTuple, Self

from sim.errors import Fault, ScenarioError
from sim.language import _, language, later, listing, speaking
from sim.scenario import Encounter
from sim.scenario.editing import Route, ScenarioText
from sim.web import playtest_log, reads, recovery
from sim.web.contents import Contents
from sim.web.draft import Draft
from sim.web.estimates import Look
from sim.web.folder import Folder, is_scenario, is_sheet, is_taken, unsaved_work_of
from sim.web.inquiries import Analysis, Inquiries, Outcome, Proposal, Subject
from sim.web.work import Work

Edit = Callable[[Contents], ScenarioText | Draft]
_MOST_UNDONE = 200


class Unconfirmed(Exception):
    """What was asked would replace something, so it waits for the user's word. `go_on` does it."""

    def __init__(self, question: str, go_on: Callable[[], object]) -> None:
        super().__init__(question)
        self.go_on = go_on


class Pin(NamedTuple):
    name: str
    encounters: list[Encounter]


class Workbench:
    def __init__(self, draft: Draft) -> None:
        self.folder, self.lang, self.work = draft.folder, language(), Work()
        self.start(draft)

    @classmethod
    def starting_on(cls, path: Path) -> Self:
        """A file confines the session to its folder. A folder starts from unsaved work, or the example."""
        if path.is_dir():
            return cls(recovery.latest(folder := Folder(path)) or Draft.example(folder))
        return cls(_opened(Folder(path.resolve().parent), path.resolve()))

    def open(self, path: Path) -> None:
        self.start(_opened(self.folder, path))

    def start(self, draft: Draft) -> None:
        """The unsaved work on the last file is found again when that is opened."""
        self.work.cancel_all()
        self.inquiries = Inquiries(self.work)
        self.screen, self.encounter = "fight", 0
        self.pin: Pin | None = None
        self.final: tuple[object, Look] | None = None  # the last finished figures, and what they are of
        self.choices: dict[str, str] = {}  # what the screens' own controls were left at
        self.past: list[Draft] = []
        self.future: list[Draft] = []
        self._blamed: dict[str, Hashable] = {}  # for a fault's message, the field whose edit brought it
        self._typing: tuple[Hashable, str] | None = None
        self.is_recovered = draft.is_changed and unsaved_work_of(draft.path).exists()
        self._show(Contents(draft))
        if self.contents.document.creatures and not self.contents.encounter_names:
            self.screen = "analyses"
        saved = replace(draft.with_text(draft.written.stored[1]), uploads={})
        self.last_saved = Contents(saved) if draft.is_changed else self.contents

    @property
    def draft(self) -> Draft:
        return self.contents.draft

    @property
    def encounter_name(self) -> str | None:
        return next(iter(self.contents.encounter_names[self.encounter :]), None)

    @property
    def encounters(self) -> list[Encounter]:
        """The chosen one, in each of its systems."""
        return self.contents.encounters(self.encounter_name)

    @property
    def shown(self) -> object:
        """All that the figures depend on."""
        return reads.fight(Subject(self.contents, self.encounter_name, self.last_saved)), self.pin, self.lang

    @property
    def final_look(self) -> Look | None:
        return self.final[1] if self.final and self.final[0] == self.shown else None

    def subject(self, analysis: Analysis) -> Subject:
        """With what its controls were left at, if that is still among their options."""
        subject, chosen = Subject(self.contents, self.encounter_name, self.last_saved), {}
        for control in analysis.controls(subject):
            left = self.choices.get(f"{analysis.title} {control.name}", control.first)
            is_valid = control.options is None or left in control.options
            chosen[control.name] = left if is_valid else next(iter(control.options or ()), "")
        return subject._replace(choices=chosen)

    def ask(self, name: str, analysis: Analysis) -> None:
        self.follow_the_disk()
        if self.contents.faults:
            raise ScenarioError(self.contents.faults)
        self.inquiries.ask(name, analysis, self.subject(analysis))

    def adopt(self, outcome: Outcome, proposals: Sequence[Proposal]) -> None:
        self.follow_the_disk()
        if not outcome.holds_for(self.contents, self.last_saved):
            raise ScenarioError(_("The scenario has changed since this was worked out."))
        left = [each for each in outcome.left_in(self.contents) if each not in proposals]
        self.edit_if_sound(lambda now: reduce(lambda text, each: each.edit(text), proposals, now.written))
        outcome.still_holds(self.contents, left)

    def edit(self, edit: Edit, field: Hashable = None, typed: str | None = None) -> None:
        """Typing on in one field is one step to undo."""
        last, before = self._typing, self.draft
        goes_on = bool(last and typed and last[0] == field and typed.startswith(last[1]))
        self._step(self.tried(edit), field, goes_on=goes_on)
        self._typing = (field, typed) if typed is not None and (goes_on or self.draft != before) else None

    def edit_if_sound(self, edit: Edit) -> None:
        """If it brings a fault, that is raised and nothing changes."""
        known, trial = {fault.message for fault in self.contents.faults}, self.tried(edit)
        if faults := [fault for fault in trial.faults if fault.message not in known]:
            raise ScenarioError(faults)
        self._step(trial)

    def tried(self, edit: Edit) -> Contents:
        edited = edit(self.contents)
        return Contents(edited if isinstance(edited, Draft) else replace(self.draft, written=edited))

    def _step(self, contents: Contents, field: Hashable = None, *, goes_on: bool = False) -> None:
        if contents.draft != self.draft:
            self.past = self.past if goes_on and self.past else [*self.past[-_MOST_UNDONE:], self.draft]
            self.future, self.is_recovered, self._typing = [], False, None
        self._show(contents, field)

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def _move(self, source: list[Draft], destination: list[Draft]) -> None:
        if source:
            destination.append(self.draft)
            other, self._typing = source.pop(), None
            draft = replace(
                self.draft.with_text(other.text), uploads=other.uploads, set_aside=other.set_aside
            )
            self._show(Contents(draft))

    def read_again(self) -> None:
        """A file may have changed on disk, or the language of the messages."""
        self._show(Contents(self.draft))

    def follow_the_disk(self) -> None:
        if self.contents.is_outdated:
            self.read_again()

    def reload(self) -> None:
        """Take the files that have changed on disk as they are there, or else its own. It can be undone."""
        if (changed := self.draft.changed_on_disk) and self.draft.path.name not in changed:
            self._step(Contents(self.draft.without(changed)))
            return
        self._step(Contents(Draft.open(self.folder, self.draft.path)))
        self.last_saved = self.contents

    def _show(self, contents: Contents, field: Hashable = None) -> None:
        self.contents = contents
        self._blamed = {each.message: self._blamed.get(each.message, field) for each in contents.faults}
        self.encounter = max(min(self.encounter, len(contents.encounter_names) - 1), 0)
        self.changed_on_disk: list[str] = []
        self.unkept: list[Fault] = []  # why the unsaved work is in memory alone, if it is
        try:
            recovery.keep(contents.draft)
            self.changed_on_disk = contents.draft.changed_on_disk
        except ScenarioError as error:
            self.unkept = error.faults

    def faults_of(self, field: Route) -> list[str]:
        """Those that lie at its keys, and those that editing it brought."""
        keys = tuple(str(key + 1) if isinstance(key, int) else key for key in field)
        return [
            fault.cause if fault.keys[-1:] == keys[-1:] else fault.message
            for fault in self.contents.faults
            if self._blamed.get(fault.message) == field or fault.keys in (keys, keys[1:])
        ]

    def save(self, name: str | None = None) -> None:
        """Under another name, it stays in the same folder, so that its includes still hold."""
        path = self.draft.path
        if name is not None:
            path = self.folder.beside(
                path, name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml"
            )
        draft = playtest_log.copied_for(self.draft, path)
        go_on, at_risk = partial(self._save_as, draft, path), draft.changed_on_disk
        question = later("{name} has changed on disk since it was opened. Replace it?")
        if path != draft.path:
            at_risk = [path.name] * is_taken(path) + [each for each in at_risk if each != draft.path.name]
            question = later("{name} exists. Replace it?")
        if at_risk:
            raise Unconfirmed(_(question, name=listing(at_risk)), go_on)
        go_on()

    def _save_as(self, before: Draft, path: Path) -> None:
        replaced = {name: old for name in before.uploads if (old := self.folder.holds(path.with_name(name)))}
        saved = before.saved_as(path)
        recovery.forget(before.path)
        self.past = [replace(each, uploads=replaced | dict(each.uploads)) for each in self.past]
        self._show(Contents(saved))
        self.last_saved, self.is_recovered = self.contents, False

    def speak(self) -> None:
        """Turn to the current language. An untouched example turns with it."""
        with speaking(self.lang):
            is_untouched = self.draft == Draft.example(self.folder)
        self.lang = language()
        if is_untouched:
            self.contents = self.last_saved = Contents(Draft.example(self.folder))


def _opened(folder: Folder, path: Path) -> Draft:
    if is_sheet(path) and folder.inside(path).is_file():
        return Draft.of_sheet(folder, path)
    return (is_scenario(path) and recovery.recovered(folder, path)) or Draft.open(folder, path)
