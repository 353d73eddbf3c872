"""Slow Python work holds up nothing else, and a cancel stops it."""

import asyncio
import threading
from collections import Counter

import psutil
import pytest

from hansa import ServiceError, v1
from hansa.engine.pauses import pause
from hansa.server.admission.desks import BackRoom, Desk
from tests.processes import PATIENCE, wait_for
from tests.server.probes import GAME, capped_server, grpc_health, metric, stub_of

CORRECTIONS = GAME["record"] + "seat p1 prestige 1\nplay\nseat p1 prestige 2\nplay\n" * 100
COSTLY = v1.PlayStepsRequest(game={"record": CORRECTIONS}, include_history=True)


def at_a_desk(scenario):
    async def run():
        async with asyncio.timeout(PATIENCE):
            await scenario(Desk("requests", BackRoom(), queue=100))

    asyncio.run(run())


def endless():
    while True:
        pause()


def test_work_that_never_pauses_loses_the_desk():
    async def scenario(desk):
        released = threading.Event()
        stuck = asyncio.create_task(desk.run(lambda: released.wait(PATIENCE)))
        await asyncio.sleep(0)
        await desk.run(released.set)
        assert await stuck

    at_a_desk(scenario)


def test_a_cancel_ends_work_at_its_next_pause():
    async def scenario(desk):
        started, ended = threading.Event(), threading.Event()

        def work():
            started.set()
            try:
                endless()
            finally:
                ended.set()

        task = asyncio.create_task(desk.run(work))
        await asyncio.to_thread(started.wait)
        task.cancel()
        assert await asyncio.to_thread(ended.wait, PATIENCE)

    at_a_desk(scenario)


def test_costly_work_is_bounded_and_cheaper_work_passes_it():
    async def scenario(desk):
        tasks = [asyncio.create_task(desk.run(endless)) for _ in range(25)]
        try:
            (refused,), _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            with pytest.raises(ServiceError, match="24 costly requests"):
                refused.result()
            assert await desk.run(lambda: [pause() for _ in range(10_000)])
        finally:
            for task in tasks:
                task.cancel()

    at_a_desk(scenario)


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with capped_server(tmp_path_factory.mktemp("server")) as server:
        yield server


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def test_small_calls_pass_costly_ones_and_a_cancel_stops_those(capped):
    stub, start = stub_of(capped), cpu_seconds(capped)
    assert len(stub.PlaySteps(COSTLY).history.entries) == 200
    cost, start = cpu_seconds(capped) - start, cpu_seconds(capped)

    calls = [stub.PlaySteps.future(COSTLY) for _ in range(20)]
    wait_for(lambda: cpu_seconds(capped) - start > cost / 2)
    assert stub.NewGame(v1.NewGameRequest()).state.legal_steps
    assert grpc_health(capped) == "SERVING"
    assert Counter(call.cancel() for call in calls)[True] > 10
    wait_for(lambda: metric(capped, "hansa_calls_total", method="PlaySteps") == 21)
    assert stub.PlaySteps(COSTLY).history.entries, "it would have come after any that went on"
    assert cpu_seconds(capped) - start < 12 * cost
