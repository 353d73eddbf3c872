"""A real scheduler and workers, started as the manual says, on loopback."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from hansa.arena.director import play_remaining
from hansa.arena.pools.pool import PoolError, open_pool
from hansa.arena.results.standings import Standings
from hansa.cli.main import main
from tests.arena.support import games_begun, play_of, saved_games, started
from tests.arena.test_director import tournament
from tests.processes import free_port, wait_for

pytest.importorskip("distributed", reason="needs the cluster extra")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture(autouse=True)
def patient_client(monkeypatch):
    monkeypatch.setattr("hansa.arena.pools.dask_pool.CONNECT_SECONDS", 60)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The scheduler's address, its process, and those of its two workers."""
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    options = {"cwd": tmp_path_factory.mktemp("dask"), "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:

        def dask(*words):
            command = (sys.executable, "-m", "dask", *words, *LOOPBACK)
            return stack.enter_context(started(*command, **options))

        scheduler = dask("scheduler", "--port", port)
        workers = [dask("worker", address, "--nthreads", 1, "--no-nanny") for _ in range(2)]
        wait_for(lambda: accepts(port))
        yield address, scheduler, workers


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_dask_plays_the_same_games_as_local_workers(cluster, tmp_path):
    flags = ["tournament", "--games=6", "--simulations=30", "--secret=s", "--max-rounds=25"]
    flags += ["--bot=hansa", "--bot=written", "--bot=greedy"]
    assert main([*flags, f"--out={tmp_path / 'here'}", "--workers=1"]) == 0
    assert main([*flags, f"--out={tmp_path / 'there'}", f"--scheduler={cluster[0]}"]) == 0
    here, there = (saved_games(tmp_path / name) for name in ("here", "there"))
    assert len(here) == len(there) == 6
    assert all(play_of(here[name]) == play_of(there[name]) for name in here)


def test_a_bad_address_or_an_absent_scheduler_is_an_error(monkeypatch):
    monkeypatch.setattr("hansa.arena.pools.dask_pool.CONNECT_SECONDS", 0.2)
    with pytest.raises(PoolError, match="not a scheduler's address"), open_pool(1, "127.0.0.1:x"):
        pass
    with pytest.raises(PoolError, match="cannot reach"), open_pool(1, f"127.0.0.1:{free_port()}"):
        pass


def test_a_tls_scheduler_with_no_certificates_is_an_error(cluster):
    address = cluster[0].replace("tcp", "tls")
    with pytest.raises(PoolError, match="needs certificates"), open_pool(1, address):
        pass


def test_an_error_in_a_task_reaches_the_caller(cluster):
    with open_pool(scheduler=cluster[0]) as pool, pytest.raises(ValueError, match="seven"):
        list(pool.run(int, ["seven"]))


def test_a_killed_worker_loses_no_game_and_a_killed_scheduler_is_an_error(
    cluster, bots, requests, gate
):
    address, scheduler, workers = cluster
    standings = Standings(tournament(f"{bots['gated']},concurrency=2", games=6, max_rounds=3))
    with open_pool(scheduler=address) as pool:
        wait_for(lambda: pool.workers == 2)
        games = play_remaining(pool, standings)
        numbers = [next(games).number for _ in range(3)]
        wait_for(lambda: {4, 5} <= games_begun(requests("gated")))
        workers[0].kill()
        gate.unlink()
        numbers += [outcome.number for outcome in games]
        assert sorted(numbers) == [1, 2, 3, 4, 5, 6]
        assert not standings.bots[0].total.forfeits
        wait_for(lambda: pool.workers == 1)

        job = pool.submit(exec, "import time; time.sleep(600)")
        scheduler.kill()
        with pytest.raises(PoolError, match="lost the Dask scheduler"):
            pool.wait([job]).result()
