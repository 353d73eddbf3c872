"""Time `hansa hint` and `hansa review` with their defaults, as a user runs them.

The games are the engine's own at a low level, so that they have errors to explain. Exits with 1
if a hint takes a second or more, or a review 30 seconds or more.
"""

from __future__ import annotations

import argparse
import random
import statistics
import subprocess
import sys
import time

import hansa

HINT_SECONDS = 1.0
REVIEW_SECONDS = 30.0


def turn_starts(players: int, level: int) -> list[str]:
    """The record at the start of each turn of one game, and at its end."""
    game, rng = hansa.Game.new(players, seed=players), random.Random(players)
    records = {}
    while not game.is_over and game.round <= 60:
        if game.to_move is None:
            game.play(game.sample_draw(rng))
            continue
        if (game.round, game.turn) not in records:
            records[game.round, game.turn] = game.record()
        for step in hansa.suggest(game, level=level, seed=rng.getrandbits(32)).steps:
            game.play(step)
    return [*records.values(), game.record()]


def seconds_for(command: str, record: str) -> float:
    """From the start of the process to its end."""
    start = time.perf_counter()
    arguments = [sys.executable, "-m", "hansa", command, "-"]
    subprocess.run(arguments, input=record.encode(), capture_output=True, check=True)
    return time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    parser.add_argument("--hints", type=int, default=12, help="for each game")
    parser.add_argument("--level", type=int, default=3, help="of the games' players")
    args = parser.parse_args()
    met = True
    print("players  median hint  slowest hint  steps  review")
    for players in args.players:
        *positions, whole = turn_starts(players, args.level)
        spread = [(n + 1) * len(positions) // args.hints - 1 for n in range(args.hints)]
        hints = [seconds_for("hint", positions[index]) for index in spread]
        review = seconds_for("review", whole)
        steps = len(hansa.Game.from_record(whole).history.entries)
        print(
            f"{players:7}  {statistics.median(hints):9.2f} s  {max(hints):10.2f} s"
            f"  {steps:5}  {review:4.1f} s"
        )
        met &= max(hints) < HINT_SECONDS and review < REVIEW_SECONDS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
