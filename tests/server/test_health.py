"""A server that the system refuses a thread or memory."""

import resource

import psutil
import pytest

from hansa import v1
from tests.processes import wait_for
from tests.server.probes import (
    GAME,
    capped_server,
    fetch,
    grpc_health,
    refusal,
    stub_of,
    wait_for_searches,
)

SEARCH = v1.SuggestMoveRequest(game=GAME, budget={"simulations": 300}, seed=1)


@pytest.mark.parametrize("lacking", ["a thread", "memory"])
def test_a_shortage_shows_in_its_health_and_leaks_no_place(tmp_path, lacking):
    with capped_server(tmp_path, "--searches", "1", "--queue", "0") as server:
        stub, pid = stub_of(server), server.process.pid
        stub.PlaySteps(v1.PlayStepsRequest(game=GAME))
        assert grpc_health(server) == "SERVING"
        blocked = None
        if lacking == "memory":  # The short lane gets its thread, and the long one the idle memory.
            stub.SuggestMove(SEARCH)
            blocked = stub.Analyze(v1.AnalyzeRequest(game=GAME, threads=1))
            next(blocked)
        size = psutil.Process(pid).memory_info().vms + 6 * 2**20
        usual = resource.prlimit(pid, resource.RLIMIT_AS)
        resource.prlimit(pid, resource.RLIMIT_AS, (size, usual[1]))
        for _ in range(3):
            assert refusal(stub.SuggestMove, SEARCH).code == "UNAVAILABLE"
        assert fetch(server.http, "/healthz").status == 503
        assert grpc_health(server) == "NOT_SERVING"

        resource.prlimit(pid, resource.RLIMIT_AS, usual)
        if blocked:
            blocked.cancel()
        wait_for(lambda: fetch(server.http, "/healthz").status == 200)
        assert grpc_health(server) == "SERVING"
        wait_for_searches(server, running=0)
        assert stub.SuggestMove(SEARCH).stats.simulations == 300
        cause = next(event["cause"] for event in server.events() if "cause" in event)
        assert ("thread" if lacking == "a thread" else "MemoryError") in cause
