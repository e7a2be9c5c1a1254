"""Workers, Ctrl-C and the progress bar, with real processes."""

import os
import select
import signal
import time
from functools import partial

import joblib
import psutil
import pytest

import sim
from sim.running import runner
from sim.running.batching import MOST_LANES
from tests.support import DUEL, PATIENCE, finish, posix_only, python, start

ENDLESS = ("run", DUEL, "--trials", 10**11)


def busy_workers(process):
    """Waits until two workers are past their start-up."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        workers = [child for child in psutil.Process(process.pid).children() if child.cpu_times().user > 0.8]
        if len(workers) == 2:
            return workers
        time.sleep(0.1)
    raise AssertionError("no workers started")


@pytest.fixture
def endless_run():
    # A shell's background job ignores Ctrl-C, and so would its children.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = start(*ENDLESS, "--jobs", 2, start_new_session=True, preexec_fn=heed_ctrl_c)
    yield process
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
    process.communicate(timeout=PATIENCE)


@posix_only
def test_ctrl_c_ends_the_run_and_its_workers(endless_run):
    workers = busy_workers(endless_run)
    os.killpg(endless_run.pid, signal.SIGINT)
    assert endless_run.communicate(timeout=PATIENCE) == ("", "Interrupted.\n")
    assert endless_run.returncode == 130
    assert psutil.wait_procs(workers, timeout=PATIENCE)[1] == []


SWALLOWING_IMPORT = """
import contextlib, signal, sys
from sim.cli import main

class Finder:
    def find_spec(self, name, *rest):
        if name == "pandas":
            with contextlib.suppress(KeyboardInterrupt):
                signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder())
main()
"""


def test_ctrl_c_counts_even_if_an_import_swallows_it():
    done = python(SWALLOWING_IMPORT, "run", DUEL)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "Interrupted.\n")


def test_workers_that_start_early_change_nothing():
    alone, together = (finish("run", DUEL, "--format", "csv", "--jobs", jobs) for jobs in (1, 2))
    assert together == alone
    assert together[0] == 0


@posix_only
def test_no_worker_outlives_a_parent_that_is_killed(endless_run):
    workers = busy_workers(endless_run)
    endless_run.kill()
    # The pipes close only once the workers, which share them, are gone.
    assert endless_run.communicate(timeout=PATIENCE)[0] == ""
    assert all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in workers)


@posix_only
def test_ctrl_c_is_quiet_while_the_workers_are_starting(endless_run):
    deadline, children = time.monotonic() + PATIENCE, []
    while time.monotonic() < deadline and not any(map(is_starting, children)):
        time.sleep(0.01)
        children = psutil.Process(endless_run.pid).children()
    os.killpg(endless_run.pid, signal.SIGINT)
    assert endless_run.communicate(timeout=PATIENCE) == ("", "Interrupted.\n")


def is_starting(process):
    """A worker, by now among its imports."""
    return "LokyProcess" in " ".join(process.cmdline()) and process.cpu_times().user > 0.04


@pytest.mark.parametrize("backend", ["multiprocessing", "threading", "sequential"])
def test_a_callers_choice_of_joblib_backend_changes_nothing(backend):
    with joblib.parallel_config(backend=backend):
        together = sim.run(DUEL, trials=100, jobs=2)
    assert together.equals(sim.run(DUEL, trials=100, jobs=1))


@posix_only
def test_a_dead_worker_gives_an_error_and_no_result(endless_run):
    busy_workers(endless_run)[0].kill()
    output, errors = endless_run.communicate(timeout=PATIENCE)
    assert (endless_run.returncode, output) == (1, "")
    assert "a worker died" in errors
    assert "Traceback" not in errors


@posix_only
def test_a_terminal_gets_a_progress_bar():
    ours, theirs = os.openpty()
    process = start(
        *ENDLESS, "--jobs", 1, stderr=theirs, env=os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    )
    os.close(theirs)
    shown, deadline = b"", time.monotonic() + PATIENCE
    try:
        while b"left" not in shown and time.monotonic() < deadline:
            shown += os.read(ours, 4096) if select.select([ours], [], [], 1)[0] else b""
    finally:
        process.kill()
        os.close(ours)
    assert b"Fighting" in shown and b"%" in shown
    assert process.communicate(timeout=PATIENCE)[0] == ""


def test_a_long_run_calls_in_workers_by_itself(monkeypatch):
    trials = MOST_LANES + 1  # two batches
    alone = sim.run(DUEL, trials=trials, jobs=1)
    handed, on_cores = [], runner.on_cores
    monkeypatch.setattr(runner, "_TRY_ALONE_SECONDS", 0)
    monkeypatch.setattr(runner, "_WORTH_WORKERS_SECONDS", 0)
    monkeypatch.setattr(runner, "on_cores", lambda tasks, jobs: handed.append(jobs) or on_cores(tasks, 2))
    assert sim.run(DUEL, trials=trials).equals(alone)
    assert handed == [-1]
