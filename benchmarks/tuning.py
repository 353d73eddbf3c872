"""Compares two values for each of several constants of the tree, all in the same games.

In each game one side has a random value of every constant, and its rivals have the others. A
regression then tells the effects apart, each as exactly as if the games had been spent on it alone.
The sides have equal simulations, not equal time, so confirm what this finds with `duel.py`.
"""

import argparse
import json
import math
import random
from functools import partial
from typing import NamedTuple

import numpy as np

import hansa
from hansa.arena.pools.pool import open_pool
from hansa.engine.core.state import State
from hansa.search.budget import Budget
from hansa.search.evaluator import Evaluator
from hansa.search.network.file import load_network
from hansa.search.replies.steering import Steering
from hansa.search.stop import Stop
from hansa.search.tree.nodes import NodeStore
from hansa.search.tree.tree import Tree
from hansa.search.tree.tuning import NETWORK_TUNING, ROOT_NOISE, Tuning

OPENING = NETWORK_TUNING._replace(noise=0.5)  # so that games differ
OPENING_ROUNDS = 4
OPENING_SIMULATIONS = 10
ROUND_CAP = 50
DECIDED = 0.92  # a game stops once a side has this chance,
DECIDED_MOVERS = 3  # as so many movers in a row see it
ELO_PER_SHARE = 1600 / math.log(10)  # near an even score


class Factor(NamedTuple):
    name: str
    values: tuple[float, float]


def factor(text: str) -> Factor:
    name, _, values = text.partition("=")
    if name not in Tuning._fields:
        raise argparse.ArgumentTypeError(f"{name!r} is none of {', '.join(Tuning._fields)}")
    low, high = map(json.loads, values.split(":"))
    return Factor(name, (low, high))


def think(
    state: State, store: NodeStore, judge: Evaluator, tuning: Tuning, simulations: int, seed: int
) -> tuple[list[int], list[float]]:
    """A move, and each seat's win chance after it."""
    settings = {"seed": seed, "forbidden": 0, "first_steps": (), "root_noise": ROOT_NOISE}
    tree = Tree(state, store, [judge], tuning._asdict(), stop=Stop(), **settings)
    budget = Budget(0, simulations, math.inf)
    move = Steering(tree, state, budget, Stop(), whole_turn=False).choose((), 1.0)
    return move, tree.outlook(move)[3]


def play(args: argparse.Namespace, number: int) -> tuple[list[int], float]:
    """Which value of each constant the odd seats had, and their chance to win at the end."""
    rng, store = random.Random(f"{args.seed} {number}"), NodeStore(64)
    picks = [rng.randrange(2) for _ in args.factors]
    picked = list(zip(args.factors, picks, strict=True))
    odd, even = (
        NETWORK_TUNING._replace(**{name: values[pick ^ side] for (name, values), pick in picked})
        for side in (0, 1)
    )
    players = args.players[number % len(args.players)]
    state = hansa.Game.new(players, seed=rng.getrandbits(32)).state.copy()
    chance, sure, judge = 0.5, 0, load_network().evaluator()
    while not state.endings and state.round <= ROUND_CAP and sure < DECIDED_MOVERS:
        seat = state.to_move
        if seat is None:
            state.play(state.sample_draw(rng.getrandbits(64)))
            continue
        tuning, simulations = odd if seat % 2 else even, args.simulations
        if state.round <= OPENING_ROUNDS:
            tuning, simulations = OPENING, OPENING_SIMULATIONS
        move, chances = think(state, store, judge, tuning, simulations, rng.getrandbits(32))
        for code in move:
            state.play(code)
        chance = sum(chances[::2])
        if state.to_move != seat:
            sure = sure + 1 if max(chance, 1 - chance) > DECIDED else 0
    return [*picks, *(players == each for each in set(args.players))], chance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("factors", nargs="+", type=factor, metavar="NAME=VALUE:VALUE")
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--simulations", type=int, default=800, help="for each move")
    parser.add_argument("--players", type=int, nargs="+", default=(2, 3))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    with open_pool(args.workers) as pool:
        rows, chances = zip(*pool.run(partial(play, args), range(args.games)), strict=True)
    design = np.array(rows, float)
    # A row ends with the player count, which takes up the odd seats' own advantage.
    design[:, : len(args.factors)] = 2 * design[:, : len(args.factors)] - 1
    effects = np.linalg.lstsq(design, chances)[0]
    error = 1.96 * np.std(chances - design @ effects) / math.sqrt(args.games)
    for (name, (low, high)), effect in zip(args.factors, effects, strict=False):
        print(
            f"{name}: {high} gains {ELO_PER_SHARE * effect:+.0f} Elo over {low}, "
            f"within {ELO_PER_SHARE * error:.0f}"
        )


if __name__ == "__main__":
    main()
