"""Writes a run's latest network with less rounding noise.

An activation has 127 levels, and most units use few of them. Here the quiet units are made louder,
and the weights that read them softer, so the function stays and its levels are finer.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor

from hansa.search.network.file import network_bytes
from hansa.training.examples import Examples, PlayedGame
from hansa.training.fitting import BATCH_SIZE, Fitter, sample_batch
from hansa.training.folder import RunFolder
from hansa.training.layers import Dense, Rows, activate
from hansa.training.model import Batch, Model, layout_for

BATCHES = 20
MOST_GAIN = 2.5
# How far a unit's sums may reach afterwards. The ceiling is 4, and an int16 wraps at -32.
HIGHEST, LOWEST = 3.2, -16.0


def gains(sums: tuple[Tensor, ...]) -> Tensor:
    low, high = torch.cat(sums).aminmax(dim=0)
    room = torch.minimum(HIGHEST / high.clamp(min=1e-3), LOWEST / low.clamp(max=-1e-3))
    return room.clamp(1, MOST_GAIN)


def amplify(writers: list[Rows | Dense], readers: list[tuple[Dense, int]], gain: Tensor) -> None:
    """Each reader comes with the first of its inputs that these units are."""
    for layer in writers:
        if isinstance(layer, Rows):
            layer.rows *= gain
            layer.slopes *= gain
        else:
            layer.shared *= gain[:, None]
            layer.own *= gain[:, None]
            layer.biases *= gain
    for reader, first in readers:
        reader.shared[:, first : first + len(gain)] /= gain
        reader.own[:, :, first : first + len(gain)] /= gain


def unit_sums(model: Model, batch: Batch, counts: list[int]) -> tuple[Tensor, ...]:
    """By unit, for the board part, the seat part, the hidden layer and the seat part's own."""
    size = len(batch.values) // len(counts)
    board = model.rows(batch.inputs)
    seated = torch.tensor(counts).repeat_interleave(size)
    seat = model.table_rows(batch.facts).repeat_interleave(seated, dim=0)
    seat += model.own_rows(batch.own_facts)
    active = activate(seat).split([size * players for players in counts])
    movers = torch.cat([each[::players] for each, players in zip(active, counts, strict=True)])
    both = torch.cat([activate(board), movers], dim=1).view(len(counts), size, -1)
    return board, seat, model.hidden(both).flatten(0, 1), torch.cat(model.seat_hidden.each(active))


def spread(model: Model, games: dict[int, list[PlayedGame]]) -> None:
    examples = Examples(model.layout, BATCH_SIZE, 1)
    sums = [unit_sums(model, sample_batch(examples, games), sorted(games)) for _ in range(BATCHES)]
    board, seat, hidden, seat_hidden = map(gains, zip(*sums, strict=True))
    amplify([model.rows], [(model.hidden, 0)], board)
    readers = [(model.hidden, model.width), (model.seat_hidden, 0)]
    amplify([model.table_rows, model.own_rows], readers, seat)
    amplify([model.hidden], [(model.value, 0), (model.prior, 0)], hidden)
    amplify([model.seat_hidden], [(model.seat_value, 0)], seat_hidden)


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
    settings, progress, layout, arrays = checkpoint
    fitter = Fitter(Model(layout_for([], layout), *settings.shape))
    fitter.restore(arrays, layout)
    games: dict[int, list[PlayedGame]] = defaultdict(list)
    for players, game in folder.read_games(progress.generation - 1) or ():
        games[players].append(game)
    spread(fitter.average, games)
    network = fitter.average.export(progress.inherited_games + progress.games)
    args.out.write_bytes(network_bytes(network))


if __name__ == "__main__":
    main()
