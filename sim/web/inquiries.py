"""The longer questions that were asked of a draft: those under way, and their answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import unified_diff
from typing import Any, NamedTuple, TypeVar

from sim.errors import Fault
from sim.language import language
from sim.output.answer import Answer, Table
from sim.output.style import draw
from sim.scenario import Encounter
from sim.scenario.editing import ScenarioText, encounter_route
from sim.web.contents import Contents
from sim.web.work import Job, Work

Result = TypeVar("Result")


class Subject(NamedTuple):
    """The file as it stands, the chosen encounter's name, and what the analysis's controls were left at."""

    contents: Contents
    name: str | None
    last_saved: Contents
    choices: Mapping[str, str] = {}
    jobs: int | None = None

    @property
    def encounters(self) -> list[Encounter]:
        return self.contents.encounters(self.name)

    def ask(self, question: Callable[..., Result], **options: Any) -> Result:
        """As the command would, of the saved file."""
        with self.contents.draft.readable():
            return question(self.contents.draft.source, jobs=self.jobs, **options)

    def ask_of_the_fight(self, question: Callable[..., Answer], **options: Any) -> Answer:
        """Without its sweep, as the fight screen shows it."""
        draft = self.contents.draft
        if self.name and not self.encounters[0].point:
            text = draft.written.remove((*encounter_route(draft.written, self.name), "sweep"))
            draft = replace(draft, written=text)
        with draft.readable():
            return question(draft.source, jobs=self.jobs, encounter=self.name, **options)


class Control(NamedTuple):
    """A choice among the options or, with none, a text to type."""

    name: str
    label: str
    options: Mapping[str, str] | None = None
    first: str = ""
    is_shown: Callable[[Mapping[str, str]], object] = lambda _choices: True


class Download(NamedTuple):
    label: str
    name: str
    data: Callable[[], bytes]
    brief: str = ""  # what its button says after another's


class Proposal(NamedTuple):
    """One change, which may be adopted without the others."""

    label: str
    edit: Callable[[ScenarioText], ScenarioText]

    def lines(self, text: ScenarioText) -> list[str]:
        """Those that it takes out, after a -, and puts in, after a +."""
        lines = unified_diff(text.text.split("\n"), self.edit(text).text.split("\n"), n=0, lineterm="")
        return [line for line in list(lines)[2:] if not line.startswith("@")]


class Analysis(NamedTuple):
    title: str
    icon: str
    purpose: str
    ask: Callable[[Subject], Answer]
    reads: Callable[[Subject], object]  # its answer holds for as long as this stays equal
    controls: Callable[[Subject], Sequence[Control]] = lambda _subject: ()
    downloads: Callable[[Answer], Iterable[Download]] = lambda _answer: ()
    proposes: Callable[[Subject, Answer], Iterable[Proposal]] = lambda _subject, _answer: ()
    needs: str = "encounter"  # or "encounters", for all of them, or "creatures"
    is_an_account: bool = False  # any other answer's lines say what to type, and here a button does it


@dataclass(eq=False)
class Outcome:
    """An answer, with all that is slow to make."""

    analysis: Analysis
    subject: Subject
    answer: Answer
    warnings: Sequence[Fault]
    lang: str = field(default_factory=language)

    def __post_init__(self) -> None:
        answer, analysis = self.answer, self.analysis
        self.tables: Sequence[Table] = answer.shown_tables()
        self.more_tables: Sequence[Table] = [table for table in answer.more_tables() if table.length]
        self.picture = draw(answer.chart) if answer.chart and not answer.frame.empty else None
        self.downloads = list(analysis.downloads(answer))
        proposals = analysis.proposes(self.subject, answer)
        text = self.subject.contents.written
        self.proposals = {each: lines for each in proposals if (lines := each.lines(text))}
        # Each state of the file that it holds for, with those of its changes that are then adopted.
        self._states: list[tuple[object, Sequence[Proposal]]] = [(analysis.reads(self.subject), ())]

    def holds_for(self, contents: Contents, last_saved: Contents, name: str | None = None) -> bool:
        """For its own encounter, or that other."""
        now = self.subject._replace(contents=contents, last_saved=last_saved, name=name or self.subject.name)
        return not contents.faults and self.analysis.reads(now) in [read for read, _some in self._states]

    def left_in(self, contents: Contents) -> list[Proposal]:
        now = self.analysis.reads(self.subject._replace(contents=contents))
        adopted = [each for read, some in self._states if read == now for each in some]
        return [each for each in self.proposals if each not in adopted]

    def still_holds(self, contents: Contents, left: Sequence[Proposal]) -> None:
        """Adopting some of its changes does not outdate the others."""
        read = self.analysis.reads(self.subject._replace(contents=contents))
        self._states.append((read, [each for each in self.proposals if each not in left]))


class Inquiries:
    """Each analysis has its own lane, and keeps its last answer until it has a new one."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self.jobs: dict[str, Job] = {}
        self.outcomes: dict[str, Outcome] = {}

    def ask(self, name: str, analysis: Analysis, subject: Subject) -> None:
        # Cancelling a run stops the workers, so only one at a time has them.
        is_alone = all(job.done.is_set() for job in self.jobs.values())
        subject, job = subject._replace(jobs=None if is_alone else 1), Job(analysis.title)

        def work() -> None:
            outcome = Outcome(analysis, subject, analysis.ask(subject), job.warnings)
            if not job.cancelled.is_set():
                self.outcomes[name] = outcome

        self.jobs[name] = job
        self._work.start(name, job, work)

    def running(self) -> dict[str, Job]:
        return {name: job for name, job in self.jobs.items() if job.is_running}

    def refusals(self, name: str) -> list[str]:
        """The option that a fault lies in is a control here, and needs no naming."""
        faults = self.jobs[name].faults if name in self.jobs else []
        return [fault.message if fault.place.source.startswith("--") else str(fault) for fault in faults]
