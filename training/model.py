"""The network in floats, for torch to fit, and its conversion to and from a network file."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from hansa.engine.errors import InputError
from hansa.search.inputs import FAMILIES, INPUT_COUNT
from hansa.search.network import ONE, POINTS_PER_OUTPUT, SUM_ONE
from hansa.search.network_file import STACKS, VALUE_OUTPUTS, Layer, Network, Stack
from hansa.search.traits import OUTPUT_COUNT
from hansa.training import prior_sums
from hansa.training.examples import Examples

_SEATS = 5
# The file's activations stop at 1. The parameters are scaled so that to them the limit is this,
# and a unit seldom reaches it: with a limit of 1, most units saturated and stopped learning.
_CEILING = 4.0
_TYPICAL_POINTS_TO_COME = 22
_ABSENT = -1e4  # the logit of a seat that nobody sits in


class Batch(NamedTuple):
    """Positions, as many for each player count, those of two players first."""

    inputs: Tensor
    input_starts: Tensor
    users: Tensor
    """The positions that have each input, input by input."""
    user_starts: Tensor
    values: Tensor
    traits: Tensor
    """For each step of each position, the outputs that add up to its logit."""
    step_starts: Tensor
    step_owners: Tensor
    shares: Tensor

    @classmethod
    def take(cls, examples: Examples) -> Batch:
        """The positions collected so far."""
        return cls(**{name: torch.from_numpy(array) for name, array in examples.take().items()})


class Prediction(NamedTuple):
    """By position, then by seat from the mover. The prior is by step."""

    value_logits: Tensor
    log_win_chances: Tensor
    points_to_come: Tensor
    log_prior: Tensor
    seated: Tensor


class _SumRows(torch.autograd.Function):
    """`embedding_bag`, with a gradient that is one too: torch's own is several times slower."""

    @staticmethod
    def forward(context: Any, rows: Tensor, batch: Batch) -> Tensor:
        context.batch = batch
        return functional.embedding_bag(batch.inputs, rows.detach(), batch.input_starts, mode="sum")

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        batch, gradient = context.batch, gradients[0].contiguous()
        return functional.embedding_bag(batch.users, gradient, batch.user_starts, mode="sum"), None


class _SumTraits(torch.autograd.Function):
    """A dense layer, of which only the outputs that the steps need are computed."""

    @staticmethod
    def forward(
        context: Any, hidden: Tensor, weights: Tensor, biases: Tensor, batch: Batch
    ) -> Tensor:
        layer = context.layer = hidden.detach().numpy(), weights.detach().numpy()
        steps = context.steps = batch.traits.numpy(), batch.step_starts.numpy()
        logits = np.empty(len(batch.traits), np.float32)
        prior_sums.forward(*layer, biases.detach().numpy(), *steps, logits)
        return torch.from_numpy(logits)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        hidden, weights = context.layer
        traits, starts = context.steps
        sums = [
            np.zeros(shape, np.float32)
            for shape in (hidden.shape, weights.shape, weights.shape[:2])
        ]
        prior_sums.backward(
            hidden, weights, traits, starts, gradients[0].contiguous().numpy(), *sums
        )
        return (*map(torch.from_numpy, sums), None)


class _Dense(nn.Module):
    """A layer for each player count. They share a part, so that each learns from all games."""

    def __init__(self, inputs: int, outputs: int, spread: float, *, clipped: bool) -> None:
        super().__init__()
        self.output_scale = 1 / _CEILING if clipped else 1.0
        self.shared = nn.Parameter(torch.randn(outputs, inputs) * spread)
        self.own = nn.Parameter(torch.zeros(STACKS, outputs, inputs))
        self.offsets = nn.Parameter(torch.full((STACKS, outputs), 0.1 * clipped))

    def weights(self) -> Tensor:
        return (self.shared + self.own) * (_CEILING * self.output_scale)

    def biases(self) -> Tensor:
        return self.offsets * self.output_scale

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.baddbmm(self.biases()[:, None], inputs, self.weights().transpose(1, 2))

    def export(self, stack: int) -> Layer:
        weights = self.weights()[stack]
        scales = weights.abs().amax(dim=1).clamp(min=1e-8) / ONE
        rounded = (weights / scales[:, None]).round().to(torch.int8)
        return Layer(*map(_flat, (rounded, scales, self.biases()[stack])))

    def restore(self, layers: list[Layer]) -> None:
        """Outputs beyond the layers' keep their random weights, and inputs beyond get none."""
        kept = len(layers[0].scales)
        for stack, layer in enumerate(layers):
            weights, scales, biases = (torch.from_numpy(np.array(array)) for array in layer)
            weights = weights.view(kept, -1) * scales[:, None] / (_CEILING * self.output_scale)
            self.own[stack, :kept, : weights.shape[1]] = weights
            self.offsets[stack, :kept] = biases / self.output_scale
        self.shared[:kept] = self.own[:, :kept].mean(dim=0)
        self.own[:, :kept] -= self.shared[:kept]


