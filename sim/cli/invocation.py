"""One run of a command: its language, what it prints, and its exit status."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, Self

import typer

from sim.cli import interrupts
from sim.cli.streams import say, tell
from sim.errors import ScenarioError, WorkerError, on_warning
from sim.language import LANGUAGES, _, language, speaking

if TYPE_CHECKING:
    from sim.output.answer import Answer

FAILED, BAD_INPUT = 1, 2
_MOST_FAULTS_SHOWN = 200


class Invocation:
    def __init__(self, shared: dict[str, Any]) -> None:
        self._given = {name: value for name, value in shared.items() if value not in (None, [], False)}
        self.lang = str(self._given.pop("lang", language())).lower()
        if self.lang not in LANGUAGES:
            raise typer.TyperException(f"--lang: {_('write en or fr')}")
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        self._stack.enter_context(speaking(self.lang))
        self._stack.enter_context(on_warning(lambda fault: tell(_("warning: {message}", message=fault))))
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        with self._stack:
            if isinstance(error, KeyboardInterrupt) or interrupts.was_pressed():
                tell(_("Interrupted."))
                raise typer.Exit(interrupts.INTERRUPTED)
            if isinstance(error, ScenarioError):
                for fault in error.faults[:_MOST_FAULTS_SHOWN]:
                    tell(_("error: {message}", message=fault))
                if (others := len(error.faults) - _MOST_FAULTS_SHOWN) > 0:
                    tell(_("{count} more", count=others))
                raise typer.Exit(BAD_INPUT)
            if isinstance(error, WorkerError):
                tell(_("error: {message}", message=error))
                raise typer.Exit(FAILED)

    def start_workers(self) -> None:
        """If they were asked for. Their start takes as long as this process's own, and can run beside it."""
        jobs = str(self._given.get("jobs"))
        if jobs in map(str, range(2, (os.cpu_count() or 1) + 1)) and "scheduler" not in self._given:
            from sim.running.workers import starting_early

            self._stack.enter_context(starting_early(int(jobs)))

    def options(self, **own: Any) -> dict[str, Any]:
        """The keywords for the command's function. Those that were not given keep its defaults."""
        from sim.asking.options import assignments

        if interrupts.was_pressed():
            raise KeyboardInterrupt
        options = self._given | {name: value for name, value in own.items() if value not in (None, [])}
        if "overrides" in options:
            options["overrides"] = assignments("set", options["overrides"])
        return options

    def answer(self, command: "Callable[..., Answer]", *arguments: Any, **own: Any) -> None:
        from sim.output.delivery import Delivery, render

        answer, delivery = command(*arguments, **self.options(**own)), Delivery.of(self._given)
        if delivery.out is None:
            say(render(answer, delivery.shown_format, details=delivery.details))
        if delivery.out is not None or delivery.shown_format in ("json", "csv"):
            for sentence in (*answer.sentences(details=delivery.details), *answer.basis):
                tell(sentence)
        for path in answer.files:
            tell(_("Wrote {path}", path=path))
        if answer.failed:
            raise typer.Exit(FAILED)
