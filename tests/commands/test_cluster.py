"""A real Dask cluster on loopback, in health and in failure."""

import os
import socket
import time

import dask
import pytest
from distributed import LocalCluster, Reschedule, get_worker

import sim
from sim.running import cluster
from tests.support import DUEL, cli, scenario


def local_cluster(n_workers, **options):
    return LocalCluster(
        n_workers=n_workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, **options
    )


def tasks_done(ours):
    return sum(prefix.state_counts["memory"] for prefix in ours.scheduler.task_prefixes.values())


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE_SECONDS", 1)
    monkeypatch.setattr(cluster, "_POLL_SECONDS", 0.05)


def test_a_cluster_gives_the_same_results():
    fights = scenario({"sweep": {"foes.thug": "1..4"}})
    with local_cluster(2) as ours:
        address = ours.scheduler_address
        assert sim.run(fights, trials=2000, scheduler=address).equals(sim.run(fights, trials=2000, jobs=1))
        assert tasks_done(ours)
        paired = {"vs": "knight.v1.hp=20", "show": "survival", "trials": 300}
        assert sim.compare(fights, scheduler=address, **paired).equals(sim.compare(fights, jobs=1, **paired))


def test_a_cluster_of_one_thread_is_still_used():
    with local_cluster(1, processes=False, protocol="tcp://") as ours:
        sim.run(DUEL, trials=100, scheduler=ours.scheduler_address)
        assert tasks_done(ours)


def assert_reported_as_lost(done):
    assert (done.exit_code, done.stdout) == (1, "")
    assert "lost its workers" in done.stderr


def test_a_task_that_kills_its_worker_gives_an_error(impatient, monkeypatch):
    monkeypatch.setattr(cluster, "run_task", lambda task: os._exit(1))
    with dask.config.set({"distributed.scheduler.allowed-failures": 0}), local_cluster(1) as ours:
        assert_reported_as_lost(cli("run", DUEL, "--scheduler", ours.scheduler_address))


def test_a_cluster_whose_last_worker_leaves_gives_an_error(impatient, monkeypatch):
    def leave(task):
        worker = get_worker()
        worker.loop.add_callback(worker.close, executor_wait=False)
        raise Reschedule

    monkeypatch.setattr(cluster, "run_task", leave)
    with local_cluster(1, processes=False, protocol="tcp://") as ours:
        assert_reported_as_lost(cli("run", DUEL, "--scheduler", ours.scheduler_address))


@pytest.mark.parametrize("there", ["None", "types.SimpleNamespace(__version__='0.0.1')"])
def test_a_worker_without_this_version_is_named(there):
    with local_cluster(1, preload=f"import sys, types\nsys.modules['sim.version'] = {there}") as ours:
        done = cli("run", DUEL, "--scheduler", ours.scheduler_address)
        (worker,) = ours.scheduler.workers
        assert not tasks_done(ours)
    assert (done.exit_code, done.stdout) == (1, "")
    assert worker in done.stderr and sim.__version__ in done.stderr


def test_a_slow_task_is_waited_for(impatient, monkeypatch):
    run_task = cluster.run_task
    monkeypatch.setattr(cluster, "run_task", lambda task: time.sleep(1.5) or run_task(task))
    with local_cluster(1, processes=False, protocol="tcp://") as ours:
        slow = sim.run(DUEL, system="v1", trials=100, scheduler=ours.scheduler_address)
    assert slow.equals(sim.run(DUEL, system="v1", trials=100, jobs=1))


def test_a_scheduler_without_workers_is_named(impatient):
    with local_cluster(0) as ours:
        done = cli("run", DUEL, "--scheduler", ours.scheduler_address)
        assert f"dask worker {ours.scheduler_address}" in done.stderr
    assert done.exit_code == 1


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        done = cli("run", DUEL, "--scheduler", address)
    assert done.exit_code == 2
    assert address in done.stderr
