"""Following a run and cancelling it. Unless a front follows it, a terminal or a notebook shows a bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from importlib.util import find_spec
from typing import NamedTuple

from sim.errors import Cancelled
from sim.language import _

# Quick runs show nothing.
_QUIET_SECONDS = 0.3


class _Follower(NamedTuple):
    on_progress: Callable[[str, float], None]
    cancelled: Callable[[], bool]


_follower: ContextVar[_Follower | None] = ContextVar("follower", default=None)


@contextmanager
def following(
    on_progress: Callable[[str, float], None] = lambda _label, _share: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Iterator[None]:
    """Within this block, and in this thread only, both are called between batches.

    `on_progress` gets what is being played and the share of it that is done, which starts again from 0
    with each step of a question. Once `cancelled` is true, the question raises `Cancelled`.
    """
    token = _follower.set(_Follower(on_progress, cancelled))
    try:
        yield
    finally:
        _follower.reset(token)


def stop_if_cancelled() -> None:
    if (follower := _follower.get()) and follower.cancelled():
        raise Cancelled


@contextmanager
def tracking(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount of work done."""
    label, done = label or _("Fighting"), 0
    with ExitStack() as stack:
        follower = _follower.get()
        show = partial(follower.on_progress, label) if follower else stack.enter_context(_bar(label))

        def advance(work: int) -> None:
            nonlocal done
            done += work
            stop_if_cancelled()
            show(done / max(total, 1))

        advance(0)
        yield advance


def _someone_watches() -> bool:
    in_notebook = "ipykernel" in sys.modules and find_spec("ipywidgets") is not None
    return in_notebook or (sys.stderr is not None and sys.stderr.isatty())


@contextmanager
def _bar(label: str) -> Iterator[Callable[[float], None]]:
    if not _someone_watches():
        yield lambda _share: None
        return
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn(_("left")),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task(label, total=1)
    shown_from = time.monotonic() + _QUIET_SECONDS

    def show(share: float) -> None:
        bar.update(task, completed=share)
        if time.monotonic() > shown_from:
            bar.start()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
