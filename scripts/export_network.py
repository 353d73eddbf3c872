"""Writes a run's latest network with less rounding noise.

An activation has 127 levels, and most units use few of them. Here the quiet units are made louder,
and the weights that read them softer, so the function stays and its levels are finer.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor

from hansa.training.examples import Examples, PlayedGame
from hansa.training.fitting import BATCH_SIZE, Fitter, sample_batch
from hansa.training.folder import RunFolder
from hansa.training.layers import Dense, Rows
from hansa.training.model import Model

BATCHES = 20
MOST_GAIN = 2.5
# How far a unit's sums may reach afterwards. The ceiling is 4, and an int16 wraps at -32.
HIGHEST, LOWEST = 3.2, -16.0


def gains(sums: list[Tensor]) -> Tensor:
    low, high = torch.cat(sums).aminmax(dim=0)
    room = torch.minimum(HIGHEST / high.clamp(min=1e-3), LOWEST / low.clamp(max=-1e-3))
    return room.clamp(1, MOST_GAIN)


def amplify(writers: list[Rows], readers: list[tuple[Dense, int]], gain: Tensor) -> None:
    """Each reader comes with the first of its inputs that these units are."""
    for layer in writers:
        layer.rows *= gain
        layer.slopes *= gain
    for reader, first in readers:
        reader.shared[:, first : first + len(gain)] /= gain
        reader.own[:, :, first : first + len(gain)] /= gain


def spread(model: Model, games: dict[int, list[PlayedGame]]) -> None:
    examples = Examples(BATCH_SIZE, 1)
    seats = torch.tensor(sorted(games)).repeat_interleave(BATCH_SIZE // len(games))
    board, seat = [], []
    for _ in range(BATCHES):
        batch = sample_batch(examples, games)
        tables = model.table_rows(batch.facts).repeat_interleave(seats, dim=0)
        board.append(model.rows(batch.inputs))
        seat.append(tables + model.own_rows(batch.own_facts))
    amplify([model.rows], [(model.hidden, 0)], gains(board))
    readers = [(model.hidden, model.width), (model.seat_hidden, 0)]
    amplify([model.table_rows, model.own_rows], readers, gains(seat))


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder of `hansa train`")
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    folder = RunFolder(args.run)
    checkpoint = folder.read_checkpoint()
    if checkpoint is None or not checkpoint.progress.generation:
        raise SystemExit(f"{args.run} holds no training run with games")
    fitter, progress = Fitter(Model(*checkpoint.settings.shape)), checkpoint.progress
    fitter.restore(checkpoint.arrays)
    games: dict[int, list[PlayedGame]] = defaultdict(list)
    for players, game in folder.read_games(progress.generation - 1) or ():
        games[players].append(game)
    spread(fitter.average, games)
    network = fitter.average.export(progress.inherited_games + progress.games)
    args.out.write_bytes(network.to_bytes())


if __name__ == "__main__":
    main()
