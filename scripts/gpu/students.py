"""Fitting on the device. Every shape is fixed, so that a whole step can be one CUDA graph."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from itertools import accumulate

import torch
from kernels import Kernels, Struct
from tables import Table, joined
from torch import Tensor
from torch.nn import functional

from hansa.search.network.inference import POINTS_PER_OUTPUT
from hansa.search.network.layouts import Layout
from hansa.search.network.network import Network
from hansa.training.layers import Rows, activate
from hansa.training.loudness import amplified, loads_of
from hansa.training.model import Model, Sums

_SEATS = 5
_ALIGNMENT = 64
_WEIGHT_DECAY = 0.2
_ROW_EPSILON = 4e-5  # see training/fitting.py: these batches are four times as large
_WEIGHTS = (1.0, 3.0, 2.0, 0.008)  # of the losses: prior, value, win and score
_SCORE_SLACK = 5.0


class Batch:
    """`of_example` has the index of each example's table."""

    def __init__(
        self, kernels: Kernels, layout: Layout, tables: Sequence[Table], of_example: Sequence[int]
    ) -> None:
        self.kernels, self.size = kernels, len(of_example)
        players = [tables[index].players for index in of_example]
        if players != sorted(players):
            raise ValueError("a batch must be in rising order of player counts")
        self.sizes = [players.count(count) for count in range(2, _SEATS + 1)]
        inputs, facts = (-(-size // _ALIGNMENT) * _ALIGNMENT for size in _row_counts(layout))
        with kernels.device:
            self.seated = torch.arange(_SEATS) < torch.tensor(players)[:, None]
            self.examples = torch.zeros(self.size, kernels.example_size, dtype=torch.uint8)
            self.inputs = torch.zeros(self.size, inputs, dtype=kernels.real)
            self.facts = torch.zeros(self.size, facts, dtype=kernels.real)
            self.own_facts = torch.zeros(sum(players), facts, dtype=kernels.real)
            self.values = torch.zeros(self.size, 3 * _SEATS)
            self.struct = Struct(
                joined(tables, kernels.device),
                torch.tensor(of_example, dtype=torch.int32),
                torch.tensor([0, *accumulate(players)], dtype=torch.int32),
                *(self.size, inputs, facts, layout.outputs.size, self.examples),
                *(self.inputs, self.facts, self.own_facts, self.values),
            )

    def pick(self, seed: int) -> None:
        """Only while no hall is playing, and once every table has finished games."""
        self.kernels.launch("pick_examples", self.struct, seed)

    def spread(self) -> None:
        """Describe what was picked."""
        for each in (self.inputs, self.facts, self.own_facts):
            each.zero_()
        self.kernels.launch("spread_examples", self.struct)


class Student:
    """A model, its optimiser, and the moving average of its weights."""

    def __init__(self, model: Model, device: torch.device) -> None:
        self.model = model.to(device)
        self.average = copy.deepcopy(model).requires_grad_(False)
        self.rate, self.pull = torch.zeros((), device=device), torch.zeros((), device=device)
        self.losses = torch.zeros(len(_WEIGHTS), device=device)
        """Summed over the steps."""
        self._weights = torch.tensor(_WEIGHTS, device=device)
        rows = [layer.rows for layer in model.children() if isinstance(layer, Rows)]
        others = [each for each in model.parameters() if all(each is not row for row in rows)]
        self.optimiser = torch.optim.AdamW(
            [{"params": rows, "eps": _ROW_EPSILON}, {"params": others}],
            lr=self.rate,
            betas=(0.9, 0.99),
            weight_decay=_WEIGHT_DECAY,
            fused=True,
            capturable=device.type == "cuda",
        )

    def fit(self, batch: Batch) -> None:
        """One step at `rate`. The average then goes `pull` of the way to the model."""
        self.optimiser.zero_grad()
        outputs, priors, _ = predict(self.model, batch)
        slopes, prior_losses = torch.zeros_like(priors), torch.empty_like(priors[:, 0])
        batch.kernels.launch("judge_priors", batch.struct, priors, slopes, prior_losses)
        losses = torch.stack([prior_losses.sum(), *_value_losses(outputs, batch)])
        # Of sums, not means, whose gradients would vanish in half floats.
        torch.autograd.backward([(losses * self._weights).sum(), priors], [None, slopes])
        with torch.no_grad():
            for parameter in self.model.parameters():
                parameter.grad.div_(batch.size)
            self.optimiser.step()
            self.losses += losses / batch.size
            for mean, latest in zip(
                self.average.parameters(), self.model.parameters(), strict=True
            ):
                mean.lerp_(latest, self.pull)

    def network(self, batches: Batch, seeds: Sequence[int], games: int) -> Network:
        """The average, made as loud as a batch for each seed allows."""
        loads = None
        for seed in seeds:
            batches.pick(seed)
            batches.spread()
            loads = loads_of(predict(self.average, batches)[2], loads)
        return amplified(self.average, loads).cpu().export(games)


def predict(model: Model, batch: Batch) -> tuple[Tensor, Tensor, Sums]:
    """As `Model.forward` does: the value outputs, and all of the prior's."""
    sizes, board = batch.sizes, _summed(model.rows, batch.inputs)
    shapes = list(zip(sizes, range(2, _SEATS + 1), strict=True))
    tables = _summed(model.table_rows, batch.facts).split(sizes)
    owns = _summed(model.own_rows, batch.own_facts).split([size * n for size, n in shapes])
    seat = [
        table[:, None] + own.view(*shape, model.seat_width)
        for table, own, shape in zip(tables, owns, shapes, strict=True)
    ]
    active = list(map(activate, seat))
    seat_hidden = model.seat_hidden.each(active)
    outputs = model.seat_value.each(list(map(activate, seat_hidden)))
    judged = [functional.pad(each.mT, (0, _SEATS - each.shape[1])) for each in outputs]
    mover = torch.cat([each[:, 0] for each in active])
    sums = model.hidden(torch.cat([activate(board), mover], dim=1), sizes)
    hidden = activate(sums)
    values = model.value(hidden, sizes) + torch.cat(judged).flatten(1)
    return values, model.prior(hidden, sizes), Sums([board], seat, [sums], seat_hidden)


def _row_counts(layout: Layout) -> tuple[int, int]:
    return layout.inputs.size, layout.facts.size


def _summed(layer: Rows, flags: Tensor) -> Tensor:
    rows = layer.weights().to(flags.dtype)
    return (flags @ functional.pad(rows, (0, 0, 0, flags.shape[1] - len(rows)))).float()


def _value_losses(outputs: Tensor, batch: Batch) -> list[Tensor]:
    value_logits, win_logits, points = outputs.chunk(3, dim=1)
    values, wins, points_to_come = batch.values.chunk(3, dim=1)
    values, wins = values.clamp(0, 1), wins.clamp(0, 1)
    value = functional.binary_cross_entropy_with_logits(value_logits, values, reduction="none")
    value = value + torch.xlogy(values, values) + torch.xlogy(1 - values, 1 - values)
    log_wins = win_logits.masked_fill(~batch.seated, -1e4).log_softmax(dim=1)
    score = functional.huber_loss(
        points * POINTS_PER_OUTPUT, points_to_come, reduction="none", delta=_SCORE_SLACK
    )
    win = functional.kl_div(log_wins, wins, reduction="sum")
    return [(value * batch.seated).sum(), win, (score * batch.seated).sum()]
