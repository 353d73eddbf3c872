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
    """Positions, as many for each player count, those of two players first."""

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


class Prediction(NamedTuple):
    """By position, then by seat from the mover. The prior is by step."""

    value_logits: Tensor
    log_win_chances: Tensor
    points_to_come: Tensor
    log_prior: Tensor
    seated: Tensor


class Model(nn.Module):
    """The same function as `NetworkEvaluator`, but for rounding."""

    seated: Tensor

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
        seated = torch.arange(_SEATS) < torch.tensor(_PLAYERS)[:, None, None]
        self.register_buffer("seated", seated, persistent=False)

    def forward(self, batch: Batch) -> Prediction:
        board = activate(self.rows(batch.inputs)).view(STACKS, -1, self.width)
        mover, judged = self._judge_seats(batch, board.shape[1])
        hidden = activate(self.hidden(torch.cat([board, mover], dim=2)))
        values, wins, points = (self.value(hidden) + judged).split(_SEATS, dim=2)
        wins = wins.masked_fill(~self.seated, _ABSENT).log_softmax(dim=2)
        logits = self.prior.some(hidden, batch.traits, batch.step_starts)
        return Prediction(
            values.flatten(0, 1),
            wins.flatten(0, 1),
            points.flatten(0, 1) * POINTS_PER_OUTPUT,
            _log_softmax_by_owner(logits, batch.step_owners, len(batch.values)),
            self.seated.expand_as(values).flatten(0, 1),
        )

    def _judge_seats(self, batch: Batch, count: int) -> tuple[Tensor, Tensor]:
        """The mover's activations, and what the seat part adds to the value outputs."""
        tables = self.table_rows(batch.facts).view(STACKS, count, 1, -1)
        owns = self.own_rows(batch.own_facts).split([count * players for players in _PLAYERS])
        active = [
            activate(table + own.view(count, -1, self.seat_width))
            for table, own in zip(tables, owns, strict=True)
        ]
        outputs = self.seat_value.each(list(map(activate, self.seat_hidden.each(active))))
        judged = [functional.pad(each.mT, (0, _SEATS - each.shape[1])) for each in outputs]
        return torch.stack([each[:, 0] for each in active]), torch.stack(judged).flatten(2)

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
    return Bags(*map(torch.from_numpy, part)) if isinstance(part, tuple) else torch.from_numpy(part)


def _log_softmax_by_owner(logits: Tensor, owners: Tensor, count: int) -> Tensor:
    top = torch.full((count,), _ABSENT).scatter_reduce(0, owners, logits.detach(), "amax")
    shifted = logits - top.index_select(0, owners)
    totals = torch.zeros(count).index_add(0, owners, shifted.exp())
    return shifted - totals.log().index_select(0, owners)
