"""Measure the research API and its adapters.

evaluate: positions a second through `hansa.evaluate`, in shuffled batches. First the positions of
          whole games, then one from each of many games, which is the slowest case.
env:      PettingZoo steps a second, each with its observation and a random legal action.
checks:   PettingZoo's and OpenSpiel's own tests, on every map and at every table size.
mcts:     our bot against a table of OpenSpiel's MCTS bot, at equal time.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np

import hansa
from hansa.arena.results.intervals import win_interval
from hansa.coach.output.tables import table
from hansa.engine.maps.boards import map_names, sides_of

LONGEST = 400
"""Steps: about a whole game."""
REPEATS = 15


def positions(board: str, games: int) -> tuple[list[hansa.Game], list[hansa.Game]]:
    """From three-player games that follow the priors: all of the first few, and one of each."""
    from hansa.research import Encoding

    random, encoding = Random(1), Encoding(3, board)
    apart = [hansa.Game.new(board=board, seed=seed) for seed in range(games)]
    playing = [(game, random.randrange(LONGEST)) for game in apart]
    whole = [(hansa.Game.new(board=board, seed=seed), LONGEST) for seed in range(games // 200)]
    together: list[hansa.Game] = []
    for ply in range(LONGEST):
        together += [game.copy() for game, _ in whole if game.to_move]
        going = [game for game, last in playing + whole if ply < last and not game.is_over]
        seen = hansa.evaluate(going)
        actions, chances = seen.actions.tolist(), seen.probabilities.tolist()
        for game, (first, end) in zip(going, pairwise(seen.offsets.tolist()), strict=True):
            encoding.play(game, random.choices(actions[first:end], chances[first:end])[0])
    return random.sample(together, len(together)), [game for game in apart if game.to_move]


def evaluate(games: int) -> bool:
    rows = [["Board", "Batch", "Positions", "One thread, by CPU time", "All cores", "And dense"]]
    slowest = float("inf")
    for board in map_names():
        for name, batch in zip(("whole games", "unrelated"), positions(board, games), strict=True):
            rates = [
                _rate(batch, time.process_time, threads=1, dense=False),
                _rate(batch, time.perf_counter, threads=None, dense=False),
                _rate(batch, time.perf_counter, threads=None, dense=True),
            ]
            rows.append([board, name, *(f"{value:,.0f}" for value in (len(batch), *rates))])
            slowest = min(slowest, rates[1])
    print(f"{table(rows, left=2)}\nTarget, on all cores: 100,000")
    return slowest >= 100_000


def _rate(
    batch: list[hansa.Game], clock: Callable[[], float], *, threads: int | None, dense: bool
) -> float:
    started = clock()
    for _ in range(REPEATS):
        result = hansa.evaluate(batch, threads=threads)
        if dense:
            _ = result.priors
    return REPEATS * len(batch) / (clock() - started)


def environment(steps: int) -> bool:
    from hansa.pettingzoo import env

    slowest, random = float("inf"), Random(1)
    for board in map_names():
        game, left = env(board=board), steps
        started = time.process_time()
        while left:
            game.reset(seed=left)
            for _ in game.agent_iter(left):
                seen, _, terminated, truncated, _ = game.last()
                legal = np.flatnonzero(seen["action_mask"])
                game.step(None if terminated or truncated else legal[random.randrange(len(legal))])
                left -= 1
        rate = steps / (time.process_time() - started)
        print(f"{board}: {rate:,.0f} steps a second")
        slowest = min(slowest, rate)
    print("Target: 30,000")
    return slowest >= 30_000


def tables() -> Iterator[tuple[str, int]]:
    for board in map_names():
        yield from ((board, players) for side in sides_of(board) for players in side.players)


def checks(rounds: int) -> bool:
    import pyspiel
    from pettingzoo.test import api_test, seed_test

    from hansa.openspiel import HansaGame
    from hansa.pettingzoo import env

    for board, players in tables():
        api_test(env(players, board))
        seed_test(lambda players=players, board=board: env(players, board))
        game = HansaGame({"players": players, "board": board, "max_rounds": rounds})
        pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
        print(f"{board}, {players} players: all three pass", flush=True)
    return True


def _their_bot(game: Any, seed: int, **limits: float) -> Any:
    import pyspiel

    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(
        game, rollouts, 2.0, max_memory_mb=256, solve=True, seed=seed, verbose=False, **limits
    )


def mcts(games: int, players: int, time_ms: int) -> bool:
    """Theirs has that time for every step, and ours for a whole move."""
    import pyspiel

    from hansa.openspiel import HansaBot

    game = pyspiel.load_game("hansa_teutonica", {"players": players})
    random, wins, spent, turns, lead = Random(1), 0.0, [0.0, 0.0], [0, 0], 0
    simulations = 0
    for number in range(games):
        theirs = _their_bot(game, number, max_simulations=10**9, max_wall_clock_time=time_ms / 1000)
        briefest = _their_bot(game, number, max_simulations=2)
        ours, seat = HansaBot(time_ms=time_ms, threads=1), number % players
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
                continue
            side, started = int(state.current_player() != seat), time.process_time()
            if side:
                root = theirs.mcts_search(state)  # its `step` crashes on a game written in Python
                if not root.children:  # one simulation gives no move, so it gets more time
                    root = briefest.mcts_search(state)
                simulations += root.explore_count
            state.apply_action(root.best_child().action if side else ours.step(state))
            spent[side] += time.process_time() - started
            turns[side] += 1
        ended = state.hansa_game
        wins += (seat + 1 in ended.leaders) / len(ended.leaders)
        totals = [score.total for score in ended.scores()]
        lead += totals.pop(seat) - max(totals)
    low, high = win_interval(wins, games)
    print(f"Won {wins:g} of {games} ({low:.0%} to {high:.0%}), by {lead / games:.0f} points")
    for name, seconds, count in zip(("Ours", "Theirs"), spent, turns, strict=True):
        print(f"{name}: {1000 * seconds / count:.1f} ms of CPU time a step, over {count:,} steps")
    print(f"Theirs made {simulations / turns[1]:.1f} simulations a step")
    return low > 1 / players


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("figure", choices=("evaluate", "env", "checks", "mcts"))
    parser.add_argument("--positions", type=int, default=1000, help="for evaluate: unrelated ones")
    parser.add_argument("--steps", type=int, default=30_000, help="for env, on each map")
    parser.add_argument("--rounds", type=int, default=20, help="for checks: OpenSpiel's round cap")
    parser.add_argument("--games", type=int, default=20, help="for mcts")
    parser.add_argument("--players", type=int, default=2, help="for mcts")
    parser.add_argument("--time-ms", type=int, default=100, help="for mcts")
    args = parser.parse_args()
    figures = {
        "evaluate": lambda: evaluate(args.positions),
        "env": lambda: environment(args.steps),
        "checks": lambda: checks(args.rounds),
        "mcts": lambda: mcts(args.games, args.players, args.time_ms),
    }
    return 0 if figures[args.figure]() else 1


if __name__ == "__main__":
    sys.exit(main())
