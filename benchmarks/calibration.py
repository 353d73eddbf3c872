"""How well win chances foretell results, over every move of fresh games at each player count.

The network plays every seat. At each move, it and `written` give each seat's win chance, and know
nothing of any seat's style.
"""

import argparse
import random
from functools import partial

import numpy as np
from numpy.typing import NDArray

import hansa
from hansa.arena.pools.pool import open_pool
from hansa.engine.maps.boards import sides_of
from hansa.search.options import SPECIALISTS

ROUND_CAP = 60
STYLED_ROUNDS = 14


def forecasts(args: argparse.Namespace, number: int) -> NDArray[np.float64]:
    """A row for each seat at each move: the network's chance, `written`'s, and the result."""
    rng = random.Random(f"{args.seed} {number}")
    counts = [count for side in sides_of(args.board) for count in side.players]
    players = counts[number % len(counts)]
    rules = "bigbox" if players > 2 and rng.random() < 0.5 else "classic"
    game = hansa.Game.new(players, rules, board=args.board, seed=rng.getrandbits(32))
    rows, styled, style = [], None, None
    if args.styled:
        styled, style = rng.randint(1, players), rng.choice(SPECIALISTS)
    while not game.is_over and game.round <= ROUND_CAP:
        if game.to_move is None:
            game.play(game.sample_draw(rng))
            continue
        ask = partial(hansa.suggest, game, simulations=args.simulations, seed=rng.getrandbits(32))
        learned, written = ask(network=args.network), ask(bot="written")
        for seat in range(players):
            rows.append((learned.seats[seat].win_chance, written.seats[seat].win_chance, seat + 1))
        is_styled = game.to_move == styled and game.round <= STYLED_ROUNDS
        for step in (ask(network=args.network, bot=style) if is_styled else learned).steps:
            game.play(step)
    table = np.array(rows)
    table[:, 2] = np.isin(table[:, 2], game.leaders) / len(game.leaders)
    return table


def report(name: str, chances: NDArray[np.float64], results: NDArray[np.float64]) -> None:
    tenths = np.minimum(chances * 10, 9).astype(int)
    counts, said, won = (np.bincount(tenths, each, 10) for each in (None, chances, results))
    error, brier = np.abs(said - won).sum() / len(chances), np.mean((chances - results) ** 2)
    print(f"{name}: mean error {100 * error:.2f} points, Brier score {brier:.4f}")
    for tenth in np.flatnonzero(counts):
        count = counts[tenth]
        print(f"  said {said[tenth] / count:6.1%}  won {won[tenth] / count:6.1%}  of {count:,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--simulations", type=int, default=400)
    parser.add_argument("--board", default="base")
    parser.add_argument("--styled", action="store_true", help="a specialist has a seat at first")
    parser.add_argument("--network")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    with open_pool(args.workers) as pool:
        table = np.concatenate(list(pool.run(partial(forecasts, args), range(args.games))))
    report("network", table[:, 0], table[:, 2])
    report("written", table[:, 1], table[:, 2])


if __name__ == "__main__":
    main()
