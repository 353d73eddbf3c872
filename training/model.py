"""The network in floats, for torch to fit, and its conversion to and from a network file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from hansa.engine.errors import InputError
from hansa.engine.maps.boards import Board
from hansa.search.network.families import place_labels, stored_layout
from hansa.search.network.inference import POINTS_PER_OUTPUT
from hansa.search.network.layouts import Layout, Sources
from hansa.search.network.network import SEAT_OUTPUTS, STACKS, VALUE_OUTPUTS, Network, Stack
from hansa.search.network.stand_ins import stand_ins
from hansa.search.network.weights import SEAT_HIDDEN_WIDTH
from hansa.training.examples import Examples
from hansa.training.layers import Bags, Dense, Rows, activate, from_array, to_array

_SEATS = 5
_PLAYERS = range(2, 2 + STACKS)
_TYPICAL_POINTS_TO_COME = 22
_ABSENT = -1e4  # the logit of a seat that nobody sits in


class Batch(NamedTuple):
    """Positions, those of two players first."""

    sizes: list[int]
    """For each player count."""
    inputs: Bags
    facts: Bags
    own_facts: Bags
    """For each seat of each position, from the mover."""
    values: Tensor
    traits: Tensor
    """For each step of each position, the outputs that add up to its logit."""
    step_starts: Tensor
    step_owners: Tensor
    shares: Tensor

    @classmethod
    def take(cls, examples: Examples) -> Batch:
        """The positions collected so far."""
        return cls(**{name: _to_torch(part) for name, part in examples.take().items()})


class Sums(NamedTuple):
    """What each layer's units take in, in parts of any shape that ends with the unit."""

    board: list[Tensor]
    seat: list[Tensor]
    hidden: list[Tensor]
    seat_hidden: list[Tensor]


class Prediction(NamedTuple):
    """By position, then by seat from the mover. The prior is by step."""

    value_logits: Tensor
    log_win_chances: Tensor
    points_to_come: Tensor
    log_prior: Tensor
    seated: Tensor
    sums: Sums


