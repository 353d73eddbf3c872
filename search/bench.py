"""What `hansa bench` measures, on one core and on the same positions each time."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Sequence
from dataclasses import replace

from hansa.engine.game import Game
from hansa.engine.terms import PLAYER_COUNTS, Edition
from hansa.search.evaluator import game_progress
from hansa.search.options import Bot, Options
from hansa.search.probes import play_random_steps
from hansa.search.suggest import think

_STAGES = (0.3, 0.45, 0.6)  # of the way to the game's end
_RANDOM_RUN = 1000  # steps from each position
_SIGNATURE_SIMULATIONS = 3000


def middle_games() -> list[Game]:
    """Three turns of one seeded `greedy` game at each player count."""
    games = []
    for players in PLAYER_COUNTS[Edition.CLASSIC]:
        game, rng = Game.new(players, seed=players), random.Random(players)
        for stage in _STAGES:
            while game_progress(game.state) < stage:
                _play_greedily(game, rng)
            turn = game.turn
            while game.turn == turn:
                _play_greedily(game, rng)
            games.append(game.copy())
    return games


def _play_greedily(game: Game, rng: random.Random) -> None:
    if game.to_move is None:
        game.play(game.sample_draw(rng))
    else:
        for step in think(game, Options(bot=Bot.GREEDY, seed=1)).steps:
            game.play(step)


def signature(games: Sequence[Game], options: Options) -> int:
    """Counts the nodes of seeded searches, so it changes only if the search or evaluator does."""
    options = replace(options, simulations=_SIGNATURE_SIMULATIONS, seed=1, threads=1)
    replies = [think(game, options) for game in games]
    return sum(reply.stats.leaves + reply.stats.depth for reply in replies)


def random_steps_per_second(games: Sequence[Game], steps: int) -> float:
    """Listing all legal steps each time."""
    start = time.perf_counter()
    for seed, game in enumerate(games):
        play_random_steps(game.state, steps // len(games), _RANDOM_RUN, seed)
    return steps / (time.perf_counter() - start)


def leaves_per_second(games: Sequence[Game], options: Options) -> float:
    """Positions evaluated, over the whole time of each request."""
    start = time.perf_counter()
    leaves = sum(think(game, options).stats.leaves for game in games)
    return leaves / (time.perf_counter() - start)


def reply_times_ms(games: Sequence[Game], options: Options, requests: int) -> list[float]:
    """Sorted."""
    times = []
    for index in range(requests):
        start = time.perf_counter()
        think(games[index % len(games)], options)
        times.append(1000 * (time.perf_counter() - start))
    return sorted(times)


def percentile(ordered: Sequence[float], share: float) -> float:
    """The least value that this share of them do not exceed."""
    return ordered[math.ceil(share * len(ordered)) - 1]
