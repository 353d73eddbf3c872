"""Searches beyond the cores share them, within the memory that the server was given."""

import asyncio
import threading

import pytest

from hansa import v1
from hansa.search.native import host
from hansa.server.admission.lanes import Admission, Job
from hansa.server.admission.memory import share_memory
from hansa.server.admission.transfers import Backlog
from hansa.server.settings import Settings
from hansa.wire.errors import ServiceError
from tests.processes import PATIENCE
from tests.server.probes import GAME, capped_server, stub_of, wait_for_searches


def test_sixteen_timed_searches_on_two_cores_all_get_on(tmp_path):
    with capped_server(tmp_path) as server:
        request = v1.AnalyzeRequest(game=GAME, budget={"time_ms": 600_000})
        analyses = [stub_of(server).Analyze(request, timeout=PATIENCE) for _ in range(16)]
        wait_for_searches(server, running=16)
        for updates in analyses:
            assert not next(each for each in updates if each.stats.simulations > 2000).finished


def test_a_search_joins_the_crowd_unless_that_could_change_a_seeded_reply():
    async def scenario():
        lane, released = Admission(Settings(cores=1, crowd=2)).short, threading.Event()
        jobs = [Job(2, 1, latest=0.1, least_mb=size) for size in (0, 0, 0)]
        jobs += [Job(2, 1, least_mb=100), Job(2, 1, latest=0.1)]
        runs = [asyncio.create_task(lane.run(job, released.wait)) for job in jobs]
        await asyncio.sleep(0)
        try:
            assert [job.in_crowd for job in jobs] == [False, False, True, False, True]
            assert list(lane.waiting) == [jobs[3]]
        finally:
            released.set()
        await asyncio.gather(*runs)
        assert not jobs[3].in_crowd

    asyncio.run(scenario())


@pytest.mark.parametrize("memory_mb", [40, 41, 100, 500, 5000, 100_000])
def test_the_memory_limit_covers_every_search_that_can_run_and_the_kept_trees(memory_mb):
    shares = share_memory(Settings(cores=2, memory_mb=memory_mb))
    used = 10 * shares.search + 2 * shares.crowd_places * shares.crowd + shares.kept
    assert memory_mb - 10 < used == shares.total <= memory_mb
    assert shares.search >= shares.crowd >= 4


@pytest.mark.parametrize(("limit", "search"), [(1000, 22), (64_000, 256)])
def test_by_default_half_of_a_containers_memory_is_used(monkeypatch, limit, search):
    monkeypatch.setattr(host, "memory_megabytes", lambda: limit)
    shares = share_memory.__wrapped__(Settings(cores=2))
    assert shares.total <= limit / 2
    assert (shares.search, shares.crowd_places) == (search, 28)


def test_naming_the_searches_leaves_no_crowd():
    assert share_memory(Settings(cores=2, searches=3)).crowd_places == 0


def test_unread_replies_keep_out_large_ones_only():
    backlog = Backlog()

    def send(size):
        with backlog.holding(size):
            return True

    with backlog.holding(2**26):
        assert send(1000)
        with pytest.raises(ServiceError, match="waiting to be read"):
            send(2**20)
    assert send(2**20)
