"""Self-play on the device: thousands of games in step, each with one evaluation at a time."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import NamedTuple

import torch
from kernels import Kernels, Struct
from tables import Table, joined
from torch import Tensor
from torch.nn import functional

from hansa.search.tree.tuning import SELF_PLAY_TUNING
from hansa.training.games import DARING
from hansa.training.layers import CEILING, Rows
from hansa.training.model import Model

WIDTH = 256  # as in games.h
MOST_SIMULATIONS = 300  # since a game keeps 512 nodes
_SEATS = 5
_ROW_UNITS = 1024
_ALIGNMENT = 16  # of a matrix's sides, for the tensor cores


class Recipe(NamedTuple):
    """As in games.h."""

    simulations: int
    daring: float = DARING
    kept_share: float = 0.5
    """Of the searched steps, which become examples."""
    hindsight: float = 0.45
    wild_share: float = 0.25
    """Of the games, whose first few rounds are played with all of the noise."""


class Actor:
    """The weights that play, in the forms that the kernels and the halls read."""

    def __init__(self, kernels: Kernels, model: Model, recipe: Recipe) -> None:
        self._real, self._version = kernels.real, 0
        self.parts = self._parts(model, recipe)
        self.recipe, self.rows, self.dense = self.parts[0], self.parts[1:4], self.parts[4:]

    def update(self, model: Model, recipe: Recipe) -> None:
        """In place, and only while no hall is playing."""
        for old, new in zip(self.parts, self._parts(model, recipe), strict=True):
            old.copy_(new)

    @torch.no_grad()
    def _parts(self, model: Model, recipe: Recipe) -> list[Tensor]:
        self._version += 1
        numbers = struct.pack("2i4f14f4i", self._version, *recipe, *SELF_PLAY_TUNING)
        value_biases = model.value.biases + model.seat_value.biases.repeat_interleave(_SEATS, 1)
        # One more hidden unit is always 1, and carries the outputs' biases.
        outputs = [
            functional.pad(torch.cat([layer.weights(), biases[..., None]], 2), (0, 0, *margins))
            for layer, biases, margins in (
                (model.value, value_biases, (0, 2)),  # 16 values, then the output that is always 0
                (model.prior, model.prior.biases, (-1, 0)),
            )
        ]
        hidden = _padded(torch.cat(outputs, 1).mT)
        spare = hidden.shape[1] - model.hidden_width
        dense = [
            _spread(functional.pad(model.hidden.weights(), (0, 0, 0, spare)).mT, model),
            functional.pad(model.hidden.biases, (0, spare), value=1)[:, None],
            hidden,
            functional.pad(model.seat_hidden.weights(), (0, WIDTH - model.seat_width)).mT,
            model.seat_hidden.biases[:, None],
            functional.pad(model.seat_value.weights(), (0, 0, 0, 5)).mT,
        ]
        return [
            torch.tensor(list(numbers), dtype=torch.uint8, device=hidden.device),
            *map(_packed, (model.rows, model.table_rows, model.own_rows)),
            *(each.to(self._real).contiguous() for each in dense),
        ]


class Hall:
    """Groups of as many games each. `groups` has the index of each one's table."""

    def __init__(
        self,
        kernels: Kernels,
        actor: Actor,
        tables: Sequence[Table],
        groups: Sequence[int],
        size: int,
        seed: int,
    ) -> None:
        self._kernels, self._actor = kernels, actor
        count, outputs = len(groups) * size, actor.dense[2].shape[2]
        with kernels.device:
            self._stacks = torch.tensor([tables[index].players - 2 for index in groups])
            self._dense = [each[self._stacks] for each in actor.dense]
            self._board, self._seats, self.outputs, self.seat_outputs = (
                torch.zeros(len(groups), rows * size, columns, dtype=kernels.real)
                for rows, columns in ((1, 2 * WIDTH), (_SEATS, WIDTH), (1, outputs), (_SEATS, 8))
            )
            self.games = torch.zeros(count, kernels.game_size, dtype=torch.uint8)
            self.struct = Struct(
                *(actor.recipe, joined(tables, kernels.device)),
                *(torch.tensor(groups, dtype=torch.int32), size, count, seed, self.games),
                *(*actor.rows, self._board, self._seats, self.outputs, self.seat_outputs, outputs),
            )

    def play(self, evaluations: int) -> None:
        """So many for each game. A game that ends waits for the next call."""
        for own, shared in zip(self._dense, self._actor.dense, strict=True):
            torch.index_select(shared, 0, self._stacks, out=own)
        self._kernels.launch("tidy", self.struct)
        for _ in range(evaluations):
            self.evaluate()
            self._kernels.launch("expand", self.struct)

    def evaluate(self) -> None:
        """Take each game on to a leaf, and put the network's answers in the outputs."""
        self._kernels.launch("advance", self.struct)
        self._kernels.launch("sum_inputs", self.struct)
        _two_layers(self._board, *self._dense[:3], self.outputs)
        _two_layers(self._seats, *self._dense[3:], self.seat_outputs)


def _two_layers(levels: Tensor, first: Tensor, biases: Tensor, second: Tensor, out: Tensor) -> None:
    torch.bmm(torch.bmm(levels, first).add_(biases).clamp_(0, CEILING), second, out=out)


def _packed(layer: Rows) -> Tensor:
    rows = (layer.weights() * _ROW_UNITS).round().int()
    rows = functional.pad(rows, (0, WIDTH - rows.shape[1]))
    return rows[:, ::2] + (rows[:, 1::2] << 16)


def _spread(weights: Tensor, model: Model) -> Tensor:
    """A narrower model's two parts each fill the start of their half."""
    halves = weights.split([model.width, model.seat_width], 1)
    return torch.cat([functional.pad(half, (0, 0, 0, WIDTH - half.shape[1])) for half in halves], 1)


def _padded(weights: Tensor) -> Tensor:
    _, rows, columns = weights.shape
    return functional.pad(weights, (0, -columns % _ALIGNMENT, 0, -rows % _ALIGNMENT))
