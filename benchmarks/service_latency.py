"""Time an idle `hansa serve`, as a gRPC client sees it. Exits with 1 if a target is missed.

budget: a request for 100 ms, over the moves of real games.
floor:  a one-simulation request on a record of 300 steps or just over.
cancel: from a cancel until the server's CPU clock stands still.
"""

from __future__ import annotations

import argparse
import ctypes
import http.client
import random
import sys
import time
from urllib.parse import urlsplit

import grpc
from serving import Server, positions, report, running_server

import hansa
from hansa import v1

BUSY_SECONDS = 0.0003
"""Of CPU time in a millisecond. The timers of an idle server take less."""
QUIET_SECONDS = 0.01
"""As long as the longest tick, by when a running thread's time has been counted."""


def timed(stub: v1.HansaServiceStub, game: hansa.Game, budget: v1.Budget) -> float:
    request = v1.SuggestMoveRequest(game=v1.Game(record=game.record()), budget=budget)
    start = time.perf_counter()
    stub.SuggestMove(request)
    return time.perf_counter() - start


def last_busy(pid: int) -> float:
    """Wait for a process to go quiet, and say when it did. Asking it would keep it busy."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError("cannot read the server's CPU clock")
    used, seen = time.clock_gettime(clock.value), time.perf_counter()
    while True:
        time.sleep(0.001)
        now, before, used = time.perf_counter(), used, time.clock_gettime(clock.value)
        if used - before > BUSY_SECONDS:
            seen = time.perf_counter()
        elif now - seen > QUIET_SECONDS:
            return seen


def time_cancel(server: Server, stub: v1.HansaServiceStub, game: hansa.Game, wait: float) -> float:
    metrics = http.client.HTTPConnection(urlsplit(server.http).netloc)

    def is_searching() -> bool:
        metrics.request("GET", "/metrics")
        return b'hansa_searches_running{lane="long"} 0.0' not in metrics.getresponse().read()

    call = stub.SuggestMove.future(
        v1.SuggestMoveRequest(game=v1.Game(record=game.record()), budget=v1.Budget(time_ms=60_000))
    )
    time.sleep(wait)
    if not is_searching():
        raise RuntimeError("the search ended before it could be cancelled")
    start = time.perf_counter()
    call.cancel()
    seconds = last_busy(server.process.pid) - start
    if is_searching():
        raise RuntimeError("the server went quiet, but the search has not ended")
    metrics.close()
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=500, help="at 100 ms (default: 500)")
    parser.add_argument("--cancels", type=int, default=30)
    args = parser.parse_args()
    rng = random.Random(1)
    games = [game for players in (2, 3, 4, 5) for game in positions(players, seed=players)]
    long_games = [game for game in games if 300 <= len(game.history.entries) < 320]
    open_games = [game for game in games if game.round < 8 and len(game.legal_steps()) > 20]
    with running_server() as server, grpc.insecure_channel(server.grpc) as channel:
        stub = v1.HansaServiceStub(channel)
        stub.GetInfo(v1.GetInfoRequest())
        floor = [
            timed(stub, rng.choice(long_games), v1.Budget(simulations=1))
            for _ in range(4 * args.requests)
        ]
        budget = [
            timed(stub, rng.choice(games), v1.Budget(time_ms=100)) for _ in range(args.requests)
        ]
        cancel = [
            time_cancel(server, stub, rng.choice(open_games), rng.uniform(0.1, 2))
            for _ in range(args.cancels)
        ]
    met = [
        report("budget", budget, 99, 105),
        report("floor", floor, 50, 3),
        report("cancel", cancel, 100, 20),
    ]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
