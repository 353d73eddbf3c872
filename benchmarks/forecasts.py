"""Compare forecasts with what then happens, in fresh games of the engine against itself.

Chances are binned in tenths. Exits with 1 if the mean error of control or of the ending, or the
error of any bin with enough cases to tell, is over 5 points. The cases of one game share its luck,
so a bin's noise is counted by games.
"""

from __future__ import annotations

import argparse
import math
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from statistics import fmean
from typing import NamedTuple

import hansa
from hansa.arena.pools.pool import open_pool
from hansa.coach.analysis.searches.forecasting import forecast
from hansa.coach.analysis.searches.thinker import Thinker
from hansa.coach.forecasts import Forecast
from hansa.engine.maps.boards import sides_of
from hansa.search.options import Options

MOST_ERROR = 0.05
LAST_ROUND = 60

Case = tuple[float, bool]
"""A chance, and whether the thing came about."""


class Bin(NamedTuple):
    said: float
    seen: float
    cases: int
    noise: float
    """Two standard errors of `seen`."""


def play(
    board: str, players: int, seed: int, simulations: int
) -> tuple[list[hansa.Game], hansa.Game]:
    """A game at the start of each turn, and at its end."""
    game, rng = hansa.Game.new(players, board=board, seed=seed), random.Random(seed)
    turns: dict[tuple[int, int], hansa.Game] = {}
    while not game.is_over and game.round <= LAST_ROUND:
        if game.to_move is None:
            game.play(game.sample_draw(rng))
            continue
        turns.setdefault((game.round, game.turn), game.copy())
        for step in hansa.suggest(game, simulations=simulations, seed=rng.getrandbits(32)).steps:
            game.play(step)
    return list(turns.values()), game


def new_game(args: argparse.Namespace, rng: random.Random) -> tuple[list[hansa.Game], hansa.Game]:
    """The same, on any of the maps asked for, and with any of the counts of players that it has."""
    board = rng.choice(args.boards)
    counts = {count for side in sides_of(board) for count in side.players}
    players = rng.choice([count for count in args.players if count in counts])
    return play(board, players, rng.getrandbits(32), args.simulations)


def hint_forecast(start: hansa.Game, seed: int) -> Forecast:
    """One of the size of a hint's."""
    ahead = forecast(start, start.turn, Thinker(Options(simulations=2000, seed=seed), None, None))
    assert ahead is not None
    return ahead


def cases(start: hansa.Game, end: hansa.Game, seed: int) -> Iterator[tuple[str, Case]]:
    """What one forecast says, beside the outcome."""
    ahead = hint_forecast(start, seed)
    for city in ahead.cities:
        for seat, chance in enumerate(city.control, 1):
            yield "control", (chance, end.controllers.get(city.city) == seat)
    for each in ahead.endings:
        yield "ending", (each.chance, each.ending in end.endings)
    yield "last round", (0.8, ahead.earliest_round <= end.round <= ahead.latest_round)


def game_cases(args: argparse.Namespace, number: int) -> dict[str, list[Case]]:
    rng, found = random.Random(f"check {args.seed} {number}"), defaultdict(list)
    turns, end = new_game(args, rng)
    for start in rng.sample(turns, args.forecasts):
        for name, case in cases(start, end, rng.getrandbits(32)):
            found[name].append(case)
    return found


def binned(games: Sequence[list[Case]]) -> Iterator[Bin]:
    """Each tenth that has cases."""
    for tenth in range(10):
        parts = [[case for case in game if min(int(10 * case[0]), 9) == tenth] for game in games]
        if count := sum(map(len, parts)):
            said, seen = (sum(column) / count for column in zip(*chain(*parts), strict=True))
            misses = (sum(h - c - (seen - said) for c, h in part) for part in parts)
            spread = max(sum(miss**2 for miss in misses), count * said * (1 - said))
            yield Bin(said, seen, count, 2 * math.sqrt(spread) / count)


def report(name: str, games: Sequence[list[Case]]) -> bool:
    """Print the bins, and say whether they meet the bound."""
    bins = list(binned(games))
    mean = fmean([abs(each.said - each.seen) for each in bins], [each.cases for each in bins])
    print(f"{name}: mean error {100 * mean:.1f} points\n  forecast  happened    cases")
    met = mean <= MOST_ERROR
    for said, seen, count, noise in bins:
        print(f"  {said:8.1%}  {seen:8.1%}  {count:7}  ± {noise:.1%}")
        met &= abs(said - seen) <= max(MOST_ERROR, noise)
    return met


def arguments(description: str, games: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--forecasts", type=int, default=2, help="in each game")
    parser.add_argument("--simulations", type=int, default=100, help="for each move of the games")
    parser.add_argument("--boards", nargs="+", default=["base"])
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> int:
    args = arguments(__doc__, games=300)
    with open_pool(None) as pool:
        games = list(pool.run(partial(game_cases, args), range(args.games)))
    within = fmean(happened for game in games for _, happened in game["last round"])
    print(f"{within:.0%} of the games ended within the rounds that were forecast")
    met = [report(name, [game[name] for game in games]) for name in ("control", "ending")]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
