"""A region's border: it runs half way between the region's roads and all the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout.ground import Floats

_REACH = 84
"""How far a region extends from its roads where no other road is near."""
_CELLS = 72

_Edge = tuple[int, int, int, int]


def border(inside: Floats, outside: Floats) -> list[list[Point]]:
    """Closed lines round the ground that is nearer to a point inside than to any outside."""
    low, high = inside.min(axis=0) - 1.5 * _REACH, inside.max(axis=0) + 1.5 * _REACH
    area = Box(*low, *(high - low))
    cell = min(max(area.width, area.height) / _CELLS + 6, _REACH / 2)
    xs = np.arange(area.left, area.right + cell, cell)
    ys = np.arange(area.top, area.bottom + cell, cell)
    depth = _distances(xs, ys, outside, _REACH) - _distances(xs, ys, inside, 2 * _REACH)
    return [[_crossing(edge, xs, ys, depth) for edge in loop] for loop in _loops(depth > 0)]


def _distances(xs: Floats, ys: Floats, points: Floats, most: float) -> Floats:
    """From each point of a grid to the nearest of `points`, or `most` if that is less."""
    squares = np.full((len(xs), len(ys)), float(most) ** 2)
    lows, highs = points - most, points + most
    columns = zip(xs.searchsorted(lows[:, 0]), xs.searchsorted(highs[:, 0]), strict=True)
    rows = zip(ys.searchsorted(lows[:, 1]), ys.searchsorted(highs[:, 1]), strict=True)
    for (x, y), (left, right), (top, bottom) in zip(points, columns, rows, strict=True):
        near = squares[left:right, top:bottom]
        np.minimum(near, (xs[left:right, None] - x) ** 2 + (ys[top:bottom] - y) ** 2, out=near)
    distances: Floats = np.sqrt(squares)
    return distances


def _loops(within: np.typing.NDArray[np.bool_]) -> Iterator[Sequence[_Edge]]:
    """Marching squares. An edge goes from a grid point within the region to one outside it."""
    counts = sum(part.astype(int) for part in (within[1:], within[:-1]))
    counts = np.asarray(counts)[:, 1:] + np.asarray(counts)[:, :-1]
    following: dict[_Edge, _Edge] = {}
    for x, y in np.argwhere((counts > 0) & (counts < 4)).tolist():
        ring = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        flags = [bool(within[corner]) for corner in ring]
        for turn in range(4):
            if flags[turn - 1] and not flags[turn]:
                back = next(t % 4 for t in range(turn, turn + 4) if flags[t % 4])
                following[(*ring[turn - 1], *ring[turn])] = (*ring[back], *ring[back - 1])
    while following:
        loop = [next(iter(following))]
        while (edge := following.pop(loop[-1])) != loop[0]:
            loop.append(edge)
        yield loop


def _crossing(edge: _Edge, xs: Floats, ys: Floats, depth: Floats) -> Point:
    x, y, to_x, to_y = edge
    share = depth[x, y] / (depth[x, y] - depth[to_x, to_y])
    return Point(
        float(xs[x] + share * (xs[to_x] - xs[x])), float(ys[y] + share * (ys[to_y] - ys[y]))
    )
