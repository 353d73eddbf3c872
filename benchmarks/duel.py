"""Two builds of hansa against each other, to judge a change to the search's code.

A build is a compiled checkout. Each plays in a process of its own, over a pipe, which costs far
less than gRPC at a millisecond a move. They take alternate seats at 2 to 5 players, and swap for
a second game on each set-up. So a fair share is half, and every game tells as much as it can.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

import hansa
from hansa.arena.results.intervals import win_interval
from hansa.arena.results.sprt import SequentialTest, Sprt, Verdict
from hansa.search.native.host import available_cores

CHECKOUT = Path(__file__).parent.parent
ROUND_CAP = 60
DECIDED = 0.97  # a game stops once a side has this chance,
DECIDED_MOVERS = 4  # as so many movers in a row see it, which takes in both builds
SPRT = Sprt(h0=1.0, h1=1.1)  # 55% of the wins, or 35 Elo


class Side(NamedTuple):
    checkout: Path
    options: Mapping[str, Any]
    """For `hansa.suggest`, or `clock_ms`: each seat's time for the game."""


class Answer(NamedTuple):
    steps: list[str]
    seconds: float
    chances: list[float]
    leaves: int


class Outcome(NamedTuple):
    win: float
    """The first player's share."""
    capped: bool


class Player:
    """The near end of the pipe to duel_player.py."""

    def __init__(self, process: subprocess.Popen[str], options: Mapping[str, Any]) -> None:
        self._process = process
        self._options = options
        self._game: hansa.Game | None = None
        self._sent = 0
        self.seconds = 0.0

    def move(self, game: hansa.Game, seed: int, spent: float) -> Answer:
        """The seat has `spent` so many CPU seconds so far in the game."""
        assert self._process.stdin
        assert self._process.stdout
        played = game.history.entries
        # Reading a whole record again would take as long as a short search.
        news = list(map(str, played[self._sent :])) if game is self._game else game.record()
        self._game, self._sent = game, len(played)
        request = [news, {"seed": seed, **self._options}, spent]
        print(json.dumps(request), file=self._process.stdin, flush=True)
        answer = Answer(*json.loads(self._process.stdout.readline()))
        self.seconds += answer.seconds
        return answer


def environment_of(checkout: Path) -> dict[str, str]:
    """One in which Python imports that build."""
    package = checkout.resolve() / "build/view"
    if not package.is_dir():
        raise SystemExit(f"{checkout} is not compiled: run `python setup.py build_ext -i` there")
    return {**os.environ, "PYTHONPATH": str(package)}


def network_of(checkout: Path) -> Path:
    """The one that it ships."""
    return next(checkout.resolve().glob("search/**/hansa.hnet"))


@contextmanager
def open_player(side: Side) -> Iterator[Player]:
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("duel_player.py")],
        env=environment_of(side.checkout),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield Player(process, side.options)


def play(players: Sequence[Player], number: int, seed: int, counts: Sequence[int]) -> Outcome:
    """The first player has the seats that are even or odd as `number` is."""
    rng = random.Random(f"{seed} {number // 2}")
    game = hansa.Game.new(counts[number // 2 % len(counts)], seed=rng.getrandbits(32))
    spent: defaultdict[int, float] = defaultdict(float)
    leads: list[int] = []
    while not game.is_over and game.round <= ROUND_CAP:
        if game.to_move is None:
            game.play(game.sample_draw(rng))
            continue
        seat = game.to_move
        answer = players[(seat + number) % 2].move(game, rng.getrandbits(32), spent[seat])
        spent[seat] += answer.seconds
        for step in answer.steps:
            game.play(step)
        if game.to_move != seat and not game.is_over:
            chance = sum(answer.chances[(number + 1) % 2 :: 2])
            leads.append((chance > DECIDED) - (chance < 1 - DECIDED))
            if abs(sum(leads[-DECIDED_MOVERS:])) >= DECIDED_MOVERS:
                return Outcome(float(leads[-1] > 0), capped=False)
    leaders = game.state.leaders
    win = sum((seat + number) % 2 == 0 for seat in leaders) / len(leaders)
    return Outcome(win, capped=not game.is_over)


@dataclass
class Result:
    """From the first side's view."""

    test: SequentialTest = field(default_factory=lambda: SequentialTest(SPRT, 2))
    games: int = 0
    wins: float = 0
    capped: int = 0
    cost: float = 1
    """Its CPU time over the other's."""

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.wins += outcome.win
        self.capped += outcome.capped
        self.test.add(self.games, outcome.win)

    def __str__(self) -> str:
        low, high = map(_elo, win_interval(self.wins, self.games))
        return (
            f"{self.wins / self.games:.1%} of {self.games} games, "
            f"{_elo(self.wins / self.games):+.0f} Elo ({low:+.0f} to {high:+.0f}), "
            f"{self.capped} capped, {self.cost:.2f} times the CPU, SPRT {self.test.verdict}"
        )


def _elo(share: float) -> float:
    return 400 * math.log10((share + 1e-9) / (1 - share + 1e-9))


def duel(
    sides: Sequence[Side],
    games: int,
    *,
    seed: int = 1,
    counts: Sequence[int] = (2, 3, 4, 5),
    sprt: bool = False,
    workers: int = 1,
) -> Result:
    """With `sprt`, stop at its verdict."""
    result = Result()
    idle: SimpleQueue[list[Player]] = SimpleQueue()

    def play_one(number: int) -> Outcome:
        players = idle.get()
        try:
            return play(players, number, seed, counts)
        finally:
            idle.put(players)

    with ExitStack() as stack:
        tables = [[stack.enter_context(open_player(s)) for s in sides] for _ in range(workers)]
        for players in tables:
            idle.put(players)
        threads = ThreadPoolExecutor(workers)
        stack.callback(threads.shutdown, cancel_futures=True)
        for outcome in threads.map(play_one, range(games)):
            result.add(outcome)
            if sprt and result.test.verdict is not Verdict.UNDECIDED:
                break
    first, second = (sum(each.seconds for each in side) for side in zip(*tables, strict=True))
    result.cost = first / second
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path, help="the checkout that this one is to beat")
    parser.add_argument("--games", type=int, default=3000, help="at most")
    parser.add_argument("--time-ms", type=int, default=3)
    parser.add_argument("--players", type=int, nargs="+", default=(2, 3, 4, 5))
    parser.add_argument("--threads", type=int, default=1, help="of this checkout; the base has one")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--network", type=Path, help="of this checkout (default: its own)")
    args = parser.parse_args()
    network = args.network and str(args.network.resolve())
    sides = [
        Side(CHECKOUT, {"time_ms": args.time_ms, "threads": args.threads, "network": network}),
        Side(args.base, {"time_ms": args.time_ms}),
    ]
    workers = max(1, available_cores() // args.threads)
    print(duel(sides, args.games, seed=args.seed, counts=args.players, sprt=True, workers=workers))


if __name__ == "__main__":
    main()
