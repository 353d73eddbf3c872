"""Each map and player count on the device: its starts, its styles, and its recent examples."""

from __future__ import annotations

import ctypes
import random
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from kernels import Kernels, Struct
from torch import Tensor

from hansa.engine.core.state import State
from hansa.engine.maps.boards import board_for
from hansa.search.network.families import playing_layout
from hansa.search.network.layouts import About, Layout
from hansa.search.network.layouts import Table as Cells
from hansa.search.styles import Idea, ideas_of, styles_on
from hansa.training.changes import some_changes
from hansa.training.fixtures import plain_fixtures
from hansa.training.league import League
from hansa.training.settings import Settings

_STARTS = 1000
_CHANGED_STARTS = 40
_STYLE_DRAWS = 300
_STYLE_ROUNDS = (8, 14, 14, 99)
_ZEAL = (0.6, 1.3)
_PAIRS_LIKE_IDEAS = 0.3  # of the styled games, which ignore the results so far
_MOST_STYLES = 128
_EVERYONE = 5
_STYLE = np.dtype("i4, i4, i4, f4")


class Tally(NamedTuple):
    """Sums over the games that have ended."""

    games: float
    capped: float
    rounds: float
    plies: float


class Table:
    """`struct` is the kernels' `Table`."""

    def __init__(
        self, kernels: Kernels, layout: Layout, name: str, players: int, examples: int, seed: int
    ) -> None:
        self.name, self.players, self.label = name, players, f"{name} {players}"
        self._kernels, self._rng = kernels, random.Random(f"{seed} {self.label}")
        board = board_for(players, name)
        self._names, self._boards = styles_on(board), {}
        fixtures = plain_fixtures(Settings(boards=(name,), players=(players,)), _STARTS, self._rng)
        for index in range(_CHANGED_STARTS):
            fixtures[index] = replace(fixtures[index], changes=some_changes(board, self._rng))
        self.starts = [fixture.start() for fixture in fixtures]
        playing = playing_layout(board)
        with kernels.device:
            self._styles = torch.zeros(_STYLE_DRAWS * _STYLE.itemsize, dtype=torch.uint8)
            self._tally = torch.zeros(len(Tally._fields) + 2 * _MOST_STYLES)
            self.examples = torch.zeros(examples, kernels.example_size, dtype=torch.uint8)
            self.struct = Struct(
                torch.tensor(_rows(playing, layout), dtype=torch.int16),
                torch.tensor(_twins(playing.outputs, layout.outputs), dtype=torch.int16),
                *(self._on_device(b"".join(map(self.position_of, self.starts))), _STARTS),
                *(self._styles, _STYLE_DRAWS, self.examples, examples),
                *(torch.zeros(1, dtype=torch.int32), self._tally),
            )

    def position_of(self, state: State) -> bytes:
        """A position starts with its board's address, which becomes that of a copy."""
        position = state.key()
        if state.board not in self._boards:
            address = int.from_bytes(position[:8], sys.byteorder)
            board = ctypes.string_at(address, self._kernels.board_size)
            self._boards[state.board] = self._on_device(board)
        return self._boards[state.board].data_ptr().to_bytes(8, sys.byteorder) + position[8:]

    def deal_styles(self, league: League, share: float) -> None:
        """Choose those of the games to come."""
        rng, styles = self._rng, np.zeros(_STYLE_DRAWS, _STYLE)
        for index in range(round(share * _STYLE_DRAWS)):
            blind = rng.random() < _PAIRS_LIKE_IDEAS
            name = rng.choice(self._names) if blind else league.pick(self._names, self.label, rng)
            ideas = sum(1 << list(Idea).index(idea) for idea in ideas_of(name))
            rounds, zeal = rng.choice(_STYLE_ROUNDS), rng.uniform(*_ZEAL)
            styles[index] = ideas, self._names.index(name), rounds, zeal
        self._styles.copy_(torch.from_numpy(styles.view(np.uint8)))

    def take_results(self) -> tuple[Tally, list[tuple[str, str, float, float]]]:
        """Those since the last call. The second are as `League.learn` takes them."""
        tally, games, wins = self._tally.cpu().split([len(Tally._fields), *[_MOST_STYLES] * 2])
        results = zip(self._names, wins.tolist(), games.tolist(), strict=False)
        found = Tally(*tally.tolist())
        self._tally.zero_()
        return found, [(name, self.label, win, n / self.players) for name, win, n in results if n]

    def _on_device(self, data: bytes) -> Tensor:
        return torch.frombuffer(bytearray(data), dtype=torch.uint8).to(self._kernels.device)


def joined(tables: Sequence[Table], device: torch.device) -> Tensor:
    """An array of their structs."""
    return torch.tensor([list(table.struct.words) for table in tables], device=device)


def _twins(playing: Cells, stored: Cells) -> list[int]:
    return [max(cell, default=0) for cell in playing.sources_in(stored, {})]


def _rows(playing: Layout, stored: Layout) -> list[tuple[int, int, int, int]]:
    inputs, facts = _twins(playing.inputs, stored.inputs), _twins(playing.facts, stored.facts)
    rows = [(0, 0, _EVERYONE, 0)] * playing.inputs.size
    for name, (family, cells) in playing.inputs.by_name.items():
        own = playing.facts.by_name[name][1]
        for index, cell in enumerate(cells):
            owner = _EVERYONE if family.about == About.TABLE else index // len(own)
            rows[cell] = inputs[cell], facts[own[index % len(own)]], owner, 0
    return rows
