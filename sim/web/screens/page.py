"""One open page: how its controls change the workbench, and hear of changes."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence

from nicegui import ui

from sim.errors import ScenarioError
from sim.web.analyses import Outcome, Subject
from sim.web.contents import Contents
from sim.web.editing import Edit, Keys
from sim.web.screens.figures import FiguresPanel
from sim.web.screens.widgets import segments
from sim.web.workbench import Workbench

Edits = Callable[[], Sequence[Edit]]  # worked out only once the edits before them are in
_MOST_FAULTS_TOLD = 5


class Page:
    def __init__(self, bench: Workbench, lock: asyncio.Lock, draw: Callable[["Page"], None]) -> None:
        self.bench, self._lock, self._draw = bench, lock, draw
        self.root = ui.element().classes("workbench")
        self.figures: FiguresPanel | None = None
        self.is_syncing = False  # the page itself is setting its controls
        self.typed_in: set[Hashable] = set()
        self._watchers: list[tuple[ui.element, Callable[[], object]]] = []
        self._waiting = 0

    @property
    def contents(self) -> Contents:
        return self.bench.contents

    @property
    def encounter(self) -> Keys:
        return ("encounters", self.bench.encounter)

    def watch(self, element: ui.element, update: Callable[[], object]) -> None:
        """Call it now, and after each change for as long as the element is there."""
        self._watchers.append((element, update))
        update()

    def part(self, classes: str, draw: Callable[[], object], basis: Callable[[], object]) -> ui.element:
        """A part that is drawn again only when its basis changes, since that takes the focus from it."""
        box, drawn = ui.element().classes(classes), list[object]()

        def update() -> None:
            if drawn != [basis()]:
                drawn[:] = [basis()]
                with box.clear():
                    draw()

        self.watch(box, update)
        return box

    def redraw(self) -> None:
        self._watchers, self.figures = [], None
        with self.root.clear():
            self._draw(self)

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

    def edit(self, edits: Edits, field: Hashable = None) -> Awaitable[bool] | None:
        if self.is_syncing:
            return None
        self.typed_in.add(field)
        return self.change(lambda: self.bench.edit(edits(), field))

    async def change(self, action: Callable[[], object], *, redraw: bool = False) -> bool:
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

    async def attempt(self, action: Callable[[], object]) -> bool:
        """For what leaves the figures as they are."""
        try:
            async with self._lock:
                await asyncio.to_thread(action)
        except ScenarioError as error:
            self.tell("\n".join(map(str, error.faults[:_MOST_FAULTS_TOLD])), is_bad=True)
            return False
        return True

    def settle(self) -> None:
        """Show what has changed apart from any edit. An edit that is on its way will do so itself."""
        if not (self._waiting or self.is_syncing):
            self.sync()

    async def ask(self, name: str, title: str, ask: Callable[[Subject], Outcome]) -> None:
        await self.attempt(lambda: self.bench.ask(name, title, ask))
        self.settle()

    def tell(self, message: str, *, is_bad: bool = False) -> None:
        with self.root:
            ui.notify(message, type="negative" if is_bad else None, multi_line=True, timeout=8_000)

    def pick(self, name: str, label: str, options: Mapping[str, str]) -> str:
        """Buttons that choose what the screen shows. Gives the current choice."""
        choices = self.bench.choices
        chosen = choices[name] if choices.get(name) in options else next(iter(options))
        segments(
            label, options, chosen, lambda key: self.change(lambda: choices.update({name: key}), redraw=True)
        )
        return chosen

    def show(self, screen: str, **choices: object) -> Awaitable[bool]:
        return self.change(lambda: vars(self.bench).update(screen=screen, **choices), redraw=True)
