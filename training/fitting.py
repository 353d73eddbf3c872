"""Fits the model to recent games."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from hansa.engine.maps.boards import Board
from hansa.search.network.layouts import Layout, Sources
from hansa.search.network.network import Network
from hansa.training.examples import Examples, PlayedGame
from hansa.training.layers import Rows
from hansa.training.loudness import amplified, loads_of
from hansa.training.model import Batch, Model, Prediction

BATCH_SIZE = 2048
_WEIGHT_DECAY = 0.25
# Adam would move a rare input's row as fast as a common one's, on the luck of a few games.
_ROW_EPSILON = 1.5e-4
_WARM_UP_STEPS = 100
_AVERAGE_EVERY = 4
_LISTEN_EVERY = 16  # steps between two looks at how loud the average's units are
# The network that plays is a moving average, over this share of the steps in which a weight decays.
_AVERAGE_SPAN = 0.15

# The prior's loss has weight 1.
_VALUE_WEIGHT = 3.0
_WIN_WEIGHT = 2.0
_SCORE_WEIGHT = 0.008
_SCORE_SLACK = 5.0  # points, past which an error counts linearly


class Losses(NamedTuple):
    """Means over positions. The first three are divergences from the targets, in nats."""

    prior: float
    value: float
    win: float
    score: float


class Fitter:
    """A model, its optimiser, and the moving average of its weights."""

    def __init__(self, model: Model, maps: Sequence[str] = ()) -> None:
        self.model = model
        self.average = copy.deepcopy(model).requires_grad_(False)
        rows = [layer.rows for layer in model.children() if isinstance(layer, Rows)]
        others = [each for each in model.parameters() if all(each is not row for row in rows)]
        # Among several maps none has over half of a batch, so its rows get smaller gradients.
        epsilon = _ROW_EPSILON / 2 if len(maps) > 1 else _ROW_EPSILON
        groups: list[dict[str, Any]] = [{"params": rows, "eps": epsilon}, {"params": others}]
        self._optimiser = torch.optim.AdamW(
            groups, betas=(0.9, 0.99), weight_decay=_WEIGHT_DECAY, fused=True
        )
        self._steps = 0
        self._loads: Tensor | None = None

    def fit(
        self, games: Mapping[int, list[PlayedGame]], steps: int, rate: float, seed: int
    ) -> Losses:
        """Take some steps on games, listed by player count, and return their mean losses."""
        examples = Examples(self.model.layout, BATCH_SIZE, seed)
        weights = torch.tensor([1.0, _VALUE_WEIGHT, _WIN_WEIGHT, _SCORE_WEIGHT])
        total = torch.zeros(4)
        sizes = _batch_sizes(games)
        for left in reversed(range(steps)):
            self._steps += 1
            for group in self._optimiser.param_groups:
                group["lr"] = rate * min(1.0, self._steps / _WARM_UP_STEPS)
            for players, size in sizes.items():
                examples.sample(games[players], size)
            batch = Batch.take(examples)
            losses = _losses(self.model(batch), batch)
            self._optimiser.zero_grad()
            torch.autograd.backward(losses @ weights)
            self._optimiser.step()
            total += losses.detach()
            if self._steps % _AVERAGE_EVERY == 0:
                self._update_average(rate)
            if left % _LISTEN_EVERY == 0:
                self._loads = loads_of(self.average(batch).sums, self._loads)
        return Losses(*(total / steps).tolist())

    def network(self, games: int) -> Network:
        """The one that plays, which has learned from so many games."""
        loads = self._loads
        return (self.average if loads is None else amplified(self.average, loads)).export(games)

    @torch.no_grad()
    def _update_average(self, rate: float) -> None:
        span = min(_AVERAGE_SPAN / (rate * _WEIGHT_DECAY), self._steps / 5)
        weight = min(1.0, _AVERAGE_EVERY / span)
        for mean, latest in zip(self.average.parameters(), self.model.parameters(), strict=True):
            mean.lerp_(latest, weight)

    def arrays(self) -> dict[str, NDArray[Any]]:
        """All that a checkpoint needs, by name."""
        tensors = {"steps": torch.tensor(self._steps)}
        if self._loads is not None:
            tensors["loads"] = self._loads
        for name, parameter in self.model.named_parameters():
            tensors[f"model/{name}"] = parameter
            tensors[f"average/{name}"] = self.average.get_parameter(name)
            for key, value in self._optimiser.state.get(parameter, {}).items():
                tensors[f"{key}/{name}"] = value
        return {name: tensor.detach().numpy() for name, tensor in tensors.items()}

    @torch.no_grad()
    def restore(
        self, stored: Mapping[str, NDArray[Any]], layout: Layout, boards: Sequence[Board] = ()
    ) -> None:
        """Go back to a checkpoint in that layout. Boards that it lacks start from stand-ins."""
        arrays, sources = dict(stored), self.model.sources_in(layout, boards)
        for key, array in stored.items():
            if array.ndim and (name := key.partition("/")[2]) in sources:
                arrays[key] = _gather(array, *sources[name])
        self._steps = int(arrays["steps"])
        self._loads = torch.tensor(arrays["loads"]) if "loads" in arrays else None
        for name, parameter in self.model.named_parameters():
            parameter.copy_(torch.from_numpy(arrays[f"model/{name}"]))
            self.average.get_parameter(name).copy_(torch.from_numpy(arrays[f"average/{name}"]))
            if f"step/{name}" in arrays:
                self._optimiser.state[parameter] = {
                    key: torch.tensor(arrays[f"{key}/{name}"])
                    for key in ("step", "exp_avg", "exp_avg_sq")
                }


def _gather(array: NDArray[Any], axis: int, sources: Sources) -> NDArray[Any]:
    old = np.moveaxis(array, axis, 0)
    new = np.zeros((len(sources), *old.shape[1:]), array.dtype)
    for cell, each in enumerate(sources):
        if each:
            new[cell] = old[each[0]] if len(each) == 1 else old[list(each)].mean(axis=0)
    return np.ascontiguousarray(np.moveaxis(new, 0, axis))


def _batch_sizes(games: Mapping[int, list[PlayedGame]]) -> dict[int, int]:
    """Each player count has the share of a batch that it has of the positions."""
    positions = {count: sum(game.searched for game in games[count]) for count in sorted(games)}
    total = sum(positions.values())
    return {count: BATCH_SIZE * some // total for count, some in positions.items() if some}


def _losses(prediction: Prediction, batch: Batch) -> Tensor:
    values, wins, points = batch.values.chunk(3, dim=1)
    values, wins = values.clamp(0, 1), wins.clamp(0, 1)
    value_loss = functional.binary_cross_entropy_with_logits(
        prediction.value_logits, values, reduction="none"
    ) - functional.binary_cross_entropy(values, values, reduction="none")
    score_loss = functional.huber_loss(
        prediction.points_to_come, points, reduction="none", delta=_SCORE_SLACK
    )
    sums = [
        functional.kl_div(prediction.log_prior, batch.shares, reduction="sum"),
        (value_loss * prediction.seated).sum(),
        functional.kl_div(prediction.log_win_chances, wins, reduction="sum"),
        (score_loss * prediction.seated).sum(),
    ]
    return torch.stack(sums) / len(values)
