"""Many clients at one `hansa serve`, mixing good, bad, cancelled and oversized requests.

Beside them run the clients of service_nuisances.py. Every ordinary reply must be a legal move or a
status that fits the request. Memory is the mean resident size over the last fifth of the run,
against the second fifth. Health checks and rule calls are timed from a process of their own, on
both ports. Exits with 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import multiprocessing
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import cycle

import grpc
import psutil
from grpc_health.v1 import health_pb2, health_pb2_grpc
from service_nuisances import make_trouble
from serving import Server, positions, report, running_server

import hansa
from hansa import v1
from hansa.wire.messages.positions import position_to_proto
from hansa.wire.transports.transport import open_transport

# How often each kind of request is made, and the statuses that it may end with, besides overload.
KINDS = {
    "timed": (30, {"OK"}),
    "counted": (15, {"OK"}),
    "deadline": (4, {"OK", "DEADLINE_EXCEEDED"}),
    "hint": (3, {"OK"}),
    "rules": (15, {"OK"}),
    "cancelled": (8, {"OK", "CANCELLED"}),
    "cancelled_review": (2, {"OK", "CANCELLED"}),
    "bad": (15, {"INVALID_ARGUMENT"}),
    "oversized": (3, {"RESOURCE_EXHAUSTED", "INVALID_ARGUMENT"}),
}
PAUSE_SECONDS = 0.5
"""The most that a client waits between requests."""


class Caller:
    """One client. Each method makes one kind of request, and checks the reply."""

    def __init__(self, address: str, games: Sequence[hansa.Game], seed: int) -> None:
        self._transport = open_transport(address)
        self._games = games
        self._rng = random.Random(seed)

    def run(self, until: float) -> Counter[tuple[str, str]]:
        outcomes: Counter[tuple[str, str]] = Counter()
        weights = [weight for weight, _ in KINDS.values()]
        while time.monotonic() < until:
            (kind,) = self._rng.choices(list(KINDS), weights)
            pause = self._rng.uniform(0, PAUSE_SECONDS)
            try:
                outcome = getattr(self, kind)(self._rng.choice(self._games)) or "OK"
            except hansa.InputError:
                outcome = "INVALID_ARGUMENT"
            except hansa.ServiceError as error:
                outcome = "busy" if error.retry_after else error.status
                if not _fits(kind, outcome):
                    print(f"{kind}: {error.message}", flush=True)
                pause += error.retry_after or 0
            outcomes[kind, outcome] += 1
            time.sleep(pause)
        return outcomes

    def timed(self, game: hansa.Game) -> str | None:
        return self._move(game, v1.Budget(time_ms=self._rng.choice((10, 50, 100, 300))))

    def counted(self, game: hansa.Game) -> str | None:
        budget = v1.Budget(simulations=self._rng.choice((1, 100, 2000)))
        return self._move(game, budget, sent=v1.Game(position=position_to_proto(game)))

    def deadline(self, game: hansa.Game) -> str | None:
        return self._move(game, v1.Budget(time_ms=60_000), timeout=0.5)

    def hint(self, game: hansa.Game) -> str | None:
        request = v1.GetHintRequest(game=_record(game), budget=v1.Budget(time_ms=100))
        return _fault_in(game, self._transport.call("GetHint", request, timeout=60).steps)

    def rules(self, game: hansa.Game) -> str | None:
        reply = self._transport.call(
            "PlaySteps", v1.PlayStepsRequest(game=_record(game)), timeout=60
        )
        listed = [step.text for step in reply.state.legal_steps]
        return None if listed == list(map(str, game.legal_steps())) else "wrong legal steps"

    def cancelled(self, game: hansa.Game) -> str | None:
        request = v1.AnalyzeRequest(game=_record(game))
        with closing(self._transport.stream("Analyze", request, timeout=60)) as updates:
            fault = _fault_in(game, next(updates).steps)
            time.sleep(self._rng.uniform(0, 0.5))
        return fault or "CANCELLED"

    def cancelled_review(self, game: hansa.Game) -> str | None:
        request = v1.ReviewGameRequest(game=_record(game), budget=v1.Budget(time_ms=20))
        with closing(self._transport.stream("ReviewGame", request, timeout=60)) as moves:
            next(moves)
        return "CANCELLED"

    def bad(self, game: hansa.Game) -> str | None:
        position = position_to_proto(game)
        position.seats[0].supply.traders = self._rng.randrange(40, 2**32)
        sent = self._rng.choice(
            [
                v1.Game(),
                v1.Game(position=position),
                v1.Game(record=game.record() + "place t Hamburg-Stadt"),
                v1.Game(record=self._rng.randbytes(500).decode("latin-1")),
            ]
        )
        return self._move(game, v1.Budget(time_ms=10), sent=sent)

    def oversized(self, game: hansa.Game) -> str | None:
        extra = self._rng.choice(("#" * 2**21, "end\n" * 25_000))
        return self._move(game, v1.Budget(time_ms=10), sent=v1.Game(record=game.record() + extra))

    def _move(
        self, game: hansa.Game, budget: v1.Budget, sent: v1.Game | None = None, timeout: float = 60
    ) -> str | None:
        request = v1.SuggestMoveRequest(game=_record(game) if sent is None else sent, budget=budget)
        return _fault_in(game, self._transport.call("SuggestMove", request, timeout=timeout).steps)


def _fits(kind: str, outcome: str) -> bool:
    return outcome == "busy" or outcome in KINDS[kind][1]


def _record(game: hansa.Game) -> v1.Game:
    return v1.Game(record=game.record())


def _fault_in(game: hansa.Game, steps: Sequence[v1.Step]) -> str | None:
    trial = game.copy()
    try:
        for step in steps:
            trial.play(step.text)
    except hansa.InputError:
        return "illegal move"
    return None if steps else "no move"


def watch(
    grpc_address: str, http_address: str, pid: int, record: str, seconds: float
) -> tuple[dict[str, list[float]], list[int]]:
    """The time of each health check and rule call, and the server's resident size after it."""
    web = HTTPConnection(http_address.removeprefix("http://"), timeout=30)
    check = health_pb2_grpc.HealthStub(grpc.insecure_channel(grpc_address)).Check
    request = v1.PlayStepsRequest(game={"record": record})

    def health_by_http() -> bool:
        web.request("GET", "/healthz")
        return web.getresponse().read() == b"serving\n"

    probes = {
        "health, gRPC": lambda: check(health_pb2.HealthCheckRequest(), timeout=30).status == 1,
        "health, HTTP": health_by_http,
        "PlaySteps, gRPC": partial(open_transport(grpc_address).call, "PlaySteps", request),
        "PlaySteps, HTTP": partial(open_transport(http_address).call, "PlaySteps", request),
    }
    for probe in probes.values():
        probe()
    times: dict[str, list[float]] = {name: [] for name in probes}
    server, sizes, until = psutil.Process(pid), [], time.monotonic() + seconds
    for name, probe in cycle(probes.items()):
        start = time.perf_counter()
        if not probe():
            raise RuntimeError("the server is not healthy")
        times[name].append(time.perf_counter() - start)
        sizes.append(server.memory_info().rss)
        if time.monotonic() >= until:
            break
        time.sleep(max(0.0, 0.04 - times[name][-1]))
    return times, sizes


