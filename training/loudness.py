"""Less rounding noise in a network file.

An activation has 127 levels, and most units use few of them. So the quiet units are made louder,
and the weights that read them softer: the function stays, and its levels are finer.

A run that starts from a file undoes this. A unit that is twice as loud learns four times as slowly.
"""

from __future__ import annotations

import copy
from typing import NamedTuple

import torch
from torch import Tensor

from hansa.search.network.weights import SEAT_HIDDEN_WIDTH
from hansa.training.layers import CEILING, Dense, Rows
from hansa.training.model import Model, Sums

_MOST_GAIN = 2.5
# How far a unit's sums may reach afterwards. An int16 wraps at twice the second.
_HIGHEST, _LOWEST = 0.8 * CEILING, -4 * CEILING
_FADING = 0.98  # of the greatest load seen, at each further look
# The length of a unit's weights over that of its readers', where fitting leaves it, for each layer.
_NATURAL_RATIOS = 2.6, 2.0, 0.38, 2.5
_DEAD_SHARE = 0.05  # of the median unit's length


def loads_of(sums: Sums, before: Tensor | None) -> Tensor:
    """For each unit of the model, the share of its room that it has lately been seen to use."""
    loads = []
    for parts in sums:
        low, high = torch.cat([part.flatten(0, -2) for part in parts]).aminmax(dim=0)
        loads.append(torch.maximum(high / _HIGHEST, low / _LOWEST))
    seen = torch.cat(loads)
    return seen if before is None else torch.maximum(seen, _FADING * before)


@torch.no_grad()
def amplified(model: Model, loads: Tensor) -> Model:
    """A copy that computes the same, with each unit as loud as its load allows."""
    model = copy.deepcopy(model, {id(model.layout): model.layout})
    layers = _layers(model)
    gains = 1 / loads.clamp(1 / _MOST_GAIN, 1)
    for units, gain in zip(layers, gains.split([units.width for units in layers]), strict=True):
        units.amplify(gain)
    return model


@torch.no_grad()
def make_teachable(model: Model) -> None:
    """Quieten the units that a file made loud. Dead ones get new weights, which nothing reads."""
    for units, natural in zip(_layers(model), _NATURAL_RATIOS, strict=True):
        own, read = units.lengths()
        gain = (own / read / natural).sqrt().clamp(1, _MOST_GAIN)
        units.amplify(1 / gain.where(read > 0, 1))
        units.renew(own < _DEAD_SHARE * own.median())


class _Units(NamedTuple):
    """A layer's. Each reader comes with the first of its inputs that these units are."""

    writers: list[Rows | Dense]
    readers: list[tuple[Dense, int]]
    width: int

    def amplify(self, gain: Tensor) -> None:
        for layer in self.writers:
            if isinstance(layer, Rows):
                layer.rows.mul_(gain)
                layer.slopes.mul_(gain)
            else:
                layer.shared.mul_(gain[:, None])
                layer.own.mul_(gain[:, None])
                layer.biases.mul_(gain)
        self._scale_readers(1 / gain)

    def renew(self, dead: Tensor) -> None:
        """Only in a dense layer: a first layer's units were not seen to die."""
        for layer in self.writers:
            if isinstance(layer, Dense):
                layer.renew(dead)
                self._scale_readers(~dead)

    def lengths(self) -> tuple[Tensor, Tensor]:
        """Of each unit's weights, and of those that read it."""
        own = [
            layer.weights().square().sum(dim=0)
            if isinstance(layer, Rows)
            else layer.weights().square().mean(dim=0).sum(dim=1)
            for layer in self.writers
        ]
        read = [
            reader.weights().square().mean(dim=0).sum(dim=0)[first : first + self.width]
            for reader, first in self.readers
        ]
        return torch.stack(own).sum(dim=0).sqrt(), torch.stack(read).sum(dim=0).sqrt()

    def _scale_readers(self, factors: Tensor) -> None:
        for reader, first in self.readers:
            reader.shared[:, first : first + self.width] *= factors
            reader.own[:, :, first : first + self.width] *= factors


def _layers(model: Model) -> list[_Units]:
    """In the order of `Sums`."""
    seat_readers = [(model.hidden, model.width), (model.seat_hidden, 0)]
    return [
        _Units([model.rows], [(model.hidden, 0)], model.width),
        _Units([model.table_rows, model.own_rows], seat_readers, model.seat_width),
        _Units([model.hidden], [(model.value, 0), (model.prior, 0)], model.hidden_width),
        _Units([model.seat_hidden], [(model.seat_value, 0)], SEAT_HIDDEN_WIDTH),
    ]
