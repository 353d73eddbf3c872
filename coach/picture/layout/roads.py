"""Laying each route between its cities, with its posts in a row on free ground."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from hansa.coach.picture.geometry import Box, Curve, Point, mean
from hansa.coach.picture.layout.ground import Floats, Ground
from hansa.coach.picture.layout.sizes import post_size
from hansa.engine.maps.boards import Board, Route

_ROAD_WIDTH = 10
_POST_PITCH = 36
_SAMPLE_PITCH = 2
# Roads bow to either side in turn, so that the map does not look ruled, and further if they must.
_BOWS = (7, -7, 0, 28, -28, 56, -56, 90, -90)
_ASTRIDE = 3
_SHIFTS = (0, -1, 1, -2, 2, -4, 4, -6, 6)


@dataclass(frozen=True)
class Road:
    """A route as drawn. `path` follows the curve, unless the posts found no room on that."""

    curve: Curve
    path: str
    posts: tuple[Point, ...]
    ships: range
    """Which of the posts are ships."""

    @property
    def middle(self) -> Point:
        """Half way along the posts."""
        return mean(self.posts[(len(self.posts) - 1) // 2 : len(self.posts) // 2 + 1])

    def posts_of(self, *, ship: bool) -> list[Point]:
        """The ships, or the houses."""
        return [post for place, post in enumerate(self.posts) if (place in self.ships) == ship]


def lay_roads(
    board: Board, centres: Mapping[str, Point], prints: Mapping[str, Box], taken: Ground
) -> tuple[dict[str, Road], Ground]:
    """The roads, and the ground that they run over. Their posts are added to `taken`."""
    paved = Ground(taken.frame)
    roads = {}
    # Short routes have the least choice, so they go first.
    for route in sorted(board.routes.values(), key=lambda r: math.dist(*_ends(r, centres))):
        own = Ground(taken.frame, (prints[name] for name in route.cities))
        road = roads[route.name] = _road(route, centres, own, taken, paved)
        paved.take(along(road.curve, _ROAD_WIDTH * 1.5), _ROAD_WIDTH, _ROAD_WIDTH)
    return {name: roads[name] for name in board.routes}, paved


def along(curve: Curve, pitch: float) -> Floats:
    """Points on a curve, about `pitch` apart."""
    count = min(int(math.dist(curve.start, curve.end) / pitch) + 2, 400)
    share = np.linspace(0, 1, count)[:, None]
    start, control, end = np.array(curve)
    return np.asarray((1 - share) ** 2 * start + 2 * share * (1 - share) * control + share**2 * end)


def _ends(route: Route, centres: Mapping[str, Point]) -> tuple[Point, Point]:
    return centres[route.cities[0]], centres[route.cities[1]]


def _road(
    route: Route, centres: Mapping[str, Point], own: Ground, taken: Ground, paved: Ground
) -> Road:
    start, end = _ends(route, centres)
    size = post_size(route)
    first_ship = (route.posts - route.ships) // 2
    ships = range(first_ship, first_ship + route.ships)
    best: tuple[int, Curve, Floats] | None = None
    for bow in _BOWS:
        curve = Curve.bowed(start, end, -bow if route.index % 2 else bow)
        line = along(curve, _SAMPLE_PITCH)
        line = line[own.is_free(line, size + 1, size + 1)]
        if not len(line):
            continue
        # Running under a city or a post misleads, and so does a post on another road.
        hidden = int((~taken.is_free(line[::5], _ROAD_WIDTH, _ROAD_WIDTH)).sum())
        if best and best[0] <= hidden:
            continue
        rows = _rows(line, route.posts, size)
        if len(rows):
            rows = rows[taken.is_free(rows, size, size).reshape(len(rows), -1).all(axis=1)]
        if len(rows):
            astride = (~paved.is_free(rows, size, size)).reshape(len(rows), -1).sum(axis=1)
            faults = hidden + _ASTRIDE * int(astride.min())
            if best is None or faults < best[0]:
                best = (faults, curve, rows[astride.argmin()])
        if best and best[0] == 0:
            break
    if best:
        taken.take(best[2], size, size)
        return Road(best[1], str(best[1]), tuple(Point(*at) for at in best[2].tolist()), ships)
    curve = Curve.bowed(start, end, 0)
    shares = ((place + 1) / (route.posts + 1) for place in range(route.posts))
    posts = tuple(taken.settle(curve.at(share), size, size, paved).centre for share in shares)
    return Road(curve, "M" + "L".join(map(str, (start, *posts, end))), posts, ships)


def _rows(line: Floats, posts: int, size: float) -> Floats:
    """Rows of posts on a line, in which none touches the next: the middle one first."""
    distances = np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()])
    length = distances[-1]
    pitch = min(max(_POST_PITCH, size * 1.45), length / max(posts - 1, 1))
    places = np.arange(posts) - (posts - 1) / 2 + np.array(_SHIFTS)[:, None] / 2
    wanted = length / 2 + pitch * places
    rows = np.stack([np.interp(wanted, distances, axis) for axis in line.T], axis=2)
    apart = (np.abs(np.diff(rows, axis=1)).max(axis=2) >= size).all(axis=1)
    return np.asarray(rows[apart & (wanted[:, 0] > -1) & (wanted[:, -1] < length + 1)])