class Model(nn.Module):
    """The same function as `NetworkEvaluator`, but for rounding."""

    def __init__(self, layout: Layout, width: int, hidden: int, seat_width: int) -> None:
        super().__init__()
        self.layout = layout
        self.width, self.hidden_width, self.seat_width = width, hidden, seat_width
        self.rows = Rows(layout.inputs, width, 0.015, bias=True)
        self.table_rows = Rows(layout.facts, seat_width, 0.01, bias=True)
        self.own_rows = Rows(layout.facts, seat_width, 0.03, bias=False)
        self.hidden = Dense(width + seat_width, hidden, (width + seat_width) ** -0.5, hidden=True)
        self.value = Dense(hidden, VALUE_OUTPUTS, 0.02, hidden=False)
        self.value.biases.data[:, 2 * _SEATS :] = _TYPICAL_POINTS_TO_COME / POINTS_PER_OUTPUT
        self.prior = Dense(hidden, layout.outputs.size, 0.01, hidden=False)
        self.seat_hidden = Dense(seat_width, SEAT_HIDDEN_WIDTH, seat_width**-0.5, hidden=True)
        self.seat_value = Dense(SEAT_HIDDEN_WIDTH, SEAT_OUTPUTS, 0.0, hidden=False)

    def forward(self, batch: Batch) -> Prediction:
        sizes, board, seat = batch.sizes, self.rows(batch.inputs), self._seat_sums(batch)
        active = list(map(activate, seat))
        seat_hidden = self.seat_hidden.each(active)
        outputs = self.seat_value.each(list(map(activate, seat_hidden)))
        judged = [functional.pad(each.mT, (0, _SEATS - each.shape[1])) for each in outputs]

        mover = torch.cat([each[:, 0] for each in active])
        sums = self.hidden(torch.cat([activate(board), mover], dim=1), sizes)
        hidden = activate(sums)
        both = self.value(hidden, sizes) + torch.cat(judged).flatten(1)
        values, wins, points = both.split(_SEATS, dim=1)
        players = torch.tensor(_PLAYERS).repeat_interleave(torch.tensor(sizes))
        seated = torch.arange(_SEATS) < players[:, None]
        logits = self.prior.some(hidden, sizes, batch.traits, batch.step_starts)
        return Prediction(
            values,
            wins.masked_fill(~seated, _ABSENT).log_softmax(dim=1),
            points * POINTS_PER_OUTPUT,
            _log_softmax_by_owner(logits, batch.step_owners, len(batch.values)),
            seated,
            Sums([board], seat, [sums], seat_hidden),
        )

    def _seat_sums(self, batch: Batch) -> list[Tensor]:
        """For each player count, by position, seat and unit."""
        shapes = list(zip(batch.sizes, _PLAYERS, strict=True))
        tables = self.table_rows(batch.facts).split(batch.sizes)
        owns = self.own_rows(batch.own_facts).split([size * players for size, players in shapes])
        return [
            table[:, None] + own.view(*shape, self.seat_width)
            for table, own, shape in zip(tables, owns, shapes, strict=True)
        ]

    @torch.no_grad()
    def export(self, games: int) -> Network:
        """Round to the integers of a network file."""
        stacks = tuple(
            Stack(*(getattr(self, name).export(stack) for name in Stack._fields))
            for stack in range(STACKS)
        )
        facts = torch.stack([self.table_rows.export(), self.own_rows.export()], dim=1)
        rows = to_array(self.rows.export()), to_array(facts)
        shape = self.width, self.hidden_width, self.seat_width
        return Network(self.layout, *shape, *rows, stacks, games)

    def sources_in(self, old: Layout, boards: Sequence[Board]) -> dict[str, tuple[int, Sources]]:
        """For each parameter that follows the layout: its axis, and where another model has it."""
        new, others = self.layout, stand_ins(old, boards)
        outputs = new.outputs.sources_in(old.outputs, others)
        found = {"prior.shared": (0, outputs), "prior.own": (1, outputs)}
        found["prior.biases"] = 1, outputs
        for name, now, before in (
            ("rows", new.inputs, old.inputs),
            ("table_rows", new.facts, old.facts),
            ("own_rows", new.facts, old.facts),
        ):
            counters = now.counters.sources_in(before.counters, others)[1:]
            found[f"{name}.rows"] = 0, now.sources_in(before, others)
            found[f"{name}.slopes"] = 0, [tuple(cell - 1 for cell in each) for each in counters]
        return found

    @classmethod
    @torch.no_grad()
    def of(
        cls,
        network: Network,
        width: int,
        hidden: int,
        seat_width: int,
        boards: Sequence[Board] = (),
    ) -> Model:
        """A model that computes what a network does. It may be wider, and learn more boards."""
        if width < network.width or hidden < network.hidden or seat_width < network.seat_width:
            raise InputError(f"a network of {network.shape} cannot be narrowed")
        network = network.arranged(layout_for(boards, network.layout), boards)
        model = cls(network.layout, width, hidden, seat_width)
        model.rows.restore(from_array(network.rows).view(-1, network.width))
        if network.seat_width:
            facts = from_array(network.fact_rows).view(-1, 2, network.seat_width)
            model.table_rows.restore(facts[:, 0])
            model.own_rows.restore(facts[:, 1])
        columns = {
            "hidden": [*range(network.width), *range(width, width + network.seat_width)],
            "value": range(network.hidden),
            "prior": range(network.hidden),
            "seat_hidden": range(network.seat_width),
            "seat_value": range(SEAT_HIDDEN_WIDTH),
        }
        for name, inputs in columns.items():
            getattr(model, name).restore([getattr(stack, name) for stack in network.stacks], inputs)
        return model


def layout_for(boards: Sequence[Board], *known: Layout) -> Layout:
    """With rows for these boards, and for all that the known layouts have."""
    return stored_layout([*(layout.labels for layout in known), *map(place_labels, boards)])


def _to_torch(part: Any) -> Any:
    if isinstance(part, list):
        return part
    return Bags(*map(torch.from_numpy, part)) if isinstance(part, tuple) else torch.from_numpy(part)


def _log_softmax_by_owner(logits: Tensor, owners: Tensor, count: int) -> Tensor:
    top = torch.full((count,), _ABSENT).scatter_reduce(0, owners, logits.detach(), "amax")
    shifted = logits - top.index_select(0, owners)
    totals = torch.zeros(count).index_add(0, owners, shifted.exp())
    return shifted - totals.log().index_select(0, owners)
