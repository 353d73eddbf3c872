"""What the service's benchmarks share: a real server, games to ask about, and percentiles."""

from __future__ import annotations

import math
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import hansa

OPENING = "rules: classic\nplayers: 3\ntaverns: swap extra remove3\n"


class Server(NamedTuple):
    process: subprocess.Popen[str]
    grpc: str
    http: str


@contextmanager
def running_server(*flags: str) -> Iterator[Server]:
    """`hansa serve` on free loopback ports. It logs as usual, into nothing."""
    command = [sys.executable, "-m", "hansa", "serve", "--port", "0", *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            assert process.stdout is not None
            _, grpc, http = (process.stdout.readline().split()[-1].rstrip("/") for _ in range(3))
            yield Server(process, grpc, http)
        finally:
            process.terminate()


def positions(players: int, seed: int) -> list[hansa.Game]:
    """One game of the written search against itself, before each of its moves."""
    game, rng, games = hansa.Game.new(players, seed=seed), random.Random(seed), []
    while not game.is_over and game.round <= 60:
        if game.to_move is None:
            game.play(game.sample_draw(rng))
            continue
        games.append(game.copy())
        for step in hansa.suggest(game, bot="written", simulations=30, seed=seed).steps:
            game.play(step)
    return games


def corrected_record(corrections: int) -> str:
    return OPENING + "".join(f"seat p1 prestige {n % 2 + 1}\nplay\n" for n in range(corrections))


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[max(0, math.ceil(len(values) * percent / 100) - 1)]


def report(name: str, seconds: Sequence[float], percent: int, target_ms: float) -> bool:
    """Print the times, and return whether this percentile meets its target."""
    median, high, most = (1000 * percentile(seconds, part) for part in (50, 99, 100))
    met = 1000 * percentile(seconds, percent) < target_ms
    print(
        f"{name}: median {median:.2f} ms, p99 {high:.2f} ms, max {most:.2f} ms over "
        f"{len(seconds):,}. Target p{percent} under {target_ms:g} ms: {'met' if met else 'MISSED'}"
    )
    return met
