"""Tunes the tree's constants by CMA-ES, for the least regret. Confirm what it finds in the arena.

A match needs thousands of games to see a small change. A move's regret is how much less it is worth
than the best move that any trial has found there, each judged by a much longer search from where it
leads. The figures that count are those on the held-out positions, which the optimiser never sees.
"""

import argparse
import math
import random
from collections.abc import Sequence
from statistics import fmean, stdev

import cma

import hansa
from hansa.engine.state import State
from hansa.search.budget import Budget
from hansa.search.moves import after
from hansa.search.network_file import load_network
from hansa.search.nodes import Pool
from hansa.search.steering import Steering
from hansa.search.stop import Stop
from hansa.search.tree import Tree
from hansa.search.tuning import NETWORK_TUNING, ROOT_NOISE, Tuning

TUNED = (
    "exploration",
    "settled_exploration",
    "first_play_cut",
    "prior_sharpness",
    "caution",
)
KEPT_SHARE = 0.1  # of a game's moves
FIRST_SPREAD = 0.35  # of the logarithm of each constant


def open_positions(count: int, network: str | None) -> list[State]:
    """From games at each player count: the mover has a choice, and the game is not decided."""
    rng, states = random.Random(1), []
    while len(states) < count:
        game = hansa.Game.new(rng.randint(2, 5), seed=rng.getrandbits(32))
        while not game.is_over and game.round < 40:
            if game.to_move is None:
                game.play(game.sample_draw(rng))
                continue
            move = hansa.suggest(game, simulations=60, seed=rng.getrandbits(32), network=network)
            is_open = 0.05 < move.seats[game.to_move - 1].win_chance < 0.95
            if is_open and len(game.legal_steps()) > 3 and rng.random() < KEPT_SHARE:
                states.append(game.state.copy())
            for step in move.steps:
                game.play(step)
    rng.shuffle(states)
    return states[:count]


class Trials:
    """Remembers what every move that it has judged is worth."""

    def __init__(self, network: str | None, judging: int) -> None:
        self._evaluator = load_network(network).evaluator()
        self._pool = Pool(256)
        self._judging = judging
        self._worths: dict[bytes, dict[bytes, float]] = {}

    def worths(self, states: Sequence[State], tuning: Tuning, simulations: int) -> list[float]:
        """Of the move found in each position."""
        worths = []
        for state in states:
            budget = Budget(0, simulations, math.inf)
            steering = Steering(self._tree(state, tuning), state, budget, Stop(), whole_turn=False)
            reply = steering.choose((), 1.0)
            known, key = self._worths.setdefault(state.key(), {}), after(state, reply).key()
            if key not in known:
                tree = self._tree(state, NETWORK_TUNING)
                tree.run(reply, self._judging, math.inf, math.inf)
                known[key] = tree.outlook(reply)[2][state.to_move - 1]
            worths.append(known[key])
        return worths

    def best(self, states: Sequence[State]) -> float:
        return fmean(max(self._worths[state.key()].values()) for state in states)

    def _tree(self, state: State, tuning: Tuning) -> Tree:
        settings = {"seed": 1, "forbidden": 0, "first_steps": (), "root_noise": ROOT_NOISE}
        return Tree(state, self._pool, [self._evaluator], tuning._asdict(), stop=Stop(), **settings)


def scaled(logarithms: Sequence[float]) -> Tuning:
    factors = zip(TUNED, map(math.exp, logarithms), strict=True)
    return NETWORK_TUNING._replace(**{n: getattr(NETWORK_TUNING, n) * by for n, by in factors})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=3000, help="a third are held out")
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--judging", type=int, default=10_000, help="simulations for each move")
    parser.add_argument("--generations", type=int, default=15)
    parser.add_argument("--network")
    args = parser.parse_args()
    states = open_positions(args.positions, args.network)
    held_out, seen = states[: len(states) // 3], states[len(states) // 3 :]
    trials, rng = Trials(args.network, args.judging), random.Random(1)
    search = cma.CMAEvolutionStrategy([0] * len(TUNED), FIRST_SPREAD, {"seed": 1, "verbose": -9})
    for _ in range(args.generations):
        some, points = rng.sample(seen, len(seen) // 3), search.ask()
        search.tell(
            points, [-fmean(trials.worths(some, scaled(p), args.simulations)) for p in points]
        )
        tuned = scaled(search.mean)
        print(*(f"{name}={getattr(tuned, name):.3f}" for name in TUNED), flush=True)
    rows = {
        "as it is": trials.worths(held_out, NETWORK_TUNING, args.simulations),
        "with twice the simulations": trials.worths(held_out, NETWORK_TUNING, 2 * args.simulations),
        "tuned": trials.worths(held_out, scaled(search.mean), args.simulations),
    }
    for name, worths in rows.items():
        gains = [new - old for new, old in zip(worths, rows["as it is"], strict=True)]
        error = 1.96 * stdev(gains) / math.sqrt(len(gains))
        regret = trials.best(held_out) - fmean(worths)
        print(
            f"{name}: regret {1000 * regret:.2f} thousandths, the change within {1000 * error:.2f}"
        )


if __name__ == "__main__":
    main()
