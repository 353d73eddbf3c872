"""A network in integers, as a file holds it, and the evaluators that play with it."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hansa.engine.core.state import State
from hansa.engine.errors import InputError
from hansa.engine.maps.boards import Board, board_for
from hansa.engine.terms import STARTING_MARKERS, Edition, Rules
from hansa.search.network.families import place_labels, playing_layout
from hansa.search.network.gathering import gather_outputs, gather_rows
from hansa.search.network.inference import KERNELS, NetworkEvaluator
from hansa.search.network.layouts import Layout
from hansa.search.network.ordering import order_units
from hansa.search.network.stand_ins import stand_ins
from hansa.search.network.weights import Weights

VALUE_OUTPUTS = 15
SEAT_OUTPUTS = 3
STACKS = 4
KERNEL_SETTING = "HANSA_KERNEL"

_LAID_OUT_BOARDS = 16  # whose weights are kept, at 4 MB each for the shipped network


class Layer(NamedTuple):
    """Output n is `scales[n]` times row n of `weights` dotted with the inputs, plus `biases[n]`."""

    weights: memoryview[Any]
    scales: memoryview[Any]
    biases: memoryview[Any]


class Stack(NamedTuple):
    """The dense layers for one player count."""

    hidden: Layer
    value: Layer
    prior: Layer
    seat_hidden: Layer
    seat_value: Layer


class _LaidOut(NamedTuple):
    rows: object
    """What decides the rows of a board. A changed post or space seldom alters that."""
    weights: Weights


@dataclass(frozen=True)
class Network:
    """Row 0 of `rows` and of `fact_rows` is a bias."""

    layout: Layout
    width: int
    hidden: int
    seat_width: int
    """With 0 it has no seat part, and those arrays are empty."""
    rows: memoryview[Any]
    """By input."""
    fact_rows: memoryview[Any]
    """Two for each fact: what it adds for every seat, and what more for the one it is about."""
    stacks: tuple[Stack, ...]
    games: int = 0
    """Of self-play that it has learned from."""
    checksum: int = 0
    """Of the file that it was read from."""
    _boards: dict[Board, _LaidOut] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def name(self) -> str:
        """Its shape, training and checksum."""
        return f"{self.shape}-{self.games}games-{self.checksum:08x}"

    @property
    def shape(self) -> str:
        """As in 128x64, or with a seat part 128+256x64."""
        return f"{self.width}{f'+{self.seat_width}' if self.seat_width else ''}x{self.hidden}"

    def arranged(self, layout: Layout, boards: Iterable[Board] = ()) -> Network:
        """The same function in another layout. Places of these boards may get stand-ins."""
        own, others = self.layout, stand_ins(self.layout, boards)
        facts = layout.facts.sources_in(own.facts, others)
        outputs = layout.outputs.sources_in(own.outputs, others)
        return replace(
            self,
            layout=layout,
            rows=gather_rows(self.rows, self.width, layout.inputs.sources_in(own.inputs, others)),
            fact_rows=gather_rows(self.fact_rows, 2 * self.seat_width, facts),
            stacks=tuple(
                stack._replace(prior=Layer(*gather_outputs(*stack.prior, outputs)))
                for stack in self.stacks
            ),
        )

    def evaluator(self, kernel: str | None = None, board: Board | None = None) -> NetworkEvaluator:
        """An evaluator for one thread. It plays on any board, and is ready for this one."""
        return NetworkEvaluator(self._weights_for, board or board_for(3), kernel or chosen_kernel())

    def _weights_for(self, board: Board) -> Weights:
        known = self._boards.get(board)
        if known is None:
            rows = place_labels(board), stand_ins(self.layout, [board])
            known = next((each for each in list(self._boards.values()) if each.rows == rows), None)
            known = self._boards[board] = known or _LaidOut(rows, self._laid_out(board))
            for oldest in list(self._boards)[:-_LAID_OUT_BOARDS]:
                self._boards.pop(oldest, None)
        return known.weights

    def _laid_out(self, board: Board) -> Weights:
        weights = Weights(self.arranged(playing_layout(board), [board]))
        taverns = STARTING_MARKERS[Edition.CLASSIC]
        starts = [State.start(Rules(players=n, board=board), taverns) for n in board.players]
        order_units(NetworkEvaluator(lambda _: weights, board, KERNELS[0]), starts)
        return weights


def chosen_kernel() -> str:
    """The fastest kernel that this processor runs, unless the setting forces another."""
    kernel = os.environ.get(KERNEL_SETTING, "").strip().lower() or KERNELS[0]
    if kernel not in KERNELS:
        raise InputError(
            f"{KERNEL_SETTING} cannot be {kernel!r:.40}: this processor runs {', '.join(KERNELS)}"
        )
    return kernel
