"""The model's layers in floats, each with its conversion to and from a network file's arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from hansa.search.network.inference import ONE, SUM_ONE
from hansa.search.network.layouts import Table
from hansa.search.network.network import STACKS, Layer
from hansa.training import prior_sums

# The file's activations stop at 1. Here the limit is this, and a unit seldom reaches it: with a
# limit of 1, most units saturated and stopped learning.
CEILING = 4.0
_FIRST_BIAS = 0.1
_ROUNDING = SUM_ONE / ONE / 2  # in a bias, so that the kernels' shift rounds to the nearest


class Bags(NamedTuple):
    """Lists of rows, each to be summed, and for each row the lists that it is in."""

    rows: Tensor
    starts: Tensor
    users: Tensor
    user_starts: Tensor


def activate(sums: Tensor) -> Tensor:
    """A ReLU with a ceiling."""
    return functional.hardtanh(sums, 0, CEILING)


class Rows(nn.Module):
    """A first layer: a row of weights for each input, or for each fact."""

    slope_of: Tensor
    slope_weight: Tensor

    def __init__(self, table: Table, width: int, spread: float, *, bias: bool) -> None:
        super().__init__()
        count, self._has_bias = table.size, bias
        self.rows = nn.Parameter(torch.randn(count, width) * spread)
        self.rows.data[0] = _FIRST_BIAS * bias
        # Inputs that count one thing share a slope, so that 11 of it is learned from 10 and 12.
        slope_of, slope_weight = [0] * count, [0.0] * count
        for name, (_, counters) in table.counters.by_name.items():
            cells = table.by_name[name][1]
            columns = len(cells) // len(counters)
            for index, cell in enumerate(cells):
                slope_of[cell] = counters[index // columns] - 1
                slope_weight[cell] = (index % columns + 1) / columns
        self.slopes = nn.Parameter(torch.zeros(table.counters.size - 1, width))
        self.register_buffer("slope_of", torch.tensor(slope_of), persistent=False)
        self.register_buffer("slope_weight", torch.tensor(slope_weight)[:, None], persistent=False)

    def weights(self) -> Tensor:
        slopes = self.slopes.index_select(0, self.slope_of)
        return torch.addcmul(self.rows, slopes, self.slope_weight)

    def forward(self, bags: Bags) -> Tensor:
        sums: Tensor = _SumRows.apply(self.weights(), bags)
        return sums

    def export(self) -> Tensor:
        rows = self.weights() * (SUM_ONE / CEILING)
        rows[0] += _ROUNDING * self._has_bias
        return rows.round().clamp(-32767, 32767).to(torch.int16)

    def restore(self, rows: Tensor) -> None:
        """Units beyond these rows' keep their random weights."""
        width = rows.shape[1]
        self.rows[:, :width] = rows * (CEILING / SUM_ONE)
        self.rows[0, :width] -= _ROUNDING * self._has_bias * (CEILING / SUM_ONE)


class Dense(nn.Module):
    """A layer for each player count. They share a part, so that each learns from all games."""

    def __init__(self, inputs: int, outputs: int, spread: float, *, hidden: bool) -> None:
        super().__init__()
        self._file_scale = 1 / CEILING if hidden else 1.0
        self.shared = nn.Parameter(torch.randn(outputs, inputs) * spread)
        self.own = nn.Parameter(torch.zeros(STACKS, outputs, inputs))
        self.biases = nn.Parameter(torch.full((STACKS, outputs), _FIRST_BIAS * hidden))

    def weights(self) -> Tensor:
        return self.shared + self.own

    def forward(self, inputs: Tensor, sizes: list[int]) -> Tensor:
        """`sizes` say how many of the inputs each player count has."""
        return torch.cat(self.each(inputs.split(sizes)))

    def each(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        """The same, where each player count has inputs of its own shape."""
        return list(map(functional.linear, inputs, self.weights(), self.biases))

    def some(self, inputs: Tensor, sizes: list[int], traits: Tensor, starts: Tensor) -> Tensor:
        """For each step, the sum of its few outputs. No others are computed."""
        sums: Tensor = _SumTraits.apply(inputs, self.weights(), self.biases, sizes, traits, starts)
        return sums

    def renew(self, outputs: Tensor) -> None:
        """Give the outputs of this mask the weights of a new hidden layer."""
        inputs = self.shared.shape[1]
        self.shared[outputs] = torch.randn(int(outputs.sum()), inputs) * inputs**-0.5
        self.own[:, outputs] = 0
        self.biases[:, outputs] = _FIRST_BIAS

    def export(self, stack: int) -> Layer:
        weights = self.weights()[stack] * (CEILING * self._file_scale)
        scales = weights.abs().amax(dim=1).clamp(min=1e-8) / ONE
        rounded = (weights / scales[:, None]).round().to(torch.int8)
        return Layer(*map(to_array, (rounded, scales, self.biases[stack] * self._file_scale)))

    def restore(self, layers: Sequence[Layer], columns: Sequence[int]) -> None:
        """`columns` are the layers' inputs. Others get no weight, and other outputs keep theirs."""
        kept = len(layers[0].scales)
        for stack, layer in enumerate(layers if kept else ()):
            weights, scales, biases = map(from_array, layer)
            weights = weights.view(kept, -1) * scales[:, None] / (CEILING * self._file_scale)
            self.own[stack, :kept, list(columns)] = weights
            self.biases[stack, :kept] = biases / self._file_scale
        self.shared[:kept] = self.own[:, :kept].mean(dim=0)
        self.own[:, :kept] -= self.shared[:kept]


class _SumRows(torch.autograd.Function):
    """`embedding_bag`, with a gradient that is one too: torch's own is several times slower."""

    @staticmethod
    def forward(context: Any, rows: Tensor, bags: Bags) -> Tensor:
        context.bags = bags
        return functional.embedding_bag(bags.rows, rows.detach(), bags.starts, mode="sum")

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        bags, gradient = context.bags, gradients[0].contiguous()
        return functional.embedding_bag(bags.users, gradient, bags.user_starts, mode="sum"), None


class _SumTraits(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any,
        hidden: Tensor,
        weights: Tensor,
        biases: Tensor,
        sizes: list[int],
        traits: Tensor,
        step_starts: Tensor,
    ) -> Tensor:
        layer = context.layer = hidden.detach().numpy(), sizes, weights.detach().numpy()
        steps = context.steps = traits.numpy(), step_starts.numpy()
        logits = np.empty(len(traits), np.float32)
        prior_sums.forward(*layer, biases.detach().numpy(), *steps, logits)
        return torch.from_numpy(logits)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        hidden, sizes, weights = context.layer
        traits, starts = context.steps
        by_logit = gradients[0].contiguous().numpy()
        sums = np.zeros_like(hidden), np.zeros_like(weights), np.zeros_like(weights[:, :, 0])
        prior_sums.backward(hidden, sizes, weights, traits, starts, by_logit, *sums)
        return (*map(torch.from_numpy, sums), None, None, None)


def to_array(tensor: Tensor) -> memoryview[Any]:
    """As a network file holds it."""
    return tensor.detach().numpy().flatten().data


def from_array(array: memoryview[Any]) -> Tensor:
    """A copy in floats."""
    return torch.from_numpy(np.array(array, np.float32))
