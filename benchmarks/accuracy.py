"""The accuracy that reviews give to each level, to `random`, and to a seat that always passes.

Three players are drawn for each game, so that all meet the same field. Exits with 1 unless the mean
rises with each level, and the two that cannot play get at least 35 points less than the engine.
"""

from __future__ import annotations

import argparse
import math
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, stdev

import hansa
from hansa.search.options import TOP_LEVEL

LEVELS = [f"level {level}" for level in range(1, TOP_LEVEL + 1)]
HOPELESS = ["passes", "random"]
LEAST_GAP = 35
LAST_ROUND = 30
TOP_SIMULATIONS = 1000


def move_of(player: str, game: hansa.Game, seed: int) -> Sequence[hansa.Step]:
    if player == "passes":
        legal = game.legal_steps()
        return [step for step in legal if step.kind in ("end", "done")][:1] or legal[:1]
    if player == "random":
        return hansa.suggest(game, bot="random", seed=seed).steps
    level = LEVELS.index(player) + 1
    return hansa.suggest(game, level=level, simulations=TOP_SIMULATIONS, seed=seed).steps


def reviews(games: int, simulations: int, seed: int) -> Iterator[tuple[list[str], hansa.Review]]:
    """Each player has `games` games."""
    rng = random.Random(seed)
    seats = [each for _ in range(games) for each in rng.sample(HOPELESS + LEVELS, 10)]
    for start in range(0, len(seats) - 2, 3):
        table, game = seats[start : start + 3], hansa.Game.new(3, seed=rng.getrandbits(32))
        while not game.is_over and game.round <= LAST_ROUND:
            if game.to_move is None:
                game.play(game.sample_draw(rng))
            else:
                for step in move_of(table[game.to_move - 1], game, rng.getrandbits(32)):
                    game.play(step)
        yield table, hansa.review(game, simulations=simulations, seed=rng.getrandbits(32))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each player")
    parser.add_argument("--simulations", type=int, default=200, help="of the reviews")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    found = defaultdict(list)
    for table, review in reviews(args.games, args.simulations, args.seed):
        for player, seat in zip(table, review.seats, strict=True):
            if seat.accuracy is not None:
                found[player].append(seat.accuracy)
    means = {player: fmean(found[player]) for player in HOPELESS + LEVELS}
    for player, mean in means.items():
        noise = 2 * stdev(found[player]) / math.sqrt(len(found[player]))
        print(f"{player:8}  {mean:5.1f} ± {noise:.1f}  {len(found[player])} games")
    rises = all(means[low] < means[high] for low, high in pairwise(LEVELS))
    apart = all(means[player] <= means[LEVELS[-1]] - LEAST_GAP for player in HOPELESS)
    return 0 if rises and apart else 1


if __name__ == "__main__":
    sys.exit(main())