class Model(nn.Module):
    """The same function as `NetworkEvaluator`, but for rounding."""

    slope_of: Tensor
    slope_weight: Tensor
    seated: Tensor

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.width, self.hidden_width = width, hidden
        self.rows = nn.Parameter(torch.randn(INPUT_COUNT, width) * 0.015)
        self.rows.data[0] = 0.1
        # Inputs that count one thing share a slope, so that 11 of it is learned from 10 and 12.
        slope_of, slope_weight = [0] * INPUT_COUNT, [0.0] * INPUT_COUNT
        slopes = 0
        for first, rows, columns, counts in FAMILIES:
            for index in range(rows * columns if counts else 0):
                slope_of[first + index] = slopes + index // columns
                slope_weight[first + index] = (index % columns + 1) / columns
            slopes += rows * counts
        self.slopes = nn.Parameter(torch.zeros(slopes, width))
        self.hidden = _Dense(width, hidden, width**-0.5, clipped=True)
        self.value = _Dense(hidden, VALUE_OUTPUTS, 0.02, clipped=False)
        self.value.offsets.data[:, 2 * _SEATS :] = _TYPICAL_POINTS_TO_COME / POINTS_PER_OUTPUT
        self.prior = _Dense(hidden, OUTPUT_COUNT, 0.01, clipped=False)
        seated = torch.arange(_SEATS) < torch.arange(2, 2 + STACKS)[:, None, None]
        self.register_buffer("seated", seated, persistent=False)
        self.register_buffer("slope_of", torch.tensor(slope_of), persistent=False)
        self.register_buffer("slope_weight", torch.tensor(slope_weight)[:, None], persistent=False)

    def first_layer(self) -> Tensor:
        """A row of weights for each input."""
        slopes = self.slopes.index_select(0, self.slope_of)
        return torch.addcmul(self.rows, slopes, self.slope_weight) / _CEILING

    def forward(self, batch: Batch) -> Prediction:
        sums: Tensor = _SumRows.apply(self.first_layer(), batch)
        active = functional.hardtanh(sums, 0, 1).view(STACKS, -1, self.width)
        hidden = functional.hardtanh(self.hidden(active), 0, 1)
        values, wins, points = self.value(hidden).split(_SEATS, dim=2)
        wins = wins.masked_fill(~self.seated, _ABSENT).log_softmax(dim=2)
        logits = _SumTraits.apply(hidden, self.prior.weights(), self.prior.biases(), batch)
        return Prediction(
            values.flatten(0, 1),
            wins.flatten(0, 1),
            points.flatten(0, 1) * POINTS_PER_OUTPUT,
            _log_softmax_by_owner(logits, batch.step_owners, len(sums)),
            self.seated.expand_as(values).flatten(0, 1),
        )

    @torch.no_grad()
    def export(self, games: int) -> Network:
        """Round to the integers of a network file."""
        rows = self.first_layer() * SUM_ONE
        rows[0] += SUM_ONE / ONE / 2  # so that the kernels' shift rounds to the nearest
        stacks = tuple(
            Stack(self.hidden.export(stack), self.value.export(stack), self.prior.export(stack))
            for stack in range(STACKS)
        )
        rounded = rows.round().clamp(-32767, 32767).to(torch.int16)
        return Network(self.width, self.hidden_width, _flat(rounded), stacks, games)

    @classmethod
    def of(cls, network: Network, width: int = 0, hidden: int = 0) -> Model:
        """A model that computes what a network file does, and may be wider."""
        model = cls(width or network.width, hidden or network.hidden)
        if model.width < network.width or model.hidden_width < network.hidden:
            raise InputError(f"a network of {network.width}x{network.hidden} cannot be narrowed")
        rows = torch.from_numpy(np.array(network.rows, np.float32)).view(-1, network.width)
        rows[0] -= SUM_ONE / ONE / 2
        with torch.no_grad():
            model.rows[:, : network.width] = 0
            model.rows[: len(rows), : network.width] = rows / SUM_ONE * _CEILING
            for name in Stack._fields:
                getattr(model, name).restore([getattr(stack, name) for stack in network.stacks])
        return model


def _flat(tensor: Tensor) -> memoryview[Any]:
    return tensor.detach().numpy().flatten().data


def _log_softmax_by_owner(logits: Tensor, owners: Tensor, count: int) -> Tensor:
    top = torch.full((count,), _ABSENT).scatter_reduce(0, owners, logits.detach(), "amax")
    shifted = logits - top.index_select(0, owners)
    totals = torch.zeros(count).index_add(0, owners, shifted.exp())
    return shifted - totals.log().index_select(0, owners)
