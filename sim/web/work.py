"""Work in threads, so that the page never waits for it, and can cancel it."""

import logging
import time
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass, field
from threading import Event, Thread

from sim.errors import Cancelled, Fault, ScenarioError, WorkerError, collected_warnings
from sim.language import _
from sim.running.progress import following

# Nobody knows how many steps a question will take. Its bar is half full once it is past both of these,
# since a long one starts with many quick steps.
_USUAL_STEPS, _USUAL_SECONDS = 3, 20


def refusal(error: Exception) -> ScenarioError:
    """What to tell the user. A fault of ours also goes to the terminal."""
    if isinstance(error, ScenarioError):
        return error
    if not isinstance(error, WorkerError | OSError):
        logging.getLogger(__name__).error(error, exc_info=error)
    return ScenarioError(_("this could not be done: {cause}", cause=error))


@dataclass(eq=False)
class Job:
    title: str = ""
    step: str = ""
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    cancelled: Event = field(default_factory=Event)
    done: Event = field(default_factory=Event)
    _started: float = field(default_factory=time.monotonic)
    _steps: float = 0.0  # done so far
    _share: float = 0.0  # of this step

    @property
    def is_running(self) -> bool:
        return not (self.done.is_set() or self.cancelled.is_set())

    @property
    def progress(self) -> float:
        done = min(self._steps / _USUAL_STEPS, (time.monotonic() - self._started) / _USUAL_SECONDS)
        return done / (done + 1)

    def run(self, work: Callable[[], object]) -> None:
        try:
            with following(self._advance, self.cancelled.is_set), collected_warnings() as self.warnings:
                work()
        except Cancelled:
            pass
        except Exception as error:
            self.faults = refusal(error).faults
        finally:
            self.done.set()

    def _advance(self, step: str, share: float) -> None:
        self._steps += max(share - self._share, 0)
        self.step, self._share = step, share


class Work:
    """One job at a time in each lane: starting another cancels it."""

    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}

    def start(
        self, lane: str, job: Job, work: Callable[[], object], then: Callable[[], object] = lambda: None
    ) -> None:
        """`then` is called in the job's thread once it has ended, unless it was cancelled."""

        def run() -> None:
            job.run(work)
            if not job.cancelled.is_set():
                then()

        self.cancel(lane)
        self.jobs[lane] = job
        self.in_background(run)

    def cancel(self, lane: str) -> None:
        if job := self.jobs.get(lane):
            job.cancelled.set()

    def cancel_all(self) -> None:
        """It waits a moment for each, so that its scratch files are removed."""
        for lane, job in list(self.jobs.items()):
            self.cancel(lane)
            job.done.wait(timeout=5)

    @staticmethod
    def in_background(work: Callable[[], object]) -> None:
        Thread(target=copy_context().run, args=(work,), daemon=True).start()
