"""Measure the research API and its adapters. Speeds are by CPU time, on one thread.

evaluate: positions a second through `hansa.evaluate`, in batches of shuffled positions.
env:      PettingZoo steps a second, each with its observation and a random legal action.
checks:   PettingZoo's and OpenSpiel's own tests, on every map and at every table size.
mcts:     our bot against a table of OpenSpiel's MCTS bot, at equal time.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Iterator
from random import Random

import numpy as np

import hansa
from hansa.arena.results.intervals import win_interval
from hansa.engine.maps.boards import map_names, sides_of

BATCH = 1000


def positions(board: str, count: int) -> list[hansa.Game]:
    """Different ones, from three-player games that follow the network's priors."""
    from hansa.research import Encoding

    random, encoding = Random(1), Encoding(3, board)
    games: list[hansa.Game] = []
    while len(games) < count:
        game = hansa.Game.new(board=board, seed=len(games))
        while not game.is_over and game.round <= 30:
            if game.to_move:
                games.append(game.copy())
            seen = hansa.evaluate([game])
            encoding.play(game, random.choices(seen.actions, seen.probabilities.tolist())[0])
    return random.sample(games, count)


def evaluate(count: int) -> bool:
    slowest = float("inf")
    for board in map_names():
        games = positions(board, count)
        rates = []
        for dense in (False, True):
            started = time.process_time()
            for first in [*range(0, count, BATCH)] * 5:
                result = hansa.evaluate(games[first : first + BATCH])
                if dense:
                    _ = result.priors
            rates.append(5 * count / (time.process_time() - started))
        print(f"{board}: {rates[0]:,.0f} positions a second; {rates[1]:,.0f} with dense priors")
        slowest = min(slowest, rates[0])
    print("Target: 100,000")
    return slowest >= 100_000


def environment(steps: int) -> bool:
    from hansa.pettingzoo import env

    slowest, random = float("inf"), Random(1)
    for board in map_names():
        table, left = env(board=board), steps
        started = time.process_time()
        while left:
            table.reset(seed=left)
            for _ in table.agent_iter(left):
                seen, _, terminated, truncated, _ = table.last()
                legal = np.flatnonzero(seen["action_mask"])
                table.step(None if terminated or truncated else legal[random.randrange(len(legal))])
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


def mcts(games: int, players: int, time_ms: int) -> bool:
    """Theirs has that time for every step, and ours for a whole move."""
    import pyspiel

    from hansa.openspiel import HansaBot

    game = pyspiel.load_game("hansa_teutonica", {"players": players})
    random, wins, spent, turns, lead = Random(1), 0.0, [0.0, 0.0], [0, 0], 0
    simulations = 0
    for number in range(games):
        rollouts = pyspiel.RandomRolloutEvaluator(1, number)
        limits = {"max_simulations": 10**9, "max_wall_clock_time": time_ms / 1000}
        theirs = pyspiel.MCTSBot(
            game, rollouts, 2.0, max_memory_mb=256, solve=True, seed=number, verbose=False, **limits
        )
        ours, seat = HansaBot(time_ms=time_ms, threads=1), number % players
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
                continue
            side, started = int(state.current_player() != seat), time.process_time()
            if side:
                root = theirs.mcts_search(state)  # its `step` crashes on a game written in Python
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
    parser.add_argument("--count", type=int, default=20_000, help="positions or steps, on each map")
    parser.add_argument("--rounds", type=int, default=20, help="for checks: OpenSpiel's round cap")
    parser.add_argument("--games", type=int, default=20, help="for mcts")
    parser.add_argument("--players", type=int, default=2, help="for mcts")
    parser.add_argument("--time-ms", type=int, default=100, help="for mcts")
    args = parser.parse_args()
    figures = {
        "evaluate": lambda: evaluate(args.count),
        "env": lambda: environment(args.count),
        "checks": lambda: checks(args.rounds),
        "mcts": lambda: mcts(args.games, args.players, args.time_ms),
    }
    return 0 if figures[args.figure]() else 1


if __name__ == "__main__":
    sys.exit(main())
