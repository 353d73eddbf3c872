"""Each kernel that this processor runs, beside the others and beside torch, on one core."""

import argparse
import os
import random
import time
from collections.abc import Callable
from functools import cache, partial

import torch

from hansa.engine.core.state import State
from hansa.engine.game import Game
from hansa.search import bench
from hansa.search.network.file import load_network
from hansa.search.network.inference import KERNELS
from hansa.search.network.network import KERNEL_SETTING
from hansa.search.options import Options
from hansa.search.probes import judge_all
from hansa.search.suggest import think
from hansa.training.examples import Examples
from hansa.training.model import Batch, Model

POSITIONS = 256  # of each player count
REPEATS = 5


def played_states(players: int, network: str | None) -> list[State]:
    """Positions one after another in games."""
    game, rng = Game.new(players, seed=1), random.Random(1)
    states: list[State] = []
    while len(states) < POSITIONS:
        if game.is_over:
            game = Game.new(players, seed=rng.getrandbits(32))
        elif game.to_move is None:
            game.play(game.sample_draw(rng))
        else:
            states.append(game.state.copy())
            game.play(think(game, Options(simulations=1, seed=1, network=network)).steps[0])
    return states


def best_rate(count: int, work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return count / min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--network")
    path = parser.parse_args().network
    network, games = load_network(path), bench.middle_games()
    states = [state for players in range(2, 6) for state in played_states(players, path)]
    print(f"{network.name}\n{'':26}{'evaluations/s':>14}{'leaves/s in a search':>22}")
    for kernel in KERNELS:
        os.environ[KERNEL_SETTING] = kernel
        alone = best_rate(len(states), partial(judge_all, network.evaluator(), states))
        options = Options(simulations=5_000, seed=1, network=path)
        print(f"{kernel:26}{alone:14,.0f}{bench.leaves_per_second(games * 5, options):22,.0f}")

    torch.set_num_threads(1)
    model = Model.of(network, network.width, network.hidden, network.seat_width)
    model.requires_grad_(False)
    for layer in (model.rows, model.table_rows, model.own_rows):
        layer.weights = cache(layer.weights)  # fixed weights need composing only once
    examples = Examples(model.layout, len(states), 1)

    def run_torch(batch: list[State]) -> None:
        for state in batch:
            examples.add_position(state)
        model(Batch.take(examples))

    for batch in (states[::POSITIONS], states):
        rate = best_rate(len(batch), partial(run_torch, batch))
        print(f"{f'torch, batches of {len(batch)}':26}{rate:14,.0f}")


if __name__ == "__main__":
    main()
