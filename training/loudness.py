"""Less rounding noise in a network file.

An activation has 127 levels, and most units use few of them. So the quiet units are made louder,
and the weights that read them softer: the function stays, and its levels are finer.
"""

from __future__ import annotations

import copy

import torch
from torch import Tensor

from hansa.training.layers import CEILING, Dense, Rows
from hansa.training.model import Model, Sums

_MOST_GAIN = 2.5
# How far a unit's sums may reach afterwards. An int16 wraps at twice the second.
_HIGHEST, _LOWEST = 0.8 * CEILING, -4 * CEILING
_FADING = 0.98  # of the greatest load seen, at each further look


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
    widths = [model.width, model.seat_width, model.hidden_width]
    gains = 1 / loads.clamp(1 / _MOST_GAIN, 1)
    board, seat, hidden, seat_hidden = gains.split([*widths, len(gains) - sum(widths)])
    _amplify([model.rows], [(model.hidden, 0)], board)
    readers = [(model.hidden, model.width), (model.seat_hidden, 0)]
    _amplify([model.table_rows, model.own_rows], readers, seat)
    _amplify([model.hidden], [(model.value, 0), (model.prior, 0)], hidden)
    _amplify([model.seat_hidden], [(model.seat_value, 0)], seat_hidden)
    return model


def _amplify(writers: list[Rows | Dense], readers: list[tuple[Dense, int]], gain: Tensor) -> None:
    """Each reader comes with the first of its inputs that these units are."""
    for layer in writers:
        if isinstance(layer, Rows):
            layer.rows.mul_(gain)
            layer.slopes.mul_(gain)
        else:
            layer.shared.mul_(gain[:, None])
            layer.own.mul_(gain[:, None])
            layer.biases.mul_(gain)
    for reader, first in readers:
        reader.shared[:, first : first + len(gain)] /= gain
        reader.own[:, :, first : first + len(gain)] /= gain
