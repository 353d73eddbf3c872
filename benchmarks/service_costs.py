"""The server's CPU time for each call, with a usual input and with one ten times as large.

A cost in proportion to the input grows at most tenfold, and one that goes by its square up to a
hundredfold. Exits with 1 if any grows more than 15-fold, which allows for noise and for caches.
"""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any

import psutil
from serving import OPENING, corrected_record, running_server

import hansa
from hansa import v1
from hansa.wire.transports.transport import METHODS, Transport, open_transport

MOST_GROWTH = 15
QUICK = {"budget": {"simulations": 20}, "seed": 1}


def steps(count: int) -> list[dict[str, str]]:
    """A random game with no claim, which therefore never ends."""
    game, rng, played = hansa.Game.from_record(OPENING), random.Random(1), []
    while len(played) < count or game.phase != "action":
        step = rng.choice([step for step in game.legal_steps() if step.kind != "claim"])
        game.play(step)
        played.append({"text": step.text})
    return played


def game(count: int, spelling: Callable[[str], str] = str) -> dict[str, str]:
    return {"record": OPENING + "".join(spelling(f"{step['text']}\n") for step in steps(count))}


def listed(count: int) -> list[dict[str, str]]:
    return [{"text": "place t Hamburg-Stade"}] * count


# Each has its call, its usual size, and the request's fields for a size.
CASES: dict[str, tuple[str, int, Callable[[int], dict[str, Any]]]] = {
    "record": ("PlaySteps", 600, lambda n: {"game": game(n)}),
    "typed record": ("PlaySteps", 600, lambda n: {"game": game(n, str.upper)}),
    "steps": ("PlaySteps", 600, lambda n: {"game": game(0), "steps": steps(n)}),
    "history": ("PlaySteps", 600, lambda n: {"game": game(n), "include_history": True}),
    "corrections": (
        "PlaySteps",
        20,
        lambda n: {"game": {"record": corrected_record(n)}, "include_history": True},
    ),
    "names": ("NewGame", 8, lambda n: {"names": [letter * n for letter in "abc"]}),
    "move's record": ("SuggestMove", 600, lambda n: {"game": game(n), **QUICK}),
    "first steps": (
        "SuggestMove",
        100,
        lambda n: {"game": game(0), "first_steps": listed(n), **QUICK},
    ),
    "both at once": (
        "SuggestMove",
        100,
        lambda n: {"game": game(6 * n), "allowed_steps": [{"text": "end"}] * n, **QUICK},
    ),
    "analysis's record": ("Analyze", 600, lambda n: {"game": game(n), **QUICK}),
    "hint's record": ("GetHint", 600, lambda n: {"game": game(n), **QUICK}),
    "review": ("ReviewGame", 60, lambda n: {"game": game(n), **QUICK}),
    "picture's record": ("RenderBoard", 600, lambda n: {"game": game(n)}),
    "arrows": ("RenderBoard", 100, lambda n: {"game": game(0), "move": listed(n)}),
}


def cost_ms(
    transport: Transport, server: psutil.Process, method: str, request: Any, seconds: float
) -> float:
    """The mean over as many calls as take this much CPU time, after one that is not counted."""

    def ask() -> float:
        if METHODS[method].streams:
            list(transport.stream(method, request))
        else:
            transport.call(method, request)
        return sum(server.cpu_times()[:2])

    start, calls = ask(), 1
    while (spent := ask() - start) < seconds:
        calls += 1
    return 1000 * spent / calls


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.3, help="of CPU time for each figure")
    parser.add_argument("--protocol", choices=("grpc", "http"), default="http")
    args = parser.parse_args()
    worst = 0.0
    with (
        running_server() as server,
        closing(open_transport(getattr(server, args.protocol))) as transport,
    ):
        process = psutil.Process(server.process.pid)
        for name, (method, size, fields) in CASES.items():
            requests = [getattr(v1, f"{method}Request")(**fields(n)) for n in (size, 10 * size)]
            usual, large = (cost_ms(transport, process, method, r, args.seconds) for r in requests)
            worst = max(worst, large / usual)
            print(
                f"{method:12}{name:18}{size:5}: {usual:7.1f} ms {10 * size:6}: {large:7.1f} ms"
                f"  x{large / usual:.1f}",
                flush=True,
            )
    print(f"Target at most x{MOST_GROWTH}: {'met' if worst <= MOST_GROWTH else 'MISSED'}")
    return worst > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main())
