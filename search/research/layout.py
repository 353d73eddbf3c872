"""The parts of an observation, in order. docs/research.md says what each holds.

People's trained models depend on this layout, so it must never change.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from hansa.engine.maps.boards import Board

_SHAPES, _ABILITIES, _MARKERS, _COLOURS, _PHASES = 2, 5, 7, 4, 12
_BYTE, _SHORT = 255, 65_535


class Part(NamedTuple):
    """`observation[start:stop].reshape(shape)`. Its numbers are whole, from 0 to `most`."""

    start: int
    stop: int
    shape: tuple[int, ...]
    most: int


def layout_of(board: Board, seats: int) -> dict[str, Part]:
    """Each part by its name."""
    routes, cities = len(board.routes), len(board.cities)
    spaces = max(len(city.spaces) for city in board.cities.values())
    parts: dict[str, tuple[tuple[int, ...], int]] = {
        "observer": ((seats,), 1),
        "to_move": ((seats,), 1),
        "turn": ((seats,), 1),
        "phase": ((_PHASES,), 1),
        "rules": ((4,), 1),
        "round": ((1,), _SHORT),
        "actions_left": ((1,), _BYTE),
        "pieces_left": ((1,), 5),
        "supply": ((seats, _SHAPES), 26),
        "stock": ((seats, _SHAPES), 26),
        "hand": ((seats, _SHAPES), 5),
        "developed": ((seats, _ABILITIES), 5),
        "prestige": ((seats,), _BYTE),
        "score": ((seats,), _SHORT),
        "linked": ((seats,), 1),
        "unused": ((seats, _MARKERS), 16),
        "markers_taken": ((seats,), 16),
        "plate": ((seats,), 16),
        "houses": ((routes, seats, _SHAPES), 4),
        "ships": ((routes, seats), 2),
        "markers": ((routes, _MARKERS), 1),
        "displaced_from": ((routes,), 1),
        "offices": ((cities, spaces, seats, _SHAPES), 1),
        "extra_offices": ((cities, seats, _SHAPES), 26),
        "extra_order": ((cities, seats), 150),
        "controllers": ((cities, seats), 1),
        "table": ((_COLOURS, seats), 1),
        "unseen": ((_MARKERS,), 16),
        "drawn": ((_MARKERS,), 1),
        "pile": ((1,), 16),
        "pile_ran_out": ((1,), 1),
        "pawn": ((len(board.provinces),), 1),
        "walk": ((2,), 1),
        "permits_spent": ((cities,), 1),
        "carried": ((len(board.regions), seats, _SHAPES), 5),
        "adding": ((2,), 1),
        "addable": ((_SHAPES,), 4),
    }
    layout, start = {}, 0
    for name, (shape, most) in parts.items():
        layout[name] = Part(start, start := start + math.prod(shape), shape, most)
    return layout
