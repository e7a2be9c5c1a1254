"""All that a session holds. It lives in the server, so a reload keeps it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from sim.errors import Fault, ScenarioError
from sim.language import language
from sim.scenario import Encounter
from sim.web.analyses import Outcome, Subject
from sim.web.contents import Contents
from sim.web.draft import Draft
from sim.web.editing import Edit, Keys, edited
from sim.web.estimates import Look
from sim.web.folder import Folder
from sim.web.work import Job, Work

ANALYSIS = "analysis"
_MOST_UNDONE = 200


class Pin(NamedTuple):
    name: str
    encounters: list[Encounter]


class Workbench:
    def __init__(self, draft: Draft) -> None:
        self.folder, self.lang, self.work = draft.folder, language(), Work()
        self.open(draft)

    @classmethod
    def starting_on(cls, path: Path) -> Self:
        """A file is opened, and confines the session to its folder. A folder starts from the example."""
        if path.is_dir():
            return cls(Draft.example(Folder(path)))
        path = path.resolve()
        return cls(Draft.open(Folder(path.parent), path))

    def open(self, draft: Draft) -> None:
        self.work.cancel_all()
        self.draft, self.contents = draft, Contents(draft)
        self.screen, self.analysis, self.encounter = "fight", "budget", 0
        self.creature: str | None = None
        self.pin: Pin | None = None
        self.final: tuple[object, Look] | None = None  # the last finished figures, and what they are of
        self.outcomes: dict[str, Outcome] = {}  # of each analysis
        self._asked: dict[str, Job] = {}
        self.history: list[str] = []
        self.choices: dict[str, str] = {}  # what the screens' own controls were left at
        self._blamed: dict[str, Hashable] = {}  # for a fault's message, the field whose edit brought it
        self._last_field: Hashable = None

    @property
    def encounters(self) -> list[Encounter]:
        """The chosen one, in each of its systems."""
        return self.contents.encounters(self.encounter)

    def edit(self, edits: Sequence[Edit], field: Hashable = None) -> None:
        self.write(edited(self.draft.text, edits), field)

    def edit_if_sound(self, edits: Sequence[Edit]) -> None:
        """For what comes from elsewhere: if it brings a fault, that is raised and nothing changes."""
        known = {fault.message for fault in self.contents.faults}
        trial = Contents(replace(self.draft, text=edited(self.draft.text, edits)))
        if faults := [fault for fault in trial.faults if fault.message not in known]:
            raise ScenarioError(faults)
        self.edit(edits)

    def write(self, text: str, field: Hashable = None) -> None:
        # Typing in one field is one step to undo.
        if text != self.draft.text and (field is None or field != self._last_field):
            self.history = [*self.history[-_MOST_UNDONE:], self.draft.text]
        self._read(text, field)

    def undo(self) -> None:
        if self.history:
            self._read(self.history.pop(), None)

    def read_again(self) -> None:
        """An included file may have changed, or the language of the messages."""
        self._read(self.draft.text, None)

    def _read(self, text: str, field: Hashable) -> None:
        draft = replace(self.draft, text=text)
        self.draft, self.contents, self._last_field = draft, Contents(draft), field
        self._blamed = {each.message: self._blamed.get(each.message, field) for each in self.contents.faults}
        self.encounter = max(min(self.encounter, len(self.contents.encounter_names) - 1), 0)

    def faults_of(self, field: Keys) -> list[str]:
        """Those that lie at its keys, and those that editing it brought."""
        keys = tuple(str(key + 1) if isinstance(key, int) else key for key in field)
        return [
            fault.cause if fault.keys[-1:] == keys[-1:] else fault.message
            for fault in self.contents.faults
            if self._blamed.get(fault.message) == field or fault.keys == keys
        ]

    def save(self, name: str | None = None) -> str:
        """What to tell the user."""
        self.draft, told = self.draft.save() if name is None else self.draft.save_as(name)
        return told

    def speak(self) -> None:
        """Turn to the current language. An untouched example turns with it."""
        self.lang = language()
        self.work.cancel(ANALYSIS)
        self.outcomes = {}  # their sentences are in the other language
        if self.draft.saved_bytes is None and not self.draft.is_changed:
            self.draft = Draft.example(self.folder)

    def ask(self, name: str, title: str, ask: Callable[[Subject], Outcome]) -> None:
        """Start an analysis of the file as it now stands."""
        subject, job = Subject(self.draft, self.contents, self.encounter), Job(title)

        def work() -> None:
            outcome = ask(subject)
            if not job.cancelled.is_set():
                self.outcomes[name] = replace(outcome, warnings=list(dict.fromkeys(map(str, job.warnings))))

        if not subject.encounters:
            raise ScenarioError(self.contents.faults)
        self.outcomes.pop(name, None)
        self._asked[name] = job
        self.work.start(ANALYSIS, job, work)

    def threat(self) -> Mapping[str, Any] | None:
        """The last threat points and limits, if they were fitted to the party and rules as they now stand."""
        outcome = self.outcomes.get("budget")
        if not (outcome and outcome.answer):
            return None
        then = outcome.subject.contents.party_and_rules(outcome.subject.place)
        return outcome.answer.facts if then == self.contents.party_and_rules(self.encounter) else None

    def refusals(self, name: str) -> list[Fault]:
        return self._asked[name].faults if name in self._asked else []
