"""What is taken on a map, and where there is still room."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hansa.coach.picture.geometry import Box, Point

Floats = NDArray[np.float64]

# Room is sought in these squares round a point, each a reach and a step: finely nearby first.
_SEARCHES = ((72, 6), (240, 20), (960, 64))


class Ground:
    """Boxes within a frame."""

    def __init__(self, frame: Box, boxes: Iterable[Box] = ()) -> None:
        self.frame = frame
        self._edges: Floats = np.empty((4, 0))
        for box in boxes:
            self.take(box.centre, box.width, box.height)

    def __or__(self, other: Ground) -> Ground:
        both = Ground(self.frame)
        both._edges = np.concatenate([self._edges, other._edges], axis=1)
        return both

    def take(self, centres: ArrayLike, width: float, height: float) -> None:
        """Add a box round one centre, or round each of several."""
        self._edges = np.concatenate([self._edges, _edges(centres, width, height)], axis=1)

    def is_free(self, centres: ArrayLike, width: float, height: float) -> NDArray[np.bool_]:
        """For each centre, whether a box round it is within the frame and overlaps no other."""
        left, top, right, bottom = edges = _edges(centres, width, height)
        low, high, frame = edges.min(axis=1), edges.max(axis=1), self.frame
        lefts, tops, rights, bottoms = self._edges
        near = (lefts < high[2]) & (tops < high[3]) & (rights > low[0]) & (bottoms > low[1])
        lefts, tops, rights, bottoms = self._edges[:, near, None]
        hit = (left < rights) & (lefts < right) & (top < bottoms) & (tops < bottom)
        within = (left >= frame.left) & (top >= frame.top)
        within &= (right <= frame.right) & (bottom <= frame.bottom)
        return np.asarray(within & ~hit.any(axis=0))

    def nearest(self, point: Point, width: float, height: float, *, close: bool) -> Point | None:
        """The nearest centre for a box of this size, `close` to a point or anywhere."""
        for reach, step in _SEARCHES[: 1 if close else None]:
            centres = _offsets(reach, step) + point
            free = self.is_free(centres, width, height)
            if free.any():
                return Point(*centres[free.argmax()].tolist())
        return None

    def settle(self, point: Point, width: float, height: float, rather_not: Ground) -> Box:
        """Take the nearest room, clear of `rather_not` too if there is any such close by."""
        size = (width + 4, height + 4)
        centre = (
            (self | rather_not).nearest(point, *size, close=True)
            or self.nearest(point, *size, close=False)
            or point
        )
        self.take(centre, width, height)
        return Box.around(centre, width, height)


def _edges(centres: ArrayLike, width: float, height: float) -> Floats:
    """Four rows: the left, top, right and bottom of each box."""
    x, y = np.asarray(centres, dtype=float).reshape(-1, 2).T
    return np.array([x - width / 2, y - height / 2, x + width / 2, y + height / 2])


@cache
def _offsets(reach: int, step: int) -> Floats:
    """The points of a grid round the origin, nearest first."""
    side = np.arange(-reach, reach + 1, step, dtype=float)
    grid = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, 2)
    return np.asarray(grid[np.argsort((grid**2).sum(axis=1), kind="stable")])
