"""One open page: how its controls change the workbench, and hear of changes."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from nicegui import ui

from sim.errors import Fault, ScenarioError
from sim.language import _
from sim.scenario.editing import Route
from sim.web.contents import Contents
from sim.web.screens.widgets import box, button, dialog, segments, text
from sim.web.work import refusal
from sim.web.workbench import Edit, Unconfirmed, Workbench

Action = Callable[[], object]  # it runs in a thread, once those before it are done
_MOST_FAULTS_TOLD = 5


class Figures(Protocol):
    def outdate(self) -> None: ...
    def start(self) -> None: ...


class Page:
    def __init__(self, bench: Workbench, lock: asyncio.Lock, draw: Callable[["Page"], None]) -> None:
        self.bench, self._lock, self._draw = bench, lock, draw
        self.root = ui.element().classes("workbench")
        self.figures: Figures | None = None
        self.is_syncing = False  # the page itself is setting its controls
        self.typed_in: set[Hashable] = set()
        self.unsent: list[Fault] = []  # why the server lacks some text that the page shows
        self._watchers: list[tuple[ui.element, Action]] = []
        self._waiting = 0
        self._dialogs = ui.element()  # apart from the rest, so that they outlast its redrawing

    @property
    def contents(self) -> Contents:
        return self.bench.contents

    @property
    def encounter(self) -> Route:
        return ("encounters", self.bench.encounter)

    @property
    def is_idle(self) -> bool:
        return not (self._waiting or self.is_syncing or self._lock.locked())

    def watch(self, element: ui.element, update: Action) -> None:
        """Call it now, and after each change for as long as the element is there."""
        self._watchers.append((element, update))
        update()

    def part(self, classes: str, draw: Action, basis: Action) -> ui.element:
        """A part that is drawn again only when its basis changes, since that takes the focus from it."""
        holder, drawn = ui.element().classes(classes), list[object]()

        def update() -> None:
            if drawn != (now := [basis()]):
                drawn[:] = now
                with holder.clear():
                    draw()

        self.watch(holder, update)
        return holder

    def redraw(self) -> None:
        if self.root.is_deleted:
            return
        self._watchers, self.figures, self.unsent = [], None, []
        with self.root.clear():
            self._draw(self)

    def close(self) -> None:
        self.root.delete()
        self._dialogs.clear()

    def sync(self) -> None:
        self.is_syncing = True
        try:
            for element, update in list(self._watchers):
                if not element.is_deleted:
                    update()
        finally:
            self.is_syncing = False
        self._watchers = [each for each in self._watchers if not each[0].is_deleted]
        self.typed_in.clear()

    def settle(self) -> None:
        """Show what has changed apart from any edit. An edit that is on its way will do so itself."""
        if self.is_idle and not self.root.is_deleted:
            self.sync()

    def edit(self, edit: Edit, field: Hashable = None, typed: str | None = None) -> Awaitable[bool] | None:
        if self.is_syncing:
            return None
        self.typed_in.add(field)
        return self.change(lambda: self.bench.edit(edit, field, typed))

    async def change(self, action: Action, *, redraw: bool = False) -> bool:
        """Outdate the figures, do the action in its turn, and start them again. False if it was refused."""
        self._waiting += 1
        if self.figures:
            self.figures.outdate()
        try:
            is_done = await self.attempt(action)
        finally:
            self._waiting -= 1
        if self.root.is_deleted:
            return is_done
        if redraw and is_done:
            self.redraw()
        elif not self._waiting:
            self.sync()
            if self.figures:
                self.figures.start()
        return is_done

    async def attempt(self, action: Action) -> bool:
        """For what leaves the figures as they are. What it refuses is told."""
        try:
            return await self.run(action) is not False
        except ScenarioError as error:
            self.tell("\n".join(map(str, error.faults[:_MOST_FAULTS_TOLD])), is_bad=True)
            return False

    async def run(self, action: Action) -> object:
        """Its result, or False if it asks for the user's word and does not get it."""
        if self.unsent:  # saving would leave that text out, and another screen would drop it
            raise ScenarioError(self.unsent)
        try:
            async with self._lock:
                return await asyncio.to_thread(action)
        except Unconfirmed as doubt:
            with self.dialog(_("Replace?")) as opened:
                text(str(doubt), tag="p")
                with box("actions"):
                    button(_("Cancel"), opened.close).props("data-autofocus")
                    button(_("Replace"), lambda: opened.submit(True), main=True)
            return await self.run(doubt.go_on) if await opened else False
        except Exception as error:
            raise refusal(error) from None

    def dialog(self, title: str) -> AbstractContextManager[ui.dialog]:
        return dialog(self._dialogs, title)

    def tell(self, message: str, *, is_bad: bool = False) -> None:
        with self._dialogs:
            ui.notify(message, type="negative" if is_bad else None, multi_line=True, timeout=8_000)

    def pick(self, name: str, label: str, options: Mapping[str, str]) -> str:
        """Buttons that choose what the screen shows. Gives the current choice."""
        choices = self.bench.choices
        chosen = choices[name] = choices[name] if choices.get(name) in options else next(iter(options))
        segments(label, options, chosen, lambda key: self.show(self.bench.screen, **{name: key}))
        return chosen

    def show(self, screen: str, **choices: str) -> Awaitable[bool] | None:
        # Drawing it again for nothing would lose the next click, as after a double one.
        if self.is_idle and screen == self.bench.screen and choices.items() <= self.bench.choices.items():
            return None

        def turn() -> None:
            self.bench.screen = screen
            self.bench.choices |= choices

        return self.change(turn, redraw=True)
