"""Prints varied openings, for `hansa tournament --starts`.

Two networks open alike in most of their games from a fresh deal. A match between them then
tells who is better in those few lines, which may be far from who is better.
"""

from __future__ import annotations

import argparse
import random
from pathlib import Path

import hansa

NETWORK = Path(__file__).with_name("release.hnet")
LEVEL = 5  # careless enough to vary, and still sensible


def opening(players: int, rounds: int, rng: random.Random) -> hansa.Game:
    game = hansa.Game.new(players, seed=rng.getrandbits(32))
    while game.round <= rounds:
        if game.to_move is None:
            game.play(game.sample_draw(rng))
            continue
        for step in hansa.suggest(
            game, level=LEVEL, network=NETWORK, seed=rng.getrandbits(32)
        ).steps:
            game.play(step)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=2, choices=range(1, 6))
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    for _ in range(args.count):
        print(opening(args.players, args.rounds, rng).record())


if __name__ == "__main__":
    main()
