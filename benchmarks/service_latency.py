"""Time an idle `hansa serve`, as a gRPC client sees it. Exits with 1 if a target is missed.

budget: a request for 100 ms, over the moves of real games.
floor:  a one-simulation request on a record of 300 steps or just over.
cancel: from a cancel until the metrics show the search's thread gone, the last poll included.
"""

from __future__ import annotations

import argparse
import http.client
import random
import sys
import time
from urllib.parse import urlsplit

import grpc
from serving import Server, positions, report, running_server

import hansa
from hansa import v1


def timed(stub: v1.HansaServiceStub, game: hansa.Game, budget: v1.Budget) -> float:
    request = v1.SuggestMoveRequest(game=v1.Game(record=game.record()), budget=budget)
    start = time.perf_counter()
    stub.SuggestMove(request)
    return time.perf_counter() - start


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
    while is_searching():
        time.sleep(0.001)
    seconds = time.perf_counter() - start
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
        report("budget", budget, 99, 110),
        report("floor", floor, 50, 3),
        report("cancel", cancel, 100, 20),
    ]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