def soak(server: Server, clients: int, seconds: float) -> bool:
    games = [game for players in (2, 3, 4, 5) for game in positions(players, seed=players)]
    record = next(game for game in games if len(game.history.entries) >= 300).record()
    addresses = [server.http if index % 4 == 3 else server.grpc for index in range(clients)]
    callers = [Caller(address, games, seed) for seed, address in enumerate(addresses)]
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(2, spawn) as others, ThreadPoolExecutor(clients) as pool:
        list(others.map(time.sleep, (1, 1)))
        both = server.grpc, server.http
        watching = others.submit(watch, *both, server.process.pid, record, seconds)
        trouble = others.submit(make_trouble, *both, seconds)
        until = time.monotonic() + seconds
        outcomes = sum(pool.map(lambda caller: caller.run(until), callers), Counter())
        times, sizes = watching.result()
        print("nuisances:", ", ".join(f"{n} {kind}" for kind, n in trouble.result().items()))

    wrong = 0
    for (kind, outcome), count in sorted(outcomes.items()):
        fits = _fits(kind, outcome)
        wrong += 0 if fits else count
        print(f"{kind:17} {outcome:19} {count:7,}{'' if fits else '  WRONG'}")
    alive = server.process.poll() is None
    print(
        f"{outcomes.total():,} requests, {wrong} wrong. The server {'lives' if alive else 'DIED'}"
    )
    part = len(sizes) // 5
    early, late = (statistics.mean(s) / 2**20 for s in (sizes[part : 2 * part], sizes[-part:]))
    steady = late < 1.05 * early
    print(
        f"memory: {early:.1f} MB, then {late:.1f} MB ({late / early - 1:+.1%}), peak "
        f"{max(sizes) / 2**20:.0f} MB. Target under +5%: {'met' if steady else 'MISSED'}"
    )
    quick = [report(name, each, 99, 50) for name, each in times.items()]
    return all(quick) and alive and steady and not wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--seconds", type=float, default=600)
    args = parser.parse_args()
    with running_server() as server:
        return not soak(server, args.clients, args.seconds)


if __name__ == "__main__":
    sys.exit(main())
